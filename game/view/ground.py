"""The ground: the back picture, the clear one on safe land, and the outline between them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.sim import geometry
from game.sim.field import EDGE, FILL
from game.view import tiles
from game.view.compositor import Box
from game.view.palette import INDIGO, NIGHT, packed
from game.view.pictures import Pair
from game.view.pixels import BOARD, CELL, CELLS, SIZE, Pixels, cells_of, surface_over
from game.view.terrain import Terrain

SWEEP_SPEED = 3.0  # cells a tick, at the least
SWEEP_TICKS = 26  # A claim that would take longer is swept faster.
AXIS = np.arange(CELLS, dtype=np.float32)
BAND = 16  # rows of cells that are reported together as one changed box
INSIDE = Rect(BOARD).inflate(-2 * CELL, -2 * CELL)  # the frame
FRAME_SIDES = [
    *((0, top, SIZE, CELL) for top in (0, INSIDE.bottom)),
    *((left, CELL, CELL, INSIDE.height) for left in (0, INSIDE.right)),
]

# A row of a cell's pixels as one item, so that numpy moves it in a single step.
ROW = np.dtype((np.void, CELL * 4))
ROW_OFFSETS = np.arange(CELL) * CELLS


class Wave:
    """Newly claimed land, swept in from a cell. The claim's own tick needs only its `cells`."""

    def __init__(self, cells: NDArray[np.intp], start: geometry.Cell) -> None:
        self.cells, self._start = cells, start

    @cached_property
    def delays(self) -> NDArray[np.int32]:
        """The ticks until it reaches each cell."""
        x, y = self._start
        distances = np.sqrt(np.add.outer((AXIS - y) ** 2, (AXIS - x) ** 2).take(self.cells))
        speed = max(SWEEP_SPEED, distances.max(initial=0) / SWEEP_TICKS)
        delays: NDArray[np.int32] = (distances / speed).astype(np.int32)
        return delays

    @cached_property
    def ticks(self) -> int:
        """Until the last cell has its last look."""
        return int(self.delays.max(initial=0)) + len(tiles.SWEEP) - 1

    def looks(self, age: int) -> tiles.Looks | int:
        return tiles.SWEEP.take(age - self.delays, mode="clip") if age else tiles.BACK


