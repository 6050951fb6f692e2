"""Listens to the simulation and decides what is heard."""

import time
from collections.abc import Callable, Sequence

from game.audio.boss_effects import BOSS_EFFECTS
from game.audio.cues import CALLS_WHEN_NEAR, URGENT, effects_of
from game.audio.effects import HELD
from game.audio.headroom import Headroom
from game.audio.music import Music
from game.audio.pair_effects import PAIR_EFFECTS
from game.audio.studio import Studio
from game.audio.themes import ON_THE_TITLE, PAUSED, Direction, direction_of, theme_of
from game.platform.speaker import Sides, Speaker
from game.sim import Rules, World
from game.sim import events as ev
from game.sim.kinds import Move
from game.sim.phase import Phase
from game.sim.player import Mode

WARNING_SECONDS = 10
URGENT_SECONDS = 3
DANGER_STEPS = 4  # the warning's loudness moves in steps, so that most ticks change nothing
CALL_REST = 120  # ticks between enemies' calls
LISTEN_EVERY = 3  # ticks, while nothing happens; a second is a whole number of them
ROAR_TICK = 38  # of a boss's entrance, so that its roar opens as it is seen to arrive
ENTRANCE_SLICES = 4  # a frame: nobody is playing, and the roar is due even on a slow device

AUDITION = 2.5  # seconds of music that a change of its volume is given in a pause
HELD_FADE = 0.07  # seconds
WIDTH = 0.6  # of the stereo field that the board spans. An ear on its own still hears everything.

SEATS = (-0.7, 0.7)  # where each of two players is heard

# All that the held sounds depend on: whether a line is being drawn, the danger in steps, and the
# pan of each.
Scene = tuple[bool, int, float, float]
CALM: Scene = (False, 0, 0, 0)


