"""No frame does two costly things, and what is put off comes within a few more."""

from unittest.mock import Mock

import pytest

from game.platform import inputs
from game.platform.widgets import Ui
from game.ui.hud import percent_shown
from tests.app.fake_host import Daredevil, winner

COSTLY = {"hud", "tally", "message", "buttons", "notices", "announcement"}


@pytest.fixture
def game(visit):
    game = visit()
    game.app._output.warming_up = False
    game.start()
    return game


def changes(game, frames):
    """The costly parts of the page that each of the next frames changes."""
    found = []
    for _ in range(frames):
        before = game.ui
        game.frames(1, read=False)
        differ = {name for name in Ui._fields if getattr(before, name) != getattr(game.ui, name)}
        found.append(" ".join(sorted(differ & COSTLY)))
    return found


def play_to(game, done):
    """The tick on which it comes is the last, and its frame lays nothing out."""
    while not done(game.state):
        last = changes(game, 1)
    assert last == [""]


def laid_out(game):
    """Over a quarter of a second, in their order. Two in one frame would be joined by a space."""
    return [parts for parts in changes(game, 15) if parts]


def clear(game):
    game.run.sources = (winner(game.run.world, "CLEAR"),)
    play_to(game, lambda state: state["phase"] == "CLEAR")


def test_a_claims_figures_are_worded_and_shown_with_two_light_frames_after_each_step(game):
    game.hold("Space ArrowUp", 6)
    game.app.handle(inputs.Key("Space", down=True))
    game.hold("ArrowLeft", 6)
    game.app.handle(inputs.Key("ArrowDown", down=True))
    play_to(game, lambda state: state["percent"])
    shown = {frame: parts for frame, parts in enumerate(changes(game, 20), start=1) if parts}
    assert shown == {6: "message", 9: "announcement hud"}
    assert game.ui.hud.percent == percent_shown(game.state["percent"]) + "%"


def test_a_clear_and_the_next_level_are_laid_out_a_part_at_a_time(game):
    clear(game)
    assert laid_out(game) == ["message", "buttons", *["hud"] * 2, *["tally"] * 5, "announcement"]
    assert (game.ui.tally.title, len(game.ui.tally.stars)) == (game.ui.hud.percent, 3)
    play_to(game, lambda state: state["level"] == 2)
    assert laid_out(game) == [
        "tally",
        "message",
        "buttons",
        "notices",
        "hud",
        "hud",
        "announcement",
    ]
    assert (game.ui.tally, game.ui.hud.percent, game.ui.hud.level.value) == (None, "0.0%", "2")


def test_with_reduced_motion_the_tally_comes_whole(game):
    game.app.handle(inputs.MotionPreferred(reduced=True))
    clear(game)
    assert laid_out(game).count("tally") == 1
    assert len(game.ui.tally.stars) == 3


def test_a_new_level_is_set_up_in_one_frame_and_drawn_in_the_next_even_if_paused_between(game):
    game.until("CLEAR")
    painted = []
    game.host.present = lambda board, changed: painted.append(sum(r.w * r.h for r in changed))
    play_to(game, lambda state: state["level"] == 2)
    game.press("KeyP")
    assert painted[-2:] == [0, 768 * 768]


@pytest.mark.parametrize("event", [inputs.Key("KeyP", down=True), inputs.Activated("hud-restart")])
def test_a_menu_or_another_game_brings_all_that_was_put_off(game, event):
    clear(game)
    changes(game, 2)
    game.app.handle(event)
    assert "hud" in changes(game, 1)[0]
    assert game.ui.hud.percent == percent_shown(game.state["percent"]) + "%"
    assert game.ui.tally is None


def test_a_button_answers_in_the_frame_after_its_press(game):
    game.app.handle(inputs.Activated("hud-mute"))
    assert changes(game, 1) == ["buttons"]


def test_figures_that_change_in_every_frame_are_still_shown_and_hold_nothing_back(game):
    game.app.handle(inputs.Activated("hud-mute"))
    seen = []
    for score in range(1, 8):
        game.run.world.score.total = score
        game.app._rota.stir()
        seen += changes(game, 1)
    assert seen == ["", "buttons", "hud", "", "hud", "", "hud"]
    assert game.ui.hud.score.value == "7"


def test_the_loop_does_not_sleep_on_a_frame_whose_upkeep_was_put_off(game):
    def pause_at_the_miss(events):
        if game.state["phase"] == "RESPAWN":
            game.visit.pause.toggle()

    game.run.sources = (Daredevil(),)
    game.run.followers.append(Mock(follow=pause_at_the_miss))
    game.app._output.sound.frame = lambda *_, **__: False
    while game.frames(1, read=False):
        pass
    assert game.screen == "pause"
