"""The data in which the HUD and menus are described. Hosts show it, and never call its actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.platform.frame import Place
from game.sim.kinds import EnemyKind, ItemKind

TILE_COLUMNS = 4  # the same on every host, so that the arrows move through tiles as they look

Icon = Literal[
    "pause",
    "restart",
    "undo",
    "help",
    "fullscreen",
    "sound",
    "muted",
    "back",
    "next",
    "close",
    "send",
    "edit",
]

FIGURE_REACH = 100  # from a figure's centre to its edge
# A drawing, back to front: colours, points and the radius of a brush, as in view/sprites/shapes.py.
Figure = tuple[tuple[tuple[int, int, int], tuple[tuple[float, float], ...], float], ...]


@dataclass(frozen=True)
class Text:
    text: str
    style: Literal["body", "note", "heading", "warning", "copy", "greeting", "letter"] = "body"


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Picture:
    name: str  # as for Host.load_picture
    description: str
    plan: Figure = ()  # drawn over it


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    action: Callable[[], object] = field(compare=False)
    detail: str = ""
    primary: bool = False
    icon: Icon | None = None  # may stand in for the label where room is short


@dataclass(frozen=True, kw_only=True)
class Seat(Button):
    """One of two players at the joining screen, in a row with the other. It shows their face."""

    name: str
    state: Literal["empty", "taken", "bot"]
    answer: str  # to their latest press: "up", "down", "left", "right" or "draw"
    answers: int  # how many there have been


@dataclass(frozen=True, kw_only=True)
class Viewfinder(Button):
    """A square over a picture. Its action takes hold of the picture, or lets go."""

    picture: str
    place: Place
    held: bool  # The arrows nudge it.
    handle: Callable[[Sequence[Sequence[float]], float], object] = field(compare=False)
    nudge: Callable[[int, int], object] = field(compare=False)


@dataclass(frozen=True)
class Row:
    buttons: tuple[Button, ...]


@dataclass(frozen=True, kw_only=True)
class Tool(Button):
    figure: Figure
    on: bool | None = None  # None: it acts at once, and does not stay pressed
    dim: bool = False  # It can be pressed, but would do nothing or say why not.
    mark: str = ""  # a character or two, on its corner


@dataclass(frozen=True)
class Tools(Row):
    buttons: tuple[Tool, ...]
    label: str


@dataclass(frozen=True)
class Tile:
    id: str
    label: str
    action: Callable[[], object] = field(compare=False)
    picture: str
    description: str  # the whole tile in words, for screen readers
    stars: str = ""
    locked: bool = False
    plan: Figure = ()  # drawn over the picture


@dataclass(frozen=True)
class Tiles:
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Cell:
    id: str
    label: str  # a character or two
    action: Callable[[], object] = field(compare=False)
    description: str  # the whole cell in words, for screen readers
    state: Literal["open", "sealed", "locked"]
    marks: str = ""  # small, under the label
    current: bool = False


@dataclass(frozen=True)
class Grid:
    kind: Literal["stamps", "calendar"]
    caption: str
    columns: int
    cells: tuple[Cell | None, ...]  # None leaves a gap
    headings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Toggle:
    id: str
    label: str
    on: bool
    change: Callable[[bool], object] = field(compare=False)


@dataclass(frozen=True)
class Slider:
    id: str
    label: str
    value: int
    shown: str  # the value with its unit
    minimum: int
    maximum: int
    step: int
    change: Callable[[int], object] = field(compare=False)


@dataclass(frozen=True)
class Marks:
    kind: Literal["claim", "first", "second", "miss", "clear"]  # the second two are seats' claims
    places: tuple[float, ...]  # 0-1


@dataclass(frozen=True)
class Timeline(Slider):
    stride: int  # steps, for each press of a key
    marks: tuple[Marks, ...]
    action: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Field:
    """A line of text to type or paste."""

    id: str
    label: str
    text: str
    hint: str  # shown while it is empty
    most: int  # characters
    change: Callable[[str], object] = field(compare=False)
    action: Callable[[], object] = field(compare=False)
    lines: int = 1


@dataclass(frozen=True)
class Choice:
    id: str
    label: str
    options: tuple[str, ...]
    chosen: int
    change: Callable[[int], object] = field(compare=False)


Widget = Text | Table | Picture | Button | Row | Tiles | Grid | Toggle | Slider | Choice | Field
Control = Button | Tile | Cell | Toggle | Slider | Choice | Field


@dataclass(frozen=True)
class Screen:
    """A menu.

    A "panel" is a dialog over everything, left by `exit`. The other layouts leave the board in
    view and open to a tap, which does what `prompt` says: the prompt lies over the board's
    centre, and the widgets below or beside it. "title" shows the logo, "sheet" shows the title
    and dims the board, and "result" leaves room for the board's own lettering. "watch" has no
    prompt, and covers none of the board. "gift" ties the title to the board as a tag, and
    "letter" sets its texts beside the board. Nor does "maker", whose prompt is the board itself.
    """

    id: str
    title: str
    widgets: tuple[Widget, ...]
    layout: Literal["panel", "title", "sheet", "result", "watch", "gift", "letter", "maker"] = (
        "panel"
    )
    prompt: Button | None = None
    exit: Button | None = None
    live: bool = False  # it changes by itself, so frames go on while it shows
    bare: bool = False  # what would cover the board is left out, though it still works
    first: str | None = None  # the control that has the focus at first, if not the topmost


@dataclass(frozen=True)
class Stat:
    label: str
    value: str


@dataclass(frozen=True)
class Star:
    """One of a level's three."""

    label: str  # what it is for
    description: str  # that and its state, for screen readers
    state: Literal["won", "open", "lost"]
    mark: float  # 0-1: its place on the goal bar


