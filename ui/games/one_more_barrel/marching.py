"""Moving units."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from companion.engine.moves import Move
from companion.engine.text import say, say_n
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import BORDER, Colour
from companion.games.one_more_barrel.moves import (
    Halt,
    March,
    Retreat,
    Withdraw,
)
from companion.games.one_more_barrel.rules import movement, retreats, support
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.buying import Units
from ui.games.one_more_barrel.choosing import NameChips, OneOf
from ui.games.one_more_barrel.form import MOST, Form, Panel, asked
from ui.games.one_more_barrel.places import PlacePicker, place_items
from ui.widgets.buttons import Button, shortcut
from ui.widgets.captions import counted
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Slot, column, row
from ui.widgets.table import Table


class Route(QWidget):
    """From where, to where, and how many. Everything that can leave is offered."""

    def __init__(self, form: Form, *, support: bool = False) -> None:
        super().__init__()
        self._form, self._support = form, support
        self._origin: OneOf[str] = OneOf(say("From"), (), None, self._load)
        self.to = PlacePicker(say("To"), form.table, form.foresee)
        self._steps = Stepper(say("Moves used"), 1, 9, 1, form.foresee)
        self._units = Units(
            form.foresee, extra=None if support else counted(say("Moves used"), self._steps)
        )
        self._friendly = Toggle(say("Leave the region to its holder"), False, form.foresee)
        ends = asked(say("From"), self._origin), asked(say("To"), self.to)
        self.setLayout(column(*ends, self._units, self._friendly))

    def fill(self, player: Colour, goal: str | None = None) -> None:
        self._player, state = player, self._form.state
        origins = movement.origins(state, player) or [BORDER]
        self._origin.offer(
            place_items(state, origins), (movement.free_origins(state, player) or origins)[0]
        )
        self.to.offer([n for n in movement.destinations(state) if [n] != origins], goal)
        self._steps.set(1)
        self._friendly.setChecked(False)
        self._friendly.hide()
        self._load()

    def _load(self) -> None:
        state, origin = self._form.state, self._origin.value or BORDER
        troops, logistics = (
            at(self._player, origin) for at in (state.troops_at, state.logistics_at)
        )
        for stepper, count in ((self._units.troops, troops), (self._units.logistics, logistics)):
            stepper.limit(0, min(count, MOST))
        troops, logistics = movement.usual_column(
            state, self._player, origin, support=self._support
        )
        self._units.troops.set(troops)
        self._units.logistics.set(logistics)
        self._form.foresee()

    def moves(self) -> Sequence[Move]:
        open_to_take = movement.can_steal(self._form.state, self._player, self.to.value)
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


class MarchPanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._route = Route(self)
        self._stuck = Paragraph(say("No unit is free to move."), "muted")
        retreat = self.opening(lambda: RetreatForm(table, self.actor))
        withdraw = self.opening(lambda: WithdrawForm(table, self.actor))
        self._retreat = Button(say("Retreat…"), retreat, "chip", key="R")
        self._withdraw = Button(say("Send troops home…"), withdraw, "chip", key="W")
        halt = partial(self.play_as_actor, Halt)
        self._halt = Button(say("No more moves"), halt, key="H")
        shortcut(self._stuck, "H", halt)
        self._go = self.confirm(say("Move the units"))
        self.arrange(
            self._route,
            self._stuck,
            fixed=row(self._retreat, self._withdraw, STRETCH),
            buttons=(self._halt, STRETCH, self._go),
        )

    def fill(self) -> None:
        state, player = self.state, self.actor
        self.title = say_n(
            "{player}: {n} move", "{player}: {n} moves", state.moves_left, player=state.name(player)
        )
        free = bool(movement.free_origins(state, player))
        if free:
            self._route.fill(player)
        self.first = self._route.to.first if free else None
        self._route.setVisible(free)
        self._halt.setVisible(free)
        self._stuck.setHidden(free)
        self._go.set(say("Move the units") if free else say("No more moves"))
        self._retreat.setVisible(bool(retreats.fronts(state, player)))
        self._withdraw.setVisible(bool(state.players[player].border_troops))

    def moves(self) -> Sequence[Move]:
        return [Halt(player=self.actor)] if self._route.isHidden() else self._route.moves()


class SupportForm(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Support"))
        allies = support.supporters(self.state)
        self._ally = OneOf(say("Ally"), self.people(allies), allies[0], self._change_ally)
        self._route = Route(self, support=True)
        self._change_ally()
        self.lay_out(
            asked(say("Ally"), self._ally),
            self._route,
            buttons=(STRETCH, self.cancel(), self.confirm(say("Move the units"))),
        )

    def _change_ally(self) -> None:
        assert self._ally.value is not None
        self._route.fill(self._ally.value, support.calls(self.state, self._ally.value)[0])

    def moves(self) -> Sequence[Move]:
        return self._route.moves()


class WithdrawForm(Form):
    def __init__(self, table: Table[State], player: Colour) -> None:
        super().__init__(table, say("Send troops home"), player)
        self._move = partial(Withdraw, player=player)
        most = min(MOST, self.state.players[player].border_troops)
        self._troops = self.first = Stepper(components.TROOPS, 1, most, 1, self.foresee)
        self.lay_out(
            asked(components.TROOPS, self._troops),
            buttons=(STRETCH, self.cancel(), self.confirm(say("Send troops home"))),
        )

    def moves(self) -> Sequence[Move]:
        return [self._move(troops=self._troops.value)]


class RetreatForm(Form):
    def __init__(self, table: Table[State], player: Colour) -> None:
        super().__init__(table, say("Retreat"), player)
        self._player, fronts = player, retreats.fronts(self.state, player)
        refuges = [*retreats.refuges(self.state), BORDER]
        self._origin = OneOf(say("From"), place_items(self.state, fronts), fronts[0], self._regroup)
        self._to = OneOf(say("To"), place_items(self.state, refuges), refuges[0], self.foresee)
        self._shared = Slot()
        self._regroup()
        ends = asked(say("From"), self._origin), asked(say("To"), self._to)
        self.lay_out(
            *ends, self._shared, buttons=(STRETCH, self.cancel(), self.confirm(say("Fall back")))
        )

    def _regroup(self) -> None:
        present = [colour for colour, _ in self.state.region(self._origin.value or "").troops]
        others = self.people(colour for colour in present if colour is not self._player)
        self._allies = NameChips(say("Together with"), others, (), self.foresee)
        self._loser = OneOf(say("Loses a troop"), self.people(present), None, self.foresee)
        parts = asked(say("Together with"), self._allies), asked(say("Loses a troop"), self._loser)
        self._shared.put(column(*parts))
        for part in parts:
            part.setHidden(not others)
        self.foresee()

    def moves(self) -> Sequence[Move]:
        allies, loser = self._allies.values, self._loser.value
        origin, to = self._origin.value or "", self._to.value or BORDER
        return [
            Retreat(player=self._player, origin=origin, destination=to, allies=allies, loser=loser)
        ]
