"""Copying influence from the board, by clicks or by typing."""

from typing import Self

from PySide6.QtCore import Qt, Signal

from companion.engine.text import say
from companion.games.twilight_struggle.components.map import (
    COUNTRIES,
    Influence,
    controller,
    short_of_control,
)
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    Pair,
    lead,
    toward,
)
from companion.games.twilight_struggle.ledger import MOST_INFLUENCE
from companion.games.twilight_struggle.state import seat
from ui.games.twilight_struggle.board.world.atlas import Atlas, Marks
from ui.games.twilight_struggle.board.world.finder import Finder
from ui.widgets.buttons import shortcut
from ui.widgets.carrying import Carried
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Number, Toggle
from ui.widgets.language import tr
from ui.widgets.layout import Flow, holder, row
from ui.widgets.markers import Marker
from ui.widgets.theme import px

HOW = say(
    "A click on a country adds influence, and a right click removes some. Or type its name, "
    "Enter, the US figure, Tab, the USSR figure and Enter."
)


class InfluenceEditor(Carried):
    changed = Signal()

    def __init__(
        self, atlas: Atlas, influence: Influence, *, show_changes: bool, most: int = MOST_INFLUENCE
    ) -> None:
        super().__init__()
        self.influence = dict(influence)
        self._atlas, self._original = atlas, influence if show_changes else None
        self._country = ""
        sides = [Item(side, lead(toward(side, 1)), seat(side), HOW) for side in SIDES]
        self._side = Choice(say("A click adds"), sides, US)
        self._control = Toggle(say("Up to control"))
        self._control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._control.setMinimumHeight(px(32))
        self._finder = Finder()
        self._finder.setFixedWidth(px(196))
        self._figures = {
            side: Number(say("{side} influence", side=SIDE_NAMES[side]), 0, most, 0, self._typed)
            for side in SIDES
        }
        figures = row(*(row(Marker(seat(s), 16), self._figures[s], gap=2) for s in SIDES), gap=6)
        self.setLayout(Flow(self._side, self._control, self._finder, holder(figures), gap=8))
        self.setFocusProxy(self._finder)
        atlas.follow(self._finder)
        atlas.map.picked.connect(self._add)
        atlas.map.taken_back.connect(self._remove)
        self._finder.picked.connect(self._open)
        shortcut(self, "Return", self._finder.setFocus)
        self._show()

    def load(self, influence: Influence) -> None:
        self.influence = dict(influence)
        self._show()
        self.changed.emit()

    def take_over(self, old: Self) -> None:
        self._country = old._country
        self.load(old.influence)

    def _add(self, country: str) -> None:
        side, held = self._side.value or US, self.influence[country]
        if not self._control.isChecked():
            held = held.plus(side, 1)
        elif controller(self.influence, country) == side:
            held = held.put(side, 0)
        else:
            held = held.plus(side, short_of_control(self.influence, side, country))
        self._set(country, held.put(side, min(held.of(side), MOST_INFLUENCE)))
        if not self._atlas.map.tiles[country].hasFocus():
            self._finder.setFocus()

    def _remove(self, country: str) -> None:
        self._set(country, self.influence[country].plus(self._side.value or US, -1))

    def _open(self, country: str) -> None:
        self._set(country, self.influence[country])
        self._figures[US].setFocus()

    def _typed(self) -> None:
        if self._country:
            self._set(self._country, Pair(*(self._figures[side].value() for side in SIDES)))

    def _set(self, country: str, held: Pair) -> None:
        self._country, self.influence[country] = country, held
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        country = self._country
        if country:
            self._finder.setPlaceholderText(tr(COUNTRIES[country].name))
        for side, figure in self._figures.items():
            figure.setEnabled(bool(country))
            if country and figure.value() != self.influence[country].of(side):
                figure.blockSignals(True)
                figure.setValue(self.influence[country].of(side))
                figure.blockSignals(False)
        before = self._original or self.influence
        self._atlas.set(self.influence, before, Marks(chosen=[country]))
