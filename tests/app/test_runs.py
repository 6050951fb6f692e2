"""A run as the player is told of it: hints, the HUD, pausing and the result."""

import pytest

from game.app.rota import BREATH, UPKEEP_EVERY
from game.platform import inputs
from game.ui.hud import percent_shown


def walk(game, keys, ticks):
    for key in keys:
        game.app.handle(inputs.Key(key, down=True))
    game.frames(ticks)
    for key in keys:
        game.app.handle(inputs.Key(key, down=False))


def test_hints_follow_what_the_player_does_and_go_once_learnt(visit):
    game = visit()
    game.start()
    assert game.ui.message.text == "Walk with ↑←↓→ / WASD, or drag on the board"
    walk(game, ["ArrowLeft"], 10)
    assert game.ui.message.text == "Hold Space and head into the dark"
    game.send(inputs.Key("Space", down=True))
    walk(game, ["ArrowUp"], 3)
    assert game.ui.message.text == "Reach any edge to claim the land"
    walk(game, ["ArrowLeft"], 3)
    walk(game, ["ArrowDown"], 4)
    assert game.ui.message.text.startswith("Claim 80%")
    game.frames(6 * 60)
    assert game.ui.message is None

    game.send(inputs.FocusLost())
    again = visit(storage=game.host.storage)
    again.start()
    assert again.ui.message is None


def test_hints_are_for_the_device_in_use(visit):
    game = visit()
    game.start()
    game.send(inputs.Pressed("touch"))
    assert "Use the stick" in game.ui.message.text
    game.send(inputs.Pad((0, 0), (13,)))
    assert "D-pad" in game.ui.message.text


def test_the_percent_shown_is_rounded_down_for_every_count_of_cells():
    claimable = 126 * 126
    for cells in range(claimable + 1):
        tenths = cells * 1000 // claimable
        assert percent_shown(cells * 100 / claimable) == f"{tenths // 10}.{tenths % 10}"


@pytest.mark.parametrize(
    ("seconds", "clock", "urgency"),
    [(0, "01:30", "green"), (50, "00:40", "yellow"), (81, "00:09", "red")],
)
def test_the_time_bar_turns_green_yellow_red(visit, seconds, clock, urgency):
    game = visit()
    game.start()
    game.visit.runs.world.clock.add(-60 * seconds)
    game.frames(1)
    assert (game.ui.timer.clock, game.ui.timer.urgency) == (clock, urgency)


def test_the_tally_shows_throughout_clear_and_adds_up(visit):
    game = visit()
    game.start()
    game.until("CLEAR")
    *parts, total = (int(value.replace(",", "")) for _, value in game.ui.tally.rows)
    assert sum(parts) == total == game.state["score"]
    assert game.ui.message.detail == "First Sunrise"
    game.frames(280)
    assert game.ui.tally
    assert game.ui.timer.bar > 0.97
    game.frames(20)
    assert (game.ui.tally, game.state["level"]) == (None, 2)


def test_a_paused_game_asks_for_no_frames(visit):
    game = visit()
    game.start()
    game.press("KeyP")
    assert any(not game.frames(1) for _ in range(5000))
    game.press("KeyP")
    assert game.frames(1)


def test_only_the_clock_is_described_again_while_only_the_enemies_move(visit):
    game = visit()
    game.start()
    game.frames(5)
    shown = game.ui
    game.frames(120)
    assert game.ui.hud is shown.hud
    assert game.ui.timer != shown.timer


def test_a_fault_in_describing_the_hud_still_reaches_the_error_bar(visit, monkeypatch):
    game = visit()
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.hud.percent_shown", lambda *_: 1 / 0)
        game.start()
        assert "ZeroDivisionError" in game.ui.error.text
    game.press("KeyR")
    assert (game.ui.error, game.state["phase"]) == (None, "READY")


def test_with_no_input_the_hud_is_a_quarter_of_a_second_late_at_most(visit):
    game = visit()
    game.app._output.warming_up = False
    game.start()
    game.frames(1)
    game.run.world.score.total = 123
    game.frames(15, read=False)
    assert game.ui.hud.score.value == "123"


def test_the_clock_shows_each_second_on_its_very_tick(visit):
    game = visit()
    game.app._output.warming_up = False
    game.start()
    for tick in range(200):
        if tick % 47 == 0:
            game.press("ArrowLeft")
        game.frames(1, read=False)
        seconds = -(-game.run.world.clock.ticks_left // 60)
        assert game.ui.timer.clock == f"01:{seconds - 60:02}"

    game.run.world.score.total = 456
    game.app.handle(inputs.Key("KeyX", down=True))
    game.frames(1 + BREATH, read=False)
    assert game.ui.hud.score.value == "456"


@pytest.mark.parametrize(("device", "at_once"), [("keys", False), ("touch", True)])
def test_a_key_that_steers_has_the_hud_read_again_only_if_it_is_a_new_device(
    visit, device, at_once
):
    game = visit()
    game.app._output.warming_up = False
    game.start()
    game.visit.preferences.use(device)
    game.frames(1)
    game.run.world.score.total, x = 456, game.run.world.player.x
    game.app.handle(inputs.Key("ArrowLeft", down=True))
    game.frames(7, read=False)
    assert (game.ui.hud.score.value == "456", game.run.world.player.x) == (at_once, x - 7)
    game.frames(UPKEEP_EVERY, read=False)
    assert game.ui.hud.score.value == "456"


def test_the_streak_badge_goes_when_a_hit_in_zen_ends_the_streak(visit):
    game = visit({"mode": "zen"})
    game.start()
    game.run.world.score.streak = 3
    game.frames(1)
    assert game.ui.hud.streak
    game.run.world.score.note_miss()
    game.frames(1)
    assert (game.ui.hud.streak, game.ui.hud.badges) == ("", ("Zen",))


def test_a_setting_is_applied_and_saved_though_nothing_can_be_described(visit, monkeypatch):
    game = visit()
    monkeypatch.setattr("game.ui.presenter.Presenter.describe", lambda _: None)
    game.press("KeyM")
    game.host.speaker.set_effects_volume.assert_called_with(0.0)
    assert visit(storage=game.host.storage).visit.saves.settings.muted
