"""A move's working copy of the state, and its consequences."""

from dataclasses import replace
from typing import Any

from companion.engine.text import Text
from companion.engine.worksheet import Worksheet
from companion.games.defcon.components import BLESSED_BOX, Card, Holder, Power, on_the_table
from companion.games.defcon.moves import Effect
from companion.games.defcon.state import State


def shifted(state: State, power: Power, boxes: int, start: int | None = None) -> int:
    """Reputation stops at the ends of the table and at a Blessing's floor, with no debt."""
    box = start or state.reputation(power)
    blessed = state.effects and state.copies(Card.BLESSING, power)
    return max(min(box, BLESSED_BOX) if blessed else 0, on_the_table(box + boxes))


class Ledger(Worksheet[State]):
    """Changed figures are found by comparing tables, so a rule notes only what they do not say."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.causes: dict[Power, Text] = {}  # why a reputation moved

    def set_power(self, power: Power, **values: Any) -> None:
        self.set(powers={**self.state.powers, power: replace(self.state.powers[power], **values)})

    def set_basket(self, power: Power, **values: Any) -> None:
        self.set_power(power, basket=replace(self.state.powers[power].basket, **values))

    def add(self, power: Power, **amounts: int) -> None:
        """To its missiles, tokens or Eco-cities. An overruled move never leaves a debt."""
        self.set_power(power, **_added(self.state.powers[power], amounts))

    def add_forces(self, holder: Holder, **amounts: int) -> None:
        """Does nothing where forces are not tracked."""
        if isinstance(holder, Power) and (forces := self.state.powers[holder].forces):
            self.set_power(holder, forces=replace(forces, **_added(forces, amounts)))

    def sink(self, holder: Holder, fleets: int) -> None:
        """Fleets lost in defence. Nobody says which, so they may be those that had retreated."""
        self.add_forces(holder, fleets=-fleets)
        if isinstance(holder, Power):
            self.add(holder, retreated_fleets=-fleets)

    def shift_reputation(self, power: Power, boxes: int, cause: Text) -> None:
        self.set_power(power, reputation=shifted(self.state, power, boxes))
        self.causes[power] = cause

    def bind(self, card: Card, on: Power, by: Power | None = None) -> None:
        self.set(effects=(*self.state.effects, Effect(card=card, on=on, by=by)))

    def discard(self, card: Card, on: Power) -> None:
        """Every copy."""
        self.set(effects=tuple(e for e in self.state.effects if (e.card, e.on) != (card, on)))

    def spend(self, card: Card, on: Power, *, needed: bool = True) -> None:
        """One copy of a card played ahead, if the attack needs it; the others wait for the next."""
        if not self.state.version.one_copy_an_attack:
            self.discard(card, on)
        elif needed and (copies := [e for e in self.state.effects if (e.card, e.on) == (card, on)]):
            effects = list(self.state.effects)
            effects.remove(copies[0])
            self.set(effects=tuple(effects))


def _added(counts: object, amounts: dict[str, int]) -> dict[str, int]:
    return {name: max(0, getattr(counts, name) + amount) for name, amount in amounts.items()}
