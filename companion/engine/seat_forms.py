"""What a seat can do from its own phone, as forms that the page draws without knowing any rule."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from companion.engine.moves import Move
from companion.engine.overview import Seat
from companion.engine.text import Text

T = TypeVar("T")
Part = int | str  # one seat's share of a move that takes several: its hits, or that it is ready


@dataclass(frozen=True, slots=True)
class Company:
    """The seats that have a phone connected, and the parts handed in since the last move."""

    present: frozenset[str] = frozenset()
    parts: Mapping[str, Part] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Side:
    """A seat and its large figure: one side of a battle, or a place in an order."""

    seat: Seat | None
    name: Text
    figure: int
    caption: Text
    dice: tuple[bool, ...] = ()  # its last roll: which were hits
    ready: bool = False


@dataclass(frozen=True, slots=True)
class Share:
    """A stretch of the form's bar: a chance, or what is left of a budget."""

    label: Text
    fraction: float


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    kind: Literal["pick", "amount", "switch", "extra"]
    label: Text
    value: str | int | bool | None
    options: tuple[tuple[str, Text], ...] = ()
    least: int = 0
    most: int = 0
    hint: Text | None = None
    seats: Mapping[str, Seat] = field(default_factory=dict)  # the marker beside an option
    spent: bool = False  # one more would be objected to
    habit: bool = False  # the phone gives the same answer next time


@dataclass(frozen=True, slots=True)
class Deed:
    """A button. With `roll`, the dice are thrown on the laptop once it is pressed."""

    id: str
    label: Text
    moves: tuple[Move, ...] = ()
    roll: Callable[[], Sequence[Move]] | None = None
    main: bool = False
    part: Part | None = None  # it plays nothing yet, and waits for the other seats


@dataclass
class Form:
    """Filled from top to bottom. Each question returns its answer, so the next can depend on it.

    `answers` comes from the phone: one that is not among the options counts as not given.
    """

    answers: Mapping[str, object]
    company: Company = field(default_factory=Company)
    sides: list[Side] = field(default_factory=list)
    bar: list[Share] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)

    def pick(
        self,
        id: str,
        label: Text,
        options: Mapping[T, Text],
        default: T | None = None,
        seats: Mapping[str, Seat] | None = None,
    ) -> T | None:
        """A lone option is taken without asking twice."""
        keyed = {str(option): option for option in options}
        if len(keyed) == 1:
            default = next(iter(options))
        chosen = keyed.get(str(self.answers.get(id)), default)
        key = str(chosen) if chosen in options else None
        shown = tuple((name, options[option]) for name, option in keyed.items())
        self.questions.append(Question(id, "pick", label, key, shown, seats=seats or {}))
        return chosen if key is not None else None

    def amount(
        self, id: str, label: Text, least: int, most: int, default: int, hint: Text | None = None
    ) -> int:
        given = self.answers.get(id)
        value = max(least, min(most, given if type(given) is int else default))
        self.questions.append(Question(id, "amount", label, value, (), least, most, hint))
        return value

    def switch(self, id: str, label: Text, *, default: bool = False, habit: bool = False) -> bool:
        value = self.answers.get(id, default) is True
        self.questions.append(Question(id, "switch", label, value, habit=habit))
        return value

    def extra(self, id: str, label: Text) -> bool:
        """A switch that is seldom used: these share one line, at the form's end."""
        value = self.answers.get(id) is True
        self.questions.append(Question(id, "extra", label, value))
        return value

    def button(self, id: str, label: Text, *moves: Move, main: bool = False) -> None:
        self.deeds.append(Deed(id, label, moves, main=main))

    def roll(
        self, id: str, label: Text, roll: Callable[[], Sequence[Move]], *, main: bool = False
    ) -> None:
        self.deeds.append(Deed(id, label, roll=roll, main=main))

    def hand_in(self, id: str, label: Text, part: Part, *, main: bool = False) -> None:
        self.deeds.append(Deed(id, label, part=part, main=main))


@dataclass(frozen=True, slots=True)
class SeatAction:
    id: str
    title: Text
    fill: Callable[[Form], None]
    opens: bool = False  # it is what the seat is most likely to do now, so its form shows at once
    urgent: bool = False  # an answer to what was just done to the seat

    def form(self, answers: Mapping[str, object], company: Company | None = None) -> Form:
        form = Form(answers, company or Company())
        self.fill(form)
        return form
