"""Spending ops: on influence, on a coup or on realignments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.engine.errors import Objection
from companion.engine.text import Text, say, say_n
from companion.games.twilight_struggle.components.map import (
    AREA_NAMES,
    COUNTRIES,
    REGIONS,
    holder,
    reach,
)
from companion.games.twilight_struggle.components.sides import other
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.moves import Coup, Place, Realign
from companion.games.twilight_struggle.rules import attacks, modifiers
from companion.games.twilight_struggle.rules.odds import Odds, total
from companion.games.twilight_struggle.rules.questions import Picking, Question, shown_dice, tally
from companion.games.twilight_struggle.state import State

Way = Literal["influence", "coup", "realign"]
WAYS: tuple[Way, ...] = ("influence", "coup", "realign")
WAY_NAMES: dict[Way, Text] = {
    "influence": say("Influence"),
    "coup": say("Coup attempt"),
    "realign": say("Realignment"),
}


@dataclass(frozen=True)
class Operations(Question):
    """Answered by one `Place`, one `Coup`, or a `Realign` for each op."""

    card: str
    printed: int | None = None  # where an event gives ops other than its card's
    allowed: tuple[Way, ...] = WAYS
    among: tuple[str, ...] | None = None  # the only targets that an event allows
    free: bool = False  # no DEFCON limits on where, and no military operations
    second_coup: bool = False  # Che: a coup that removes influence earns another
    spent: int = 0
    placed: tuple[str, ...] = ()
    realigned: tuple[str, ...] = ()

    kind = "operations"
    answers = (Place, Coup, Realign)
    rule = "operations"

    # What can be done

    def title(self, state: State) -> Text:
        return say_n("Spend {n} op", "Spend {n} ops", self.left(state))

    def value(self, state: State, countries: Sequence[str] = ()) -> int:
        """All the ops, if the rest of them went to these countries."""
        spent_in = (*self.placed, *self.realigned, *countries)
        return modifiers.ops_value(state, self.side, self.card, spent_in, self.printed)

    def left(self, state: State, countries: Sequence[str] = ()) -> int:
        return self.value(state, countries) - self.spent

    def arithmetic(self, state: State) -> tuple[Text, ...]:
        card = state.card(self.card)
        printed, changes = self.printed or card.ops, list(modifiers.ops_modifiers(state, self.side))
        worth = say_n("{n} op", "{n} ops", printed)
        lines = [say("{label}: {value}", label=card.name, value=worth)]
        lines += [modifier.words for modifier in changes]
        if not 1 <= printed + total(changes) <= modifiers.MOST_OPS:
            lines.append(say("A card stays between 1 and 4 ops"))
        spent_in = (*self.placed, *self.realigned)
        for area, source in modifiers.bonuses(state, self.side, self.card, spent_in).items():
            name, where = state.card(source).name, AREA_NAMES[area]
            lines.append(say("+1 {card}, if all are spent in {area}", card=name, area=where))
        return tuple(lines)

    def ways(self, state: State) -> tuple[Way, ...]:
        """One card buys one kind of operation, unless the table mixes them."""
        if not self.spent:
            return self.allowed
        mixed = state.setup.options.mixed_operations
        return tuple(w for w in self.allowed if w == "realign" or (mixed and w == "influence"))

    def targets(self, state: State, way: Way) -> tuple[str, ...]:
        if way == "influence":
            return self.picking(state).legal
        if way not in self.ways(state):
            return ()
        enemy = other(self.side)
        occupied = (c for c in self.among or COUNTRIES if state.influence[c].of(enemy))
        return tuple(c for c in occupied if not any(self._attack_bans(state, way, c)))

    def legal(self, state: State) -> tuple[Way, ...]:
        return tuple(way for way in self.ways(state) if self.targets(state, way))

    def cost(self, state: State, picks: Sequence[str]) -> int:
        """A point costs two for as long as the enemy controls the country."""
        return sum(self.price(state, picks[:done], country) for done, country in enumerate(picks))

    def price(self, state: State, picks: Sequence[str], country: str) -> int:
        held = state.influence[country].plus(self.side, picks.count(country))
        return 2 if holder(country, held) == other(self.side) else 1

    def picking(self, state: State, picks: Sequence[str] = ()) -> Picking:
        """For placing influence. `left` is in ops."""
        cost, near = self.cost(state, picks), reach(state.at_round_start, self.side)
        barred = modifiers.contaminated(state, self.side)
        legal = tuple(
            country
            for country in (COUNTRIES if "influence" in self.ways(state) else ())
            if country in near
            and COUNTRIES[country].region != barred
            and country not in self.realigned
            and cost + self.price(state, picks, country) <= self.left(state, (*picks, country))
        )
        return Picking(legal, self.left(state, picks) - cost, may_stop=True)

    def coup_odds(self, state: State, country: str) -> Odds:
        return attacks.coup_odds(state, self.side, country, self.value(state, [country]))

    def realignment_odds(self, state: State, country: str) -> Odds:
        return attacks.realignment_odds(state, self.side, country)

    def skip_label(self, state: State) -> Text:
        return say("Stop here") if self.spent else say("Leave the ops unspent")

    def skipped(self, state: State) -> Text:
        return say_n("{n} op not spent", "{n} ops not spent", self.left(state))

    def needed(self, state: State) -> bool:
        if self.among is not None and not self.legal(state):
            return False
        return not self.spent or self.left(state) > 0

    # Doing it

    def run(self, ledger: Ledger) -> None:
        if not self.spent:
            ledger.note(say("No country qualifies for this event’s ops"))

    def answer(self, ledger: Ledger, move: Place | Coup | Realign) -> None:
        state = ledger.state
        match move:
            case Place(countries=picks):
                for country in dict.fromkeys(picks):
                    ledger.add(self.side, country, picks.count(country))
                if state.setup.options.mixed_operations:
                    spent = self.spent + self.cost(state, picks)
                    ledger.push(replace(self, spent=spent, placed=(*self.placed, *picks)))
            case Realign(country=country):
                attacks.realign(ledger, self.side, country, move.dice)
                realigned = (*self.realigned, country)
                ledger.push(replace(self, spent=self.spent + 1, realigned=realigned))
            case Coup(country=country):
                ops, enemy = self.value(state, [country]), other(self.side)
                attacks.coup(ledger, self.side, country, ops, move.die, free=self.free)
                before, after = state.influence[country], ledger.state.influence[country]
                if self.second_coup and after.of(enemy) < before.of(enemy):
                    others = tuple(c for c in self.among or COUNTRIES if c != country)
                    ledger.push(replace(self, among=others, second_coup=False))

    def describe(self, state: State, move: Place | Coup | Realign) -> Text:
        if isinstance(move, Place):
            return self.told(say("influence in {countries}", countries=tally(move.countries)))
        name = COUNTRIES[move.country].name
        if isinstance(move, Coup):
            return self.told(say("coup in {country}, die {face}", country=name, face=move.die))
        dice = shown_dice(move.dice)
        return self.told(say("realignment in {country}, {dice}", country=name, dice=dice))

    # What the rules say

    def objections(self, state: State, move: Place | Coup | Realign) -> Iterator[Objection]:
        way: Way = "influence"
        if isinstance(move, Place):
            yield from self._placement_bans(state, move.countries)
        else:
            way = "coup" if isinstance(move, Coup) else "realign"
            yield from self._attack_bans(state, way, move.country)
        if way not in self.allowed:
            words = say("This event does not give that kind of operation.")
            yield Objection("way_not_given", words, self.card)
        elif way not in self.ways(state):
            words = say("All of a card’s ops go to one kind of operation.")
            yield Objection("mixed_operations", words, "operations")

    def _attack_bans(self, state: State, way: Way, country: str) -> Iterator[Objection]:
        name = COUNTRIES[country].name
        yield from modifiers.attack_bans(
            state, self.side, country, coup=way == "coup", free=self.free
        )
        if self.among is not None and country not in self.among:
            words = say("This event does not reach {country}.", country=name)
            yield Objection("outside_event", words, self.card)
        if country in self.placed:
            yield _mixed_in(country)
        if self.spent and self.left(state, [country]) < 1:
            words = say("The extra op cannot be spent in {country}.", country=name)
            yield Objection("bonus_elsewhere", words, "ops_modifiers")

    def _placement_bans(self, state: State, picks: Sequence[str]) -> Iterator[Objection]:
        near = reach(state.at_round_start, self.side)
        for country in dict.fromkeys(picks):
            name, region = COUNTRIES[country].name, COUNTRIES[country].region
            if country not in near:
                words = say("{country} was out of reach when the round began.", country=name)
                yield Objection("out_of_reach", words, "influence")
            if region == modifiers.contaminated(state, self.side):
                words = say("Chernobyl closes {region} to Soviet ops.", region=REGIONS[region])
                yield Objection("chernobyl", words, "chernobyl")
            if country in self.realigned:
                yield _mixed_in(country)
        if (cost := self.cost(state, picks)) > (left := self.left(state, picks)):
            words = say_n(
                "That costs {n} op, with {left} to spend.",
                "That costs {n} ops, with {left} to spend.",
                cost,
                left=left,
            )
            yield Objection("too_few_ops", words, "influence")


def _mixed_in(country: str) -> Objection:
    name = COUNTRIES[country].name
    words = say("{country} cannot take influence and a realignment in one round.", country=name)
    return Objection("mixed_in_one_country", words, "optional_rules")
