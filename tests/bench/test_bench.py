"""The benchmark runs, and its table judges rightly. No figure of time is asserted."""

from functools import partial

import pytest

from tests.bench.__main__ import in_turns, measure
from tests.bench.report import AGAINST_EARLIER, ROWS, table
from tests.bench.trials import ROUND, Lengths


@pytest.mark.long
def test_a_short_run_gives_every_figure(tmp_path):
    frames = {"title_frames": 20, "boss_frames": 20, "replay_seconds": 5, "first_look_seconds": 0}
    frames |= {"level_frames": 20, "tries": 1}
    short = Lengths(20, 30, **frames, key_presses=2, paused_seconds=0.2, levels=(1, 2))
    samples = measure(tmp_path, short, [*ROUND, "memory"])
    assert {row.figure for row in ROWS + AGAINST_EARLIER} <= samples.keys()
    assert samples["bytes"][0] <= 5.3
    assert samples["bytes_again"] == [0]


def test_two_sites_take_turns_in_a_trial_that_yields():
    order = []

    def trial(site):
        for _ in range(2):
            order.append(site)
            yield {}
        yield {"median": site}

    figures = in_turns({"": partial(trial, 1), "earlier_": partial(trial, 2)})
    assert (dict(figures), order) == ({"median": 1, "earlier_median": 2}, [1, 2, 1, 2])
    assert dict(in_turns({"": lambda: {"p99": 3}})) == {"p99": 3}


def test_a_ratio_is_taken_within_each_round_and_a_miss_is_said():
    samples = {"median": [3, 1, 9], "p99": [4, 2, 16], "baseline_frame": [1, 3, 1, 1, 8, 8]}
    lines = table(samples, ROWS).splitlines()
    assert lines[2].endswith("| 3 ms | 1–9 | 2 ms | 1.12× (1.00–1.50) | ≤ 1×: **missed** |")
    assert lines[3].endswith("| 2.00× (2.00–2.00) | ≤ 3×: met |")


def test_a_figure_is_judged_against_the_earlier_commits_and_only_if_that_was_measured():
    samples = {"median": [1], "earlier_median": [2], "p99": [3]}
    assert table(samples, AGAINST_EARLIER).splitlines()[2:] == [
        "| Frame in play: median | 1 ms |  | 2 ms | 0.50× | ≤ 0.7×: met |",
        "| Frame in play: p99 | 3 ms |  |  |  |  |",
    ]


@pytest.mark.parametrize(
    ("ours", "earlier", "ending"),
    [
        ([0, 0], [0, 0], "| 0 % |  |  |"),
        ([0, 0, 6], [0, 0, 3], "| 2.00× | ≤ 0.25×: **missed** |"),
        ([1], [0], "| inf× | ≤ 0.25×: **missed** |"),
    ],
)
def test_a_round_in_which_neither_site_drops_a_frame_meets_no_target(ours, earlier, ending):
    assert table({"dropped": ours, "earlier_dropped": earlier}, AGAINST_EARLIER).endswith(ending)