@dataclass(frozen=True)
class Side:
    """One of two players."""

    name: str
    percent: str  # their own land
    progress: float  # 0-1, of the goal
    wins: tuple[bool, ...]  # a round each of those that win a match; none unless it is Versus
    out: bool
    description: str  # for screen readers


@dataclass(frozen=True)
class Hud:
    percent_label: str
    percent: str
    goal: str
    progress: float  # 0-1
    stars: tuple[Star, ...]
    level: Stat
    lives: Stat
    faces: tuple[bool, ...]  # a life each, False if it is lost; none if there are too many to draw
    enemies: Stat
    boss: str  # for screen readers: the name and the gauge that the board shows
    score: Stat
    streak: str  # what it adds to the next claim; empty with none
    badges: tuple[str, ...]  # the mode, and whatever sets this run apart
    rival: float | None = None  # 0-1: a ghost's progress. Its name is the first badge.
    sides: tuple[Side, ...] = ()  # by seat, if there are two. In Versus `percent` is the round.


@dataclass(frozen=True)
class Power:
    kind: ItemKind
    label: str
    seconds: str  # empty if it lasts until it is used
    left: float  # 0-1
    description: str  # for screen readers


@dataclass(frozen=True)
class Timer:
    label: str
    clock: str  # MM:SS
    bar: float  # 0-1
    urgency: Literal["green", "yellow", "red"]


@dataclass(frozen=True)
class Message:
    """The line outside the picture: the phase's message, or a hint."""

    text: str
    detail: str = ""
    tone: Literal["phase", "miss", "hint"] = "phase"
    portrait: EnemyKind | ItemKind | None = None


@dataclass(frozen=True)
class Tally:
    """A cleared level's score, over the foot of the board. It may begin with no rows or stars."""

    title: str
    stars: tuple[Star, ...]
    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Count:
    """A number of the count-in, large over the board."""

    number: str
    x: float  # its centre, as shares of the board
    y: float


@dataclass(frozen=True)
class TouchControls:
    stick_label: str
    draw_label: str | None  # None with one thumb: there is no draw button
    left_handed: bool
    drawing: bool


# The way that a pointer has traced and the face has yet to go: its corners, in shares of the board.
Trail = tuple[tuple[float, float], ...]


class StickPose(NamedTuple):
    """Where to draw the stick, in the coordinates that the thumb was reported in."""

    base_x: float
    base_y: float
    knob_x: float
    knob_y: float


@dataclass(frozen=True)
class ErrorBar:
    text: str
    dismiss: Button


class Ui(NamedTuple):
    """Everything around and over the board. A host redraws the parts that differ from the last."""

    language: Literal["ja", "en"]
    board_label: str
    reduced_motion: bool
    hud: Hud
    timer: Timer | None
    powers: tuple[Power, ...]  # those in force
    buttons: tuple[Button, ...]
    legend: Table  # the controls in brief, where there is room
    message: Message | None
    tally: Tally | None
    count_in: Count | None
    touch: TouchControls | None
    screen: Screen | None
    focus: str | None  # the id of the control that has the focus
    back_steps: int  # how often the game would use `WentBack`
    notices: tuple[str, ...]
    announcement: str  # for screen readers
    error: ErrorBar | None = None
    thumbs: Literal["", "beside", "facing"] = ""  # where two players' thumb areas are
    plain: bool = False  # of the HUD, only the way to the goal shows


def differs(part: object, other: object) -> bool:
    """Most parts of a Ui are the very objects that they were, with no fields to compare."""
    return part is not other and part != other


@dataclass(frozen=True)
class Card:
    """A picture to share, with lines of text for the host to set on it."""

    file_name: str
    picture: str
    title: str
    lines: tuple[str, ...]
    text: str  # goes with the picture where the platform allows
    claims: NDArray[np.uint8] | None = None  # to outline: which one won each cell, from 1
    owners: tuple[str, ...] = ()  # With these names, `claims` says which of them owns each cell.