class Sound:
    def __init__(self, speaker: Speaker, clock: Callable[[], float] = time.monotonic) -> None:
        self._speaker = speaker
        self._clock = clock
        self._studio = Studio(speaker)
        self._music = Music(speaker)
        self._headroom = Headroom()
        self._effects_volume = 1.0
        self._held = dict.fromkeys(HELD, (0.0, 0.0))  # the gain and the pan of each
        self._scene = CALM
        self._danger = 0
        self._seconds_left = 0
        self._call_rest = 0
        self._crowned: int | None = None
        self._move: Move | None = None  # the boss's latest, which may be over as it strikes
        self._stamp_due = False
        self._paused = False
        self._audition_ends = 0.0
        self.resting = False  # the last `frame` left nothing to make

    def tick(self, world: World, events: Sequence[ev.Event]) -> None:
        """Follow one step of the game."""
        if world.boss or self._move:
            self._follow_boss(world)
        self._call_rest -= 1
        if not events and world.tick % LISTEN_EVERY:
            return
        two = world.rules.pairing
        # The headroom goes to the first to ask, and an outcome matters more than its cause.
        for event in reversed(events):
            pan = _pan(world, getattr(event, "x", None))
            if two:
                pan = _seat_pan(event, events, pan)
            for name in effects_of(event, self._move):
                self._play(name, pan, urgent=isinstance(event, URGENT))
        self._follow_clock(world)
        self._follow_danger(world)
        if two:
            self._follow_two(world)
        else:
            drawing = world.phase is Phase.PLAY and world.player.mode is Mode.DRAW
            self._set_scene((drawing, self._danger, 0, 0))

    def frame(
        self, world: World | None, *, paused: bool, busy: bool = False, slices: int = 1
    ) -> bool:
        """Call after each frame's ticks, with None on the title. True while it needs frames.

        A `busy` frame is spared what can wait. Any other does so many `slices` of work.
        """
        now, self._paused = self._clock(), paused
        if world is None or paused:
            self._set_scene(CALM)
        making = self._make_effects(world, slices)
        if self._stamp_due:
            self._stamp_if_there_is_room(now)
        direction, idle = self._direction(world, now), bool(world and world.phase is not Phase.PLAY)
        playing = self._music.frame(now, direction, busy=busy, slices=slices, idle=idle)
        self.resting = not (making or self._music.working or self._stamp_due)
        return making or playing or self._stamp_due

    def look_ahead(self, rules: Rules, level: int) -> bool:
        """Call on a silent title, with what a tap would start. True while it needs frames."""
        return self._music.look_ahead(theme_of(rules, rules.stage(level)))

    def cue(self, name: str) -> None:
        """Play an effect for the menus, the count-in or the maker."""
        if name == "stamp":
            self._stamp_due = True
        else:
            self._play(name)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each is 0-1."""
        if effects != self._effects_volume:
            self._speaker.set_effects_volume(effects)
        if self._paused and music != self._music.volume:
            self._audition_ends = self._clock() + AUDITION
        self._headroom.set_volumes(music, effects)
        was_silent = not self._effects_volume
        self._music.volume, self._effects_volume = music, effects
        self._fade_loops()
        if was_silent:  # so the control that did this could not be heard
            self._play("move")

    def _direction(self, world: World | None, now: float) -> Direction:
        if world is None:
            return ON_THE_TITLE
        if not self._paused:
            return direction_of(world)
        return direction_of(world)._replace(level=1) if now < self._audition_ends else PAUSED

    def _make_effects(self, world: World | None, slices: int) -> bool:
        ready = len(self._studio.loops)
        if world and world.boss and world.phase is Phase.READY:
            self._studio.commission(BOSS_EFFECTS[world.boss.kind])
            slices = ENTRANCE_SLICES
        elif world and world.rules.pairing:
            self._studio.commission(PAIR_EFFECTS)
        more = self._studio.work(slices)
        if len(self._studio.loops) != ready:
            self._fade_loops()
        return more

    def _stamp_if_there_is_room(self, now: float) -> None:
        """A stamp is earned by a feat, whose own fanfare would leave it none."""
        peaks = self._studio.effects.get("stamp")
        if peaks and self._headroom.room_for(peaks, now) == 1:
            self._stamp_due = False
            self._play("stamp")

    def _follow_boss(self, world: World) -> None:
        if boss := world.boss:
            self._move = boss.move or self._move
            if world.phase is Phase.READY and world.phase_ticks == ROAR_TICK:
                self._play(f"{boss.kind}-roar", _pan(world, boss.x))
        else:
            self._move = None

    def _follow_clock(self, world: World) -> None:
        left = world.time_left_ms
        seconds = 0 if left is None else (left + 999) // 1000
        if seconds == self._seconds_left - 1 and 0 < seconds <= WARNING_SECONDS:
            self._play("clock-last" if seconds <= URGENT_SECONDS else "clock")
        self._seconds_left = seconds

    def _follow_danger(self, world: World) -> None:
        danger = round(world.danger * DANGER_STEPS) if world.phase is Phase.PLAY else 0
        if danger > self._danger and self._call_rest <= 0 and world.enemies:
            player = world.players[world.dangers.index(world.danger)]
            x, y = player.x, player.y
            nearest = min(world.enemies, key=lambda enemy: abs(enemy.x - x) + abs(enemy.y - y))
            if nearest.kind in CALLS_WHEN_NEAR:
                self._play(nearest.kind.value, _pan(world, nearest.x))
                self._call_rest = CALL_REST
        self._danger = danger

    def _follow_two(self, world: World) -> None:
        """A held sound is on the side of whoever it is for, and between them if it is for both."""
        first, second = (world.phase is Phase.PLAY and p.mode is Mode.DRAW for p in world.players)
        left, right = (round(each * DANGER_STEPS) for each in world.dangers)
        self._set_scene((first or second, self._danger, _side(first, second), _side(left, right)))
        if world.match and world.hunted != self._crowned:
            self._crowned = world.hunted
            if world.hunted is not None and world.phase is Phase.PLAY:
                self._play("lead", SEATS[world.hunted])

    def _play(self, name: str, pan: float = 0.0, *, urgent: bool = False) -> None:
        peaks = self._studio.effects.get(name)
        if peaks and self._effects_volume:
            gain = self._headroom.book(peaks, self._clock(), urgent=urgent)
            if gain:
                self._speaker.play(name, *(gain * share for share in _sides(pan)))

    def _set_scene(self, scene: Scene) -> None:
        if scene != self._scene:
            self._scene = scene
            self._fade_loops()

    def _fade_loops(self) -> None:
        drawing, danger, *pans = self._scene
        levels = {"drawing": drawing, "danger": danger / DANGER_STEPS}
        for (name, level), pan in zip(levels.items(), pans, strict=True):
            gain = self._effects_volume * level
            if (gain, pan) != self._held[name] and name in self._studio.loops:
                self._speaker.fade(name, gain, HELD_FADE, _sides(pan))
                self._held[name] = gain, pan


def _pan(world: World, x: float | None) -> float:
    """From -1, the left, to 1. What has no place on the board is in the middle."""
    return 0.0 if x is None else WIDTH * (2 * x / world.rules.width - 1)


def _seat_pan(event: ev.Event, tick: Sequence[ev.Event], otherwise: float) -> float:
    """What is one player's comes from their side, wherever they are. A joined cut is both's."""
    if isinstance(event, ev.Claimed | ev.Joined) and ev.Joined in map(type, tick):
        return 0.0
    seat = event.winner if isinstance(event, ev.RoundEnded) else getattr(event, "seat", None)
    return otherwise if seat is None else SEATS[seat]


def _side(first: int, second: int) -> float:
    return 0.0 if first == second else SEATS[second > first]


def _sides(pan: float) -> Sides:
    return min(1 - pan, 1), min(1 + pan, 1)
