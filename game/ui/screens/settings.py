"""The settings, in pages short enough for the smallest phone."""

from game.controls.keymap import MOVES, Action
from game.platform.widgets import Button, Row, Screen, Text, Widget
from game.ui.menus import Menus
from game.ui.screens import fields
from game.ui.screens.saved_data import save_panel
from game.words import menus as words
from game.words import names, play
from game.words.phrase import same

# Each language goes by its own name, so that it can be found from the other.
_LANGUAGES = {"auto": words.AUTO, "ja": same("日本語"), "en": same("English")}
_MOTIONS = {"auto": words.AUTO, "full": words.MOTION_FULL, "reduced": words.MOTION_REDUCED}
_KEY_ROWS = (
    MOVES,
    (Action.DRAW, Action.PAUSE, Action.RESTART, Action.UNDO),
    (Action.HELP, Action.MUTE, Action.DEBUG),
)


def settings_panel(menus: Menus) -> Screen:
    visit = menus.visit
    controls = [menus.link("keys", words.KEYS, _keys_panel)]
    if visit.surroundings.can_touch:
        controls.append(menus.link("touch", words.TOUCH, _touch_panel))
    others = [menus.link("save", words.SAVE, save_panel)]
    if visit.surroundings.can_fullscreen:
        others.append(
            Button("fullscreen", menus.say(play.FULLSCREEN), visit.preferences.toggle_fullscreen)
        )
    comfort = (
        menus.link("sound", words.SOUND, _sound_panel),
        menus.link("accessibility", words.ACCESSIBILITY, _accessibility_panel),
    )
    widgets = (
        Row(comfort),
        Row(tuple(controls)),
        Row(tuple(others)),
        fields.choice(menus, "language", words.LANGUAGE, _LANGUAGES)
        if visit.surroundings.can_show_japanese
        else Text(menus.say(words.NO_JAPANESE), "note"),
    )
    return menus.panel("settings", menus.say(words.SETTINGS), widgets)


def _sound_panel(menus: Menus) -> Screen:
    widgets = (
        fields.slider(menus, "music", words.MUSIC, fields.PERCENT, 10),
        fields.slider(menus, "effects", words.EFFECTS, fields.PERCENT, 10),
        fields.toggle(menus, "muted", names.ACTIONS[Action.MUTE]),
    )
    return menus.panel("sound", menus.say(words.SOUND), widgets)


def _accessibility_panel(menus: Menus) -> Screen:
    widgets: list[Widget] = [
        fields.toggle(menus, "toggle_draw", words.TOGGLE_DRAW),
        fields.slider(menus, "speed", words.GAME_SPEED, fields.PERCENT, 10),
        fields.choice(menus, "motion", words.MOTION, _MOTIONS),
    ]
    if menus.visit.surroundings.can_vibrate:
        widgets.append(fields.toggle(menus, "vibration", words.VIBRATION))
    return menus.panel("accessibility", menus.say(words.ACCESSIBILITY), widgets)


def _touch_panel(menus: Menus) -> Screen:
    widgets = (
        fields.toggle(menus, "left_handed", words.LEFT_HANDED),
        fields.toggle(menus, "one_thumb", words.ONE_THUMB),
        Text(menus.say(words.ONE_THUMB_ABOUT), "note"),
    )
    return menus.panel("touch", menus.say(words.TOUCH), widgets)


def _keys_panel(menus: Menus) -> Screen:
    visit, say = menus.visit, menus.say

    def key_button(action: Action) -> Button:
        def await_key() -> None:
            menus.awaiting_key = None if menus.awaiting_key is action else action

        awaited = menus.awaiting_key is action
        detail = "…" if awaited else menus.wording.keys_for(action)
        return Button(f"key-{action}", say(names.ACTIONS[action]), await_key, detail, awaited)

    widgets: list[Widget] = [Row(tuple(map(key_button, row))) for row in _KEY_ROWS]
    widgets.append(
        Button("reset", say(words.RESET_KEYS), lambda: visit.preferences.change(keys={}))
    )
    if isinstance(menus.awaiting_key, Action):
        widgets.append(
            Text(say(words.PRESS_KEY, action=names.ACTIONS[menus.awaiting_key]), "warning")
        )
    return menus.panel("keys", say(words.KEYS), widgets)
