"""Attacks by land and sea, recorded by their result or fought with dice."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from companion.engine.errors import Impossible
from companion.engine.moves import Move
from companion.engine.text import Text, say, say_in
from companion.games.defcon.components import Card, Holder, Nobody, Power
from companion.games.defcon.moves import LandAttack, LandBattle, NavalAttack, NavalBattle
from companion.games.defcon.rules import attacks, land
from companion.games.defcon.state import State
from ui.games.defcon import die
from ui.games.defcon.chances import Chances
from ui.games.defcon.form import MOST, ActionForm
from ui.games.defcon.targets import RivalPicker, TargetPicker
from ui.widgets.buttons import Button
from ui.widgets.captions import asked, counted
from ui.widgets.choices import Chips, Item
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.layout import STRETCH, Part, column, row
from ui.widgets.table import Table

Result = Literal["taken", "held"]

_USUAL_ATTACKERS = 3  # a starting figure, where nobody counts the troops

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


class _AttackForm(ActionForm):
    """What both kinds share: the two sides, a result or a battle, and the odds."""

    def __init__(self, table: Table[State], habits: Habits, pieces: Text) -> None:
        super().__init__(table)
        self._habits, self.filling = habits, False
        self.attackers = Stepper(say("Attackers"), 1, MOST, 1, self.changed)
        self.defenders = Stepper(say("Defenders"), 0, MOST, 1, self.changed)
        self.fort = Toggle(say("Fortified"), on_change=self.changed)
        self.fort.setMinimumHeight(self.defenders.height())
        self._defence = counted(say("Defenders"), self.defenders)
        ours = counted(say("Attackers"), self.attackers)
        sides = row(ours, self._defence, column(STRETCH, self.fort), STRETCH, gap=14)
        self._sides, self._chances = asked(pieces, sides), Chances()
        self._by_result: tuple[Button, ...] = ()
        self._switch = Button(say("Fight it here"), self._switch_mode, "quiet", key="B")
        self._begin = Button(say("Begin the battle"), self._open_battle, "primary", key="Return")

    @property
    def fought(self) -> bool:
        return self._habits.fights_in_app

    @property
    def on_land(self) -> bool:
        return isinstance(self, LandForm)

    @property
    def counts_attackers(self) -> bool:
        return self.fought or (self.on_land and self.state.options.track_forces)

    def build(self, *questions: Part, by_result: tuple[Button, ...]) -> None:
        self._by_result = by_result
        buttons = row(self._switch, STRETCH, *by_result, self._begin)
        self.lay_out(*questions, self._sides, self._chances, buttons=buttons)

    def battle(self) -> LandBattle | NavalBattle | None:
        raise NotImplementedError

    def recorded(self) -> Move | None:
        raise NotImplementedError

    def changed(self) -> None:
        if self.filling:
            return
        battle = self.battle() if self.fought else None
        move = battle if self.fought else self.recorded()
        self._switch.set(say("Just the result") if self.fought else say("Fight it here"))
        for button in (*self._by_result, self._begin):
            button.setVisible(self.fought == (button is self._begin))
            button.setEnabled(move is not None)
        self._sides.setVisible(self.counts_attackers)
        self._defence.setVisible(self.fought)
        self.fort.setVisible(self.fought and self.on_land)
        self.foresee(*[move] if move else [])
        self._show_odds(battle)

    def _show_odds(self, battle: LandBattle | NavalBattle | None) -> None:
        try:
            fight = attacks.fight_for(self.state, battle) if battle else None
        except Impossible:
            fight = None  # the preview says why
        self._chances.setVisible(fight is not None)
        if fight:
            faces = self.state.hit_faces or die.remembered(self.table.facts)
            self._chances.set(fight, faces, at_sea=not self.on_land)

    def _switch_mode(self) -> None:
        self._habits.fights_in_app = not self.fought
        self.changed()

    def _open_battle(self) -> None:
        if battle := self.battle():
            self.table.play(battle)


class LandForm(_AttackForm):
    def __init__(self, table: Table[State], habits: Habits) -> None:
        super().__init__(table, habits, say("Troops"))
        self._chained = False
        self._target = TargetPicker(self, say("Against"), self._retarget)
        self._cards = Chips[Card](say("With cards"), on_change=self._play_card)
        self._card_row = asked(say("With cards"), self._cards)
        held = Button(say_in("territory", "Held"), partial(self._record, "held"), key="H")
        taken = say_in("territory", "Taken")
        results = held, Button(taken, partial(self._record, "taken"), "primary", key="T")
        self.build(self._target, self._card_row, by_result=results)

    def begin(self, power: Power, *, chained: bool = False) -> None:
        super().begin(power)
        self._chained, state = chained, self.state
        # Forbidden targets are listed too: the preview objects, and the table may overrule.
        holders: tuple[Holder, ...] = (*state.rivals(power), Nobody.NEUTRAL)
        targets = [target for holder in holders for target in land.territories_of(state, holder)]
        ready = attacks.available(state, power, chained)
        self.filling = True
        self._target.offer(targets)
        self._cards.offer([])
        self.attackers.set(_USUAL_ATTACKERS if ready is None else ready)
        self.defenders.set(1)
        self.fort.setChecked(False)
        self.filling = False
        self._retarget()
        # With one rival the target is assumed, but no ghost moves until somebody means it.
        self.foreseen = None
        self.foresaw.emit()

    def recall(self, move: Move) -> None:
        if not isinstance(move, LandAttack | LandBattle):
            return
        self._habits.fights_in_app, self.filling = isinstance(move, LandBattle), True
        self._target.choose(land.locate(self.state, move.target))
        self._offer_cards(move.cards)
        self.attackers.set(move.attackers or self.attackers.value)
        if isinstance(move, LandBattle):
            self.defenders.set(move.defenders)
            self.fort.setChecked(move.fort)
        self.filling = False
        self.changed()

    def battle(self) -> LandBattle | None:
        if (target := self._target.value) is None:
            return None
        return LandBattle(
            power=self.power,
            target=target,
            chained=self._chained,
            cards=self._cards.values,
            attackers=self.attackers.value,
            defenders=self.defenders.value,
            fort=self.fort.isChecked(),
        )

    def recorded(self, result: Result = "taken") -> LandAttack | None:
        if (target := self._target.value) is None:
            return None
        return LandAttack(
            power=self.power,
            target=target,
            chained=self._chained,
            cards=self._cards.values,
            result=result,
            attackers=self.attackers.value if self.counts_attackers else None,
        )

    def _retarget(self) -> None:
        self._offer_cards(self._cards.values)
        self.changed()

    def _offer_cards(self, chosen: tuple[Card, ...]) -> None:
        if target := self._target.value:
            useful = attacks.cards_for(self.state, self.power, target, self._chained)
            cards = [Item(card, card.label, key=CARD_KEYS[card]) for card in useful]
            self._cards.offer(cards, chosen)
        self._card_row.setVisible(target is not None)

    def _play_card(self) -> None:
        if ready := attacks.available(self.state, self.power, self._chained, self._cards.values):
            self.attackers.set(min(self.attackers.value, ready))
        self.changed()

    def _record(self, result: Result) -> None:
        if attack := self.recorded(result):
            self.table.play(attack)


class NavalForm(_AttackForm):
    def __init__(self, table: Table[State], habits: Habits) -> None:
        super().__init__(table, habits, say("Fleets"))
        self._victim = RivalPicker(self.changed)
        record = Button(say("Record the attack"), self._record, "primary", key="Return")
        self.build(asked(say("Against"), self._victim), by_result=(record,))
        self.defenders.limit(1, MOST)

    def begin(self, power: Power) -> None:
        super().begin(power)
        self._victim.against(self.state, power)
        self.attackers.set(1)
        self.defenders.set(1)
        self.changed()

    def recall(self, move: Move) -> None:
        if not isinstance(move, NavalAttack | NavalBattle):
            return
        self._habits.fights_in_app = isinstance(move, NavalBattle)
        self._victim.set([move.victim])
        if isinstance(move, NavalBattle):
            self.attackers.set(move.attackers)
            self.defenders.set(move.defenders)
        self.changed()

    def battle(self) -> NavalBattle | None:
        if (victim := self._victim.value) is None:
            return None
        ours, theirs = self.attackers.value, self.defenders.value
        return NavalBattle(power=self.power, victim=victim, attackers=ours, defenders=theirs)

    def recorded(self) -> NavalAttack | None:
        victim = self._victim.value
        return NavalAttack(power=self.power, victim=victim) if victim else None

    def _record(self) -> None:
        if attack := self.recorded():
            self.table.play(attack)
