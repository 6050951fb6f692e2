"""What is measured. Each trial gives figures by name; a round runs every trial once.

A trial that yields gives the other site a turn, so that both meet the machine in the same mood.
"""

import time
from dataclasses import dataclass
from functools import cached_property
from tempfile import TemporaryDirectory

import numpy as np

from game.sim import events
from tests.bench import tapes, two
from tests.bench.phone import THROTTLE, phone, slowed
from tests.bench.visit import Visit, first_frames, percent_dropped, profile

SEEKS = 20
TURN_FRAMES = 200
TURN_RUN_UP = 20  # frames that do not count, in which the music catches up
BOSSES = {"raijin": 8, "ryu": 12}  # The one with the most lanes, and the one with the most body.
BASELINE_RUN_UP = 240  # frames, over which it also times its own blit and flip
AUDIO_SLEEPS_MS = 3000  # after a pause

# The baseline comes between the game's trials, so that both meet the same machine.
ROUND = ["baseline", "level", "turns", "title", "two", "race", "seeks", "claims", "bosses"]
ROUND += ["baseline", "throttled", "visits", "phone"]
# Any commit can do these.
COMPARED = {"level", "turns", "title", "claims", "throttled", "visits", "phone", "memory"}


@dataclass(frozen=True)
class Lengths:
    baseline_frames: int = 600
    play_frames: int = 1200
    title_frames: int = 1200
    boss_frames: int = 600
    replay_seconds: int = 300
    key_presses: int = 20
    tries: int = 3  # of each claim and of the title, whose figures are those of one frame
    paused_seconds: float = 5
    first_look_seconds: float = 15
    levels: tuple[int, int] = (10, 100)
    level_frames: int | None = None  # from its start; None for all


