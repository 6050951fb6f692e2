"""No words hide the player, an enemy, a warning or other words."""

from itertools import combinations
from random import Random

import numpy as np
import pytest
from pygame import Rect
from pygame.surfarray import array3d

from game.sim import Rules, events
from game.sim.kinds import EnemyKind
from game.view import banners
from game.view.compositor import Compositor, centred
from game.view.pixels import BOARD, CELL, surface_over
from game.view.pop_ups import PopUps
from game.view.sprites import creatures, faces, lettering, marks
from tests.view.stagehand import HOLD, STILL, UP, Show, arena, differs, shows


def boxes_of(stamps):
    return [stamp.image.get_bounding_rect(128).move(stamp.box[:2]) for stamp in stamps]


@pytest.mark.parametrize("seed", range(20))
def test_words_take_a_free_place_on_the_board(seed):
    random, pop_ups = Random(seed), PopUps()
    at = random.choice([0, 384, 768]), random.uniform(0, 768)
    cast = [
        (at[0] + random.randint(-99, 60), at[1] + random.randint(-99, 60), 44, 44) for _ in "123"
    ]
    for _ in range(3):
        pop_ups.say("8", lettering.BIG_GAIN, at, 60)
    pop_ups.tick(None, lambda: cast, still=True)
    words = boxes_of(pop_ups.stamps(0))
    assert len(words) == 3
    assert all(Rect(BOARD).contains(box) and box.collidelist(cast) < 0 for box in words)
    assert not any(a.colliderect(b) for a, b in combinations(words, 2))


@pytest.mark.parametrize(("text", "style"), [("+12.5%", "BIG_GAIN"), ("LINE CUT!", "NOTE")])
def test_words_in_one_sprite_look_as_their_letters_do(text, style):
    style, ground = getattr(lettering, style), surface_over(np.full(BOARD[2:], 0xFFFFFFFF, "u4"))
    letters = [centred(image, 200 + x, 200) for image, x in lettering.typeset(text, style)]
    looks = []
    for stamps in (letters, [centred(lettering.phrase(text, style), 200, 200)]):
        compositor = Compositor()
        compositor.show(ground, [BOARD], stamps)
        looks.append(array3d(compositor.surface).astype(int))
    assert looks[0].min() < 50
    assert abs(looks[0] - looks[1]).max() <= 6


def test_a_warning_that_comes_later_lies_over_the_words():
    show = Show(arena(EnemyKind.DASHER), STILL).start()
    show.board.tick([events.Claimed(55.5, 40, 60, 1, 1)])
    show.world.enemies[0].aim = (40.5, 50)
    show.step()
    assert shows(show.look(), marks.sights(), 40.5 * CELL, 50 * CELL)


def test_words_make_way_for_a_menu():
    show = Show(Rules(), STILL).start()
    show.set(lettering=False)
    show.board._foreground.reactions.pop_ups.say("8", lettering.BIG_GAIN, (200, 200), 60)
    show.step(ticks=10)
    bare = show.look()
    show.set(lettering=True)
    assert differs(show.look(), bare)[140:260, 140:260].any()


def test_clear_lies_under_the_player_and_the_enemies():
    show = Show(Rules(goal=40), STILL).start(at=(80, 51))
    show.until(events.Cleared, UP)
    show.world.player.place((50, 51))
    show.step(ticks=20)
    image = show.look()
    assert shows(image, creatures.creature(EnemyKind.CHASER, 0, False), 80 * CELL, 51 * CELL)
    assert shows(image, faces.face(faces.Mood.HAPPY), 50.5 * CELL, 51.5 * CELL)


@pytest.mark.parametrize("row", range(14, 44, 5))
def test_game_over_keeps_clear_of_the_cause(row):
    show = Show(Rules(lives=1), STILL).start()
    show.step(UP, 127 - row)
    show.put(show.world.enemies[0], 64.5, row)
    show.until(events.GameOver, HOLD)
    show.step(ticks=60)
    cause = boxes_of(show.board._foreground.reactions.pop_ups.stamps(0))
    banner = boxes_of(banners.banner_stamps(show.world, banners.CUES["FAIL"], 0, still=True))
    assert (len(cause), len(banner)) == (1, len("GAMEOVER"))
    assert all(box.collidelist(banner) < 0 for box in cause)


def test_words_that_are_in_a_banners_way_go():
    shows = [Show(Rules(goal=40), STILL).start() for _ in "12"]
    for show in shows:
        show.step(UP, 120)
    shows[0].board.tick([events.Claimed(55.5, 64, 61, 1, 1)])
    for show in shows:
        show.step(UP)
    assert differs(*(show.look() for show in shows)).any()
    for show in shows:
        show.until(events.Cleared, UP)
    assert not differs(*(show.look() for show in shows)).any()
