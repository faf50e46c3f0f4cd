"""The keys of the open form, and of the decisions on offer."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from companion.engine.decisions import Decision
from ui.widgets.buttons import Action, shortcut
from ui.widgets.forms.answering import Answering


class Keys:
    """One shortcut for each key, whatever it means now: two would make Qt ignore both."""

    def __init__(self, owner: QWidget) -> None:
        self._owner = owner
        self._shortcuts: dict[str, QShortcut] = {}
        self.meanings: Mapping[str, Action] = {}

    def set(self, meanings: Mapping[str, Action]) -> None:
        self.meanings = meanings
        for key in meanings.keys() - self._shortcuts.keys():
            self._shortcuts[key] = shortcut(self._owner, key, partial(self._press, key))
        for key, each in self._shortcuts.items():
            each.setEnabled(key in meanings)

    def _press(self, key: str) -> None:
        self.meanings[key]()


def meanings(answering: Answering, decisions: Sequence[Decision]) -> dict[str, Action]:
    """Where two want one key, the first has it: buttons, then the question that waits."""
    found: dict[str, Action] = {}
    for key, action in _wanted(answering, decisions):
        if key is not None:
            found.setdefault(key, action)
    return found


def _wanted(
    answering: Answering, decisions: Sequence[Decision]
) -> Iterator[tuple[str | None, Action]]:
    for button in answering.filled.form.buttons if answering.filled else ():
        yield button.key, partial(answering.press, button.id)
    for question in answering.in_typing_order:
        if question.kind == "switch":
            yield question.key, partial(answering.answer, question.id, not question.answer)
        elif question.kind == "dice" or (question.kind == "amount" and question.look == "chips"):
            for value in range(max(0, question.least), min(9, question.most) + 1):
                if question.kind == "dice" or question.waiting:
                    yield str(value), partial(answering.answer, question.id, value)
        if question.kind == "amount" and question.key and isinstance(question.answer, int):
            for key, step in ((question.key, 1), (f"Shift+{question.key}", -1)):
                yield key, partial(answering.answer, question.id, question.answer + step)
        for option in question.options:
            if option.key:
                yield option.key, partial(answering.pick, question, option.id)
    for decision in decisions:
        yield decision.key, partial(answering.choose, decision.address)
