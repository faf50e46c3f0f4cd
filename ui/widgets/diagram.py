"""One of a game's pictures, in the theme's colours and as large as its room allows."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.game import AnyGame
from companion.engine.pictures import themed_svg
from companion.engine.text import Text
from ui.widgets import theme
from ui.widgets.language import current, tr


class Diagram(QWidget):
    """`words` say what it shows. It grows no larger than `zoom` times the size it was drawn at."""

    def __init__(self, game: AnyGame, name: str, words: Text, zoom: float = 1.0) -> None:
        super().__init__()
        svg = themed_svg(game, name, theme.colours()._asdict(), current(), theme.FAMILY)
        self._drawing = QSvgRenderer(svg.encode(), self)
        self._drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        self._size = self._drawing.viewBox().size() * (zoom * theme.scale())
        self.setAccessibleName(tr(words))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self._size

    def heightForWidth(self, width: int) -> int:
        return self._size.height() * min(width, self._size.width()) // self._size.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        area.setSize(area.size().boundedTo(self._size.toSizeF()))
        area.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._drawing.render(painter, area)
