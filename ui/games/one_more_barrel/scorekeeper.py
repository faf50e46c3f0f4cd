"""The final count with no game recorded."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.results import Result
from companion.engine.sheets import Row
from companion.engine.text import Text, joined, number, say, verbatim
from companion.games.one_more_barrel import components, scorekeeping
from companion.games.one_more_barrel.components import (
    FEWEST_PLAYERS,
    MOST_PACIFISM,
    MOST_PLAYERS,
    Colour,
)
from companion.games.one_more_barrel.moves import MOST_BARRELS, MOST_MONEY
from companion.games.one_more_barrel.rules import final_count
from companion.games.one_more_barrel.rules.final_count import Holdings
from companion.games.one_more_barrel.scorekeeping import COLUMNS, MOST_POINTS, read_amount
from ui.widgets.buttons import Action
from ui.widgets.captions import counted
from ui.widgets.choices import Choice, items
from ui.widgets.inputs import Field, Number, Stepper
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.markers import Marker
from ui.widgets.screens import Scorekeeper
from ui.widgets.theme import px

_LABELS = {each.id: each.label for each in COLUMNS}
_COUNTS = {
    "barrels": MOST_BARRELS,
    "pacifism": MOST_PACIFISM,
    "regions": MOST_POINTS,
    "influence": MOST_POINTS,
}


def money_field(name: Text, on_change: Action | None, placeholder: Text) -> Field:
    field = Field(name, "", on_change, placeholder=placeholder, longest=12)
    field.setFixedWidth(px(76))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return field


class Line:
    def __init__(self, place: int, colour: Colour, on_change: Action) -> None:
        self._colour, self._who = colour, say("Player {n}", n=place)
        self.name = Field(self._who, "", on_change)
        self._sums = {
            key: money_field(self._label(key), on_change, components.dollars(0))
            for key in ("cash", "contracts")
        }
        self._counts = {
            key: Number(self._label(key), 0, most, 0, on_change) for key, most in _COUNTS.items()
        }
        fields: dict[str, QWidget] = {"player": self.name, **self._sums, **self._counts}
        self.widgets = [Marker(components.seat(colour)), *(fields[key] for key in _LABELS)]

    def _label(self, key: str) -> Text:
        return joined((_LABELS[key], self._who))

    def read(self) -> Holdings:
        cash, contracts = (
            read_amount(self._label(key), self._sums[key].value or "0", least)
            for key, least in (("cash", -MOST_MONEY), ("contracts", 0))
        )
        counts = {key: field.value() for key, field in self._counts.items()}
        seat = components.seat(self._colour, self.name.value)
        return Holdings(seat, cash=cash, contracts=contracts, **counts)

    def fill(self, holdings: Holdings) -> None:
        self.name.setText(holdings.seat.player)
        for key, field in self._sums.items():
            field.setText(tr(number(getattr(holdings, key))))
        for key, count in self._counts.items():
            count.setValue(getattr(holdings, key))


class BarrelScorekeeper(Scorekeeper):
    def __init__(self) -> None:
        super().__init__()
        changed = self.changed.emit
        self._price = money_field(say("Oil price"), changed, verbatim("?"))
        self._government = Stepper(say("Government oil"), 0, MOST_BARRELS, 0, changed)
        counts = items(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), verbatim)
        self._count = Choice(say("Players"), counts, FEWEST_PLAYERS, self._recount)
        self._lines = [Line(n, c, changed) for n, c in enumerate(list(Colour)[:MOST_PLAYERS], 1)]
        grid = QGridLayout()
        grid.setSpacing(px(8))
        grid.setColumnStretch(1, 1)
        for place, label in enumerate(_LABELS.values(), 1):
            grid.addWidget(Label(label, "caption"), 0, place)
        for index, line in enumerate(self._lines, 1):
            for place, widget in enumerate(line.widgets):
                grid.addWidget(widget, index, place)
        market = row(
            counted(say("Oil price"), self._price),
            counted(say("Government oil"), self._government),
            STRETCH,
            counted(say("Players"), self._count),
            gap=16,
        )
        how = say("Barrels include those on the board. Contracts are in dollars, pacifism a level.")
        self.setLayout(column(panel(market), panel(grid, Paragraph(how, "small")), STRETCH))
        self.setFocusProxy(self._price)
        self._recount()

    def _recount(self) -> None:
        for place, line in enumerate(self._lines):
            for widget in line.widgets:
                widget.setHidden(place >= (self._count.value or 0))
        self.changed.emit()

    def result(self) -> Result:
        price = read_amount(say("Oil price"), self._price.value, most=1000)
        table = [line.read() for line in self._lines[: self._count.value]]
        barrels = self._government.value
        return final_count.result(final_count.accounts(table, price, barrels), barrels)

    def load(self, rows: Sequence[Row]) -> None:
        table = scorekeeping.read_sheet(rows)
        self.blockSignals(True)
        for line, holdings in zip(self._lines, table, strict=False):
            line.fill(holdings)
        self._count.set(len(table))
        self.blockSignals(False)
        self._recount()
