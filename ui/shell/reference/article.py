"""One topic on the screen: the rule, a worked example, and our rulings apart."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from companion.engine.game import AnyGame
from companion.engine.reference import Block, Section, Topic
from companion.engine.text import verbatim
from ui.widgets import theme
from ui.widgets.diagram import Diagram
from ui.widgets.labels import Label, Paragraph, Role
from ui.widgets.layout import Part, column, panel, row


def article(game: AnyGame, topic: Topic) -> QBoxLayout:
    chapter, title = verbatim(topic.chapter), verbatim(topic.title)
    heading = column(Label(chapter, "caption"), Paragraph(title, "display"), gap=0)
    return column(heading, *(_section(game, section) for section in topic.sections), gap=12)


def _section(game: AnyGame, section: Section) -> QFrame:
    caption = Label(section.caption, "accent" if section.is_ruling else "caption")
    parts = (_drawn(game, block) for block in section.blocks)
    return panel(caption, *parts, look="wash" if section.is_ruling else "panel", gap=10, margin=16)


def _drawn(game: AnyGame, block: Block) -> Part:
    match block.kind:
        case "picture":
            picture = Diagram(game, block.picture, verbatim(block.text))
            return column(picture, _prose(block.text, "muted", 14), gap=6)
        case "table":
            return _table(block.rows)
        case "bullets" | "steps":
            return column(
                *(
                    row(_mark(f"{n}" if block.kind == "steps" else "•"), (_prose(item), 1))
                    for n, (item,) in enumerate(block.rows, 1)
                ),
                gap=5,
            )
        case _:
            return _prose(block.text, "heading" if block.kind == "heading" else "body")


def _table(rows: Sequence[Sequence[str]]) -> QBoxLayout:
    # A column's share grows more slowly than its longest cell, which may wrap.
    shares = [round((max(map(len, cells)) + 4) ** 0.7) for cells in zip(*rows, strict=True)]
    lines = []
    for n, cells in enumerate(rows):
        roles: list[Role] = ["strong", "body"] if n else ["caption", "caption"]
        labels = [_prose(cell, roles[bool(place)], 15) for place, cell in enumerate(cells)]
        for label in labels:
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = row(*zip(labels, shares, strict=True), gap=12, margin=6)
        lines.append(panel(line, look="inset", margin=0) if n % 2 else line)
    return column(*lines, gap=0)


def _mark(mark: str) -> Paragraph:
    label = _prose(mark, "accent")
    label.setFixedWidth(theme.px(20))
    return label


def _prose(words: str, role: Role = "body", size: int = 16) -> Paragraph:
    paragraph = Paragraph(verbatim(words), role)
    paragraph.setFont(theme.font(size))
    paragraph.setAlignment(Qt.AlignmentFlag.AlignTop)
    paragraph.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return paragraph
