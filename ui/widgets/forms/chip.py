"""One option of a form, as a button that stays down."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.overview import Seat
from companion.engine.text import Text, joined
from ui.widgets import language, theme
from ui.widgets.buttons import badge_of, key_tooltip, wrapped
from ui.widgets.faces import BADGE, MARKER, Cut, Face, Tone
from ui.widgets.language import tr
from ui.widgets.pictures import reach
from ui.widgets.pressing import PaintedButton
from ui.widgets.theme import px


class Chip(PaintedButton):
    """Its row paints it, since rows shift with every answer and a styled button is slow."""

    def __init__(self, row: QWidget, *, repeats: bool) -> None:
        super().__init__(row)
        self._row, self.repeats = row, repeats
        self.face, self.room = Face("", "", None, Cut()), (0, 0)
        self.tone: Tone = ""
        self._told: tuple[str, ...] = ()
        self.setUpdatesEnabled(False)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where it was

    def wear(self, option: Option[object], cut: Cut) -> None:
        about = option.label, option.tag, option.hint, option.verdict, option.seat, option.key
        face, self.room, told = _dressed(*about, cut, language.current(), theme.scale())
        if cut != self.face.cut:  # the usual cut has the window's own font
            self.setFont(theme.font(cut.letters, bold=cut.bold))
        if face.words != self.face.words:
            self.setText(face.words.replace("&", "&&"))
        self.face = face
        if told != self._told:
            self._told = name, description, tip = told
            self.setAccessibleName(name)
            self.setAccessibleDescription(description)
            self.setToolTip(tip)

    def sizeHint(self) -> QSize:
        return QSize(*self.room)

    def redraw(self) -> None:
        self._row.update(reach(self.geometry()))

    def setDown(self, down: bool) -> None:
        super().setDown(down)
        self.redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        down = self.isDown()
        super().keyPressEvent(event)
        if down != self.isDown():  # Qt sets it for Space without calling `setDown` above
            self.redraw()

    def enterEvent(self, event: QEvent) -> None:
        self.redraw()

    def leaveEvent(self, event: QEvent) -> None:
        self.redraw()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.redraw()


@lru_cache(maxsize=256)
def _dressed(
    label: Text,
    tag: Text | None,
    hint: Text | None,
    verdict: Text | None,
    seat: Seat | None,
    key: str | None,
    cut: Cut,
    _language: str,
    _scale: float,
) -> tuple[Face, tuple[int, int], tuple[str, str, str]]:
    """With its size, then its name, its description and its tooltip."""
    metrics, badge = QFontMetrics(theme.font(cut.letters, bold=cut.bold)), badge_of(key)
    words = tr(joined([label, tag]) if tag else label)
    words = wrapped(words, metrics, cut.widest - MARKER * bool(seat) - 16 * bool(key))
    size = metrics.size(0, words or " ")
    beside = px(cut.sides) + px(BADGE if badge else cut.sides) + px(MARKER) * bool(seat)
    width = max(size.width() + beside, px(cut.narrowest))
    height = max(size.height(), px(16) * bool(seat)) + 2 * px(cut.above)
    facts = verdict, tag, hint
    told = tr(label), tr(joined(filter(None, facts), ". ")), key_tooltip(label, hint, key)
    return Face(words, badge, seat, cut), (width + 2 * px(1), height + 2 * px(1)), told
