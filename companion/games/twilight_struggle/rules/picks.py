"""Events that add, remove or move influence in countries that a side picks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from companion.engine.text import Text, say, say_n
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, Side, other
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.moves import Pick
from companion.games.twilight_struggle.rules.questions import CountryQuestion, Picking
from companion.games.twilight_struggle.state import State


@dataclass(frozen=True)
class Spread(CountryQuestion):
    """Adds a side's own influence, `each` point a pick."""

    picks: int
    among: tuple[str, ...]
    where: Text
    most: int = 1  # picks in one country
    each: int = 1
    optional: bool = False

    def room(self, state: State, country: str) -> int:
        return self.most

    def picking(self, state: State, picks: Sequence[str] = ()) -> Picking:
        room = {c: self.room(state, c) - picks.count(c) for c in self.among}
        left = max(0, min(self.picks - len(picks), sum(n for n in room.values() if n > 0)))
        legal = tuple(country for country, n in room.items() if n > 0 and left)
        return Picking(legal, left, self.optional or not left)

    def refusal(self, state: State, picks: Sequence[str], country: str) -> Text:
        name, made = COUNTRIES[country].name, picks.count(country)
        if country not in self.among:
            return say(
                "{country} is not among the choices: {where}.", country=name, where=self.where
            )
        if len(picks) >= self.picks:
            return say_n("Only {n} pick is allowed.", "Only {n} picks are allowed.", self.picks)
        return self.exhausted(state, country, made)

    def exhausted(self, state: State, country: str, made: int) -> Text:
        """Why a country has no room after `made` picks in it."""
        return say_n(
            "{country} can be picked only once.",
            "{country} can be picked only {n} times.",
            self.most,
            country=COUNTRIES[country].name,
        )

    def skip_label(self, state: State) -> Text | None:
        # Translators: A button: do not use an optional event.
        return say("Decline") if self.optional else None

    def needed(self, state: State) -> bool:
        """Nobody is asked when there is only one possible answer."""
        rooms = [n for country in self.among if (n := self.room(state, country))]
        return bool(rooms) and (self.optional or (len(rooms) > 1 and sum(rooms) > self.picks))

    def run(self, ledger: Ledger) -> None:
        forced = [c for c in self.among for _ in range(self.room(ledger.state, c))][: self.picks]
        if not forced:
            ledger.note(say("No country qualifies"))
        self.picked(ledger, forced)

    def answer(self, ledger: Ledger, move: Pick) -> None:
        self.picked(ledger, move.countries)

    def picked(self, ledger: Ledger, picks: Sequence[str]) -> None:
        for country in dict.fromkeys(picks):
            ledger.add(self.side, country, self.each * picks.count(country))

    def title(self, state: State) -> Text:
        if self.most == 1:
            task = say_n(
                "Add {each} influence to {n} country",
                "Add {each} influence to each of {n} countries",
                self.picks,
                each=self.each,
            )
        elif self.most < self.picks:
            task = say("Add {n} influence, at most {most} a country", n=self.picks, most=self.most)
        else:
            task = say("Add {n} influence", n=self.picks)
        return self.located(task)

    def located(self, task: Text) -> Text:
        return say("{task} — {where}", task=task, where=self.where)


@dataclass(frozen=True)
class Strip(Spread):
    """Removes the enemy's influence, `each` point a pick."""

    def room(self, state: State, country: str) -> int:
        return min(self.most, state.influence[country].of(other(self.side)))

    def exhausted(self, state: State, country: str, made: int) -> Text:
        if made >= self.most:
            return super().exhausted(state, country, made)
        return _holds_only(state, other(self.side), country)

    def picked(self, ledger: Ledger, picks: Sequence[str]) -> None:
        for country in dict.fromkeys(picks):
            ledger.add(other(self.side), country, -self.each * picks.count(country))

    def title(self, state: State) -> Text:
        enemy = SIDE_NAMES[other(self.side)]
        if self.most == 1:
            task = say_n(
                "Remove {each} {side} influence from {n} country",
                "Remove {each} {side} influence from each of {n} countries",
                self.picks,
                each=self.each,
                side=enemy,
            )
        else:
            task = say(
                "Remove {n} {side} influence, at most {most} a country",
                n=self.picks,
                side=enemy,
                most=self.most,
            )
        return self.located(task)


@dataclass(frozen=True)
class Recast(Spread):
    """Changes whole countries: clears the enemy out, draws level with it, or doubles."""

    how: Literal["clear", "match", "double"] = "clear"

    def change(self, state: State, country: str) -> int:
        held = state.influence[country]
        own, enemy = held.of(self.side), held.of(other(self.side))
        return {"clear": -enemy, "match": max(0, enemy - own), "double": own}[self.how]

    def room(self, state: State, country: str) -> int:
        return 1 if self.change(state, country) else 0

    def exhausted(self, state: State, country: str, made: int) -> Text:
        if made:
            return super().exhausted(state, country, made)
        if self.how != "match":
            return _holds_only(
                state, self.side if self.how == "double" else other(self.side), country
            )
        return say(
            "You already have as much influence as your opponent in {country}.",
            country=COUNTRIES[country].name,
        )

    def picked(self, ledger: Ledger, picks: Sequence[str]) -> None:
        side = other(self.side) if self.how == "clear" else self.side
        for country in dict.fromkeys(picks):
            ledger.add(side, country, self.change(ledger.state, country))

    def title(self, state: State) -> Text:
        own, enemy = SIDE_NAMES[self.side], SIDE_NAMES[other(self.side)]
        tasks = {
            "clear": say_n(
                "Remove all {side} influence from {n} country",
                "Remove all {side} influence from {n} countries",
                self.picks,
                side=enemy,
            ),
            "match": say("Draw level with {side} influence in one country", side=enemy),
            "double": say_n(
                "Double {side} influence in {n} country",
                "Double {side} influence in {n} countries",
                self.picks,
                side=own,
            ),
        }
        return self.located(tasks[self.how])


@dataclass(frozen=True)
class Relocate(Spread):
    """Lifts a side's own influence, to put it down where the enemy has no control."""

    def room(self, state: State, country: str) -> int:
        return state.influence[country].of(self.side)

    def exhausted(self, state: State, country: str, made: int) -> Text:
        return _holds_only(state, self.side, country)

    def picked(self, ledger: Ledger, picks: Sequence[str]) -> None:
        before = ledger.state.influence
        for country in dict.fromkeys(picks):
            ledger.add(self.side, country, -picks.count(country))
        state = ledger.state
        lifted = sum(before[c].of(self.side) - state.influence[c].of(self.side) for c in set(picks))
        if lifted:
            among = open_to(state, self.side, self.among)
            ledger.push(Spread(self.side, lifted, among, self.where, most=self.most))

    def title(self, state: State) -> Text:
        return say("Lift up to {n} of your influence, to place it elsewhere", n=self.picks)


def _holds_only(state: State, side: Side, country: str) -> Text:
    name, owner = COUNTRIES[country].name, SIDE_NAMES[side]
    if held := state.influence[country].of(side):
        return say("{country} holds only {n} {side} influence.", country=name, n=held, side=owner)
    return say("{country} holds no {side} influence.", country=name, side=owner)


def open_to(state: State, side: Side, among: Sequence[str]) -> tuple[str, ...]:
    """Those that the enemy does not control."""
    return tuple(country for country in among if state.controller(country) != other(side))


def footholds(state: State, side: Side) -> tuple[str, ...]:
    return tuple(country for country, held in state.influence.items() if held.of(side))
