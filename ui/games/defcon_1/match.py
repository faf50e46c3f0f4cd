"""Match the board: any tracked value can be set, in one undoable step."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal, Unreadable
from companion.engine.history import Preview
from companion.engine.moves import Move
from companion.engine.text import Text, say, say_n
from companion.games.defcon_1.components.pieces import ELITES, ICONS, UNITS, WHEREABOUTS, Bloc
from companion.games.defcon_1.components.steps import PHASE_OF, STEPS
from companion.games.defcon_1.components.tracks import TRACKS
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.ledger import MOST
from companion.games.defcon_1.moves import MOST_MARKERS, CorrectBloc, Unrest
from companion.games.defcon_1.rules import elites, income, uses
from companion.games.defcon_1.rules.corrections import MARKERS, STAGES, stage, unrest_name
from companion.games.defcon_1.setup import RIVALS
from companion.games.defcon_1.state import State
from ui.games.defcon_1.fields import Yields, asked, bloc_items, counted, grid_of, holder_items
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Choice, Dropdown, Item, items
from ui.widgets.inputs import Field, Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Part, Slot, column, flow, panel, row, scrolling
from ui.widgets.preview import PreviewBox
from ui.widgets.table import Table


def _section(title: Text, *parts: Part) -> QWidget:
    return panel(Label(title, "heading"), *parts, gap=6, margin=10)


class _TableSheet(QWidget):
    def __init__(self, state: State, on_change: Action) -> None:
        super().__init__()
        self._state = state
        self._markers = {
            key: Stepper(name, least, most, getattr(state, key), on_change)
            for key, (name, least, most) in MARKERS.items()
        }
        self._order = [
            Dropdown(say("Initiative, place {n}", n=n), bloc_items(state.blocs), bloc, on_change)
            for n, bloc in enumerate(state.order, 1)
        ]
        steps = [Item(step, name) for step, name in STEPS.items() if PHASE_OF[step]]
        self._step = Dropdown(say("Phase"), steps, state.step, on_change)
        self._first = state.queue[0] if state.queue else None
        self._active = Dropdown(say("To play"), bloc_items(state.playing), self._first, on_change)
        self._ally = Choice(say("Its ally"), bloc_items(RIVALS), state.ally, on_change)
        cells = [counted(name, self._markers[key]) for key, (name, _, _) in MARKERS.items()]
        turn: list[QWidget] = []
        if state.phase:  # a row that is built and dropped would take its dropdown with it
            turn = [asked(say("Phase"), self._step), asked(say("To play"), self._active)]
        ally = asked(say("Its ally"), self._ally) if state.setup.rules.wildcard else None
        tracks = _section(say("Tracks"), grid_of(cells, 4))
        order = _section(say("Order of play"), flow(*self._order), *turn, ally)
        self.setLayout(column(tracks, order, STRETCH))

    def built(self) -> Move | None:
        state = self._state
        fields: dict[str, Any] = {key: stepper.value for key, stepper in self._markers.items()}
        fields |= {"order": tuple(each.value for each in self._order), "ally": self._ally.value}
        changes = {key: value for key, value in fields.items() if value != getattr(state, key)}
        moved = (self._step.value, self._active.value) != (state.step, self._first)
        if state.phase and (moved or "order" in changes):
            changes |= {"step": self._step.value, "active": self._active.value}
        return GAME.read_move({"move": "correct_table", **changes}) if changes else None


class _BlocSheet(QWidget):
    def __init__(self, state: State, bloc: Bloc, on_change: Action) -> None:
        super().__init__()
        self._state, self._bloc, self._on_change = state, bloc, on_change
        board, tree = state.blocs[bloc], state.tree(bloc)
        self._player = Field(say("Player"), board.player, on_change)
        self._counts = {
            track: Stepper(name, 0, MOST, state.count(bloc, track), on_change)
            for track, name in TRACKS.items()
            if state.tracks(track)
        }
        held = {icon: say("{what} held", what=name) for icon, name in ICONS.items()}
        self._areas = {
            icon: Stepper(name, 0, MOST, income.held(state, bloc, icon), on_change)
            for icon, name in held.items()
            if bloc in state.box.income
        }
        self._unstable, self._listed = list(board.unstable), Slot()
        self._yields = Yields()
        stages = items(STAGES, STAGES.__getitem__)
        self._stages = {
            key: Dropdown(each.name, stages, stage(state, bloc, key), on_change)
            for key, each in tree.items()
        }
        self._used = {
            key: Toggle(say("{unit}, spent", unit=name), key in board.used, on_change)
            for key, name in uses.once_a_turn(state, bloc).items()
        }
        places = items(WHEREABOUTS, WHEREABOUTS.__getitem__)
        asks = {elite: say("{unit}: where it is", unit=UNITS[elite]) for elite in ELITES}
        self._elites = {
            elite: Dropdown(asks[elite], places, where, on_change)
            for elite, where in elites.of(state, bloc).items()
        }
        adders = [
            Button(say("Add at {level}", level="I" * level), partial(self._add, level))
            for level in (1, 2)
        ]
        areas = [counted(held[icon], stepper) for icon, stepper in self._areas.items()]
        unknown = Paragraph(say("The opening income has not been entered yet."), "muted")
        counts = [counted(TRACKS[track], stepper) for track, stepper in self._counts.items()]
        developed = [counted(tree[key].name, each) for key, each in self._stages.items()]
        developed += [counted(asks[elite], each) for elite, each in self._elites.items()]
        unrest = _section(say("Unstable areas"), self._listed, self._yields, flow(*adders))
        sections = (
            _section(say("On the bloc's board"), grid_of(counts, 5), self._player),
            _section(say("On the map, stable or not"), grid_of(areas, 5) if areas else unknown),
            unrest,
            _section(say("Technologies"), grid_of(developed, 3), *self._used.values()),
        )
        self.setLayout(column(*sections, STRETCH))
        unrest.setHidden(state.light)
        self._list()

    def _list(self) -> None:
        buttons = [
            Button(say("Remove: {area}", area=unrest_name(marker)), partial(self._remove, marker))
            for marker in self._unstable
        ]
        self._listed.put(flow(*buttons))

    def _add(self, level: int) -> None:
        self._unstable = [*self._unstable, Unrest(yields=self._yields.value, level=level)]
        self._list()
        self._on_change()

    def _remove(self, marker: Unrest) -> None:
        self._unstable.remove(marker)
        self._list()
        self._on_change()

    def built(self) -> Move | None:
        state, bloc = self._state, self._bloc
        board, unstable = state.blocs[bloc], tuple(self._unstable)
        if len(unstable) > MOST_MARKERS:
            raise Unreadable(
                say_n(
                    "A bloc has {n} unstable area at most.",
                    "A bloc has {n} unstable areas at most.",
                    MOST_MARKERS,
                )
            )
        used = {key for key, box in self._used.items() if box.isChecked()}
        used |= board.used - set(self._used)
        stages = {key: each.value for key, each in self._stages.items()}
        move = GAME.read_move(
            {
                "move": "correct_bloc",
                "bloc": bloc,
                "counts": {
                    track: each.value
                    for track, each in self._counts.items()
                    if each.value != state.count(bloc, track)
                },
                "areas": {
                    icon: each.value
                    for icon, each in self._areas.items()
                    if each.value != income.held(state, bloc, icon)
                },
                "technologies": {k: v for k, v in stages.items() if v != stage(state, bloc, k)},
                "elites": {
                    elite: each.value
                    for elite, each in self._elites.items()
                    if each.value != elites.of(state, bloc)[elite]
                },
                "unstable": unstable if unstable != board.unstable else None,
                "used": sorted(used) if used != board.used else None,
                "player": self._player.value if self._player.value != board.player else None,
            }
        )
        return None if move == CorrectBloc(bloc=bloc) else move


class MatchPage(QWidget):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table, state = table, table.state
        self._sheets: dict[Bloc | None, _TableSheet | _BlocSheet] = {}
        tabs = holder_items(state.blocs, say("Tracks and turn"))
        self._tab = Choice(say("Match the board"), tabs, state.active, self._turn)
        self._stack, self._preview = column(), PreviewBox()
        self._apply = Button(say("Apply the corrections"), self._play, "primary", key="Return")
        how = Paragraph(
            say("Set what differs from the table. One undo takes it all back."), "muted"
        )
        side = column((scrolling(column(how, self._preview, STRETCH)), 1), self._apply)
        self.setLayout(column(self._tab, (row((scrolling(self._stack), 3), (side, 1)), 1)))
        self._turn()
        self._changed()

    def _turn(self) -> None:
        bloc, state = self._tab.value, self._table.state
        if bloc not in self._sheets:
            self._sheets[bloc] = (
                _BlocSheet(state, bloc, self._changed)
                if bloc
                else _TableSheet(state, self._changed)
            )
            self._stack.addWidget(self._sheets[bloc])
        for key, sheet in self._sheets.items():
            sheet.setVisible(key == bloc)

    def _moves(self) -> list[Move]:
        return [move for sheet in self._sheets.values() if (move := sheet.built())]

    def _changed(self) -> None:
        try:
            moves = self._moves()
            seen = self._table.preview(*moves) if moves else None
        except Refusal as refusal:
            seen = Preview(self._table.state, impossible=refusal.text)
        self._preview.set(seen)
        self._apply.setEnabled(bool(seen and not seen.impossible) and not self._table.read_only)

    def _play(self) -> None:
        self._table.play(*self._moves(), then=lambda: self._table.page_wanted.emit(""))
