"""Playing an action card: find it by name, then say what it needs."""

from dataclasses import replace

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say
from companion.games.defcon.components import Card, Power
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.state import State
from companion.games.defcon.teaching.reference import card_summary
from ui.games.defcon.card_needs import Needs
from ui.games.defcon.form import Form, power_items
from ui.widgets.buttons import Button, shortcut
from ui.widgets.captions import asked
from ui.widgets.choices import Choice, Item
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, column, panel, row
from ui.widgets.picker import Picker
from ui.widgets.table import Table


def _timing(card: Card) -> Text:
    if not card.instant:
        return say("Conflict card")
    return say("Instant, in {phase}", phase=card.phase.label) if card.phase else say("Instant")


def _likeliest_player(state: State, card: Card) -> Power:
    """Nobody counters their own move."""
    open_to = state.answerable
    answered = open_to.author if open_to and open_to.card is card else None
    players = (*choices.players(state, card), *state.acting, *state.order)
    return next(power for power in players if power is not answered)


class CardPicker(Form):
    """All 33, those that can be played now first."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        items = []
        for card in Card:
            now = bool(choices.players(self.state, card))
            effect = card_summary(card)
            hint = effect if now else joined((say("Not now"), effect))
            items.append(Item(card, card.label, hint=hint, enabled=now))
        items.sort(key=lambda item: (not item.enabled, tr(item.text).casefold()))
        self.first = picker = Picker(say("Find a card by its name"), items, self.card_wanted.emit)
        cancel = Button(say("Cancel"), self.left.emit, "quiet", key="Escape")
        self.setLayout(column((picker, 1), row(cancel, STRETCH)))


class CardForm(Form):
    def __init__(self, table: Table[State], card: Card, player: Power | None = None) -> None:
        super().__init__(table)
        self._card, state = card, self.state
        likely = player or _likeliest_player(state, card)
        self._guessed = player is None
        question, hint = say("Played by"), say("The key O goes to the next power")
        powers = [replace(item, hint=hint) for item in power_items(state, state.order)]
        self._player = Choice(question, powers, likely, self._choose_player)
        self._victim: Power | None = None  # kept when the player changes
        self._countered = False  # as logged, when a move is amended
        self._questions = Slot()
        self._play = Button(say("Play the card"), self._commit, "primary", key="Return")
        cancel = Button(say("Cancel"), self.left.emit, "quiet", key="Escape")
        rule = Button(say("Rule"), lambda: table.topic_wanted.emit(card.topic), "link")
        title = row((Paragraph(card.label, "heading"), 1), Label(_timing(card), "caption"), rule)
        face = panel(title, Paragraph(card_summary(card)), look="wash", gap=3, margin=10)
        buttons = row(cancel, STRETCH, self._play)
        self.lay_out(face, asked(question, self._player), self._questions, buttons=buttons)
        shortcut(self, "O", self._next_player)
        self._ask()

    def recall(self, move: Move) -> None:
        if isinstance(move, PlayCard):
            self._countered = move.countered
            self._needs.recall(move)
            self._foresee()

    def _move(self) -> PlayCard | None:
        move = self._needs.answered
        return move.model_copy(update={"countered": self._countered}) if move else None

    def _next_player(self) -> None:
        order = self.state.order
        assert self._player.value is not None
        self._player.set(order[(order.index(self._player.value) + 1) % len(order)])
        self._choose_player()

    def _choose_player(self) -> None:
        self._guessed = False
        self._ask(self._victim)

    def _ask(self, victim: Power | None = None) -> None:
        assert self._player.value is not None
        self._needs = Needs(self, self._player.value, self._card, self._foresee, victim)
        self._questions.put(self._needs)
        self._foresee()

    def _foresee(self) -> None:
        move = self._move()
        self._victim = move.victim if move else None
        if move and move.victim is move.power and self._guessed and self._card.instant:
            # An instant aimed at the power to act comes from somebody else.
            self._player.set(self.state.rivals(move.power)[0])
            self._ask(move.victim)
            return
        self._play.setEnabled(move is not None)
        self.foresee(*[move] if move else [])

    def _commit(self) -> None:
        if move := self._move():
            self.table.play(move)
