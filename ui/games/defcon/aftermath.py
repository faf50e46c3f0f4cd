"""What can still follow the last move: a counter, a chain, a garrison, the losses."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, say, say_n, verbatim
from companion.games.defcon.box import is_hit
from companion.games.defcon.components import Card, Power
from companion.games.defcon.moves import Garrison, Losses
from companion.games.defcon.rules import attacks, battle
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.state import Attack, Outcome, State
from ui.games.defcon.form import MOST, Form
from ui.widgets.buttons import Action, Button
from ui.widgets.captions import asked
from ui.widgets.dice import Dice
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, column, flow, holder, row
from ui.widgets.table import Table


class Roll(QWidget):
    """One side's last roll. Only the app's own dice can be shown."""

    def __init__(self, size: int = 20) -> None:
        super().__init__()
        self._words, self._dice = Label(role="small"), Dice(size=size)
        self.setLayout(row(self._words, (self._dice, 1)))

    def set(self, state: State, who: Text, hits: int, faces: tuple[int, ...]) -> None:
        self._words.set(say_n("{who}: {n} hit", "{who}: {n} hits", hits, who=who))
        self._dice.setVisible(bool(faces and state.hit_faces))
        if faces and state.hit_faces:
            self._dice.set(faces, [is_hit(face, state.hit_faces) for face in faces])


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


@dataclass(frozen=True, slots=True)
class _Offer:
    words: Text
    action: Action
    hint: Text | None = None


class Replies(QFrame):
    """One click for each thing that is shouted across the table just after a move."""

    def __init__(self, form: Form, chain: Action | None = None) -> None:
        super().__init__()
        self._form, self._chain = form, chain
        self.setProperty("role", "wash")
        self._offers: dict[str, _Offer] = {}  # by key
        self._buttons = {
            key: Button(verbatim(""), partial(self._take, key), "link", key=key)
            for key in ("XGZJ" if chain else "Z")
        }
        self._links = flow(*self._buttons.values(), gap=4)
        self._ending, self._rolls = Paragraph(role="strong"), (Roll(), Roll())
        self._story = holder(column(self._ending, row(*((r, 1) for r in self._rolls)), gap=2))
        self.setLayout(column(self._story, self._links, gap=2, margin=7))

    def refresh(self, *, story: bool = True) -> None:
        self._offers, told = dict(self._offered()), story and self._tell()
        if self._offers or told:
            for key, button in self._buttons.items():
                if offer := self._offers.get(key):
                    button.set(offer.words, offer.hint)
                button.setVisible(offer is not None)
            self._story.setVisible(told)
            self._links.setVisible(bool(self._offers))
        self.setVisible(bool(self._offers or told))

    def _take(self, key: str) -> None:
        self._offers[key].action()

    def _tell(self) -> bool:
        """How the battle ended, if one just has."""
        state = self._form.state
        attack = state.attack
        if attack is None or attack.outcome is None or (last := attack.last_exchange) is None:
            return False
        self._ending.set(_ending(attack))
        ours, theirs = self._rolls
        ours.set(state, attack.power.label, last.attacker_hits, last.attacker_faces)
        theirs.set(state, attack.defender.label, last.defender_hits, last.defender_faces)
        return True

    def _offered(self) -> Iterator[tuple[str, _Offer]]:
        state = self._form.state
        if self._chain and (power := attacks.chainer(state)):
            words = say("{power} attacks again", power=power.label)
            yield "X", _Offer(words, self._chain, say("Chain the attack"))
            if state.options.track_forces and (spare := battle.may_stay(state)):
                hint = say_n("{n} survivor is in transit", "{n} survivors are in transit", spare)
                stay = partial(self._form.table.play, Garrison(power=power, troops=1))
                yield "G", _Offer(say("One more stays"), stay, hint)
        if state.answerable:
            card = state.answerable.card
            words = say("Countered by {card}?", card=card.label)
            yield "Z", _Offer(words, partial(self._answer, card, state.answerable.victim))
        if self._chain and (sequel := choices.sequel(state)):
            words = say("{card}?", card=sequel.card.label)
            yield "J", _Offer(words, partial(self._form.table.play, sequel))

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
        self._fort.setVisible(battle.may_raze(attack))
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
