"""Firing missiles, and building them."""

from typing import Literal

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon_1.components.pieces import (
    BLAST,
    BOMBS,
    SHIPS,
    SUPPORTS,
    UNITS,
    Bloc,
    Bomb,
)
from companion.games.defcon_1.moves import Area, BuildMissile, Hit, Launch, Strike
from companion.games.defcon_1.rules.nuclear import LAUNCHES, STORES, can_intercept
from companion.games.defcon_1.state import State
from ui.games.defcon_1.area import AreaFields
from ui.games.defcon_1.form import Form, asked, others, unit_items
from ui.games.defcon_1.sea import PIRATES
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Choice, Dropdown, Item, narrow
from ui.widgets.inputs import Toggle
from ui.widgets.layout import column, discard, flow, holder
from ui.widgets.table import Table


class HitFields(QFrame):
    """One of the areas that a missile hits."""

    def __init__(self, on_change: Action) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self._area = AreaFields(on_change)
        units = unit_items((unit for unit in UNITS if unit not in SUPPORTS), say("No unit"))
        self._unit = narrow(Dropdown(say("Unit there"), units, None, on_change))
        self._pirates = Toggle(PIRATES, False, on_change)
        unit = asked(say("Unit there"), self._unit)
        self.setLayout(column(self._area, unit, self._pirates, gap=6, margin=6))

    def blank(self, state: State, bloc: Bloc, like: Area | None) -> None:
        # A bloc may strike its own areas, but it is the least likely answer.
        self._area.blank(state, bloc, [*others(state, bloc), bloc], like)
        self._unit.set(None)
        self._pirates.setChecked(False)

    def adapt(self, state: State) -> None:
        holder = self._area.value.holder
        pirated = holder is not None and state.count(holder, "pirated") > 0
        self._pirates.setVisible(pirated and self._unit.value in SHIPS)

    def set(self, hit: Hit) -> None:
        self._area.set(hit)
        self._unit.set(hit.unit)
        self._pirates.setChecked(hit.pirates)

    @property
    def value(self) -> Hit:
        pirates = self._pirates.isChecked() and not self._pirates.isHidden()
        return Hit(**dict(self._area.value), unit=self._unit.value, pirates=pirates)


class StrikeForm(Form):
    kind = "strike"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._bomb: Choice[Bomb] = Choice(say("Bomb"), on_change=self.changed)
        self._from: Choice[Launch] = Choice(say("Fired from"), on_change=self.changed)
        self._from_line = asked(say("Fired from"), self._from)
        self._hits = [HitFields(self.changed)]
        self._areas = column(*self._hits, gap=4)
        self._more = Button(say("One more area"), self._add)
        self._fewer = Button(say("One area fewer"), self._remove, "quiet")
        self._stopped = Toggle(say("Shot down by Star Wars"), False, self.changed)
        self.lay_out(
            asked(say("Bomb"), self._bomb),
            self._from_line,
            holder(self._areas),
            flow(self._more, self._fewer, gap=2),
            self._stopped,
        )

    def blank(self) -> None:
        state, bloc = self.state, self.bloc
        bombs = [Item(bomb, name) for bomb, name in BOMBS.items() if bomb in state.tree(bloc)]
        best = [item.value for item in bombs if state.has(bloc, item.value)] or [bombs[0].value]
        self._bomb.offer(bombs, best[-1])
        loaded = [place for place, track in STORES.items() if state.count(bloc, track)] or ["silo"]
        self._from.offer([Item(place, LAUNCHES[place]) for place in loaded], loaded[0])
        self._from_line.setVisible(len(loaded) > 1)
        while len(self._hits) > 1:
            self._remove()
        aggressor = Area(holder=state.responses[-1].against) if state.responses else None
        self._hits[0].blank(state, bloc, aggressor)
        self._stopped.setChecked(False)
        self._stopped.setVisible(can_intercept(state, bloc))

    def _add(self) -> None:
        hit = HitFields(self.changed)
        hit.blank(self.state, self.bloc, self._hits[-1].value)
        self._hits.append(hit)
        self._areas.addWidget(hit)
        hit.show()
        self.changed()
        QTimer.singleShot(0, hit, lambda: self.body.ensureWidgetVisible(hit))

    def _remove(self) -> None:
        hit = self._hits.pop()
        self._areas.removeWidget(hit)
        discard(hit)
        self.changed()

    def adapt(self) -> None:
        self._more.setVisible(len(self._hits) < BLAST[self._bomb.value or "a_bomb"])
        self._fewer.setVisible(len(self._hits) > 1)
        for hit in self._hits:
            hit.adapt(self.state)

    def fill(self, move: Strike) -> None:
        self._bomb.set(move.bomb)
        self._from.set(move.launch)
        self._stopped.setChecked(move.intercepted)
        for _ in move.hits[1:]:
            self._add()
        for fields, hit in zip(self._hits, move.hits, strict=True):
            fields.set(hit)

    def built(self) -> Move:
        return Strike(
            bloc=self.bloc,
            bomb=self._bomb.value or "a_bomb",
            launch=self._from.value or "silo",
            hits=tuple(hit.value for hit in self._hits),
            intercepted=self._stopped.isChecked(),
        )


class MissileForm(Form):
    kind = "build_missile"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        places: list[Item[Literal["silo", "ssbn"]]] = [
            Item("silo", LAUNCHES["silo"]),
            Item("ssbn", LAUNCHES["ssbn"]),
        ]
        self._place = Choice(say("Placed in"), places, places[0].value, self.changed)
        self.lay_out(asked(say("Placed in"), self._place))

    def blank(self) -> None:
        self._place.set("silo")

    def fill(self, move: BuildMissile) -> None:
        self._place.set(move.place)

    def built(self) -> Move:
        return BuildMissile(bloc=self.bloc, place=self._place.value or "silo")
