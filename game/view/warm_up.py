"""Makes sprites ahead of need, the soonest needed first, so that none is made in play.

The full bosses' are left until one of them makes its entrance.
"""

from collections.abc import Iterator
from itertools import product

from game.sim import Command, World
from game.sim.enemies import BESTIARY
from game.sim.events import Claimed
from game.sim.kinds import EnemyKind, ItemKind
from game.sim.phase import Phase
from game.sim.player import Player
from game.sim.seasons import Season
from game.view import banners, debug, line, reactions
from game.view.billing import BILLINGS
from game.view.ghost import ghost_face
from game.view.ground import Ground
from game.view.palette import INK, WASHI
from game.view.portraits import portrait
from game.view.sprites import beams, creatures, faces, lettering, marks, motes, tokens
from game.view.sprites.kanji import kanji

DIGITS = "0123456789"
BOTH = (False, True)


def first_sprites() -> Iterator[None]:
    yield from _first_moves()
    yield from _first_claim()


def later_sprites() -> Iterator[None]:
    yield from _first_miss()
    yield from _rehearsal()
    for mote in product(Season, (0, 1), range(motes.POSES)):
        yield from motes.mote.prepare(*mote)
        yield None
    yield from _arcade()
    yield from _endings()
    yield from ghost_face.prepare()
    yield from _debug_layer()


def _first_moves() -> Iterator[None]:
    for mood in faces.Mood:
        yield from faces.face.prepare(mood)
    yield from _poses(EnemyKind.CHASER)
    yield from marks.alarm.prepare()
    for radius in marks.RING_RADII:
        yield from marks.ring.prepare(radius)
    yield from lettering.prepare(*banners.READY)
    yield from line.prepare([*line.CORDS, line.LOST])
    for step in (0, 1):
        yield from marks.crackle.prepare(step)


def _first_claim() -> Iterator[None]:
    for colour, radius in product(marks.SPARK_COLOURS, marks.SPARK_RADII):
        yield from marks.spark.prepare(colour, radius)
    yield from lettering.prepare(DIGITS + "+.%", lettering.GAIN)
    yield from lettering.prepare(DIGITS + "+.%×", lettering.BIG_GAIN)


def _first_miss() -> Iterator[None]:
    yield from creatures.culprit.prepare(EnemyKind.CHASER)
    notes = [*reactions.CAUSES.values(), *reactions.GIFTS.values(), reactions.SAVED]
    notes += [reactions.SECONDS, DIGITS]
    yield from lettering.prepare("".join(notes), lettering.NOTE)


def _rehearsal() -> Iterator[None]:
    """A claim that nobody sees.

    Browsers compile WebAssembly a function at a time, on its first call. Left to the player's
    first claim, that would make it three times as slow as later ones.
    """
    world = World()
    while world.phase is Phase.READY:
        world.step()
        yield None
    ground, shown = Ground(), reactions.Reactions()
    yield None
    ground.start(world.field.cells)
    yield None
    ground.paint()
    for dx, dy in [(0, -1)] * 3 + [(1, 0)] * 2 + [(0, 1)] * 3:
        yield None
        for event in world.step(Command(dx, dy, draw=True)):
            if isinstance(event, Claimed):
                yield None
                wave = ground.sweep(world.field.cells, event.x, event.y)
                yield None
                shown.claimed(event, wave)
                shown.tick()
                yield None
                shown.pop_ups.tick(None, list, still=False)
                yield None
                ground.tick()
                ground.paint()
                shown.stamps(0)


def _arcade() -> Iterator[None]:
    for item in ItemKind:
        yield from tokens.token.prepare(item)
        yield from portrait.prepare(item)
    for kind in EnemyKind:
        yield from _poses(kind)
        yield from creatures.culprit.prepare(kind)
        yield from portrait.prepare(kind)
    for billing in BILLINGS.values():
        yield from lettering.prepare(billing.name, lettering.NAME)
        for character in billing.kanji:
            yield from kanji.prepare(character, WASHI, banners.KANJI_SIZE)
    yield from tokens.badge.prepare(ItemKind.SLOW)
    yield from marks.bubble.prepare()
    yield from marks.sights.prepare()
    for large in BOTH:
        yield from marks.ice.prepare(large)
    for heading, lit in product(range(marks.HEADINGS), BOTH):
        yield from marks.chevron.prepare(heading, lit)
    yield from beams.prepare(beams.lightning)


def _endings() -> Iterator[None]:
    for banner in (banners.CLEAR, banners.GAME_OVER, banners.ENDING):
        yield from lettering.prepare(*banner)
    for colour, turn in product(marks.PETAL_COLOURS, range(marks.PETAL_TURNS)):
        yield from marks.petal.prepare(colour, turn)
    marks.slab(INK)


def _debug_layer() -> Iterator[None]:
    yield from lettering.prepare(".MS", lettering.NOTE)
    yield from debug.target_cross.prepare()
    for radius in [Player.radius, *(enemy.radius for enemy in BESTIARY.values())]:
        yield from debug.hit_circle.prepare(radius)


def _poses(kind: EnemyKind) -> Iterator[None]:
    for step, fierce in product((0, 1), BOTH):
        yield from creatures.creature.prepare(kind, step, fierce)
