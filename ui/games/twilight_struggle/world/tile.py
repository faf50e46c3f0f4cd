"""One country on the map: a button, so that the keyboard and screen readers reach it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from companion.engine.text import Text, joined, say, signed, verbatim
from companion.engine.translation import translator
from companion.games.twilight_struggle.board import COUNTRIES, Country
from companion.games.twilight_struggle.sides import SIDE_NAMES, Side
from ui.games.twilight_struggle import colours
from ui.games.twilight_struggle.lettering import fits, sized, write
from ui.games.twilight_struggle.world.chart import HUES, SHORT_NAMES
from ui.widgets import language, theme
from ui.widgets.language import tooltip, tr

Light = Literal["plain", "target", "chosen", "dim"]

PICTURES = 6
RIM = 2  # pixels kept around the country for its highlight


class Face(NamedTuple):
    us: int = 0
    ussr: int = 0
    controller: Side | None = None
    us_change: int = 0  # by the picks that are not played yet
    ussr_change: int = 0
    light: Light = "plain"
    tag: Text | None = None  # a price, in the stability's place


class Tile(QAbstractButton):
    taken_back = Signal()
    pointed = Signal(bool)

    def __init__(self, country: Country, parent: QWidget) -> None:
        super().__init__(parent)
        self.country = country
        self.face = Face()
        self._pictures: dict[object, QPixmap] = {}
        self._name = tr(country.name)
        self._short = tr(SHORT_NAMES.get(country.id, country.name))
        self.setAccessibleName(self._name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._describe()

    def set(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            self._describe()
            self.update()

    def _describe(self) -> None:
        self.setAccessibleDescription(_facts(self.country.id, self.face, language.current()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # the map moves the focus by geography

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.taken_back.emit()
        else:
            super().mousePressEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        facts = verbatim(self.accessibleDescription())
        self.setToolTip(tooltip(joined((self.country.name, facts), "\n")))
        self.pointed.emit(True)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        # All 84 are lit and unlit at every action round, so each keeps its last few pictures.
        density = self.devicePixelRatioF()
        key = self.face, self.size(), density, self.underMouse(), self.hasFocus()
        if (picture := self._pictures.pop(key, None)) is None:
            picture = QPixmap(self.size() * density)
            picture.setDevicePixelRatio(density)
            picture.fill(Qt.GlobalColor.transparent)
            self._paint(picture)
        self._pictures[key] = picture
        if len(self._pictures) > PICTURES:
            del self._pictures[next(iter(self._pictures))]
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture)

    def _paint(self, picture: QPixmap) -> None:
        look, face = theme.colours(), self.face
        box = QRectF(self.rect()).adjusted(RIM, RIM, -RIM, -RIM)
        corner = box.height() / 8
        shape = QPainterPath()
        shape.addRoundedRect(box, corner, corner)
        band = QRectF(box.x(), box.y(), box.width(), round(box.height() * 0.42))
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shape, QColor(look.panel))
            self._paint_name(painter, shape, band)
            # The figures stay bright: a choice is made by reading the whole board.
            if face.light == "dim" and not self.underMouse():
                painter.fillPath(shape, theme.tinted(look.ground, 0.42))
            self._paint_figures(painter, shape, box.adjusted(0, band.height(), 0, 0))
            edge = colours.mixed(look.panel, HUES[self.country.region], 0.6)
            painter.strokePath(shape, QPen(edge, 1))
            if face.light == "chosen" or self.hasFocus():
                style = Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine
                painter.strokePath(shape, QPen(QColor(look.warning), 3, style))
            elif self.underMouse():
                painter.strokePath(shape, QPen(QColor(look.ink), 2))
            elif face.light == "target":
                painter.strokePath(shape, QPen(QColor(look.accent), 2))

    def _paint_name(self, painter: QPainter, shape: QPainterPath, band: QRectF) -> None:
        look, battleground = theme.colours(), self.country.battleground
        if battleground:
            _fill(painter, shape, band, colours.mixed(look.ink, HUES[self.country.region], 0.4))
        room = band.adjusted(1.5, 0.5, -1.5, 0)
        size = max(9, min(round(band.height() * 0.74), round(band.width() / 6.8), 17))
        font = sized(size, bold=battleground)
        name = self._name if fits(self._name, font, room.width() * 0.92) else self._short
        write(painter, room, name, font, look.panel if battleground else look.ink)

    def _paint_figures(self, painter: QPainter, shape: QPainterPath, area: QRectF) -> None:
        look, face = theme.colours(), self.face
        wide = round(area.width() * 0.36)
        left = QRectF(area.x(), area.y(), wide, area.height())
        right = left.translated(area.width() - wide, 0)
        large = sized(round(area.height() * 0.82), bold=True)
        for side, cell, amount, change in (
            ("us", left, face.us, face.us_change),
            ("ussr", right, face.ussr, face.ussr_change),
        ):
            controls = face.controller == side
            if controls:
                _fill(painter, shape, cell, colours.fill(side))
            elif amount:
                _fill(painter, shape, cell, colours.mixed(look.panel, colours.fill(side), 0.16))
            if amount or change:
                ink = colours.ON_FILL if controls else colours.ink(side)
                write(painter, cell.adjusted(1, 0, -1, 0), str(amount), large, ink)
        middle = area.adjusted(wide, 0, -wide, 0)
        small = round(area.height() * 0.6)
        change = face.us_change or face.ussr_change
        if change or face.tag:
            words = tr(face.tag) if face.tag and not change else signed(change)
            write(painter, middle, words, sized(small + 1, bold=True), look.warning)
            return
        radius = min(middle.width(), middle.height()) * 0.42
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.mixed(look.panel, look.line, 0.6))
        painter.drawEllipse(middle.center() + QPointF(0, 0.2), radius, radius)
        write(painter, middle, str(self.country.stability), sized(small), look.muted)


@lru_cache(maxsize=1024)
def _facts(name: str, face: Face, in_language: str) -> str:
    country = COUNTRIES[name]
    facts = (
        say("US {us}, USSR {ussr}", us=face.us, ussr=face.ussr),
        say("{side} control", side=SIDE_NAMES[face.controller]) if face.controller else None,
        say("stability {n}", n=country.stability),
        say("battleground") if country.battleground else None,
        say("can be chosen") if face.light == "target" else None,
        face.tag,
    )
    return translator(in_language)(joined(fact for fact in facts if fact))


def _fill(painter: QPainter, shape: QPainterPath, part: QRectF, colour: QColor) -> None:
    painter.save()
    painter.setClipRect(part)
    painter.fillPath(shape, colour)
    painter.restore()
