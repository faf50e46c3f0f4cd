"""The look of the buttons that come by the dozen, which the style sheet paints too slowly."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QAbstractButton

from companion.engine.overview import Seat
from ui.widgets import theme
from ui.widgets.buttons import paint_badge
from ui.widgets.markers import paint_marker
from ui.widgets.theme import px

Tone = Literal["", "dim", "urgent"]

MARKER, BADGE = 20, 26  # the room that each takes beside the words


class Cut(NamedTuple):
    """The size of a row's chips: their letters, the room around these, and their widths."""

    letters: int = 14
    above: int = 6
    sides: int = 10
    narrowest: int = 0
    widest: int = 420
    bold: bool = False


class Face(NamedTuple):
    """All that is drawn of a button, whatever its state."""

    words: str
    badge: str
    seat: Seat | None
    cut: Cut


class State(NamedTuple):
    tone: Tone
    checked: bool
    enabled: bool
    focused: bool
    pointed: bool
    down: bool


def state_of(button: QAbstractButton, tone: Tone = "") -> State:
    lit = button.hasFocus(), button.underMouse(), button.isDown()
    return State(tone, button.isChecked(), button.isEnabled(), *lit)


def paint_face(painter: QPainter, area: QRectF, face: Face, state: State) -> None:
    ground, edge, ink = _colours(state)
    pen, half = QPen(QColor(edge), px(1)), px(1) / 2
    if state.focused or state.tone == "dim":
        pen.setStyle(Qt.PenStyle.DashLine if state.focused else Qt.PenStyle.DotLine)
    painter.setPen(pen)
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(area.adjusted(half, half, -half, -half), px(7) - half, px(7) - half)
    sides = px(face.cut.sides)
    room = area.adjusted(sides, 0, -(px(BADGE) if face.badge else sides), 0)
    if face.seat:
        paint_marker(painter, face.seat, QPointF(room.x() + px(9), room.center().y()), px(6.7))
        room.adjust(px(MARKER), 0, 0, 0)
    painter.setFont(theme.font(face.cut.letters, bold=face.cut.bold))
    painter.setPen(ink)
    painter.drawText(room, Qt.AlignmentFlag.AlignCenter, face.words)
    if face.badge:
        colours = theme.colours()
        ink = colours.muted if state.enabled else colours.faint
        paint_badge(painter, area.toRect(), face.badge, ink)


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