class Ground:
    def __init__(self, pictures: int = 2) -> None:
        """The first two `pictures` are the back and the clear one."""
        self._pixels = np.empty((SIZE, SIZE), np.uint32)
        self.surface = surface_over(self._pixels)
        self._pictures = np.empty((pictures, SIZE, SIZE), np.uint32)
        self._pictures[0], self._pictures[1] = packed(NIGHT), packed(INDIGO)
        self._back, self.clear = map(surface_over, self._pictures[:2])

        self._night: Surface | None = None  # The back picture as it came, without terrain.
        self._terrain = Terrain()
        self._unlit: list[int] = []  # The bands that the terrain's light has yet to reach.
        self._relit: list[Box] = []  # Where the back picture has changed since the last paint.

        self._settled = np.zeros(CELLS * CELLS, np.int16)
        self._waves: list[tuple[int, Wave]] = []  # Each with its age in ticks.
        self._painted: tiles.Looks | None = None  # None when the pixels are of no use.
        self._up_to_date = False

    @property
    def sweeping(self) -> bool:
        return bool(self._waves)

    def set_pictures(self, pair: Pair) -> None:
        self._night = pair.back
        self._back.blit(pair.back)
        self.clear.blit(pair.clear)
        self._raise_terrain()

    def forget(self) -> None:
        """Have the next `paint` start from nothing."""
        self._painted = None
        self._up_to_date = False

    def start(
        self, cells: bytearray, terrain: Sequence[geometry.Rect] = (), dealt: bool = False
    ) -> None:
        """Show a new level's field. `dealt` says that its terrain was not traced on its picture."""
        if self._terrain.bands and self._night:
            self._back.blit(self._night)
        elif self._terrain.bands:
            self._back.fill(NIGHT)
        self._terrain = Terrain(terrain, dealt)
        self._waves.clear()
        self.survey(cells)
        self._raise_terrain()

    def _raise_terrain(self) -> None:
        self._terrain.build(self._back, self.clear)
        self._unlit = self._terrain.bands[::-1]
        self.forget()

    def survey(self, cells: bytearray) -> None:
        """Show the field as it is, at once."""
        grid = np.frombuffer(cells, np.uint8)
        safe = (grid == FILL) | (grid == EDGE)
        self._settled = tiles.settled_looks(safe)
        self._settled[self._terrain.standing(safe)] = tiles.WALL
        self._up_to_date = False

    def sweep(self, cells: bytearray, x: int, y: int) -> Wave:
        """Bring in newly claimed land as a wave from a cell.

        Its outline does not wait for the wave, so what is safe is never in doubt.
        """
        was_open = self._settled == tiles.BACK
        self.survey(cells)
        wave = Wave(np.flatnonzero(was_open & (self._settled == tiles.CLEAR)), (x, y))
        self._waves.append((0, wave))
        return wave

    def tick(self) -> None:
        if self._unlit and (
            lit := self._terrain.light(self._back, self._pictures[1], self._unlit.pop())
        ):
            self._terrain.build(self._back, self.clear, lit)
            self._relit.append(lit)
            self._up_to_date = False
        if self._waves:
            self._up_to_date = False
            self._waves = [(age + 1, wave) for age, wave in self._waves if age + 1 < wave.ticks]

    def unclaimed(self) -> list[Box]:
        """Boxes, none overlapping, around all that is not yet the clear picture."""
        pending = self._settled != tiles.CLEAR
        pending[tiles.RING] = False
        inner = [INSIDE.clip(box) for box in _boxes_around(pending)]
        return [*FRAME_SIDES, *((box.x, box.y, box.w, box.h) for box in inner)]

    def keepsake(self) -> Surface:
        """The ground as it is now, to keep."""
        self.paint()
        return surface_over(self._pixels.copy())

    def paint(self) -> list[Box]:
        """Repaint the cells whose look has changed, and say where they are."""
        if self._up_to_date:
            return []
        self._up_to_date = True
        looks = self._settled.copy()
        for age, wave in self._waves:
            looks[wave.cells] = wave.looks(age)

        if self._painted is None:
            # Copy the commoner picture whole, which leaves the fewest cells to paint.
            mostly_clear = np.count_nonzero(looks) > looks.size // 2
            self.surface.blit(self.clear if mostly_clear else self._back)
            changed = looks != (tiles.CLEAR if mostly_clear else tiles.BACK)
            boxes = [BOARD]
        else:
            changed = looks != self._painted
            boxes = _boxes_around(changed) + self._relit
            for box in self._relit:
                self.surface.blit(self._back, box, box)
                where = cells_of(box)
                changed.reshape(CELLS, CELLS)[where] = looks.reshape(CELLS, CELLS)[where]
        self._relit = []
        cells = np.flatnonzero(changed)
        self._paint_cells(cells, looks.take(cells))
        self._painted = looks
        return boxes

    def _paint_cells(self, cells: NDArray[np.intp], looks: tiles.Looks) -> None:
        self._lay(cells, looks >= tiles.CLEAR, tiles.INKS.take(looks, axis=0))

    def _lay(self, cells: NDArray[np.intp], pictures: NDArray[Any], inks: Pixels) -> None:
        """Each cell from the picture of that number, with that ink over it."""
        top_rows = cells // CELLS * (CELL * CELLS) + cells % CELLS
        rows = top_rows[:, None] + ROW_OFFSETS
        picture_starts = pictures * (SIZE * CELLS)
        pixels = _rows(self._pictures).take(rows + picture_starts[:, None]).view(np.uint32)
        ink = inks.reshape(pixels.shape)
        np.putmask(pixels, ink != 0, ink)
        _rows(self._pixels).put(rows, pixels.view(ROW))


def _rows(pixels: Pixels) -> NDArray[np.void]:
    return pixels.reshape(-1).view(ROW)


def _boxes_around(changed: NDArray[np.bool_]) -> list[Box]:
    boxes = []
    columns = np.logical_or.reduce(changed.reshape(-1, BAND, CELLS), axis=1).tobytes()
    for band, start in enumerate(range(0, len(columns), CELLS)):
        if (first := columns.find(1, start, start + CELLS)) >= 0:
            width = columns.rfind(1, first, start + CELLS) + 1 - first
            boxes.append(((first - start) * CELL, band * BAND * CELL, width * CELL, BAND * CELL))
    return boxes
