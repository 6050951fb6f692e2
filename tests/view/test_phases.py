"""What each phase and event shows, with and without motion."""

from dataclasses import replace

import numpy as np
import pytest

from game.sim import Command, Rules, World, events, modes
from game.sim.kinds import EnemyKind, ItemKind, Twist
from game.view import Options
from game.view.pixels import CELL, SIZE
from game.view.reactions import gain_text
from game.view.sprites import lettering, tokens
from tests.view.stagehand import (
    BACK,
    CLEAR,
    HOLD,
    PLAIN,
    STILL,
    UP,
    Show,
    arena,
    around,
    differs,
    painted,
)

MIDDLE = np.s_[260:420, 220:548]
both_ways = pytest.mark.parametrize("options", [PLAIN, STILL], ids=["moving", "still"])


def cleared(options, rules=None):
    show = Show(rules or Rules(goal=40), options).start()
    show.until(events.Cleared, UP)
    return show


def missed(options, rules=None):
    """The line runs up from the start, and is cut at cell (64, 100)."""
    show = Show(rules or Rules(), options).start()
    show.step(UP, 60)
    show.put(show.world.enemies[0], 65.5, 100.5)
    show.until(events.Missed, HOLD)
    show.put(show.world.enemies[0], 110, 20)
    return show


@both_ways
def test_ready_shows_until_play_starts(options):
    show = Show(options=options)
    show.step(ticks=40)
    assert painted(show.look())[MIDDLE].mean() > 0.2
    assert not painted(show.start().look())[MIDDLE].any()


def test_the_demo_has_no_big_lettering():
    show = Show(options=Options(demo=True))
    show.put(show.world.enemies[0], 100, 20)
    show.step(ticks=40)
    assert not painted(show.look())[MIDDLE].any()


def test_the_big_lettering_can_be_left_out_without_a_tick():
    show = Show()
    show.put(show.world.enemies[0], 100, 20)
    show.step(ticks=40)
    lettered = show.look()
    show.set(lettering=False)
    assert not painted(show.look())[MIDDLE].any()
    show.set(lettering=True)
    assert not differs(show.look(), lettered).any()


@both_ways
def test_clear_fades_the_picture_in_under_lettering_that_then_leaves(options):
    show = cleared(options)
    patch = around(520, 560, 20)  # Open ground, where nothing else is drawn.
    errors = []
    for _ in range(5):
        errors.append(np.abs(show.look()[patch].astype(int) - CLEAR[patch]).mean())
        show.step(ticks=18)
    assert errors == sorted(errors, reverse=True)
    assert len(set(errors)) >= 4
    assert errors[-1] == 0
    assert painted(show.look())[MIDDLE].mean() > 0.2

    show.step(ticks=45)
    while show.world.phase_ticks < 290:
        covered = differs(show.look(), CLEAR)
        assert covered.mean() < 0.04
        assert not covered[:, 280:488].any()
        show.step(ticks=10)


@both_ways
def test_the_ending_celebrates_and_leaves_the_whole_picture(options):
    show = cleared(options, arena(EnemyKind.CHASER, goal=40))
    show.until(events.Ended)
    show.step(ticks=60)
    covered = differs(show.look(), CLEAR)
    assert 0.04 < covered.mean() < 0.15
    show.step(ticks=720)
    assert not differs(show.look(), CLEAR).any()


