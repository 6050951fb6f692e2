"""Commands as bytes, one a tick. For two players, a byte holds both."""

from typing import NamedTuple

import numpy as np

from game.codes import Cause, CodeError
from game.sim import Command, World
from game.sim.clock import TICKS_PER_SECOND
from game.sim.phase import Phase

MAX_TICKS = 60 * 60 * TICKS_PER_SECOND

_WAYS = {(0, 0): 0, (0, -1): 1, (1, 0): 2, (0, 1): 3, (-1, 0): 4}
_DRAW, _ANY_KEY = 5, 10
_LONGEST_HOLD = 255  # ticks

COMMANDS = tuple(
    Command(dx, dy, draw, any_key)
    for any_key in (False, True)
    for draw in (False, True)
    for dx, dy in _WAYS
)
_PAIRED = _ANY_KEY  # notes for each of two players, who have no use for a fresh press
_FIRSTS = bytes(note % _PAIRED for note in range(256))
_SECONDS = bytes(note // _PAIRED for note in range(256))
_ALONE = tuple((command,) for command in COMMANDS)
_PAIRS = tuple((first, second) for second in COMMANDS[:_PAIRED] for first in COMMANDS[:_PAIRED])


class Track(NamedTuple):
    """One seat's commands on a tape."""

    tape: bytes | bytearray
    seat: int

    def command(self, world: World) -> Command:
        return commands_at(self.tape, world)[self.seat]


def note_of(world: World, command: Command, second: Command | None = None) -> int:
    """Only as much of the commands as the world will heed in its next tick."""
    if second is not None:
        return note_of(world, command) + _PAIRED * note_of(world, second)
    note = _DRAW if command.draw else 0
    if world.phase is Phase.PLAY:
        return note + _WAYS[command.direction]
    return note + _ANY_KEY if command.any_key and world.phase is Phase.RESPAWN else note


def commands_at(tape: bytes | bytearray, world: World) -> tuple[Command, ...]:
    """Each player's, for the world's next tick. After the end, nothing is held."""
    note = tape[world.tick] if world.tick < len(tape) else 0
    return _PAIRS[note] if world.rules.pairing else _ALONE[note]


def fold(tape: bytes, seats: int = 1) -> tuple[bytes, bytes]:
    """The notes without their repeats, and for how many ticks each is held.

    The second player's follow all of the first's, so that neither breaks up the other's holds.
    """
    if seats == 2:
        tape = tape.translate(_FIRSTS) + tape.translate(_SECONDS)
    notes = np.frombuffer(tape, np.uint8)
    is_edge = np.ones(len(tape) + 1, bool)
    is_edge[1:-1] = notes[1:] != notes[:-1]
    edges = np.flatnonzero(is_edge)
    for hold in np.flatnonzero(np.diff(edges) > _LONGEST_HOLD):
        is_edge[edges[hold] : edges[hold + 1] : _LONGEST_HOLD] = True
    edges = np.flatnonzero(is_edge)
    return notes.take(edges[:-1]).tobytes(), np.diff(edges).astype(np.uint8).tobytes()


def unfold(notes: bytes, holds: bytes, seats: int = 1) -> bytes:
    ticks, odd = divmod(sum(holds), seats)
    check_length(ticks)
    known = len(COMMANDS) if seats == 1 else _PAIRED
    if odd or len(notes) != len(holds) or 0 in holds or max(notes, default=0) >= known:
        raise CodeError(Cause.IMPOSSIBLE, "commands")
    tape = b"".join([bytes([note]) * hold for note, hold in zip(notes, holds, strict=True)])
    if seats == 1:
        return tape
    return bytes(a + _PAIRED * b for a, b in zip(tape[:ticks], tape[ticks:], strict=True))


def check_length(ticks: int) -> None:
    if ticks > MAX_TICKS:
        raise CodeError(Cause.TOO_LARGE, f"{MAX_TICKS:,} ticks")
