"""Missiles and sabotage: the actions that need no dice."""

from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.defcon.components import Card, Nobody, Power
from companion.games.defcon.components import Item as Purchase
from companion.games.defcon.moves import Missile, MissileKind, Sabotage, Target
from companion.games.defcon.rules import land, missiles, turns
from companion.games.defcon.state import State
from ui.games.defcon.form import MOST, ActionForm, power_items
from ui.games.defcon.targets import RivalPicker, TargetPicker
from ui.widgets.buttons import Button
from ui.widgets.captions import asked
from ui.widgets.choices import Chips, Choice, Item
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, row
from ui.widgets.table import Table

_KINDS: dict[MissileKind, tuple[Text, str]] = {
    "conventional": (say("At troops"), "T"),
    "bombing": (say("Bombing"), "B"),
    "nuclear": (say("Nuclear"), "U"),
}
_PIECES = Purchase.FORTIFICATION, Purchase.FLEET


class MissileForm(ActionForm):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        kinds = [Item(kind, name, key=key) for kind, (name, key) in _KINDS.items()]
        self._kind = Choice(say("Strike"), kinds, "conventional", self._change_kind)
        self._target = TargetPicker(self, say("Against"), self._retarget)
        pieces = [Item(piece.value, piece.label) for piece in _PIECES]
        self._piece = Choice(say("Destroys"), pieces, on_change=self._foresee)
        self._cards = Chips[Card](say("With cards"), on_change=self._foresee)
        self._killed = Stepper(say("Troops killed"), 0, MOST, 0, self._foresee)
        self._fort = Toggle(say("Fortified"), on_change=self._foresee)
        self._bombed = asked(say("Destroys"), self._piece)
        self._damage = asked(say("Troops killed"), row(self._killed, self._fort, STRETCH, gap=14))
        self._arsenal = Paragraph(role="small")
        self._launch = Button(say("Launch"), self._fire, "primary", key="Return")
        self.lay_out(
            asked(say("Strike"), self._kind),
            self._target,
            self._bombed,
            self._damage,
            asked(say("With cards"), self._cards),
            buttons=row((self._arsenal, 1), self._launch),
        )

    @property
    def _counts(self) -> bool:
        return self.state.options.track_forces and self._kind.value != "bombing"

    def begin(self, power: Power) -> None:
        super().begin(power)
        hq = self.state.powers[power]
        arsenal = say(
            "In the arsenal: {conventional}, {nuclear}",
            conventional=Purchase.CONVENTIONAL_MISSILE.counted(hq.conventional_missiles),
            nuclear=Purchase.NUCLEAR_MISSILE.counted(hq.nuclear_missiles),
        )
        self._arsenal.set(arsenal)
        only_nuclear = hq.nuclear_missiles and not hq.conventional_missiles
        self._kind.set("nuclear" if only_nuclear else "conventional")
        self._aim(None)

    def _change_kind(self) -> None:
        self._aim(self._target.value)

    def _aim(self, like: Target | None) -> None:
        state, kind = self.state, self._kind.value or "conventional"
        targets = land.missile_targets(state, self.power, kind)
        if kind == "nuclear":  # closed land too, since the table may overrule
            targets = list(dict.fromkeys((*targets, *land.territories_of(state, Nobody.NEUTRAL))))
        if kind == "bombing":
            targets = [Target(holder=rival) for rival in state.rivals(self.power)]
        self._target.exact = kind == "nuclear"
        self._target.offer(targets, like)
        cards = dict.fromkeys(missiles.cards_for(kind), "A")
        cards[Card.MISSILE_DEFENCE] = "I"
        self._cards.offer([Item(card, card.label, key=key) for card, key in cards.items()])
        self._piece.set("fortification")
        self._killed.set(0)
        self._fort.setChecked(False)
        self._fort.setVisible(kind == "nuclear")
        self._bombed.setVisible(kind == "bombing")
        self._damage.setVisible(self._counts)
        self._retarget()

    def recall(self, move: Move) -> None:
        if isinstance(move, Missile):
            self._kind.set(move.kind)
            self._aim(
                move.target if move.kind == "bombing" else land.locate(self.state, move.target)
            )
            self._piece.set(move.target.piece or "fortification")
            self._cards.set([*move.cards, *[Card.MISSILE_DEFENCE] * move.countered])
            self._killed.set(self._killed.value if move.troops is None else move.troops)
            self._fort.setChecked(move.fort)
            self._foresee()

    def _retarget(self) -> None:
        if self._counts and self._target.value and self._kind.value:
            kills = missiles.usual_kills(self.state, self._kind.value, self._target.value)
            self._killed.set(kills)
        self._foresee()

    def _strike(self) -> Missile | None:
        kind, target = self._kind.value, self._target.value
        if kind is None or target is None:
            return None
        if kind == "bombing":
            target = target.model_copy(update={"piece": self._piece.value})
        return Missile(
            power=self.power,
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


class SabotageForm(ActionForm):
    """Whoever has just acted may still sabotage, so the form asks who does."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._by = Chips[Power](say("Acting"), on_change=self._offer, single=True)
        self._victim, self._stock = RivalPicker(self._foresee), Paragraph(role="small")
        resisted = [Item(Card.SOLIDARITY, Card.SOLIDARITY.label, key="I")]
        self._resisted = Chips(say("Answered with"), resisted, (), self._foresee)
        self._go = Button(say("Spend the token"), self._sabotage, "primary", key="Return")
        self.lay_out(
            asked(say("Acting"), self._by),
            asked(say("Against"), self._victim),
            asked(say("Answered with"), self._resisted),
            buttons=row((self._stock, 1), self._go),
        )

    def begin(self, power: Power) -> None:
        super().begin(power)
        state = self.state
        free = tuple(dict.fromkeys((power, *turns.free_to_play(state))))
        armed = next((each for each in free if state.powers[each].sabotage_tokens), power)
        self._by.offer(power_items(state, free), [armed])
        self._resisted.set(())
        self._offer()

    def recall(self, move: Move) -> None:
        if isinstance(move, Sabotage):
            self._by.set([move.power])
            self._offer()
            self._victim.set([move.victim])
            self._resisted.set([Card.SOLIDARITY] * move.countered)
            self._foresee()

    def _offer(self) -> None:
        state, power = self.state, self._by.value
        assert power is not None
        self._victim.against(state, power)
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
