"""The scoreboard's words, figures and seats, painted in its own units."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPen,
)

from companion.engine.overview import Figure, Standing
from companion.engine.text import Text, joined, say, verbatim
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import paint_marker

SMALLEST = 24  # no word is set smaller
_NAME_AND_FIGURE = 190

_LEFT = Qt.AlignmentFlag.AlignLeft
_CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight


def paint_standings(
    painter: QPainter, area: QRectF, standings: Sequence[Standing], *, over: bool, most_figures: int
) -> None:
    """One line a seat, where no board is shown."""
    colours = theme.colours()
    pitch = min(260, area.height() / max(1, len(standings)))
    top = area.center().y() - pitch * len(standings) / 2
    for index, standing in enumerate(standings):
        card = QRectF(area.left(), top + index * pitch, area.width(), pitch - 12)
        if standing.acting:
            slab(painter, card, colours.wash, colours.accent)
        else:
            slab(painter, card, colours.panel)
        size, middle = min(card.height(), 170), card.center().y()
        paint_marker(painter, standing.seat, QPointF(card.left() + 76, middle), size * 0.25)
        name = QRectF(card.left() + 145, middle - size * 0.3, card.width() * 0.27, size * 0.6)
        player = "" if standing.seat.only_a_colour else standing.seat.player
        notes: list[Text] = [verbatim(player)] if player else []
        notes += [say("to act")] if standing.acting and not over else []
        if notes := [*notes, *standing.badges]:
            name.translate(0, -size * 0.16)
            under = QRectF(name.left(), middle + size * 0.1, name.width(), size * 0.3)
            ink = colours.accent if standing.acting else colours.muted
            write(painter, under, tr(joined(notes)), size * 0.21, ink)
        write(painter, name, tr(standing.seat.called), size * 0.38, colours.ink, bold=True)
        figures = QRectF(name.right(), middle - size / 2, card.right() - name.right(), size)
        shown = standing.figures[:most_figures]
        paint_figures(painter, figures.adjusted(0, 0, -16, 0), shown, size * 0.6)


def paint_seats(painter: QPainter, strip: QRectF, standings: Sequence[Standing]) -> None:
    """Side by side, above a board."""
    colours, pitch = theme.colours(), (strip.width() + 10) / max(1, len(standings))
    for index, standing in enumerate(standings):
        card = QRectF(strip.left() + index * pitch, strip.top(), pitch - 10, strip.height())
        fill = (colours.wash, colours.accent) if standing.acting else (colours.panel, "")
        slab(painter, card, *fill, radius=12)
        paint_marker(painter, standing.seat, QPointF(card.left() + 32, card.center().y()), 16)
        room = card.adjusted(60, 0, -16, 0)
        name = tr(standing.short or standing.seat.called)
        # Beside a lesson there may be room only for the name.
        if standing.figures and room.width() >= _NAME_AND_FIGURE:
            half, first = room.adjusted(room.width() * 0.45, 0, 0, 0), standing.figures[0]
            taken = write(painter, half, tr(spelt_out(first)), 28, colours.ink, RIGHT)
            room.adjust(0, 0, -taken - 12, 0)
        write(painter, room, name, 32, colours.ink, bold=True)


def spelt_out(figure: Figure) -> Text:
    return say("{label}: {value}", label=figure.label, value=figure.value)


def paint_figures(painter: QPainter, area: QRectF, figures: Sequence[Figure], size: float) -> None:
    """The first figure is the largest."""
    colours, width = theme.colours(), area.width() / max(1, len(figures))
    for index, figure in enumerate(figures):
        cell = QRectF(area.left() + index * width + 4, area.top(), width - 8, area.height())
        value, label = cell.adjusted(0, 0, 0, -36), cell.adjusted(0, cell.height() - 44, 0, -6)
        large = size * (0.75 if index else 1)
        write(painter, value, tr(figure.value), large, colours.ink, _CENTRE, bold=True)
        write(painter, label, tr(figure.label), 27, colours.muted, _CENTRE)


def slab(painter: QPainter, area: QRectF, fill: str, edge: str = "", radius: float = 18) -> None:
    painter.setPen(QPen(QColor(edge), 4) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(area, radius, radius)


def width_of(words: str, size: int, *, bold: bool = False) -> float:
    font = theme.font(bold=bold)
    font.setPixelSize(size)
    return QFontMetricsF(font).horizontalAdvance(words)


def write(
    painter: QPainter,
    area: QRectF,
    words: str,
    size: float,
    colour: str,
    align: Qt.AlignmentFlag = _LEFT,
    *,
    bold: bool = False,
) -> float:
    """Shrinks the words to fit, then cuts them short. Returns their width."""
    font = theme.font(bold=bold)
    font.setPixelSize(max(SMALLEST, round(size)))
    if (width := QFontMetricsF(font).horizontalAdvance(words)) > area.width():
        font.setPixelSize(max(SMALLEST, int(size * area.width() / width) - 1))
    metrics = QFontMetricsF(font)
    words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, area.width())
    painter.setFont(font)
    painter.setPen(colour)
    flags = Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
    painter.drawText(area, align | Qt.AlignmentFlag.AlignVCenter | flags, words)
    return metrics.horizontalAdvance(words)
