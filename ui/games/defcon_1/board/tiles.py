"""A wall of painted buttons that shares out its room: a technology tree, or the named areas."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Literal

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from companion.engine.form_parts import Option
from companion.engine.overview import Seat
from companion.engine.text import Text, joined
from ui.widgets import theme
from ui.widgets.buttons import click_handled, first_click
from ui.widgets.forms.chips import InputDevice
from ui.widgets.language import tooltip, tr
from ui.widgets.markers import paint_marker
from ui.widgets.theme import px

Look = Literal["plain", "open", "begun", "done", "dim"]


@dataclass(frozen=True, slots=True)
class Face:
    id: str
    name: Text
    look: Look
    lines: tuple[Text, ...] = ()  # under the name; those with no room join the last that has
    hint: Text | None = None
    seat: Seat | None = None
    chosen: bool = False
    alarm: bool = False


def _shortened(metrics: QFontMetrics, words: str, width: int) -> str:
    """An area keeps its number, which tells it from its neighbours."""
    number = re.search(r"( I{1,3})?$", words)
    kept = number.group() if number else ""
    room = width - metrics.horizontalAdvance(kept)
    return metrics.elidedText(words.removesuffix(kept), Qt.TextElideMode.ElideRight, room) + kept


def _wrapped(metrics: QFontMetrics, words: str, width: int) -> list[str]:
    """On two lines, if it is too long for one and has a space to break at."""
    first, *rest = words.split(" ")
    while rest and metrics.horizontalAdvance(f"{first} {rest[0]}") <= width:
        first += f" {rest.pop(0)}"
    return [first, " ".join(rest)] if rest else [first]


class Tile(QAbstractButton):
    face: Face

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the form finds it by name

    def set(self, face: Face) -> None:
        if face != getattr(self, "face", None):
            self.face = face
            self.setAccessibleName(tr(face.name))
            about = joined([face.name, *face.lines, *filter(None, [face.hint])], "\n")
            self.setAccessibleDescription(tr(about))
            self.setToolTip(tooltip(about))
            opens = face.look in ("open", "begun")
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor
            )
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if first_click(event):
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        click_handled()

    def paintEvent(self, event: QPaintEvent) -> None:
        face, colours = self.face, theme.colours()
        tint = {"done": colours.good, "begun": colours.warning}.get(face.look)
        tint = face.seat.colour if face.seat and face.look != "dim" else tint
        edge = colours.accent if face.look == "open" and not face.seat else tint or colours.line
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = QPen(QColor(colours.warning) if face.alarm else theme.tinted(edge, 0.6), 1)
            pen.setStyle(Qt.PenStyle.DashLine if face.alarm else Qt.PenStyle.SolidLine)
            painter.setPen(QPen(QColor(colours.accent), 2) if face.chosen else pen)
            ground = colours.wash if face.chosen else colours.raised
            painter.setBrush(QColor(colours.panel if face.look == "dim" else ground))
            painter.drawRoundedRect(box, px(5), px(5))
            if tint and not face.chosen:
                painter.setBrush(theme.tinted(tint, 0.18))
                painter.drawRoundedRect(box, px(5), px(5))
            self._words(painter, box.adjusted(px(5), 0, -px(3), 0))

    def _words(self, painter: QPainter, room: QRectF) -> None:
        face, colours = self.face, theme.colours()
        names, lines = self.written()
        count = len(names) + len(lines)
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
            painter.setFont(theme.font(11, bold=bool(lines)) if named else theme.font(10.5))
            painter.setPen(QColor(colours.ink if named and face.look != "dim" else colours.muted))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, words)

    def written(self) -> tuple[list[str], list[str]]:
        """The name and the lines under it, as they fit. A long name takes a line that is spare."""
        face, width = self.face, self.width() - 2 - px(5) - px(3)
        lines, fit = face.lines, max(0, int((self.height() - 2) / px(25) * 2) - 1)
        if len(lines) > fit:
            lines = (*lines[: fit - 1], joined(lines[fit - 1 :])) if fit else ()
        large, small = (
            QFontMetrics(theme.font(11, bold=bool(lines))),
            QFontMetrics(theme.font(10.5)),
        )
        room = width - (px(10) if face.seat else 0)
        names = _wrapped(large, tr(face.name), room) if len(lines) < fit else [tr(face.name)]
        return (
            [_shortened(large, words, room) for words in names],
            [_shortened(small, tr(text), width) for text in lines],
        )


class Tiles(InputDevice):
    def __init__(self, narrowest: int, lowest: int) -> None:
        super().__init__()
        self._narrowest, self._lowest = px(narrowest), px(lowest)
        self._tiles: list[Tile] = []
        self._count = 0
        self.lit: dict[str, Option[object]] = {}
        self.chosen: Sequence[str] = ()

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        self.lit, self.chosen = {option.id: option for option in options}, chosen

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        tile = next(tile for tile in self._tiles[: self._count] if tile.face.id == id)
        return tile, tile.rect().center()

    def draw(self, faces: Sequence[Face]) -> None:
        while len(self._tiles) < len(faces):
            self._tiles.append(tile := Tile(self))
            tile.clicked.connect(partial(self._pick, tile))
        for tile, face in zip(self._tiles, faces, strict=False):
            tile.set(face)
        if len(faces) != self._count:
            self._count = len(faces)
            self._share_out()

    def _pick(self, tile: Tile, _checked: bool = False) -> None:
        if tile.face.id in self.lit:
            self.picked.emit(tile.face.id)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out()

    def _share_out(self) -> None:
        """As few columns as leave each tile room for its lines, for the sake of long names."""
        most = max(1, self.width() // self._narrowest)
        roomy = (n for n in range(3, most) if ceil(self._count / n) * px(46) <= self.height())
        across = next(roomy, most)
        down = max(1, ceil(self._count / across))
        self.setMinimumHeight(ceil(self._count / most) * self._lowest)
        wide, high = self.width() // across, min(px(64), max(self._lowest, self.height() // down))
        for place, tile in enumerate(self._tiles):
            line, column = divmod(place, across)
            tile.setGeometry(column * wide, line * high, wide - px(1), high - px(1))
            tile.setVisible(place < self._count)
