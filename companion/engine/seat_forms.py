"""What a seat can do from its own phone, as forms that the page draws without knowing any rule."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from companion.engine.moves import Move
from companion.engine.text import Text

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    kind: Literal["pick", "amount", "switch"]
    label: Text
    value: str | int | bool | None
    options: tuple[tuple[str, Text], ...] = ()
    least: int = 0
    most: int = 0
    hint: Text | None = None


@dataclass(frozen=True, slots=True)
class Deed:
    """A button. With `roll`, the dice are thrown on the laptop once it is pressed."""

    id: str
    label: Text
    moves: tuple[Move, ...] = ()
    roll: Callable[[], Sequence[Move]] | None = None
    main: bool = False


@dataclass
class Form:
    """Filled from top to bottom. Each question returns its answer, so the next can depend on it.

    `answers` comes from the phone: one that is not among the options counts as not given.
    """

    answers: Mapping[str, object]
    questions: list[Question] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)

    def pick(
        self, id: str, label: Text, options: Mapping[T, Text], default: T | None = None
    ) -> T | None:
        """A lone option is taken without asking twice."""
        keyed = {str(option): option for option in options}
        if len(keyed) == 1:
            default = next(iter(options))
        chosen = keyed.get(str(self.answers.get(id)), default)
        key = str(chosen) if chosen in options else None
        shown = tuple((name, options[option]) for name, option in keyed.items())
        self.questions.append(Question(id, "pick", label, key, shown))
        return chosen if key is not None else None

    def amount(
        self, id: str, label: Text, least: int, most: int, default: int, hint: Text | None = None
    ) -> int:
        given = self.answers.get(id)
        value = max(least, min(most, given if type(given) is int else default))
        self.questions.append(Question(id, "amount", label, value, (), least, most, hint))
        return value

    def switch(self, id: str, label: Text, hint: Text | None = None) -> bool:
        value = self.answers.get(id) is True
        self.questions.append(Question(id, "switch", label, value, hint=hint))
        return value

    def button(self, id: str, label: Text, *moves: Move, main: bool = False) -> None:
        self.deeds.append(Deed(id, label, moves, main=main))

    def roll(self, id: str, label: Text, roll: Callable[[], Sequence[Move]]) -> None:
        self.deeds.append(Deed(id, label, roll=roll, main=not self.deeds))


@dataclass(frozen=True, slots=True)
class SeatAction:
    id: str
    title: Text
    fill: Callable[[Form], None]
    opens: bool = False  # it is what the seat is most likely to do now, so its form shows at once

    def form(self, answers: Mapping[str, object]) -> Form:
        form = Form(answers)
        self.fill(form)
        return form
