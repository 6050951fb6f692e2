"""A change to the HUD, spread over frames, since each of its parts takes time to lay out."""

from game.platform.widgets import Ui

# Each has a frame of its own. The figures change most often, so they come last and starve no other.
_PARTS = [("tally",), ("message",), ("buttons",), ("notices",), ("hud", "announcement")]


def next_instalment(shown: Ui, wanted: Ui, *, is_first: bool) -> Ui:
    """`wanted`, but for the parts that are to stay as `shown` for now.

    New figures took time to word, so the frame that did that shows none of the parts.
    """
    changed = [names for names in _PARTS if _read(shown, names) != _read(wanted, names)]
    held = changed if is_first and _PARTS[-1] in changed else changed[1:]
    if not held:
        return wanted
    return wanted._replace(**{name: getattr(shown, name) for names in held for name in names})


def _read(ui: Ui, names: tuple[str, ...]) -> list[object]:
    return [getattr(ui, name) for name in names]
