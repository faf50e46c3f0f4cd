"""What every form works with, and its frame: a body that may scroll over buttons that never do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from companion.engine.text import Text, joined, say, say_in, verbatim
from companion.games.twilight_struggle.components.sides import US, Side
from companion.games.twilight_struggle.moves import Skip
from companion.games.twilight_struggle.rules.operations import Way
from companion.games.twilight_struggle.rules.questions import Question
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.world.atlas import Marks
from ui.games.twilight_struggle.world.finder import Finder
from ui.widgets import theme
from ui.widgets.buttons import Action, Button, Kind
from ui.widgets.labels import Paragraph, Role
from ui.widgets.layout import STRETCH, Part, column, scrolling
from ui.widgets.table import Table

WIDTH = 232  # inside the panel beside the map
WAY_WORDS: dict[Way, Text] = {
    "influence": say("Influence"),
    "coup": say_in("short button", "Coup"),
    "realign": say_in("short button", "Realign"),
}
WAY_KEYS: dict[Way, str] = {"influence": "I", "coup": "C", "realign": "R"}

QuestionT = TypeVar("QuestionT")


@dataclass
class Desk:
    """What the forms share."""

    table: Table[State]
    way: Way | None = None  # what the ops were last wanted for


class Form(QWidget, Generic[QuestionT]):
    """Serves every question of its kind: `__init__` only builds, and `fill` starts afresh."""

    redrawn = Signal()  # `marks` or `trial` has changed
    question: QuestionT

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.table, self.state = desk, desk.table, desk.table.state
        self.marks = Marks()
        self.trial = self.state  # with the picks that are not played yet
        self.finder: Finder | None = None
        self._middle: QScrollArea | None = None

    def ask(self, question: QuestionT) -> None:
        self.question, self.state = question, self.table.state
        self.marks, self.trial = Marks(), self.state
        if self.finder is not None:
            self.finder.setText("")
        if self._middle is not None:
            self._middle.verticalScrollBar().setValue(0)
        with QSignalBlocker(self):  # whoever asks draws the map, once
            self.fill()

    def fill(self) -> None:
        """Shows `question`, and forgets every answer that was begun for the one before."""

    def lay_out(self, body: list[Part], buttons: list[Part], top: Part = None) -> None:
        self._middle = scrolling(column(*body, STRETCH, gap=6))
        self.setLayout(column(top, (self._middle, 1), *buttons, gap=5))

    def ask_for_countries(self) -> Finder:
        self.finder = Finder()
        self.finder.picked.connect(self.pick)
        self.finder.taken_back.connect(self.take_back)
        self.setFocusProxy(self.finder)
        return self.finder

    def show_on_map(self, marks: Marks, trial: State | None = None) -> None:
        self.marks, self.trial = marks, trial or self.state
        if self.finder is not None:
            self.finder.preferred = marks.targets or ()
        self.redrawn.emit()

    def pick(self, country: str) -> None:
        """The country was clicked or typed."""

    def take_back(self, country: str = "") -> None:
        """The last pick of that country, or of any."""

    def point(self, country: str) -> None:
        """The pointer or the keyboard is on it."""


class SkipButton(Button):
    """Declines the question, where the rules allow that."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(verbatim(""), lambda: table.play(Skip(side=self._side)))
        self._side: Side = US
        self._label: Text | None = None

    def offer(self, question: Question, state: State, *, wanted: bool = True) -> None:
        self._side, label = question.side, question.skip_label(state)
        if label and label != self._label:
            self._label = label
            self.set(label)
            self.wrap(WIDTH)
        self.setVisible(wanted and label is not None)


def button(text: Text, action: Action, kind: Kind = "plain", *, key: str | None = None) -> Button:
    """As wide as the panel, in as many lines as it takes."""
    made = Button(text, action, kind, key=key)
    made.wrap(WIDTH - (14 if key else 0))
    return made


def note(lines: Sequence[Text], role: Role = "body") -> Paragraph | None:
    """In smaller type than a preview's, for the narrow panel."""
    if not lines:
        return None
    paragraph = Paragraph(joined(lines, "\n"), role)
    paragraph.setFont(theme.font(12.5))
    return paragraph
