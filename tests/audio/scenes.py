from types import SimpleNamespace

from game.sim import World
from game.sim.modes import FIRST_YEAR
from game.sim.phase import Phase
from game.sim.player import Mode


def posed(**changes):
    """What Sound reads of a world in play."""
    calm = {
        "tick": 0,
        "phase": Phase.PLAY,
        "rules": SimpleNamespace(width=128, pairing=None),
        "player": SimpleNamespace(x=0, y=0, mode=Mode.WALK),
        "enemies": [],
        "boss": None,
        "danger": 0.0,
        "time_left_ms": 60_000,
    }
    world = SimpleNamespace(**calm | changes)
    world.players, world.dangers = [world.player], [world.danger]
    return world


def boss_stage(kind):
    stages = enumerate(FIRST_YEAR.stages, 1)
    return World(1, next(level for level, stage in stages if kind in stage.enemies), FIRST_YEAR)
