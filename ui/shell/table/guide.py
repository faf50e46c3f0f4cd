"""What to do now: the game's guide."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame

from companion.engine.overview import Overview
from companion.engine.teaching import GuideStep
from companion.engine.text import Text, say
from ui.shell.table.open_game import OpenGame
from ui.shell.teaching.blocks import Block, marked
from ui.shell.teaching.card_text import CardText
from ui.widgets.buttons import Action, Button, IconButton
from ui.widgets.labels import Label
from ui.widgets.language import current, tr
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.theme import px

# The game's own guide would speak of a position that the board has left behind.
_MATCHING = GuideStep(
    say("Copy the board into the app"),
    (
        say("Leave the pieces where they are, and change each value that differs from the board."),
        say("Apply the sheet. The guide then carries on from that position."),
    ),
)


class Guide(QFrame):
    def __init__(self, playing: OpenGame, hide: Action) -> None:
        super().__init__()
        self._playing = playing
        self._page = CardText(say("Guide"), 13)
        self._page.anchorClicked.connect(lambda link: playing.table.topic_wanted.emit(link.path()))
        self.setProperty("role", "panel")
        self._cards = Button(say("Earlier cards"), playing.coach.learning.back, "link")
        close = IconButton("close", say("Hide the guide (F2)"), hide)
        close.setFixedHeight(px(22))
        top = row(Label(say("Guide"), "caption"), STRETCH, self._cards, close)
        self.setLayout(column(top, (self._page, 1), gap=2, margin=10))

    def set(self, overview: Overview, *, matching: bool = False) -> None:
        table = self._playing.table
        step = _MATCHING if matching else table.game.guide(table.state)
        blocks = [
            Block(tr(step.title), gap=0, heading=1.15),
            *marked((f"{n}", tr(text)) for n, text in enumerate(step.steps, 1)),
            *marked((("!", tr(text)) for text in step.reminders), "warning"),
            *(block for name in step.topics for block in self._rule(name, overview.moment)),
        ]
        self._page.set(blocks)
        self._cards.setVisible(self._playing.coach.learning.can_go_back)

    def _rule(self, name: str, moment: Text) -> Iterator[Block]:
        """Explained the first time that it matters, and only named after that."""
        topic = self._playing.table.game.topic(name, current())
        yield Block(topic.title, "accent", link=topic.id)
        if self._playing.explained.setdefault(topic.id, moment) == moment and topic.summary:
            yield Block(topic.summary, "muted", gap=0.1)
