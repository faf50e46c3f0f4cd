from functools import partial

from companion.engine.text import joined, say, verbatim
from tests.tiny_game.game import Setup, Step
from ui.widgets.buttons import Button
from ui.widgets.inputs import Field
from ui.widgets.labels import Label
from ui.widgets.layout import STRETCH, column, holder, row
from ui.widgets.screens import Board, Screens


def setup_form(new):
    name = Field(say("Hare's player"))
    start = Button(say("Start"), lambda: new.start(Setup(players={"hare": name.value})))
    return holder(column(name, start, STRETCH))


class Course(Board):
    def __init__(self, table):
        super().__init__(table)
        self.cards = [Label(), Label()]
        self.steps = [Button(verbatim(f"Step {n}"), partial(self.step, n)) for n in (1, 2, 3, 4)]
        self.setLayout(column(row(*self.cards), row(*self.steps), STRETCH))

    def step(self, spaces):
        self.table.play(Step(runner=self.table.state.turn, spaces=spaces))

    def refresh(self):
        standings = self.table.game.overview(self.table.state).standings
        for card, standing in zip(self.cards, standings, strict=True):
            card.set(joined([standing.seat.title, standing.figures[0].value]))
        for button in self.steps:
            button.setEnabled(not self.table.read_only)


SCREENS = Screens(setup_form, Course)
