"""Spending ops, in whichever of the three ways is chosen."""

from companion.engine.text import joined, say
from companion.games.twilight_struggle.operations import WAYS, Operations
from ui.games.twilight_struggle.forms.countries import CountriesForm
from ui.games.twilight_struggle.forms.dice import AttackForm
from ui.games.twilight_struggle.forms.form import WAY_WORDS, Desk, Form
from ui.widgets.inputs import Choice, Item
from ui.widgets.labels import Paragraph
from ui.widgets.layout import Slot, column


class OperationsForm(Form):
    def __init__(self, desk: Desk, question: Operations) -> None:
        super().__init__(desk)
        self._question = question
        ways = question.ways(self.state)
        usual = (*question.legal(self.state), *ways)[0]
        items = [Item(way, WAY_WORDS[way], key=f"Alt+{n}") for n, way in enumerate(WAYS, 1)]
        chosen = desk.way if desk.way in ways else usual
        self._way = Choice(say("Operations"), items, chosen, self._switch)
        self._slot = Slot()
        self.setLayout(column(self._way, (self._slot, 1), gap=5))
        self._open()

    def _switch(self) -> None:
        self.desk.way = self._way.value
        self._open()
        self.setFocus()

    def _open(self) -> None:
        question, way = self._question, self._way.value or "influence"
        sums = Paragraph(joined(question.arithmetic(self.state), "\n"), "small")
        self._inner: Form = (
            CountriesForm(self.desk, question, sums)
            if way == "influence"
            else AttackForm(self.desk, question, way, sums)
        )
        self._slot.put(self._inner)
        self.setFocusProxy(self._inner)
        self._inner.redrawn.connect(self._relay)
        self._relay()

    def _relay(self) -> None:
        self.finder = self._inner.finder
        self.show_on_map(self._inner.marks, self._inner.trial)

    def pick(self, country: str) -> None:
        self._inner.pick(country)

    def take_back(self, country: str = "") -> None:
        self._inner.take_back(country)

    def point(self, country: str) -> None:
        self._inner.point(country)
