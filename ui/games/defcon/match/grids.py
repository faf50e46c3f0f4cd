"""The grids of the sheet that matches the board: figures, territories and capitals."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.text import Text, say
from companion.games.defcon.components import (
    HIGHEST_AGGRESSION,
    LOWEST_BOX,
    TOP_BOX,
    Holder,
    Nobody,
    Power,
)
from companion.games.defcon.moves import Capital, Correction, Figures
from companion.games.defcon.overview import STOCK_NAMES
from companion.games.defcon.rules import matching
from companion.games.defcon.state import State
from ui.widgets.buttons import Action
from ui.widgets.choices import Dropdown, Item
from ui.widgets.inputs import Number, Toggle, tick
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import column, holder
from ui.widgets.markers import Marker
from ui.widgets.theme import px

_CENTRE = Qt.AlignmentFlag.AlignCenter
_TYPED = 999  # more than a move takes, so that too much is refused and not cut short

# Each field of `Figures`: its name, and the least and most that it can be.
_FIGURES: dict[str, tuple[Text, int, int]] = {
    "reputation": (say("Reputation box"), LOWEST_BOX, TOP_BOX),
    "aggression": (say("Aggression"), 0, HIGHEST_AGGRESSION),
    "budget": (say("GDP left to spend"), -_TYPED, _TYPED),
    "eco_cities": (say("Eco-cities"), 0, _TYPED),
    **{field: (name, 0, _TYPED) for field, name in STOCK_NAMES.items()},
}


def of(what: Text, whom: Text) -> Text:
    return say("{whom}: {what}", whom=whom, what=what)


def count_field(name: Text, least: int, most: int, value: int, on_change: Action) -> Number:
    number = Number(name, least, most, value, on_change)
    number.setFixedSize(px(50), px(30))
    return number


def _grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(px(6))
    grid.setVerticalSpacing(px(3))
    return grid


def grid_of_powers(corner: Text, powers: Iterable[Power]) -> QGridLayout:
    grid = _grid()
    grid.addWidget(Paragraph(corner, "strong"), 0, 0)
    grid.setColumnStretch(0, 1)
    for place, power in enumerate(powers, 1):
        heading = column(gap=0)
        for part in (Marker(power.seat(), 16), Label(power.label, "small")):
            heading.addWidget(part, alignment=_CENTRE)
        grid.addWidget(holder(heading), 0, place)
    return grid


def add_line(grid: QGridLayout, name: Text, cells: Iterable[QWidget | None]) -> None:
    line = grid.rowCount()
    grid.addWidget(Paragraph(name), line, 0)
    for place, cell in enumerate(cells, 1):
        if cell is not None:
            grid.addWidget(cell, line, place, _CENTRE)


class PowerFields(QWidget):
    def __init__(self, state: State, sheet: Correction, on_change: Action) -> None:
        super().__init__()
        self._numbers: dict[Power, dict[str, Number]] = {power: {} for power in state.powers}
        grid = grid_of_powers(say("Tracks and headquarters"), state.powers)
        for field, (name, least, most) in _FIGURES.items():
            values = {power: getattr(sheet.powers[power], field) for power in state.powers}
            if None in values.values():
                continue
            for power, value in values.items():
                limits = min(least, value), max(most, value)
                number = count_field(of(name, power.label), *limits, value, on_change)
                self._numbers[power][field] = number
            add_line(grid, name, (self._numbers[power][field] for power in state.powers))
        name = say("Passed, or done")
        self._finished = {
            power: tick(of(name, power.label), power in state.finished, on_change)
            for power in state.powers
        }
        add_line(grid, name, self._finished.values())
        self.setLayout(grid)

    @property
    def finished(self) -> tuple[Power, ...]:
        return tuple(power for power, box in self._finished.items() if box.isChecked())

    def value(self, sabotaged: Mapping[Power, tuple[Power, ...]]) -> dict[Power, Figures]:
        return {
            power: Figures(sabotaged=sabotaged[power]).model_copy(
                update={field: number.value() for field, number in numbers.items()}
            )
            for power, numbers in self._numbers.items()
        }


class LandFields(QWidget):
    """Land given to another holder comes out of its own power's count, which saves typing."""

    def __init__(self, state: State, sheet: Correction, on_change: Action) -> None:
        super().__init__()
        self._sheet, self._on_change = sheet, on_change
        self._numbers: dict[tuple[Holder, Power], Number] = {}
        grid = grid_of_powers(say("Territories by printed colour"), state.powers)
        holders = matching.holders(state)
        for who in holders:
            for colour in state.powers:
                name = say("{holder}, {colour} colour", holder=who.label, colour=colour.label)
                typed = partial(self._typed, who, colour)
                number = count_field(name, 0, _TYPED, state.held(who, colour), typed)
                self._numbers[who, colour] = number
            name = say("Held by {power}", power=who.label) if isinstance(who, Power) else who.label
            add_line(grid, name, (self._numbers[who, colour] for colour in state.powers))
        self.setLayout(grid)

    @property
    def value(self) -> dict[Holder, dict[Power, int]]:
        return self._sheet.land

    def _typed(self, who: Holder, colour: Power) -> None:
        count = self._numbers[who, colour].value()
        self._sheet = matching.with_land(self._sheet, who, colour, count)
        if who is not colour:
            home = self._numbers[colour, colour]
            with QSignalBlocker(home):
                home.setValue(self._sheet.land[colour][colour])
        self._on_change()


class CapitalFields(QWidget):
    def __init__(self, state: State, on_change: Action) -> None:
        super().__init__()
        self._before = state.capitals
        self._fields: dict[
            Power, tuple[Dropdown[Holder | None], Dropdown[Power | None], Toggle]
        ] = {}
        grid = _grid()
        grid.addWidget(Label(say("Capitals"), "strong"), 0, 0)
        for place, heading in enumerate((say("Held by"), say("Colour"), say("Trophy")), 1):
            grid.addWidget(Label(heading, "small"), 0, place, _CENTRE)
        holders = [Item[Holder | None](p, p.label, p.seat()) for p in state.powers]
        holders += [Item(Nobody.NEUTRAL, say("Neutral")), Item(None, say("Nobody"))]
        colours = [Item[Power | None](p, p.label, p.seat()) for p in state.powers]
        colours.append(Item(None, say("Unknown")))
        for line, (owner, capital) in enumerate(state.capitals.items(), 1):
            name = say("{power}’s capital", power=owner.label)
            self._fields[owner] = fields = (
                Dropdown(of(say("Held by"), name), holders, capital.holder, on_change),
                Dropdown(of(say("Colour"), name), colours, capital.colour, on_change),
                tick(of(say("Trophy"), name), capital.trophy, on_change),
            )
            grid.addWidget(Label(owner.label), line, 0)
            for place, field in enumerate(list[QWidget](fields), 1):
                grid.addWidget(field, line, place, _CENTRE)
        self.setLayout(grid)

    @property
    def value(self) -> dict[Power, Capital]:
        return {
            owner: self._before[owner].model_copy(
                update={"holder": who.value, "colour": colour.value, "trophy": trophy.isChecked()}
            )
            for owner, (who, colour, trophy) in self._fields.items()
        }
