"""The headlines: who shows a card first, and whose event happens first."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.errors import Objection
from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.cards import CHINA, UN
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Side,
    other,
)
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.moves import Headline
from companion.games.twilight_struggle.rules import space
from companion.games.twilight_struggle.rules.questions import Question, misplaced
from companion.games.twilight_struggle.rules.triggers import Event, flower_power
from companion.games.twilight_struggle.state import State


@dataclass(frozen=True)
class HeadlineEvent(Step):
    """A headline waiting for its turn. Whoever chose it answers for DEFCON."""

    card: str
    side: Side
    by_hand: bool = False

    def run(self, ledger: Ledger) -> None:
        ledger.set(phasing=self.side, at_round_start=ledger.state.influence)
        after = flower_power(ledger.state, self.side, self.card)
        ledger.push(Event(self.card, self.side, self.by_hand), *after)


@dataclass(frozen=True)
class CancelSovietHeadline(Step):
    def run(self, ledger: Ledger) -> None:
        for waiting in ledger.state.stack:
            if isinstance(waiting, HeadlineEvent) and waiting.side == USSR:
                ledger.drop(waiting)
                ledger.put(waiting.card, "discard")
                ledger.note(say("{card} is cancelled", card=ledger.state.card(waiting.card).name))


@dataclass(frozen=True)
class Headlines(Question):
    """Asked twice. The cards are shown together, so either side may be entered first."""

    first: HeadlineEvent | None = None

    kind = "headline"
    answers = (Headline,)
    rule = "headlines"

    def title(self, state: State) -> Text:
        return say("Name your headline")

    def secret(self, state: State) -> bool:
        """Whether both cards are still to be shown."""
        return self.first is None and chosen_together(state)

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(card for card in state.in_hands if self._allows(state, self.side, card))

    def _allows(self, state: State, side: Side, card: str) -> bool:
        owed = card == "missile_envy" and state.effect(card, other(side))
        return card not in (CHINA, UN) and not owed

    def objections(self, state: State, move: Headline) -> Iterator[Objection]:
        if not self._allows(state, move.side, move.card):
            words = say("{card} cannot be a headline.", card=state.card(move.card).name)
            yield Objection("not_a_headline", words, self.rule)
        if reason := misplaced(state, move.card):
            yield Objection("card_elsewhere", reason, "deck")
        if not self.first and space.has_ability(state, move.side, space.SEES_HEADLINE):
            words = say("The space race makes the other side show its headline first.")
            yield Objection("headline_order", words, "space")

    def answer(self, ledger: Ledger, move: Headline) -> None:
        ledger.from_hand(move.side, move.card, "table")
        chosen = HeadlineEvent(move.card, move.side, move.by_hand)
        if self.first is None:
            ledger.push(Headlines(other(move.side), chosen))
            return
        state = ledger.state
        both = sorted((self.first, chosen), key=lambda h: (-state.card(h.card).ops, h.side != US))
        ledger.push(*both)
        if any(headline.card == "defectors" and headline.side == US for headline in both):
            ledger.push(CancelSovietHeadline())

    def skip(self, ledger: Ledger) -> None:
        """Only where the table overrules: both sides must have a headline."""
        if self.first:
            ledger.push(self.first)

    def describe(self, state: State, move: Headline) -> Text:
        card = state.card(move.card).name
        return say("{side} headline: {card}", side=SIDE_NAMES[move.side], card=card)


def open_headlines(state: State) -> Headlines:
    return Headlines(US if space.has_ability(state, USSR, space.SEES_HEADLINE) else USSR)


def chosen_together(state: State) -> bool:
    """Both sides choose at once, unless the space race makes one show its card."""
    return not any(space.has_ability(state, side, space.SEES_HEADLINE) for side in SIDES)
