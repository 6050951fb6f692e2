"""A change to the HUD, spread over frames, since each of its parts takes time to lay out."""

from dataclasses import replace

from game.platform.widgets import Ui, differs

# Each has a frame of its own. Those that change most often come last, so as to starve no other.
_PARTS = ("tally", "message", "buttons", "notices", "timer", "hud", "announcement")


def next_instalment(shown: Ui, wanted: Ui, *, is_first: bool) -> Ui:
    """`wanted`, but for the parts that are to stay as `shown` for now.

    New figures take time to word, so the frame that did that shows none of the parts.
    """
    changed = [name for name in _PARTS if differs(getattr(shown, name), getattr(wanted, name))]
    held = changed if is_first and "hud" in changed else changed[1:]
    parts = {name: getattr(shown, name) for name in held}
    # A tally is twice the work of any other part. Its fading in hides that its stars come later.
    if wanted.tally and not (shown.tally or wanted.reduced_motion):
        parts.setdefault("tally", replace(wanted.tally, stars=()))
    return wanted._replace(**parts) if parts else wanted
