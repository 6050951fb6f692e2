"""A host with no platform behind it, and a player's hands on it."""

import types
from unittest.mock import Mock

from game.app import App
from game.app.clock import TICK_MS
from game.bot import Bot
from game.owner.edition import OURS
from game.platform import inputs
from game.platform.host import Host, Surroundings
from game.platform.speaker import Speaker
from game.sim import Command
from game.sim.phase import Phase
from tests.saves.memory_storage import MemoryStorage


class Idler:
    """Lets the clock run out, life after life."""

    def command(self, world):
        return Command(any_key=True)


class Daredevil:
    """Draws a long line up from the bottom edge and waits on it to be hit, life after life."""

    def command(self, world):
        if world.phase is not Phase.PLAY or world.phase_ticks < 2:
            return Command(any_key=world.phase_ticks > 2)
        return Command(dy=-1 if world.player.y > 8 else 0, draw=True)


def winner(world, phase):
    """A new bot that will take this game to `phase`, found by trying on copies."""
    for seed in range(20):
        trial, bot = world.copy(), Bot(seed)
        while trial.phase.value not in (phase, "FAIL"):
            trial.step(bot.command(trial))
        if trial.phase.value == phase:
            return Bot(seed)
    raise AssertionError("no bot wins this game")


@types.coroutine
def wound_frame(wanted=True):
    """Suspends the game's loop until the test sends it the time."""
    return (yield wanted)


class Player:
    """The App on a mock host, at its title. `ui` and `board` are what it last showed."""

    def __init__(self, options=None, storage=None, language="en-US", edition=OURS, **facts):
        self.host = Mock(spec=Host, speaker=Mock(spec=Speaker), storage=storage or MemoryStorage())
        self.host.surroundings = Surroundings(options or {}, language, (*range(1, 13),), **facts)
        self.host.show = lambda ui: setattr(self, "ui", ui)
        self.host.present = lambda board, changed: setattr(self, "board", board)
        self.host.next_frame = wound_frame
        self.host.inputs = tuple
        self.host.speaker.music_queued = lambda: None  # as before a page's first gesture
        self.app = App(self.host, edition)
        # Making the sound effects would be a third of every frame. tests/audio has them.
        self.app._output.sound._studio.work = lambda *_: False
        self.visit = self.app.visit
        self.events = []  # of the ticks that `play_until` has run
        self._loop = self.app.loop()
        self._loop.send(None)
        self.now_ms = 0.0
        self.frames(1)

    @property
    def state(self):
        return self.app.state()

    @property
    def run(self):
        return self.visit.runs.current

    @property
    def screen(self):
        return self.ui.screen and self.ui.screen.id

    def frames(self, count, ticks_each=1, *, read=True):
        """Returns whether the game wants another.

        In play the chores take turns. With `read`, the last of these frames does them all, and
        shows the whole HUD, as it would for another game.
        """
        for left in reversed(range(count)):
            if read and not left:
                self.app._rota.stir()
                self.app._rota.settle(None)
                self.app._presenter._world = None
            self.now_ms += ticks_each * TICK_MS
            awake = self._loop.send(self.now_ms)
        return awake

    def send(self, *events):
        for event in events:
            used = self.app.handle(event)
            self.frames(1)
        return used

    def press(self, *codes):
        for code in codes:
            used = self.app.handle(inputs.Key(code, down=True))
            self.send(inputs.Key(code, down=False))
        return used

    def hold(self, keys, ticks):
        """Hold keys, given as "Space ArrowUp", for a number of ticks."""
        for key in keys.split():
            self.app.handle(inputs.Key(key, down=True))
        self.frames(ticks)
        for key in keys.split():
            self.app.handle(inputs.Key(key, down=False))

    def click(self, *ids):
        for id in ids:
            self.send(inputs.Activated(id))

    def start(self):
        self.send(inputs.BoardTapped())
        self.frames(60)

    def until(self, phase, player=None):
        self.play_until(lambda run: run.world.phase.value == phase, player)

    def win(self, phase="CLEAR"):
        self.until(phase, winner(self.run.world, phase))

    def until_claim(self):
        self.play_until(lambda run: run.has_claimed)

    def says(self):
        """The words of the menu that is showing, for a test to search."""
        return repr(self.ui.screen)

    def control(self, id):
        """The one of this id that is showing, if any is."""
        return next((each for each in self.app._presenter.controls() if each.id == id), None)

    def play_until(self, done, player=None):
        """Step the run itself, unseen, as drawing every frame of a level is slow."""
        run = self.visit.runs.current
        hands, run.sources = run.sources, (player or Bot(1),)
        for _ in range(60_000):
            if done(run):
                run.sources = hands
                self.frames(3)
                return
            self.events += run.tick()
        raise AssertionError(f"it never came: {self.state}")
