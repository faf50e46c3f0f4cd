"""One side of a battle, drawn as large as the room allows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from companion.engine.form_parts import Side
from companion.engine.overview import Seat
from companion.engine.text import say, say_n, verbatim
from ui.widgets import theme
from ui.widgets.dice import paint_die
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.markers import paint_marker
from ui.widgets.theme import px

_LARGEST = 64


def squares(area: QRectF, count: int, room_for: int = 0) -> list[QRectF]:
    """In centred rows, and the largest of which these, or `room_for`, would fit."""
    if not count:
        return []

    most = max(count, room_for)

    def side_for(across: int) -> float:
        return min(area.width() / across, area.height() / ceil(most / across), px(_LARGEST))

    widest = max(range(most, 0, -1), key=side_for)
    side, rows = side_for(widest), ceil(count / widest)
    across = ceil(count / rows)
    left, top = area.center().x() - across * side / 2, area.center().y() - rows * side / 2
    return [
        QRectF(left + n % across * side, top + n // across * side, side, side) for n in range(count)
    ]


class _Ranks(QWidget):
    """A row of things, each lit or not."""

    lit: Sequence[bool] = ()
    room_for = 0  # both sides are drawn at one size, or the weaker would look the larger

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        cells = squares(QRectF(self.rect()), len(self.lit), self.room_for)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell, lit in zip(cells, self.lit, strict=True):
                self.paint_one(painter, cell, lit)

    def paint_one(self, painter: QPainter, cell: QRectF, lit: bool) -> None:
        raise NotImplementedError


class Pieces(_Ranks):
    """One marker for each troop or fleet standing, and a ghost for each one lost."""

    def set(self, side: Side, fallen: int) -> None:
        self._seat = side.seat or Seat("", side.name, theme.colours().muted, "hexagon")
        self.lit = [True] * side.figure + [False] * fallen
        self.setAccessibleName(tr(say("{power}: {n} left", power=side.name, n=side.figure)))
        self.update()

    def paint_one(self, painter: QPainter, cell: QRectF, lit: bool) -> None:
        paint_marker(painter, self._seat, cell.center(), cell.width() * 0.36, ghost=not lit)


class Roll(_Ranks):
    def set(self, hits: Sequence[bool]) -> None:
        self.lit = hits
        told = say_n("Dice: {n} hit of {all}", "Dice: {n} hits of {all}", sum(hits), all=len(hits))
        self.setAccessibleName(tr(told))
        self.setHidden(not hits)
        self.update()

    def paint_one(self, painter: QPainter, cell: QRectF, lit: bool) -> None:
        gap = cell.width() * 0.08
        paint_die(painter, cell.adjusted(gap, gap, -gap, -gap), 1, lit)


class Army(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self._name, self._count = Elided(role="title"), Label()
        self._count.setFont(theme.font(52, bold=True))
        self._about, self._hits = Paragraph(role="muted"), Label(role="strong")
        self._pieces, self._roll = Pieces(), Roll()
        top = row((column(STRETCH, self._name, self._about, STRETCH, gap=0), 1), self._count)
        self.setLayout(column(top, (self._pieces, 1), self._hits, (self._roll, 1), gap=2, margin=8))

    def set(self, side: Side, fallen: int, pieces: int, dice: int) -> None:
        """`pieces` and `dice` are the most that either side shows."""
        self._pieces.room_for, self._roll.room_for = pieces, dice
        self._name.set(side.name)
        self._count.set(verbatim(side.figure))
        self._about.set(side.caption)
        self._pieces.set(side, fallen)
        hits = say_n("{who}: {n} hit", "{who}: {n} hits", sum(side.dice), who=say("Last roll"))
        self._hits.set(hits if side.dice else None)
        self._roll.set(side.dice)
