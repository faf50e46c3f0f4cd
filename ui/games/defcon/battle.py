"""A battle, exchange by exchange, with real dice or the app's on either side."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from companion.engine.moves import Move
from companion.engine.overview import Seat
from companion.engine.text import Text, joined, say, say_n, verbatim
from companion.games.defcon.components import Card, Holder, Power
from companion.games.defcon.moves import Die, Exchange, PlayCard, Retreat
from companion.games.defcon.rules import dice
from companion.games.defcon.state import Attack, State
from ui.games.defcon import die
from ui.games.defcon.aftermath import Replies, Roll
from ui.games.defcon.bars import Pieces
from ui.games.defcon.chances import Chances
from ui.games.defcon.form import Form
from ui.widgets import theme
from ui.widgets.buttons import Action, Button
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, column, flow, row
from ui.widgets.table import Table


def _seat(holder: Holder) -> Seat:
    if isinstance(holder, Power):
        return holder.seat()
    return Seat(holder.value, holder.label, theme.colours().muted, "hexagon")


class Side(QFrame):
    """One army: what is left of it, its dice, and the hits that it scores."""

    def __init__(
        self, hits: Text, by_app: Text, key: str, on_change: Action, *, large: bool
    ) -> None:
        super().__init__()
        size = 38 if large else 23
        self.setProperty("role", "inset")
        self._name, self._count = Elided(role="heading"), Label(role="display")
        self._dice = Paragraph(role="small")
        self._pieces, self._last = Pieces(size), Roll(size)
        self.hits = Stepper(hits, 0, 0)
        self.by_app = Button(say("App dice"), kind="chip", key=key)
        self.by_app.setCheckable(True)
        self.by_app.explain(by_app, None)
        # Its key reaches it, and Tab goes straight from one side's hits to the other's.
        self.by_app.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.by_app.toggled.connect(lambda _: on_change())
        self.by_app.toggled.connect(self.hits.setDisabled)
        self._rolls = True
        top = row((column(self._name, self._dice, gap=0), 1), self._count)
        entry = row(self.hits, STRETCH, self.by_app, gap=4)
        caption = Label(say("Hits scored"), "caption")
        army = column(top, self._pieces, self._last, gap=10 if large else 3)
        self.setLayout(
            column(army, STRETCH, caption, entry, gap=8 if large else 3, margin=16 if large else 10)
        )

    def set(self, who: Holder, standing: int, lost: int, count: int, extras: list[Text]) -> None:
        self._name.set(who.label)
        self._count.set(verbatim(standing))
        self._dice.set(joined((say_n("{n} die", "{n} dice", count), *extras)))
        left = say("{power}: {n} left", power=who.label, n=standing)
        self._pieces.set(left, _seat(who), standing, lost)
        self.hits.set(0)
        self.hits.limit(0, count)
        self._rolls = count > 0
        self.by_app.setEnabled(self._rolls)

    def show_last(self, state: State, last: tuple[int, tuple[int, ...]] | None) -> None:
        if last:
            self._last.set(state, say("Last roll"), *last)
        self._last.setVisible(last is not None)

    @property
    def types(self) -> bool:
        return self._rolls and not self.by_app.isChecked()

    @property
    def typed(self) -> int | None:
        """None when the app rolls for this side."""
        return None if self.by_app.isChecked() and self._rolls else self.hits.value


class BattlePanel(Form):
    def __init__(self, table: Table[State], *, large: bool = False) -> None:
        super().__init__(table)
        self._attack = Side(
            say("Attacker’s hits"),
            say("App dice for the attacker"),
            "A",
            self._relabel,
            large=large,
        )
        self._defence = Side(
            say("Defender’s hits"),
            say("App dice for the defender"),
            "D",
            self._relabel,
            large=large,
        )
        self._replies, self._chances, self._asking = (
            Replies(self),
            Chances(34 if large else 19),
            Slot(),
        )
        self._question: die.DieQuestion | None = None
        self._cards = {
            card: Button(card.label, partial(self._play_card, card), "chip", key=key)
            for card, key in {Card.AIR_RAID: "I", Card.PARLIAMENT_SPEECH: "E"}.items()
        }
        self._decline = Button(say("The defender does not roll"), self._walk_in, "chip", key="W")
        self._retreat = Button(say("Retreat"), self._withdraw, key="X")
        self._roll = Button(say("Roll for both"), partial(self._exchange, both=True), key="R")
        self._enter = Button(say("Enter the hits"), self._exchange, "primary", key="Return")
        self.lay_out(
            self._asking,
            self._replies,
            row((self._attack, 1), (self._defence, 1)),
            self._chances,
            flow(*self._cards.values(), self._decline),
            buttons=row(self._retreat, STRETCH, self._roll, self._enter),
        )

    @property
    def _battle(self) -> Attack:
        assert self.state.battle is not None
        return self.state.battle

    def reopen(self) -> None:
        # The next battle has other players, who may prefer their own dice.
        self._attack.by_app.setChecked(False)
        self._defence.by_app.setChecked(False)

    def refresh(self) -> None:
        state, battle = self.state, self._battle
        fight, last = battle.fight, battle.last_exchange
        assert fight is not None
        raids = [Card.AIR_RAID.label] * fight.air_raids
        works = [say("Fortification")] * fight.fort + [say("Capital")] * fight.capital
        works += [Card.PARLIAMENT_SPEECH.label] * fight.speeches
        self._attack.set(battle.power, fight.attackers, battle.lost, fight.attack_dice, raids)
        self._defence.set(battle.defender, fight.defenders, 0, fight.defence_dice, works)
        self._attack.show_last(state, (last.attacker_hits, last.attacker_faces) if last else None)
        self._defence.show_last(state, (last.defender_hits, last.defender_faces) if last else None)
        faces = state.hit_faces or die.remembered(self.table.facts)
        self._chances.set(fight, faces, at_sea=battle.at_sea)
        self._cards[Card.AIR_RAID].setHidden(battle.at_sea)
        defended = not battle.at_sea and isinstance(battle.defender, Power)
        self._cards[Card.PARLIAMENT_SPEECH].setVisible(defended)
        self._decline.setHidden(fight.defenders > 0)
        self._question = None
        self._asking.put(None)
        self._asking.hide()
        self._replies.refresh()
        self._offer_keyboard()
        self._relabel()

    def recall(self, move: Move) -> None:
        if isinstance(move, Exchange):
            self.reopen()
            self._attack.hits.set(move.attacker_hits)
            self._defence.hits.set(move.defender_hits)
            self._offer_keyboard()

    def _offer_keyboard(self) -> None:
        typing = [side for side in (self._attack, self._defence) if side.types]
        self.first = typing[0].hits if typing else None
        if typing:
            typing[0].hits.number.selectAll()

    def _relabel(self) -> None:
        by_app = None in (self._attack.typed, self._defence.typed)
        self._enter.set(say("Roll") if by_app else say("Enter the hits"))

    def _exchange(self, *, both: bool = False) -> None:
        hits = (None, None) if both else (self._attack.typed, self._defence.typed)
        if None in hits and self.state.hit_faces is None:
            # A step of its own, so that undoing the roll takes back the roll alone.
            faces = self._learn_the_die(both)
            if faces is None or not self.table.play(Die(hit_faces=faces)):
                return
        exchange, logged = dice.exchange(self.state, *hits), self.table.amended
        if isinstance(logged, Exchange):
            exchange = dice.keeping_faces(exchange, logged)
        self.table.play(exchange)

    def _learn_the_die(self, both: bool) -> int | None:
        """None while the question waits; the next roll takes its answer."""
        facts = self.table.facts
        faces = self._question.answer(facts) if self._question else die.remembered(facts)
        if faces is None:
            self._question = die.DieQuestion()
            self._asking.show()
            self._asking.put(self._question, self._question)
            if both:
                self._attack.by_app.setChecked(True)
                self._defence.by_app.setChecked(True)
        return faces

    def _play_card(self, card: Card) -> None:
        player = self._battle.power if card is Card.AIR_RAID else self._battle.defender
        if isinstance(player, Power):
            self.table.play(PlayCard(power=player, card=card))

    def _walk_in(self) -> None:
        self.table.play(Exchange(power=self._battle.power, declined=True))

    def _withdraw(self) -> None:
        self.table.play(Retreat(power=self._battle.power))
