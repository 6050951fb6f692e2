"""Keys and a pad's buttons: they work a menu if one is showing, and otherwise the game."""

from game.app.menu_input import MenuInput
from game.app.seating import Seating
from game.controls import pad
from game.controls.hand import Hand
from game.controls.keymap import (
    ESCAPE,
    MOVES,
    STEERS,
    Action,
    belongs_to_browser,
    can_be_bound,
    hides_releases,
)
from game.controls.pad import Changes
from game.controls.shared_keys import Binding
from game.platform import inputs
from game.ui.menus import Menus
from game.ui.screens.help import help_panel
from game.visit import Visit
from game.visit.preferences import Device
from game.words import names, notices

# These work in menus whatever the keymap.
_ARROWS = dict(zip(("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"), MOVES, strict=True))
_CONFIRM_KEYS = ("Enter", "NumpadEnter", "Space")
_CONFIRM = (*_CONFIRM_KEYS, pad.CONFIRM)
_SHIFTS = ("ShiftLeft", "ShiftRight")
_CANCEL = (ESCAPE, pad.CANCEL)


class Presses:
    def __init__(self, visit: Visit, menus: Menus, menu_input: MenuInput) -> None:
        self._visit = visit
        self._menus = menus
        self._menu_input = menu_input
        self._seating = Seating(menus, menu_input)
        self._gamepads = pad.Gamepads()
        self._menu_key: str | None = None  # the last one to go down, if it did so in a menu

    def key(self, key: inputs.Key) -> bool:
        """True if the game used it."""
        visit, seats = self._visit, self._visit.seats
        if not key.down:
            seats.release(key.code)
            # Of two Shifts that were held together, Windows reports only the last to go up.
            for code in _SHIFTS if key.code in _SHIFTS and not key.shift else ():
                self._seating.release_unreported(code)
            # Firefox presses a focused button when Space goes up, even if its going down was used.
            return key.code == "Space"
        if hides_releases(key.code) and any(each.holds_keys for each in seats.steerings):
            visit.look_away()
        hand, action = self._seating.read_key(key.code, self._action_of(key))
        if self._menus.awaiting_key and not key.repeat:
            return self._rebind(self._menus.awaiting_key, key)
        if key.shortcut or belongs_to_browser(key.code):
            return False
        if not key.repeat:
            seats.release(key.code)  # it has been up, whether or not that was heard of
        if action in MOVES and not self._seating.tells_pads_apart:
            self._take(self._gamepads.overrule())
        self._use("keys")
        if self._menu_input.type_(key):
            return True
        return self._press(key.code, action, hand, repeat=key.repeat)

    def pad(self, state: inputs.Pad) -> bool:
        """True if anything was pressed or let go."""
        hand, apart = Hand("pad", state.id, state.model), self._seating.tells_pads_apart
        changes = self._gamepads.read(state, apart=apart)
        if any(down for _, down in changes):
            self._visit.seats.last_pad = hand
        self._take(changes, hand if apart else None)
        return bool(changes)

    def unplug_pad(self, id: int) -> None:
        if not self._seating.drop_out(id) and self._gamepads.was_used(id):
            self._visit.look_away()
            self._visit.notices.post(notices.PAD_UNPLUGGED)
        self._take(self._gamepads.unplug(id))

    def _use(self, device: Device) -> None:
        """In play, two people's devices would have the prompts change with every press."""
        if self._menus.screen or not self._visit.seats.apart:
            self._visit.preferences.use(device)

    def _take(self, changes: Changes, hand: Hand | None = None) -> None:
        for code, down in changes:
            if down:
                self._use("pad")
                if not self._bench_takes(code, down):
                    self._press(code, pad.PAD_ACTIONS[code], hand, repeat=False)
                self._menus.refresh()  # for the next button of this same report
            elif not self._bench_takes(code, down):
                self._visit.seats.release(code, hand)

    def _bench_takes(self, button: str, down: bool) -> bool:
        bench = self._menus.bench
        return bench is not None and bench.take(inputs.Key(button, down))

    def _action_of(self, key: inputs.Key) -> Action | None:
        """A press may be the first sign that the legend is wrong. It does what the legend said."""
        preferences = self._visit.preferences
        keymap = preferences.keymap
        if not key.shortcut and (key.typed.isalpha() or not key.shift):
            preferences.layout.learn({key.code: key.typed})
        action, label = keymap.actions.get(key.code), preferences.layout.labels.get(key.code)
        if action in STEERS or label == keymap.labels.get(key.code):
            return action
        return keymap.promised(label) or action

    def _rebind(self, action: Action | Binding, key: inputs.Key) -> bool:
        preferences, post = self._visit.preferences, self._visit.notices.post
        if key.shortcut or not can_be_bound(key.code):
            post(notices.KEY_RESERVED)
            return False
        self._menus.awaiting_key = None
        if key.code == ESCAPE:
            return True
        if isinstance(action, Binding):
            from game.ui.screens.shared_keys import rebind

            rebind(self._menus, action, key.code)
            return True
        keys = preferences.keymap.rebound(action, key.code)
        if (owner := preferences.keymap.actions.get(key.code, action)) is not action:
            notice = notices.KEY_NEEDED if keys is None else notices.KEY_TAKEN
            post(notice.of(key=self._menus.wording.key_name(key.code), action=names.ACTIONS[owner]))
        if keys is not None:
            preferences.change(keys=keys)
        return True

    def _press(self, code: str, action: Action | None, hand: Hand | None, *, repeat: bool) -> bool:
        greets = not repeat and code not in _CONFIRM_KEYS
        if hand and action and greets and self._seating.greet(hand, code, action):
            self._menu_key = None
            return True
        steering = self._visit.seats.steering_of(hand)
        in_menu = self._menus.screen is not None
        if not repeat:
            self._menu_key = code if in_menu else None
        if action in STEERS and action and (in_menu or repeat):
            steering.hold(code, action)
        # A key that has been down since play does not run through the menu that interrupted it.
        if in_menu and code == self._menu_key and self._press_in_menu(code, action, repeat=repeat):
            return True
        if repeat:
            return action is not None
        if action is not None and action not in STEERS:
            self._command(action)
        elif not in_menu:
            steering.press(code, action)
        return action is not None

    def _press_in_menu(self, code: str, action: Action | None, *, repeat: bool) -> bool:
        menus, menu_input, visit = self._menus, self._menu_input, self._visit
        if direction := _ARROWS.get(code) or (action if action in MOVES else None):
            if not menu_input.result_is_new:
                menu_input.navigate(direction)
            return True
        # Enter is at one player's hand, and the other is to have a rematch as easily.
        run = visit.runs.current
        over = run is not None and run.over and menus.top_panel is None
        own_draw = action is Action.DRAW and visit.seats.apart and code not in pad.PAD_ACTIONS
        if code in _CONFIRM or (over and own_draw):
            if not repeat and not menu_input.result_is_new:
                menu_input.activate(menus.focus)
            return True
        if repeat:
            return False
        if menus.top_panel and (code in _CANCEL or action is Action.PAUSE):
            menus.back()
            return True
        if code in _CANCEL and visit.runs.is_screening:
            return menu_input.go_back()
        if code == pad.CANCEL:
            visit.pause.resume()
        elif code == pad.START and visit.runs.current is None:
            visit.runs.start_launched()
        return code in (pad.CANCEL, pad.START) and not visit.pause.asked

    def _command(self, action: Action) -> None:
        visit = self._visit
        if action is Action.PAUSE:
            visit.pause.toggle()
        elif action is Action.HELP:
            self._menus.toggle(help_panel)
        elif action is Action.MUTE:
            visit.preferences.toggle_mute()
        elif action is Action.DEBUG:
            visit.preferences.debug = not visit.preferences.debug
        elif self._menus.top_panel:
            return
        elif action is Action.UNDO:
            visit.runs.undo_restart()
        else:
            visit.runs.restart()
