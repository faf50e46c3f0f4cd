"""A form whose button plays several moves, each asked about on the table that the last leaves."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from typing import TypeVar, Unpack

from companion.engine.errors import Impossible
from companion.engine.form_parts import Option
from companion.engine.forms import Form, Pressed, Shown
from companion.engine.moves import Move
from companion.engine.text import Text, folded, say, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import BORDER, Colour
from companion.games.one_more_barrel.moves import BoxFacts
from companion.games.one_more_barrel.rules import dispatch, geography, turns
from companion.games.one_more_barrel.state import State

T = TypeVar("T")

MAP, SPACES = "map", "spaces"  # the parts of the board
ROLL_GRID, COUNTS = "rolls", "counts"  # the editors for two dice, and for a short range
NEW_REGION = " new"  # no region's name starts with a space
MOST = 100  # of anything that a move counts


class Gesture:
    def __init__(self, form: Form, state: State) -> None:
        self.form, self.state = form, state
        self.moves: list[Move] = []

    @property
    def has_read(self) -> bool:
        return any(isinstance(move, BoxFacts) for move in self.moves)

    def play(self, move: Move) -> bool:
        """False if it is impossible, which the form's preview then explains."""
        self.moves.append(move)
        try:
            self.state = dispatch.work_out(self.state, move).state
        except Impossible:
            return False
        return True

    def tried(self, option: Option[T], *moves: Move) -> Option[T]:
        return self.form.tried(option, *self.moves, *moves)

    def button(self, id: str, label: Text, *last: Move | None, **how: Unpack[Pressed]) -> None:
        self.form.button(id, label, *self.moves, *last, **how)

    def finish(
        self, label: Text, *last: Move | None, at_once: bool = False, ready: bool = True
    ) -> None:
        """The main button, which waits for every answer."""
        whole = last if ready and not self.form.waiting else (None,)
        self.button("play", label, *whole, main=True, at_once=at_once)

    def read(self, keys: Iterable[str], *, later: bool = False) -> bool:
        """Asks for those of these box facts that are not known. True once none is missing."""
        unknown = [key for key in dict.fromkeys(keys) if box.known(self.state.box, key) is None]
        asked = list(map(box.fact, unknown))
        # Side by side and explained once, they stay above the fold.
        if len(asked) > 1:
            for hint in dict.fromkeys(fact.hint for fact in asked if fact.hint):
                self.form.note(hint, "small")
        with self.form.line() if len(asked) > 1 else nullcontext():
            facts = {fact.key: self.form.fact(fact, later=later) for fact in asked}
        return not facts or (None not in facts.values() and self.play(BoxFacts(facts=facts)))

    def catch_up(self) -> bool:
        """Asks for the box facts that play is waiting for."""
        while keys := turns.missing_facts(self.state):
            if not self.read(keys):
                return False
        return True

    def count(
        self, id: str, label: Text, most: int, default: int = 0, allowed: int | None = None
    ) -> int:
        """From 0 up, in one click where the range is short."""
        shown: Shown = {"look": "chips", "editor": COUNTS} if most <= 12 else {}
        return self.form.amount(id, label, 0, min(most, MOST), default, allowed=allowed, **shown)

    def people(self, colours: Iterable[Colour] | None = None) -> list[Option[Colour]]:
        state = self.state
        listed = state.order if colours is None else colours
        return [Option(c, state.name(c), seat=state.seat(c)) for c in listed]

    def place(
        self,
        id: str,
        label: Text,
        legal: Mapping[str, bool],
        default: str | None = None,
        *,
        optional: bool = False,
        numbers: bool = True,
        new: bool = True,
    ) -> str | None:
        """A place on the map, or a new one. With `numbers`, a region's two must be known."""
        options = [Option(name, components.place(name), ok) for name, ok in legal.items()]
        options.append(Option(NEW_REGION, say("New region…"), new, named_in=f"{id}.name"))
        name = self.form.pick(id, label, options, default, on=MAP, optional=optional)
        if name == NEW_REGION:
            name = self.name(f"{id}.name")
        if name and name != BORDER and numbers and not self.read(box.region_keys(name)):
            return None
        return name

    def name(self, id: str, *, optional: bool = False) -> str | None:
        """A region's name as typed; or the region that is already spelt much like it."""
        typed = self.form.words(id, say("Region’s name"), optional=optional)
        if typed and not box.is_region_name(typed):
            self.form.note(say("“{name}” cannot be a region’s name.", name=typed), "danger")
            return None
        known = geography.regions(self.state)
        alike = (name for name in known if folded(typed) and folded(name) == folded(typed))
        return typed if typed in known else next(alike, typed or None)

    def anywhere(self, but: str | None = None) -> dict[str, bool]:
        return {name: True for name in (*geography.regions(self.state), BORDER) if name != but}


def places(names: Iterable[str]) -> dict[str, Text]:
    return {name: components.place(name) for name in names}


def figures(values: Iterable[int]) -> dict[int, Text]:
    return {value: verbatim(value) for value in values}


def picked(state: State, id: str, name: str | None) -> dict[str, object]:
    """The answers that make `Gesture.place` give that place."""
    if name is None or name == BORDER or name in geography.regions(state):
        return {id: name or ""}
    return {id: NEW_REGION, f"{id}.name": name}
