"""What costs no action: selling oil, and trades between players."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import BORDER, Colour
from companion.games.one_more_barrel.moves import MOST_BARRELS, Give, Sell
from companion.games.one_more_barrel.rules import oil, trades
from companion.games.one_more_barrel.scorekeeping import read_amount
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.choosing import OneOf
from ui.games.one_more_barrel.form import MOST, Form, asked
from ui.games.one_more_barrel.places import place_items
from ui.widgets.captions import counted
from ui.widgets.choices import Dropdown, Item, narrow
from ui.widgets.inputs import Field, Stepper
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, column, holder, panel, row
from ui.widgets.table import Table


class SellForm(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Sell oil"))
        state = self.state
        stocked = [colour for colour in state.order if state.players[colour].oil]
        first = next((colour for colour in oil.may_sell(state) if colour in stocked), stocked[0])
        self._seller = OneOf(say("Seller"), self.people(stocked), first, self._restock)
        self._barrels = self.first = Stepper(say("Barrels"), 1, MOST_BARRELS, 1, self.foresee)
        self._restock()
        self.lay_out(
            asked(say("Seller"), self._seller),
            asked(say("Barrels"), self._barrels),
            buttons=(STRETCH, self.cancel(), self.confirm(say("Sell the oil"))),
        )

    def _restock(self) -> None:
        assert self._seller.value is not None
        reserve = min(MOST_BARRELS, self.state.players[self._seller.value].oil)
        self._barrels.limit(1, reserve)
        self._barrels.set(reserve)
        self.foresee()

    def moves(self) -> Sequence[Move]:
        assert self._seller.value is not None
        return [Sell(player=self._seller.value, barrels=self._barrels.value)]


class Offer(QWidget):
    """What one side of a trade gives."""

    def __init__(self, form: Form, giver: Colour, taker: Colour) -> None:
        super().__init__()
        state, self._sides, self._form = form.state, (giver, taker), form
        self.setAccessibleName(tr(say("{player} gives", player=state.name(giver))))
        self.money = Field(
            say("Money"), "", form.foresee, placeholder=components.dollars(0), longest=9
        )
        self._barrels = Stepper(say("Barrels"), 0, state.players[giver].oil, 0, form.foresee)
        self._logistics = Stepper(components.LOGISTICS, 0, MOST, 0, self._show_route)
        own, theirs = ([r.name for r in state.held_by(colour)] for colour in self._sides)
        self._origin = self._places(say("From"), place_items(state, [BORDER, *own]))
        self._to = self._places(say("To"), place_items(state, [BORDER, *theirs]))
        self._region = self._places(
            say("Region"), [Item("", say("No region")), *place_items(state, own)]
        )
        ends = (counted(say("From"), self._origin), 1), (counted(say("To"), self._to), 1)
        self._route = holder(row(*ends))
        amounts = row(
            (counted(say("Money"), self.money), 1),
            counted(say("Barrels"), self._barrels),
            counted(components.LOGISTICS, self._logistics),
        )
        self.setLayout(column(amounts, self._route, self._region, gap=4))
        self._route.hide()
        self._region.setHidden(not own)

    def _places(self, name: Text, items: list[Item[str]]) -> Dropdown[str]:
        return narrow(Dropdown(name, items, None, self._form.foresee))

    def _show_route(self) -> None:
        self._route.setVisible(self._logistics.value > 0)
        self._form.foresee()

    def moves(self) -> list[Give]:
        give = Give(
            player=self._sides[0],
            to=self._sides[1],
            money=read_amount(say("Money"), self.money.value or "0"),
            barrels=self._barrels.value,
            logistics=self._logistics.value,
            origin=self._origin.value,
            destination=self._to.value,
            region=self._region.value or None,
        )
        return [give] if give.money or give.barrels or give.logistics or give.region else []


class TradeForm(Form):
    def __init__(self, table: Table[State], player: Colour | None) -> None:
        super().__init__(table, say("Trade"))
        order = self.state.order
        first = player or order[0]
        second = next(colour for colour in order if colour is not first)
        names = say("First player"), say("Second player")
        self._sides = [
            narrow(Dropdown(name, self.people(order), chosen, self._pair))
            for name, chosen in zip(names, (first, second), strict=True)
        ]
        self._slots = Slot(), Slot()
        self._pair()
        self.first = self._offers[0].money
        blocks = [
            panel(asked(say("Given by"), side), slot, look="wash", gap=4, margin=8)
            for side, slot in zip(self._sides, self._slots, strict=True)
        ]
        self.lay_out(*blocks, buttons=(STRETCH, self.cancel(), self.confirm(say("Make the trade"))))

    def _pair(self) -> None:
        one, other = (side.value for side in self._sides)
        self._offers = Offer(self, one, other), Offer(self, other, one)
        for slot, offer in zip(self._slots, self._offers, strict=True):
            slot.put(offer)
        self.foresee()

    def moves(self) -> Sequence[Move]:
        gifts = [gift for offer in self._offers for gift in offer.moves()]
        if not gifts:
            raise Refusal(say("Enter what changes hands."))
        return trades.in_order(self.state, gifts)
