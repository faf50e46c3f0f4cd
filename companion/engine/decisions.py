"""What a seat or the table may decide now, described once for the window, phones and tests."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from companion.engine.form_parts import Answers
from companion.engine.forms import Form
from companion.engine.text import Text


class When(IntEnum):
    DUE = 0  # the game waits for it, or for another that is due; the first opens by itself
    REPLY = 1  # to what was just done to the seat
    OPTIONAL = 2
    OUT_OF_TURN = 3  # found by searching: corrections, and what takes an overruling


@dataclass(frozen=True, slots=True)
class InRow:
    """How a phone shows one of many decisions that the laptop lays out on a board."""

    row: Text
    label: Text
    tag: Text


@dataclass(frozen=True, slots=True)
class Decision:
    id: str
    seat: str | None  # None: the table as a whole
    title: Text
    fill: Callable[[Form], None]
    when: When = When.DUE
    kind: str = ""  # what its prompt is called, if not by its id
    key: str | None = None
    heading: Text | None = None  # over its form, in place of the seat's name
    hint: Text | None = None
    on: str | None = None  # the part of the board that offers it; "more" is the search alone
    only: Literal["laptop", "phone"] | None = None
    lingers: bool | None = None  # other seats' moves do not close it; None: so for a reply
    in_row: InRow | None = None
    place: int | None = None  # its chip keeps this rank whatever its `when`, dimmed if out of turn

    @property
    def lingering(self) -> bool:
        return self.when is When.REPLY if self.lingers is None else self.lingers

    @property
    def address(self) -> str:
        """Two seats may have decisions with one id."""
        return address_of(self.id, self.seat)


@dataclass(frozen=True, slots=True)
class Recalled:
    """A decision, and answers that give a move. An option may be named by its value."""

    id: str
    seat: str | None
    answers: Answers = field(default_factory=dict)

    @property
    def address(self) -> str:
        return address_of(self.id, self.seat)


def address_of(id: str, seat: str | None) -> str:
    return id if seat is None else f"{seat}:{id}"
