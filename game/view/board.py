"""The board as the app sees it: give it a world and its events, and take pixels."""

from collections.abc import Iterable, Iterator

from pygame import Rect, Surface

from game.sim import World, events
from game.sim.field import Field
from game.sim.geometry import Cell
from game.sim.kinds import Twist
from game.sim.phase import Phase
from game.view import banners
from game.view.compositor import Box, Compositor, Stamp
from game.view.debug import debug_stamps
from game.view.foreground import Foreground
from game.view.ground import Ground
from game.view.life import Life
from game.view.options import Names, Options
from game.view.pictures import Pair
from game.view.pixels import CELLS
from game.view.player import Avatar
from game.view.reactions import Reactions
from game.view.sketch import Sketch
from game.view.sprites.stock import advance
from game.view.warm_up import first_sprites, later_sprites

CLEAR_PARTY_TICKS = 160
ENDING_PARTY_TICKS = 600
WARM_UP_SLICE = 0.0012  # seconds


class Board:
    def __init__(self) -> None:
        self._compositor = Compositor()
        self.pixels = self._compositor.pixels  # RGBX, and never reallocated.
        self.surface = self._compositor.surface  # Over the same memory.
        self.options = Options()
        self.frame_ms = 0.0  # For the debug layer to show.

        self._ground = Ground()
        self._pictures: Pair | None = None
        self._last_cleared: Surface | None = None  # It fades out as the next level begins.
        self._unclaimed: list[Box] = []  # Where the clear picture fades in.
        self._foreground: Foreground | None = None
        self._sketch: Sketch | None = None
        self._life = Life()
        self._warm_up = self._make_sprites()
        self._has_first_sprites = False

    @property
    def shake(self) -> tuple[int, int]:
        """The px by which the host shifts the whole board, which spares repainting it."""
        return self._foreground.reactions.shake if self._foreground else (0, 0)

    @property
    def sweeping(self) -> bool:
        """A claim is being brought in, which makes a frame costly."""
        return self._ground.sweeping

    def prepare(self) -> bool:
        """Spend a millisecond or two making sprites ahead of need. False once all are made."""
        return advance(self._warm_up, WARM_UP_SLICE)

    def set_pictures(self, pair: Pair) -> None:
        self._ground.set_pictures(pair)
        self._pictures = pair

    def watch(self, world: World, names: Names = lambda: ("1P", "2P")) -> None:
        """Start showing this world, with no effects left from the last."""
        self._foreground = _foreground_of(world, names)
        self._choose_ground(world)
        self._lay_ground(world)
        self._last_cleared, self._unclaimed = None, self._ground.unclaimed()

    def sketch(self, sketch: Sketch) -> None:
        """Show a stage that is being made, until a world is watched."""
        self._choose_ground(None)
        if self._foreground or not self._sketch or sketch.terrain != self._sketch.terrain:
            self._ground.start(Field(CELLS, CELLS, sketch.terrain).cells, sketch.terrain)
        self._foreground, self._sketch = None, sketch

    def show_ghost(self, cell: Cell | None, corners: tuple[Cell, ...]) -> None:
        """Call after each tick of a race. Its line runs through `corners` to `cell`."""
        if self._foreground:
            self._foreground.ghost.follow(cell, corners)

    def tick(self, happened: Iterable[events.Event]) -> None:
        """Take in one step of the world. Effects move on only here, so a pause holds them."""
        if self._foreground is None:
            return
        self._foreground.reactions.still = self.options.reduced_motion
        self._foreground.reactions.tick()
        self._ground.tick()
        self._life.tick()
        for event in happened:
            self._react(event, self._foreground)
        self._foreground.follow()

    def draw(self, blend: float) -> list[Rect]:
        """Paint the moment `blend` of the way from the last tick to this; says what changed."""
        if self._foreground and self._foreground.duel:
            self._foreground.duel.prepare()
        stale = self._ground.paint()
        return self._compositor.show(self._ground.surface, stale, self._stamps(blend))

    def draw_all(self, blend: float) -> list[Rect]:
        """The same pixels as `draw`, from scratch."""
        self._ground.forget()
        return self.draw(blend)

    @property
    def _is_bare(self) -> bool:
        """The demo does without ornaments at first, since making them at once would stall it."""
        return self.options.demo and not self._has_first_sprites

    def _make_sprites(self) -> Iterator[None]:
        yield from first_sprites()
        self._has_first_sprites = True
        yield from later_sprites()

    def _choose_ground(self, world: World | None) -> None:
        ground = self._ground
        if world and world.match:
            from game.view.two.estates import Estates

            ground = ground if isinstance(ground, Estates) else Estates()
            ground.world = world
        elif type(ground) is not Ground:
            ground = Ground()
        if ground is not self._ground and self._pictures:
            ground.set_pictures(self._pictures)
        self._ground = ground

    def _lay_ground(self, world: World) -> None:
        dealt = world.rules.twist is not None
        self._ground.start(world.field.cells, world.stage.terrain, dealt)

    def _react(self, event: events.Event, foreground: Foreground) -> None:
        cells, reactions = foreground.world.field.cells, foreground.reactions
        if foreground.duel:
            foreground.duel.react(event)
        match event:
            case events.Claimed() if self._is_bare:
                self._ground.sweep(cells, event.x, event.y)
            case events.Claimed() if self.options.reduced_motion:
                self._ground.survey(cells)
                reactions.claimed(event, None)
            case events.Claimed():
                reactions.claimed(event, self._ground.sweep(cells, event.x, event.y))
            case events.Cleared():
                self._last_cleared = self._pictures.clear if self._pictures else None
                self._unclaimed = self._ground.unclaimed()
                reactions.celebrate(CLEAR_PARTY_TICKS)
            case events.Ended():
                reactions.celebrate(ENDING_PARTY_TICKS)
            case events.LevelStarted():
                if foreground.world.match:  # A round ends on its map, not on the clear picture.
                    self._last_cleared = self._ground.keepsake()
                self._lay_ground(foreground.world)
            case _:
                foreground.react(event)
        if isinstance(event, events.Claimed) and foreground.world.rules.twist is Twist.HOURGLASS:
            reactions.sand_added(event)

    def _stamps(self, blend: float) -> list[Stamp]:
        if self._foreground is None:
            return self._sketch.stamps if self._sketch else []
        world = self._foreground.world
        stamps = [] if world.phase is Phase.PLAY else self._veils(world)
        resting = self.options.reduced_motion or world.phase in (Phase.FAIL, Phase.ENDING)
        # Two players are bustle enough, and what drifts would be one more part to repaint.
        season = None if resting or world.rules.pairing or self._is_bare else self.options.season
        if season is not self._life.season:
            self._life.show(season)
        stamps += self._life.stamps
        stamps += self._foreground.stamps(blend, self.options)
        if self.options.debug:
            stamps += debug_stamps(world, self.frame_ms)
        return stamps

    def _veils(self, world: World) -> list[Stamp]:
        stamps = banners.picture_stamps(world, self._ground.clear, self._unclaimed)
        if world.phase is Phase.READY and self._last_cleared:
            still = self.options.reduced_motion
            stamps += banners.farewell_stamps(world, self._last_cleared, still)
        return stamps


def _foreground_of(world: World, names: Names) -> Foreground:
    if world.rules.pairing:
        from game.view.two.foreground import ForegroundForTwo

        return ForegroundForTwo(world, names)
    return Foreground(world, Reactions(), Avatar(world))
