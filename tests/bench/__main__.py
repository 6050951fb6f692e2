"""Measures the built site in Chromium beside the baseline. docs/performance.md has the method."""

import argparse
import sys
from collections import defaultdict
from contextlib import ExitStack
from inspect import isgeneratorfunction
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.baseline import build_baseline
from tests.bench.earlier import build_commit, commit
from tests.bench.report import AGAINST_EARLIER, ROWS, table
from tests.bench.trials import COMPARED, ROUND, Lengths, Trials
from tests.browser.harness import build_site, launch_chromium
from tests.browser.static_host import hosting


def measure(folder, lengths, names, earlier_site=None):
    """Each figure's value in every run of these trials. The other site's begin with "earlier_"."""
    samples = defaultdict(list)
    sites = {"": build_site(folder / "site"), "earlier_": earlier_site}
    with ExitStack() as stack:
        baseline = stack.enter_context(hosting(build_baseline(folder)))
        browser = stack.enter_context(launch_chromium(stack.enter_context(sync_playwright())))
        print(f"Chromium {browser.version}", file=sys.stderr)
        trials = {
            prefix: Trials(browser, stack.enter_context(hosting(site)), baseline, lengths)
            for prefix, site in sites.items()
            if site
        }
        for at, name in enumerate(names):
            prefixes = list(trials) if name in COMPARED else [""]
            if names[:at].count(name) % 2:  # Neither always goes first.
                prefixes.reverse()
            for figure, value in in_turns({each: getattr(trials[each], name) for each in prefixes}):
                print(f"{figure}={value:.3g}", end=" ", file=sys.stderr)
                samples[figure].append(value)
            print(file=sys.stderr, flush=True)
    return samples


def in_turns(trials):
    """Each figure of one trial, which is given for each site by its prefix."""
    runs = [trial() if isgeneratorfunction(trial) else [trial()] for trial in trials.values()]
    for turn in zip(*runs, strict=True):
        for prefix, figures in zip(trials, turn, strict=True):
            yield from ((prefix + figure, value) for figure, value in figures.items())


def main():
    parser = argparse.ArgumentParser("./build.sh bench", description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=3, metavar="1-99")
    parser.add_argument("--no-memory", action="store_true", help="leave out the 100 levels")
    parser.add_argument("--against", type=commit, metavar="COMMIT", help="alternate with its site")
    trials = sorted({*ROUND, "memory"})
    parser.add_argument("--only", nargs="+", choices=trials, default=trials, help="these trials")
    options = parser.parse_args()
    names = ROUND * options.rounds + ([] if options.no_memory else ["memory"])
    names = [name for name in names if name in options.only]
    earlier_site = options.against and build_commit(options.against)
    with TemporaryDirectory() as folder:
        samples = measure(Path(folder), Lengths(), names, earlier_site)
    print(table(samples, ROWS))
    if earlier_site:
        print(f"\nAgainst {options.against}\n\n{table(samples, AGAINST_EARLIER)}")


if __name__ == "__main__":
    main()
