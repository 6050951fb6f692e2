"""After the warm-up no sprite is made in play, and the board keeps nothing from level to level."""

import gc
import sys
import tracemalloc

import pytest

from game.bot import Bot
from game.sim import Rules, World, events, modes
from game.sim.bosses import BOSSES
from game.sim.kinds import EnemyKind, ItemKind
from game.view import Board, Options, banners
from game.view.bosses import lanes
from game.view.portraits import portrait
from game.view.sprites import lettering, puppetry
from game.view.sprites.stock import Stock
from tests.view.stagehand import UP, Fight, Show


def stocks():
    modules = [module for name, module in sys.modules.items() if name.startswith("game.view.")]
    return {value for module in modules for value in vars(module).values() if type(value) is Stock}


def sprites_made():
    return {(stock, look) for stock in stocks() for look in stock._made}


@pytest.fixture
def cold():
    for stock in stocks():
        stock._made.clear()
    for cache in (lettering.typeset, lettering.phrase, lanes._signs, lanes._beams):
        cache.cache_clear()


def test_making_a_board_makes_no_sprite(cold):
    Board()
    assert not sprites_made()


def test_a_sprite_asked_for_in_the_middle_of_its_making_is_kept(cold):
    steps = lettering.letter.prepare("R", lettering.READY)
    next(steps)
    hurried = lettering.letter("R", lettering.READY)
    list(steps)
    assert lettering.letter("R", lettering.READY) is hurried


@pytest.mark.parametrize(("demo", "prepared"), [(True, False), (True, True), (False, False)])
def test_only_the_demo_does_without_a_claims_figure_until_its_sprites_are_made(demo, prepared):
    show = Show(Rules()).start()
    show.set(demo=demo)
    while prepared and show.board.prepare():
        pass
    show.board.tick([events.Claimed(55.5, 40, 60, 1, 1)])
    show.step(ticks=2)
    figure = lettering.phrase("+55.5%", lettering.BIG_GAIN)
    assert (figure in [stamp.image for stamp in show.board._stamps(1)]) == (prepared or not demo)


def test_play_makes_no_sprite_once_the_board_is_prepared(cold):
    board = Board()
    while board.prepare():
        pass
    assert not board.prepare()
    prepared = sprites_made()

    board.options = Options(debug=True)
    for level in (4, 8, 12):
        world, bot = World(1, level, modes.ARCADE), Bot(1)
        board.watch(world)
        world.powers.freeze, world.powers.slow, world.powers.shield = 10, 30, True
        for _ in range(500):
            board.tick(world.step(bot.command(world)))
            board.frame_ms = world.tick / 10
            board.draw(1)

    # What a short game may not meet.
    board.tick([events.ItemTaken(kind, 9, 9) for kind in ItemKind])
    board.tick([events.Missed(c, 9, 9, k, ()) for c in events.MissCause for k in EnemyKind])
    board.tick([events.Claimed(gain, 9, 9, 1, 1) for gain in (1.2, 3.4, 5.6, 7.8, 9.0, 98.7, 65.4)])
    board.tick([events.EnemiesCaught(((9, 9),) * 10, 1234567890), events.ShieldBroke(9, 9)])
    board.tick([events.Ended()])
    for _ in range(200):
        board.tick([])
        board.draw(1)
    for banner in (banners.READY, banners.CLEAR, banners.ENDING, banners.GAME_OVER):
        lettering.typeset(*banner)
    for introduced in (*EnemyKind, *ItemKind):
        assert (portrait, (introduced,)) in prepared
    assert sprites_made() == prepared


@pytest.mark.parametrize("kind", BOSSES)
def test_a_full_boss_makes_its_sprites_in_its_entrance_and_none_later(cold, kind):
    fight = Fight(kind)
    while fight.board.prepare():
        pass
    assert not any(stock is puppetry.backing for stock, _ in sprites_made())
    while fight.board._foreground.duel.prepare():
        pass
    prepared = sprites_made()

    def watch(fight, ticks):
        for _ in range(ticks // 3):
            fight.step(ticks=3)
            fight.board._stamps(0.5)

    watch(fight, fight.world.ready_ticks)
    for phase, attacks in enumerate(fight.world.boss.rounds, start=1):
        watch(fight.begin(phase).signal(attacks[0]), 210)
    watch(Fight(kind).begin().cut(30), 90)
    for sealed in (False, True):
        watch(Fight(kind).begin(3).defeat(sealed), 900)
    assert sprites_made() == prepared


def test_the_board_keeps_nothing_from_level_to_level():
    show = Show(Rules(goal=40, hardest_level=1))
    while show.board.prepare():
        pass

    def held_after(levels):
        for _ in range(levels):
            show.start().until(events.Cleared, UP)
            show.look()
            show.until(events.LevelStarted)
            show.look()
        gc.collect()
        ours = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*view*")])
        return sum(trace.size for trace in ours.traces)

    tracemalloc.start()
    try:
        early, late = held_after(2), held_after(6)
    finally:
        tracemalloc.stop()
    assert late < early + 8_000  # bytes
