"""Buying units and moving them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, say_n
from companion.games.one_more_barrel import box, movement, words
from companion.games.one_more_barrel.components import BORDER, LAND_COST, Action, Colour
from companion.games.one_more_barrel.moves import (
    Buy,
    Halt,
    March,
    Muster,
    Purchase,
    Retreat,
    Withdraw,
)
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.form import MOST, Chips, Form, asked, counted, one_of
from ui.games.one_more_barrel.places import PlacePicker, place_items
from ui.widgets.buttons import Action as OnChange
from ui.widgets.buttons import Button, shortcut
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, column, row
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px


class Units(QWidget):
    def __init__(
        self, on_change: OnChange, where: Text | None = None, extra: QWidget | None = None
    ) -> None:
        super().__init__()
        names = [joined((n, where)) if where else n for n in (words.TROOPS, words.LOGISTICS)]
        self.troops, self.logistics = (Stepper(name, 0, MOST, 0, on_change) for name in names)
        fields = counted(words.TROOPS, self.troops), counted(words.LOGISTICS, self.logistics)
        self.setLayout(row(*fields, extra, STRETCH))
        self.setFocusProxy(self.troops)

    def bought(self, to: str) -> Purchase:
        return Purchase(to=to, troops=self.troops.value, logistics=self.logistics.value)


class MusterPanel(Form):
    """Everybody's opening purchase at once."""

    warns_only = True

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Opening purchases"))
        self._units: dict[Colour, tuple[Stepper, Stepper]] = {}
        grid = QGridLayout()
        grid.setSpacing(px(6))
        grid.setColumnStretch(0, 1)
        kinds = words.TROOPS, words.LOGISTICS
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
            self._costs[colour].set(words.dollars(LAND_COST * sum(kind.value for kind in units)))

    def moves(self) -> Sequence[Move]:
        return [
            Muster(player=colour, troops=troops.value, logistics=logistics.value)
            for colour, (troops, logistics) in self._units.items()
        ]


class BuyForm(Form):
    def __init__(self, table: Table[State], player: Colour, place: int) -> None:
        super().__init__(table, words.ACTIONS[Action.PURCHASES], player)
        self._move = partial(Buy, player=player, column=place)
        self._land = self.first = Units(self.foresee, say("by land"))
        self._drops: list[tuple[PlacePicker, Units]] = []
        self._air = column()
        units, steps = (
            box.figure(self.state.box, k) for k in box.space_keys(Action.PURCHASES, place)
        )
        allowed = say("Units allowed: {units}. Moves to follow: {steps}.", units=units, steps=steps)
        self._by_air = Button(say("By air…"), self._add_drop, key="I", hint=say("$2 a unit"))
        self.lay_out(
            Paragraph(allowed, "muted"),
            asked(say("By land, $1"), self._land),
            self._air,
            buttons=(self._by_air, STRETCH, self.cancel(), self.confirm(say("Buy and move"))),
        )

    def _add_drop(self) -> None:
        state, names = self.state, box.region_names(self.state.box)
        where = PlacePicker(say("Land in"), state, self.table.facts, names, self.foresee)
        units = Units(self.foresee, say("by air"))
        self._drops.append((where, units))
        self._air.addWidget(asked(say("By air, $2"), where, units))
        self._by_air.setEnabled(len(self._drops) < 10)
        (where.first or units).setFocus()

    def moves(self) -> Sequence[Move]:
        drops = [
            (to, units) for to, units in self._drops if units.troops.value + units.logistics.value
        ]
        lots = [self._land.bought(BORDER), *(units.bought(to.value) for to, units in drops)]
        buy = self._move(purchases=tuple(lot for lot in lots if lot.troops or lot.logistics))
        return [*(naming for to, _ in drops for naming in to.naming), buy]


def _origins(state: State, player: Colour) -> list[str]:
    supplied = [region.name for region in state.held_by(player) if region.logistics]
    supplied += [BORDER] if state.players[player].border_logistics else []
    return [p for p in (BORDER, *state.regions) if state.troops_at(player, p) or p in supplied]


def _free(state: State, player: Colour) -> list[str]:
    """The origins that can be left without a retreat."""
    origins = _origins(state, player)
    return [place for place in origins if place == BORDER or not state.regions[place].in_conflict]


class Route(QWidget):
    """From where, to where, and how many. Everything that can leave is offered."""

    def __init__(self, form: Form, player: Colour, goal: str | None = None) -> None:
        super().__init__()
        self._form, self._player, self._support = form, player, goal is not None
        state = form.state
        origins = _origins(state, player) or [BORDER]
        free = _free(state, player)
        self._origin = one_of(
            say("From"), place_items(state, origins), (free or origins)[0], self._load
        )
        names = [name for name in (*box.region_names(state.box), BORDER) if [name] != origins]
        self.to = PlacePicker(say("To"), state, form.table.facts, names, form.foresee, goal)
        self._steps = Stepper(say("Moves used"), 1, 9, 1, form.foresee)
        self._units = Units(
            form.foresee, extra=None if goal else counted(say("Moves used"), self._steps)
        )
        self._friendly = Toggle(say("Leave the region to its holder"), False, form.foresee)
        ends = asked(say("From"), self._origin), asked(say("To"), self.to)
        self.setLayout(column(*ends, self._units, self._friendly))
        self._friendly.hide()
        self._load()

    def _load(self) -> None:
        state, origin = self._form.state, self._origin.value or BORDER
        troops, logistics = (
            at(self._player, origin) for at in (state.troops_at, state.logistics_at)
        )
        own = origin == BORDER or state.regions[origin].holder is self._player
        for stepper, count in ((self._units.troops, troops), (self._units.logistics, logistics)):
            stepper.limit(0, min(count, MOST))
        # A region held is left one guard, and its logistics.
        guard = own and origin != BORDER and troops > 1
        self._units.troops.set(troops - guard)
        # An ally's logistics would go to whoever takes the region.
        along = not self._support and (origin == BORDER or (own and not troops))
        self._units.logistics.set(logistics if along else 0)
        self._form.foresee()

    def moves(self) -> Sequence[Move]:
        there = self._form.state.regions.get(self.to.value)
        holder = there.holder if there else None
        open_to_take = bool(
            there and holder and holder is not self._player and not there.troops_of(holder)
        )
        self._friendly.setVisible(open_to_take)
        march = March(
            player=self._player,
            origin=self._origin.value or BORDER,
            destination=self.to.value,
            troops=self._units.troops.value,
            logistics=self._units.logistics.value,
            steps=self._steps.value,
            support=self._support,
            friendly=open_to_take and self._friendly.isChecked(),
        )
        return [*self.to.naming, march]


