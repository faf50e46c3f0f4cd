"""A game's board as tracks, grids, bars and figures, which a phone draws knowing no rule."""

from dataclasses import dataclass

from companion.engine.form_parts import Side, Stretch, Tone
from companion.engine.overview import Figure, Seat
from companion.engine.text import Text


@dataclass(frozen=True, slots=True)
class Cell:
    text: Text
    seats: tuple[Seat, ...] = ()  # their markers stand on it
    tone: Tone = "body"
    arithmetic: tuple[Text, ...] = ()  # a tap opens it


@dataclass(frozen=True, slots=True)
class Spaces:
    """A track: a row of spaces, of which one may be lit."""

    cells: tuple[Cell, ...]
    current: int | None = None
    label: Text | None = None


@dataclass(frozen=True, slots=True)
class Grid:
    """The first cell of a row names it. Up to six columns fit a phone."""

    headers: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True, slots=True)
class Panel:
    """Its parts are drawn in this order."""

    title: Text
    figures: tuple[Figure, ...] = ()
    sides: tuple[Side, ...] = ()
    bar: tuple[Stretch, ...] = ()
    tracks: tuple[Spaces, ...] = ()
    grid: Grid | None = None
    notes: tuple[Text, ...] = ()
    summary: Cell | None = None  # with one, the panel is folded to it until it is tapped
