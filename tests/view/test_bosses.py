"""A full boss is seen where it hurts, signals what it will do, and shows what a cut did to it."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from game.sim import events
from game.sim.bosses import BOSSES
from game.sim.bosses.attacks import Blow
from game.sim.kinds import EnemyKind, Move
from game.sim.phase import Phase
from game.sim.world import READY_TICKS, VICTORY_TICKS
from game.view import banners
from game.view.billing import BEATEN, BILLINGS, SEALED
from game.view.bosses import card, gauge
from game.view.palette import MINT, WASHI
from game.view.pixels import CELL, SIZE
from game.view.sprites import creatures, faces, lettering
from game.view.sprites.kanji import kanji
from tests.view.stagehand import (
    PLAIN,
    STILL,
    Fight,
    Show,
    arena,
    around,
    differs,
    painted,
    pixels_of,
    shows,
)
from tests.view.test_readability import HOSTILE, PHONE, contrast, luminance, on_a_phone

YS, XS = np.indices((SIZE, SIZE)) + 0.5

ATTACKS = {
    attack.move: (kind, attack) for kind in BOSSES for attack in sum(BOSSES[kind].rounds, ())
}

each_boss = pytest.mark.parametrize("kind", BOSSES)
both_ways = pytest.mark.parametrize("options", [PLAIN, STILL], ids=["moving", "still"])


def within(discs, margin=0):
    """The pixels of discs that are given in cells, each widened by `margin` px."""
    mask = np.zeros((SIZE, SIZE), bool)
    for x, y, radius, *_ in discs:
        near = around(x * CELL, y * CELL, round(radius * CELL + margin) + 2)
        mask[near] |= np.hypot(XS[near] - x * CELL, YS[near] - y * CELL) < radius * CELL + margin
    return mask


def along(lane, step=0.5):
    (x0, y0), (x1, y1), radius = lane
    shares = np.linspace(0, 1, 2 + int(np.hypot(x1 - x0, y1 - y0) / step))
    return [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, radius) for share in shares]


def holds(fight, sprite):
    return any(stamp.image is sprite for stamp in fight.board._stamps(1))


def says(fight, text, style):
    return all(holds(fight, image) for image, _ in lettering.typeset(text, style))


@each_boss
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_all_that_hurts_is_painted_and_little_else(kind, phase):
    fight = Fight(kind).begin(phase)
    for _ in range(6):
        fight.step(ticks=47)
        seen, boss = painted(fight.look()), fight.world.boss
        assert seen[within(boss.body, -1)].all()
        if not boss.lanes and len(fight.world.enemies) == 1:
            seen[:80] = seen[-60:] = seen[:, :8] = seen[:, -8:] = False  # The gauge and the border.
            assert within(boss.body + boss.parts, 28)[seen].mean() > 0.75


@each_boss
def test_a_boss_is_several_times_a_chasers_size(kind):
    fight = Fight(kind).begin()
    chaser = creatures.creature(EnemyKind.CHASER, 0, False)
    assert painted(fight.look())[80:-60, 8:-8].sum() > 5 * chaser.width * chaser.height


@each_boss
@pytest.mark.parametrize("ground", ["white", "black", "grey", "yellow"])
def test_a_boss_stands_out_at_phone_size_in_every_phase(kind, ground):
    fight = Fight(kind, STILL, back=HOSTILE[ground], clear=HOSTILE[ground])
    for phase in (1, 2, 3):
        light = luminance(on_a_phone(fight.begin(phase).look()))
        stands_out = contrast(light, np.median(light)) >= 3
        for x, y, radius in fight.world.boss.body:
            near = around(x * PHONE / 128, y * PHONE / 128, round(radius * PHONE / 128) + 4)
            assert stands_out[near].sum() > 10


@each_boss
def test_parts_are_seen_where_they_are_and_marked_in_mint(kind):
    fight = Fight(kind, STILL).begin()
    image = fight.look()
    minty = np.abs(image.astype(int) - MINT).max(axis=2) < 30
    minty &= painted(image)
    assert fight.world.boss.parts
    for part in fight.world.boss.parts:
        assert painted(image)[within([part], -6)].mean() > 0.9
        assert minty[within([part], 6)].sum() > 25


def test_every_move_is_tested():
    assert set(ATTACKS) == set(Move)


@both_ways
@pytest.mark.parametrize("move", Move)
def test_every_lane_is_signalled_and_every_beam_is_seen_where_it_strikes(move, options):
    kind, attack = ATTACKS[move]
    fight = Fight(kind, options).begin().signal(attack)
    boss, weights = fight.world.boss, []
    clear = ~within(boss.body + boss.parts, 46)
    lanes = [within(along(lane), 6) & clear for lane in boss.lanes]
    for _ in range(2):
        seen = painted(fight.look())
        assert all(seen[lane].mean() > 0.02 for lane in lanes if lane.sum() > 1500)
        weights.append(sum(seen[lane].sum() for lane in lanes))
        fight.step(ticks=attack.wind_up - 4 if len(weights) == 1 else 0)
    assert weights[1] > 1.3 * weights[0] > 0, "it grows heavier as the blow nears"

    fight.until(events.Attacked)
    fight.step(ticks=8)
    seen = painted(fight.look())
    if attack.blow is Blow.BEAM:
        assert all(seen[within(along(lane), -1)].mean() > 0.98 for lane in boss.lanes)
    if attack.blow is Blow.CLUB:
        assert seen[within(boss.parts, -1)].all()


@each_boss
def test_each_phase_looks_different(kind):
    images = [Fight(kind, STILL).begin(phase).look() for phase in (1, 2, 3)]
    body = within(Fight(kind).begin().world.boss.body)
    for first, second in combinations(images, 2):
        assert differs(first, second)[body].mean() > 0.5


@each_boss
@both_ways
def test_the_entrance_names_the_boss_in_both_languages_and_then_leaves_the_board(kind, options):
    fight, billing = Fight(kind, options), BILLINGS[kind]
    fight.step(ticks=60)
    assert all(holds(fight, kanji(each, WASHI, card.KANJI_SIZE)) for each in billing.kanji)
    assert says(fight, billing.name, lettering.NAME)
    assert not says(fight, "READY", lettering.READY)
    fight.step(ticks=fight.world.ready_ticks - READY_TICKS // 2 - 60)
    assert says(fight, "READY", lettering.READY)
    assert not says(fight, billing.name, lettering.NAME)
    assert painted(fight.look())[within(fight.world.boss.body, -1)].all()


@each_boss
def test_a_released_stage_names_its_boss_and_shows_only_the_mask(kind):
    show = Show(arena(kind), STILL)
    show.step(ticks=40)
    billing = BILLINGS[kind]
    assert all(holds(show, kanji(each, WASHI, banners.KANJI_SIZE)) for each in billing.kanji)
    assert says(show, billing.name, lettering.NAME)
    image = show.start().look()
    assert shows(image, creatures.creature(kind, 0, False), 100 * CELL, 30 * CELL)
    assert not painted(image)[gauge.BAR.centery, gauge.BAR.left : gauge.BAR.right].any()


def test_the_gauge_shows_what_is_left_and_for_a_moment_what_was_lost():
    fight = Fight(EnemyKind.ONI, STILL).begin()

    def shares():
        row = fight.look()[gauge.BAR.centery, gauge.BAR.left : gauge.BAR.right]
        white = (row == 255).all(axis=1)
        return pytest.approx([((row[:, 0] > 150) & ~white).mean(), white.mean()], abs=0.015)

    assert shares() == [1, 0]
    fight.cut(20).world.player.place((20, 64))
    left = fight.world.boss.gauge
    assert left < 0.95
    assert shares() == [left, 1 - left]
    fight.step(ticks=90)
    assert shares() == [left, 0]


def test_neither_the_gauge_nor_the_boss_hides_the_player():
    fight = Fight(EnemyKind.RAIJIN, STILL).begin()
    boss = fight.world.boss
    for x, y in [(60, 8), (int(boss.x), int(boss.y))]:
        fight.world.player.place((x, y))
        fight.step()
        face = (x + 0.5) * CELL, (y + 0.5) * CELL
        assert any(shows(fight.look(), faces.face(mood), *face) for mood in faces.Mood)


@each_boss
def test_a_cut_shows_on_the_bosss_face_even_with_reduced_motion(kind):
    fight = Fight(kind, STILL).begin()
    head = within(fight.world.boss.body[:1])
    before = fight.look()
    fight.cut(8)
    assert differs(fight.look(), before)[head].mean() > 0.05


def test_a_boss_that_holds_on_says_to_cut_bigger():
    fight = Fight(EnemyKind.ONI).begin(3)
    fight.world.boss.gauge = 0.021
    fight.cut(1)
    assert holds(fight, lettering.phrase("CUT BIGGER!", lettering.NOTE))


@each_boss
@both_ways
@pytest.mark.parametrize("sealed", [False, True])
def test_a_defeat_is_announced_and_leaves_the_picture_clear(kind, options, sealed):
    fight, billing = Fight(kind, options).begin(3).defeat(sealed), SEALED if sealed else BEATEN
    fight.step(ticks=VICTORY_TICKS - 30)
    assert all(holds(fight, kanji(each, WASHI, card.KANJI_SIZE)) for each in billing.kanji)
    assert says(fight, billing.name, lettering.NAME)
    fight.step(ticks=30 + 290)
    assert fight.world.phase is Phase.CLEAR
    assert not painted(fight.look())[:, 130:-130].any()  # Petals fall down the sides.


def test_a_board_that_comes_back_to_a_falling_boss_does_not_announce_it_anew():
    fight = Fight(EnemyKind.ONI).begin(3).defeat(sealed=True)
    fight.board.watch(fight.world)
    fight.step(ticks=100)
    assert says(fight, SEALED.name, lettering.NAME)


@both_ways
def test_after_the_dragon_the_ending_is_a_ride_that_leaves_the_whole_picture(options):
    fight = Fight(EnemyKind.RYU, options).begin(3).defeat(sealed=False)
    fight.until(events.Ended)
    fight.step(ticks=300)
    riders = [creatures.creature(kind, 0, False) for kind in (EnemyKind.ONI, EnemyKind.RAIJIN)]
    assert all(holds(fight, rider) for rider in [faces.face(faces.Mood.HAPPY), *riders])
    first = fight.look()
    assert painted(first).mean() > 0.04
    fight.step(ticks=30)
    assert differs(fight.look(), first).any() == (options is PLAIN)
    fight.step(ticks=900)
    assert not painted(fight.look()).any()


@each_boss
def test_with_reduced_motion_a_boss_at_rest_is_still_and_nothing_shakes(kind):
    fight = Fight(kind, STILL)
    while fight.world.phase is Phase.READY:
        fight.step()
        assert fight.board.shake == (0, 0)
    fight.begin(3).defeat(sealed=False).step(ticks=12)
    first = fight.look()
    for _ in range(40):
        fight.step()
        assert fight.board.shake == (0, 0)
        assert not differs(fight.look(), first)[within(fight.world.boss.body, 30)].any()


def flashes_a_second(frames):
    """The most in any second, as WCAG counts them, in frames of every eighth pixel.

    A flash is a rise and a fall of a tenth in luminance, over a quarter of 341×256 px.
    """
    light = np.array([(frame / 255) ** 2.2 @ [0.2126, 0.7152, 0.0722] for frame in frames])
    swings = []  # each tick's 1 for a rise over so large an area, or -1 for a fall
    for tick, change in enumerate(np.diff(light, axis=0)):
        for sign in (1, -1):
            sums = np.pad((change * sign > 0.1).cumsum(0).cumsum(1), (1, 0))
            windows = sums[32:, 43:] - sums[:-32, 43:] - sums[32:, :-43] + sums[:-32, :-43]
            if windows.max() > 32 * 43 / 4:
                swings.append((tick, sign))
    turns = [tick for (_, before), (tick, sign) in pairwise([(0, 0), *swings]) if sign != before]
    return max([sum(first <= tick < first + 60 for tick in turns) for first in turns] + [0]) / 2


def test_a_strobe_would_be_counted():
    assert flashes_a_second([np.full((96, 96, 3), tick // 6 % 2 * 255) for tick in range(70)]) == 5


@each_boss
def test_nothing_flashes_more_than_three_times_a_second(kind):
    fight, frames = Fight(kind, back=(10, 10, 30), clear=(10, 10, 30)), []

    def film(ticks):
        for _ in range(ticks):
            fight.step()
            fight.board.draw(1)
            frames.append(pixels_of(fight.board)[::8, ::8, :3].copy())

    film(130)
    fight.begin(3).signal(fight.world.boss.rounds[2][0])
    film(90)
    fight.defeat(sealed=False)
    film(VICTORY_TICKS)
    assert flashes_a_second(frames) <= 3
