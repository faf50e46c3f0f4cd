"""Events that reach into a hand or a pile. The cards stay physical: the players name them."""

from dataclasses import dataclass

from companion.engine.text import Text, say, say_n
from companion.games.twilight_struggle import versions
from companion.games.twilight_struggle.components.cards import SCORED_AREAS
from companion.games.twilight_struggle.components.map import within
from companion.games.twilight_struggle.components.sides import US, USSR, Pair, Side, other
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.rules.modifiers import ops_value
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.picks import Spread
from companion.games.twilight_struggle.rules.questions import CardQuestion
from companion.games.twilight_struggle.rules.triggers import Event, barred, flower_power
from companion.games.twilight_struggle.state import Effect, State

RANSOM_OPS = 3
TEHRAN_CARDS = 5


@dataclass(frozen=True)
class Discard(CardQuestion):
    """Cards leave a hand without their events."""

    owner: Side
    words: Text
    count: int = 1
    optional: bool = False

    def title(self, state: State) -> Text:
        return self.words

    def limits(self, state: State) -> tuple[int, int]:
        most = min(self.count, state.hands.of(self.owner))
        return 1 if self.optional else most, most

    def skip_label(self, state: State) -> Text | None:
        return say("Discard nothing") if self.optional else None

    def needed(self, state: State) -> bool:
        return state.hands.of(self.owner) > 0

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        for card in cards:
            ledger.from_hand(self.owner, card, "discard")
            name = ledger.state.card(card).name
            ledger.note(say("{card} is discarded", card=name), on_board=True)


@dataclass(frozen=True)
class DiscardHeld(Discard):
    """The sixth box of the space race. A scoring card is never a held card."""

    def legal(self, state: State) -> tuple[str, ...]:
        lenient = versions.may_discard_a_held_scoring_card(state)
        return tuple(card for card in state.in_hands if lenient or not state.card(card).scoring)

    def refusal(self, state: State, card: str) -> Text:
        if not state.may_be_held(card):
            return super().refusal(state, card)
        return say("A scoring card can only be scored.")


@dataclass(frozen=True)
class Ransom(Discard):
    """A card of three ops or more, or else."""

    otherwise: tuple[Step, ...] = ()

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(c for c in state.in_hands if ops_value(state, self.owner, c) >= RANSOM_OPS)

    def refusal(self, state: State, card: str) -> Text:
        if not state.may_be_held(card):
            return super().refusal(state, card)
        return too_small(state, self.owner, card, RANSOM_OPS)

    def skip(self, ledger: Ledger) -> None:
        ledger.push(*self.otherwise)


def too_small(state: State, side: Side, card: str, needed: int) -> Text:
    return say_n(
        "{card} is worth {n} op, and this takes {needed} or more.",
        "{card} is worth {n} ops, and this takes {needed} or more.",
        ops_value(state, side, card),
        card=state.card(card).name,
        needed=needed,
    )


@dataclass(frozen=True)
class FiveYearPlan(Discard):
    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        for card in cards:
            if ledger.state.card(card).side == US:
                ledger.from_hand(USSR, card, "table")
                ledger.push(Event(card, US))
            else:
                super().take(ledger, (card,))


@dataclass(frozen=True)
class Redraw(Discard):
    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        super().take(ledger, cards)
        ledger.note(say_n("Draw {n} card", "Draw {n} cards", len(cards)), on_board=True)
        ledger.draw(Pair().put(self.owner, len(cards)))


@dataclass(frozen=True)
class MissileEnvy(CardQuestion):
    """`side` is the victim, who hands over its highest card."""

    def title(self, state: State) -> Text:
        return say("Hand over your card with the most ops")

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(card for card in state.in_hands if not state.card(card).scoring)

    def skip_label(self, state: State) -> Text:
        return say("Only scoring cards in hand")

    def needed(self, state: State) -> bool:
        return state.hands.of(self.side) > 0

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        state, card, taker = ledger.state, cards[0], other(self.side)
        ledger.put("missile_envy", "held")
        ledger.begin(Effect("missile_envy", taker, state.turn))
        after = flower_power(state, taker, card)
        lenient = versions.envy_gives_ops_for_a_barred_event(state)
        if state.card(card).side == self.side or (lenient and barred(state, card, taker)):
            ledger.put(card, "discard")
            ledger.push(Operations(taker, card), *after)
        else:
            ledger.push(Event(card, taker), *after)


