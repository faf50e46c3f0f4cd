"""Missiles and sabotage: the actions that need no dice."""

from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.defcon import land, missiles, turns
from companion.games.defcon.cards.catalogue import Card
from companion.games.defcon.components import Item as Purchase
from companion.games.defcon.components import Nobody, Power
from companion.games.defcon.moves import Missile, MissileKind, Sabotage, Target
from companion.games.defcon.state import State
from ui.games.defcon.chips import Chips
from ui.games.defcon.form import MOST, Form, asked, power_items
from ui.games.defcon.targets import TargetPicker
from ui.widgets.buttons import Button
from ui.widgets.inputs import Choice, Item, Stepper, Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Slot, column, row
from ui.widgets.table import Table

_KINDS: dict[MissileKind, tuple[Text, str]] = {
    "conventional": (say("At troops"), "T"),
    "bombing": (say("Bombing"), "B"),
    "nuclear": (say("Nuclear"), "U"),
}


class MissileForm(Form):
    def __init__(self, table: Table[State], power: Power) -> None:
        super().__init__(table)
        self._power, hq = power, self.state.powers[power]
        usual: MissileKind = "conventional"
        if hq.nuclear_missiles and not hq.conventional_missiles:
            usual = "nuclear"
        kinds = [Item(kind, name, key=key) for kind, (name, key) in _KINDS.items()]
        self._kind = Choice(say("Strike"), kinds, usual, self._aim)
        self._target: TargetPicker | None = None
        self._details = Slot()
        self._launch = Button(say("Launch"), self._fire, "primary", key="Return")
        arsenal = say(
            "In the arsenal: {conventional}, {nuclear}",
            conventional=Purchase.CONVENTIONAL_MISSILE.counted(hq.conventional_missiles),
            nuclear=Purchase.NUCLEAR_MISSILE.counted(hq.nuclear_missiles),
        )
        buttons = row((Paragraph(arsenal, "small"), 1), self._launch)
        self.lay_out(asked(say("Strike"), self._kind), self._details, buttons=buttons)
        self._aim()

    def _aim(self) -> None:
        state, kind = self.state, self._kind.value or "conventional"
        chosen = self._target.value if self._target else None
        targets = land.missile_targets(state, self._power, kind)
        if kind == "nuclear":  # closed land too, since the table may overrule
            targets = list(dict.fromkeys((*targets, *land.territories_of(state, Nobody.NEUTRAL))))
        if kind == "bombing":
            targets = [Target(holder=rival) for rival in state.rivals(self._power)]
        self._target = TargetPicker(self, say("Against"), self._retarget, exact=kind == "nuclear")
        self._target.offer(targets, chosen)
        pieces = [
            Item("fortification", Purchase.FORTIFICATION.label),
            Item("fleet", Purchase.FLEET.label),
        ]
        self._piece = Choice(say("Destroys"), pieces, "fortification", self._foresee)
        cards = {Card.ACCIDENTAL_STRIKE: "A"} if kind == "conventional" else {}
        cards[Card.MISSILE_DEFENCE] = "I"
        offered = [Item(card, card.label, key=key) for card, key in cards.items()]
        self._cards = Chips(say("With cards"), self._foresee, offered)
        self._killed = Stepper(say("Troops killed"), 0, MOST, 0, self._foresee)
        self._fort = Toggle(say("Fortified"), on_change=self._foresee)
        self._counts = state.options.track_forces and kind != "bombing"
        damage = row(self._killed, self._fort if kind == "nuclear" else None, STRETCH, gap=14)
        self._details.put(
            column(
                self._target,
                asked(say("Destroys"), self._piece) if kind == "bombing" else None,
                asked(say("Troops killed"), damage) if self._counts else None,
                asked(say("With cards"), self._cards),
            )
        )
        self._retarget()

    def recall(self, move: Move) -> None:
        if isinstance(move, Missile):
            self._kind.set(move.kind)
            self._aim()
            assert self._target is not None
            exact = move.kind != "bombing"
            self._target.choose(land.locate(self.state, move.target) if exact else move.target)
            self._piece.set(move.target.piece or "fortification")
            self._cards.set([*move.cards, *[Card.MISSILE_DEFENCE] * move.countered])
            self._killed.set(self._killed.value if move.troops is None else move.troops)
            self._fort.setChecked(move.fort)
            self._foresee()

    def _retarget(self) -> None:
        if self._counts and self._target and self._target.value and self._kind.value:
            kills = missiles.usual_kills(self.state, self._kind.value, self._target.value)
            self._killed.set(kills)
        self._foresee()

    def _strike(self) -> Missile | None:
        kind, target = self._kind.value, self._target.value if self._target else None
        if kind is None or target is None:
            return None
        if kind == "bombing":
            target = target.model_copy(update={"piece": self._piece.value})
        return Missile(
            power=self._power,
            kind=kind,
            target=target,
            countered=Card.MISSILE_DEFENCE in self._cards.values,
            cards=tuple(card for card in self._cards.values if card is not Card.MISSILE_DEFENCE),
            troops=self._killed.value if self._counts else None,
            fort=self._fort.isChecked(),
        )

    def _foresee(self) -> None:
        strike = self._strike()
        self._launch.setEnabled(strike is not None)
        self.foresee(*[strike] if strike else [])

    def _fire(self) -> None:
        if strike := self._strike():
            self.table.play(strike)


class SabotageForm(Form):
    """Whoever has just acted may still sabotage, so the form asks who does."""

    def __init__(self, table: Table[State], power: Power) -> None:
        super().__init__(table)
        state = self.state
        free = tuple(dict.fromkeys((power, *turns.free_to_play(state))))
        armed = next((each for each in free if state.powers[each].sabotage_tokens), power)
        self._by = Choice(say("Acting"), power_items(state, free), armed, self._offer)
        self._against, self._stock = Slot(), Paragraph(role="small")
        resisted = [Item(Card.SOLIDARITY, Card.SOLIDARITY.label, key="I")]
        self._resisted = Chips(say("Answered with"), self._foresee, resisted)
        self._go = Button(say("Spend the token"), self._sabotage, "primary", key="Return")
        self.lay_out(
            asked(say("Acting"), self._by),
            self._against,
            asked(say("Answered with"), self._resisted),
            buttons=row((self._stock, 1), self._go),
        )
        self._offer()

    def recall(self, move: Move) -> None:
        if isinstance(move, Sabotage):
            self._by.set(move.power)
            self._offer()
            self._victim.set(move.victim)
            self._resisted.set([Card.SOLIDARITY] * move.countered)
            self._foresee()

    def _offer(self) -> None:
        state, power = self.state, self._by.value
        assert power is not None
        rivals, question = state.rivals(power), say("Against")
        only = rivals[0] if len(rivals) == 1 else None
        self._victim = Choice(question, power_items(state, rivals, keyed=True), only, self._foresee)
        self._against.put(asked(question, self._victim))
        tokens = Purchase.SABOTAGE.counted(state.powers[power].sabotage_tokens)
        self._stock.set(say("{power} has {tokens}", power=power.label, tokens=tokens))
        self._foresee()

    def _move(self) -> Sabotage | None:
        power, victim = self._by.value, self._victim.value
        if power is None or victim is None:
            return None
        return Sabotage(power=power, victim=victim, countered=bool(self._resisted.value))

    def _foresee(self) -> None:
        move = self._move()
        self._go.setEnabled(move is not None)
        self.foresee(*[move] if move else [])

    def _sabotage(self) -> None:
        if move := self._move():
            self.table.play(move)
