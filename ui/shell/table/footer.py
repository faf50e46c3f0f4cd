"""The line under the game that says which markers and pieces to move."""

from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.text import Text, joined, say
from ui.widgets import theme
from ui.widgets.buttons import Button
from ui.widgets.figures import pop_up
from ui.widgets.labels import Label
from ui.widgets.language import tr
from ui.widgets.layout import restyle, row
from ui.widgets.theme import px


class _Words(Label):
    """Takes the room that is left, so the layout has nothing to measure."""

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setFont(theme.font(13))

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    minimumSizeHint = sizeHint


class Footer(QFrame):
    """Its height is fixed, so that the buttons above it never move."""

    def __init__(self, offer: QWidget) -> None:
        super().__init__()
        self._offer = offer
        self._title = say("Move on the board")
        self._facts: Sequence[Text] = ()
        self._muted = False
        self._heading = Label(role="accent")
        self._words = _Words()
        self._more = Button(say("See all"), self._show_all, "link")
        line = row(self._heading, (self._words, 1), self._more, offer, gap=12)
        line.setContentsMargins(px(12), 0, px(12), 0)
        self.setLayout(line)
        self.setFixedHeight(px(38))

    def set(self, title: Text, facts: Sequence[Text]) -> None:
        self._title, self._facts = title, facts
        facts = () if self._muted else facts
        restyle(self, "role", "wash" if facts else "inset")
        self._heading.set(title if facts else None)
        self._fit()

    def mute(self, muted: bool) -> None:
        """Under the past or the results, the last move's markers are not the ones in sight."""
        if muted != self._muted:
            self._muted = muted
            self.set(self._title, self._facts)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        taken = self._heading.sizeHint().width() + self._more.sizeHint().width() + px(56)
        if not self._offer.isHidden():
            taken += self._offer.sizeHint().width() + px(12)
        room = QRect(0, 0, self.width() - taken, self.height())
        metrics = self._words.fontMetrics()
        facts = () if self._muted else self._facts
        shown = [tr(fact) for fact in facts]

        def overflows(count: int) -> bool:
            words = "  ·  ".join(shown[:count])
            needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, words)
            return needed.height() > room.height()

        if shown and overflows(len(shown)):
            del shown[bisect_left(range(1, len(shown)), True, key=overflows) :]
        self._words.set(joined(shown, "  ·  "))
        self._more.setVisible(len(shown) < len(facts))

    def _show_all(self) -> None:
        pop_up(self._more, self._title, self._facts)
