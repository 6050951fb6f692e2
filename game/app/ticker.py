"""Runs the ticks that are due of whichever game is on: the player's, or the title's demo."""

from game.app.clock import TickClock
from game.app.output import Output
from game.sim.events import LineStarted, Retracted
from game.ui.menus import Menus
from game.visit.demo import Demo
from game.visit.game import Game
from game.visit.run import ARCHIVING_TICK

_SLIGHT = {LineStarted, Retracted}  # These cost a frame nothing, and change no figure.


class Ticker:
    def __init__(self, menus: Menus, output: Output) -> None:
        self._visit = menus.visit
        self._menus = menus
        self._output = output
        self._clock = TickClock()
        self._demo = Demo()
        self._afresh = True
        self._pace = 1.0
        self.ticks = 0  # that the last frame ran
        self.costly = False  # something happened in them, or the run was archived

    @property
    def running(self) -> bool:
        visit = self._visit
        if visit.runs.current:
            return not visit.pause.paused
        return not (visit.pause.in_panel or visit.preferences.reduced_motion)

    @property
    def blend(self) -> float:
        """How far the display is between the last two ticks. Nothing moves in the count-in."""
        return 1.0 if self._afresh and self._visit.pause.resuming else self._clock.blend

    def run_due(self, now_ms: float, *, afresh: bool) -> None:
        """Unless `afresh`, the same game is on as in the last frame, and is shown the same way."""
        self.ticks, self.costly, self._afresh = 0, False, afresh
        visit, output = self._visit, self._output
        if run := visit.runs.current:
            game = run.on_board
        elif bench := self._menus.bench:
            self._clock.stop()
            output.sketch(bench.sketch(now_ms))
            return
        else:
            game = self._demo
        if afresh:
            output.follow(game.world)
            if not self.running:
                self._clock.stop()
                self._forget_taps()
                return
        self._run_ticks(game, now_ms)

    def _run_ticks(self, game: Game, now_ms: float) -> None:
        visit, afresh = self._visit, self._afresh
        run, steerings = visit.runs.current, visit.seats.steerings
        if afresh:
            self._pace = run.pace(visit.preferences.settings.speed / 100) if run else 1.0
        self.ticks = self._clock.ticks_due(now_ms, self._pace)
        for _ in range(self.ticks):
            if afresh and visit.pause.resuming:
                self._count_in()
                continue
            if events := game.tick():
                self.costly |= not _SLIGHT.issuperset(map(type, events))
            if run and game is run and run.steered:
                for steering in steerings if events else ():
                    steering.follow(events)
                run.coach.watch(run.world, steerings[0].last_command)
                if afresh:
                    run.note_speed(visit.preferences.settings.speed)
                    self.costly |= run.has_rested(ARCHIVING_TICK)
            self._output.tick(game.world, events)
            if afresh and run and run.switches_board(visit.preferences.reduced_motion):
                return

    def _count_in(self) -> None:
        if cue := self._visit.pause.count_down():
            self._output.sound.cue(cue)
        self._forget_taps()

    def _forget_taps(self) -> None:
        for steering in self._visit.seats.steerings:
            steering.forget_taps()
