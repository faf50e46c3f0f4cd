"""The action spaces, laid out as rows and columns with the pawns on them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, signed, verbatim
from companion.games.one_more_barrel import actions, box, moves, words
from companion.games.one_more_barrel.components import Action, Colour, Phase, speech_relief
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.action_forms import DevelopForm, MediaForm, ProduceForm
from ui.games.one_more_barrel.facts import Question
from ui.games.one_more_barrel.form import Form, play
from ui.games.one_more_barrel.marching import BuyForm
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
        return words.dollars(sizes[0])
    if action is Action.ORDER:
        return say("No. {n}", n=place)
    sign = {Action.MEDIA: "+", Action.DEVELOPMENTS: "×"}.get(action, "")
    return verbatim(sign + " / ".join(map(str, sizes)))


class Spaces(Form):
    """Built once and kept, since it is back after nearly every move."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Actions"))
        self._spaces: dict[tuple[Action, int], Button] = {}
        self._shown: dict[tuple[Action, int], Text] = {}
        grid = QGridLayout()
        grid.setSpacing(px(5))
        for line, action in enumerate(Action):
            name = Paragraph(words.ACTIONS[action], "strong")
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
        self._tax = self._tile(say("New tax"), lambda: self._play(moves.Tax), "T")
        self._speech = self._tile(say("Speech"), lambda: self._play(moves.Speech), "N")
        always = column(self._produce, self._tax, self._speech, gap=5)
        self.setLayout(column((grid, 5), (always, 2), gap=12))

    def _tile(self, text: Text, action: Callable[[], object], key: str | None = None) -> Button:
        tile = Button(text, action, key=key)
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        tile.setMinimumHeight(px(34))
        return tile

    @property
    def _actor(self) -> Colour:
        assert self.player is not None
        return self.player

    def refresh(self, player: Colour) -> None:
        state = self.state = self.table.state
        self.player, own = player, state.players[player]
        self.title = say("{player}: action {n}", player=state.name(player), n=own.actions + 1)
        for (action, place), space in self._spaces.items():
            size, taker = _size(state, action, place), state.taken.get((action, place))
            name = say("{action}, space {n}", action=words.ACTIONS[action], n=place)
            hint = say("Taken by {player}", player=state.name(taker)) if taker else size
            if self._shown.get((action, place)) != hint:
                self._shown[action, place] = hint
                space.explain(name, joined((name, hint)))
                space.setText("" if taker else caption(size))
                space.setIcon(seat_icon(state.seat(taker)) if taker else QIcon())
        barrels = sum(state.output(r)[0] for r in state.held_by(player) if state.can_produce(r))
        self._produce.set(joined((say("Production"), words.barrels(barrels))))
        used = say("used")
        self._tax.set(joined((say("New tax"), used if own.taxed else say("$5, pacifism +1"))))
        relief = say("pacifism {n}", n=signed(-speech_relief(own.pacifism)))
        if state.phase is Phase.GOVERNMENT:
            relief = say("too late")
        elif not own.pacifism:
            relief = say("no effect")
        self._speech.set(joined((say("Speech"), used if own.spoken else relief)))

    def _play(self, kind: Callable[..., Move], **fields: int) -> None:
        play(self.table, kind(player=self._actor, **fields))

    def _pump(self) -> None:
        if sum(map(self.state.can_produce, self.state.held_by(self._actor))) > 1:
            self.opened.emit(ProduceForm(self.table, self._actor))
        else:
            self._play(moves.Produce)

    def _take_first(self, action: Action) -> None:
        free = (place for kind, place in actions.open_spaces(self.state) if kind is action)
        self._take(action, next(free, 1))

    def _take(self, action: Action, place: int) -> None:
        table, player = self.table, self._actor
        if keys := actions.unknown_space(self.state, action, place):
            self.opened.emit(Question(table, keys, then=partial(self._carry_on, action, place)))
        elif action is Action.CASH:
            self._play(moves.Cash, column=place)
        elif action is Action.ORDER:
            self._play(moves.TurnOrder, column=place)
        elif action is Action.PURCHASES:
            self.opened.emit(BuyForm(table, player, place))
        elif action is Action.DEVELOPMENTS:
            self.opened.emit(DevelopForm(table, player, place))
        elif (most := box.figure(self.state.box, f"media.{place}")) > 1:
            self.opened.emit(MediaForm(table, player, place, most))
        else:
            self._play(moves.Media, column=place, points=1)

    def _carry_on(self, action: Action, place: int) -> None:
        if not actions.is_blank(self.state, action, place):
            self._take(action, place)
