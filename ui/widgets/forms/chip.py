"""One option of a form, as a button that stays down."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.overview import Seat
from companion.engine.text import Text, joined, say
from ui.widgets import language, theme
from ui.widgets.buttons import badge_of, key_tooltip, paint_badge, wrapped
from ui.widgets.language import tr
from ui.widgets.markers import paint_marker
from ui.widgets.pressing import PaintedButton
from ui.widgets.theme import px

Tone = Literal["", "dim", "urgent"]

_MARKER, _BADGE = 20, 26  # the room that each takes beside the words


class Cut(NamedTuple):
    """The size of a row's chips: their letters, the room around these, and their widths."""

    letters: int = 14
    above: int = 6
    sides: int = 10
    narrowest: int = 0
    widest: int = 420
    bold: bool = False


class Look(NamedTuple):
    """All that is drawn of an option."""

    words: str
    badge: str
    seat: Seat | None
    cut: Cut
    width: int
    height: int


class State(NamedTuple):
    tone: Tone
    checked: bool
    enabled: bool
    focused: bool
    pointed: bool
    down: bool


class Chip(PaintedButton):
    """Its row paints it, since rows shift with every answer and a styled button is slow."""

    def __init__(self, row: QWidget, *, repeats: bool) -> None:
        super().__init__(row)
        self._row, self.repeats = row, repeats
        self.look = Look("", "", None, Cut(), 0, 0)
        self.tone: Tone = ""
        self._cut: Cut | None = None
        self._told: tuple[str, ...] = ()
        self.setUpdatesEnabled(False)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where it was

    def wear(self, option: Option[object], cut: Cut) -> None:
        about = option.label, option.tag, option.hint, option.legal, option.seat, option.key
        look, told = _dressed(*about, cut, language.current(), theme.scale())
        if cut != self._cut:
            self._cut = cut
            self.setFont(theme.font(cut.letters, bold=cut.bold))
        if look.words != self.look.words:
            self.setText(look.words.replace("&", "&&"))
        self.look = look
        if told != self._told:
            self._told = name, description, tip = told
            self.setAccessibleName(name)
            self.setAccessibleDescription(description)
            self.setToolTip(tip)

    @property
    def state(self) -> State:
        lit = self.hasFocus(), self.underMouse(), self.isDown()
        return State(self.tone, self.isChecked(), self.isEnabled(), *lit)

    def sizeHint(self) -> QSize:
        return QSize(self.look.width, self.look.height)

    def redraw(self) -> None:
        self._row.update(self.geometry())

    def setDown(self, down: bool) -> None:
        super().setDown(down)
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


@lru_cache(maxsize=512)
def _dressed(
    label: Text,
    tag: Text | None,
    hint: Text | None,
    legal: bool,
    seat: Seat | None,
    key: str | None,
    cut: Cut,
    _language: str,
    _scale: float,
) -> tuple[Look, tuple[str, str, str]]:
    """With its name, its description and its tooltip."""
    metrics, badge = QFontMetrics(theme.font(cut.letters, bold=cut.bold)), badge_of(key)
    words = tr(joined([label, tag]) if tag else label)
    words = wrapped(words, metrics, cut.widest - _MARKER * bool(seat) - 16 * bool(key))
    size = metrics.size(0, words or " ")
    beside = px(cut.sides) + px(_BADGE if badge else cut.sides) + px(_MARKER) * bool(seat)
    width = max(size.width() + beside, px(cut.narrowest))
    height = max(size.height(), px(16) * bool(seat)) + 2 * px(cut.above)
    facts = None if legal else say("Against the rules"), tag, hint
    told = tr(label), tr(joined(filter(None, facts), ". ")), key_tooltip(label, hint, key)
    return Look(words, badge, seat, cut, width + 2 * px(1), height + 2 * px(1)), told


def paint_chip(painter: QPainter, area: QRectF, look: Look, state: State) -> None:
    ground, edge, ink = _colours(state)
    pen, half = QPen(QColor(edge), px(1)), px(1) / 2
    if state.focused or state.tone == "dim":
        pen.setStyle(Qt.PenStyle.DashLine if state.focused else Qt.PenStyle.DotLine)
    painter.setPen(pen)
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(area.adjusted(half, half, -half, -half), px(7) - half, px(7) - half)
    sides = px(look.cut.sides)
    room = area.adjusted(sides, 0, -(px(_BADGE) if look.badge else sides), 0)
    if look.seat:
        paint_marker(painter, look.seat, QPointF(room.x() + px(9), room.center().y()), px(6.7))
        room.adjust(px(_MARKER), 0, 0, 0)
    painter.setFont(theme.font(look.cut.letters, bold=look.cut.bold))
    painter.setPen(ink)
    painter.drawText(room, Qt.AlignmentFlag.AlignCenter, look.words)
    if look.badge:
        colours = theme.colours()
        whole = QRect(0, 0, look.width, look.height)
        paint_badge(painter, whole, look.badge, colours.muted if state.enabled else colours.faint)


def _colours(state: State) -> tuple[str, str, str]:
    """Its ground, its edge and its ink, as the style sheet gives them to other buttons."""
    colours, dim = theme.colours(), state.tone == "dim"
    ground = "transparent" if dim else colours.line if state.down else colours.raised
    edge = colours.muted if state.pointed else colours.line
    ink = colours.muted if dim else colours.ink
    if not state.enabled:
        ground, edge, ink = "transparent", colours.line, colours.faint
    elif state.checked:
        ground, edge = colours.wash, (ink := colours.danger if dim else colours.accent)
    elif state.tone == "urgent":
        edge = ink = colours.warning
    return ground, colours.ink if state.focused else edge, ink
