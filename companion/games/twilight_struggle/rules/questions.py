"""The few kinds of question that a game can wait on. Each has its own words and legal answers.

`Headlines`, `PlayCard` and `Operations` are in `headlines`, `playing` and `operations`.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from companion.engine.errors import Impossible, Objection
from companion.engine.text import Text, joined, listed, say, say_n
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, Side
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.moves import Answer, Choose, NameCards, Pick, Roll
from companion.games.twilight_struggle.rules.odds import Faces, Odds
from companion.games.twilight_struggle.state import State


@dataclass(frozen=True)
class Question(Step):
    side: Side  # who answers

    kind: ClassVar[str]
    answers: ClassVar[tuple[type[Answer], ...]]
    rule: ClassVar[str] = "events"

    def title(self, state: State) -> Text:
        raise NotImplementedError

    def legal(self, state: State) -> Sequence[Hashable]:
        """The countries, cards or options that an answer may start with."""
        return ()

    def skip_label(self, state: State) -> Text | None:
        """What a `Skip` means here; None if the rules object to one."""
        return None

    def skipped(self, state: State) -> Text:
        """What the log says of a `Skip`."""
        return self.skip_label(state) or say("Skipped")

    def needed(self, state: State) -> bool:
        """If not, `run` answers in the players' place."""
        return True

    def run(self, ledger: Ledger) -> None:
        self.skip(ledger)

    def skip(self, ledger: Ledger) -> None:
        pass

    def answer(self, ledger: Ledger, move: Any) -> None:
        raise NotImplementedError

    def objections(self, state: State, move: Any) -> Iterator[Objection]:
        yield from ()

    def describe(self, state: State, move: Any) -> Text:
        raise NotImplementedError

    def event(self, state: State) -> str | None:
        """The card whose event asks."""
        return state.resolving

    def told(self, what: Text) -> Text:
        return say("{label}: {value}", label=SIDE_NAMES[self.side], value=what)

    def logged(self, state: State, what: Text) -> Text:
        """An answer, with the event that asked for it."""
        event = self.event(state)
        return self.told(joined([state.card(event).name, what]) if event else what)


def question(state: State) -> Question | None:
    """What the game waits on; None once it is over."""
    return next((step for step in state.stack[:1] if isinstance(step, Question)), None)


def tried(state: State, move: Answer) -> State:
    """The table with only this answer's own changes: nothing that would follow it has run."""
    asked = question(state)
    if asked is None or not isinstance(move, asked.answers):
        return state
    ledger = Ledger(state)
    with suppress(Impossible):
        asked.answer(ledger, move)
    return replace(ledger.state, stack=state.stack)


@dataclass(frozen=True, slots=True)
class Picking:
    """Where a choice of countries stands after some picks. It is complete when none is legal."""

    legal: tuple[str, ...]
    left: int
    may_stop: bool


def tally(countries: Sequence[str]) -> Text:
    """Poland ×2, Austria."""
    counts = {country: countries.count(country) for country in countries}
    names = ((COUNTRIES[country].name, n) for country, n in counts.items())
    return joined((joined([name, n], " ×") if n > 1 else name for name, n in names), ", ")


@dataclass(frozen=True)
class CountryQuestion(Question):
    """Answered by one `Pick`, in which a country comes once for each time that it is picked."""

    kind = "countries"
    answers = (Pick,)

    def picking(self, state: State, picks: Sequence[str] = ()) -> Picking:
        raise NotImplementedError

    def legal(self, state: State) -> tuple[str, ...]:
        return self.picking(state).legal

    def refusal(self, state: State, picks: Sequence[str], country: str) -> Text:
        """Which limit keeps `country` from following those picks."""
        raise NotImplementedError

    def objections(self, state: State, move: Pick) -> Iterator[Objection]:
        for done, country in enumerate(move.countries):
            if country not in self.picking(state, move.countries[:done]).legal:
                words = self.refusal(state, move.countries[:done], country)
                yield Objection("country_not_allowed", words, self.rule)
                return
        if not (end := self.picking(state, move.countries)).may_stop:
            words = say_n("{n} pick is left to make.", "{n} picks are left to make.", end.left)
            yield Objection("picks_left", words, self.rule)

    def describe(self, state: State, move: Pick) -> Text:
        return self.logged(state, tally(move.countries))


