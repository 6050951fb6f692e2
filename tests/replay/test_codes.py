"""A replay as a code: it plays the same, or is refused with its cause."""

import json
import re
import textwrap
import zlib
from contextlib import suppress
from dataclasses import fields, replace
from itertools import groupby
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.codes import Cause, CodeError, Kind, seal
from game.replay import Replay, rule_text
from game.replay.replay import MAX_NAME, MAX_UNPACKED
from game.replay.tape import MAX_TICKS, fold, note_of, unfold
from game.sim import Command, Rules, World, modes
from game.sim.stage import Stage
from tests.replay.games import DAY, STARTS, fidgeting, played

seeded = settings(derandomize=True, max_examples=200, deadline=None)

REPLAY = Replay.record(seed=7, commands=fidgeting(900), name="さくら <b>&")
CODE = REPLAY.encode()
LINK = f"https://example.com/games/jintori/?lang=ja#replay={CODE}"


def cause_of(text):
    with pytest.raises(ValueError, match=r"\w") as refusal:
        Replay.decode(text)
    return refusal.value.cause


@seeded
@given(st.lists(st.tuples(st.integers(0, 19), st.sampled_from([1, 2, 254, 255, 256, 510, 600]))))
def test_a_hold_is_folded_into_full_ones_and_then_the_rest(holds):
    tape = b"".join(bytes([note]) * ticks for note, ticks in holds)
    runs = [(note, len(list(repeats))) for note, repeats in groupby(tape)]
    expected = [(note, min(left, 255)) for note, ticks in runs for left in range(ticks, 0, -255)]
    assert list(zip(*fold(tape), strict=True)) == expected
    assert unfold(*fold(tape, seats=2), seats=2) == tape


def sealed(text, folded=b""):
    packer = zlib.compressobj(wbits=-15)
    return seal(Kind.REPLAY, packer.compress(text.encode() + b"\0" + folded) + packer.flush())


@pytest.mark.parametrize("name", STARTS)
def test_a_code_plays_as_the_game_did(name):
    seed, level, rules = STARTS[name]
    commands = list(fidgeting(700))
    code = Replay.record(seed=seed, level=level, rules=rules, commands=commands).encode()
    assert re.fullmatch("[A-Za-z0-9][A-Za-z0-9_-]*[A-Za-z0-9]", code)
    replay, world = Replay.decode(code), played(seed, level, rules, commands)
    assert replay.rules == rules
    again = replay.play()
    assert (again.snapshot(), again.checksum()) == (world.snapshot(), world.checksum())


def test_every_field_of_the_rules_can_be_spelt():
    assert {field.name for field in fields(Rules)} == {*rule_text.RULES, "stages"}
    assert {field.name for field in fields(Stage)} == {*rule_text.STAGE}


@pytest.mark.parametrize("twist", [False, True])
def test_a_whole_daily_at_six_changes_a_second_fits_a_link(twist):
    """As though every tick of a usual Daily's clocks were played, and every change random."""
    seed, rules = modes.daily(DAY, twist=twist)
    seconds = max(sum(stage.seconds for stage in rules.stages), 210)
    playing = World()
    while playing.phase != "PLAY":
        playing.step()
    tape = bytes(note_of(playing, command) for command in fidgeting(seconds * 60))
    assert len(Replay(seed=seed, rules=rules, tape=tape, name="あ" * MAX_NAME).encode()) <= 2000


MANGLED = [
    LINK,
    f"  {CODE}\r\n",
    f"Look: <{LINK}>!",
    f"({LINK}).",
    f"{LINK}。見てね",
    f"{LINK}-- sent from my phone",
    f"{LINK}&utm_source=chat",
    f"[my run]({LINK})",
    f'"{CODE}",',
    *("\n".join(LINK[at : at + n] for at in range(0, len(LINK), n)) for n in (30, 46, 53)),
    "\r\n> ".join(textwrap.wrap(LINK, 72)),
    "\u200b".join(textwrap.wrap(CODE, 20)),
    LINK.replace("_", r"\_").replace("-", "%2D"),
    quote(LINK, safe=""),
    "https://example.org/out?to=" + quote(quote(LINK, safe=""), safe=""),
    f"JNTRs: 5 points\n{LINK}",
]


@pytest.mark.parametrize("text", MANGLED, ids=range(len(MANGLED)))
def test_what_chat_apps_do_makes_no_difference(text):
    assert Replay.decode(text) == REPLAY


def test_a_link_cut_anywhere_says_so():
    start = LINK.index(CODE)
    assert {cause_of(LINK[:end]) for end in range(start, len(LINK) - 1)} == {Cause.CUT}


