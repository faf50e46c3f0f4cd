"""The ways in which input is turned down, each with a reason that a player can read."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.engine.text import Text, joined
from companion.engine.translation import ENGLISH, translator


@dataclass(frozen=True, slots=True)
class Objection:
    """What the rules say against a move. The table may overrule it."""

    code: str
    text: Text
    rule: str  # the id of a Topic in the game's reference


class Refusal(Exception):
    """Nothing has changed, and `text` says why."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return translator(ENGLISH)(self.text)


class Unreadable(Refusal):
    """A file or a message does not have the expected form."""


class Impossible(Refusal):
    """The move cannot happen at all, so it cannot be overruled either."""


class Overtaken(Refusal):
    """The game has moved on since the move was chosen."""


class NotSaved(Refusal):
    """The journal could not store the change, so it was not made."""


class Objected(Refusal):
    """The rules object, and the table has not overruled them."""

    def __init__(self, objections: Sequence[Objection], text: Text | None = None) -> None:
        super().__init__(text or joined((objection.text for objection in objections), " "))
        self.objections = tuple(objections)
