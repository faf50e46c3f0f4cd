"""Box facts: the question when one is first needed, and the page that edits them all."""

from collections.abc import Sequence

from companion.engine.errors import Refusal
from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.box import contradictions
from companion.games.one_more_barrel.box import tables as box_tables
from companion.games.one_more_barrel.moves import BoxFacts
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.form import Form, play
from ui.games.one_more_barrel.places import NewRegion
from ui.widgets.box_facts import Changes, FactQuestion, FactSheet, remember
from ui.widgets.buttons import Action, Button, shortcut
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, column, panel, row
from ui.widgets.table import Facts, Table
from ui.widgets.theme import px


class Question(Form):
    """With `then`, it stands in the way of something that the player may also give up."""

    def __init__(
        self, table: Table[State], keys: Sequence[str], then: Action | None = None
    ) -> None:
        super().__init__(table, say("Box facts"))
        self.first = FactQuestion(
            [box.fact(key) for key in keys],
            table.facts,
            lambda answers: play(table, BoxFacts(facts=answers), then=then),
            self.left.emit if then else None,
        )
        if then:
            shortcut(self, "Esc", self.left.emit)
        self.setLayout(column(self.first))


class FactsPage(Slot):
    """The remembered facts or, given a table, that game's own copy of them."""

    def __init__(self, facts: Facts, table: Table[State] | None = None) -> None:
        super().__init__()
        self._facts, self._table = facts, table
        self._queried: Changes | None = None
        self._build()

    def _build(self) -> None:
        known = dict(self._table.state.box) if self._table else box.usable(self._facts.all())
        intro = (
            say("Changes apply to this game from now on, and to later games.")
            if self._table
            else say("New games start with these. Games under way keep their own.")
        )
        self._new = NewRegion(box.region_names(known), self._facts, lambda: None, True)
        self._trouble = Paragraph(role="danger")
        add = row((self._trouble, 1), Button(say("Add the region"), self._add))
        adding = panel(Label(say("New region"), "heading"), self._new, add)
        adding.setFixedWidth(px(440))
        tables = box_tables.tables(known)
        self._sheet = FactSheet(tables, known, self._save, intro, row(adding, STRETCH))
        self.put(self._sheet)

    def _save(self, changes: Changes) -> None:
        if self._table is None:
            merged = box.usable({**self._facts.all(), **changes})
            if changes != self._queried and (found := contradictions.first(merged, changes)):
                self._queried = changes
                raise Refusal(say("{reason} Confirm once more to keep it.", reason=found[1]))
            remember(self._facts, changes)
            return
        move, played = BoxFacts(facts=changes), len(self._table.entries)
        if reason := self._table.preview(move).impossible:
            raise Refusal(reason)
        play(self._table, move)
        if len(self._table.entries) == played:
            raise Refusal(say("Nothing was changed."))

    def _add(self) -> None:
        try:
            numbers = self._new.numbers
            if self._sheet.submit():
                self._save(numbers)
                self._build()
        except Refusal as refusal:
            self._trouble.set(refusal.text)
