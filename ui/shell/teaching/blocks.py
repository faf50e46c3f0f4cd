"""Cards and the guide as paragraphs of one document. Markup would take twice as long to show."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextOption,
)

from companion.engine.lesson_cards import LessonCard
from ui.widgets import theme

_MOVE = QTextCursor.MoveOperation


class Block(NamedTuple):
    """A paragraph. Its lengths are shares of the text's size."""

    words: str
    colour: str = "ink"  # its name in the theme
    gap: float = 0.4  # above it
    heading: float = 0  # its size, if it is one
    mark: str = ""  # the number or sign of a list's line
    link: str = ""


def marked(lines: Iterable[tuple[str, str]], colour: str = "ink") -> Iterator[Block]:
    return (Block(words, colour, gap=0.27, mark=mark) for mark, words in lines)


def card_blocks(card: LessonCard) -> list[Block]:
    blocks = [Block(card.title, "accent", gap=0, heading=1.25)]
    for block in card.blocks:
        items = enumerate((" · ".join(row) for row in block.rows), 1)
        lines = [(str(n) if block.kind == "steps" else "•", words) for n, words in items]
        blocks += marked(lines) if lines else [Block(block.text)]
    return blocks + [Block(words, "muted") for words in card.rulings]


def write(
    document: QTextDocument, blocks: Sequence[Block], size: int, before: Sequence[Block] = ()
) -> None:
    """For text of `size` pixels. What stays of those that it held `before` is left alone."""
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    for place, (block, was) in enumerate(zip_longest(blocks, before)):
        if block is None:
            cursor.movePosition(_MOVE.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
            break
        if place and was is None:
            cursor.insertBlock()
        elif place:
            cursor.movePosition(_MOVE.NextBlock)
        if block == was:
            cursor.movePosition(_MOVE.EndOfBlock)
        else:
            _rewrite(cursor, block, size)
    cursor.endEditBlock()


def _rewrite(cursor: QTextCursor, block: Block, size: int) -> None:
    colours = theme.colours()
    ink = getattr(colours, block.colour)
    cursor.setBlockFormat(_shape(size, block.gap, bool(block.mark)))
    cursor.movePosition(_MOVE.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    if block.mark:
        sign = _letters(colours.accent if block.colour == "ink" else ink, size, True)
        cursor.insertText(f"{block.mark}\t", sign)
    letters = _letters(ink, round(size * (block.heading or 1)), bool(block.heading), block.link)
    cursor.insertText(block.words.replace("\n", "\N{LINE SEPARATOR}"), letters)
    cursor.block().layout().setCacheEnabled(True)  # or it is shaped again to be painted


@lru_cache(maxsize=32)
def _shape(size: int, gap: float, hanging: bool) -> QTextBlockFormat:
    shape, indent = QTextBlockFormat(), round(size * 1.3)
    shape.setTopMargin(round(size * gap))
    if hanging:
        shape.setLeftMargin(indent)
        shape.setTextIndent(-indent)
        shape.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
    return shape


@lru_cache(maxsize=64)
def _letters(ink: str, size: int, bold: bool, link: str = "") -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setForeground(QColor(ink))
    letters.setProperty(QTextFormat.Property.FontPixelSize, size)
    letters.setFontWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    if link:
        letters.setAnchor(True)
        letters.setAnchorHref(link)
        letters.setFontUnderline(True)
    return letters
