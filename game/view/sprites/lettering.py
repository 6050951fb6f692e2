"""Words as rows of sprites, one a letter, in the manner of a travel poster."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.view.palette import (
    CRIMSON,
    GOLD,
    INK,
    JADE,
    ORANGE,
    VERMILION,
    WASHI,
    WHITE,
    YELLOW,
    Colour,
)
from game.view.pixels import OPAQUE, gradient
from game.view.sprites.glyphs import GLYPHS
from game.view.sprites.shapes import (
    alpha_of,
    outlined,
    over,
    rasterised,
    scaled,
    silhouette,
    sprite_over,
    stroke,
)
from game.view.sprites.stock import Making, Stock

# In the units of a glyph, which is 10 high.
BRUSH = 2.5
BRUSHES = {"%": 1.6, ".": 2.9}  # The exceptions.
GAP = 3.9  # between the strokes' centres of two letters
SPACE = 1.0
SLANT = 0.14


class Style(NamedTuple):
    height: int  # px
    top: Colour  # The ink shades from top to bottom, like a woodblock's sky.
    bottom: Colour
    rim: int = 2  # px
    shadow: Colour = INK
    drop: int = 1  # px by which the shadow falls


READY = Style(68, WHITE, JADE, rim=3, drop=5, shadow=(24, 96, 88))
TRIUMPH = Style(68, WASHI, GOLD, rim=3, drop=5, shadow=VERMILION)
DEFEAT = Style(56, WASHI, VERMILION, rim=3, drop=4, shadow=CRIMSON)
NAME = Style(38, WHITE, GOLD, rim=3, drop=3)
EPITHET = Style(17, WHITE, WASHI)
GAIN = Style(22, WHITE, YELLOW)
BIG_GAIN = Style(34, YELLOW, ORANGE, drop=3, shadow=CRIMSON)
NOTE = Style(22, WHITE, WASHI, drop=2, shadow=CRIMSON)


@cache
def _width(character: str) -> float:
    if character == " ":
        return SPACE
    return max(x for path in GLYPHS[character] for x, _ in path)


@Stock
def letter(character: str, style: Style) -> Making[Surface]:
    middle = _width(character) / 2
    strokes = [
        stroke(
            WHITE,
            BRUSHES.get(character, BRUSH),
            *[(x - middle + (5 - y) * SLANT, y - 5) for x, y in path],
        )
        for path in GLYPHS[character]
    ]
    margin = style.rim + style.drop + 1
    white = yield from rasterised(scaled(style.height / 10, *strokes), margin)
    inked = white & OPAQUE | gradient(style.top, style.bottom, len(white)) & ~OPAQUE
    # The shadow is the letter again, shifted into the margin that was left for it.
    fallen = np.roll(alpha_of(white), (style.drop, style.drop // 2), axis=(0, 1))
    shadowed = over(inked, silhouette(fallen, style.shadow))
    return sprite_over((yield from outlined(shadowed, [(INK, style.rim)])))


@lru_cache(maxsize=16)  # A banner is set again on every frame.
def typeset(text: str, style: Style) -> list[tuple[Surface, float]]:
    """Each letter's sprite, and its centre in px from the centre of the text."""
    unit = style.height / 10
    x = (GAP * unit - width_of(text, style)) / 2
    letters = []
    for character in text:
        width = _width(character) * unit
        if character != " ":
            letters.append((letter(character, style), x + width / 2))
        x += width + GAP * unit
    return letters


@lru_cache(maxsize=32)
def phrase(text: str, style: Style) -> Surface:
    """The text as one sprite, which is quicker to move and to fade than its letters."""
    letters = typeset(text, style)
    half = max(ceil(abs(offset) + image.width / 2) for image, offset in letters)
    height = max(image.height for image, _ in letters)
    sprite = sprite_over(np.zeros((height, 2 * half), np.uint32))
    for image, offset in letters:
        # A sprite that is stored as runs would make all that it touches opaque.
        plain = pygame.image.frombytes(pygame.image.tobytes(image, "RGBA"), image.size, "RGBA")
        sprite.blit(plain, plain.get_rect(center=(int(half + offset + 0.5), height // 2)))
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


def prepare(text: str, style: Style) -> Making[None]:
    for character in text.replace(" ", ""):
        yield from letter.prepare(character, style)


def width_of(text: str, style: Style) -> float:
    return sum(_width(character) + GAP for character in text) * style.height / 10
