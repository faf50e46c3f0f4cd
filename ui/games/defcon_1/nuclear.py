"""Firing missiles, and building them."""

from typing import Literal

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon_1.moves import Area, BuildMissile, Hit, Strike
from companion.games.defcon_1.nuclear import LAUNCHES, STORES
from companion.games.defcon_1.pieces import BLAST, BOMBS, SUPPORTS, UNITS, Bloc, Unit
from companion.games.defcon_1.state import State
from ui.games.defcon_1.area import AreaFields
from ui.games.defcon_1.form import Form, asked, others, unit_items
from ui.widgets.buttons import Button
from ui.widgets.inputs import Choice, Dropdown, Item, Toggle
from ui.widgets.layout import STRETCH, column, discard, holder, panel, row
from ui.widgets.table import Table


class StrikeForm(Form):
    kind = "strike"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        state = self.state
        bombs = [Item(bomb, name) for bomb, name in BOMBS.items() if bomb in state.tree(bloc)]
        best = [item.value for item in bombs if state.has(bloc, item.value)] or [bombs[0].value]
        self._bomb = Choice(say("Bomb"), bombs, best[-1], self.changed)
        loaded = [place for place, track in STORES.items() if state.count(bloc, track)] or ["silo"]
        places = [Item(place, LAUNCHES[place]) for place in loaded]
        self._from = Choice(say("Fired from"), places, loaded[0], self.changed)
        self._hits: list[tuple[QWidget, AreaFields, Dropdown[Unit | None]]] = []
        self._areas = column(gap=4)
        self._more = Button(say("One more area"), self._add)
        self._fewer = Button(say("One area fewer"), self._remove, "quiet")
        self._stopped = Toggle(say("Shot down by Star Wars"), False, self.changed)
        shielded = bloc != "atlantic_alliance" and state.applies("atlantic_alliance", "star_wars")
        self._add()
        self.lay_out(
            asked(say("Bomb"), self._bomb),
            asked(say("Fired from"), self._from) if len(loaded) > 1 else None,
            holder(self._areas),
            row(self._more, self._fewer, STRETCH, gap=2),
            self._stopped if shielded else None,
        )

    def _add(self) -> None:
        state = self.state
        like = Area(holder=state.responses[-1].against) if state.responses else None
        like = self._hits[-1][1].value if self._hits else like
        # A bloc may strike its own areas, but it is the least likely answer.
        holders = [*others(state, self.bloc), self.bloc]
        area = AreaFields(state, self.bloc, holders, self.changed, like=like)
        units = unit_items((unit for unit in UNITS if unit not in SUPPORTS), say("No unit"))
        unit = Dropdown(say("Unit there"), units, None, self.changed)
        frame = panel(area, asked(say("Unit there"), unit), look="inset", gap=6, margin=6)
        self._hits.append((frame, area, unit))
        self._areas.addWidget(frame)
        self.changed()
        if len(self._hits) > 1:
            QTimer.singleShot(0, frame, lambda: self.body.ensureWidgetVisible(frame))

    def _remove(self) -> None:
        frame = self._hits.pop()[0]
        self._areas.removeWidget(frame)
        discard(frame)
        self.changed()

    def adapt(self) -> None:
        self._more.setVisible(len(self._hits) < BLAST[self._bomb.value or "a_bomb"])
        self._fewer.setVisible(len(self._hits) > 1)

    def fill(self, move: Strike) -> None:
        self._bomb.set(move.bomb)
        self._from.set(move.launch)
        self._stopped.setChecked(move.intercepted)
        for _ in move.hits[1:]:
            self._add()
        for (_, area, unit), hit in zip(self._hits, move.hits, strict=True):
            area.set(hit)
            unit.set(hit.unit)

    def built(self) -> Move:
        return Strike(
            bloc=self.bloc,
            bomb=self._bomb.value or "a_bomb",
            launch=self._from.value or "silo",
            hits=tuple(Hit(**dict(area.value), unit=unit.value) for _, area, unit in self._hits),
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

    def fill(self, move: BuildMissile) -> None:
        self._place.set(move.place)

    def built(self) -> Move:
        return BuildMissile(bloc=self.bloc, place=self._place.value or "silo")
