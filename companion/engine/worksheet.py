"""The table while one move is worked out. A game adds the changes that its rules make."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from companion.engine.consequences import Consequence, Noted
from companion.engine.errors import Objection
from companion.engine.text import Text

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

StateT = TypeVar("StateT", bound="DataclassInstance")


class Worksheet(Generic[StateT]):
    """States are frozen, so each change replaces `state` and the one before is untouched."""

    def __init__(self, state: StateT) -> None:
        self.state = state
        self.consequences: list[Consequence] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def note(self, text: Text, *, on_board: bool = False, opposite: Text | None = None) -> None:
        self.consequences.append(Noted(text, on_board=on_board, opposite=opposite))


class CheckedWorksheet(Worksheet[StateT]):
    """For rules that state conditions and effects together: `check` and `apply` cannot disagree."""

    def __init__(self, state: StateT) -> None:
        super().__init__(state)
        self.objections: list[Objection] = []
        self.advice: list[Text] = []

    def object(self, code: str, rule: str, text: Text) -> None:
        if (objection := Objection(code, text, rule)) not in self.objections:
            self.objections.append(objection)
