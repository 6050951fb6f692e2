"""Which chores a frame does besides its ticks and its drawing.

In WebAssembly a frame costs about as much as the number of different functions that it runs, since
the browser has emptied the processor's caches in between. A slow device makes up for one long frame
in the light ones after it, but drops a frame when long ones come in a row. So in steady play the
chores take turns, and the HUD's keep a breath away from a costly frame and from each other. At any
other time every frame does them all, except that upkeep gives way to a costly one unless there has
been input.
"""

from game.sim import World
from game.sim.phase import Phase

# Ticks between turns; a frame counts as one at least.
UPKEEP_EVERY = 12  # preferences, saving, notices and the HUD; a second is a whole number of them
SOUND_EVERY = 3
SOUND_RESTS = 12  # when it has nothing to make
BREATH = 3  # from a long frame to the HUD's next step
PATIENCE = 3  # ticks by which a chore may be late, to keep out of a busy frame
SLICES_A_TURN = 2  # of the work of making sound


class Rota:
    def __init__(self) -> None:
        self.steady: World | None = None
        self.upkeep = self.showing = self.sound = True  # whether each is for this frame
        self._upkeep_in = self._sound_in = self._rested_in = 0
        self._frames_spared = 0  # in a row, out of steady play

    @property
    def afresh(self) -> bool:
        """Before a frame's ticks: input or upkeep may have changed what is on, or how it looks."""
        return self.upkeep or self._upkeep_in <= 0 or not self.steady

    def stir(self) -> None:
        """There has been input, whose effect must show at once."""
        self._upkeep_in, self._rested_in = min(self._upkeep_in, 0), 0
        self._sound_in = min(self._sound_in, SOUND_EVERY)

    def rest_sound(self) -> None:
        self._sound_in = SOUND_RESTS

    def settle(self, world: World | None) -> None:
        """After upkeep: the world that is running with nothing over it, if one is."""
        self.steady = world if world and world.phase is Phase.PLAY else None
        if world and world.clock.ticks_left:  # A turn then falls on each of the clock's seconds.
            self._upkeep_in = world.clock.ticks_left % UPKEEP_EVERY or UPKEEP_EVERY

    def plan(self, ticks: int, *, costly: bool, laying_out: bool = False) -> None:
        """Call after the frame's ticks. While `laying_out`, the HUD has parts still to show."""
        if self.steady and self.steady.phase is Phase.PLAY:
            ticks = ticks or 1
            self._upkeep_in = min(self._upkeep_in - ticks, BREATH if costly else UPKEEP_EVERY)
            self._sound_in -= ticks
            self._rested_in = BREATH if costly else self._rested_in - ticks
            is_rested = self._rested_in <= 0
            self.upkeep = self._upkeep_in <= (0 if is_rested else -PATIENCE)
            self.showing = self.upkeep or (laying_out and is_rested)
            self.sound = self._sound_in <= (-PATIENCE if costly or self.showing else 0)
            if self.showing:
                self._rested_in = BREATH
        else:
            is_busy = laying_out or (costly and self._frames_spared < PATIENCE)
            is_spared = is_busy and self._upkeep_in > 0
            self._frames_spared = self._frames_spared + 1 if is_spared else 0
            self.steady, self.upkeep, self.sound = None, not is_spared, True
            self.showing = self.upkeep or laying_out
        if self.upkeep:
            self._upkeep_in = UPKEEP_EVERY
        if self.sound:
            self._sound_in = SOUND_EVERY
