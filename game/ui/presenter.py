"""Gathers the HUD, messages and menus into one description, and shows it when it has changed."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Literal

from game.controls.keymap import Action
from game.platform.host import Host
from game.platform.widgets import (
    Button,
    Control,
    ErrorBar,
    Icon,
    StickPose,
    Table,
    TouchControls,
    Trail,
    Ui,
)
from game.sim.phase import Phase
from game.ui import hud, messages
from game.ui.count import count_in
from game.ui.instalments import next_instalment
from game.ui.menus import Menus
from game.ui.reading import read_clock, read_powers, read_run
from game.ui.readout import Readout
from game.ui.screens.challenge import open_challenge
from game.ui.screens.help import help_panel
from game.ui.wording import Wording
from game.visit import Visit
from game.words import menus as menu_words
from game.words import names, notices, replays, sides
from game.words import play as words
from game.words.make import EDIT
from game.words.phrase import Phrase

_NO_LEGEND = Table(())

_latest = lru_cache(maxsize=1)


class Presenter:
    """Everything is described each time. Each costly part is a function of its arguments alone,
    and is worked out again only when they differ."""

    def __init__(self, host: Host, visit: Visit, menus: Menus) -> None:
        self._host = host
        self._visit = visit
        self._menus = menus
        self._hud, self._timer = _latest(hud.hud), _latest(hud.timer)
        self._tally, self._legend = _latest(hud.tally), _latest(hud.legend)
        self._powers = _latest(hud.powers)
        self._message = _latest(messages.message)
        self._announce_run = _latest(messages.announce_run)
        self._buttons = _latest(lambda *facts: tuple(self._list_buttons(*facts)))
        self._world = visit.runs.world
        self._at_once = True  # Another game has begun, or a menu has come, changed or gone.
        self.owes = False  # Some of the description is still to be shown.
        self._described: Ui | None = None
        self._shown: Ui | None = None
        self._sticks: list[StickPose | None] = [None, None]
        self._trail: Trail = ()

    def controls(self) -> list[Control]:
        """All that can be pressed: the menu's controls, and the buttons outside it."""
        controls = [*self._menus.controls(), *(self._shown.buttons if self._shown else ())]
        return [*controls, bar.dismiss] if (bar := self._error_bar()) else controls

    def describe(self) -> None:
        visit, menus = self._visit, self._menus
        menus.refresh()
        wording, screen, run = menus.wording, menus.screen, read_run(visit)
        was_on, self._world = self._world, visit.runs.world
        self._at_once = bool(
            screen or not self._shown or self._shown.screen or self._world is not was_on
        )
        plain = bool(visit.runs.current and visit.runs.current.plain)
        quiet = plain and run.phase is not Phase.PLAY
        if screen:
            announcement = messages.announce_screen(wording, screen)
        elif quiet:
            announcement = ""
        else:
            announcement = self._announce_run(wording, run)
        self._described = Ui(
            language=wording.language,
            board_label=wording.say(words.BOARD),
            reduced_motion=visit.preferences.reduced_motion,
            hud=self._hud(wording, run),
            timer=self._timer(wording, read_clock(visit.runs.world)),
            powers=self._powers(wording, read_powers(visit.runs.world)),
            buttons=self._buttons(
                wording,
                bool(run.course) and not (run.watching or (plain and run.tally)),
                None if plain and not visit.runs.can_undo else self._third_button(run),
                sides.SHARE_TITLE if run.sides else replays.CHALLENGE,
                visit.saves.settings.muted,
            ),
            legend=_NO_LEGEND if run.watching else self._legend(wording),
            message=None if run.watching or quiet else self._message(wording, run),
            tally=None if screen or plain else self._tally(wording, run),
            count_in=count_in(run.count_in, visit.runs.world) if run.count_in else None,
            touch=None if screen or (plain and run.tally) else self._touch_controls(wording),
            screen=screen,
            focus=menus.focus,
            back_steps=menus.back_steps,
            notices=tuple(map(wording.say, visit.notices.shown)),
            announcement=announcement,
            thumbs=self._thumb_areas(),
            plain=plain,
        )

    def show_pointing(self) -> None:
        for area, steering in enumerate(self._visit.seats.thumbs):
            if (pose := steering.stick.pose) != self._sticks[area]:
                self._sticks[area] = pose
                self._host.show_stick(pose, area)
        if (trail := self._visit.steering.pointer.trail()) != self._trail:
            self._trail = trail
            self._host.show_trail(trail)

    def show(self) -> bool:
        """True if the host has something to lay out.

        The error bar is added here, as the fault may have been in describing the rest.
        """
        ui = self._described
        if ui and (bar := self._error_bar()):
            ui = ui._replace(error=bar)
        if ui is self._shown or ui is None:
            return False
        shown, self._shown = self._shown, ui
        if ui == shown:
            self.owes = False
            return False
        if shown and not self._at_once:
            self._shown = next_instalment(shown, ui, is_first=not self.owes)
        self.owes = self._shown != ui
        self._host.show(self._shown)
        return True

    def _third_button(self, run: Readout) -> Icon:
        runs = self._visit.runs
        if runs.current and runs.current.course.testing:
            return "edit"
        if runs.can_undo:
            return "undo"
        sendable = run.phase is Phase.CLEAR and runs.current and runs.current.can_be_sent
        return "send" if sendable else "help"

    def _list_buttons(
        self, wording: Wording, in_run: bool, third: Icon | None, sending: Phrase, muted: bool
    ) -> Iterator[Button]:
        visit, say = self._visit, wording.say
        if in_run:
            label = say(names.ACTIONS[Action.PAUSE])
            yield Button("hud-pause", label, visit.pause.toggle, icon="pause")
        if in_run and third:
            label = say(names.ACTIONS[Action.RESTART])
            yield Button("hud-restart", label, visit.runs.restart, icon="restart")
            # These take Help's place, so that no other button moves.
            if third == "edit":
                yield Button("hud-edit", say(EDIT), visit.runs.leave, primary=True, icon="edit")
            elif third == "undo":
                label = say(names.ACTIONS[Action.UNDO])
                yield Button("hud-undo", label, visit.runs.undo_restart, primary=True, icon="undo")
            elif third == "send":
                label, send = say(sending), partial(open_challenge, self._menus)
                yield Button("hud-challenge", label, send, primary=True, icon="send")
            else:
                label = say(names.ACTIONS[Action.HELP])
                yield Button("hud-help", label, lambda: self._menus.toggle(help_panel), icon="help")
        label = say(words.UNMUTE if muted else names.ACTIONS[Action.MUTE])
        toggle_mute = visit.preferences.toggle_mute
        yield Button("hud-mute", label, toggle_mute, icon="muted" if muted else "sound")
        if visit.surroundings.can_fullscreen:
            toggle = visit.preferences.toggle_fullscreen
            yield Button("hud-fullscreen", say(words.FULLSCREEN), toggle, icon="fullscreen")

    def _touch_controls(self, wording: Wording) -> TouchControls | None:
        seats = self._visit.seats
        if not (seats.on("touch") if seats.apart else wording.device == "touch"):
            return None
        if seats.share_screen:
            return TouchControls(wording.say(words.MOVE), None, left_handed=False, drawing=False)
        return TouchControls(
            stick_label=wording.say(words.MOVE),
            draw_label=None if wording.one_thumb else wording.say(words.DRAW),
            left_handed=self._visit.saves.settings.left_handed,
            drawing=seats.thumbs[0].drawing,
        )

    def _thumb_areas(self) -> Literal["", "beside", "facing"]:
        if not self._visit.seats.share_screen:
            return ""
        return "facing" if self._visit.saves.settings.face_to_face else "beside"

    def _error_bar(self) -> ErrorBar | None:
        faults, say = self._visit.faults, self._menus.say
        if faults.shown is None:
            return None
        dismiss = Button("dismiss", say(menu_words.CLOSE), faults.dismiss, icon="close")
        return ErrorBar(say(notices.ERROR, error=faults.shown), dismiss)
