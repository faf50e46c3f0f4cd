"""The fields of a technology's cost, a box of the space race, and a named area."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.box_facts import BoxFact
from companion.engine.errors import Unreadable
from companion.engine.text import Text, say
from companion.games.defcon_1.box import (
    Box,
    NamedArea,
    catalogue,
    stated,
    tree_of,
)
from companion.games.defcon_1.components.pieces import BLOCS, seat
from companion.games.defcon_1.decisions.facts import CORE, IDLE
from companion.games.defcon_1.rules import facts
from ui.games.defcon_1.fields import Yields, asked, holder_items
from ui.widgets.box_facts import FactField
from ui.widgets.choices import Choice, Dropdown, Item, narrow
from ui.widgets.inputs import Field, Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import Part, column, row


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
        tree = [each for each in tree_of(box, bloc) if each != own]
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


class AreaFields(Fields):
    def __init__(self, name: str, area: NamedArea) -> None:
        super().__init__()
        colour, holder = say("Printed colour"), say("Held at the start by")
        self.name = Field(say("Name"), name)
        self.name.setEnabled(not name)
        self._colour = Choice(colour, holder_items(BLOCS, say("Grey")), area.colour)
        self._holder = Choice(holder, holder_items(BLOCS, say("By its colour")), area.holder)
        self._yields = Yields()
        self._yields.set(area.yields)
        self._core, self._idle = Toggle(CORE, area.core), Toggle(IDLE, area.idle_factory)
        lines = (say("Name"), self.name), (colour, self._colour), (say("It yields"), self._yields)
        held = asked(holder, self._holder)
        self.setLayout(column(*(asked(*line) for line in lines), self._idle, self._core, held))
        self.setFocusProxy(self._colour if name else self.name)

    def read(self) -> dict[str, Any]:
        if not self.name.value:
            raise Unreadable(say("An area needs a name."))
        return {
            "yields": list(self._yields.value),
            "colour": self._colour.value,
            "holder": self._holder.value,
            "core": self._core.isChecked(),
            "idle_factory": self._idle.isChecked(),
        }
