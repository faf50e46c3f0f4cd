"""A wall of painted buttons that shares out its room: a technology tree, or the named areas."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import (
    QEnterEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.text import Text, joined
from ui.games.defcon_1.board.face import Face, picture, written
from ui.widgets import theme
from ui.widgets.forms.chips import InputDevice
from ui.widgets.language import tooltip, tr
from ui.widgets.pictures import density_of, reach
from ui.widgets.pressing import PaintedButton
from ui.widgets.speech import listening
from ui.widgets.theme import px


class Entry(NamedTuple):
    id: str
    face: Face
    hints: tuple[Text | None, ...] = ()


class Tile(PaintedButton):
    """The wall paints it: a map of widgets that each paint themselves is too slow."""

    repeats = False

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.entry = Entry("", Face("", "plain"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the form finds it by name
        self.setUpdatesEnabled(False)

    def set(self, entry: Entry) -> None:
        before, self.entry = self.entry, entry
        if entry.face.name != before.face.name:
            self.setAccessibleName(entry.face.name)

    def describe(self) -> None:
        """Worked out only for whoever points at it or listens."""
        face, hints = self.entry.face, filter(None, self.entry.hints)
        about = joined([face.name, *face.lines, *hints], "\n")
        self.setAccessibleDescription(tr(about))
        self.setToolTip(tooltip(about))
        opens = face.look in ("open", "begun")
        self.setCursor(Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor)

    def written(self) -> tuple[list[str], list[str]]:
        return written(self.entry.face, self.width(), self.height())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.describe()


class Tiles(InputDevice):
    def __init__(self, name: Text, narrowest: int, lowest: int) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self._narrowest, self._lowest = px(narrowest), px(lowest)
        self._tiles: list[Tile] = []
        self._places: list[QRect] = []  # of the tiles in use
        self._count = 0
        self.lit: dict[str, Option[object]] = {}
        self.chosen: Sequence[str] = ()

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        self.lit, self.chosen = {option.id: option for option in options}, chosen

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        tile = next(tile for tile in self._tiles[: self._count] if tile.entry.id == id)
        return tile, tile.rect().center()

    def draw(self, entries: Sequence[Entry]) -> None:
        while len(self._tiles) < len(entries):
            self._tiles.append(tile := Tile(self))
            tile.clicked.connect(partial(self._pick, tile))
        if len(entries) != self._count:
            self._count = len(entries)
            self._share_out()
        changed, heard = QRect(), listening()  # one box: Qt is slow to paint through many
        for tile, place, entry in zip(self._tiles, self._places, entries, strict=False):
            if entry.face != tile.entry.face:
                changed |= place
            tile.set(entry)
            if heard or tile.underMouse():
                tile.describe()
        self.update(reach(changed))

    def _pick(self, tile: Tile, _checked: bool = False) -> None:
        if tile.entry.id in self.lit:
            self.picked.emit(tile.entry.id)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, colours = reach(event.rect()), theme.colours()
        with QPainter(self) as painter:
            look = density_of(painter), colours.name, theme.scale()
            for tile, place in zip(self._tiles, self._places, strict=False):
                if area.intersects(place):
                    drawn = picture(tile.entry.face, place.width(), place.height(), *look)
                    painter.drawPixmap(place.topLeft(), drawn)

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
        before, self._places = (
            self._places,
            [
                QRect(n % across * wide, n // across * high, wide - px(1), high - px(1))
                for n in range(self._count)
            ],
        )
        for tile, was, place in zip_longest(self._tiles, before, self._places):
            if place is not None:
                tile.setGeometry(place)
            if was is None or place is None:
                tile.setVisible(place is not None)
        self.update()
