"""The words of a card or of the guide, which scroll if they must."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QShowEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QTextBrowser

from companion.engine.text import Text
from ui.shell.teaching.blocks import Block, write
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.theme import px


class CardText(QTextBrowser):
    def __init__(self, name: Text, size: float) -> None:
        super().__init__(openLinks=False)
        self._size = px(size)
        self._blocks: Sequence[Block] = ()
        self.setAccessibleName(tr(name))
        self.setFont(theme.font(size))
        self.document().setDocumentMargin(0)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Always there, or its coming would have the text laid out twice.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))

    def set(self, blocks: Sequence[Block]) -> None:
        if blocks == self._blocks:
            return
        write(self.document(), blocks, self._size, self._blocks)
        self._blocks = blocks
        self.moveCursor(QTextCursor.MoveOperation.Start)
        # Laid out with no room, as while hidden, Qt would scroll past the title.
        self.verticalScrollBar().setValue(0)

    def showEvent(self, event: QShowEvent) -> None:
        """Qt would scroll to its cursor before the text has its room, and so hide the title."""
        place = self.verticalScrollBar().value()
        super().showEvent(event)
        self.verticalScrollBar().setValue(place)

    def height_at(self, width: int) -> int:
        """What it takes to show every word."""
        document = self.document().clone()
        document.setTextWidth(width - self.verticalScrollBar().sizeHint().width())
        return round(document.size().height()) + 2

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), px(40))
