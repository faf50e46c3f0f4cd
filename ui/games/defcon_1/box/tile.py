"""Correcting a technology from the owner's booklet, or adding one that the draft lacks."""

from typing import Any

from companion.engine.errors import Unreadable
from companion.engine.text import Text, joined, say
from companion.games.defcon_1.box import Box, Stock, Tile
from companion.games.defcon_1.components.pieces import RESOURCES, Bloc
from companion.games.defcon_1.components.steps import ANY_PHASE, PHASES
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.decisions.facts import STOCKS
from companion.games.defcon_1.ledger import MOST
from ui.games.defcon_1.box.fields import Fields
from ui.games.defcon_1.fields import asked, counted
from ui.widgets.choices import Dropdown, Item
from ui.widgets.inputs import Field, Number, Toggle
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, holder, row


class TileFields(Fields):
    def __init__(self, box: Box, bloc: Bloc, key: str) -> None:
        super().__init__()
        draft = TECHNOLOGIES.get(key)
        tile = box.tiles.get(key)
        if tile is None and draft is not None:
            title, effect = tr(draft.name), tr(draft.effect)
            tile = Tile(name=title, effect=effect, bloc=draft.bloc, as_drafted=True)
        self._bloc = (tile and tile.bloc) or bloc
        self._name = Field(say("Name"), tile.name if tile else "")
        self._effect = Field(say("Effect"), tile.effect if tile else "", longest=600)
        self._effect.setCursorPosition(0)
        tile = tile or Tile(name="?", bloc=bloc)
        self._drafted = Toggle(
            say("Keep applying the draft's effect"), tile.as_drafted, self._adapt
        )
        self._common = Toggle(say("Every bloc"), tile.bloc is None)
        self._once = Toggle(say("Once a turn."), tile.once_a_turn)
        phases: list[Item[int | None]] = [Item(None, say("Any phase"))]
        self._phase = Dropdown(
            say("Phase"), phases + [Item(n, PHASES[n]) for n in ANY_PHASE], tile.phase
        )
        self._stocks = {part: _numbers(name, getattr(tile, part)) for part, name in STOCKS.items()}
        lines = [
            asked(
                name,
                row(*(counted(RESOURCES[r], self._stocks[part][r]) for r in RESOURCES), STRETCH),
            )
            for part, name in STOCKS.items()
        ]
        self._own = holder(column(row(self._phase, self._once, self._common, STRETCH), *lines))
        words = asked(say("Name"), self._name), asked(say("Effect"), self._effect)
        self.setLayout(column(*words, self._drafted if draft else None, self._own))
        self.setFocusProxy(self._name)
        self._adapt()

    def _adapt(self) -> None:
        self._own.setVisible(not self._drafted.isChecked())

    def read(self) -> dict[str, Any]:
        if not self._name.value:
            raise Unreadable(say("A technology needs a name."))
        return {
            "name": self._name.value,
            "effect": self._effect.value,
            "bloc": None if self._common.isChecked() else self._bloc,
            "phase": self._phase.value,
            "as_drafted": self._drafted.isChecked(),
            "once_a_turn": self._once.isChecked(),
            **{
                part: {resource: number.value() for resource, number in numbers.items()}
                for part, numbers in self._stocks.items()
            },
        }


def _numbers(name: Text, stock: Stock) -> dict[str, Number]:
    return {r: Number(joined((name, RESOURCES[r])), 0, MOST, n) for r, n in stock.amounts.items()}
