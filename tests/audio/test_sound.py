"""What is heard, and when."""

from types import SimpleNamespace

import pytest

from game.audio.cues import CALLS_WHEN_NEAR
from game.audio.effects import EFFECTS, HELD
from game.audio.sound import AUDITION
from game.platform.speaker import RATE
from game.saves import Settings
from game.sim import Command, World
from game.sim import events as ev
from game.sim.kinds import EnemyKind, ItemKind
from tests.audio.scenes import posed


def run(rig, world, ticks, **command):
    sound, speaker = rig
    for _ in range(ticks):
        speaker.now += 1 / 60
        sound.tick(world, world.step(Command(**command)))


def test_everything_is_made_in_small_pieces_and_the_opening_first(unprepared):
    sound, speaker = unprepared
    ready_at, frame, more = {}, 0, True
    while more:
        frame, speaker.written = frame + 1, 0
        more = sound.frame(None, paused=False)
        assert speaker.written <= 4 * RATE
        for name, missing in speaker.missing.items():
            if not missing:
                ready_at.setdefault(name, frame)
    assert ready_at.keys() == EFFECTS.keys() | HELD.keys()
    assert ready_at["go"] < 60  # READY lasts a second
    assert ready_at["miss"] < 2 * 60
    assert frame < 8 * 60


def test_sounds_not_made_yet_are_skipped_and_a_held_one_joins_when_it_is(unprepared):
    sound, speaker = unprepared
    world = World()
    run(unprepared, world, 63, dy=-1, draw=True)
    assert (speaker.plays, speaker.fades) == ([], [])
    while sound.frame(world, paused=False):
        pass
    assert speaker.heard == {"drawing": 1}


def test_a_first_cut(rig):
    _, speaker = rig
    world = World()
    run(rig, world, 60)
    run(rig, world, 3, dy=-1, draw=True)
    assert speaker.heard == {"drawing": 1}
    run(rig, world, 6, dx=1, draw=True)
    run(rig, world, 3, dy=1, draw=True)
    assert speaker.played == ["go", "line", "claim-sliver"]
    assert speaker.heard == {}


def test_the_speaker_is_left_alone_while_nothing_changes(rig):
    _, speaker = rig
    world = World()
    run(rig, world, 61)
    calls = len(speaker.plays), len(speaker.fades)
    run(rig, world, 600, dx=1)
    assert (len(speaker.plays), len(speaker.fades)) == calls


def test_the_last_ten_seconds_are_counted(rig):
    run(rig, World(), 60 + 90 * 60)
    assert rig[1].played == ["go", *["clock"] * 7, *["clock-last"] * 3, "miss", "time-up"]


def test_an_effect_comes_from_its_side_of_the_board(rig):
    sound, speaker = rig
    for x in (0, 64, 128):
        speaker.now += 2
        sound.tick(posed(), [ev.ShieldBroke(x, 0)])
    assert [gains for _, _, gains in speaker.plays] == [(1, 0.4), (1, 1), (0.4, 1)]


@pytest.mark.parametrize(
    ("event", "names"),
    [
        (ev.Claimed(0.2, 0, 0, 0, 0), ["claim-sliver"]),
        (ev.Claimed(3, 0, 0, 0, 0), ["claim-small"]),
        (ev.Claimed(10, 0, 0, 0, 0), ["claim-large"]),
        (ev.Claimed(45, 0, 0, 0, 0), ["claim-huge"]),
        (ev.Missed(ev.MissCause.LINE, 0, 0, EnemyKind.BOUNCER, ()), ["miss", "bouncer"]),
        (ev.Missed(ev.MissCause.PLAYER, 0, 0, EnemyKind.ONI, ()), ["miss"]),
        (ev.Retracted(), ["retract"]),
        (ev.Resumed(), ["resume"]),
        (ev.ShieldBroke(0, 0), ["shield-broke"]),
        (ev.Cleared(1, None), ["clear"]),
        (ev.GameOver(), ["game-over"]),
        (ev.Ended(), ["ending"]),
        (ev.EnemiesCaught((), 0), ["caught"]),
        (ev.ItemAppeared(ItemKind.LIFE, 0, 0), ["item"]),
        (ev.LevelStarted(2), []),
        *((ev.ItemTaken(kind, 0, 0), [kind]) for kind in ItemKind),
    ],
)
def test_an_event_has_its_sound(rig, event, names):
    sound, speaker = rig
    sound.tick(posed(), [event])
    assert speaker.played == names


