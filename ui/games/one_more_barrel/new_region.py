"""Naming a region outside play: on the page of box facts, and in Match the board."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal
from companion.engine.text import say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.box import tables
from companion.games.one_more_barrel.components import BORDER
from ui.widgets.box_facts import Changes
from ui.widgets.buttons import Button
from ui.widgets.captions import counted
from ui.widgets.choices import Chips, Item
from ui.widgets.inputs import Field, Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.theme import px


class NewRegion(QWidget):
    """`add` gets its name and its facts, and may raise a Refusal."""

    def __init__(self, known: Sequence[str], add: Callable[[str, Changes], object]) -> None:
        super().__init__()
        self._known, self._add = known, add
        labels = say("Region’s name"), say("Production"), say("Logistics needed")
        self._fields = [Field(label) for label in labels]
        for field, width in zip(self._fields, (200, 90, 90), strict=True):
            field.setFixedWidth(px(width))
            field.setPlaceholderText("?")  # its caption stands above it
        self.setFocusProxy(self._fields[0])
        self._east, self._trouble = Toggle(say("In the east")), Paragraph(role="danger")
        others = [Item(name, components.place(name)) for name in (BORDER, *known)]
        self._near: Chips[str] = Chips(say("Next door"), others)
        asked = (counted(label, field) for label, field in zip(labels, self._fields, strict=True))
        self.setLayout(
            column(
                row(*asked, self._east, STRETCH, gap=12),
                counted(say("Next door"), self._near),
                row((self._trouble, 1), Button(say("Add the region"), self._submit)),
            )
        )

    def _submit(self) -> None:
        name, production, needed = (field.value for field in self._fields)
        try:
            facts = tables.read_region(name, (production, needed), self._known)
            facts |= {box.east_key(name): 1} if self._east.isChecked() else {}
            keys = (box.neighbour_key((name, other)) for other in self._near.values)
            self._trouble.clear()
            for field in self._fields:
                field.clear()
            self._add(name, facts | dict.fromkeys(filter(box.pair_in, keys), 1))
        except Refusal as refusal:
            self._trouble.set(refusal.text)
            for field, typed in zip(self._fields, (name, production, needed), strict=True):
                field.setText(typed)
