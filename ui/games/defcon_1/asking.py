"""Asking for a box fact in place. A cost or a space box adds lists to the shared fields."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.box_facts import BoxFact
from companion.engine.errors import Refusal, Unreadable
from companion.engine.text import Text, say
from companion.games.defcon_1.box import FIGURES, Box, box_of, catalogue, fact_title, stated
from companion.games.defcon_1.components.pieces import BLOCS, seat
from companion.games.defcon_1.moves import BoxFacts
from companion.games.defcon_1.rules import facts
from companion.games.defcon_1.state import State
from ui.widgets.box_facts import FactField, FactQuestion, remember
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Dropdown, Item, narrow
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Part, column, holder, row, scrolling
from ui.widgets.table import Table


def enter(table: Table[State], values: Mapping[str, Any]) -> None:
    """Into this game, and then into memory for the next ones."""
    table.play(BoxFacts(box=box_of(values)), then=lambda: remember(table.facts, values))


def question(table: Table[State], key: str, cancel: Action) -> QWidget:
    box = table.state.box
    if key.partition(".")[0] in FIGURES:
        asked = facts.asked(box, key)
        return FactQuestion(asked, table.facts, lambda values: enter(table, values), cancel)
    fields = fields_for(box, key, box_of({key: table.facts.get(key)}))
    trouble = Paragraph(role="danger")

    def submit() -> None:
        try:
            enter(table, {key: fields.read()})
        except Refusal as refusal:
            trouble.set(refusal.text)

    buttons = row(
        (Paragraph(say("Asked once, then remembered for later games."), "small"), 1),
        Button(say("Cancel"), cancel, "quiet"),
        Button(say("Remember"), submit, "primary", key="Return"),
    )
    body = column(Paragraph(fact_title(box, key), "heading"), fields, trouble, STRETCH, gap=4)
    asking = holder(column((scrolling(body), 1), buttons))
    asking.setFocusProxy(fields)
    return asking


class Fields(QWidget):
    def read(self) -> dict[str, Any]:
        """The fact as it is remembered. A Refusal says what is wrong."""
        raise NotImplementedError


def fields_for(box: Box, key: str, known: Box) -> Fields:
    """Prefilled from what is `known`, or else from the rulebook."""
    hint = facts.prefill(key)
    if key in known.keys:
        value, note = known.fact(key).model_dump(), None
    else:
        value, note = (hint.value, hint.note) if hint else ({}, None)
    value = {**value, **{part: given for part, given in stated(key).items() if not value.get(part)}}
    fields = CostFields(box, key, value) if key.startswith("costs") else ProgramFields(box, value)
    for part, field in fields.by_name.items():
        field.setEnabled(part not in stated(key) or value[part] != stated(key)[part])
    notes = Paragraph(facts.where(key), "small"), Paragraph(note, "warning") if note else None
    fields.setLayout(column(*notes, *fields.parts, gap=5))
    return fields


def _refuse(entered: Box, known: Box) -> None:
    for fault in facts.faults(entered, known):
        raise Unreadable(fault)


def _line(field: QWidget, name: Text) -> Part:
    return row((Paragraph(name), 2), (narrow(field), 3) if isinstance(field, Dropdown) else field)


def _technologies(box: Box, keys: list[str]) -> list[Item[str | None]]:
    names = catalogue(box)
    found: list[Item[str | None]] = [Item(None, say("Nothing"))]
    return found + [Item(key, names[key].name) for key in keys]


class CostFields(Fields):
    def __init__(self, box: Box, key: str, value: Mapping[str, Any]) -> None:
        super().__init__()
        self._key = key.removeprefix("costs.")
        _, bloc, own = key.split(".")
        tree = [k for k, each in catalogue(box).items() if each.bloc in (None, bloc) and k != own]
        first, second = say("First step"), say("Second step, if any")
        self._first = FactField(BoxFact("first", first), value.get("first"))
        self._second = FactField(BoxFact("second", second), value.get("second") or None)
        self._second.setPlaceholderText("–")
        needs, too = say("Requires"), say("Also requires")
        self._requires = Dropdown(needs, _technologies(box, tree), value.get("requires"))
        self._also = Dropdown(too, _technologies(box, tree), value.get("also_requires"))
        self._space = Toggle(
            say("Its tile comes from the space race"), bool(value.get("from_space"))
        )
        self.by_name: dict[str, QWidget] = {"requires": self._requires, "from_space": self._space}
        self.setFocusProxy(self._first)
        self.parts: tuple[Part, ...] = (
            row(_line(self._first, first), _line(self._second, second), gap=16),
            _line(self._requires, needs),
            _line(self._also, too),
            self._space,
        )

    def read(self) -> dict[str, Any]:
        first, second = self._first.read(), self._second.read() if self._second.value else 0
        _refuse(
            Box.model_validate({"costs": {self._key: {"first": first, "second": second}}}), Box()
        )
        return {
            "first": first,
            "second": second,
            "requires": self._requires.value,
            "also_requires": self._also.value,
            "from_space": self._space.isChecked(),
        }


class ProgramFields(Fields):
    def __init__(self, box: Box, value: Mapping[str, Any]) -> None:
        super().__init__()
        owners: list[Item[str | None]] = [Item(None, say("Nobody"))]
        owners += [Item(bloc, name, seat(bloc)) for bloc, name in BLOCS.items()]
        whose, gives = say("Owner"), say("Technology tile")
        self._box = box
        self._owner = Dropdown(whose, owners, value.get("owner"))
        self._tile = Dropdown(gives, _technologies(box, [*catalogue(box)]), value.get("technology"))
        self._satellite = Toggle(say("It shows a satellite"), bool(value.get("satellite")))
        self._last = Toggle(say("It is the last box"), bool(value.get("last")))
        self.by_name: dict[str, QWidget] = {"owner": self._owner, "technology": self._tile}
        self.setFocusProxy(self._satellite if value.get("owner") else self._owner)
        self.parts: tuple[Part, ...] = (
            _line(self._owner, whose),
            _line(self._tile, gives),
            self._satellite,
            self._last,
        )

    def read(self) -> dict[str, Any]:
        owner, tile = self._owner.value, self._tile.value
        entered = {"space": {"1": {"owner": owner, "technology": tile}}}
        _refuse(Box.model_validate(entered), self._box)
        return {
            "owner": owner,
            "technology": tile,
            "satellite": self._satellite.isChecked(),
            "last": self._last.isChecked(),
        }
