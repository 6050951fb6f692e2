"""A change to the HUD, spread over frames, since each of its parts takes time to lay out."""

from dataclasses import replace

from game.platform.widgets import Tally, Ui, differs

# Each has a frame of its own. What may change in every frame comes after what it would starve.
_PARTS = ("message", "buttons", "notices", "timer", "hud", "tally", "announcement")


def next_instalment(shown: Ui, wanted: Ui, *, is_first: bool) -> Ui:
    """`wanted`, but for what is to stay as `shown` for now.

    New figures take time to word, so the frame that did that shows none of the parts.
    """
    changed = [name for name in _PARTS if differs(getattr(shown, name), getattr(wanted, name))]
    if shown.tally and not wanted.tally:  # It lies over the next level, so it goes first.
        changed.sort(key="tally".__ne__)
    due = None if (is_first and "hud" in changed) or not changed else changed.pop(0)
    parts = {name: getattr(shown, name) for name in changed}
    # Stars are pictures, which cost as much again as the words beside them.
    if due == "hud" and shown.hud.stars != wanted.hud.stars:
        if (figures := replace(wanted.hud, stars=shown.hud.stars)) != shown.hud:
            parts["hud"] = figures
    elif due == "hud" and changed == ["announcement"]:
        return wanted  # Unseen words add little to this layout, and would need one of their own.
    elif due == "tally" and wanted.tally and not wanted.reduced_motion:
        parts["tally"] = _grown(shown.tally, wanted.tally)
    return wanted._replace(**parts) if parts else wanted


def _grown(shown: Tally | None, whole: Tally) -> Tally:
    """Its title, its rows and then each star, while it is still fading in."""
    if shown is None:
        return replace(whole, rows=(), stars=())
    return replace(whole, stars=whole.stars[: len(shown.stars) + bool(shown.rows)])