@dataclass(frozen=True)
class Intervene(CardQuestion):
    def title(self, state: State) -> Text:
        return say("Name the opponent’s event that you play with it")

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(card for card in state.in_hands if state.card(card).side == other(self.side))

    def needed(self, state: State) -> bool:
        return state.hands.of(self.side) > 0 and bool(self.legal(state))

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        ledger.from_hand(self.side, cards[0], "discard")
        ledger.push(
            Operations(self.side, cards[0]), *flower_power(ledger.state, self.side, cards[0])
        )


@dataclass(frozen=True)
class Reclaim(CardQuestion):
    """A card comes back from the discards: into a hand, or as an event at once."""

    played: bool = False

    def title(self, state: State) -> Text:
        if self.played:
            return say("Choose a discarded card, not a scoring card, and play its event")
        return say("Take a discarded card, not a scoring card, and show it")

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(card for card in state.cards_in("discard") if not state.card(card).scoring)

    def refusal(self, state: State, card: str) -> Text:
        return say("{card} is not a card that this event can take.", card=state.card(card).name)

    def skip_label(self, state: State) -> Text:
        return say("Take no card")

    def needed(self, state: State) -> bool:
        return bool(self.legal(state))

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        if self.played:
            ledger.push(
                Event(cards[0], self.side), *flower_power(ledger.state, self.side, cards[0])
            )
        else:
            ledger.put(cards[0], "held")
            ledger.set(hands=ledger.state.hands.plus(self.side, 1))


@dataclass(frozen=True)
class SiftDeck(CardQuestion):
    def title(self, state: State) -> Text:
        return say("Look at the top five cards, discard any and shuffle the rest back")

    def limits(self, state: State) -> tuple[int, int]:
        return 1, min(TEHRAN_CARDS, state.draw_pile)

    def legal(self, state: State) -> tuple[str, ...]:
        return state.cards_in("unseen")

    def skip_label(self, state: State) -> Text:
        return say("Discard nothing")

    def needed(self, state: State) -> bool:
        return state.draw_pile > 0

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        ledger.discard_from_draw_pile(cards)


@dataclass(frozen=True)
class ShowScoring(CardQuestion):
    def title(self, state: State) -> Text:
        return say("Show the scoring cards in your hand")

    def limits(self, state: State) -> tuple[int, int]:
        return 1, min(len(self.legal(state)), state.hands.of(self.side))

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(card for card in state.in_hands if card in SCORED_AREAS)

    def skip_label(self, state: State) -> Text:
        return say("No scoring card")

    def needed(self, state: State) -> bool:
        return self.limits(state)[1] > 0

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        shown = [card for card in cards if card in SCORED_AREAS]
        for card in shown:
            ledger.put(card, "held")
        among = tuple(dict.fromkeys(within(*(SCORED_AREAS[card] for card in shown))))
        # Translators: Where influence may go: the region of a scoring card that was shown.
        ledger.push(Spread(other(self.side), 1, among, say("a region shown"), optional=True))


@dataclass(frozen=True)
class ArrangeHand(CardQuestion):
    """The 2nd edition's Aldrich Ames."""

    def title(self, state: State) -> Text:
        return say("Name the US cards in the order in which they must be played")

    def limits(self, state: State) -> tuple[int, int]:
        return 1, state.hands.us

    def skip_label(self, state: State) -> Text:
        return say("Arranged on the table")

    def needed(self, state: State) -> bool:
        return state.hands.us > 0

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        for card in cards:
            ledger.put(card, "held")
        ledger.amend("aldrich_ames", order=cards)
