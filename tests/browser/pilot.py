"""Playing the page by key events, on a clock that the test winds.

The machine's speed then changes nothing, and a native twin of the game can be kept in step.
"""

import math

from game.bot import Bot
from game.controls.keymap import Keymap
from game.controls.steering import Steering
from game.sim import Command
from tests.app.fake_host import Daredevil as Daredevil

# For `visit(script=...)`. Frames still come, but their time moves only in `wind`.
WOUND_CLOCK = """
(() => {
  window.realFrame = requestAnimationFrame.bind(window);
  let waiting = [];
  let now = 0;
  const frame = () => waiting.splice(0).forEach((callback) => callback(now));
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.wind = (frames, hz) => {
    frame();
    for (let count = 0; count < frames; count++) {
      now += 1000 / hz;
      frame();
    }
  };
  window.replay = (moves) => {
    frame();
    for (let [ticks, keys] of moves) {
      // Several ticks to a frame, as on a slow display: drawing costs more than the rules do.
      for (; ticks > 0; ticks -= 4) {
        now += (Math.min(ticks, 4) * 1000) / 60;
        frame();
      }
      for (const [code, down] of keys) {
        const event = new KeyboardEvent(down ? "keydown" : "keyup", { code, bubbles: true });
        document.activeElement.dispatchEvent(event);
      }
    }
  };
  (function pump() {
    realFrame(pump);
    frame();
  })();
})();
"""

ARROWS = {(0, -1): "ArrowUp", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft", (1, 0): "ArrowRight"}
SPARE_KEY = "KeyX"
MAX_TICKS = 40_000
LAST_TICKS = 12  # of a pilot's play, which get a frame each so that the HUD keeps up
HUD_FRAMES = 20  # in which it shows all of a change


def wind(tab, frames, hz=60):
    """Let time pass, and return the state. At 60 Hz a frame is a tick."""
    script = "([frames, hz]) => (wind(frames, hz), jintori.state())"
    return tab.page.evaluate(script, [frames, hz])


def hold(tab, keys, ticks):
    """Hold keys, given as "Space ArrowUp", for a number of ticks. Returns the state."""
    for key in keys.split():
        tab.page.keyboard.down(key)
    state = wind(tab, ticks)
    for key in keys.split():
        tab.page.keyboard.up(key)
    return state


def click(tab, *ids):
    """Click controls by their ids, in turn."""
    for id in ids:
        tab.page.click(f'[data-id="{id}"]')
        wind(tab, 0)


def resize(tab, width, height):
    """Returns once the page has been told, which happens in a frame of the browser's own."""
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.page.evaluate("new Promise((done) => realFrame(done))")


def screen(tab):
    """The id of the menu that is showing, or ""."""
    wind(tab, 0)
    return tab.page.get_attribute("#game", "data-screen")


def position(state):
    return state["player"]["x"], state["player"]["y"]


def start(tab):
    """Click the board, and wait out READY."""
    tab.page.click("#canvas", position={"x": 20, "y": 20})
    state = wind(tab, 0)
    return wind(tab, 60 - state["tick"])


class Fingers:
    """Turns a player's commands into keys, and those back into what the page makes of them."""

    def __init__(self):
        self._steering = Steering()
        self._actions = Keymap({}).actions
        self._held = []

    def move_to(self, command):
        """The keys that change, as (code, down)."""
        arrow = ARROWS.get((0, command.dy) if command.dy else (command.dx, 0))
        tap = command.any_key and SPARE_KEY not in self._held  # only a fresh press counts
        wanted = {"Space": command.draw, arrow: arrow, SPARE_KEY: tap}
        keys = [key for key, down in wanted.items() if down]
        released = [key for key in self._held if key not in keys]
        pressed = [key for key in keys if key not in self._held]
        self._held = keys
        for key in released:
            self._steering.release(key)
        for key in pressed:
            self._steering.press(key, self._actions.get(key))
        return [(key, False) for key in released] + [(key, True) for key in pressed]

    def step(self, world):
        return world.step(self._steering.command(world))


class Pilot:
    """Plays a run that has just started. `world` is its twin: the same seed, level and rules.

    The page is handed a whole stretch of play at once, and dispatches the key events itself. With
    `real_keys` the browser does, which takes a round trip for each, and every tick is drawn.
    """

    def __init__(self, tab, world, player=None, real_keys=False):
        self.tab = tab
        self.world = world
        self.player = player or Bot(1)
        self.events = []
        self._fingers = Fingers()
        self._real_keys = real_keys
        for _ in range(wind(tab, 0)["tick"]):
            world.step()

    def play(self, until):
        """Play until `until(world)`. The page must then agree with the twin; returns its state."""
        world, moves, owed = self.world, [], 0
        while not until(world):
            assert world.tick < MAX_TICKS, f"never got there: {world.snapshot()}"
            if changes := self._fingers.move_to(self.player.command(world)):
                moves.append((owed, changes))
                owed = 0
            self.events += self._fingers.step(world)
            owed += 1
        last = min(owed, LAST_TICKS)
        self._send([*moves, (owed - last, [])])
        wind(self.tab, last)
        state = wind(self.tab, HUD_FRAMES, hz=math.inf)
        assert state == {**world.snapshot(), "paused": False}
        return state

    def let_go(self):
        self._send([(0, self._fingers.move_to(Command()))])

    def _send(self, moves):
        """Each is a number of ticks, and the keys that then change."""
        if not self._real_keys:
            self.tab.page.evaluate("(moves) => replay(moves)", moves)
            return
        keyboard = self.tab.page.keyboard
        for ticks, changes in moves:
            wind(self.tab, ticks)
            for key, down in changes:
                (keyboard.down if down else keyboard.up)(key)
