"""Dice, painted."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.text import joined, say, say_n
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import outline

_PAIRS = {2: (-1, -1), 4: (-1, 1), 6: (-1, 0)}  # from this face up, a pip here and one opposite


class Dice(QWidget):
    """Shows pips or, given which dice hit, a burst on each hit and nothing on a miss."""

    def __init__(
        self, faces: Sequence[int] = (), hits: Sequence[bool] | None = None, size: int = 30
    ) -> None:
        super().__init__()
        self._side, self._pitch = theme.px(size), theme.px(size * 1.15)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.set(faces, hits)

    def set(self, faces: Sequence[int], hits: Sequence[bool] | None = None) -> None:
        self._faces, self._hits = faces, hits
        name = say("Dice: {faces}", faces=joined(faces, ", "))
        if hits is not None:
            name = say_n(
                "Dice: {n} hit of {all}", "Dice: {n} hits of {all}", sum(hits), all=len(hits)
            )
        self.setAccessibleName(tr(name))
        self.updateGeometry()
        self.update()

    def _across(self, width: int) -> int:
        return max(1, (width + self._pitch - self._side) // self._pitch)

    def heightForWidth(self, width: int) -> int:
        return max(1, -(-len(self._faces) // self._across(width))) * self._pitch

    def sizeHint(self) -> QSize:
        return QSize(max(1, min(len(self._faces), 12)) * self._pitch, self._pitch)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._pitch, self._pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        across = self._across(self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, face in enumerate(self._faces):
                line, place = divmod(index, across)
                side = self._side - 1
                die = QRectF(place * self._pitch + 0.5, line * self._pitch + 0.5, side, side)
                paint_die(painter, die, face, None if self._hits is None else self._hits[index])


def paint_die(painter: QPainter, die: QRectF, face: int, hit: bool | None) -> None:
    colours, side, centre = theme.colours(), die.width(), die.center()
    painter.setPen(QColor(colours.accent if hit else colours.faint))
    painter.setBrush(QColor(colours.accent if hit else colours.raised))
    painter.drawRoundedRect(die, side / 5, side / 5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.on_accent if hit else colours.ink))
    if hit:
        painter.drawPath(outline("star", centre, side * 0.3))
    elif hit is None:
        pairs = [QPointF(*pip) for least, pip in _PAIRS.items() if face >= least]
        for pip in [*pairs, *(-pip for pip in pairs), *[QPointF()] * (face % 2)]:
            painter.drawEllipse(centre + pip * side * 0.25, side * 0.09, side * 0.09)
