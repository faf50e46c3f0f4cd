"""What every form works with, and its frame: a body that may scroll over buttons that never do."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, joined, say, say_in
from companion.games.twilight_struggle.moves import Skip
from companion.games.twilight_struggle.operations import Way
from companion.games.twilight_struggle.questions import Question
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


@dataclass
class Desk:
    """Outlives each form."""

    table: Table[State]
    way: Way | None = None  # what the ops were last wanted for


class Form(QWidget):
    redrawn = Signal()  # `marks` or `trial` has changed

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.table, self.state = desk, desk.table, desk.table.state
        self.marks = Marks()
        self.trial = self.state  # with the picks that are not played yet
        self.finder: Finder | None = None

    def lay_out(self, body: list[Part], buttons: list[Part], top: Part = None) -> None:
        middle = scrolling(column(*body, STRETCH, gap=6))
        self.setLayout(column(top, (middle, 1), *buttons, gap=5))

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

    def skip_button(self, question: Question) -> Button | None:
        label = question.skip_label(self.state)
        return button(label, lambda: self.table.play(Skip(side=question.side))) if label else None

    def pick(self, country: str) -> None:
        """The country was clicked or typed."""

    def take_back(self, country: str = "") -> None:
        """The last pick of that country, or of any."""

    def point(self, country: str) -> None:
        """The pointer or the keyboard is on it."""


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
