"""The forms of the Operations phase."""

from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say
from companion.games.defcon_1.components.pieces import REGULARS, SHIPS, SHORT, UNITS, Bloc, Troop
from companion.games.defcon_1.moves import Bombard, LandAttack, NavalAttack, OilSea
from companion.games.defcon_1.rules import areas, elites, operations, rewards
from companion.games.defcon_1.state import State
from ui.games.defcon_1.area import AreaFields
from ui.games.defcon_1.form import Form, asked, bloc_items, others, unit_items
from ui.games.defcon_1.sea import PIRATES, SeaField
from ui.games.defcon_1.support import SupportField
from ui.widgets.choices import Choice, Dropdown, Item, items, narrow
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label
from ui.widgets.layout import Slot, column, row
from ui.widgets.table import Table

_BOMBED: tuple[tuple[Troop, ...], ...] = (
    ("motorized",),
    ("mechanized",),
    ("motorized", "motorized"),
    ("armored",),
    ("mechanized", "motorized"),
    ("motorized", "motorized", "motorized"),
)


def _ships(name: Text, form: Form, chosen: int) -> Choice[Any]:
    return Choice(name, items(SHIPS, UNITS.__getitem__), SHIPS[chosen], form.changed)


def _versus(mine: Dropdown[Any], theirs: Dropdown[Any]) -> QWidget:
    against = Label(say("against"), "caption")
    return asked(say("Attacker"), row((narrow(mine), 1), against, (narrow(theirs), 1)))


class OilSeaForm(Form):
    kind = "oil_sea"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        ways = [Item(False, say("A ship enters one")), Item(True, say("A ship leaves one"))]
        self._leaves = Choice(say("Oil sea"), ways, False, self.changed)
        self._pirates = Toggle(PIRATES, False, self.changed)
        self.lay_out(self._leaves, self._pirates)

    def blank(self) -> None:
        self._leaves.set(False)
        self._pirates.setChecked(False)
        self._pirates.setVisible(areas.pirates_about(self.state))

    def verb(self) -> Text:
        return say("Redeploy")

    def fill(self, move: OilSea) -> None:
        self._leaves.set(move.leaves)
        self._pirates.setChecked(move.pirates and not self._pirates.isHidden())

    def built(self) -> Move:
        leaves = bool(self._leaves.value)
        return OilSea(bloc=self.bloc, leaves=leaves, pirates=self._pirates.isChecked())


class BombardForm(Form):
    kind = "bombard"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._ship = _ships(say("Ship"), self, 1)
        self._area = AreaFields(self.changed, taken=False, forced=True)
        targets = items(_BOMBED, lambda units: joined((UNITS[unit] for unit in units), " + "))
        self._destroys = Dropdown(say("It destroys"), targets, None, self.changed)
        destroys = asked(say("It destroys"), narrow(self._destroys))
        self.lay_out(asked(say("Ship"), self._ship), self._area, destroys)

    def blank(self) -> None:
        self._ship.set(SHIPS[1])
        self._area.blank(self.state, self.bloc, others(self.state, self.bloc))
        self._destroys.setCurrentIndex(0)

    def fill(self, move: Bombard) -> None:
        self._ship.set(move.ship)
        self._area.set(move.area)
        self._destroys.set(move.destroys)

    def built(self) -> Move:
        ship = self._ship.value or SHIPS[1]
        return Bombard(
            bloc=self.bloc, ship=ship, area=self._area.value, destroys=self._destroys.value
        )


