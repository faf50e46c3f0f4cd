"""What the forms share: trying options on the rules, and a button that asks for missing facts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar, Unpack

from companion.engine.errors import Impossible
from companion.engine.form_parts import Answers, Option, Side
from companion.engine.forms import Form, Shown
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say
from companion.games.defcon_1.box import Box, Missing, stated
from companion.games.defcon_1.components.pieces import (
    RESOURCES,
    SHORT,
    UNITS,
    Bloc,
    Resource,
    Unit,
    amounts,
)
from companion.games.defcon_1.components.tracks import TRACKS, Track
from companion.games.defcon_1.decisions import facts
from companion.games.defcon_1.moves import BoxFacts, Sea
from companion.games.defcon_1.rules.areas import pirates_about
from companion.games.defcon_1.rules.dispatch import missing_fact, work_out
from companion.games.defcon_1.state import State

T = TypeVar("T")
U = TypeVar("U", bound=Unit)

UNTRACKED = 8  # the most that is offered of what only the table counts
PIRATES = say("The pirates are in it")
_ANY_OPTION = Option("", joined(()))
# Stand in for facts that are not known yet, so that an option is judged on all the rest.
_KINDEST: dict[str, facts.Fields] = {
    "limits": dict.fromkeys(RESOURCES, 99),
    "income": {"factory": 9},
    "levels": {"spaces": 30},
    "costs": {"first": 1},
}
# Why the rules refuse each move that was tried, by its JSON; None if they accept it.
Refusals = dict[str, Text | None]


@dataclass
class Asking:
    """One bloc's form, while it is filled."""

    state: State
    bloc: Bloc
    form: Form
    refusals: Refusals = field(default_factory=dict)  # a decision keeps them from fill to fill
    entered: Box = field(default_factory=Box)  # facts given in this form
    brief: bool = True  # nothing has been asked that a second look might change

    def tried(self, option: Option[T], moves: Move | Iterable[Move]) -> Option[T]:
        """Legal if the rules accept any one of the moves."""
        first = None
        for move in [moves] if isinstance(moves, Move) else moves:
            if (refusal := self.refusal(move)) is None:
                return option
            first = first or refusal
        return replace(option, legal=False, hint=first or option.hint)

    def refusal(self, move: Move) -> Text | None:
        if (key := move.model_dump_json()) not in self.refusals:
            self.refusals[key] = self._judged(move)
        return self.refusals[key]

    def _judged(self, move: Move) -> Text | None:
        """Without a preview where that can be, since a map's form tries dozens of moves."""
        try:
            against = [each.text for each in work_out(self.state, move).objections]
        except Missing:
            return self.form.tried(_ANY_OPTION, *self._with_stand_ins(move)).hint
        except Impossible as error:
            against = [error.text]
        return joined(against, " ") if against else None

    def _with_stand_ins(self, move: Move) -> tuple[Move, ...]:
        state, assumed = self.state, Box()
        while key := missing_fact(state, move):
            fields = {**_KINDEST.get(key.partition(".")[0], {}), **stated(key)}
            if (fact := facts.box_with(key, fields)) is None:
                break
            assumed, state = assumed.merged(fact), replace(state, box=state.box.merged(fact))
        return (move,) if state is self.state else (BoxFacts(box=assumed), move)

    def pick(
        self,
        id: str,
        label: Text,
        options: Iterable[Option[T]] | Mapping[T, Text],
        moves: Callable[[T], Move | Iterable[Move]],
        default: T | None = None,
        **shown: Unpack[Shown],
    ) -> T | None:
        if isinstance(options, Mapping):
            options = [Option(value, name) for value, name in options.items()]
        judged = [self.tried(option, moves(option.value)) for option in options]
        return self.form.pick(id, label, judged, default, **shown)

    @property
    def others(self) -> list[Bloc]:
        """In an order that never changes, so that each stays where the hand expects it."""
        return [other for other in self.state.blocs if other != self.bloc]

    def victim(self, moves: Callable[[Bloc], Move | Iterable[Move]]) -> Bloc | None:
        return self.pick("victim", say("Target"), bloc_options(self.state, self.others), moves)

    def count(
        self, id: str, label: Text, bloc: Bloc, track: Track, default: int = 0, spent: int = 0
    ) -> int:
        """Some of what a bloc has. One too many is offered, for the table to overrule."""
        has = UNTRACKED if self.state.light else max(0, self.state.count(bloc, track) - spent)
        given = self.form.answers.get(id)
        most = max(has + (not self.state.light), given if type(given) is int else 0)
        return self.form.amount(id, label, 0, min(most, 100), default, allowed=has, look="chips")

    def sea(self, id: str, label: Text) -> Sea:
        """The pirates are asked about only in a game that has them."""
        oil = self.form.switch(id, label)
        if oil and pirates_about(self.state) and self.form.switch(f"{id}.pirates", PIRATES):
            return "pirates"
        return oil

    def price(self, **stock: int) -> None:
        """For an action that one click plays, and that has no preview until then."""
        due: dict[Resource, int] = {each: stock.get(each, 0) for each in RESOURCES}
        self.form.note(say("Each costs {price}.", price=amounts(due)), "muted")

    def stocks(self, track: Track) -> None:
        """What every bloc has of something that an answer would be paid with."""
        state = self.state
        if not state.light and any(state.count(bloc, track) for bloc in state.playing):
            self.form.note(TRACKS[track], "strong")
            # Five cards leave no room for a name beside the marker, so it goes under the figure.
            sides = (
                Side(state.seat(b), joined(()), state.count(b, track), SHORT[b], (), b == self.bloc)
                for b in state.playing
            )
            self.form.sides(*sides)

    def lacking(self, move: Move | None) -> State | None:
        """Asks for the facts that the move needs. The table with them, once all are given."""
        while True:
            state = self.state
            if self.entered.keys:
                state = replace(state, box=state.box.merged(self.entered))
            if move is None or (key := missing_fact(state, move)) is None:
                return state
            self.brief = False
            if (fact := facts.ask(self.form, state.box, key)) is None:
                return None
            self.entered = self.entered.merged(fact)

    def play(self, label: Text, move: Move | None, *, at_once: bool = False) -> None:
        form, known = self.form, self.lacking(move)
        ready = known is not None and not form.waiting
        first = [BoxFacts(box=self.entered)] if self.entered.keys else []
        at_once = at_once and self.brief
        form.button("play", label, *first, move if ready else None, main=True, at_once=at_once)
        if first and not (ready and move and form.allows(*first, move)):
            form.button("remember", say("Only remember it"), *first)


def bloc_options(state: State, blocs: Iterable[Bloc]) -> list[Option[Bloc]]:
    return [Option(bloc, SHORT[bloc], seat=state.seat(bloc)) for bloc in blocs]


def units(kinds: Iterable[U]) -> dict[U, Text]:
    return {unit: UNITS[unit] for unit in kinds}


def sea_answers(id: str, sea: Sea) -> Answers:
    return {id: bool(sea), f"{id}.pirates": sea == "pirates"}
