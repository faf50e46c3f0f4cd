"""Setting up the table, one illustrated step at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from companion.engine.course import Course
from companion.engine.game import AnyGame
from companion.engine.lesson_cards import lesson_card
from companion.engine.text import Text, say, say_n, verbatim
from ui.shell.teaching.blocks import card_blocks
from ui.shell.teaching.card_text import CardText
from ui.widgets.buttons import Button, shortcut
from ui.widgets.choices import Choice, Item, items
from ui.widgets.diagram import Diagram
from ui.widgets.language import current
from ui.widgets.layout import STRETCH, Slot, centred, column, panel, row
from ui.widgets.theme import px

_SIZE = 19


@dataclass
class Progress:
    """Outlives the screen, which is rebuilt when a setting or the window's size changes."""

    players: int
    step: int = 0


class TableSteps(QWidget):
    def __init__(
        self,
        game: AnyGame,
        course: Course[object],
        progress: Progress,
        last: Text,
        finish: Callable[[int], object],
    ) -> None:
        """`last` is the caption of the button that leads on, by telling `finish` how many play."""
        super().__init__()
        self._game, self._course, self._progress = game, course, progress
        self._last, self._finish = last, finish
        counts = items(course.players, lambda n: say_n("{n} player", "{n} players", n))
        self._players = Choice(say("Players"), counts, progress.players, self._recount)
        self._steps: Choice[int] = Choice(say("Steps"), (), None, self._jump)
        self._picture, self._words = Slot(), CardText(say("This step"), _SIZE)
        self._back = Button(say("Previous step"), partial(self._turn, -1), repeats=True)
        self._next = Button(say("Next step"), self._go_on, "primary", key="Return")
        for key, way in (("Left", -1), ("Right", 1)):
            shortcut(self, key, partial(self._turn, way))
        words = column(STRETCH, self._words, STRETCH)
        self._card = panel((row((self._picture, 3), (words, 2), gap=28), 1), margin=20)
        foot = row((self._steps, 1), self._back, self._next)
        self.setLayout(centred(column(self._players, (self._card, 1), foot, gap=10), 1400, self))
        self._players.setVisible(len(counts) > 1)
        self._show()

    @property
    def _ids(self) -> list[str]:
        return self._course.steps_for(self._progress.players)

    def _recount(self) -> None:
        self._progress.players = self._players.value or self._progress.players
        self._turn(0)

    def _jump(self) -> None:
        self._turn((self._steps.value or 0) - self._progress.step)

    def _go_on(self) -> None:
        if self._progress.step == len(self._ids) - 1:
            self._finish(self._progress.players)
        else:
            self._turn(1)

    def _turn(self, by: int) -> None:
        self._progress.step = max(0, min(self._progress.step + by, len(self._ids) - 1))
        self._show()

    def _show(self) -> None:
        step = self._progress.step
        cards = [lesson_card(self._game, id, current()) for id in self._ids]
        card = cards[step]
        numbers = [Item(n, verbatim(n + 1), hint=verbatim(c.title)) for n, c in enumerate(cards)]
        self._steps.offer(numbers, step)
        self._picture.put(Diagram(self._game, card.picture, verbatim(card.shows), zoom=2.6))
        self._words.set(card_blocks(card))
        self._back.setEnabled(step > 0)
        self._next.set(self._last if step == len(cards) - 1 else say("Next step"))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The words stand level with the picture's middle."""
        width = (min(self.width(), px(1400)) - px(72)) * 2 // 5
        self._words.setFixedHeight(min(self._words.height_at(width), self.height() - px(140)))
