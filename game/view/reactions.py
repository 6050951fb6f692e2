"""Which effects each event of the game sets off."""

import math
from collections.abc import Sequence
from random import Random

from game.sim import events
from game.sim.clock import TICKS_PER_SECOND
from game.sim.kinds import EnemyKind, ItemKind
from game.sim.twists import SAND_TICKS
from game.view import effects
from game.view.compositor import Stamp, centred
from game.view.effects import Effect, Effects
from game.view.ground import Wave
from game.view.palette import GOLD, JADE, SAKURA, WASHI, Colour
from game.view.pixels import CELL, CELLS, SIZE, Point, centre_of, in_px, on_board
from game.view.pop_ups import PopUps
from game.view.sprites import creatures, faces, lettering

BIG_CLAIM = 10  # percent
POP_UP_TICKS = 66
PARTY_DELAY = 30  # ticks, while the last claim is swept in
FIREWORK_TICKS, PETAL_TICKS = 24, 7  # between one and the next
SHAKE = [(7, -4), (-8, 3), (6, 5), (-5, -4), (4, 2), (-3, -2), (2, 1), (-1, 0)]  # px, 2 ticks each

CAUSES = {
    events.MissCause.LINE: "LINE CUT!",
    events.MissCause.PLAYER: "CAUGHT!",
    events.MissCause.TIME: "TIME UP!",
}
GIFTS = {
    ItemKind.FREEZE: "FREEZE!",
    ItemKind.SHIELD: "SHIELD!",
    ItemKind.SLOW: "SLOW!",
    ItemKind.TIME: "+TIME",
    ItemKind.LIFE: "1UP!",
}
SAVED = "SAFE!"
SECONDS = "SEC"


def gain_text(percent: float) -> str:
    """Rounded down as the total is, except that a claim never reads as nothing."""
    return f"+{max(math.floor(percent * 10), 1) / 10:.1f}%"