@pytest.mark.parametrize("kind", EnemyKind)
def test_each_enemy_has_its_own_voice(rig, kind):
    sound, speaker = rig
    near = SimpleNamespace(x=3, y=3, kind=kind)
    far = SimpleNamespace(x=90, y=90, kind=EnemyKind.CHASER)
    for danger in (0.3, 0.0, 0.6):  # the second approach is too soon for another call
        sound.tick(posed(enemies=[far, near], danger=danger), [])
    if kind in CALLS_WHEN_NEAR:
        assert speaker.played == [kind]
    else:
        sound.tick(posed(), [ev.Signalled(kind)])
        sound.tick(posed(), [ev.Attacked(kind)])
        assert speaker.played == [kind, f"{kind}-attack"]


def test_the_warning_grows_with_the_danger(rig):
    sound, speaker = rig
    for step in range(101):
        sound.tick(posed(danger=step / 100), [])
    assert [gain for name, gain in speaker.fades if name == "danger"] == [0.25, 0.5, 0.75, 1]


def test_the_warning_follows_within_a_twentieth_of_a_second_and_at_once_after_an_event(rig):
    sound, speaker = rig
    sound.tick(posed(tick=1, danger=1), [ev.LineStarted(0)])
    assert speaker.heard == {"danger": 1}
    for tick in range(2, 5):
        sound.tick(posed(tick=tick), [])
    assert speaker.heard == {}


def test_a_pause_hushes_until_the_next_tick(rig):
    sound, speaker = rig
    sound.tick(posed(danger=1), [])
    sound.frame(World(), paused=True)
    sound.set_volumes(0.5, 0.5)
    sound.cue("move")
    assert (speaker.heard, speaker.played) == ({}, ["move"])
    sound.tick(posed(danger=1), [])
    assert speaker.heard == {"danger": 0.5}


def test_the_volumes_are_separate_and_zero_is_silent(rig):
    sound, speaker = rig
    sound.tick(posed(danger=1), [])
    sound.set_volumes(0, 0.4)
    assert (speaker.heard, speaker.effects_volume) == ({"danger": 0.4}, 0.4)
    sound.set_volumes(0.7, 0)
    sound.cue("choose")
    assert (speaker.heard, speaker.effects_volume, speaker.plays) == ({}, 0, [])
    sound.frame(None, paused=False)
    assert speaker.music_volume == 0.7
    sound.set_volumes(0.7, 0.5)
    assert speaker.played == ["move"]


def test_a_new_music_volume_is_heard_for_a_moment_in_a_pause(rig):
    sound, speaker = rig
    world = World()

    def stand(seconds):
        for _ in range(round(seconds * 60)):
            speaker.now += 1 / 60
            more = sound.frame(world, paused=True)
        return more

    sound.frame(world, paused=False)
    sound.set_volumes(0.8, 1)
    assert not stand(1)
    before = len(speaker.takes), len(speaker.stops)
    sound.set_volumes(0.3, 1)
    assert stand(AUDITION - 0.1)
    assert (len(speaker.takes) - 1, len(speaker.stops), speaker.music_volume) == (*before, 0.3)
    assert not stand(0.2)
    assert len(speaker.stops) == before[1] + 1


def test_a_stamp_waits_for_the_fanfare_that_earned_it_and_is_heard_whole(rig):
    sound, speaker = rig
    world = World()
    sound.tick(posed(), [ev.Claimed(45, 64, 0, 0, 0), ev.Cleared(1, None)])
    sound.cue("stamp")
    sound.cue("stamp")
    while sound.frame(world, paused=True):
        speaker.now += 1 / 60
    at, _, gains = speaker.plays[-1]
    assert speaker.played == ["clear", "claim-huge", "stamp"]
    assert 0.3 < at < 2.5
    assert gains == (1, 1)


def test_an_effect_gives_way_only_while_the_mix_is_full(rig):
    sound, speaker = rig
    sound.cue("go")
    sound.cue("go")
    speaker.now += 2
    sound.cue("go")
    first, crowded, later = (max(gains) for _, _, gains in speaker.plays)
    assert first == later == 1 > crowded


@pytest.mark.parametrize(
    "event", [ev.Missed(ev.MissCause.LINE, 64, 0, None, ()), ev.Signalled(EnemyKind.ONI)]
)
def test_at_the_default_volumes_a_miss_or_a_signal_is_whole_however_full_the_mix(rig, event):
    sound, speaker = rig
    sound.set_volumes(Settings().music / 100, Settings().effects / 100)
    sound.tick(posed(), [ev.Claimed(45, 64, 0, 0, 0)] * 3)
    speaker.plays.clear()
    sound.tick(posed(), [event])
    assert [gains for _, _, gains in speaker.plays] == [(1, 1)]
