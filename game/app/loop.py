"""The game's loop, which is the same on every host."""

from time import perf_counter

from game.app.dispatch import Dispatch
from game.app.output import Output
from game.app.rota import SLICES_A_TURN, Rota
from game.app.ticker import Ticker
from game.controls.keymap import STEERS
from game.owner.edition import OURS, Edition
from game.platform.host import Host
from game.platform.inputs import Input, Key, Pointed, Thumb
from game.ui.menus import Menus
from game.ui.presenter import Presenter
from game.ui.receiving import open_code
from game.ui.sheets import sheet
from game.visit import Visit


async def play(host: Host, edition: Edition = OURS) -> None:
    """Play until the player leaves."""
    await host.run(App(host, edition).loop())


class App:
    def __init__(self, host: Host, edition: Edition = OURS) -> None:
        self.visit = Visit(host, edition)
        self._host = host
        self._output = Output(host, self.visit)
        self._menus = Menus(self.visit, sheet, open_code)
        self._ticker = Ticker(self._menus, self._output)
        self._rota = Rota()
        self._has_pointed = False  # A stick or a trail is shown in every frame.
        self._presenter = Presenter(host, self.visit, self._menus)
        self._dispatch = Dispatch(self.visit, self._menus, self._presenter, self._output.sound)

    async def loop(self) -> None:
        host, output, ticker, rota = self._host, self._output, self._ticker, self._rota
        # A fault stops one step, and leaves the others running and Restart in reach.
        guard = self.visit.faults
        host.listen(self.handle, self.state)
        while (now_ms := await host.next_frame(wanted=self._is_busy())) is not None:
            began = output.board.options.debug and perf_counter()
            for event in host.inputs():
                self.handle(event)
            with guard:
                ticker.run_due(now_ms, afresh=rota.afresh)
            with guard:
                output.draw(ticker.blend)
            costly = ticker.costly or output.costly
            rota.plan(ticker.ticks, costly=costly, laying_out=self._presenter.owes)
            if rota.upkeep:
                self._keep_up(now_ms)
            if rota.upkeep or self._has_pointed:
                with guard:
                    self._presenter.show_pointing()
            laid_out = False
            if rota.showing:
                with guard:
                    laid_out = self._presenter.show()
            if rota.sound:
                with guard:
                    slices = SLICES_A_TURN if rota.steady else 1
                    output.prepare(slices, busy=laid_out or costly)
                    if output.is_prepared:
                        rota.rest_sound()
            if began:
                output.board.frame_ms = (perf_counter() - began) * 1000

    def _keep_up(self, now_ms: float) -> None:
        visit, output, guard = self.visit, self._output, self.visit.faults
        self._rota.settle(None)
        with guard:
            visit.safekeeping.keep_up()
            visit.save_files.keep_up()
        with guard:
            visit.replays.keep_up()
            visit.film.keep_up(picture_is_up=output.picture_is_up)
        with guard:
            for cue in visit.notices.take_cues():
                output.sound.cue(cue)
            visit.notices.expire(now_ms)
            self._presenter.describe()
            held = visit.pause.paused or visit.pause.resuming
            if visit.runs.current and not (held or self._menus.screen or output.warming_up):
                self._rota.settle(visit.runs.world)

    def handle(self, event: Input) -> bool:
        """True if the game used it, so that the platform should not."""
        if _only_steers(event):
            self._has_pointed = True
        elif not isinstance(event, Key) or (event.down and not self._key_only_steers(event)):
            self._rota.stir()
        with self.visit.faults:
            return self._dispatch.handle(event)
        return False

    def state(self) -> dict[str, object]:
        """The public snapshot."""
        runs = self.visit.runs
        snapshot = {**runs.world.snapshot(), "paused": self.visit.pause.paused}
        return snapshot if runs.current else {**snapshot, "phase": "TITLE"}

    def _key_only_steers(self, key: Key) -> bool:
        """Such a key changes nothing but the next command."""
        preferences = self.visit.preferences
        changes_device = preferences.device != "keys" or preferences.pointing
        if changes_device or not self._rota.steady or self.visit.seats.apart:
            return False
        return preferences.keymap.actions.get(key.code) in STEERS

    def _is_busy(self) -> bool:
        if self._rota.steady or self._ticker.running or self._output.busy:
            return True
        if self._presenter.owes or not self._rota.upkeep:
            return True
        screen = self._menus.screen
        return bool(self.visit.replays.busy or self.visit.notices.shown or (screen and screen.live))


def _only_steers(event: Input) -> bool:
    """A thumb on the glass moves in every frame."""
    if isinstance(event, Thumb):
        return event.on != "draw"
    return isinstance(event, Pointed) and event.step == "move"
