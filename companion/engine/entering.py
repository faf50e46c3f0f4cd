"""What has been answered and not played yet. It lives outside the widgets, and outlasts them."""

from collections.abc import Sequence

from companion.engine.decisions import Decision, When
from companion.engine.form_parts import Answers
from companion.engine.forms import Form


class Entering:
    def __init__(self) -> None:
        self.chosen: str | None = None  # a decision's address; None leaves it to the game
        self._answers: dict[str, dict[str, object]] = {}
        self._when: dict[str, When] = {}
        self._habits: dict[str, object] = {}
        self._handed_on: Answers = {}
        self._moment: object = None

    def opened(self, decisions: Sequence[Decision]) -> Decision | None:
        chosen = (decision for decision in decisions if decision.address == self.chosen)
        return next(chosen, decisions[0] if decisions and decisions[0].when is When.DUE else None)

    def answers(self, decision: Decision) -> Answers:
        return {**self._habits, **self._handed_on, **self._answers.get(decision.address, {})}

    def begun(self, decision: Decision) -> bool:
        return decision.address in self._answers

    def answer(self, decision: Decision, answers: Answers) -> None:
        self._answers.setdefault(decision.address, {}).update(answers)
        self._when[decision.address] = decision.when

    def drop(self, address: str) -> None:
        self._answers.pop(address, None)
        if self.chosen == address:
            self.chosen = None

    def played(self, decision: Decision, form: Form, next_answers: Answers) -> None:
        for question in form.questions:
            if question.habit:
                self._habits[question.id] = question.answer
            else:  # it may have been one before the table's options changed
                self._habits.pop(question.id, None)
        self._handed_on, self.chosen = next_answers, None
        self.drop(decision.address)

    def clear(self) -> None:
        self._answers.clear()
        self._handed_on, self.chosen = {}, None

    def follow(self, decisions: Sequence[Decision], moment: object) -> None:
        """Answers last for as long as their decision stays open in the same phase."""
        now = {decision.address: decision.when for decision in decisions}
        moved_on, self._moment = self._moment not in (None, moment), moment
        for address in list(self._answers):
            lapsed = now.get(address) in (None, When.OUT_OF_TURN)
            if moved_on or (lapsed and now.get(address) is not self._when[address]):
                self.drop(address)
        if moved_on or self.chosen not in now:
            self.chosen = None
