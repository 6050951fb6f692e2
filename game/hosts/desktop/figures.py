"""Draws how the run stands, beside the board: the share, the score, lives and powers."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.hosts.desktop.brush import Align, Brush
from game.hosts.desktop.lettering import Style
from game.hosts.desktop.look import GAP, MUTED, NOTE, PADDING, RAISED, RULE, SIDE, VALUE
from game.platform.widgets import Hud, Power, Star, Stat
from game.view.palette import GOLD, ICE, INDIGO, JADE, NIGHT, VERMILION, WASHI
from game.view.portraits import Sitter, portrait

FACE = 32


def draw_figures(brush: Brush, hud: Hud, powers: Sequence[Power], top: float) -> None:
    share = SIDE.move_to(y=top, h=132)
    standing = SIDE.move_to(y=share.bottom + GAP, h=162)
    _share(brush, hud, share)
    _standing(brush, hud, standing)
    top = draw_badges(brush, hud.badges, standing.bottom + GAP)
    for index, power in enumerate(powers):
        _power(brush, power, FRect(SIDE.x + index * 94, top, 88, 46))


def draw_portrait(brush: Brush, of: Sitter, frame: FRect) -> None:
    image = portrait(of)
    brush.image(image, image.get_frect().fit(frame))


def draw_star(brush: Brush, star: Star, centre: tuple[float, float]) -> None:
    brush.icon("star", centre, NIGHT, 30)
    if star.state == "won":
        brush.icon("star", centre, GOLD, 24)
    else:
        brush.icon("hollow star", centre, WASHI if star.state == "open" else MUTED, 24)
    if star.state == "lost":
        brush.icon("close", centre, VERMILION)


def _share(brush: Brush, hud: Hud, card: FRect) -> None:
    brush.box(card, INDIGO, 10)
    heading = FRect(card.x + PADDING, card.y + 12, card.w - 2 * PADDING, 24)
    _caption(brush, hud.percent_label, hud.goal, heading)
    brush.line(hud.percent, Style(50, bold=True), heading.move_to(y=card.y + 38, h=56))
    bar = heading.move_to(y=card.y + 104, h=12).inflate(-12, 0)
    brush.bar(bar, hud.progress, VERMILION, NIGHT)
    if hud.rival is not None:
        ghost = FRect(bar.x, bar.centery - 1.5, bar.w * hud.rival, 3)
        brush.box(ghost, ICE, 0)
        brush.box(FRect(0, 0, 10, 10).move_to(center=ghost.midright), ICE, 5)
    for star in hud.stars:
        draw_star(brush, star, (bar.x + bar.w * star.mark, bar.centery))


def _standing(brush: Brush, hud: Hud, card: FRect) -> None:
    brush.box(card, INDIGO, 10)
    heading = FRect(card.x + PADDING, card.y + 12, card.w - 2 * PADDING, 24)
    _caption(brush, hud.score.label, hud.streak, heading)
    brush.line(hud.score.value, Style(34, bold=True), heading.move_to(y=card.y + 36, h=44))
    brush.box(heading.move_to(y=card.y + 86, h=1), RAISED, 0)

    row = heading.move_to(y=card.y + 94)
    lives = row.move_to(w=108)
    _stat(brush, hud.level, row.move_to(x=lives.right + 4, w=62))
    _stat(brush, hud.enemies, row.move_to(x=row.right - 66, w=66), "right")
    if not hud.faces:
        _stat(brush, hud.lives, lives)
        return
    brush.line(hud.lives.label, NOTE, lives)
    side = min(FACE, lives.w / len(hud.faces))
    for index, alive in enumerate(hud.faces):
        place = FRect(lives.x + index * side, lives.bottom, side, FACE)
        draw_portrait(brush, "second" if hud.sides and index % 2 else "player", place)
        if not alive:
            brush.box(place, INDIGO, 0, 0.78)


def _caption(brush: Brush, label: str, note: str, row: FRect) -> None:
    used = brush.width_of(label, NOTE) + GAP
    brush.line(label, NOTE, row)
    brush.line(note, NOTE.coloured(GOLD), row.move_to(x=row.x + used, w=row.w - used), "right")


def _stat(brush: Brush, stat: Stat, label: FRect, align: Align = "left") -> None:
    brush.line(stat.label, NOTE, label, align)
    brush.line(stat.value, VALUE, label.move_to(y=label.bottom, h=FACE), align)


def draw_badges(brush: Brush, badges: Iterable[str], top: float) -> float:
    """Returns the top of what may follow."""
    left = SIDE.x
    for badge in badges:
        width = min(brush.width_of(badge, NOTE) + 26, SIDE.w)
        if left + width > SIDE.right:
            left, top = SIDE.x, top + 36
        pill = FRect(left, top, width, 30)
        brush.outline(pill, RULE, 15, 1.5)
        brush.line(badge, NOTE.coloured(GOLD), pill.inflate(-16, 0), "centre")
        left = pill.right + 6
    return top + 30 + GAP


def _power(brush: Brush, power: Power, card: FRect) -> None:
    brush.box(card, INDIGO, 10)
    draw_portrait(brush, power.kind, FRect(card.x + 8, card.y + 4, FACE, FACE))
    beside = FRect(card.x + 42, card.y + 4, card.w - 46, FACE)
    style = VALUE if power.seconds else Style(13)
    brush.line(power.seconds or power.label, style, beside, "centre")
    brush.bar(FRect(card.x + 8, card.bottom - 8, card.w - 16, 4), power.left, JADE, NIGHT)
