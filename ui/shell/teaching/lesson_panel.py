"""The card that is due, beside the board."""

from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from companion.engine.course import Lesson
from companion.engine.lesson_cards import lesson_card
from companion.engine.text import say, verbatim
from ui.shell.teaching.blocks import Block, card_blocks
from ui.shell.teaching.card_text import CardText
from ui.shell.teaching.coach import Coach
from ui.widgets.buttons import Button, IconButton
from ui.widgets.diagram import Diagram
from ui.widgets.labels import Label
from ui.widgets.language import current, tr
from ui.widgets.layout import STRETCH, Slot, column, row
from ui.widgets.table import Table
from ui.widgets.theme import px

NEXT_KEY = "F9"
_SIZE, _MARGIN = 13, 10
_LOWEST_PICTURE, _ANY_HEIGHT = 70, 100_000


class LessonPanel(QFrame):
    def __init__(self, coach: Coach, table: Table[Any]) -> None:
        super().__init__()
        self._coach, self._table, learning = coach, table, coach.learning
        self._shown = self._topic = ""
        self._is_task = False
        self.setProperty("role", "lit")
        title = say("Practice") if coach.practice else say("Learn as you play")
        self._picture, self._words = Slot(), CardText(title, _SIZE)
        self._back = IconButton("back", say("Previous card"), learning.back, repeats=True)
        self._rule = IconButton("book", say("Read the rule"), self._read_the_rule)
        close = IconButton("close", say("Put the lessons away"), learning.switch)
        for button in (self._back, self._rule, close):
            button.setFixedSize(px(28), px(22))
        self._next = Button(say("Got it"), learning.forward, "primary", key=NEXT_KEY)
        self._others = Button(say("Let the app play"), coach.play_for_the_others)
        top = row(Label(title, "caption"), STRETCH, self._back, self._rule, close, gap=2)
        parts = top, self._picture, (self._words, 1), self._others, self._next
        self.setLayout(column(*parts, gap=4, margin=_MARGIN))

    def set(self, lesson: Lesson[Any]) -> None:
        coach, game = self._coach, self._table.game
        card = lesson_card(game, lesson.id, current())
        if card.picture != self._shown:
            self._shown = card.picture
            self._picture.put(Diagram(game, card.picture, verbatim(card.shows), zoom=1.3))
        seen = coach.practice.board(self._table.state) if coach.practice and lesson.task else ()
        self._words.set([*card_blocks(card), *(Block(tr(text), "warning") for text in seen)])
        self._topic = lesson.topic
        self._rule.setVisible(bool(lesson.topic))
        self._back.setEnabled(coach.learning.can_go_back)
        self._next.set(coach.learning.onward)
        self._next.setVisible(not lesson.task)
        self._others.setVisible(lesson.task and bool(coach.others_move))
        self._is_task = lesson.task
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The picture gives way to the words."""
        if (picture := self._picture.content) is None:
            return
        width = self.width() - 2 * px(_MARGIN + 1)
        buttons = sum(b.sizeHint().height() for b in (self._others, self._next) if not b.isHidden())
        rest = px(2 * _MARGIN + 38) + buttons + self._words.height_at(width)
        whole = picture.heightForWidth(width)
        height = min(whole, max(self.height() - rest, px(_LOWEST_PICTURE)))
        self._picture.setFixedHeight(height)
        picture.setMaximumHeight(height)
        # A task leaves the log room for the app's moves. Other cards keep Next where it was.
        place = self.parentWidget()
        if place is not None:
            place.setMaximumHeight(rest + whole if self._is_task else _ANY_HEIGHT)

    def _read_the_rule(self) -> None:
        self._table.topic_wanted.emit(self._topic)
