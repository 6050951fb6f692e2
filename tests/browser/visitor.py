"""What the tests of saves, photos and pictures do to a page, and how they look at it."""

import base64
import json
import time
from io import BytesIO

import numpy as np
from PIL import Image

from game.sim import World, modes
from game.sim.phase import Phase
from tests.browser.harness import TIMEOUT_MS
from tests.browser.pilot import WOUND_CLOCK, Pilot, hold, start, wind
from tests.saves.documents import save_text

# Every run then has SEED, though the player chose none, and so can be both piloted and recorded.
STEADY = WOUND_CLOCK + "crypto.getRandomValues = (bytes) => bytes.fill(1);"
SEED = 0x01010101

# Custom rules under which a level is soon over.
SHORT_RULES = modes.custom(goal=50, seconds=90, lives=3, enemies=1, speed=50)
SHORT_SETTINGS = {"difficulty": "custom", "custom_goal": 50, "custom_speed": 50}

PLOT = (318, 690, 366, 750)  # px; well inside the land that `claim_plot` takes


def having_saved(text):
    """A script for a first visit that finds this in storage."""
    return f"localStorage['jintori-save'] ??= {json.dumps(text)};"


SHORT_GAME = STEADY + having_saved(save_text(settings=SHORT_SETTINGS))


def notices(tab):
    return tab.page.locator("#notices p").all_inner_texts()


def eventually(look):
    """What `look()` gives, once that is anything."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.03)
    return seen


def clear_level(tab, rules=SHORT_RULES, level=1, seed=SEED):
    """From the title into CLEAR, with all of its tally up. Returns the state."""
    start(tab)
    pilot = Pilot(tab, World(seed, level, rules))
    pilot.play(lambda world: world.phase is Phase.CLEAR)
    pilot.let_go()
    for _ in range(20):  # The HUD comes a part a frame. These frames take no game time.
        wind(tab, 0)
    return wind(tab, 2)


def claim_plot(tab):
    """From the start of PLAY, take the land at PLOT, and let the effects die down."""
    tab.page.keyboard.down("Space")
    for arrow in ("ArrowUp", "ArrowLeft", "ArrowDown"):
        hold(tab, arrow, 16)
    tab.page.keyboard.up("Space")
    assert wind(tab, 120)["percent"] > 1


def pixels_of(tab, selector="#canvas"):
    """The board, or an <img> at its natural size, as a Pillow image."""
    copy = """async (source) => {
      await source.decode?.();
      const copy = document.createElement("canvas");
      copy.width = source.naturalWidth ?? source.width;
      copy.height = source.naturalHeight ?? source.height;
      copy.getContext("2d", { willReadFrequently: true }).drawImage(source, 0, 0);
      return copy.toDataURL();
    }"""
    png = tab.page.locator(selector).evaluate(copy).partition(",")[2]
    return Image.open(BytesIO(base64.b64decode(png))).convert("RGB")


def alike(image, wanted, box=None, tolerance=6):
    """But for a tenth of the area, which is room for sprites, outlines and lettering."""
    one, other = (np.asarray(each.convert("RGB").crop(box), int) for each in (image, wanted))
    return (abs(one - other).max(axis=2) <= tolerance).mean() > 0.9


def wait_for_board(tab, wanted, box=None, tolerance=6):
    eventually(lambda: alike(pixels_of(tab), wanted, box, tolerance))
