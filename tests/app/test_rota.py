"""In steady play the chores take turns."""

import pytest

from game.app.rota import PATIENCE, SOUND_EVERY, SOUND_RESTS, UPKEEP_EVERY, Rota
from game.sim import World
from game.sim.phase import Phase


@pytest.fixture
def rota():
    world, rota = World(), Rota()
    while world.phase is not Phase.PLAY:
        world.step()
    rota.settle(world)
    return rota


def turns(rota, frames, ticks=1, costly=False, stirred=False, laying_out=False):
    """Each frame as U for upkeep, S for sound, B for both, L for only a layout or . for none."""
    planned = ""
    for _ in range(frames):
        if stirred:
            rota.stir()
        rota.plan(ticks, costly=costly, laying_out=laying_out)
        planned += ".SUB"[2 * rota.upkeep + rota.sound].replace(".", ".L"[rota.showing])
    return planned


def test_most_frames_do_no_chore_and_none_does_two(rota):
    assert turns(rota, 24) == "S..S..S..S.US..S..S..S.U"


def test_the_hud_follows_an_event_a_step_at_a_time_with_light_frames_between(rota):
    rota.rest_sound()
    planned = turns(rota, 1, costly=True) + turns(rota, 3) + turns(rota, 6, laying_out=True)
    assert planned == "...U..L..L"


def test_input_does_not_wait_for_those_light_frames(rota):
    rota.rest_sound()
    assert turns(rota, 1, costly=True) + turns(rota, 1, stirred=True) == ".U"


def test_sound_with_nothing_to_make_rests_until_there_is_input(rota):
    rota.rest_sound()
    assert "S" not in turns(rota, SOUND_RESTS - 1)
    rota.rest_sound()
    rota.stir()
    assert "S" in turns(rota, SOUND_EVERY)


@pytest.mark.parametrize("busy", [{"costly": True}, {"stirred": True}])
def test_a_chore_gives_way_but_is_never_starved(rota, busy):
    planned = turns(rota, 90, **busy)
    assert len(planned.replace(".", "").replace("S", "")) >= 90 // (UPKEEP_EVERY + PATIENCE)
    assert len(planned.replace(".", "").replace("U", "")) >= 90 // (SOUND_EVERY + PATIENCE)


def test_a_slow_display_gets_as_much_sound_in_a_second(rota):
    planned = turns(rota, 20, ticks=3)
    assert planned.count("S") + planned.count("B") >= 10


def test_out_of_play_every_frame_does_all(rota):
    turns(rota, 3)
    rota.steady.phase = Phase.RESPAWN
    assert (turns(rota, 3), rota.afresh) == ("BBB", True)


def test_out_of_play_upkeep_gives_way_to_costly_frames_but_not_for_long_or_after_input(rota):
    turns(rota, 3)
    rota.steady.phase = Phase.RESPAWN
    assert (turns(rota, 5, costly=True), rota.afresh) == ("SSSBS", True)
    assert turns(rota, 5, laying_out=True) + turns(rota, 1) == "SSSSSB"
    assert turns(rota, 2, costly=True, stirred=True, laying_out=True) == "BB"
