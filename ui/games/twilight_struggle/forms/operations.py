"""Spending ops, in whichever of the three ways is chosen."""

from typing import Any

from companion.engine.text import say
from companion.games.twilight_struggle.rules.operations import WAYS, Operations
from ui.games.twilight_struggle.forms.countries import CountriesForm
from ui.games.twilight_struggle.forms.dice import AttackForm
from ui.games.twilight_struggle.forms.form import WAY_WORDS, Desk, Form
from ui.games.twilight_struggle.forms.shelf import Shelf
from ui.widgets.choices import Choice, Item
from ui.widgets.layout import column


class OperationsForm(Form[Operations]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        items = [Item(way, WAY_WORDS[way], key=f"Alt+{n}") for n, way in enumerate(WAYS, 1)]
        self._way = Choice(say("Operations"), items, None, self._switch)
        self._shelf = Shelf(desk, (CountriesForm, AttackForm))
        self._shelf.redrawn.connect(self._relay)
        self.setLayout(column(self._way, (self._shelf, 1), gap=5))

    def fill(self) -> None:
        ways, wanted = self.question.ways(self.state), self.desk.way
        self._way.set(wanted if wanted in ways else (*self.question.legal(self.state), *ways)[0])
        self._open()

    def _switch(self) -> None:
        self.desk.way = self._way.value
        self._open()
        self.setFocus()

    def _open(self) -> None:
        way = self._way.value
        self._inner: Form[Any] = (
            self._shelf.open(CountriesForm, self.question)
            if way == "influence"
            else self._shelf.open(AttackForm, (self.question, way))
        )
        self.setFocusProxy(self._inner)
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
