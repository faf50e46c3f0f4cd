"""Each power's hits against what its dice should have given."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from companion.engine.overview import Figure
from companion.engine.text import number, percent, say, say_n, verbatim
from companion.games.defcon.box import GUESSED_HIT_FACES
from companion.games.defcon.rules.luck import Luck, luck
from companion.games.defcon.state import State
from ui.games.defcon import die
from ui.games.defcon.odds.bars import Bar
from ui.widgets import theme
from ui.widgets.figures import FigureView
from ui.widgets.labels import Elided, Paragraph
from ui.widgets.layout import STRETCH, column, panel, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px


class LuckPage(QWidget):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        state = table.state
        known = die.known(table)
        faces = known or GUESSED_HIT_FACES
        rolls = luck(table.entries, table.referee.taken_back(), faces)
        about = say_n(
            "Every battle fought in the app, with real dice or the app’s. Hits are expected on "
            "{n} face of 6.",
            "Every battle fought in the app, with real dice or the app’s. Hits are expected on "
            "{n} faces of 6.",
            faces,
        )
        guess = None if known else Paragraph(say("This figure is our guess."), "warning")
        most = max([1.0, *(max(each.hits, each.expected or 0) for each in rolls)])
        lines = [_line(state, each, most) for each in rolls]
        if not any(each.dice or each.undone_dice for each in rolls):
            lines = [panel(Paragraph(say("No dice have been rolled in a battle yet."), "heading"))]
        legend = Paragraph(
            say("The thick bar is the hits scored; the thin one, those expected."), "small"
        )
        page = column(Paragraph(about, "muted"), guess, legend, *lines, STRETCH)
        self._page = scrolling(page)
        self.setLayout(column(self._page))

    def showEvent(self, event: QShowEvent) -> None:
        self._page.setFocus()


def _line(state: State, rolls: Luck, most: float) -> QWidget:
    seat, expected = state.seat(rolls.power), rolls.expected or 0
    scored, due = Bar(12), Bar(6)
    scored.set(say("Hits"), [(rolls.hits / most, seat.colour)])
    due.set(say("Expected"), [(expected / most, theme.colours().muted)])
    figures = [
        Figure(say("Dice"), verbatim(rolls.dice)),
        Figure(say("Hits"), verbatim(rolls.hits)),
        Figure(say("Expected"), number(expected, 1)),
        Figure(say("Hit rate"), percent(rolls.hits / rolls.dice) if rolls.dice else verbatim("–")),
    ]
    views = [FigureView(figure, 24) for figure in figures]
    for view in views:
        view.setMinimumWidth(px(84))
    undone = say_n(
        "{n} app roll was undone, with hits on {hits} of its {dice} dice.",
        "{n} app rolls were undone, with hits on {hits} of their {dice} dice.",
        rolls.undone_rolls,
        hits=rolls.undone_hits,
        dice=rolls.undone_dice,
    )
    bars = column(Elided(seat.title, "heading"), scored, due, gap=4)
    top = row(Marker(seat, 28), (bars, 1), *views, gap=16)
    return panel(top, Paragraph(undone, "warning") if rolls.undone_rolls else None)
