"""The table of figures and targets, in Markdown."""

from math import inf
from statistics import median
from typing import NamedTuple

import numpy as np


class Row(NamedTuple):
    label: str
    figure: str
    unit: str
    against: str | None = None  # the figure that it is divided by
    limit: float | None = None  # of that ratio, or else of the figure itself


ROWS = [
    Row("Frame in play: median", "median", "ms", "baseline_frame", 1),
    Row("Frame in play: p99", "p99", "ms", "baseline_frame", 3),
    Row("Frame beside a ghost: median, against one without", "race", "ms", "median", 1.3),
    Row("Frame of Together: median, against one player's", "together", "ms", "median", 1.3),
    Row("Frame of Versus: median, against one player's", "versus", "ms", "median", 1.3),
    Row("The same against the fiercest bot: median", "bot_median", "ms", "median"),
    Row("The same against the fiercest bot: p99", "bot_p99", "ms", "p99"),
    Row("A copy of the world and 8 ticks of Versus: median", "rollback_median", "ms", "median"),
    Row("A copy of the world and 8 ticks of Versus: p99", "rollback_p99", "ms", "median"),
    Row("Worst seek in a five-minute replay, against a frame in play", "seek", "ms", "median", 15),
    Row("Raijin's last phase: median", "raijin_median", "ms", "baseline_frame"),
    Row("Raijin's last phase: p99", "raijin_p99", "ms", "baseline_frame", 3),
    Row("Ryū's last phase: median", "ryu_median", "ms", "baseline_frame"),
    Row("Ryū's last phase: p99", "ryu_p99", "ms", "baseline_frame", 3),
    Row("Worst frame: half-field claim", "half_field", "ms", "baseline_frame", 5),
    Row("Worst frame: maze claim", "maze", "ms", "baseline_frame", 5),
    Row("Worst frame: miss", "miss", "ms", "baseline_frame", 5),
    Row("Worst frame: clear", "clear", "ms", "baseline_frame", 5),
    Row("Worst frame: level change", "level_change", "ms", "baseline_frame", 5),
    Row("Worst frame: anywhere in that level", "whole_level", "ms", "baseline_frame"),
    Row("Worst frame: a boss's entrance", "entrance", "ms", "baseline_frame", 5),
    Row("Worst frame: a boss's defeat", "defeat", "ms", "baseline_frame", 5),
    Row("Worst frame: the title's first 20 s", "title", "ms", "baseline_frame"),
    Row("Frames dropped in play, CPU throttled 4×", "dropped", "%", limit=1),
    Row("Key press to changed pixels: worst", "latency", "frames", limit=1),
    Row("Main thread while paused", "paused", "ms a second"),
    Row("First visit, to the playable title", "ready", "s", "baseline_ready", 0.5),
    Row("Bytes to the playable title", "bytes", "MB", limit=5.3),
    Row("Second visit, to the playable title", "ready_again", "s", "baseline_ready"),
    Row("Second visit: runtime fetched", "bytes_again", "bytes", limit=0),
    Row("Phone: the title is shown", "phone_title", "s"),
    Row("Phone: first visit, to playable", "phone_ready", "s"),
    Row("Phone: second visit, to playable", "phone_ready_again", "s"),
    Row("Memory after 100 levels, against after 10", "memory_late", "MB", "memory_early", 1.1),
    Row("Baseline: its blit and flip alone", "baseline_blit", "ms"),
    Row("Baseline: frames dropped, CPU throttled 4×", "baseline_dropped", "%"),
    Row("Baseline: bytes", "baseline_bytes", "MB"),
]

# The targets are for a comparison with the first release.
AGAINST_EARLIER = [
    Row(
        "Phone: the title is shown, against playable",
        "phone_title",
        "s",
        "earlier_phone_ready",
        0.15,
    ),
    *(
        Row(label, figure, unit, f"earlier_{figure}", limit)
        for label, figure, unit, limit in [
            ("Phone: first visit, to playable", "phone_ready", "s", 0.65),
            ("Phone: second visit, to playable", "phone_ready_again", "s", 0.4),
            ("Loopback: first visit", "ready", "s", None),
            ("Loopback: second visit", "ready_again", "s", None),
            ("Bytes to the playable title", "bytes", "MB", None),
            ("Frame in play: median", "median", "ms", 0.7),
            ("Frame in play: p99", "p99", "ms", 1),
            ("The same in turns: median", "turns_median", "ms", 0.7),
            ("The same in turns: p99", "turns_p99", "ms", 1),
            ("Worst frame: half-field claim", "half_field", "ms", 0.6),
            ("Worst frame: maze claim", "maze", "ms", 0.6),
            ("Worst frame: miss", "miss", "ms", 0.6),
            ("Worst frame: clear", "clear", "ms", 0.6),
            ("Worst frame: level change", "level_change", "ms", 1),
            ("Worst frame: anywhere in that level", "whole_level", "ms", None),
            ("Worst frame: the title's first 20 s", "title", "ms", None),
            ("Frames dropped in play, CPU throttled 4×", "dropped", "%", 0.25),
            ("Memory after 100 levels", "memory_late", "MB", 0.8),
        ]
    ),
]


def table(samples, rows):
    """`samples` maps each figure's name to its value in every round."""
    lines = [["figure", "median", "range", "against", "ratio", "target"], ["---"] * 6]
    lines += [_cells(row, samples) for row in rows if row.figure in samples]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _cells(row, samples):
    values = samples[row.figure]
    judged = [] if row.against else values
    against = ratio = target = ""
    if row.against in samples:
        against = f"{median(samples[row.against]):.3g} {row.unit}"
        if judged := _ratios(values, samples[row.against]):
            ratio = f"{median(judged):.2f}×"
            ratio += f" ({min(judged):.2f}–{max(judged):.2f})" if len(judged) > 1 else ""
    if row.limit is not None and judged:
        verdict = "met" if median(judged) <= row.limit else "**missed**"
        target = f"≤ {row.limit:g}{'×' if row.against else ''}: {verdict}"
    spread = f"{min(values):.3g}–{max(values):.3g}" if min(values) < max(values) else ""
    return [row.label, f"{median(values):.3g} {row.unit}", spread, against, ratio, target]


def _ratios(values, bases):
    """Each round's own, since a shared machine's speed drifts. Two noughts say nothing."""
    by_round = zip(values, np.reshape(bases, (len(values), -1)).mean(axis=1), strict=True)
    return [value / base if base else inf for value, base in by_round if value or base]