def test_no_changed_or_lost_letter_is_played_wrongly():
    for at, letter in enumerate(CODE):
        for other in ("", "B" if letter == "A" else "A", letter * 2):
            with suppress(CodeError):
                assert Replay.decode(CODE[:at] + other + CODE[at + 1 :]) == REPLAY


STAGE = "\npicture=1&speed=1&enemies=chaser"
REFUSED = [
    ("", Cause.NO_CODE),
    ("https://example.com/#top", Cause.NO_CODE),
    (LINK.lower(), Cause.DAMAGED),
    (CODE[:30] + CODE[31:] + "AAAA", Cause.DAMAGED),
    (seal(Kind.REPLAY, b"anything", version=2), Cause.NEWER),
    (sealed("seed=1\nyear3"), Cause.NEWER),
    (sealed("seed=1&weather=2\nclassic"), Cause.NEWER),
    (sealed(f"\n\n{STAGE}~kappa"), Cause.NEWER),
    ("A" * (Kind.REPLAY.most + 1), Cause.TOO_LARGE),
    (sealed("\nclassic", bytes(MAX_UNPACKED)), Cause.TOO_LARGE),
    (sealed("\nclassic", bytes(1000) + b"\xff" * 1000), Cause.TOO_LARGE),
    (sealed(f"\n\n{STAGE}" + "~chaser" * 24), Cause.TOO_LARGE),
    (sealed("\n\n" + STAGE * 101), Cause.TOO_LARGE),
    (sealed(f"\n\n{STAGE}{STAGE}&terrain=0.0.128.126"), Cause.IMPOSSIBLE),
    (sealed("level=13\narcade"), Cause.IMPOSSIBLE),
    (sealed("seed=20271341\ndaily"), Cause.IMPOSSIBLE),
    (sealed("name=a%0Ab\nclassic"), Cause.IMPOSSIBLE),
    (sealed("name=" + "a" * (MAX_NAME + 1) + "\nclassic"), Cause.IMPOSSIBLE),
    (sealed("\nclassic", b"\x14\x01"), Cause.IMPOSSIBLE),
    (seal(Kind.REPLAY, b"not deflated"), Cause.IMPOSSIBLE),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_a_refusal_names_its_cause(text, cause):
    assert cause_of(text) is cause


def test_recording_refuses_what_no_code_could_hold():
    with pytest.raises(ValueError, match="ticks"):
        replace(REPLAY, tape=bytes(MAX_TICKS + 1))
    with pytest.raises(ValueError, match="name"):
        Replay.record(name="\u202eevil")
    with pytest.raises(ValueError, match="level"):
        Replay.record(level=0)


@seeded
@given(st.text() | st.text("AB-_z%\n").map(lambda tail: CODE[:20] + tail))
def test_any_text_is_refused(text):
    assert cause_of(text) in Cause


SPELT = (
    "seed=5&level=1&lives=2\n\nwidth=128&height=128&twist=cold_snap\n"
    "picture=3&enemies=dasher~patroller~oni&speed=0.9&items=slow&terrain=9.9.5.5&full_boss=True"
    "&enemy_places=40.40~~64.64&item_places=20.90&name=Fort"
)
VALUES = ["", "0", "-1", "8", "12", "127", "512", "1e9", "nan", "9" * 5000, "raijin", "ryu", "é"]


@settings(seeded, max_examples=300)
@given(data=st.data())
def test_any_body_in_a_whole_envelope_is_refused_or_plays(data):
    parts = re.split("([=&\n~])", SPELT)
    values = [at for at in range(1, len(parts)) if parts[at - 1] in "=~"]
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.sampled_from(values) | st.integers(0, len(parts) - 1))
        parts[at] = data.draw(st.sampled_from(VALUES))
    folded = data.draw(st.just(b"\x06\x07\xd0\xa0") | st.binary(max_size=4))
    try:
        replay = Replay.decode(sealed("".join(parts), folded))
    except CodeError:
        return
    assert replay.play().tick == sum(folded[len(folded) // 2 :])


def test_the_command_prints_the_final_snapshot(capsys):
    assert main(["replay", LINK + "."]) == 0
    assert json.loads(capsys.readouterr().out) == REPLAY.play().snapshot()


@pytest.mark.parametrize("command", [["replay"], ["play", "--replay"]])
def test_the_commands_name_a_refusal(capsys, command):
    assert main([*command, LINK[:-9]]) == 1
    assert "cut short" in capsys.readouterr().err


def test_commands_may_come_from_a_generator_or_be_none():
    assert Replay.decode(Replay.record().encode()).play().tick == 0
    assert Replay.record(commands=(Command() for _ in range(999))).play().tick == 999