class NavalForm(Form):
    kind = "naval_attack"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        state, ships = self.state, items(SHIPS, UNITS.__getitem__)
        self._victim: Choice[Bloc] = Choice(say("Target"), on_change=self.changed)
        self._ship = Dropdown(say("Attacker"), ships, SHIPS[1], self.changed)
        self._target = Dropdown(say("Defender"), ships, SHIPS[0], self.changed)
        self._support = SupportField(state, ("ssn", "ssbn"), self.changed)
        self._oil = SeaField(say("The attacked sea yields oil"), state, self.changed)
        self._moves_in = Toggle(say("The winner moves in"), False, self.changed)
        self._leaves = SeaField(say("It leaves a sea that yields oil"), state, self.changed)
        self._losses, self._asked_for = Slot(), ""
        self._hunted: Choice[tuple[str, str] | None] | None = None
        self._missiles: dict[str, Stepper] = {}
        self.lay_out(
            asked(say("Target"), self._victim),
            _versus(self._ship, self._target),
            self._support,
            self._losses,
            self._oil,
            self._moves_in,
            self._leaves,
        )

    def blank(self) -> None:
        state, rivals = self.state, others(self.state, self.bloc)
        self._victim.offer(bloc_items(rivals), (*state.rivals(self.bloc), *rivals)[0])
        self._ship.set(SHIPS[1])
        self._target.set(SHIPS[0])
        self._support.blank(state)
        self._oil.blank(state)
        self._moves_in.setChecked(False)
        self._leaves.blank(state)
        self._asked_for, self._hunted, self._missiles = "", None, {}

    def adapt(self) -> None:
        self._support.between(self.bloc, self._victim.value)
        self._leaves.setVisible(self._moves_in.isChecked())
        if (engaged := repr((self._victim.value, self._support.engaged))) != self._asked_for:
            self._asked_for = engaged
            self._ask_about_losses()
        self._support.show_totals(*operations.naval_strengths(self.state, self.built()))

    def _ask_about_losses(self) -> None:
        state, lines = self.state, []
        hunts = state.applies("atlantic_alliance", "anti_submarine")
        prey: list[Item[tuple[str, str] | None]] = [Item(None, say("Nothing"))]
        self._hunted, self._missiles = None, {}
        blocs = self.bloc, self._victim.value or self.bloc
        for side, bloc, units in zip(
            ("support", "defence"), blocs, self._support.engaged, strict=True
        ):
            if hunts and bloc != "atlantic_alliance":
                prey += [
                    Item((side, unit), joined((SHORT[bloc], UNITS[unit])))
                    for unit in dict.fromkeys(units)
                ]
            at_risk = "ssbn" in units and (hunts or side == "defence")
            if at_risk and state.owned(bloc, "ssbn") > 1 and state.count(bloc, "aboard"):
                name = joined((SHORT[bloc], say("Missiles lost with an SSBN")))
                self._missiles[side] = Stepper(
                    name, 0, state.count(bloc, "aboard"), 0, self.changed
                )
                lines.append(asked(name, self._missiles[side]))
        if len(prey) > 1:
            self._hunted = Choice(say("The Alliance hunts"), prey, None, self.changed)
            lines.insert(0, asked(say("The Alliance hunts"), self._hunted))
        self._losses.put(column(*lines) if lines else None)
        self._losses.setVisible(bool(lines))

    def fill(self, move: NavalAttack) -> None:
        self._victim.set(move.victim)
        self._ship.set(move.ship)
        self._target.set(move.target)
        self._oil.set(move.oil_sea)
        self._moves_in.setChecked(move.moves_in)
        self._leaves.set(move.leaves_oil_sea)
        self.adapt()
        self._support.set(move.support, move.defence)
        self.adapt()  # which asks about the losses that this support makes possible
        for side in ("support", "defence"):
            if self._hunted is not None:
                self._hunted.set((side, getattr(move, f"hunted_{side}")))
            if side in self._missiles:
                self._missiles[side].set(getattr(move, f"{side}_missiles"))

    def built(self) -> NavalAttack:
        hunted, moves_in = self._hunted and self._hunted.value, self._moves_in.isChecked()
        return NavalAttack.model_validate(
            {
                "bloc": self.bloc,
                "ship": self._ship.value,
                "victim": self._victim.value,
                "target": self._target.value,
                "support": self._support.engaged[0],
                "defence": self._support.engaged[1],
                "oil_sea": self._oil.value,
                "moves_in": moves_in,
                "leaves_oil_sea": moves_in and self._leaves.value,
                **({f"hunted_{hunted[0]}": hunted[1]} if hunted else {}),
                **{f"{side}_missiles": lost.value for side, lost in self._missiles.items()},
            }
        )


class LandForm(Form):
    kind = "land_attack"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._area = AreaFields(self.changed, forced=True)
        self._unit: Dropdown[Troop] = Dropdown(say("Attacker"), on_change=self.changed)
        self._target: Dropdown[Any] = Dropdown(say("Defender"), on_change=self.changed)
        self._support = SupportField(self.state, ("launcher",), self.changed)
        self._free = Toggle(say("Free, as a reward"), False, self.changed)
        self.lay_out(self._area, _versus(self._unit, self._target), self._support, self._free)

    def blank(self) -> None:
        state, bloc = self.state, self.bloc
        holders = [each for each in state.blocs if each != bloc or state.blocs[bloc].unstable]
        self._area.blank(state, bloc, holders)
        own = elites.troops(state, bloc)
        owed = rewards.owed(state, bloc, "attack")
        raid = owed == "raid" and "rdp" in own
        self._unit.offer(items(own, UNITS.__getitem__), "rdp" if raid else "mechanized")
        met = [elite for each in state.blocs for elite in elites.of(state, each)]
        targets: list[Item[Any]] = unit_items((*REGULARS, "bunker", *met), say("No unit"))
        # "marker" is the instability marker of a neutral area, which the app does not track.
        self._target.offer([*targets, Item("marker", say("Instability marker"))], None)
        self._support.blank(state)
        self._free.setChecked(owed is not None)
        self._free.setVisible(owed is not None)

    def adapt(self) -> None:
        holder = self._area.value.holder
        self._support.between(self.bloc, None if holder == self.bloc else holder)
        self._support.show_totals(*operations.land_strengths(self.state, self.built()))

    def fill(self, move: LandAttack) -> None:
        self._area.set(move.area)
        self._unit.set(move.unit)
        untracked = move.area.unstable and not self._area.value.unstable
        self._target.set("marker" if untracked else move.target)
        self._free.setChecked(move.reward and self._free.isChecked())
        self.adapt()
        self._support.set(["launcher"] * move.support, ["launcher"] * move.defence)

    def built(self) -> LandAttack:
        area, target = self._area.value, self._target.value
        if target == "marker":
            area, target = area.model_copy(update={"unstable": True}), None
        return LandAttack(
            bloc=self.bloc,
            unit=self._unit.value,
            area=area,
            target=target,
            support=len(self._support.engaged[0]),
            defence=len(self._support.engaged[1]),
            reward=self._free.isChecked(),
        )
