"""Finding the open ground that no enemy can reach.

A flood that visits every cell takes a whole frame in WebAssembly, and one that visits every run of
a row does no better in a maze of upright corridors. So numpy first cuts the open ground into
rectangles, and Python floods those. There are about as many rectangles as the land has corners:
as a rule too few for numpy to be any quicker.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import add

import numpy as np
from numpy.typing import NDArray

from game.sim.geometry import Cell, Rect


def unreached(is_open: NDArray[np.bool_], seeds: Iterable[Cell]) -> list[Rect]:
    """Rectangles that cover the open cells which are not 4-connected to any seed.

    `is_open` is indexed [y, x], and its outer ring must be false.
    """
    width = is_open.shape[1]
    tops, bottoms, top_lengths, bottom_lengths = _outer_runs(is_open.ravel(), width)

    # Down any one column tops and bottoms alternate, so sorting both by column pairs them up.
    # A rectangle's number is its place among the tops.
    owners, rectangles = [0] * len(bottoms), [(0, 0, 0, 0)] * len(tops)
    for top, bottom in zip(_by_column(tops, width), _by_column(bottoms, width), strict=True):
        y, x = divmod(tops[top], width)
        owners[bottom] = top
        rectangles[top] = x, y, top_lengths[top], bottoms[bottom] // width - y + 1

    # Two rectangles touch where the top of one lies just under the bottom of the other.
    ends = list(map(add, bottoms, bottom_lengths))
    neighbours = [
        owners[bisect_right(ends, top - width) : bisect_left(bottoms, top + length - width)]
        for top, length in zip(tops, top_lengths, strict=True)
    ]
    for lower, above in enumerate(neighbours):
        for upper in above:
            neighbours[upper].append(lower)

    pending = [
        number
        for seed_x, seed_y in seeds
        for number, (x, y, w, h) in enumerate(rectangles)
        if y <= seed_y < y + h and x <= seed_x < x + w
    ]
    dry = set(range(len(tops)))
    while pending:
        number = pending.pop()
        if number in dry:
            dry.remove(number)
            pending += neighbours[number]
    return [rectangles[number] for number in sorted(dry)]


def _by_column(places: list[int], width: int) -> list[int]:
    """Their indices, column by column and downwards."""
    return sorted(range(len(places)), key=[place % width for place in places].__getitem__)


def _outer_runs(cells: NDArray[np.bool_], width: int) -> list[list[int]]:
    """Where the top rows and the bottom rows of the rectangles start, then their lengths.

    A rectangle is a stack of identical runs of open cells. Places are row-major, and ascend.
    """
    changes = np.flatnonzero(cells[1:] != cells[:-1]) + 1
    starts = changes[::2]
    lengths = changes[1::2] - starts
    length_at = np.zeros(len(cells), np.int16)
    length_at[starts] = lengths
    is_top = length_at[starts - width] != lengths
    is_bottom = length_at[starts + width] != lengths
    return [each[which].tolist() for each in (starts, lengths) for which in (is_top, is_bottom)]
