"""Tells a screen reader what the open form asks for and objects to, whenever that changes."""

from PySide6.QtWidgets import QWidget

from companion.engine.deciding import Filled
from companion.engine.text import Text, say
from ui.widgets.buttons import key_name
from ui.widgets.speech import Subject, announce


class Prompter:
    def __init__(self, panel: QWidget) -> None:
        self._panel = panel
        self._address = ""
        self._told: dict[Subject, list[Text]] = {}

    def follow(self, filled: Filled | None, seat: Text | None) -> None:
        """`seat` is whose form it is, if that is not the one whose turn it is."""
        if filled is None:
            self._address = ""
            return
        decision, opening = filled.decision, []
        if decision.address != self._address:
            self._address, self._told = decision.address, {}
            opening = [text for text in (seat, decision.heading or decision.title) if text]
        self._tell(Subject.FORM, _next_step(filled), opening)
        self._tell(Subject.OBJECTION, _against(filled), [])

    def _tell(self, subject: Subject, texts: list[Text], opening: list[Text]) -> None:
        before, self._told[subject] = self._told.get(subject, []), texts
        announce(self._panel, subject, *opening, *(text for text in texts if text not in before))


def _next_step(filled: Filled) -> list[Text]:
    waiting = [question.label for question in filled.form.questions if question.waiting][:1]
    if (main := filled.form.leading) and main.ready:
        return [*waiting, say("{action} ({key})", action=main.label, key=key_name("Return"))]
    return waiting


def _against(filled: Filled) -> list[Text]:
    texts = [question.trouble for question in filled.form.questions]
    if seen := filled.preview:
        texts += [seen.impossible, *(objection.text for objection in seen.objections), *seen.advice]
    return [text for text in texts if text]
