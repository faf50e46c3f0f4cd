"""Box facts: the page on which the board’s tables are copied."""

from companion.engine.errors import Refusal
from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.box import contradictions
from companion.games.one_more_barrel.box import tables as box_tables
from companion.games.one_more_barrel.moves import BoxFacts
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.new_region import NewRegion
from ui.widgets.box_facts import Changes, FactSheet, remember
from ui.widgets.labels import Label
from ui.widgets.layout import Slot, panel
from ui.widgets.table import Facts, Table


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
        self._new = NewRegion(box.named_in(known), self._add)
        adding = panel(Label(say("New region"), "heading"), self._new)
        self._sheet = FactSheet(box_tables.tables(known), known, self._save, intro, adding)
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
        self._table.play(move)
        if len(self._table.entries) == played:
            raise Refusal(say("Nothing was changed."))

    def _add(self, _name: str, facts: Changes) -> None:
        if self._sheet.submit():
            self._save(facts)
            self._build()
            self._sheet.show()
            self._sheet.go_to(self._new)
