"""What a form is made of. The window and the phones draw these without knowing any rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel

from companion.engine.moves import Move
from companion.engine.overview import Seat
from companion.engine.text import Text, folded, say

T = TypeVar("T", covariant=True)

# Plain data, as JSON holds it: an option's id, a list of those or of faces, a number, or words.
Answers = Mapping[str, object]
# One seat's share of a move that takes several phones: its hits, or that it is ready.
Share = int | str

Kind = Literal["pick", "several", "sequence", "amount", "switch", "words", "dice", "fact"]
# "chips" lays out every option, or every value of an amount; "list" is searched by typing.
Look = Literal["chips", "list"]
MOST_CHIPS = 12  # more options are a list, unless the question has a look
Tone = Literal[
    "body", "muted", "small", "strong", "heading", "title", "accent", "warning", "danger"
]


def id_of(value: object) -> str:
    """How an answer, or a click on a board, names an option."""
    if type(value) is str:
        return value
    if isinstance(value, Enum):
        return str(value._value_)
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, tuple):
        return "/".join(map(id_of, value))
    if isinstance(value, BaseModel):  # last, as by far the slowest to test
        return value.model_dump_json(exclude_defaults=True)
    return str(value)


@dataclass(frozen=True)
class Option(Generic[T]):
    value: T
    label: Text
    legal: bool = True  # the laptop dims the others, and a phone leaves them out
    hint: Text | None = None  # what it means or, if it is not legal, why not
    seat: Seat | None = None  # shows its marker
    key: str | None = None
    tag: Text | None = None  # a figure shown with it: a price, a chance
    also: tuple[str, ...] = ()  # other words that find it: a nickname, a card's number
    named_in: str | None = None  # a name typed to reach it answers this question
    unsure: bool = False  # not `legal` for all that the table can see, though a secret may allow it

    @property
    def verdict(self) -> Text | None:
        """What its dimming means, for those who cannot see it."""
        return None if self.legal or self.unsure else say("Against the rules")

    @property
    def id(self) -> str:
        return id_of(self.value)


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    kind: Kind
    label: Text
    answer: object  # as it now stands, default included; None while there is none
    options: tuple[Option[object], ...] = ()  # of a sequence: for its next pick
    chosen: tuple[Option[object], ...] = ()
    least: int = 0
    most: int = 0  # of an amount, of picks, or of letters
    allowed: int | None = None  # an amount above this would be objected to
    typed: bool = False  # an amount that starts empty
    decimal: bool = False  # a box fact that need not be whole
    hint: Text | None = None
    guess: Text | None = None  # ours, for a box fact
    trouble: Text | None = None  # why what was typed is no answer
    optional: bool = False
    habit: bool = False  # the same answer is offered next time
    later: bool = False  # asked before it is needed: only Enter takes the keyboard there
    key: str | None = None  # flips a switch, or adds one to an amount; with Shift, takes one
    look: Look | None = None  # None: by the number of options
    by_name: bool = False  # a list of the options is in its reader's alphabetical order
    on: str | None = None  # the part of the board that shows the options
    editor: str | None = None

    @property
    def waiting(self) -> bool:
        return self.trouble is not None or (self.answer is None and not self.optional)

    def options_for(self, reader: Callable[[Text], str]) -> list[Option[object]]:
        """In the order to list them. By name, one that leads on, such as "Other…", comes last."""
        if not self.by_name:
            return list(self.options)
        return sorted(
            self.options, key=lambda o: (o.label.message.endswith("…"), folded(reader(o.label)))
        )


@dataclass(frozen=True, slots=True)
class Note:
    id: str
    text: Text
    tone: Tone = "body"


@dataclass(frozen=True, slots=True)
class Stretch:
    """A part of a bar: a chance, or what is left of a budget."""

    label: Text
    fraction: float
    tone: Literal["accent", "good", "warning", "danger", "muted"] = "accent"


@dataclass(frozen=True, slots=True)
class Bar:
    id: str
    stretches: tuple[Stretch, ...]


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
class Sides:
    id: str
    sides: tuple[Side, ...]


@dataclass(slots=True)
class Group:
    """Parts side by side or, with `headers`, a sheet whose parts are its lines."""

    id: str
    label: Text | None = None
    seat: Seat | None = None
    headers: tuple[Text, ...] | None = None
    editor: str | None = None
    data: object = None  # for the editor alone; the parts must say the same in plain form
    parts: list[Part] = field(default_factory=list)


Part = Question | Note | Bar | Sides | Group


def questions_in(parts: Sequence[Part]) -> Iterator[Question]:
    for part in parts:
        if isinstance(part, Question):
            yield part
        elif isinstance(part, Group):
            yield from questions_in(part.parts)


@dataclass(frozen=True, slots=True)
class Button:
    id: str
    label: Text
    moves: tuple[Move, ...] = ()
    main: bool = False  # Enter presses it, and its moves are the ones previewed
    at_once: bool = False  # the input that makes it ready presses it, unless the rules object
    key: str | None = None
    hint: Text | None = None
    roll: Callable[[], Sequence[Move]] | None = None  # called on the laptop, once it is pressed
    throws: bool = False  # it answers the form's dice
    share: Share | None = None  # it plays nothing yet, and waits for the other phones
    next_answers: Answers = field(default_factory=dict)  # for the form that opens after it

    @property
    def ready(self) -> bool:
        return bool(self.moves or self.roll or self.throws) or self.share is not None
