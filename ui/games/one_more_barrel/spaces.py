"""The action spaces, laid out as rows and columns with the pawns on them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from companion.engine.overview import Seat
from companion.engine.text import Text, joined, say, signed, verbatim
from companion.games.one_more_barrel import box, components, moves
from companion.games.one_more_barrel.components import Action, Phase, speech_relief
from companion.games.one_more_barrel.rules import actions, oil
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.action_forms import DevelopForm, MediaForm, ProduceForm
from ui.games.one_more_barrel.buying import BuyForm
from ui.games.one_more_barrel.facts import Question
from ui.games.one_more_barrel.form import Panel
from ui.widgets.buttons import Button, shortcut
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import caption
from ui.widgets.layout import column, row
from ui.widgets.markers import seat_icon
from ui.widgets.table import Table
from ui.widgets.theme import px

_KEYS = dict(zip(Action, "MBDCO", strict=True))


def _size(state: State, action: Action, place: int) -> Text:
    if actions.is_blank(state, action, place):
        return verbatim("–")
    if actions.unknown_space(state, action, place):
        return verbatim("?")
    sizes = [box.figure(state.box, key) for key in box.space_keys(action, place)]
    if action is Action.CASH:
        return components.dollars(sizes[0])
    if action is Action.ORDER:
        return say("No. {n}", n=place)
    sign = {Action.MEDIA: "+", Action.DEVELOPMENTS: "×"}.get(action, "")
    return verbatim(sign + " / ".join(map(str, sizes)))


class Spaces(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._spaces: dict[tuple[Action, int], Button] = {}
        self._shown: dict[tuple[Action, int], Seat | None] = {}
        self._box = self.state.box
        grid = QGridLayout()
        grid.setSpacing(px(5))
        for line, action in enumerate(Action):
            name = Paragraph(components.ACTIONS[action], "strong")
            name.setMinimumWidth(px(120))
            grid.addLayout(row(Label(verbatim(_KEYS[action]), "small"), (name, 1), gap=6), line, 0)
            shortcut(self, _KEYS[action], partial(self._take_first, action))
            for place in self.state.columns:
                space = self._tile(verbatim("?"), partial(self._take, action, place))
                space.setProperty("kind", "step")
                space.setIconSize(QSize(px(18), px(18)))
                self._spaces[action, place] = space
                grid.addWidget(space, line, place)
                grid.setColumnStretch(place, 1)
        self._produce = self._tile(say("Production"), self._pump, "P")
        self._tax = self._tile(say("New tax"), lambda: self.play_as_actor(moves.Tax), "T")
        self._speech = self._tile(say("Speech"), lambda: self.play_as_actor(moves.Speech), "N")
        always = column(self._produce, self._tax, self._speech, gap=5)
        self.setLayout(column((grid, 5), (always, 2), gap=12))

    def _tile(self, text: Text, action: Callable[[], object], key: str | None = None) -> Button:
        tile = Button(text, action, key=key)
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        tile.setMinimumHeight(px(34))
        return tile

    def fill(self) -> None:
        state, player = self.state, self.actor
        own = state.players[player]
        self.title = say("{player}: action {n}", player=state.name(player), n=own.actions + 1)
        self._place_pawns()
        barrels = oil.production(state, player)
        self._produce.set(joined((say("Production"), components.barrels(barrels))))
        used = say("used")
        self._tax.set(joined((say("New tax"), used if own.taxed else say("$5, pacifism +1"))))
        relief = say("pacifism {n}", n=signed(-speech_relief(own.pacifism)))
        if state.phase is Phase.GOVERNMENT:
            relief = say("too late")
        elif not own.pacifism:
            relief = say("no effect")
        self._speech.set(joined((say("Speech"), used if own.spoken else relief)))

    def _place_pawns(self) -> None:
        state = self.state
        if state.box != self._box:
            self._box, self._shown = state.box, {}
        for (action, place), space in self._spaces.items():
            taker = state.taken.get((action, place))
            seat = state.seat(taker) if taker else None
            if (action, place) in self._shown and self._shown[action, place] == seat:
                continue
            self._shown[action, place], size = seat, _size(state, action, place)
            name = say("{action}, space {n}", action=components.ACTIONS[action], n=place)
            hint = say("Taken by {player}", player=seat.called) if seat else size
            space.explain(name, joined((name, hint)))
            space.setText("" if seat else caption(size))
            space.setIcon(seat_icon(seat) if seat else QIcon())

    def _pump(self) -> None:
        if len(oil.wells(self.state, self.actor)) > 1:
            self.opened.emit(ProduceForm(self.table, self.actor))
        else:
            self.play_as_actor(moves.Produce)

    def _take_first(self, action: Action) -> None:
        free = (place for kind, place in actions.open_spaces(self.state) if kind is action)
        self._take(action, next(free, 1))

    def _take(self, action: Action, place: int) -> None:
        table, player = self.table, self.actor
        if keys := actions.unknown_space(self.state, action, place):
            self.opened.emit(Question(table, keys, then=partial(self._carry_on, action, place)))
        elif action is Action.CASH:
            self.play_as_actor(moves.Cash, column=place)
        elif action is Action.ORDER:
            self.play_as_actor(moves.TurnOrder, column=place)
        elif action is Action.PURCHASES:
            self.opened.emit(BuyForm(table, player, place))
        elif action is Action.DEVELOPMENTS:
            self.opened.emit(DevelopForm(table, player, place))
        elif (most := box.figure(self.state.box, f"media.{place}")) > 1:
            self.opened.emit(MediaForm(table, player, place, most))
        else:
            self.play_as_actor(moves.Media, column=place, points=1)

    def _carry_on(self, action: Action, place: int) -> None:
        if not actions.is_blank(self.state, action, place):
            self._take(action, place)
