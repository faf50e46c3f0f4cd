"""A field with its caption: the lines that forms are made of."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Part, column, holder, row
from ui.widgets.theme import px


def beside(question: Text, *parts: Part, width: int, height: int = 32, gap: int = 8) -> QWidget:
    """A caption on the left, level with a first line of that `height`."""
    caption = Paragraph(question, "caption")
    caption.setFixedWidth(px(width))
    caption.setMinimumHeight(px(height))
    line = row(caption, *parts, gap=gap)
    line.setAlignment(caption, Qt.AlignmentFlag.AlignTop)
    return holder(line)


def asked(question: Text, *answer: Part, width: int = 80) -> QWidget:
    """The parts of the answer go one under another, and take the rest of the line."""
    return beside(question, (column(*answer, gap=6), 1), width=width)


def counted(name: Text, field: QWidget, *, wraps: bool = False) -> QWidget:
    """A field under its name. Where names wrap, the fields of a row stay level."""
    caption: list[Part] = (
        [STRETCH, Paragraph(name, "caption")] if wraps else [Label(name, "caption")]
    )
    return holder(column(*caption, field, gap=2))
