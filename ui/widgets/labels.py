"""Words on the screen. They are always plain text, whatever a player typed."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, TypeVar, cast

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLabel

from companion.engine.text import Text, verbatim
from ui.widgets.language import tooltip, tr
from ui.widgets.layout import column, row
from ui.widgets.theme import px

T = TypeVar("T")

Role = Literal[
    "body",
    "display",
    "title",
    "heading",
    "strong",
    "caption",
    "muted",
    "small",
    "accent",
    "warning",
    "danger",
    "badge",
]


class Label(QLabel):
    def __init__(self, text: Text | None = None, role: Role = "body") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.set(text)

    def set(self, text: Text | None) -> None:
        if (words := tr(text) if text else "") != self.text():
            self.setText(words)


class Paragraph(Label):
    """A label that wraps."""

    _known: dict[str | int, object] | None = None  # its measures, in its present words and font

    def __init__(self, text: Text | None = None, role: Role = "body") -> None:
        super().__init__(text, role)
        self.setWordWrap(True)

    def setText(self, words: str) -> None:
        self._known = None
        super().setText(words)

    def changeEvent(self, event: QEvent) -> None:
        self._known = None
        super().changeEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(self._measured("hint", QLabel.sizeHint))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._measured("least", _narrowest))

    def heightForWidth(self, width: int) -> int:
        return self._measured(width, QLabel.heightForWidth, width)

    def _measured(self, what: str | int, measure: Callable[..., T], *given: int) -> T:
        """Layouts ask over and over, and each time Qt would break the lines anew."""
        if (known := self._known) is None:
            self.ensurePolished()
            limits = self.minimumWidth(), self.minimumHeight(), self.maximumWidth()
            font, margin = self.font().key(), self.contentsMargins().left()
            self._known = known = _measures(self.text(), font, margin, limits)
        if what not in known:
            known[what] = measure(self, *given)
        return cast(T, known[what])


class Prose(Paragraph):
    """A paragraph that is given its width. Qt would try several, in search of a pleasant shape."""

    def sizeHint(self) -> QSize:
        return QSize(self._measured("unbroken", _unbroken))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(120), self.maximumHeight()))

    def heightForWidth(self, width: int) -> int:
        unbroken = self._measured("unbroken", _unbroken)
        fits = self.text() and width >= unbroken.width()
        return unbroken.height() if fits else super().heightForWidth(width)


def _unbroken(label: QLabel) -> QSize:
    return label.fontMetrics().size(0, label.text() or " ") + QSize(1, 0)  # for its rounding


def _narrowest(label: QLabel) -> QSize:
    """One very long name must not push the whole window wider."""
    size = QLabel.minimumSizeHint(label)
    return QSize(min(size.width(), px(120)), size.height())


@lru_cache(maxsize=256)
def _measures(*_paragraph: object) -> dict[str | int, object]:
    return {}


class Elided(Label):
    """One line that gives way with an ellipsis: for names, whose length players choose."""

    def set(self, text: Text | None) -> None:
        if (words := tr(text) if text else "") != self.text():
            self.setText(words)
            self.setToolTip(tooltip(text) if text else "")

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        return QSize(min(size.width(), px(40)), size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        words = self.text()
        if self.sizeHint().width() > self.width():
            words = self.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment() | Qt.TextFlag.TextSingleLine, words)


def bullets(texts: Iterable[Text], role: Role = "body", *, numbered: bool = False) -> QBoxLayout:
    lines = []
    for number, text in enumerate(texts, 1):
        mark = Label(verbatim(number if numbered else "•"), "accent" if numbered else role)
        mark.setAlignment(Qt.AlignmentFlag.AlignTop)
        mark.setMinimumWidth(px(12 if numbered else 0))
        words = Paragraph(text, role)
        words.setAlignment(Qt.AlignmentFlag.AlignTop)
        lines.append(row(mark, (words, 1), gap=6))
    return column(*lines, gap=5)
