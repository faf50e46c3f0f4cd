"""One click for two dice, with what each roll would do; and one for a count of units."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option, id_of
from companion.games.one_more_barrel.components import FACES, ROLLS
from ui.games.one_more_barrel.painting import CENTRE, brush, scale
from ui.widgets import theme
from ui.widgets.faces import Cut
from ui.widgets.forms.chips import InputDevice, OptionChips
from ui.widgets.forms.controls import Chips
from ui.widgets.keyboard import DIGITS
from ui.widgets.language import tr
from ui.widgets.pressing import click_handled, first_click

_HEAD, _ROW = 20, 22


class RollGrid(InputDevice):
    """The first die is the row. Typing two digits picks a roll too."""

    def __init__(self) -> None:
        super().__init__()
        self._options: dict[str, Option[object]] = {}
        self._chosen: Sequence[str] = ()
        self._first: int | None = None
        self.setFixedHeight(theme.px(_HEAD + 6 * _ROW))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setProperty(DIGITS, True)

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        self._options, self._chosen = {option.id: option for option in options}, chosen
        self._first = None
        self.update()

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        first, second = map(int, id.split("/"))
        return self, (self._cell(first, second).center() * scale(1)).toPoint()

    def _cell(self, first: int, second: int) -> QRectF:
        width = (self.width() / scale(1) - _HEAD - 4) / 6
        return QRectF(_HEAD + 4 + (second - 1) * width, _HEAD + (first - 1) * _ROW, width, _ROW)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = next((r for r in ROLLS if self._cell(*r).contains(event.position() / scale(1))), None)
        if hit and event.button() is Qt.MouseButton.LeftButton and first_click(event):
            self.picked.emit(id_of(hit))
            click_handled()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() not in map(str, FACES) or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif self._first is None:
            self._first = int(event.text())
            self.update()
        else:
            self.picked.emit(id_of((self._first, int(event.text()))))

    def paintEvent(self, event: QPaintEvent) -> None:
        with brush(self, 1) as paint:
            colours = paint.colours
            for face in FACES:
                cell = self._cell(face, face)
                black = QRectF(1, cell.y() + 2, 18, 18)
                white = QRectF(cell.center().x() - 9, 0, 18, 18)
                for die, fill, ink in (
                    (black, "#11161c", "#ffffff"),
                    (white, "#ffffff", "#11161c"),
                ):
                    paint.box(die, fill, colours.faint, 4)
                    paint.words(die, str(face), 11, ink, CENTRE, bold=True)
            for id, option in self._options.items():
                first, second = map(int, id.split("/"))
                cell = self._cell(first, second).adjusted(0, 0, -1, -1)
                tint = theme.tinted(option.seat.colour, 0.3) if option.seat else colours.raised
                lit = id in self._chosen or first == self._first
                paint.box(cell, tint, colours.accent if lit else None, 4)
                words = tr(option.tag or option.label)
                paint.words(cell, words, 11, colours.ink, CENTRE, bold=bool(option.seat))


class Rolls(Chips):
    def device(self) -> InputDevice:
        self.entry = grid = RollGrid()
        return grid


class Counts(Chips):
    """0 to 10 on one line, even beside a scroll bar."""

    def device(self) -> InputDevice:
        return OptionChips(Cut(sides=0, narrowest=21), gap=3)