class Trials:
    def __init__(self, browser, game_host, baseline_host, lengths):
        self._browser, self._game, self._baseline = browser, game_host, baseline_host
        self._lengths = lengths

    @cached_property
    def _fights(self):
        frames = self._lengths.boss_frames
        return {name: tapes.boss_fight(level, frames) for name, level in BOSSES.items()}

    def baseline(self):
        self._baseline.sent.clear()
        with profile(self._browser) as context:
            visit = Visit(context, self._baseline.url)
            size = sum(size for _, size in self._baseline.sent)
            visit.watch(BASELINE_RUN_UP)
            frames = visit.watch(self._lengths.baseline_frames)
            visit.page.wait_for_function("'blitMs' in window")  # Under load its loop skips frames.
            blit_ms = visit.page.evaluate("blitMs")
            visit.throttle(THROTTLE)
            throttled = visit.watch(self._lengths.baseline_frames // 2)
        return {
            "baseline_ready": visit.ready_ms / 1000,
            "baseline_bytes": size / 1e6,
            "baseline_frame": np.median(frames.cpu_ms),
            "baseline_blit": blit_ms,
            "baseline_dropped": percent_dropped(throttled),
        }

    def level(self):
        """All of it at its own pace, so that garbage collections fall where they would in play."""
        tape = tapes.whole_level()
        whole = range(1, tape.world.tick + 1)[: self._lengths.level_frames]
        moments = [events.Missed, events.Cleared, events.LevelStarted]
        stretches = [tape.busiest(self._lengths.play_frames), *map(tape.aftermath, moments)]
        play, miss, clear, change, level = self._costs(tape, [*stretches, whole])
        return {
            "whole_level": level.max(),
            "median": np.median(play),
            "p99": np.percentile(play, 99),
            "miss": miss.max(),
            "clear": clear.max(),
            "level_change": change.max(),
        }

    def turns(self):
        turns = yield from self._take_turns()
        costs = np.concatenate([frames.cpu_ms for frames in turns])
        yield {"turns_median": np.median(costs), "turns_p99": np.percentile(costs, 99)}

    def title(self):
        """A first visit's, from the moment that it takes input."""
        worst = []
        for _ in range(self._lengths.tries):
            with profile(self._browser) as context:
                url = f"{self._game.url}?mode=zen&seed=1"
                worst.append(first_frames(context, url, self._lengths.title_frames).max())
            yield {}
        yield {"title": np.median(worst)}

    def two(self):
        given = self._browser, self._game.url, self._lengths.play_frames
        return two.frames_for_two(*given) | two.frames_beside_a_bot(*given) | two.rollbacks(*given)

    def race(self):
        """The same frames as `level`'s play, beside a ghost."""
        tape = tapes.whole_level()
        with profile(self._browser) as context:
            visit = Visit(context, self._game.url + tapes.rival_of(tape))
            visit.start(by="race")
            ticks = tape.busiest(self._lengths.play_frames)
            frames = visit.play(tape, ticks)
            assert visit.page.is_visible("#rival")
        return {"race": np.median(frames.cpu_ms)}

    def seeks(self):
        """To and fro over the whole run, so that most land in another level."""
        seconds = self._lengths.replay_seconds
        with profile(self._browser) as context:
            visit = Visit(context, self._game.url + tapes.long_run(seconds))
            visit.start(by="watch")
            frames = visit.seek([step * 127 % seconds for step in range(1, SEEKS + 1)])
        return {"seek": frames.cpu_ms.max()}

    def claims(self):
        """Each is its page's first claim, so none of its code has run before."""
        for name, tape in [("half_field", tapes.half_field()), ("maze", tapes.maze())]:
            worst = []
            for _ in range(self._lengths.tries):
                worst.append(self._costs(tape, [tape.aftermath(events.Claimed)])[0].max())
                yield {}
            yield {name: np.median(worst)}

    def bosses(self):
        """Each is its page's first fight, so its sprites are all still to be made."""
        figures, entrances, defeats = {}, [], []
        for name, tape in self._fights.items():
            moments = map(tape.aftermath, [events.BossEntered, events.BossDefeated])
            stretches = [tape.last_phase()[: self._lengths.boss_frames], *moments]
            play, entrance, defeat = self._costs(tape, stretches)
            figures |= {f"{name}_median": np.median(play), f"{name}_p99": np.percentile(play, 99)}
            entrances.append(entrance.max())
            defeats.append(defeat.max())
        return {**figures, "entrance": max(entrances), "defeat": max(defeats)}

    def throttled(self):
        turns = yield from self._take_turns(THROTTLE)
        yield {"dropped": percent_dropped(*turns)}

    def visits(self):
        """A player's first minute, on the real clock: the title, some keys, a pause, a return."""
        host, lengths = self._game, self._lengths
        requests = []

        def note(handler, content):
            requests.append((time.time(), len(content)))
            handler.answer(content)

        host.faults = dict.fromkeys(host.files(), note)
        with profile(self._browser) as context:
            visit = Visit(context, f"{host.url}?mode=zen&seed=1")
            size = visit.bytes_to_ready(requests)
            visit.page.wait_for_timeout(lengths.first_look_seconds * 1000)
            visit.page.keyboard.press("Enter")
            visit.tab.wait_for("s.phase == 'PLAY'")
            keys = ["ArrowLeft", "ArrowRight"] * (lengths.key_presses // 2)
            latency = max(map(visit.frames_to_move, keys))
            visit.page.keyboard.press("KeyP")
            visit.page.wait_for_timeout(AUDIO_SLEEPS_MS)
            paused = visit.busy_ms(lengths.paused_seconds) / lengths.paused_seconds
            visit.page.close()
            host.sent.clear()
            again = Visit(context, host.url)
        return {
            "ready": visit.ready_ms / 1000,
            "bytes": size / 1e6,
            "latency": latency,
            "paused": paused,
            "ready_again": again.ready_ms / 1000,
            "bytes_again": sum(size for name, size in host.sent if name.startswith("runtime/")),
        }

    def phone(self):
        """A first look at the title, and a return once the browser has been closed."""
        host = self._game
        with TemporaryDirectory() as folder, slowed(host):
            with phone(self._browser, folder) as context:
                first = Visit(context, host.url, THROTTLE)
                title_ms = first.title_ms
                first.page.wait_for_timeout(self._lengths.first_look_seconds * 1000)
            with phone(self._browser, folder) as context:
                again = Visit(context, host.url, THROTTLE)
        return {
            "phone_title": title_ms / 1000,
            "phone_ready": first.ready_ms / 1000,
            "phone_ready_again": again.ready_ms / 1000,
        }

    def memory(self):
        early, late = self._lengths.levels
        tape = tapes.levels(late)
        starts = tape.ticks_of(events.LevelStarted)
        figures = {}
        with profile(self._browser) as context:
            visit = self._start(context, tape)
            for name, levels in [("memory_early", early), ("memory_late", late)]:
                visit.hurry(tape, starts[levels - 1])
                figures[name] = visit.memory_bytes() / 1e6
            visit.check_end_of(tape)
        return figures

    def _take_turns(self, throttle=1):
        """The same frames as `level`'s play, a few seconds at a time."""
        tape, turns = tapes.whole_level(), []
        ticks = tape.busiest(self._lengths.play_frames)
        with profile(self._browser) as context:
            visit = self._start(context, tape)
            visit.hurry(tape, ticks.start - 1)
            for start in range(0, len(ticks), TURN_FRAMES):
                yield {}
                visit.throttle(throttle)
                frames = visit.play(tape, ticks[start : start + TURN_FRAMES])
                visit.throttle(1)  # It keeps a core busy, which the other site needs.
                turns.append(frames.after(TURN_RUN_UP))
            yield {}
            visit.hurry(tape, tape.world.tick)
            visit.check_end_of(tape)
        return turns

    def _start(self, context, tape):
        visit = Visit(context, f"{self._game.url}?{tape.query}")
        visit.start()
        return visit

    def _costs(self, tape, stretches):
        with profile(self._browser) as context:
            return self._start(context, tape).costs(tape, stretches)
