"""What a game's ticks become: pixels, sound and vibration."""

from functools import cache, cached_property

from game.app.backdrop import Backdrop
from game.audio import Sound
from game.platform.host import Host
from game.replay.survey import Pose
from game.sim import Rules, World
from game.sim.events import (
    Claimed,
    Cleared,
    Event,
    LevelStarted,
    LineCut,
    Missed,
    RoundEnded,
    ShieldBroke,
)
from game.sim.phase import Phase
from game.view import Board, Options
from game.view.sketch import Sketch
from game.visit import Visit
from game.words.seats import names_with

VIBRATION_MS: dict[type[Event], int] = {
    Claimed: 15,
    ShieldBroke: 60,
    **dict.fromkeys((Missed, LineCut), 160),
    **dict.fromkeys((Cleared, RoundEnded), 80),
}
COSTLY_AREA = 100_000  # px repainted, which take about a millisecond

_options = cache(Options)  # Finding a frozen dataclass is several times quicker than making one.


class Output:
    def __init__(self, host: Host, visit: Visit) -> None:
        self.board = Board()
        self.sound = Sound(host.speaker)
        self._host = host
        self._visit = visit
        self._backdrop = Backdrop(self.board, visit.library.loader, visit.library.is_scene)
        self._world: World | None = None
        self._sound_busy = False
        self._looking_ahead = True
        self._volumes: tuple[float, float] | None = None
        self._level_turned = self._is_held = False
        self.costly = False  # Out of play, the last `draw` repainted much.
        self.warming_up = True

    @property
    def busy(self) -> bool:
        return self.warming_up or self._is_held or self._backdrop.waiting or self._sound_busy

    @property
    def is_prepared(self) -> bool:
        """For the next few tenths of a second, `prepare` has nothing to make."""
        return self.sound.resting and not self.warming_up

    @property
    def picture_is_up(self) -> bool:
        """The board shows the current run, with its own picture or a stand-in for it."""
        return self._world is self._visit.runs.world and not self._backdrop.waiting

    def follow(self, world: World) -> None:
        """Call before a frame's ticks, with the world that is on."""
        preferences, run = self._visit.preferences, self._visit.runs.current
        self.board.options = _options(
            reduced_motion=preferences.reduced_motion,
            debug=preferences.debug,
            demo=run is None,
            lettering=not (self._visit.pause.paused or (run and run.plain)),
            season=self._backdrop.season,
        )
        if (volumes := preferences.volumes) != self._volumes:
            self._volumes = volumes
            self.sound.set_volumes(*volumes)
        if world is not self._world:
            self._watch(world)

    def tick(self, world: World, events: list[Event]) -> None:
        if world is not self._world:  # the demo has begun again
            self._watch(world)
            return
        self.board.tick(events)
        if run := self._visit.runs.current:
            if run.race:
                self._show_ghost(run.ghost if world is run.world else None)
            if run.audible:
                self.sound.tick(world, events)
            for event in events:
                self._react(event, world, felt=run.steered and world is run.world)

    def sketch(self, sketch: Sketch) -> None:
        """Call once a frame, in place of `follow`, while a stage is being made."""
        self._world = None
        self.board.sketch(sketch)
        self._backdrop.show(sketch.picture, None)

    def draw(self, blend: float) -> None:
        """Clearing a level or setting one up fills a frame, so the board is held for that one."""
        self._is_held, self._level_turned = self._level_turned, False
        self._backdrop.update()
        changed = [] if self._is_held else self.board.draw(blend)
        self._host.present(self.board, changed)
        world = self._world
        in_play = world is None or (world.phase is Phase.PLAY and not self.board.options.demo)
        self.costly = not in_play and sum(rect.w * rect.h for rect in changed) > COSTLY_AREA

    def prepare(self, slices: int, *, busy: bool) -> None:
        """Sprites, sounds and music are made a slice a frame, so that none delays the start."""
        run, paused = self._visit.runs.current, self._visit.pause.paused
        if self.warming_up:
            if not run and (self._backdrop.waiting or self.costly):
                return  # The title's pictures come first, and fill their frames.
            self.warming_up = False  # if it fails, it is not tried again
            self.warming_up = self.board.prepare()
        world, busy = run.world if run else None, busy or self.board.sweeping
        self._sound_busy = self.sound.frame(world, paused=paused, busy=busy, slices=slices)
        if self._looking_ahead and not (self._sound_busy or self.warming_up):
            self._looking_ahead = self._sound_busy = not run and self.sound.look_ahead(
                *self._launch
            )

    @cached_property
    def _launch(self) -> tuple[Rules, int]:
        return self._visit.runs.launched_course().rules, self._visit.runs.launched_level

    def _show_ghost(self, pose: Pose | None) -> None:
        self.board.show_ghost(pose.cell if pose else None, pose.corners if pose else ())

    def _watch(self, world: World) -> None:
        self._world = world
        self.board.watch(world, self._names)
        self._hang_picture(world)

    def _names(self) -> list[str]:
        run, language = self._visit.runs.current, self._visit.preferences.language
        return [name.said(language).upper() for name in names_with(run.bot_seat if run else None)]

    def _hang_picture(self, world: World) -> None:
        runs, following = self._visit.runs, None
        if runs.current and world.level != world.rules.last_level:
            following = runs.subject(world.rules.stage(world.level + 1).picture)
        self._backdrop.show(runs.subject(world.stage.picture), following)

    def _react(self, event: Event, world: World, *, felt: bool) -> None:
        preferences = self._visit.preferences
        self._level_turned |= isinstance(event, Cleared | LevelStarted)
        if isinstance(event, LevelStarted):
            self._hang_picture(world)
        elif felt and preferences.vibrates and type(event) in VIBRATION_MS:
            run, seat = self._visit.runs.current, getattr(event, "seat", None)
            if seat is None or not run or seat != run.bot_seat:
                self._host.vibrate(VIBRATION_MS[type(event)])
