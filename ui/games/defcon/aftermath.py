"""What can still follow the last move: a counter, a chain, a garrison, the losses."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, say, say_n
from companion.games.defcon import attacks, battle, dice
from companion.games.defcon.cards import advice, choices
from companion.games.defcon.cards.catalogue import Card
from companion.games.defcon.components import Power
from companion.games.defcon.fight import Outcome
from companion.games.defcon.moves import Garrison, Losses
from companion.games.defcon.state import Attack, State
from ui.games.defcon.form import MOST, Form, asked
from ui.widgets.buttons import Action, Button
from ui.widgets.dice import Dice
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, flow, panel, row
from ui.widgets.table import Table


def rolled(
    state: State, who: Text, hits: int, faces: tuple[int, ...], size: int = 20
) -> QBoxLayout:
    """One side's last roll. Only the app's own dice can be shown."""
    words = Label(say_n("{who}: {n} hit", "{who}: {n} hits", hits, who=who), "small")
    if not faces or state.hit_faces is None:
        return row(words)
    return row(words, (Dice(faces, [dice.is_hit(f, state.hit_faces) for f in faces], size), 1))


def _ending(attack: Attack) -> Text:
    names = {"power": attack.power.label, "victim": attack.defender.label}
    match attack.outcome:
        case Outcome.TAKEN:
            return say("{power} won the battle against {victim}.", **names)
        case Outcome.BOTH_DESTROYED:
            return say("{power} and {victim} destroyed each other.", **names)
        case Outcome.RETREATED:
            return say("{power} retreated before {victim}.", **names)
    return say("{victim} held out against {power}.", **names)


def _worth_asking(state: State, power: Power, card: Card) -> bool:
    playable = choices.can_play(state, power, card)
    return playable and not advice.repeats(state, choices.suggested(state, power, card))


class Replies(Slot):
    """One click for each thing that is shouted across the table just after a move."""

    def __init__(self, form: Form, chain: Action | None = None) -> None:
        super().__init__()
        self._form, self._chain = form, chain

    def refresh(self, *, story: bool = True) -> None:
        buttons, told = list(self._buttons()), list(self._story()) if story else []
        parts = *told, flow(*buttons, gap=4) if buttons else None
        self.put(panel(*parts, look="wash", gap=2, margin=7) if buttons or told else None)
        self.setVisible(self.content is not None)

    def _story(self) -> Iterator[QWidget | QBoxLayout]:
        state = self._form.state
        attack = state.attack
        if attack is None or attack.outcome is None:
            return
        if last := attack.last_exchange:
            yield Paragraph(_ending(attack), "strong")
            ours = rolled(state, attack.power.label, last.attacker_hits, last.attacker_faces)
            theirs = rolled(state, attack.defender.label, last.defender_hits, last.defender_faces)
            yield row((ours, 1), (theirs, 1))

    def _buttons(self) -> Iterator[QWidget]:
        state = self._form.state
        if self._chain and (power := attacks.chainer(state)):
            words = say("{power} attacks again", power=power.label)
            yield Button(words, self._chain, "link", key="X", hint=say("Chain the attack"))
            if state.options.track_forces and state.attack and state.attack.spare:
                hint = say_n(
                    "{n} survivor is in transit", "{n} survivors are in transit", state.attack.spare
                )
                stay = partial(self._form.table.play, Garrison(power=power, troops=1))
                yield Button(say("One more stays"), stay, "link", key="G", hint=hint)
        if state.answerable:
            card = state.answerable.card
            words = say("Countered by {card}?", card=card.label)
            answer = partial(self._answer, card, state.answerable.victim)
            yield Button(words, answer, "link", key="Z")
        if self._chain and (attack := state.attack) and not attack.at_sea:
            taken = attack.outcome is Outcome.TAKEN
            card = Card.MAGINOT_LINE if taken else Card.DUNKIRK
            loser = attack.defender if taken else attack.power
            if isinstance(loser, Power) and _worth_asking(state, loser, card):
                words = say("{card}?", card=card.label)
                yield Button(words, partial(self._answer, card, loser), "link", key="J")

    def _answer(self, card: Card, power: Power | None) -> None:
        if power is None:
            self._form.card_wanted.emit(card)
        else:
            self._form.table.play(choices.suggested(self._form.state, power, card))


class LossesPanel(Form):
    """With forces tracked, an attack recorded by its result still has to say what it cost."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._title, self._replies = Paragraph(role="heading"), Replies(self)
        ours, theirs = say("Attackers lost"), say("Defenders lost")
        self._attackers = Stepper(ours, 0, MOST, 0, self._foresee)
        self._defenders = Stepper(theirs, 0, MOST, 0, self._foresee)
        self._fort = Toggle(say("A fortification was destroyed"), on_change=self._foresee)
        self.first = self._attackers
        record = Button(say("Record the losses"), self._record, "primary", key="Return")
        self.lay_out(
            self._replies,
            self._title,
            asked(ours, row(self._attackers, STRETCH)),
            asked(theirs, row(self._defenders, STRETCH), self._fort),
            buttons=row(STRETCH, record),
        )

    def refresh(self) -> None:
        attack, usual = self.state.attack, battle.suggested_losses(self.state)
        assert attack is not None
        self.actor = attack.power
        names = {"power": attack.power.label, "victim": attack.defender.label}
        self._title.set(say("What did {power}’s attack on {victim} cost?", **names))
        self._attackers.set(usual.attackers if usual else 0)
        self._defenders.set(usual.defenders if usual else 0)
        self._fort.setChecked(False)
        self._fort.setVisible(attack.outcome is Outcome.TAKEN and not attack.at_sea)
        self._attackers.number.selectAll()
        self._replies.refresh()
        self._foresee()

    def recall(self, move: Move) -> None:
        if isinstance(move, Losses):
            self._attackers.set(move.attackers)
            self._defenders.set(move.defenders)
            self._fort.setChecked(move.fort)
            self._attackers.number.selectAll()

    def _losses(self) -> Losses:
        assert self.state.attack is not None
        return Losses(
            power=self.state.attack.power,
            attackers=self._attackers.value,
            defenders=self._defenders.value,
            fort=self._fort.isChecked(),
        )

    def _foresee(self) -> None:
        self.foresee(self._losses())

    def _record(self) -> None:
        self.table.play(self._losses())
