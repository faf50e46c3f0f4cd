"""Match the board: every tracked value, to type over. Only what was changed is corrected."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, say_in, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    MOST_PACIFISM,
    MOST_STRENGTH,
    Colour,
)
from companion.games.one_more_barrel.moves import MOST_BARRELS, MOST_MONEY
from companion.games.one_more_barrel.overview import HIDDEN
from companion.games.one_more_barrel.scorekeeping import read_amount
from companion.games.one_more_barrel.state import Region, State
from ui.games.one_more_barrel.choosing import NameChips
from ui.games.one_more_barrel.correcting import Correction, TurnSoFar
from ui.games.one_more_barrel.form import MOST, play
from ui.games.one_more_barrel.places import PlacePicker
from ui.games.one_more_barrel.scorekeeper import money_field
from ui.widgets.box_facts import remember
from ui.widgets.buttons import Button
from ui.widgets.captions import counted
from ui.widgets.choices import Dropdown, Item, narrow
from ui.widgets.inputs import Number, Toggle, tick
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, centred, column, holder, panel, restyle, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px

_PLAYER = {
    "oil": (say("Barrels"), MOST_BARRELS),
    "media": (say("Media"), MOST),
    "pacifism": (say("Pacifism"), MOST_PACIFISM),
    "influence": (say_in("One More Barrel", "Influence"), MOST),
    "contracts": (say("Contracts space"), MOST),
    "border_troops": (say("Border troops"), MOST),
    "border_logistics": (say("Border logistics"), MOST),
    "rebel_strength": (say("Rebel strength"), MOST_STRENGTH),
}
_REGION = {
    "local_army": (say("Local army"), MOST),
    "logistics": (components.LOGISTICS, MOST),
    "oil": (say("Barrels"), MOST_BARRELS),
}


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


class MatchPage(QWidget):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table, state = table, table.state
        self._state = state
        self._corrections: list[Correction] = []
        self._namings: list[Move] = []
        self._listed = set(state.regions)
        labels = [label for label, _ in _PLAYER.values()]
        players = _grid(
            [None, say("Name"), say("Money"), *labels, say("Rebels’ region"), say("Speech made")]
        )
        for colour in state.order:
            _add_line(players, self._player(colour))
        markers = [Marker(state.seat(colour)) for colour in state.order]
        labels = [label for label, _ in _REGION.values()]
        self._regions = _grid(
            [say("Name"), say("Holder"), *markers, *labels, *components.BUILDINGS.values()]
        )
        for region in state.regions.values():
            _add_line(self._regions, self._region(region))
        others = [name for name in box.region_names(state.box) if name not in state.regions]
        self._other = PlacePicker(say("Region"), table, lambda: None).offer(others)
        adding = row((self._other, 1), Button(say("Add the region"), self._add))
        self._tracks_fix = Correction(move="correct_table")
        self._turn = TurnSoFar(state, self._tracks_fix)
        body = column(
            panel(self._tracks(), margin=10),
            panel(players, margin=10),
            panel(self._regions, adding, margin=10),
            None if state.over else panel(self._turn, margin=10),
            STRETCH,
            gap=6,
        )
        self._trouble = Paragraph(
            say("Money stays covered: type a new total to change it."), "muted"
        )
        apply = Button(say("Correct the table"), self._apply, "primary", key="Return")
        self.setLayout(centred(column((scrolling(body), 1), row((self._trouble, 1), apply)), 1240))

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
        fix.watch(
            "money", lambda: read_amount(label, money.value, -MOST_MONEY) if money.value else None
        )
        name = fix.words(
            "name", joined((say("Name"), who)), player.name, components.seat(colour).name
        )
        numbers = [
            fix.number(field, joined((title, who)), getattr(player, field), most)
            for field, (title, most) in _PLAYER.items()
        ]
        where = joined((say("Rebels’ region"), who))
        hideout = fix.words("rebel_region", where, player.rebel_region, verbatim("–"))
        spoken = tick(joined((say("Speech made"), who)), player.spoken)
        fix.watch("spoken", spoken.isChecked)
        return [Marker(self._state.seat(colour)), name, money, *numbers, hideout, spoken]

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
            for field, (title, most) in _REGION.items()
        ]
        built = {
            building: Number(named(title), 0, 3, region.buildings.count(building))
            for building, title in components.BUILDINGS.items()
        }
        fix.watch("buildings", lambda: [b for b, n in built.items() for _ in range(n.value())])
        return [name, owner, *troops.values(), *numbers, *built.values()]

    def _refuse(self, refusal: Refusal) -> None:
        self._trouble.set(refusal.text)
        restyle(self._trouble, "role", "danger")

    def _add(self) -> None:
        try:
            name, naming = self._other.value, self._other.naming
        except Refusal as refusal:
            self._refuse(refusal)
            return
        if name not in self._listed:
            self._listed.add(name)
            self._namings += naming
            _add_line(self._regions, self._region(Region(name)))
            self._turn.offer_front(name)

    def _apply(self) -> None:
        try:
            # The table's comes last, so that its step is taken up with the regions as corrected.
            fixes = *self._corrections, self._tracks_fix
            changed = [data for fix in fixes if (data := fix.data())]
            renamed = {d["region"]: d["name"] for d in changed if "region" in d and "name" in d}
            for data in changed:
                if "fought" in data:
                    data["fought"] = [renamed.get(name, name) for name in data["fought"]]
            moves = [self._table.game.read_move(data) for data in changed]
        except Refusal as refusal:
            self._refuse(refusal)
            return
        table = self._table

        def close() -> None:
            for old, new in renamed.items():
                remember(table.facts, dict.fromkeys(box.region_keys(old)))
                east = table.state.box.get(box.east_key(new))
                remember(table.facts, {box.east_key(old): None, box.east_key(new): east})
                remember(table.facts, {key: table.state.box[key] for key in box.region_keys(new)})
            table.page_wanted.emit("")

        play(table, *self._namings, *moves, then=close)
