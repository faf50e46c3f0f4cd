"""Making units, and upgrading them."""

from typing import Literal, get_args

from companion.engine.moves import Move
from companion.engine.text import say, say_n
from companion.games.defcon_1.components.pieces import BUILT_WITH, SHIPS, UNITS, Bloc, Unit
from companion.games.defcon_1.moves import Produce, Upgrade
from companion.games.defcon_1.rules import income
from companion.games.defcon_1.state import State
from ui.games.defcon_1.form import Form, asked
from ui.games.defcon_1.sea import SeaField
from ui.widgets.choices import Choice, items
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.table import Table

Better = Literal["motorized", "mechanized", "armored", "cruiser", "carrier"]


class ProduceForm(Form):
    kind = "produce"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._left = Paragraph(role="strong")
        self._unit: Choice[Unit] = Choice(say("Unit"), on_change=self.changed)
        self._oil = SeaField(say("Into an empty sea that yields oil"), self.state, self.changed)
        self._all = Toggle(say("Show the units that need a technology"), False, self._offer)
        self.lay_out(self._left, self._unit, self._oil, self._all)

    def blank(self) -> None:
        self._oil.blank(self.state)
        self._all.setChecked(False)
        self._offer()

    def _offer(self) -> None:
        state, bloc = self.state, self.bloc
        keys = [key for key in state.tree(bloc) if self._all.isChecked() or state.has(bloc, key)]
        # Light units may be on the board from the start, which is asked when one is chosen.
        units = [unit for unit, key in BUILT_WITH.items() if key in (*keys, "light_units")]
        self._unit.offer(items(units, UNITS.__getitem__))
        self.changed()

    def adapt(self) -> None:
        left = income.productions_left(self.state, self.bloc)
        self._left.setVisible(left is not None)
        self._left.set(say_n("{n} unit left to produce", "{n} units left to produce", left or 0))
        self._oil.setVisible(self._unit.value in SHIPS)

    def fill(self, move: Produce) -> None:
        self._unit.set(move.unit)
        if self._unit.value is None:
            self._all.setChecked(True)
            self._unit.set(move.unit)
        self._oil.set(move.oil_sea)

    def built(self) -> Move | None:
        unit = self._unit.value
        oil = unit in SHIPS and self._oil.value
        return Produce(bloc=self.bloc, unit=unit, oil_sea=oil) if unit else None


class UpgradeForm(Form):
    kind = "upgrade"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._to: Choice[Better] = Choice(say("It becomes"), on_change=self.changed)
        self.lay_out(asked(say("It becomes"), self._to))

    def blank(self) -> None:
        self._to.offer(items(get_args(Better), UNITS.__getitem__))

    def fill(self, move: Upgrade) -> None:
        self._to.set(move.to)

    def built(self) -> Move | None:
        return Upgrade(bloc=self.bloc, to=self._to.value) if self._to.value else None
