"""Words that pop up beside what they are about.

They hide nothing: they lie under the cast and its warnings, take a place that is clear of those
and of one another, and give way to a banner.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.view.compositor import Box, Stamp, centred
from game.view.easing import overshoot, progress
from game.view.effects import FADE_TICKS, Effect, fading
from game.view.pixels import BOARD, Point
from game.view.sprites import lettering

SPRING, SPRING_TICKS = 24, 14  # px
AREA = Rect(BOARD).inflate(-28, -20)
CLEARANCE = 40  # px between words and the point that they are about
ROWS = 12  # places tried above that point, and as many below


class Remark(NamedTuple):
    text: str
    style: lettering.Style
    at: Point
    ticks: int


class Placed(NamedTuple):
    room: Rect
    began: int
    effect: Effect


class PopUps:
    def __init__(self) -> None:
        self._now = 0
        self._unplaced: list[Remark] = []
        self._placed: list[Placed] = []

    def say(self, text: str, style: lettering.Style, at: Point, ticks: int) -> None:
        self._unplaced.append(Remark(text, style, at, ticks))

    def reserve(self, box: Box, ticks: int) -> None:
        """Keep words off something else that is on show."""
        self._placed.append(Placed(Rect(box), self._now, Effect(ticks, lambda age: ())))

    def tick(self, banner: Rect | None, cast: Callable[[], list[Box]], still: bool) -> None:
        """Call when the tick's events have been told. `cast` gives where the others stand."""
        self._now += 1
        if not (self._placed or self._unplaced):
            return
        self._placed = [
            each
            for each in self._placed
            if self._now < each.began + each.effect.ticks
            and not (banner and banner.colliderect(each.room))
        ]
        if not self._unplaced:
            return
        others = [Rect(box) for box in cast()]
        for remark in self._unplaced:
            words = [each.room for each in self._placed] + ([banner] if banner else [])
            if room := _room_for(remark, words + others) or _room_for(remark, words):
                spring = 0 if still else math.copysign(SPRING, remark.at[1] - room.centery)
                self._placed.append(Placed(room, self._now, _pop_up(remark, room.center, spring)))
        self._unplaced.clear()

    def stamps(self, blend: float) -> list[Stamp]:
        stamps: list[Stamp] = []
        for _, began, effect in self._placed:
            stamps += effect.stamps(self._now - began + blend)
        return stamps


def _room_for(remark: Remark, taken: Sequence[Rect]) -> Rect | None:
    """The nearest free place on the board."""
    text, style, (x, y), _ = remark
    room = Rect(0, 0, lettering.width_of(text, style) + 8, style.height + 16)
    blocked = [*taken, Rect(x, y, 0, 0).inflate(CLEARANCE * 1.5, CLEARANCE * 1.5)]
    aside = (room.width + CLEARANCE) / 2
    places = (
        room.move_to(center=(x + across, y + side * (CLEARANCE + row * room.h / 2))).clamp(AREA)
        for row in range(1, 1 + ROWS)
        for across in (0, aside, -aside)
        for side in (-1, 1)
    )
    return next((place for place in places if place.collidelist(blocked) < 0), None)


def _pop_up(remark: Remark, at: Point, spring: float) -> Effect:
    """Words that spring into place from `spring` px below it, stay, and fade."""
    words, ticks = lettering.phrase(remark.text, remark.style), remark.ticks
    at_rest = [centred(words, *at)]

    def show(age: float) -> list[Stamp]:
        if SPRING_TICKS <= age <= ticks - FADE_TICKS:
            return at_rest
        y = at[1] + spring * (1 - overshoot(progress(age, 0, SPRING_TICKS)))
        return [centred(words, at[0], y, fading(age, ticks))]

    return Effect(ticks, show)
