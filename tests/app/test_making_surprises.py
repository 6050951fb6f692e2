"""Making a surprise, and framing and covering the player's own photos."""

from random import Random

import pygame
import pytest

from game.platform import inputs
from game.platform.frame import Frame
from game.platform.photos import Paper, Photo, Refusal
from game.surprise import Surprise
from game.ui.screens.making.framing import carried
from game.view.papers import paper
from tests.app.surprises import JPEG, SITE, pick_photo, unwrap
from tests.saves.memory_storage import MemoryStorage

A, DOWN, RIGHT = 0, 13, 15  # a pad's buttons


def place(game):
    return pytest.approx(game.control("viewfinder").place)


def fingers(game, *moves):
    game.send(*(inputs.Handled(each) for each in (*moves, [])))


def write(game, opening="For Aiko", message="Hooray 🎉\nfrom us"):
    game.send(inputs.Written("opening", opening), inputs.Written("message", message))


def test_a_scene_is_tried_and_sent_as_a_link(visit):
    game = visit(address=SITE)
    game.click("make", "surprise", "scene-3")
    game.send(inputs.Changed("zoom", 200))
    game.click("next", "paper-hearts")
    write(game)
    game.click("next", "try")
    assert game.ui.screen.title == "For Aiko"
    unwrap(game)
    game.click("send", "send")
    (text,) = game.host.share_text.call_args.args
    assert text.startswith(f"I made you a surprise!\n{SITE}#surprise=JNTG")
    sent = Surprise(3, Frame(zoom=2), b"", Paper.HEARTS, 0, "For Aiko", "Hooray 🎉\nfrom us")
    assert Surprise.decode(text) == sent


def test_back_pauses_a_trial_and_then_returns_to_the_steps(visit):
    game = visit(address=SITE)
    game.click("make", "surprise", "scene-3", "next", "paper-hearts", "next", "try", "unwrap")
    screens = []
    for _ in range(3):
        game.send(inputs.WentBack())
        screens.append(game.screen)
    assert screens == ["pause", "surprise-5", "surprise-4"]


def test_a_photo_is_sent_as_it_was_last_framed(visit):
    game = visit(address=SITE)
    darkroom = game.host.darkroom
    pick_photo(game)
    game.click("next", "paper-stars", "next", "back", "back", "back", "fit")
    game.click("next", "paper-stars", "next")
    assert darkroom.develop.call_args.args[:2] == ("picked-1", (0, 0.25, 1, 0.5))
    game.send(inputs.Developed(b"of the first frame"))
    assert not game.control("send")
    game.send(inputs.Developed(JPEG))
    game.click("send")
    name, page, by_sheet = darkroom.send_page.call_args.args
    assert (name, by_sheet) == ("jintori-surprise.html", True)
    assert Surprise.decode(page) == Surprise.decode(Surprise(photo=JPEG).encode())


def test_the_whole_game_is_packed_once_at_a_time_and_a_failure_is_said(visit):
    game = visit()
    game.click("make", "surprise", "scene-3", "next", "paper-stars", "next")
    assert game.control("send").label == "Send the file"  # there is no address to link to
    game.click("whole-game", "whole-game")
    game.host.darkroom.send_game.assert_called_once()
    game.send(inputs.Packed(made=False))
    assert "could be fetched" in game.ui.notices[0]
    assert game.control("whole-game").label == "The whole game"


def test_a_draft_outlives_back_a_reload_a_slip_to_a_scene_and_starting_over(visit):
    storage = MemoryStorage()
    game = visit(storage=storage)
    pick_photo(game)
    game.click("fit", "next", "paper-waves")
    write(game)
    game.send(*[inputs.WentBack()] * 3)
    game.click("scene-5", "back", "erase")
    game.host.darkroom.keep_picked.assert_called_with("")
    game.click("bring-back")
    game.host.darkroom.keep_picked.assert_called_with("picked-1")

    game = visit(storage=storage)
    game.click("make", "surprise")
    game.send(inputs.WholeOpened("picked-1", (2000, 1000)))
    game.click("last-photo")
    assert place(game) == (0, 0.25, 1, 0.5)
    game.click("next")
    assert game.control("paper-waves").stars == "✓"
    game.click("paper-waves")
    assert game.control("message").text == "Hooray 🎉\nfrom us"


def test_a_draft_whose_photo_has_gone_keeps_its_words(visit):
    storage = MemoryStorage()
    game = visit(storage=storage)
    pick_photo(game)
    game.click("next", "paper-waves")
    write(game)
    game = visit(storage=storage)
    game.click("make", "surprise")
    game.send(inputs.WholeOpened("picked-1", None))
    game.click("continue", "next", "paper-waves")
    assert game.control("opening").text == "For Aiko"


