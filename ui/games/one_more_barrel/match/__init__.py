"""Match the board: every tracked value, to type over. Only what was changed is corrected."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, folded, joined, say, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import BORDER, Colour
from companion.games.one_more_barrel.decisions.correcting import (
    DEVELOPED,
    FAMILIES,
    LIGHT_FIGURES,
    PLAYER_FIGURES,
    REGION_FIGURES,
)
from companion.games.one_more_barrel.decisions.gesture import MOST
from companion.games.one_more_barrel.moves import MOST_BARRELS, MOST_MONEY, BoxFacts
from companion.games.one_more_barrel.overview import HIDDEN
from companion.games.one_more_barrel.rules import geography
from companion.games.one_more_barrel.scorekeeping import read_amount
from companion.games.one_more_barrel.state import Region, State
from ui.games.one_more_barrel.match.fields import Correction, NameChips, TurnSoFar
from ui.games.one_more_barrel.new_region import NewRegion
from ui.games.one_more_barrel.scorekeeper import money_field
from ui.widgets.box_facts import Changes
from ui.widgets.buttons import Button
from ui.widgets.captions import counted
from ui.widgets.choices import Dropdown, Item, narrow
from ui.widgets.inputs import Field, Number, Toggle, tick
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, centred, column, holder, panel, restyle, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px


def _grid(headings: Iterable[Text | QWidget | None]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(px(5))
    for place, heading in enumerate(headings):
        if isinstance(heading, Text):
            label = Label(heading, "small")
            label.setText(label.text().replace(" ", "\n", 1))
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            heading = label
        if heading is not None:
            grid.addWidget(heading, 0, place, Qt.AlignmentFlag.AlignCenter)
    return grid


def _add_line(grid: QGridLayout, widgets: Sequence[QWidget]) -> None:
    line = grid.rowCount()
    for place, widget in enumerate(widgets):
        grid.addWidget(widget, line, place)
        if isinstance(widget, Number | Toggle):
            grid.setAlignment(widget, Qt.AlignmentFlag.AlignCenter)


def _counted(numbers: Mapping[Any, Number]) -> list[object]:
    return [kind for kind, number in numbers.items() for _ in range(number.value())]


def _follow_renamings(corrections: Iterable[dict[str, Any]]) -> None:
    """The page knows regions by their old names, which an earlier correction may have changed."""
    renamed: dict[str, str] = {}
    for data in corrections:
        for field in data.keys() & {"neighbours", "fought"}:
            data[field] = [renamed.get(name, name) for name in data[field]]
        if "region" in data and "name" in data:
            renamed[data["region"]] = data["name"]


class MatchPage(QWidget):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table, state = table, table.state
        self._state = state
        self._corrections: list[Correction] = []
        self._namings: list[Move] = []
        self._figures = LIGHT_FIGURES if state.light else PLAYER_FIGURES
        heads = [label for label, _ in self._figures.values()]
        if not state.light:
            heads = [say("Money"), *heads, say("Rebels’ region")]
        players = _grid([None, say("Name"), *heads, say("Speech made")])
        for colour in state.order:
            _add_line(players, self._player(colour))
        self._tracks_fix = Correction(move="correct_table")
        body = column(
            panel(self._tracks(), margin=10),
            panel(players, margin=10),
            *([] if state.light else self._pieces()),
            STRETCH,
            gap=6,
        )
        self._trouble = Paragraph(
            None if state.light else say("Money stays covered: type a new total to change it."),
            "muted",
        )
        apply = Button(say("Correct the table"), self._apply, "primary", key="Return")
        self.setLayout(
            centred(column((scrolling(body), 1), row((self._trouble, 1), apply)), 1240, self)
        )

    def _pieces(self) -> list[QWidget | None]:
        """Every region of the remembered map has its line, so that joining names none."""
        state = self._state
        markers = [Marker(state.seat(colour)) for colour in state.order]
        heads = *(label for label, _ in REGION_FIGURES.values()), *components.BUILDINGS.values()
        self._regions = _grid([say("Name"), say("Holder"), *markers, *heads])
        self._borders = _grid([None, say("Next door")])
        self._names = [*dict.fromkeys((*state.regions, *box.region_names(state.box)))]
        for name in self._names:
            _add_line(self._regions, self._region(state.region(name)))
        self._turn = TurnSoFar(state, self._tracks_fix)
        developed = column(self._developments(), STRETCH)
        regions, borders = panel(self._regions, margin=10), holder(self._borders)
        self._lists_of_regions = regions, borders
        if not self._names:
            regions.hide()
            borders.hide()
        return [
            regions,
            None if state.over else panel(self._turn, margin=10),
            panel(row(developed, (column(borders, STRETCH), 1), gap=24), margin=10),
            panel(
                Label(say("New region"), "heading"), NewRegion(self._names, self._add), margin=10
            ),
        ]

    def _correction(self, **move: str) -> Correction:
        self._corrections.append(Correction(**move))
        return self._corrections[-1]

    def _tracks(self) -> QWidget:
        state, fix = self._state, self._tracks_fix
        numbers = (
            ("turn", say("Turn marker"), state.turn, state.last_turn, state.turn),
            ("price_space", say("Price space, from 0"), state.price_space, box.MOST_SPACES, 0),
            ("government_oil", say("Government oil"), state.government_oil, MOST_BARRELS, 0),
        )
        fields = [counted(each[1], fix.number(*each)) for each in numbers]
        people = [Item(c, state.name(c), state.seat(c)) for c in state.order]
        sellers = NameChips(say("Has sold"), people, state.sellers)
        fix.watch("sellers", lambda: sellers.values)
        order = [
            narrow(Dropdown(say("No. {n}", n=place), people, colour))
            for place, colour in enumerate(state.order, 1)
        ]
        fix.watch("order", lambda: [place.value for place in order])
        top = row(*fields, (counted(say("Has sold"), sellers), 1), gap=16)
        return holder(
            column(top, row(Label(say("Turn order"), "caption"), *((o, 1) for o in order)))
        )

    def _player(self, colour: Colour) -> list[QWidget]:
        player, who = self._state.players[colour], self._state.name(colour)
        fix = self._correction(move="correct_player", player=colour.value)
        label = joined((say("Money"), who))
        money = money_field(label, None, HIDDEN if player.cash_counted else verbatim("?"))
        money.setEchoMode(Field.EchoMode.Password)  # typed in front of everybody
        fix.watch(
            "money", lambda: read_amount(label, money.value, -MOST_MONEY) if money.value else None
        )
        name = fix.words(
            "name", joined((say("Name"), who)), player.name, components.seat(colour).name
        )
        numbers = [
            fix.number(field, joined((title, who)), getattr(player, field), most)
            for field, (title, most) in self._figures.items()
        ]
        where = joined((say("Rebels’ region"), who))
        hideout = fix.words("rebel_region", where, player.rebel_region, verbatim("–"))
        spoken = tick(joined((say("Speech made"), who)), player.spoken)
        fix.watch("spoken", spoken.isChecked)
        marker = Marker(self._state.seat(colour))
        if self._state.light:
            return [marker, name, *numbers, spoken]
        return [marker, name, money, *numbers, hideout, spoken]

    def _developments(self) -> QGridLayout:
        state, grid = self._state, _grid([DEVELOPED, *FAMILIES.values()])
        for colour in state.order:
            name, before = state.name(colour), state.players[colour].developed
            made = {
                kind: Number(joined((DEVELOPED, title, name)), 0, 9, before.count(kind))
                for kind, title in FAMILIES.items()
            }
            self._correction(move="correct_player", player=colour.value).watch(
                "developed", partial(_counted, made)
            )
            _add_line(grid, [Marker(state.seat(colour)), *made.values()])
        return grid

    def _region(self, region: Region) -> list[QWidget]:
        state, fix = self._state, self._correction(move="correct_region", region=region.name)

        def named(*what: Text) -> Text:
            return joined((*what, region.name))

        name = fix.words("name", named(say("Name")), region.name)
        people: list[Item[str]] = [Item(c, state.name(c), state.seat(c)) for c in state.order]
        owners = [Item("nobody", say("Nobody")), *people]
        owner = narrow(Dropdown(named(say("Holder")), owners, region.holder))
        fix.watch("holder", lambda: owner.value)
        troops = {
            c: Number(named(components.TROOPS, state.name(c)), 0, MOST, region.troops_of(c))
            for c in state.order
        }
        fix.watch("troops", lambda: {c: n.value() for c, n in troops.items() if n.value()})
        numbers = [
            fix.number(field, named(title), getattr(region, field) or 0, most)
            for field, (title, most) in REGION_FIGURES.items()
        ]
        built = {
            building: Number(named(title), 0, 3, region.buildings.count(building))
            for building, title in components.BUILDINGS.items()
        }
        fix.watch("buildings", partial(_counted, built))
        around = ", ".join(sorted(geography.touching(state, region.name) - {BORDER}, key=folded))
        near = Field(named(say("Next door")), around, longest=600)
        fix.watch("neighbours", lambda: self._regions_in(near.value) if near.isModified() else None)
        _add_line(self._borders, [Elided(verbatim(region.name)), near])
        self._borders.setColumnStretch(1, 1)
        return [name, owner, *troops.values(), *numbers, *built.values()]

    def _regions_in(self, typed: str) -> list[str]:
        known = {folded(name): name for name in (*geography.regions(self._state), *self._names)}
        names = [name.strip() for name in typed.split(",") if name.strip()]
        if unknown := [name for name in names if folded(name) not in known]:
            raise Refusal(say("“{name}” is unknown", name=unknown[0]))
        return [known[folded(name)] for name in names]

    def _refuse(self, refusal: Refusal) -> None:
        self._trouble.set(refusal.text)
        restyle(self._trouble, "role", "danger")

    def _add(self, name: str, facts: Changes) -> None:
        self._names.append(name)
        self._namings.append(BoxFacts(facts=facts))
        _add_line(self._regions, self._region(Region(name)))
        self._turn.offer_front(name)
        for each in self._lists_of_regions:
            each.show()

    def _apply(self) -> None:
        try:
            # The table's comes last, so that its step is taken up with the regions as corrected.
            fixes = *self._corrections, self._tracks_fix
            changed = [data for fix in fixes if (data := fix.data())]
            _follow_renamings(changed)
            moves = [self._table.game.read_move(data) for data in changed]
        except Refusal as refusal:
            self._refuse(refusal)
            return
        close = partial(self._table.page_wanted.emit, "")
        self._table.play(*self._namings, *moves, then=close)