@both_ways
def test_game_over_darkens_the_board_under_lettering_in_its_upper_third(options):
    show = missed(options, Rules(lives=1))
    show.step(ticks=130)
    image = show.look()
    assert image[SIZE // 3 :].mean() < 0.45 * BACK.mean()
    bright_rows = np.flatnonzero((image.max(axis=2) > 200).any(axis=1))
    assert len(bright_rows) > 40
    assert bright_rows.max() < SIZE // 3


@both_ways
def test_a_miss_leaves_its_place_and_the_lost_line_on_show(options):
    show = missed(options)
    show.step(ticks=60)
    marked = painted(show.look())
    assert marked[around(64.5 * CELL, 100.5 * CELL, 20)].mean() > 0.95
    assert marked[75 * CELL : 120 * CELL, 64 * CELL + 3].all()
    show.step(ticks=70)
    assert not painted(show.look())[60:700, 60:560].any()


def test_a_miss_shakes_the_board_briefly():
    show, shakes = missed(PLAIN), []
    for _ in range(30):
        shakes.append(show.board.shake)
        show.step()
    assert len(set(shakes[:12])) > 4
    assert set(shakes[20:]) == {(0, 0)}


def test_reduced_motion_never_shakes():
    show = missed(STILL)
    for _ in range(30):
        assert show.board.shake == (0, 0)
        show.step()


def test_with_reduced_motion_nothing_moves_after_a_claim():
    show = Show(options=STILL).start()
    show.until(events.Claimed, UP)
    show.step()
    first = show.look()
    for _ in range(40):
        show.step()
        changed = differs(show.look(), first)
        changed[around(64.5 * CELL, 16, 16)] = False  # The face may blink.
        assert not changed.any()


@both_ways
def test_the_percent_pops_up_near_the_player_and_goes(options):
    show = Show(options=options).start()
    show.until(events.Claimed, UP)
    show.step(ticks=52)
    beside = np.s_[50:110, 400:480]
    assert painted(show.look())[beside].mean() > 0.2
    show.step(ticks=30)
    assert not painted(show.look())[beside].any()


def test_a_bigger_claim_throws_more_sparks():
    def sparks(walk):
        shows = [Show(options=options).start() for options in (PLAIN, STILL)]
        for show in shows:
            show.step(Command(dx=-1), walk)
            show.until(events.Claimed, UP)
            show.step(ticks=12)
        moving, still = (painted(show.look())[:, (66 - walk) * CELL :].sum() for show in shows)
        return moving - still

    assert sparks(walk=0) > 1.5 * sparks(walk=60) > 0


@pytest.mark.parametrize(
    ("percent", "text"), [(12.39, "+12.3%"), (0.006, "+0.1%"), (50, "+50.0%"), (0.7, "+0.7%")]
)
def test_the_wording_of_a_gain(percent, text):
    assert gain_text(percent) == text


def test_watching_another_world_drops_the_effects():
    show, fresh = missed(PLAIN), Show(modes.ZEN)
    show.look()
    show.board.watch(World(1, 1, modes.ZEN))
    assert show.board.shake == (0, 0)
    assert not differs(show.look(), fresh.look()).any()


def test_the_view_leaves_the_simulation_alone():
    show, unwatched = Show(modes.ARCADE, Options(debug=True), level=12), World(1, 12, modes.ARCADE)
    for _ in range(300):
        show.step(UP)
        show.board.draw(0.5)
        unwatched.step(UP)
    assert show.world.snapshot() == unwatched.snapshot()


def twisted(twist):
    return Show(replace(arena(EnemyKind.CHASER), twist=twist), STILL).start()


def test_hourglass_says_what_time_a_claim_bought():
    show = twisted(Twist.HOURGLASS)
    show.step(Command(dx=-1), 44)
    before = show.world.clock.ticks_left - 127
    show.until(events.Claimed, UP)
    seconds = (show.world.clock.ticks_left - before) // 60
    words = lettering.phrase(f"+{seconds} SEC", lettering.NOTE)
    assert seconds > 5
    assert words in [stamp.image for stamp in show.board._stamps(1)]


def test_stillness_marks_the_enemies_as_slowed_while_the_player_stands():
    show, badge = twisted(Twist.STILLNESS), tokens.badge(ItemKind.SLOW)
    for command, marked in [(Command(), True), (Command(dx=1), False)]:
        show.step(command, 20)
        assert any(stamp.image is badge for stamp in show.board._stamps(1)) == marked
