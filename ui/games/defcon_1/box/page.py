"""Every box fact on one page: the boards' figures, the areas, technologies and the space race."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal, Unreadable
from companion.engine.text import Text, folded, joined, say
from companion.games.defcon_1.box import (
    FIGURES,
    Box,
    NamedArea,
    box_of,
    catalogue,
    fact_title,
    facts_of,
    name_of,
    spare_key,
    tree_of,
)
from companion.games.defcon_1.components.pieces import BLOCS, SHORT, Bloc, seat, yields_name
from companion.games.defcon_1.components.places import area_name, as_printed
from companion.games.defcon_1.components.technologies import SOURCES
from companion.games.defcon_1.moves import BoxFacts
from companion.games.defcon_1.rules import facts as box_facts
from companion.games.defcon_1.rules.named_areas import name_clash
from companion.games.defcon_1.state import State
from ui.games.defcon_1.box.fields import AreaFields, Fields, fields_for
from ui.games.defcon_1.box.tile import TileFields
from ui.widgets.box_facts import FactSheet, remember
from ui.widgets.buttons import Button
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Part, Slot, centred, column, panel, row, scrolling
from ui.widgets.picker import Picker
from ui.widgets.table import Facts, Table

Save = Callable[[Mapping[str, Any]], None]


class BoxPage(QWidget):
    """Changes are remembered for new games. An open game takes them only if asked to."""

    def __init__(self, facts: Facts, table: Table[State] | None = None) -> None:
        super().__init__()
        self._facts, self._table = facts, table
        tabs = [Item("figures", say("Boards and DEFCON")), Item("space", say("Space race"))]
        tabs.append(Item("areas", say("Areas")))
        tabs += [Item(bloc, SHORT[bloc], seat(bloc), say("Technologies")) for bloc in BLOCS]
        self._tab = Choice(say("Box facts"), tabs, "figures", self._turn)
        playing = table is not None and not table.read_only and not table.state.ending
        self._here = Toggle(say("Use my changes in this game too"), playing)
        self._slot = Slot()
        page = column(self._tab, self._here if playing else None, (self._slot, 1), gap=6)
        self.setLayout(centred(page, 1240, self))
        self._turn()

    def _known(self) -> dict[str, Any]:
        """An imported game may know facts that this computer does not."""
        return {**(facts_of(self._table.state.box) if self._table else {}), **self._facts.all()}

    def _save(self, changes: Mapping[str, Any]) -> None:
        """A figure is kept with the rest of its row, which may have come from the open game."""
        rows = {key.rpartition(".")[0] for key in changes if key.partition(".")[0] in FIGURES}
        whole = {k: value for k, value in self._known().items() if k.rpartition(".")[0] in rows}
        whole.update(changes)
        remember(self._facts, whole)
        if self._table and self._here.isChecked():
            box, known = box_of(whole), self._table.state.box
            if known.merged(box) != known:
                self._table.play(BoxFacts(box=box))

    def _turn(self) -> None:
        tab, known = self._tab.value, self._known()
        if tab == "figures":
            tables = [box_facts.table(box_of(known), part) for part in FIGURES]
            self._slot.put(FactSheet(tables, known, self._save))
        elif tab == "areas":
            self._slot.put(_Areas(lambda: box_of(self._known()), self._save))
        else:
            bloc = next((each for each in BLOCS if each == tab), None)
            self._slot.put(_Browser(bloc, lambda: box_of(self._known()), self._save))


class _Browser(QWidget):
    """One bloc's technologies or, with no bloc, the boxes of the space race."""

    def __init__(self, bloc: Bloc | None, known: Callable[[], Box], save: Save) -> None:
        super().__init__()
        self._bloc, self._known, self._save = bloc, known, save
        name = say("Find a technology") if bloc else say("Space race")
        self._picker = Picker(name, self._offers(), self._open)
        self._slot, self._said = Slot(), Paragraph(role="accent")
        add = Button(say("Add a technology"), self._add) if bloc else None
        self.setLayout(
            row((column((self._picker, 1), add), 2), (panel((self._slot, 1), self._said), 5))
        )
        self._open(self._offers()[0].value)

    def _offers(self) -> list[Item[str]]:
        box, bloc = self._known(), self._bloc
        if bloc is None:
            keys = [f"space.{number}" for number in box_facts.space_boxes(box)]
            return [Item(k, fact_title(box, k), hint=_summary(box, k)) for k in keys]
        names = {f"costs.{bloc}.{key}": each.name for key, each in tree_of(box, bloc).items()}
        return [Item(key, name, hint=_summary(box, key)) for key, name in names.items()]

    def _open(self, key: str) -> None:
        box, about, more = self._known(), [], None
        if self._bloc:
            own = key.rpartition(".")[2]
            technology = catalogue(box)[own]
            about = [Paragraph(technology.effect), Label(SOURCES[technology.source], "small")]
            more = Button(say("Correct its effect"), partial(self._edit_tile, self._bloc, own))
        self._edit(key, fact_title(box, key), fields_for(box, key, box), *about, more=more)

    def _edit_tile(self, bloc: Bloc, own: str) -> None:
        box = self._known()
        self._edit(f"tiles.{own}", fact_title(box, f"tiles.{own}"), TileFields(box, bloc, own))

    def _add(self) -> None:
        if self._bloc:
            self._edit_tile(self._bloc, spare_key(self._known()))

    def _edit(self, key: str, title: Text, fields: Fields, *about: Part, more: Part = None) -> None:
        keep = Button(
            say("Remember"), partial(self._keep, key, fields.read), "primary", key="Return"
        )
        forget = Button(say("Forget"), partial(self._keep, key, lambda: None), "quiet")
        body = scrolling(column(Paragraph(title, "heading"), *about, fields, STRETCH))
        self._said.set(None)
        self._slot.put(column((body, 1), row(more, STRETCH, forget, keep)), fields)

    def _keep(self, key: str, read: Callable[[], Any]) -> None:
        try:
            value = read()
            self._save({key: value})
        except Refusal as refusal:
            self._said.set(refusal.text)
            return
        self._picker.offer(self._offers())
        own = key.removeprefix("tiles.")
        if own != key and any(item.value.endswith(f".{own}") for item in self._offers()):
            self._open(f"costs.{self._bloc}.{own}")
        self._said.set(say("Remembered.") if value else say("Forgotten for new games."))


