"""One topic on the screen: the rule, a worked example, and our rulings apart."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from companion.engine.game import AnyGame
from companion.engine.reference import Block, Topic
from companion.engine.text import say, verbatim
from ui.widgets import theme
from ui.widgets.diagram import Diagram
from ui.widgets.labels import Label, Paragraph, Role
from ui.widgets.layout import Look, Part, column, panel, row

_SOURCES = {
    "book": say("What the rulebook says, in our words"),
    "ruling": say("Ours: this is not in the rulebook"),
    "draft": say("From an earlier draft of the rulebook"),
}


def article(game: AnyGame, topic: Topic) -> QBoxLayout:
    def section(caption: Label, blocks: Sequence[Block], look: Look = "panel") -> QFrame | None:
        if not blocks:
            return None
        parts = (_drawn(game, block) for block in blocks)
        return panel(caption, *parts, look=look, gap=10, margin=16)

    chapter, title = verbatim(topic.chapter), verbatim(topic.title)
    ours = say("Our rulings, where the rulebook is silent or unclear")
    return column(
        column(Label(chapter, "caption"), Paragraph(title, "display"), gap=0),
        section(Label(_SOURCES[topic.source], "caption"), topic.rule),
        section(Label(ours, "accent"), topic.rulings, "wash"),
        section(Label(say("A worked example of ours"), "caption"), topic.example),
        gap=12,
    )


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
