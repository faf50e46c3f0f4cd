"""A link as a QR code."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.text import Text
from ui.widgets.language import tr


class QrCode(QWidget):
    """Black on white in either theme, as large as its room allows."""

    def __init__(self, name: Text, link: str) -> None:
        import segno

        super().__init__()
        self.link = link
        self.setAccessibleName(tr(name))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        rows = list(segno.make_qr(link, error="L").matrix_iter(border=4))
        pixels, side = bytes(0 if dark else 255 for row in rows for dark in row), len(rows)
        self._image = QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8).copy()

    def minimumSizeHint(self) -> QSize:
        return self._image.size() * 2

    def sizeHint(self) -> QSize:
        return self._image.size() * 4

    def paintEvent(self, event: QPaintEvent) -> None:
        # Whole pixels to a module: uneven ones are hard to scan.
        side = self._image.width() * max(1, min(self.width(), self.height()) // self._image.width())
        square = QRect(0, 0, side, side)
        square.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.fillRect(square, Qt.GlobalColor.white)
            painter.drawImage(square, self._image)
