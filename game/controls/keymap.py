"""Which physical key does what, and the player's changes to that."""

import re
from collections.abc import Mapping
from enum import StrEnum

from game.controls.layout import QWERTY, Labels


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    DRAW = "draw"
    PAUSE = "pause"
    RESTART = "restart"
    UNDO = "undo"
    HELP = "help"
    MUTE = "mute"
    DEBUG = "debug"


MOVES = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
STEERS = (*MOVES, Action.DRAW)

DEFAULT_KEYS: Mapping[Action, tuple[str, ...]] = {
    Action.UP: ("ArrowUp", "KeyW"),
    Action.DOWN: ("ArrowDown", "KeyS"),
    Action.LEFT: ("ArrowLeft", "KeyA"),
    Action.RIGHT: ("ArrowRight", "KeyD"),
    # Cheap keyboards lose Space with Up and Left; Shift has a wire of its own.
    Action.DRAW: ("Space", "ShiftLeft", "ShiftRight"),
    Action.PAUSE: ("KeyP",),
    Action.RESTART: ("KeyR",),
    Action.UNDO: ("KeyU",),
    Action.HELP: ("KeyH",),
    Action.MUTE: ("KeyM",),
    Action.DEBUG: ("F2",),
}

# Esc pauses and leaves menus whatever the keymap, so that there is always a way out.
ESCAPE = "Escape"

_BROWSER_KEY = re.compile(
    r"|Unidentified|Tab|ContextMenu|(Control|Alt|Meta|OS)(Left|Right)|F(?!2$)\d+"
    r"|(Audio|Volume|Media|Browser).+"
)
# No release is reported while Cmd is held on a Mac, or while the browser's menus have the keys.
_HIDES_RELEASES = re.compile(r"ContextMenu|F10|(Alt|Meta|OS)(Left|Right)")
# Locks and input-method keys, whose release some systems report late or never.
_NEVER_RELEASED = re.compile(r".+Lock|PrintScreen|Pause|KanaMode|Lang\d")


def belongs_to_browser(code: str) -> bool:
    return _BROWSER_KEY.fullmatch(code) is not None


def hides_releases(code: str) -> bool:
    return _HIDES_RELEASES.fullmatch(code) is not None


def can_be_bound(code: str) -> bool:
    return not (belongs_to_browser(code) or _NEVER_RELEASED.fullmatch(code))


class Keymap:
    def __init__(self, remapped: Mapping[str, tuple[str, ...]], labels: Labels = QWERTY) -> None:
        self.remapped = remapped
        self.labels = labels
        # A key that the player chose is not taken by an action that was added later.
        chosen = {code for codes in remapped.values() for code in codes}
        self.keys = {
            action: remapped.get(action) or tuple(code for code in codes if code not in chosen)
            for action, codes in DEFAULT_KEYS.items()
        }
        self.actions = {code: action for action, keys in self.keys.items() for code in keys}
        # A key that the player chose is not taken by an action that was added later.
        self.actions |= {code: Action(name) for name, keys in remapped.items() for code in keys}
        self.actions[ESCAPE] = Action.PAUSE

    def promised(self, label: str | None) -> Action | None:
        """What the legend says that the key with this label does."""
        actions = self.actions.items()
        return next((act for code, act in actions if self.labels.get(code, code) == label), None)

    def rebound(self, action: Action, code: str) -> dict[str, tuple[str, ...]] | None:
        """The remapping in which `code` replaces the action's main key.

        None if it is another action's only key.
        """
        if any(codes == (code,) for other, codes in self.keys.items() if other is not action):
            return None
        keys = {
            other: tuple(key for key in codes if key != code) for other, codes in self.keys.items()
        }
        keys[action] = (code, *(key for key in self.keys[action][1:] if key != code))
        return {
            other.value: codes
            for other, codes in keys.items()
            if codes and codes != DEFAULT_KEYS[other]
        }
