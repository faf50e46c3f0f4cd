"""An event's either-or."""

from functools import partial

from companion.engine.consequences import seen_by
from companion.engine.text import joined
from companion.games.twilight_struggle.moves import Choose
from companion.games.twilight_struggle.rules.questions import Choice
from ui.games.twilight_struggle.forms.form import Desk, Form, SkipButton, button
from ui.widgets.labels import Paragraph
from ui.widgets.layout import Part, Slot, column


class ChoiceForm(Form[Choice]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._warnings, self._options, self._skip = Slot(), Slot(), SkipButton(self.table)
        self.lay_out([self._warnings], [self._options, self._skip])

    def fill(self) -> None:
        question = self.question
        warnings: list[Part] = []
        buttons: list[Part] = []
        for number, option in enumerate(question.options, 1):
            move = Choose(side=question.side, option=option.id)
            preview = self.table.preview(move)
            # An option that is a figure, such as a DEFCON level, answers to that figure.
            key = option.id if option.id.isdigit() else str(number)
            choose = button(option.label, partial(self.table.play, move), key=key)
            facts = [fact.words for fact in seen_by(None, preview.consequences)]
            choose.explain(option.label, joined(facts, "\n") if facts else None)
            buttons.append(choose)
            if preview.advice:
                words = joined([option.label, joined(preview.advice, " ")], " → ")
                warnings.append(Paragraph(words, "warning"))
        self._warnings.put(column(*warnings, gap=6) if warnings else None)
        self._options.put(column(*buttons, gap=5))
        self._skip.offer(question, self.state)