class Reactions:
    miss_ticks = 120

    def __init__(self) -> None:
        self.still = False  # Reduced motion.
        self._effects = Effects()
        self.pop_ups = PopUps()
        self._random = Random(0)  # The simulation's stream is never touched.
        self._now = 0
        self._party = range(0)  # The ticks of a celebration.
        self._shaken_at = -2 * len(SHAKE)
        # A claim's own tick is costly, so its sparks and figure are made in the next.
        self._unsparked: list[tuple[events.Claimed, Wave | None]] = []

    def tick(self) -> None:
        while self._unsparked:
            self._spark(*self._unsparked.pop(0))
        self._now += 1
        if self._effects.running:
            self._effects.expire(self._now)
        if self._now in self._party:
            self._keep_celebrating()

    def stamps(self, blend: float, *, worded: bool = True) -> list[Stamp]:
        stamps = self._effects.stamps(self._now, blend) if self._effects.running else []
        return stamps + self.pop_ups.stamps(blend) if worded else stamps

    @property
    def shake(self) -> tuple[int, int]:
        step = (self._now - self._shaken_at) // 2
        return SHAKE[step] if step < len(SHAKE) and not self.still else (0, 0)

    def jolt(self) -> None:
        self._shaken_at = self._now

    def _stagger(self) -> None:
        self.jolt()

    def claimed(self, event: events.Claimed, wave: Wave | None) -> None:
        self._unsparked.append((event, wave))

    def _spark(self, event: events.Claimed, wave: Wave | None) -> None:
        at = on_board(*centre_of(event.x, event.y))
        size, colours = math.sqrt(event.gained), [self._spark_colour(event), WASHI]
        self._burst(at, 4 + round(size * 2), 34 + size * 13, colours)
        if wave:
            land = range(len(wave.cells))
            for index in self._random.sample(land, min(round(size * 2.5), len(land))):
                y, x = divmod(int(wave.cells[index]), CELLS)
                glint = effects.twinkle(centre_of(x, y), self._random.choice(colours))
                self._flourish(glint, int(wave.delays[index]))
        self._say(gain_text(event.gained), self._gain_styles(event)[event.gained >= BIG_CLAIM], at)

    def _gain_styles(self, event: events.Claimed) -> tuple[lettering.Style, lettering.Style]:
        """For a claim, and for a big one."""
        return lettering.GAIN, lettering.BIG_GAIN

    def _spark_colour(self, event: events.Claimed) -> Colour:
        return GOLD

    def sand_added(self, event: events.Claimed) -> None:
        """Say what time a claim bought, in whole seconds."""
        if seconds := int(event.gained * SAND_TICKS) // TICKS_PER_SECOND:
            self._say(
                f"+{seconds} {SECONDS}", lettering.NOTE, on_board(*centre_of(event.x, event.y))
            )

    def missed(self, event: events.Missed, line: Sequence[Stamp], player: Point) -> None:
        """Leave the miss on show: the lost line, the player, the blow and who dealt it."""
        at = on_board(event.x * CELL, event.y * CELL)
        self._stagger()
        self._stay(effects.afterimage(line, self.miss_ticks))
        if event.enemy:
            self._stay(
                effects.afterimage([centred(creatures.culprit(event.enemy), *at)], self.miss_ticks)
            )
            self._burst(at, 10, 70, [GOLD, WASHI])
        if event.cause is events.MissCause.LINE:
            ghost = centred(faces.FACES[event.seat](faces.Mood.HIT), *player)
            self._stay(effects.afterimage([ghost], self.miss_ticks // 3, strength=0.75))
        self._say(CAUSES[event.cause], lettering.NOTE, at, self.miss_ticks)

    def react(self, event: events.Event) -> None:
        """For the events that say all there is to show."""
        match event:
            case events.EnemiesCaught():
                self._caught(event)
            case events.ItemAppeared():
                self._flourish(effects.ripple((event.x * CELL, event.y * CELL)))
            case events.ItemTaken():
                self._item_taken(event)

    def shield_broke(self, event: events.ShieldBroke, line: Sequence[Stamp]) -> None:
        at = (event.x * CELL, event.y * CELL)
        self._stay(effects.afterimage(line, self.miss_ticks // 3))
        self._flourish(effects.ripple(at))
        self._burst(at, 10, 64, [WASHI, JADE])
        self._say(SAVED, lettering.NOTE, at)

    def _caught(self, event: events.EnemiesCaught) -> None:
        places = [in_px(place) for place in event.places]
        for order, at in enumerate(places):
            last_seen = centred(creatures.creature(EnemyKind.BOUNCER, 0, True), *at)
            self._stay(effects.afterimage([last_seen], effects.FADE_TICKS))
            self._burst(at, 6, 42, [WASHI, JADE], delay=order * 4)
        if len(places) > 1:
            self._say(f"×{len(places)}", lettering.BIG_GAIN, places[0], POP_UP_TICKS + 20)
        self._say(f"+{event.points}", lettering.GAIN, places[-1], POP_UP_TICKS + 20)

    def _item_taken(self, event: events.ItemTaken) -> None:
        at = (event.x * CELL, event.y * CELL)
        self._flourish(effects.ripple(at))
        self._burst(at, 8, 52, [JADE, WASHI])
        self._say(GIFTS[event.kind], lettering.NOTE, at, POP_UP_TICKS + 20)

    def celebrate(self, ticks: int) -> None:
        self._party = range(self._now + PARTY_DELAY, self._now + ticks)

    def _keep_celebrating(self) -> None:
        """Fireworks in the top corners and petals down the sides; the middle is left clear."""
        random = self._random
        number, since = divmod(self._now - self._party.start, FIREWORK_TICKS)
        if since == 0:
            inset = random.uniform(80, 160)
            at = (inset if number % 2 else SIZE - inset, random.uniform(80, 240))
            colour = (GOLD, SAKURA, JADE)[number % 3]
            self._burst(at, 18, random.uniform(80, 105), [WASHI, colour])
        if self._now % PETAL_TICKS == 0:
            inset = random.uniform(24, 90)
            self._flourish(effects.petal(inset if self._now % 2 else SIZE - inset, random))

    def _say(self, text: str, style: lettering.Style, at: Point, ticks: int = POP_UP_TICKS) -> None:
        self.pop_ups.say(text, style, at, ticks)

    def _burst(
        self, at: Point, count: int, radius: float, colours: Sequence[Colour], delay: int = 0
    ) -> None:
        self._flourish(effects.burst(at, count, radius, colours, self._random), delay)

    def _flourish(self, effect: Effect, delay: int = 0) -> None:
        """Add an effect that moves, and that the game can be read without."""
        if not self.still:
            self._effects.add(self._now + delay, effect)

    def _stay(self, effect: Effect) -> None:
        self._effects.add(self._now, effect)
