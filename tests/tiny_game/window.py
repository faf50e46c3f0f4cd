from companion.engine.text import joined, say
from tests.tiny_game.game import Setup
from ui.widgets.buttons import Button
from ui.widgets.forms.panel import DecisionPanel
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
        self.panel = DecisionPanel(table)
        self.setLayout(column(row(*self.cards), (self.panel, 1)))

    def refresh(self):
        standings = self.table.game.overview(self.table.state).standings
        for card, standing in zip(self.cards, standings, strict=True):
            card.set(joined([standing.seat.title, standing.figures[0].value]))
        self.panel.refresh()


SCREENS = Screens(setup_form, Course)
