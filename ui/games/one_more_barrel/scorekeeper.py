"""The final count with no game recorded."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.errors import Refusal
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
from companion.games.one_more_barrel.rules.final_count import Account, Holdings
from companion.games.one_more_barrel.scorekeeping import COLUMNS, MOST_POINTS, read_amount
from ui.games.one_more_barrel.score_track import Track
from ui.widgets.buttons import Action
from ui.widgets.inputs import Field, Number
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, holder, panel, row
from ui.widgets.markers import Marker
from ui.widgets.names import NameField
from ui.widgets.screens import Scorekeeper
from ui.widgets.theme import px

_LABELS = {each.id: each.label for each in COLUMNS}
_HOLDINGS = ("player", "cash", "barrels", "contracts", "pacifism")
_STANDING = ("regions", "influence")


def money_field(name: Text, on_change: Action | None, placeholder: Text) -> Field:
    field = Field(name, "", on_change, placeholder=placeholder, longest=12)
    field.setFixedWidth(px(76))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return field


class Line:
    """One player's inputs."""

    def __init__(self, place: int, colour: Colour, on_change: Action) -> None:
        self._colour, self._who = colour, say("Player {n}", n=place)
        seat = components.seat(colour)
        self.name = NameField(self._who, "", on_change)
        self.name.setMinimumWidth(px(60))
        self._sums = {
            key: money_field(self._label(key), on_change, components.dollars(0))
            for key in ("cash", "contracts")
        }
        self.counts: dict[str, Number] = {
            "barrels": Number(self._label("barrels"), 0, MOST_BARRELS, 0, on_change),
            "pacifism": Track(
                self._label("pacifism"), seat, MOST_PACIFISM, MOST_PACIFISM, on_change, _heat
            ),
            "regions": Track(self._label("regions"), seat, 9, MOST_POINTS, on_change),
            "influence": Track(self._label("influence"), seat, 17, MOST_POINTS, on_change),
        }
        fields: dict[str, QWidget] = {"player": self.name, **self._sums, **self.counts}
        self.holdings = [Marker(seat), *(fields[key] for key in _HOLDINGS)]
        self.caption = Elided(self._who, "strong")
        self.caption.setFixedWidth(px(84))
        self.standing = [Marker(seat), self.caption, *(fields[key] for key in _STANDING)]

    def _label(self, key: str) -> Text:
        return joined((_LABELS[key], self._who))

    def read(self) -> Holdings:
        cash, contracts = (
            read_amount(self._label(key), self._sums[key].value or "0", least)
            for key, least in (("cash", -MOST_MONEY), ("contracts", 0))
        )
        counts = {key: field.value() for key, field in self.counts.items()}
        seat = components.seat(self._colour, self.name.value)
        return Holdings(seat, cash=cash, contracts=contracts, **counts)

    def fill(self, holdings: Holdings | None) -> None:
        self.name.setText(holdings.seat.player if holdings else "")
        for key, field in self._sums.items():
            field.setText(tr(number(getattr(holdings, key))) if holdings else "")
        for key, count in self.counts.items():
            count.setValue(getattr(holdings, key, 0))

    def ask(self, keys: Sequence[str]) -> None:
        self.caption.set(verbatim(self.name.value) if self.name.value else self._who)
        for widget in self.standing[:2]:
            widget.setVisible(bool(keys))
        for key in _STANDING:
            self.counts[key].setVisible(key in keys)


def _heat(pacifism: int) -> float:
    return math.sqrt(components.fine(pacifism) / components.fine(MOST_PACIFISM))


def _grid(
    captions: Sequence[QWidget], first: int, lines: Sequence[Sequence[QWidget]]
) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(8))
    grid.setVerticalSpacing(px(3))
    for place, caption in enumerate(captions, first):
        grid.addWidget(caption, 0, place)
    for index, line in enumerate(lines, 1):
        for place, widget in enumerate(line):
            grid.addWidget(widget, index, place)
    return grid


class BarrelScorekeeper(Scorekeeper):
    """Asks for the price, the regions and the influence only where they count."""

    def __init__(self) -> None:
        super().__init__()
        self._loading = False
        self._government = Number(say("Government oil"), -1, MOST_BARRELS, -1, self._changed)
        self._government.setSpecialValueText("?")
        self._price = money_field(say("Oil price"), self._changed, verbatim("?"))
        colours = list(Colour)[:MOST_PLAYERS]
        self._lines = [Line(n, colour, self._changed) for n, colour in enumerate(colours, 1)]
        self._asks_price = holder(row(Label(say("Oil price"), "caption"), self._price))
        how = say("Barrels include those on the board. Pacifism below 4 costs nothing.")
        market = row(
            Label(say("Government oil"), "caption"),
            self._government,
            self._asks_price,
            (Paragraph(how, "small"), 1),
            gap=12,
        )
        captions = [Label(_LABELS[key], "caption") for key in _HOLDINGS]
        holdings = _grid(captions, 1, [line.holdings for line in self._lines])
        holdings.setColumnStretch(1, 1)
        holdings.setColumnStretch(len(_HOLDINGS), 3)
        self._captions = {key: Label(_LABELS[key], "caption") for key in _STANDING}
        standing = _grid([*self._captions.values()], 2, [line.standing for line in self._lines])
        standing.setColumnStretch(2, 10)
        standing.setColumnStretch(3, 18)
        self._standing = panel(standing, margin=10)
        self.setLayout(column(panel(market, holdings, margin=10), self._standing, STRETCH))
        self.setFocusProxy(self._government)
        self._changed()

    def result(self) -> Result:
        if self._government.value() < 0:
            raise Refusal(say("Enter the government’s barrels, then each player’s holdings."))
        everyone = self._accounts()
        if all(scorekeeping.is_blank(account.holdings) for account in everyone):
            raise Refusal(say("Enter each player’s holdings, or open a sheet."))
        return final_count.result(everyone, self._oil)

    def load(self, rows: Sequence[Row]) -> None:
        table = scorekeeping.read_sheet(rows)
        self._loading = True
        for line, holdings in zip_longest(self._lines, table):
            line.fill(holdings)
        self._loading = False
        self._changed()

    @property
    def _oil(self) -> int:
        return max(0, self._government.value())

    def _table(self) -> dict[Line, Holdings]:
        """A line past the third counts once it holds something."""
        table = {line: line.read() for line in self._lines}
        spare = self._lines[FEWEST_PLAYERS:]
        return {
            line: own
            for line, own in table.items()
            if line not in spare or not scorekeeping.is_blank(own)
        }

    def _accounts(self) -> list[Account]:
        table, price = list(self._table().values()), Decimal(0)
        if scorekeeping.price_matters(table, self._oil):
            price = read_amount(say("Oil price"), self._price.value, most=1000)
        return final_count.accounts(table, price, self._oil)

    def _changed(self) -> None:
        if self._loading:
            return
        # While a figure is missing or wrong, the questions stay as they are.
        with suppress(Refusal):
            table = self._table()
            self._asks_price.setEnabled(
                self._government.value() < 0
                or scorekeeping.price_matters([*table.values()], self._oil)
            )
            if scorekeeping.shares_oil(self._oil):
                self._ask(_STANDING, table)
            else:
                tied = scorekeeping.regions_matter(self._accounts(), self._oil)
                self._ask(("regions",) if tied else (), table)
        self.changed.emit()

    def _ask(self, keys: Sequence[str], playing: Collection[Line]) -> None:
        self._standing.setVisible(bool(keys))
        for key, caption in self._captions.items():
            caption.setVisible(key in keys)
        for line in self._lines:
            line.ask(keys if line in playing else ())
