"""Words painted into boxes whose size is not theirs to choose."""

from functools import lru_cache
from math import floor

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from ui.widgets import theme

# Letters narrowed further than this are hard to read.
TIGHTEST = 0.8
_STEPS = 20
LEFT = Qt.AlignmentFlag.AlignLeft


@lru_cache(maxsize=128)
def sized(pixels: int, bold: bool = False) -> QFont:
    """In screen pixels: the map's letters follow the map's scale, not the text size."""
    face = QFont(theme.FAMILY)
    face.setPixelSize(max(1, pixels))
    face.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return face


def fits(words: str, face: QFont, width: float) -> bool:
    return QFontMetricsF(face).horizontalAdvance(words) * TIGHTEST <= width


def halves(words: str, face: QFont) -> tuple[str, str]:
    """Broken at the space, or after the hyphen or slash, that makes the longer half shortest."""
    width = QFontMetricsF(face).horizontalAdvance
    breaks = [n + 1 for n, letter in enumerate(words) if letter in " -/"] or [len(words)]
    ways = ((words[:n].rstrip(), words[n:]) for n in breaks)
    return min(ways, key=lambda way: max(map(width, way)))


def write(
    painter: QPainter,
    box: QRectF,
    words: str,
    face: QFont,
    colour: QColor | str,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """One line, narrowed if it is too long."""
    share = max(1.0, box.width()) / max(1.0, QFontMetricsF(face).horizontalAdvance(words))
    # In steps, as Qt draws and keeps every letter again for each width.
    squeeze = min(1.0, max(1, floor(share * _STEPS)) / _STEPS)
    painter.save()
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.translate(box.topLeft())
    painter.scale(squeeze, 1)
    room = QRectF(0, 0, box.width() / squeeze, box.height())
    painter.drawText(room, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, words)
    painter.restore()