class MarchPanel(Form):
    def __init__(self, table: Table[State], player: Colour) -> None:
        state = table.state
        left = state.moves_left
        title = say_n("{player}: {n} move", "{player}: {n} moves", left, player=state.name(player))
        super().__init__(table, title, player)
        self._route = Route(self, player) if _free(state, player) else None
        self._halt = Halt(player=player)
        others = []
        if any(r.in_conflict and r.troops_of(player) for r in state.regions.values()):
            retreat = self.opening(lambda: RetreatForm(table, player))
            others.append(Button(say("Retreat…"), retreat, "chip", key="R"))
        if state.players[player].border_troops:
            withdraw = self.opening(lambda: WithdrawForm(table, player))
            others.append(Button(say("Send troops home…"), withdraw, "chip", key="W"))
        if self._route is None:
            shortcut(self, "H", self.submit)
            stuck = Paragraph(say("No unit is free to move."), "muted")
            self.lay_out(stuck, buttons=(*others, STRETCH, self.confirm(say("No more moves"))))
            return
        self.first = self._route.to.first
        halt = Button(say("No more moves"), self.playing(self._halt), key="H")
        self.lay_out(
            self._route,
            fixed=row(*others, STRETCH) if others else None,
            buttons=(halt, STRETCH, self.confirm(say("Move the units"))),
        )

    def moves(self) -> Sequence[Move]:
        return self._route.moves() if self._route else [self._halt]


class SupportForm(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Support"))
        allies = movement.supporters(self.state)
        self._ally = one_of(say("Ally"), self.people(allies), allies[0], self._change_ally)
        self._slot = Slot()
        self._change_ally()
        self.lay_out(
            asked(say("Ally"), self._ally),
            self._slot,
            buttons=(STRETCH, self.cancel(), self.confirm(say("Move the units"))),
        )

    def _change_ally(self) -> None:
        assert self._ally.value is not None
        self._route = Route(self, self._ally.value, min(self.state.attacked))
        self._slot.put(self._route)
        self.foresee()

    def moves(self) -> Sequence[Move]:
        return self._route.moves()


class WithdrawForm(Form):
    def __init__(self, table: Table[State], player: Colour) -> None:
        super().__init__(table, say("Send troops home"), player)
        self._move = partial(Withdraw, player=player)
        most = min(MOST, self.state.players[player].border_troops)
        self._troops = self.first = Stepper(words.TROOPS, 1, most, 1, self.foresee)
        self.lay_out(
            asked(words.TROOPS, self._troops),
            buttons=(STRETCH, self.cancel(), self.confirm(say("Send troops home"))),
        )

    def moves(self) -> Sequence[Move]:
        return [self._move(troops=self._troops.value)]


class RetreatForm(Form):
    def __init__(self, table: Table[State], player: Colour) -> None:
        super().__init__(table, say("Retreat"), player)
        self._player, regions = player, self.state.regions.values()
        fronts = [r.name for r in regions if r.in_conflict and r.troops_of(player)]
        refuges = [*(r.name for r in regions if r.holder), BORDER]
        self._origin = one_of(
            say("From"), place_items(self.state, fronts), fronts[0], self._regroup
        )
        self._to = one_of(say("To"), place_items(self.state, refuges), refuges[0], self.foresee)
        self._shared = Slot()
        self._regroup()
        ends = asked(say("From"), self._origin), asked(say("To"), self._to)
        self.lay_out(
            *ends, self._shared, buttons=(STRETCH, self.cancel(), self.confirm(say("Fall back")))
        )

    def _regroup(self) -> None:
        present = [colour for colour, _ in self.state.region(self._origin.value or "").troops]
        others = self.people(colour for colour in present if colour is not self._player)
        self._allies = Chips(say("Together with"), others, (), self.foresee)
        self._loser = one_of(say("Loses a troop"), self.people(present), None, self.foresee)
        parts = asked(say("Together with"), self._allies), asked(say("Loses a troop"), self._loser)
        self._shared.put(column(*parts))
        for part in parts:
            part.setHidden(not others)
        self.foresee()

    def moves(self) -> Sequence[Move]:
        allies, loser = self._allies.value, self._loser.value
        if loser and loser not in (self._player, *allies):
            raise Refusal(say("The troop is lost by one of those who retreat."))
        origin, to = self._origin.value or "", self._to.value or BORDER
        return [
            Retreat(player=self._player, origin=origin, destination=to, allies=allies, loser=loser)
        ]