def test_a_photo_that_cannot_be_developed_is_said_and_no_scene_goes_in_its_place(visit):
    game = visit()
    pick_photo(game)
    game.click("next", "paper-waves", "next")
    game.send(inputs.Developed(b""))
    assert (game.screen, game.ui.notices) == ("surprise-1", ("The photo can no longer be read.",))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"surprise": "JNTG"}', '{"surprise": 7}'])
def test_a_damaged_draft_is_a_new_one(visit, text):
    storage = MemoryStorage()
    storage.write("surprise", text)
    game = visit(storage=storage)
    game.click("make", "surprise")
    assert (game.screen, game.control("continue")) == ("surprise-1", None)


def test_a_dropped_photo_is_the_surprises_only_while_one_is_being_made(visit):
    game = visit()
    assert not game.send(inputs.PhotoOffered())
    game.click("make", "surprise", "scene-1")
    assert game.send(inputs.PhotoOffered())
    game.send(inputs.PhotoRefused("IMG.HEIC", Refusal.HEIC))
    assert "IMG.HEIC: HEIC cannot be read here" in game.says()


def test_a_drag_a_pinch_and_the_wheel_keep_the_picture_under_the_pointer(visit):
    game = visit()
    pick_photo(game)
    assert place(game) == (-0.5, 0, 2, 1)
    fingers(game, [(0.5, 0.5)], [(0.7, 0.9)])
    assert place(game) == (-0.3, 0, 2, 1)
    fingers(game, [(0.4, 0.5)], [(0.4, 0.5), (0.6, 0.5)], [(0.3, 0.5), (0.7, 0.5)], [(0.7, 0.5)])
    assert place(game) == (-1.1, -0.5, 4, 2)
    game.send(inputs.Handled([(0, 0)], wheel_px=-9000), inputs.Handled([(0, 0)], wheel_px=-9000))
    assert place(game) == (-2.2, -1, 8, 4)
    game.send(inputs.Handled([(0, 0)], wheel_px=416))  # about four notches halve the zoom
    assert game.control("viewfinder").place == pytest.approx((-1.1, -0.5, 4, 2), abs=0.01)


def test_a_pad_frames_and_writes(visit):
    game = visit()

    def push(*buttons):
        for button in buttons:
            game.send(inputs.Pad((0, 0), (button,)), inputs.Pad((0, 0)))

    pick_photo(game)
    push(A, RIGHT, RIGHT, A, DOWN, RIGHT)
    assert game.control("zoom").value == 110
    assert game.visit.making.frame.x == pytest.approx(0.56)
    game.click("next", "paper-stars")
    push(A, A)
    game.click("space", "letter-B", "back")
    assert game.control("opening").text == "A B"


def test_no_gesture_leaves_an_uneven_margin():
    random = Random(1)
    for _ in range(50):
        size, frame = (random.randint(1, 4096), random.randint(1, 4096)), Frame()
        for _ in range(20):
            start, end = ([random.uniform(-1, 2), random.uniform(-1, 2)] for _ in range(2))
            frame = carried(frame, size, start, end, random.uniform(0.2, 3))
            left, top, width, height = frame.place(size)
            assert max(width, height) > 0.999
            for edge, extent in ((left, width), (top, height)):
                covers = edge < 1e-6 and edge + extent > 1 - 1e-6
                assert covers or edge == pytest.approx((1 - extent) / 2)


def test_a_players_photo_is_framed_and_covered(visit):
    game = visit()
    game.send(inputs.PhotosListed((Photo("photo-1", "a.jpg"),), added=1))
    game.click("cover", "paper-hemp", "photo-1", "frame")
    game.send(inputs.WholeOpened("photo-1", (1000, 2000)))
    game.click("fit")
    game.send(inputs.WentBack())
    framed = Photo("photo-1", "a.jpg", Frame(zoom=0.5))
    game.host.darkroom.reframe.assert_called_once_with("photo-1", (0.25, 0, 0.5, 1), framed.frame)
    game.send(inputs.PhotosListed((framed,)))
    game.click("zen")
    game.host.load_picture.assert_called_with(framed.framed)
    game.send(inputs.PictureLoaded(framed.framed, paper(Paper.STARS)))
    board, hemp = (pygame.surfarray.array3d(s) for s in (game.board.surface, paper(Paper.HEMP)))
    assert (board == hemp).all(axis=2).mean() > 0.85
