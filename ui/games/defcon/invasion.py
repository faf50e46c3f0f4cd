"""Attacks by land and sea, recorded by their result or fought with dice."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Impossible
from companion.engine.moves import Move
from companion.engine.text import say, say_in
from companion.games.defcon import attacks, land
from companion.games.defcon.cards.catalogue import Card
from companion.games.defcon.components import Holder, Nobody, Power
from companion.games.defcon.moves import LandAttack, LandBattle, NavalAttack, NavalBattle
from companion.games.defcon.state import State
from ui.games.defcon import die
from ui.games.defcon.chances import Chances
from ui.games.defcon.form import MOST, Chips, Form, asked, counted, power_items
from ui.games.defcon.targets import TargetPicker
from ui.widgets.buttons import Button
from ui.widgets.inputs import Choice, Stepper, Toggle
from ui.widgets.layout import STRETCH, Part, Slot, column, row
from ui.widgets.table import Table

Result = Literal["taken", "held"]

CARD_KEYS = {
    Card.CASUS_BELLI: "U",
    Card.AIR_RAID: "I",
    Card.AIRBORNE_TROOPS: "A",
    Card.ASSASSINATION_ATTEMPT: "V",
    Card.PARLIAMENT_SPEECH: "E",
}


@dataclass
class Habits:
    """What this table did last time, and so will probably do next."""

    fights_in_app: bool = False


class _AttackForm(Form):
    """What both kinds share: the switch between a result and a battle, and the odds."""

    def __init__(self, table: Table[State], power: Power, habits: Habits) -> None:
        super().__init__(table)
        self.power, self._habits = power, habits
        self._sides, self._chances = Slot(), Slot()
        self._odds: Chances | None = None
        self._by_result: tuple[Button, ...] = ()
        self._switch = Button(say("Fight it here"), self._switch_mode, "quiet", key="B")
        self._begin = Button(say("Begin the battle"), self._open_battle, "primary", key="Return")

    @property
    def fought(self) -> bool:
        return self._habits.fights_in_app

    def build(self, *questions: Part, by_result: tuple[Button, ...]) -> None:
        self._by_result = by_result
        buttons = row(self._switch, STRETCH, *by_result, self._begin)
        self.lay_out(*questions, self._sides, self._chances, buttons=buttons)
        self._show_mode()

    def sides(self) -> QWidget | None:
        """The fields that count the two sides, as far as this mode needs them."""
        raise NotImplementedError

    def battle(self) -> LandBattle | NavalBattle | None:
        raise NotImplementedError

    def recorded(self) -> Move | None:
        raise NotImplementedError

    def changed(self) -> None:
        battle = self.battle() if self.fought else None
        move = battle if self.fought else self.recorded()
        for button in (*self._by_result, self._begin):
            button.setEnabled(move is not None)
        self.foresee(*[move] if move else [])
        self._chances.setVisible(battle is not None)
        if battle is None:
            return
        if self._odds is None:
            self._odds = Chances()
            self._chances.put(self._odds)
        faces = self.state.hit_faces or die.remembered(self.table.facts)
        try:
            fight = attacks.fight_for(self.state, battle)
        except Impossible:
            self._chances.hide()  # the preview says why
        else:
            self._odds.set(fight, faces, at_sea=isinstance(battle, NavalBattle))

    def _switch_mode(self) -> None:
        self._habits.fights_in_app = not self.fought
        self._show_mode()

    def _show_mode(self) -> None:
        self._switch.set(say("Just the result") if self.fought else say("Fight it here"))
        self._begin.setVisible(self.fought)
        for button in self._by_result:
            button.setHidden(self.fought)
        sides = self.sides()
        self._sides.put(sides)
        self._sides.setVisible(sides is not None)
        self.changed()

    def _open_battle(self) -> None:
        if battle := self.battle():
            self.table.play(battle)


class LandForm(_AttackForm):
    def __init__(
        self, table: Table[State], power: Power, habits: Habits, *, chained: bool = False
    ) -> None:
        super().__init__(table, power, habits)
        self._chained, state = chained, self.state
        # Forbidden targets are listed too: the preview objects, and the table may overrule.
        holders: tuple[Holder, ...] = (*state.rivals(power), Nobody.NEUTRAL)
        targets = [target for holder in holders for target in land.territories_of(state, holder)]
        self._target = TargetPicker(self, say("Against"), targets, self._retarget)
        self._cards: Chips[Card] | None = None
        self._card_row = Slot()
        self._attackers: Stepper | None = None
        held = Button(say_in("territory", "Held"), partial(self._record, "held"), key="H")
        taken = Button(
            say_in("territory", "Taken"), partial(self._record, "taken"), "primary", key="T"
        )
        self._offer_cards()
        self.build(self._target, self._card_row, by_result=(held, taken))

    def sides(self) -> QWidget | None:
        ready = attacks.available(self.state, self.power, self._chained, self._played)
        self._attackers = None
        if not self.fought and not self.state.options.track_forces:
            return None
        name = say("Attackers")
        self._attackers = Stepper(name, 1, MOST, 3 if ready is None else ready, self.changed)
        if not self.fought:
            return asked(name, row(self._attackers, STRETCH))
        self._defenders = Stepper(say("Defenders"), 0, MOST, 1, self.changed)
        self._fort = Toggle(say("Fortified"), on_change=self.changed)
        sides = counted(name, self._attackers), counted(say("Defenders"), self._defenders)
        self._fort.setMinimumHeight(self._defenders.height())
        return asked(say("Troops"), row(*sides, column(STRETCH, self._fort), STRETCH, gap=14))

    def battle(self) -> LandBattle | None:
        if (target := self._target.value) is None or self._attackers is None:
            return None
        return LandBattle(
            power=self.power,
            target=target,
            chained=self._chained,
            cards=self._played,
            attackers=self._attackers.value,
            defenders=self._defenders.value,
            fort=self._fort.isChecked(),
        )

    def recorded(self, result: Result = "taken") -> LandAttack | None:
        if (target := self._target.value) is None:
            return None
        return LandAttack(
            power=self.power,
            target=target,
            chained=self._chained,
            cards=self._played,
            result=result,
            attackers=self._attackers.value if self._attackers else None,
        )

    @property
    def _played(self) -> tuple[Card, ...]:
        return self._cards.value if self._cards else ()

    def _offer_cards(self) -> None:
        if target := self._target.value:
            useful = attacks.cards_for(self.state, self.power, target, self._chained)
            cards = {card: (card.label, CARD_KEYS[card]) for card in useful}
            self._cards = Chips(say("With cards"), cards, self._play_card, self._played)
            self._card_row.put(asked(say("With cards"), self._cards))
        self._card_row.setVisible(self._cards is not None)

    def _retarget(self) -> None:
        self._offer_cards()
        self.changed()

    def _play_card(self) -> None:
        ready = attacks.available(self.state, self.power, self._chained, self._played)
        if self._attackers and ready:
            self._attackers.set(min(self._attackers.value, ready))
        self.changed()

    def _record(self, result: Result) -> None:
        if attack := self.recorded(result):
            self.table.play(attack)


class NavalForm(_AttackForm):
    def __init__(self, table: Table[State], power: Power, habits: Habits) -> None:
        super().__init__(table, power, habits)
        rivals, question = self.state.rivals(power), say("Against")
        only = rivals[0] if len(rivals) == 1 else None
        items = power_items(self.state, rivals, keyed=True)
        self._victim = Choice(question, items, only, self.changed)
        record = Button(say("Record the attack"), self._record, "primary", key="Return")
        self.build(asked(question, self._victim), by_result=(record,))

    def sides(self) -> QWidget | None:
        if not self.fought:
            return None
        names = say("Attackers"), say("Defenders")
        self._fleets = [Stepper(name, 1, MOST, 1, self.changed) for name in names]
        return asked(say("Fleets"), row(*map(counted, names, self._fleets), STRETCH, gap=14))

    def battle(self) -> NavalBattle | None:
        if (victim := self._victim.value) is None:
            return None
        ours, theirs = (fleets.value for fleets in self._fleets)
        return NavalBattle(power=self.power, victim=victim, attackers=ours, defenders=theirs)

    def recorded(self) -> NavalAttack | None:
        victim = self._victim.value
        return NavalAttack(power=self.power, victim=victim) if victim else None

    def _record(self) -> None:
        if attack := self.recorded():
            self.table.play(attack)
