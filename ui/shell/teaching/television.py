"""A card for the whole room, painted in the scoreboard's own units."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextDocument
from PySide6.QtSvg import QSvgRenderer

from companion.engine.game import AnyGame
from companion.engine.lesson_cards import lesson_card
from companion.engine.pictures import themed_svg
from ui.shell.teaching.blocks import card_blocks, write
from ui.widgets import theme
from ui.widgets.language import current

CARD_WIDTH = 600
_SIZE, _MARGIN = 24, 20


def paint_card(painter: QPainter, area: QRectF, game: AnyGame, id: str) -> None:
    colours, card = theme.colours(), lesson_card(game, id, current())
    painter.save()
    painter.setPen(QPen(QColor(colours.accent), 3))
    painter.setBrush(QColor(colours.panel))
    painter.drawRoundedRect(area, 18, 18)
    inside = area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    font, words = theme.font(), QTextDocument()
    font.setPixelSize(_SIZE)
    words.setDefaultFont(font)
    words.setTextWidth(inside.width())
    write(words, card_blocks(card), _SIZE)
    svg = themed_svg(game, card.picture, colours._asdict(), current(), theme.FAMILY)
    drawing = QSvgRenderer(svg.encode())
    drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    height = max(1, min(inside.width() * 0.55, inside.height() - words.size().height()))
    drawing.render(painter, QRectF(inside.left(), inside.top(), inside.width(), height))
    painter.translate(inside.left(), inside.top() + height + _MARGIN / 3)
    words.drawContents(painter)
    painter.restore()
