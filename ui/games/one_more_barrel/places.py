"""Choosing a place, and naming and numbering a region that is new."""

from collections.abc import Iterable, Sequence
from typing import Self

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal
from companion.engine.text import Text, folded, say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import BORDER
from companion.games.one_more_barrel.moves import BoxFacts
from companion.games.one_more_barrel.rules import rebels
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.choosing import OneOf, fit_as_chips
from ui.widgets.box_facts import Changes, FactField
from ui.widgets.buttons import Action
from ui.widgets.captions import counted
from ui.widgets.choices import Item
from ui.widgets.inputs import Field
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import column, row
from ui.widgets.table import Facts, Table

_NEW, _NONE = " new", " none"  # no region's name starts with a space


def place_items(state: State, names: Iterable[str]) -> list[Item[str]]:
    def item(name: str) -> Item[str]:
        held = state.regions[name].holder if name in state.regions else None
        text = say("Border") if name == BORDER else components.place(name)
        return Item(name, text, state.seat(held) if held else None)

    return [item(name) for name in names]


class NewRegion(QWidget):
    """A name and its two numbers. A name that is already `known`, however typed, is that region."""

    def __init__(
        self, known: Sequence[str], facts: Facts, on_change: Action, numbered: bool
    ) -> None:
        super().__init__()
        self._facts, self._on_change = facts, on_change
        self._name = Field(say("Region’s name"), on_change=self._prefill)
        labels = say("Production"), say("Logistics needed")
        self._numbers = [FactField(box.fact(key)) for key in box.region_keys("?")]
        self._typed: set[FactField] = set()
        self._source = Paragraph(say("Prefilled from the rulebook."), "small")
        for field, label in zip(self._numbers, labels, strict=True):
            field.setAccessibleName(tr(label))
            field.setToolTip("")
            field.textEdited.connect(lambda _, field=field: self._edited(field))
        captions = say("Production"), components.LOGISTICS
        numbers = [counted(*pair) for pair in zip(captions, self._numbers, strict=True)]
        line = row((counted(say("Name"), self._name), 1), *numbers, gap=6)
        self.setLayout(column(line, self._source, gap=2))
        self._numbered = numbered
        for widget in numbers:
            widget.setHidden(not numbered)
        self.setFocusProxy(self._name)
        self.clear(known)

    def clear(self, known: Sequence[str]) -> None:
        self._known = {folded(name) or name: name for name in known}
        self._remembered: box.Box | None = None  # read when a name is first typed
        self._typed.clear()
        with QSignalBlocker(self._name):
            for field in (self._name, *self._numbers):
                field.setText("")
        self._source.hide()

    @property
    def name(self) -> str:
        typed = self._name.value
        if not typed:
            raise Refusal(say("Type the region’s name as the board prints it."))
        if not box.is_region_name(typed):
            raise Refusal(say("“{name}” cannot be a region’s name.", name=typed))
        return self._known.get(folded(typed) or typed, typed)

    @property
    def numbers(self) -> Changes:
        pairs = zip(box.region_keys(self.name), self._numbers, strict=True)
        return {key: box.fact(key).read(field.value) for key, field in pairs}

    def _edited(self, field: FactField) -> None:
        self._typed.add(field)
        self._on_change()

    def _prefill(self) -> None:
        typed = self._name.value
        if self._remembered is None:
            self._remembered = box.usable(self._facts.all())
        same = (
            name for name in box.region_names(self._remembered) if folded(name) == folded(typed)
        )
        remembered = [self._remembered.get(key) for key in box.region_keys(next(same, typed))]
        printed = box.printed_region(typed)
        for field, own, given in zip(self._numbers, remembered, printed, strict=True):
            if field not in self._typed:
                field.setText(str(own or given or ""))
        self._source.setVisible(self._numbered and any(printed) and not any(remembered))
        self._on_change()


class PlacePicker(QWidget):
    """One of `names`, or a new region. Rebels go to regions that need no numbers yet."""

    def __init__(
        self, name: Text, table: Table[State], on_change: Action, *, numbered: bool = True
    ) -> None:
        super().__init__()
        self._table, self._on_change, self._numbered = table, on_change, numbered
        self._new: NewRegion | None = None
        self._choice: OneOf[str] = OneOf(name, (), None, self._chosen)
        self._layout = column(self._choice, gap=6)
        self.setLayout(self._layout)

    def offer(self, names: Sequence[str], chosen: str | None = None) -> Self:
        state = self._state = self._table.state
        items = [*place_items(state, names), Item(_NEW, say("New region…"))]
        if chosen not in names:
            chosen = None if set(names) - {BORDER} else _NEW
        if chosen is None and not fit_as_chips(items):  # a list always shows something
            items.insert(0, Item(_NONE, say("Choose…")))
        self._choice.offer(items, chosen)
        if self._new is not None:
            self._new.clear(known_names(state))
        self._show_new()
        return self

    @property
    def first(self) -> QWidget | None:
        return self._new if self._choice.value == _NEW else None

    @property
    def value(self) -> str:
        chosen = self._choice.value
        if chosen is None or chosen == _NONE:
            raise Refusal(say("Choose where."))
        return self._new.name if chosen == _NEW and self._new else chosen

    @property
    def naming(self) -> list[BoxFacts]:
        """The move that numbers the region, if it is new."""
        name = self.value
        if self._new is None or name == BORDER or name in box.region_names(self._state.box):
            return []
        return [BoxFacts(facts=self._new.numbers)]

    def _show_new(self) -> None:
        wanted = self._choice.value == _NEW
        if wanted and self._new is None:
            known = known_names(self._state)
            self._new = NewRegion(known, self._table.facts, self._on_change, self._numbered)
            self._layout.addWidget(self._new)
        if self._new is not None:
            self._new.setVisible(wanted)

    def _chosen(self) -> None:
        self._show_new()
        if self._new is not None and self._new.isVisible():
            self._new.setFocus()
        self._on_change()


def known_names(state: State) -> list[str]:
    """Numbered regions, and those where only rebels have been."""
    hideouts = (player.rebel_region for player in state.players.values() if player.rebel_region)
    return sorted(
        {*hideouts, *rebels.eastern(state), *state.regions, *box.region_names(state.box)},
        key=folded,
    )
