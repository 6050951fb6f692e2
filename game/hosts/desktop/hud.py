"""Draws what lies around the board, and the notes that lie over it."""

from pygame import FRect

from game.hosts.desktop.canvas import Canvas
from game.hosts.desktop.figures import draw_figures, draw_portrait, draw_star
from game.hosts.desktop.lettering import Style
from game.hosts.desktop.look import (
    BOARD,
    BODY,
    CONTROL,
    GAP,
    HEADING,
    LOGO_SHAPE,
    MESSAGE,
    MUTED,
    NOTE,
    PADDING,
    PAGE,
    RAISED,
    SEAL,
    SIDE,
    TIMER,
    VALUE,
)
from game.hosts.desktop.sides import draw_partners, draw_rivals
from game.hosts.desktop.widgets import cells, draw_button, draw_pair
from game.platform.widgets import ErrorBar, Message, Tally, Timer, Ui
from game.view.palette import GOLD, INK, JADE, NIGHT, VERMILION, WASHI

URGENCY = {"green": JADE, "yellow": GOLD, "red": VERMILION}
NOTICE = Style(17, NIGHT)
TONES = {"phase": WASHI, "miss": WASHI, "hint": GOLD}


def draw_hud(canvas: Canvas, ui: Ui) -> None:
    if ui.screen and ui.screen.layout == "maker":
        return
    brush = canvas.brush
    logo = SIDE.move_to(h=SIDE.w * LOGO_SHAPE).move(0, -6)
    brush.logo(logo)
    _standing(canvas, ui, logo.bottom + GAP)

    buttons = FRect(SIDE.x, SIDE.bottom - CONTROL, SIDE.w, CONTROL)
    for button, cell in zip(ui.buttons, cells(buttons, len(ui.buttons) or 1, 8), strict=False):
        draw_button(canvas, button, cell, as_icon=True)
        if canvas.mouse and brush.pixels(cell).collidepoint(canvas.mouse):
            brush.line(button.label, NOTE, buttons.move(0, CONTROL - 4), "centre")
    for index, (action, keys) in enumerate(reversed(ui.legend.rows), 1):
        row = FRect(SIDE.x + 4, buttons.y - 10 - index * 25, SIDE.w - 8, 25)
        draw_pair(canvas, action, keys, row, NOTE.coloured(WASHI))

    if ui.message:
        _message(canvas, ui.message)
    if ui.tally:
        _tally(canvas, ui.tally)
    if ui.count_in:
        centre = BOARD.x + ui.count_in.x * BOARD.w, BOARD.y + ui.count_in.y * BOARD.h
        disc = FRect(0, 0, 170, 170).move_to(center=centre)
        brush.box(disc, NIGHT, 85, 0.7)
        brush.line(ui.count_in.number, Style(110, GOLD, bold=True), disc, "centre")


def _standing(canvas: Canvas, ui: Ui, top: float) -> None:
    brush, sides = canvas.brush, ui.hud.sides
    if sides and sides[0].wins:
        draw_rivals(brush, ui.hud, ui.timer, top)
        return
    if sides:
        draw_partners(brush, sides, SIDE.move_to(y=top, h=44))
        top += 44 + GAP
    draw_figures(brush, ui.hud, ui.powers, top)
    if ui.timer:
        _timer(canvas, ui.timer)


def draw_alerts(canvas: Canvas, ui: Ui) -> None:
    """The error bar and the notices, which lie over any menu."""
    brush = canvas.brush
    if ui.error:
        _error(canvas, ui.error)
    # They pile up from below, where they hide neither the board nor a panel's heading.
    if ui.screen and ui.screen.layout == "panel":
        room = FRect(PAGE[0] / 2 - 340, 0, 680, PAGE[1] - 8)
    else:
        room = SIDE.move_to(h=SIDE.h - CONTROL - GAP)
    bottom = room.bottom
    for notice in reversed(ui.notices):
        lines = len(brush.lines_of(notice, NOTICE, room.w - 2 * PADDING))
        card = room.move_to(h=lines * NOTICE.line + 20).move_to(bottom=bottom)
        brush.box(card, WASHI)
        brush.paragraph(notice, NOTICE, card.inflate(-2 * PADDING, -20))
        bottom = card.y - 8


def _error(canvas: Canvas, error: ErrorBar) -> None:
    brush = canvas.brush
    text = FRect(BOARD.x, 14, PAGE[0] - 110, 0)
    lines = len(brush.lines_of(error.text, BODY, text.w))
    bar = FRect(8, 4, PAGE[0] - 16, lines * BODY.line + 20)
    brush.box(bar, SEAL)
    canvas.target(bar, None)
    brush.paragraph(error.text, BODY, text)
    draw_button(canvas, error.dismiss, FRect(bar.right - 54, bar.y + 5, 48, 38), as_icon=True)


def _timer(canvas: Canvas, timer: Timer) -> None:
    brush = canvas.brush
    brush.line(timer.label, NOTE, FRect(TIMER.x - 112, TIMER.y, 100, TIMER.h), "right")
    brush.bar(TIMER.inflate(0, 12 - TIMER.h), timer.bar, URGENCY[timer.urgency], RAISED)
    brush.line(timer.clock, VALUE, FRect(TIMER.right + 12, TIMER.y, 100, TIMER.h))


def _message(canvas: Canvas, message: Message) -> None:
    brush = canvas.brush
    style = Style(20, TONES[message.tone], bold=message.tone == "phase")
    if message.tone == "miss":
        brush.box(MESSAGE, (0, 0, 0), opacity=0.6)
    face = 54 if message.portrait else 0
    widest = max(brush.width_of(message.text, style), brush.width_of(message.detail, NOTE))
    width = min(widest + 2, MESSAGE.w - face - 2 * GAP)
    text = FRect(MESSAGE.centerx - (width - face) / 2, MESSAGE.y, width, MESSAGE.h)
    if message.portrait:
        draw_portrait(brush, message.portrait, FRect(text.x - face, text.centery - 22, 44, 44))
    brush.line(message.text, style, text.move(0, -11 if message.detail else 0), "centre")
    brush.line(message.detail, NOTE, text.move(0, 14), "centre")


def _tally(canvas: Canvas, tally: Tally) -> None:
    brush = canvas.brush
    card = FRect(0, 0, 620, 122).move_to(midbottom=(BOARD.centerx, BOARD.bottom - 20))
    brush.box(card, INK, 12, 0.86)
    heading = FRect(card.x + 28, card.y + 10, card.w - 56, 40)
    brush.line(tally.title, HEADING.coloured(WASHI), heading, "right")
    for star, cell in zip(tally.stars, cells(heading.move_to(w=heading.w - 70), 3), strict=False):
        draw_star(brush, star, (cell.x + 13, cell.centery))
        brush.line(star.label, NOTE.coloured(WASHI), cell.move_to(x=cell.x + 30, w=cell.w - 30))
    columns = cells(heading.move_to(y=card.y + 54, h=22), len(tally.rows) or 1)
    for (label, value), cell in zip(tally.rows, columns, strict=False):
        brush.line(label, Style(16, MUTED), cell, "centre")
        brush.line(value, VALUE, cell.move(0, 28), "centre")