class _Areas(QWidget):
    """Enter remembers an area and opens a blank one, so that a map is copied in one sitting."""

    def __init__(self, known: Callable[[], Box], save: Save) -> None:
        super().__init__()
        self._known, self._save = known, save
        self._picker: Picker[str] = Picker(say("Areas"), (), self._open)
        self._slot, self._said = Slot(), Paragraph(role="accent")
        listed = column((self._picker, 1), Button(say("Name an area"), partial(self._open, "")))
        self.setLayout(row((listed, 2), (panel((self._slot, 1), self._said), 5)))
        self._open("")

    def _open(self, name: str) -> None:
        areas = self._known().areas
        self._picker.offer(
            Item(each, area_name(each), area.colour and seat(area.colour), yields_name(area.yields))
            for each, area in sorted(areas.items(), key=lambda each: folded(tr(area_name(each[0]))))
        )
        fields = AreaFields(name, areas.get(name, NamedArea()))
        keep = Button(say("Remember"), partial(self._keep, name, fields), "primary", key="Return")
        forget = Button(say("Forget"), partial(self._keep, name, None), "quiet") if name else None
        body = scrolling(column(fields, STRETCH))
        self._slot.put(column((body, 1), row(STRETCH, forget, keep)), fields)

    def _keep(self, was: str, fields: AreaFields | None) -> None:
        name = was or (as_printed(fields.name.value) if fields else was)
        try:
            if not was and (clash := name_clash(name, self._known().areas)):
                raise Unreadable(clash)
            self._save({f"areas.{name}": fields and fields.read()})
        except Refusal as refusal:
            self._said.set(refusal.text)
            return
        self._open("")
        self._said.set(say("Remembered.") if fields else say("Forgotten for new games."))


def _summary(box: Box, key: str) -> Text | None:
    if (fact := box.fact(key)) is None:
        return None
    if key.startswith("costs"):
        return say("{n} R&D", n=f"{fact.first} + {fact.second}" if fact.second else fact.first)
    parts = [SHORT[fact.owner] if fact.owner else say("Nobody")]
    parts += [name_of(box, fact.technology)] if fact.technology else []
    return joined([*parts, *[say("Satellite")] * fact.satellite])