@dataclass(frozen=True)
class Option:
    id: str
    label: Text
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Choice(Question):
    words: Text
    options: tuple[Option, ...]

    kind = "choice"
    answers = (Choose,)

    def title(self, state: State) -> Text:
        return self.words

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(option.id for option in self.options)

    def answer(self, ledger: Ledger, move: Choose) -> None:
        ledger.push(*self._chosen(move).steps)

    def describe(self, state: State, move: Choose) -> Text:
        return self.logged(state, self._chosen(move).label)

    def _chosen(self, move: Choose) -> Option:
        for option in self.options:
            if option.id == move.option:
                return option
        choices = joined((option.label for option in self.options), " / ")
        raise Impossible(say("That is not one of the answers here: {choices}", choices=choices))


@dataclass(frozen=True)
class CardQuestion(Question):
    """The players say which cards came. Answered by one `NameCards`."""

    kind = "cards"
    answers = (NameCards,)

    def limits(self, state: State) -> tuple[int, int]:
        """How many cards an answer names, at least and at most."""
        return 1, 1

    def legal(self, state: State) -> tuple[str, ...]:
        return state.in_hands

    def refusal(self, state: State, card: str) -> Text:
        return misplaced(state, card) or say(
            "{card} is not a card that this event can take.", card=state.card(card).name
        )

    def answer(self, ledger: Ledger, move: NameCards) -> None:
        if len(set(move.cards)) < len(move.cards):
            raise Impossible(say("A card cannot be named twice."))
        self.take(ledger, move.cards)

    def take(self, ledger: Ledger, cards: tuple[str, ...]) -> None:
        raise NotImplementedError

    def objections(self, state: State, move: NameCards) -> Iterator[Objection]:
        legal, (least, most) = self.legal(state), self.limits(state)
        for card in move.cards:
            if card not in legal:
                yield Objection("card_not_allowed", self.refusal(state, card), self.rule)
        if not least <= len(move.cards) <= most:
            words = say("Name from {least} to {most} cards.", least=least, most=most)
            if least == most:
                words = say_n("Name {n} card.", "Name {n} cards.", most)
            yield Objection("card_count", words, self.rule)

    def describe(self, state: State, move: NameCards) -> Text:
        return self.logged(state, listed(state.card(card).name for card in move.cards))


def misplaced(state: State, card: str) -> Text | None:
    """Why a card of the deck cannot be in a hand."""
    name = state.card(card).name
    match state.piles.get(card):
        case None if state.card(card).optional:
            return say("{card} is not part of this game.", card=name)
        case "discard":
            return say("{card} is in the discard pile.", card=name)
        case "removed":
            return say("{card} has left the game.", card=name)
        case "table":
            return say("{card} is already on the table.", card=name)
        case "future":
            return say("{card} has not joined the deck yet.", card=name)
    return None


@dataclass(frozen=True)
class DiceQuestion(Question):
    """Answered by one `Roll`, with a die for each of `rollers`."""

    kind = "dice"
    answers = (Roll,)

    @property
    def rollers(self) -> tuple[Side, ...]:
        return (self.side,)

    def odds(self, state: State) -> Odds:
        raise NotImplementedError

    def rolled(self, ledger: Ledger, faces: Faces) -> None:
        raise NotImplementedError

    def answer(self, ledger: Ledger, move: Roll) -> None:
        if len(move.dice) != (dice := len(self.rollers)):
            raise Impossible(say_n("This roll takes {n} die.", "This roll takes {n} dice.", dice))
        odds = self.odds(ledger.state)
        ledger.note(joined([*odds.arithmetic, odds.of(*move.dice).words]))
        self.rolled(ledger, move.dice)

    def describe(self, state: State, move: Roll) -> Text:
        return say("{label}: {value}", label=self.title(state), value=shown_dice(move.dice))


def shown_dice(faces: Faces) -> Text:
    if len(faces) == 1:
        return say("die {face}", face=faces[0])
    return say("US die {us}, USSR die {ussr}", us=faces[0], ussr=faces[1])
