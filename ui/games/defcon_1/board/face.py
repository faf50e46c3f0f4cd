"""How a tile looks. Each is drawn once and kept, as most only move when the wall changes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QPixmap

from companion.engine.overview import Seat
from ui.widgets import theme
from ui.widgets.markers import paint_marker
from ui.widgets.pictures import painting
from ui.widgets.theme import px

Look = Literal["plain", "open", "begun", "done", "dim"]

_ALIGN = Qt.AlignmentFlag
_ENDING = re.compile(r"( [A-Z]\w{0,4})?$")


class Face(NamedTuple):
    """In the window's language."""

    name: str
    look: Look
    lines: tuple[str, ...] = ()  # under the name; those with no room join the last that has
    seat: Seat | None = None
    chosen: bool = False
    alarm: bool = False
    briefer: tuple[tuple[str, ...], ...] = ()  # tried in turn, where the lines would be cut


def picture(face: Face, width: int, height: int, *look: *tuple[float, str, float]) -> QPixmap:
    """`look` is the density, the theme and the text size."""
    return (_small if height < px(32) else _large)(face, width, height, *look)


def _drawn(
    face: Face, width: int, height: int, density: float, _theme: str, _scale: float
) -> QPixmap:
    colours = theme.colours()
    tint = {"done": colours.good, "begun": colours.warning}.get(face.look)
    tint = face.seat.colour if face.seat and face.look != "dim" else tint
    edge = colours.accent if face.look == "open" and not face.seat else tint or colours.line
    box = QRectF(1, 1, width - 2, height - 2)
    with painting(QSize(width, height), density) as (drawn, painter):
        pen = QPen(QColor(colours.warning) if face.alarm else theme.tinted(edge, 0.6), 1)
        pen.setStyle(Qt.PenStyle.DashLine if face.alarm else Qt.PenStyle.SolidLine)
        painter.setPen(QPen(QColor(colours.accent), 2) if face.chosen else pen)
        ground = colours.wash if face.chosen else colours.raised
        painter.setBrush(QColor(colours.panel if face.look == "dim" else ground))
        painter.drawRoundedRect(box, px(5), px(5))
        if tint and not face.chosen:
            painter.setBrush(theme.tinted(tint, 0.18))
            painter.drawRoundedRect(box, px(5), px(5))
        _write(painter, box.adjusted(px(5), 0, -px(3), 0), face, *written(face, width, height))
    return drawn


# A whole map in its usual looks, but only one tree: a large tile takes five times the memory.
_small, _large = lru_cache(maxsize=240)(_drawn), lru_cache(maxsize=32)(_drawn)


def _write(painter: QPainter, room: QRectF, face: Face, names: list[str], lines: list[str]) -> None:
    colours, bold = theme.colours(), bool(face.lines)
    beside = lines.pop(0) if len(names) + len(lines) > _rows(room.height()) else ""
    count, shorter = len(names) + len(lines), _shorter(names, bold)[0] if beside else None
    pitch = min(px(13.5), room.height() / count)
    top = room.center().y() - pitch * count / 2
    for place, words in enumerate((*names, *lines)):
        line = QRectF(room.x(), top + place * pitch - 1, room.width(), pitch + 2)
        named = place < len(names)
        if face.seat and not place:
            centre = QPointF(line.x() + px(3), line.center().y())
            paint_marker(painter, face.seat, centre, px(4))
        if face.seat and named:
            line.adjust(px(10), 0, 0, 0)
        painter.setFont(theme.font(11, bold=bold) if named else theme.font(10.5))
        painter.setPen(QColor(colours.ink if named and face.look != "dim" else colours.muted))
        painter.drawText(line, _ALIGN.AlignVCenter, words)
        if place == shorter:
            painter.setFont(theme.font(10.5))
            painter.setPen(QColor(colours.muted))
            painter.drawText(line, _ALIGN.AlignVCenter | _ALIGN.AlignRight, beside)


def _rows(height: float) -> int:
    return max(1, int(height / px(12)))


def _shorter(names: list[str], bold: bool) -> tuple[int, int]:
    """Which line of a name, and how wide it is."""
    widths = list(map(QFontMetrics(theme.font(11, bold=bold)).horizontalAdvance, names))
    return widths.index(min(widths)), min(widths)


def written(face: Face, width: int, height: int) -> tuple[list[str], list[str]]:
    """The name and the lines under it, as they fit.

    A long name takes a second row. If rows run short, the first line stands beside the name.
    """
    width -= 2 + px(5) + px(3)
    room, bold, scale = width - (px(10) if face.seat else 0), bool(face.lines), theme.scale()
    rows, names, lines = _rows(height - 2), [face.name], face.lines
    if rows > 1:
        names = _wrapped(QFontMetrics(theme.font(11, bold=bold)), face.name, room)
    fit = rows - len(names)
    beside = room - _shorter(names, bold)[1] - px(3)
    names = [_shortened(words, room, 11, bold, scale) for words in names]
    if rows == 1:
        return names, []
    for wording in (lines, *face.briefer):
        for layout in _layouts(wording, fit, width, beside):
            if all(_shortened(words, wide, 10.5, False, scale) == words for words, wide in layout):
                return names, [words for words, _ in layout]
    layout = next(_layouts(lines if fit else lines[:1], fit, width, beside))
    return names, [_shortened(words, wide, 10.5, False, scale) for words, wide in layout]


def _layouts(
    lines: tuple[str, ...], rows: int, width: int, beside: int
) -> Iterator[list[tuple[str, int]]]:
    """Each way to set the lines in the rows under a name, with the width that each line has."""

    def under(lines: tuple[str, ...]) -> list[tuple[str, int]]:
        last = " · ".join(lines[rows - 1 :])
        return [(words, width) for words in (*lines[: rows - 1], last) if words]

    if not rows:
        yield [(" · ".join(lines), beside)] if lines else []
        return
    yield under(lines)
    if len(lines) > rows:
        yield [(lines[0], beside), *under(lines[1:])]


@lru_cache(maxsize=512)
def _shortened(words: str, width: int, size: float, bold: bool, _scale: float) -> str:
    """An area keeps its number or a short last word, which tells it from its neighbours."""
    metrics, ending = QFontMetrics(theme.font(size, bold=bold)), _ENDING.search(words)
    kept = ending.group() if ending else ""
    room = width - metrics.horizontalAdvance(kept)
    return metrics.elidedText(words.removesuffix(kept), Qt.TextElideMode.ElideRight, room) + kept


def _wrapped(metrics: QFontMetrics, words: str, width: int) -> list[str]:
    """On two lines, if it is too long for one and has a space or a hyphen to break at."""
    first, *rest = words.split(" ")
    if "-" in first and not _fits(metrics, first, width):
        return list(filter(None, re.split("(?<=-)", words, maxsplit=1)))
    while rest and _fits(metrics, f"{first} {rest[0]}", width):
        first += f" {rest.pop(0)}"
    return [first, " ".join(rest)] if rest else [first]


def _fits(metrics: QFontMetrics, words: str, width: int) -> bool:
    """Asked of what shortens it, since a rounded width may be a fraction too small."""
    return metrics.elidedText(words, Qt.TextElideMode.ElideRight, width) == words
