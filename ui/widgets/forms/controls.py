"""The plain controls of a form. Each is built once, and shown one question after another."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option, Question
from companion.engine.text import joined, say, verbatim
from ui.widgets.faces import Cut
from ui.widgets.forms.answering import Answering
from ui.widgets.forms.chips import InputDevice, OptionChips
from ui.widgets.inputs import Field, Stepper
from ui.widgets.keyboard import DIGITS
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, restyle, row
from ui.widgets.theme import px

NOTHING = joined(())


@dataclass(frozen=True)
class Surroundings:
    """What every part of one panel's forms works with."""

    answering: Answering
    narrow: bool
    devices: frozenset[str]
    cut: Cut  # of its chips
    controls: "list[Control]" = field(default_factory=list)  # all that were ever built for it


class PartView(QWidget):
    """Draws a part of a form. A game's editor is one too."""

    stretches = False  # takes the form's spare height

    def __init__(self, around: Surroundings) -> None:
        super().__init__()
        self.around, self.answering = around, around.answering

    def set(self, part: Any) -> None:
        raise NotImplementedError


class Control(PartView):
    question: Question
    entry: QWidget | None = None  # where the answer is typed, if it is
    captioned = True

    def set(self, part: Question) -> None:
        before: Question | None = getattr(self, "question", None)
        self.question = part
        if before is None:
            self.around.controls.append(self)
        if before is None or before.label != part.label:
            for widget in filter(None, (self, self.entry)):
                widget.setAccessibleName(tr(part.label))
        self.draw()

    def draw(self) -> None:
        raise NotImplementedError


class Chips(Control):
    """Every option, every value of a small amount, or every face of a die."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.chips = self.device()
        self.chips.picked.connect(self._pick)
        self.setLayout(column(self.chips))

    def device(self) -> InputDevice:
        """An editor may lay the same options out in a way of its own."""
        return OptionChips(self.around.cut)

    def draw(self) -> None:
        question = self.question
        if question.kind in ("amount", "dice"):
            allowed = question.most if question.allowed is None else question.allowed
            options = [_figure(n, n <= allowed) for n in range(question.least, question.most + 1)]
            self.chips.offer(options, [str(question.answer)])
        else:
            self.chips.offer(question.options, [option.id for option in question.chosen])

    def _pick(self, id: str) -> None:
        if self.question.kind in ("amount", "dice"):
            self.answering.answer(self.question.id, int(id))
        else:
            self.answering.pick(self.question, id)


@lru_cache(maxsize=128)
def _figure(n: int, legal: bool) -> Option[object]:
    return Option(n, verbatim(n), legal)


class Switch(Chips):
    captioned = False

    def draw(self) -> None:
        question = self.question
        option = Option("on", question.label, hint=question.hint, key=question.key)
        self.chips.light([option], ["on"] if question.answer else [])

    def _pick(self, id: str) -> None:
        self.answering.answer(self.question.id, not self.question.answer)


class Steps(Control):
    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._drawing = False
        self.stepper = Stepper(NOTHING, 0, 999, 0, self._step)
        self.entry = self.stepper.number
        self.setLayout(row(self.stepper, STRETCH, gap=0))

    def draw(self) -> None:
        question, self._drawing = self.question, True
        assert isinstance(question.answer, int)
        self.stepper.rename(question.label)
        self.stepper.limit(question.least, question.most)
        if self.stepper.value != question.answer:
            self.stepper.set(question.answer)
        over = question.allowed is not None and question.answer > question.allowed
        restyle(self.stepper.number, "unmatched", over)
        self._drawing = False

    def _step(self) -> None:
        if not self._drawing and hasattr(self, "question"):
            self.answering.answer(self.question.id, self.stepper.value, typing=True)


class Typed(Control):
    """Words, a number that starts empty, or a box fact."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.entry = self._field = Field(NOTHING)
        self._field.textEdited.connect(self._type)
        self.chips = OptionChips(around.cut)
        self.chips.picked.connect(lambda id: self.answering.answer(self.question.id, id))
        self._trouble = Paragraph(role="danger")
        line = row((self._field, 1), (self.chips, 1), gap=5)
        line.addStretch(0)  # a lone field would stand in the middle
        self.setLayout(column(line, self._trouble, gap=3))

    def draw(self) -> None:
        question, field = self.question, self._field
        words = question.kind == "words"
        field.setProperty(DIGITS, not words)
        field.setMinimumWidth(px(48))
        field.setMaximumWidth(px(420 if words else 76))
        field.setMaxLength(question.most if words else 24)
        guess = say("{guess}?", guess=question.guess) if question.guess else NOTHING
        field.setPlaceholderText(tr(guess))
        answers = self.answering.filled.answers if self.answering.filled else {}
        typed = answers.get(question.id, question.answer)
        named = [option for option in question.options if option.id == typed]
        if field.text() != (shown := "" if typed is None or named else str(typed)):
            field.setText(shown)
        self.chips.light(question.options, [str(question.answer)])
        self.chips.setHidden(words)
        self._trouble.set(question.trouble)
        self._trouble.setHidden(question.trouble is None)

    def _type(self, typed: str) -> None:
        self.answering.answer(self.question.id, typed, typing=True)
