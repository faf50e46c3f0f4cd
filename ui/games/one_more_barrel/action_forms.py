"""The actions that need more than one click, apart from buying and moving."""

from collections.abc import Sequence
from functools import partial

from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, say_in, say_n, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import Action, Colour, surcharge
from companion.games.one_more_barrel.moves import Develop, Development, Media, Produce
from companion.games.one_more_barrel.rules import developments, oil
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.choosing import NameChips, OneOf
from ui.games.one_more_barrel.form import Form, asked
from ui.games.one_more_barrel.places import place_items
from ui.widgets.buttons import Button, IconButton
from ui.widgets.choices import Choice, Item
from ui.widgets.labels import Elided, Label
from ui.widgets.layout import STRETCH, Slot, column, flow, row
from ui.widgets.table import Table

_KINDS: dict[str, Text] = {
    "contract": say("Contract"),
    "influence": say_in("One More Barrel", "Influence"),
    **{building.value: name for building, name in components.BUILDINGS.items()},
}


class MediaForm(Form):
    def __init__(self, table: Table[State], player: Colour, place: int, most: int) -> None:
        super().__init__(table, components.ACTIONS[Action.MEDIA], player)
        self._move = partial(Media, player=player, column=place)
        offers = [
            Item(n, joined((f"+{n}", components.dollars(surcharge(n)))), key=str(n))
            for n in range(1, most + 1)
        ]
        self._points = Choice(say("Points"), offers, 1, self.foresee)
        self.lay_out(
            asked(say("Points"), self._points),
            buttons=(STRETCH, self.cancel(), self.confirm(say("Raise media control"))),
        )

    def moves(self) -> Sequence[Move]:
        return [self._move(points=self._points.value or 1)]


class ProduceForm(Form):
    def __init__(self, table: Table[State], player: Colour) -> None:
        super().__init__(table, say("Production"), player)
        self._move = partial(Produce, player=player)
        self._able = [region.name for region in oil.wells(self.state, player)]
        offers = [Item(name, verbatim(name)) for name in self._able]
        self._wells = NameChips(say("Regions"), offers, self._able, self.foresee)
        self.lay_out(
            asked(say("Regions"), self._wells),
            buttons=(STRETCH, self.cancel(), self.confirm(say("Produce"))),
        )

    def moves(self) -> Sequence[Move]:
        return [self._move(skip=tuple(n for n in self._able if n not in self._wells.values))]


class DevelopForm(Form):
    """Each click adds a development, in the region chosen above."""

    def __init__(self, table: Table[State], player: Colour, place: int) -> None:
        super().__init__(table, components.ACTIONS[Action.DEVELOPMENTS], player)
        self._move = partial(Develop, player=player, column=place)
        self._size = box.figure(self.state.box, f"developments.{place}")
        self._made: list[Development] = []
        held = self.state.held_by(player)
        richest = developments.best_site(self.state, player)
        places = place_items(self.state, (region.name for region in held))
        self._region = OneOf(say("Region"), places, richest, self.foresee)
        self._list = Slot()
        adders = [self._adder(kind, key, bool(held)) for key, kind in enumerate(_KINDS, 1)]
        self.lay_out(
            asked(say("Region"), self._region) if held else None,
            Label(say("Add (cost in logistics)"), "caption"),
            flow(*adders),
            self._list,
            buttons=(STRETCH, self.cancel(), self.confirm(say("Develop"))),
        )

    def _adder(self, kind: str, key: int, has_region: bool) -> Button:
        cost = developments.LOGISTICS_COST.get(kind)
        name = joined((_KINDS[kind], f"({cost})"), " ") if cost else _KINDS[kind]
        button = Button(name, partial(self._add, kind), "chip", key=str(key), repeats=True)
        button.setEnabled(has_region or kind == "contract")
        return button

    def _add(self, kind: str) -> None:
        region = None if kind == "contract" else self._region.value
        if len(self._made) <= self._size:  # one too many can still be overruled
            self._made.append(Development.model_validate({"kind": kind, "region": region}))
        self._show()

    def _remove(self, index: int) -> None:
        del self._made[index]
        self._show()

    def _show(self) -> None:
        lines = []
        for index, made in enumerate(self._made):
            name = joined((_KINDS[made.kind], made.region)) if made.region else _KINDS[made.kind]
            drop = IconButton(
                "close", say("Remove {what}", what=name), partial(self._remove, index)
            )
            lines.append(row((Elided(name, "strong"), 1), drop))
        self._list.put(column(*lines, gap=0))
        self.foresee()

    def moves(self) -> Sequence[Move]:
        if not self._made:
            raise Refusal(
                say_n("Choose {n} development.", "Choose up to {n} developments.", self._size)
            )
        return [self._move(developments=tuple(self._made))]
