"""Buying units."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import BORDER, Action, Colour
from companion.games.one_more_barrel.moves import (
    Buy,
    Muster,
    Purchase,
)
from companion.games.one_more_barrel.rules import movement, purchases
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.form import MOST, Form, asked
from ui.games.one_more_barrel.places import PlacePicker
from ui.widgets.buttons import Action as OnChange
from ui.widgets.buttons import Button
from ui.widgets.captions import counted
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px


class Units(QWidget):
    def __init__(
        self, on_change: OnChange, where: Text | None = None, extra: QWidget | None = None
    ) -> None:
        super().__init__()
        names = [
            joined((n, where)) if where else n for n in (components.TROOPS, components.LOGISTICS)
        ]
        self.troops, self.logistics = (Stepper(name, 0, MOST, 0, on_change) for name in names)
        fields = (
            counted(components.TROOPS, self.troops),
            counted(components.LOGISTICS, self.logistics),
        )
        self.setLayout(row(*fields, extra, STRETCH))
        self.setFocusProxy(self.troops)

    def bought(self, to: str, friendly: bool = False) -> Purchase:
        troops, logistics = self.troops.value, self.logistics.value
        return Purchase(to=to, troops=troops, logistics=logistics, friendly=friendly)


class MusterPanel(Form):
    """Everybody's opening purchase at once."""

    warns_only = True

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Opening purchases"))
        self._units: dict[Colour, tuple[Stepper, Stepper]] = {}
        grid = QGridLayout()
        grid.setSpacing(px(6))
        grid.setColumnStretch(0, 1)
        kinds = components.TROOPS, components.LOGISTICS
        self._costs: dict[Colour, Label] = {}
        for place, kind in enumerate((*kinds, say("Cost")), 1):
            grid.addWidget(Label(kind, "caption"), 0, place)
        for line, colour in enumerate(self.state.waiting, 1):
            name = self.state.name(colour)
            troops, logistics = (
                Stepper(joined((k, name)), 0, MOST, 0, self.foresee) for k in kinds
            )
            self._units[colour] = troops, logistics
            grid.addLayout(
                row(Marker(self.state.seat(colour)), (Elided(name, "strong"), 1)), line, 0
            )
            grid.addWidget(troops, line, 1)
            grid.addWidget(logistics, line, 2)
            cost = self._costs[colour] = Label(role="strong")
            cost.setMinimumWidth(px(40))
            grid.addWidget(cost, line, 3)
            self.first = self.first or troops
        self.foresaw.connect(self._price)
        self.lay_out(grid, buttons=(STRETCH, self.confirm(say("Begin the invasion"))))

    def _price(self) -> None:
        for colour, units in self._units.items():
            cost = purchases.muster_cost(*(kind.value for kind in units))
            self._costs[colour].set(components.dollars(cost))

    def moves(self) -> Sequence[Move]:
        return [
            Muster(player=colour, troops=troops.value, logistics=logistics.value)
            for colour, (troops, logistics) in self._units.items()
        ]


class BuyForm(Form):
    def __init__(self, table: Table[State], player: Colour, place: int) -> None:
        super().__init__(table, components.ACTIONS[Action.PURCHASES], player)
        self._move = partial(Buy, player=player, column=place)
        self._land = self.first = Units(self.foresee, say("by land"))
        self._drops: list[tuple[PlacePicker, Units]] = []
        self._air = column()
        self._friendly = Toggle(say("Leave the region to its holder"), False, self.foresee)
        self._friendly.hide()
        self._buyer = player
        units, steps = (
            box.figure(self.state.box, k) for k in box.space_keys(Action.PURCHASES, place)
        )
        allowed = say("Units allowed: {units}. Moves to follow: {steps}.", units=units, steps=steps)
        self._by_air = Button(say("By air…"), self._add_drop, key="I", hint=say("$2 a unit"))
        self.lay_out(
            Paragraph(allowed, "muted"),
            asked(say("By land, $1"), self._land),
            self._air,
            self._friendly,
            buttons=(self._by_air, STRETCH, self.cancel(), self.confirm(say("Buy and move"))),
        )

    def _add_drop(self) -> None:
        where = PlacePicker(say("Land in"), self.table, self.foresee)
        where.offer(box.region_names(self.state.box))
        units = Units(self.foresee, say("by air"))
        self._drops.append((where, units))
        self._air.addWidget(asked(say("By air, $2"), where, units))
        self._by_air.setEnabled(len(self._drops) < 10)
        (where.first or units).setFocus()

    def moves(self) -> Sequence[Move]:
        drops = [
            (to, units) for to, units in self._drops if units.troops.value + units.logistics.value
        ]
        unguarded = [to for to, _ in drops if movement.can_steal(self.state, self._buyer, to.value)]
        self._friendly.setVisible(bool(unguarded))
        spared = unguarded if self._friendly.isChecked() else []
        lots = [
            self._land.bought(BORDER),
            *(units.bought(to.value, to in spared) for to, units in drops),
        ]
        buy = self._move(purchases=tuple(lot for lot in lots if lot.troops or lot.logistics))
        return [*(naming for to, _ in drops for naming in to.naming), buy]
