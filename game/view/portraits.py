"""Larger likenesses, for introductions and help."""

from typing import Literal

from pygame import Surface

from game.sim.kinds import EnemyKind, ItemKind
from game.view.sprites import creatures, faces, tokens
from game.view.sprites.shapes import DOUBLE_RIM, fitted, press
from game.view.sprites.stock import Making, Stock

RADIUS = 27  # px, inside the rim

Sitter = EnemyKind | ItemKind | Literal["player", "second"]


@Stock
def portrait(kind: Sitter) -> Making[Surface]:
    """About 64 px each way, with per-pixel alpha."""
    if isinstance(kind, EnemyKind):
        shapes = creatures.FIGURES[kind](0, False)
    elif isinstance(kind, ItemKind):
        shapes = tokens.figure(kind)
    elif kind == "second":
        shapes = faces.second_figure(faces.Mood.CALM)
    else:
        shapes = faces.figure(faces.Mood.CALM)
    return press(fitted(shapes, RADIUS), DOUBLE_RIM)
