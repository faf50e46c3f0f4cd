"""One option of a form, as a button that stays down."""

from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStyle, QStyleOptionButton

from companion.engine.text import joined
from ui.widgets import theme
from ui.widgets.buttons import Button
from ui.widgets.pictures import blank, density_of
from ui.widgets.theme import px


class Chip(Button):
    """Rows of them shift with every answer, so each look is painted once and then copied."""

    def __init__(self, *, repeats: bool) -> None:
        super().__init__(joined(()), None, "chip", repeats=repeats)
        self.setCheckable(True)
        self.setIconSize(QSize(px(16), px(16)))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionButton())
        with QPainter(self) as painter:
            density, colours = density_of(painter), theme.colours().name
            words = option.text, self._badge, self.font().key(), option.icon.cacheKey()
            look = words, self.width(), self.height(), option.state, self.property("tone")
            kept = _pictures(look, density, colours)
            if not kept:
                kept.append(self._picture(option, density))
            painter.drawPixmap(0, 0, kept[0])

    def _picture(self, option: QStyleOptionButton, density: float) -> QPixmap:
        picture = blank(self.size(), density)
        with QPainter(picture) as painter:
            painter.setFont(self.font())
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            self.paint_badge(painter)
        return picture


@lru_cache(maxsize=80)
def _pictures(*_look: object) -> list[QPixmap]:
    return []
