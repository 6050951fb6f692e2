"""A page under measurement."""

import json
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.app.clock import TICK_MS
from tests.browser.harness import Tab

DECK = Path(__file__).with_name("deck.js")
VIEWPORT = {"width": 1366, "height": 900}  # which shows the board at its own size
CHORE_FRAMES = 1500  # more than the game takes to make its sprites and sounds
STORING_FRAMES = 240  # real ones, in which the rest of the site is fetched and stored
RUN_UP_TICKS = 10


class Frames(NamedTuple):
    cpu_ms: np.ndarray  # all that the main thread did from each frame's start to the next one's
    times: list  # ms at which each began, and the last one ended

    def after(self, run_up):
        return Frames(self.cpu_ms[run_up:], self.times[run_up:])

    @property
    def missed(self):
        """The display's refreshes that had no frame."""
        return max(round((self.times[-1] - self.times[0]) / TICK_MS) - len(self.cpu_ms), 0)


def percent_dropped(*stretches):
    missed = sum(frames.missed for frames in stretches)
    return 100 * missed / (missed + sum(len(frames.cpu_ms) for frames in stretches))


@contextmanager
def profile(browser):
    """A new browser profile, with nothing cached."""
    with browser.new_context(viewport=VIEWPORT, locale="en-US") as context:
        context.add_init_script(path=DECK)
        yield context


class Visit:
    def __init__(self, context, url, throttle=1):
        self.tab = Tab(context.new_page())
        self.page = self.tab.page
        self._devtools = context.new_cdp_session(self.page)
        self.throttle(throttle)
        self.page.goto(url)
        self.ready_ms = self.page.wait_for_function("deck.readyMs", polling=250).json_value()

    @property
    def title_ms(self):
        """A page that shows no title before the game's own leaves no mark."""
        marked = "performance.getEntriesByName('jintori-title')[0]?.startTime"
        return self.page.evaluate(marked) or self.ready_ms

    def bytes_to_ready(self, requests):
        """Of the host's (time, bytes), those asked for before the title took input."""
        ready_at = (self.page.evaluate("performance.timeOrigin") + self.ready_ms) / 1000
        return sum(size for asked_at, size in requests if asked_at < ready_at)

    def throttle(self, rate):
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def watch(self, frames):
        return self._frames("(frames) => deck.watch(frames)", frames)

    def start(self, chore_frames=CHORE_FRAMES, by=None):
        """Begin a run by a real click, which also lets sound start. Time stands until a tape."""
        self.page.evaluate("(frames) => deck.hold(frames)", chore_frames)
        self.page.evaluate("(frames) => deck.linger(frames)", STORING_FRAMES)
        if by:
            self.page.click(f'[data-id="{by}"]')
        else:
            self.page.click("#canvas", position={"x": 20, "y": 20})
        self.page.evaluate("deck.linger(60)")  # READY's second, in which pictures arrive
        assert self.tab.state()["tick"] == (1 if by else 0)  # a stopped clock starts with one

    def play(self, tape, ticks):
        """The frames that compute a range of ticks. Whatever comes before is hurried through."""
        self.hurry(tape, ticks.start - 1)
        return self._frames("([keys, until]) => deck.play(keys, until)", [tape.keys, ticks[-1]])

    def seek(self, seconds):
        """The frames that show where each seek landed, and those in which its pictures come."""
        frames = self._frames("(seconds) => deck.seek(seconds)", seconds)
        assert self.tab.state()["tick"] == seconds[-1] * 60
        return frames

    def costs(self, tape, stretches):
        """Plays the whole tape. Gives each frame's ms for each range of ticks; they may overlap."""
        by_tick = np.zeros(tape.world.tick + 1)
        for ticks in _joined(stretches):
            by_tick[ticks] = self.play(tape, ticks).cpu_ms
        self.hurry(tape, tape.world.tick)
        self.check_end_of(tape)
        return [by_tick[ticks] for ticks in stretches]

    def hurry(self, tape, until):
        self.page.evaluate("([keys, until]) => deck.hurry(keys, until)", [tape.keys, until])

    def frames_to_move(self, key):
        """From a real key press, at any moment of a frame, until the player's pixels change."""
        self.page.evaluate("void (window.moved = deck.framesToMove())")
        self.page.keyboard.down(key)
        frames = self.page.evaluate("moved")
        self.page.keyboard.up(key)
        self.page.evaluate("deck.watch(5)")
        return frames

    def check_end_of(self, tape):
        """The figures count only if the page played the tape's game, and without a fault."""
        state, expected = self.tab.state(), {**tape.world.snapshot(), "paused": False}
        assert state == {name: expected[name] for name in state}  # An earlier commit has fewer.
        assert not self.page.inner_text("#error")

    def busy_ms(self, seconds):
        """The main thread's time over a spell in which we ask it for no frames."""
        mark = "performance.mark('frame')"
        with _trace(self.page, "blink.user_timing") as trace:
            self.page.evaluate(
                f"{mark}; new Promise((done) => setTimeout(() => done(!{mark}), {seconds * 1000}))"
            )
        return _between_marks(trace).sum()

    def memory_bytes(self):
        """The private memory of the page's process, after a garbage collection."""
        with _trace(self.page, "blink.user_timing", "disabled-by-default-memory-infra") as trace:
            self.page.evaluate("void performance.mark('frame')")
            self._devtools.send("HeapProfiler.collectGarbage")
            self._devtools.send("Tracing.requestMemoryDump", {"deterministic": True})
        (process,) = {event["pid"] for event in trace if event["name"] == "frame"}
        dumps = [e["args"]["dumps"] for e in trace if e["pid"] == process and e["ph"] == "v"]
        totals = [dump["process_totals"] for dump in dumps if "process_totals" in dump]
        return int(totals[-1]["private_footprint_bytes"], 16)

    def _frames(self, script, argument):
        with _trace(self.page, "blink.user_timing") as trace:
            times = self.page.evaluate(script, argument)
        return Frames(_between_marks(trace), times)


def first_frames(context, url, frames):
    """Each one's ms. The page starts the watch itself, or the very first would be missed."""
    page = Tab(context.new_page()).page
    watch = f"deck.watch({frames}).then(() => (window.watched = true))"
    page.add_init_script(f"addEventListener('jintori-ready', () => {watch})")
    with _trace(page, "blink.user_timing") as trace:
        page.goto(url)
        page.wait_for_function("window.watched", polling=1000)
    return _between_marks(trace)


@contextmanager
def _trace(page, *categories):
    browser, events = page.context.browser, []
    browser.start_tracing(page=page, categories=["-*", *categories])
    try:
        yield events
    finally:
        events += json.loads(browser.stop_tracing())["traceEvents"]


def _joined(stretches):
    """Each starts a few ticks early, so that no frame that counts is the first after a rest."""
    joined = []
    for ticks in sorted(stretches, key=lambda ticks: ticks.start):
        start, stop = max(ticks.start - RUN_UP_TICKS, 1), ticks.stop
        if joined and start <= joined[-1].stop:
            last = joined.pop()
            start, stop = last.start, max(stop, last.stop)
        joined.append(range(start, stop))
    return joined


def _between_marks(trace):
    """A trace event carries its thread's CPU clock, in microseconds."""
    return np.diff(sorted(event["tts"] for event in trace if event["name"] == "frame")) / 1000
