"""Where moves are entered: who acts, what they may do now, and the chosen action's form."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, say_in
from companion.games.defcon_1.components.pieces import BLOCS, Bloc
from companion.games.defcon_1.components.steps import STEPS
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Act, Done, NextPhase
from companion.games.defcon_1.rules import facts, prompts, rewards, turns
from companion.games.defcon_1.state import State
from ui.games.defcon_1 import (
    anytime,
    endings,
    nuclear,
    opening,
    operations,
    politics,
    production,
    research,
)
from ui.games.defcon_1.form import Form
from ui.widgets.ahead import BuildAhead
from ui.widgets.buttons import Button, shortcut
from ui.widgets.labels import Elided
from ui.widgets.language import caption
from ui.widgets.layout import column, discard, flow, row
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px

# Each action's form and key, in the order of the turn.
_FORMS: dict[type[Form], str] = {
    research.DevelopForm: "D",
    research.SpaceForm: "E",
    research.FactoryForm: "F",
    politics.CoupForm: "C",
    politics.DestabilizeForm: "I",
    production.ProduceForm: "U",
    production.UpgradeForm: "G",
    nuclear.StrikeForm: "K",
    nuclear.MissileForm: "R",
    operations.OilSeaForm: "O",
    operations.BombardForm: "B",
    operations.NavalForm: "N",
    operations.LandForm: "L",
    politics.TakeControlForm: "A",
    anytime.UseForm: "T",
    anytime.SatelliteForm: "S",
    anytime.MissionForm: "M",
    anytime.DiscardForm: "X",
}
_ENDINGS: tuple[type[Form], ...] = (endings.VictoryForm, endings.ConcedeForm, endings.StopForm)
_BY_KIND = {form.kind: form for forms in (_FORMS, _ENDINGS) for form in forms}
_SHORT = {
    "coup": say_in("DEFCON 1", "Coup"),
    "open_factory": say("Factory"),
    "use": say("Technology"),
    "mission": say("Mission"),
    "discard": say_in("verb", "Discard"),
}

# Slimmer chips, so that five blocs fit on a line.
_SLIM = """
QPushButton[kind="chip"] {{ font-size: {}px; padding: {}px {}px; }}
QPushButton[kind="chip"][keyed="true"] {{ padding-right: {}px; font-weight: 600; }}
"""
# The forms that open by themselves are built ahead, one at each pause in the play.
_AHEAD: tuple[type[Form], ...] = (
    research.DevelopForm,
    politics.CoupForm,
    production.ProduceForm,
    operations.LandForm,
    opening.InitializationForm,
    politics.DestabilizeForm,
    politics.TakeControlForm,
    nuclear.MissileForm,
    nuclear.StrikeForm,
)
_PAUSE_MS = 400

_END_PHASE, _MORE = say("End phase"), say("More actions")
SHORTCUTS: tuple[tuple[str, Text], ...] = (
    ("P", _END_PHASE),
    ("Shift+P", say("Everybody else passes")),
    *((key, ACTIONS[form.kind]) for form, key in _FORMS.items()),
    ("V", ACTIONS["victory"]),
    ("W", _MORE),
)


class Desk(QFrame):
    foresaw = Signal()

    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table = table
        self.setProperty("role", "panel")
        self._bloc: Bloc = table.state.order[0]
        self._kind = ""
        self._drawn: State | None = None
        self._marker = Marker(table.state.seat(self._bloc), 24)
        self._title, self._step = Elided(role="heading"), Elided(role="accent")
        self._done = Button(_END_PHASE, self._end_phase, key="P")
        self._more = Button(say("More"), self._show_more, "quiet", key="W", hint=_MORE)
        self._chips = {
            form.kind: Button(
                _SHORT.get(form.kind, ACTIONS[form.kind]),
                partial(self._choose, form.kind),
                "chip",
                key=key,
                hint=ACTIONS[form.kind],
            )
            for form, key in _FORMS.items()
        }
        for chip in self._chips.values():
            chip.setCheckable(True)
        self._bar = flow(*self._chips.values(), gap=4)
        self._stack = column()
        self._content: QWidget | None = None
        self._kept: dict[type[Form], Form] = {}
        self._ahead = BuildAhead(self, _AHEAD, self._kept, self._build_ahead, _PAUSE_MS)
        names = column(self._title, self._step, gap=0)
        top = row(self._marker, (names, 1), self._more, self._done, gap=6)
        self.setLayout(column(top, self._bar, (self._stack, 1), gap=8, margin=10))
        self.setStyleSheet(_SLIM.format(*map(px, (13, 5, 7, 22))))
        shortcut(self, "Shift+P", self._next_phase)
        shortcut(self, "V", partial(self._choose, "victory"))

    @property
    def foreseen(self) -> State | None:
        form = self._content
        return form.foreseen if isinstance(form, Form) and self.isEnabled() else None

    def refresh(self) -> None:
        state, was, form = self._table.state, self._drawn, self._content
        self._drawn = state
        self.setEnabled(not self._table.read_only)
        if (amended := self._table.amended) is not None and amended.move in _BY_KIND:
            self._recall(amended)
            return
        # A box fact was entered for the open form, which keeps its answers.
        if was and isinstance(form, Form) and state.phase and replace(was, box=state.box) == state:
            form.resume()
            return
        offered = prompts.open_actions(state, state.active) if state.active else ()
        same_go = was and (was.active, was.phase, was.turn) == (
            state.active,
            state.phase,
            state.turn,
        )
        self._bloc = state.active or (state.playing or state.order)[0]
        if state.rewards and not state.responses:
            self._bloc, reward = state.rewards[0].bloc, state.rewards[0].action
            self._kind = {"control": "take_control", "destabilize": reward}.get(
                reward, "land_attack"
            )
        elif state.chances and not state.responses:
            self._bloc, self._kind = state.chances[0].bloc, "use"
        elif not (same_go and self._kind in prompts.OF_STEP.get(state.step, ())):
            self._kind = "land_attack" if state.step == "naval" else "".join(offered[:1])
        self._open()

    def _recall(self, move: Move) -> None:
        self._kind = move.move
        self._bloc = move.bloc if isinstance(move, Act) else self._bloc
        if isinstance(form := self._open(), Form):
            form.recall(move)

    def _choose(self, kind: str) -> None:
        if not self._table.state.ending and self._table.state.step != "setup":
            self._kind = kind
            form = self._open()
            if isinstance(form, Form) and form.first:
                form.first.setFocus(Qt.FocusReason.OtherFocusReason)

    def _play_for(self, bloc: Bloc) -> None:
        self._bloc = bloc
        self._choose("mission" if self._table.state.setup.missions else self._kind)

    def _open(self) -> QWidget:
        state = self._table.state
        offered = prompts.open_actions(state, state.active) if state.active else ()
        for kind, chip in self._chips.items():
            chip.setVisible(kind in offered or kind == self._kind)
            chip.setChecked(kind == self._kind)
        self._bar.setVisible(bool(offered))
        self._head(state)
        content = self._content_for(state)
        self._ahead.postpone()
        self._show(content)
        self._give_keyboard()
        self.foresaw.emit()
        return content

    def _give_keyboard(self) -> None:
        # The log keeps the keyboard while somebody steps through it.
        here = self.isEnabled() and self.isVisible() and not QApplication.activePopupWidget()
        if here and self._content is not None:
            self._content.setFocus(Qt.FocusReason.OtherFocusReason)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            QTimer.singleShot(0, self, self._give_keyboard)  # after the shell has placed it

    def _form(self, kind: type[Form]) -> Form:
        """Blank, and for the bloc that is to use it. Building one costs several frames."""
        if (form := self._kept.get(kind)) is not None:
            form.renew(self._bloc)
            return form
        form = kind(self._table, self._bloc)
        form.foresaw.connect(self.foresaw)
        if kind.kept:
            self._kept[kind] = form
        return form

    def _build_ahead(self, kind: type[Form]) -> Form | None:
        if not self.isVisible() or self._table.state.ending:
            return None
        form = self._form(kind)
        form.hide()
        self._stack.addWidget(form)
        return form

    def _show(self, content: QWidget) -> None:
        was, self._content = self._content, content
        if was is not None and was is not content:
            if was.isAncestorOf(QApplication.focusWidget() or self):
                self.setFocus()
            was.hide()
            if was not in self._kept.values():
                self._drop(was)
        if self._stack.indexOf(content) < 0:
            self._stack.addWidget(content)
        content.show()

    def _drop(self, content: QWidget) -> None:
        # Left to Qt, the layout's item is freed while PySide still points to it: a later crash.
        self._stack.removeWidget(content)
        discard(content)

    def _head(self, state: State) -> None:
        acting, turn = state.active is not None, say("Turn {n}", n=state.turn)
        step = say("Game over") if state.ending else STEPS[state.step]
        self._marker.set(state.seat(self._bloc))
        self._marker.setVisible(acting)
        self._title.set(state.seat(self._bloc).title if acting else step)
        detail = say("may fire back at once") if state.responses else step
        self._step.set(joined((turn, detail if acting else state.setup.rules.name)))
        self._done.setVisible(acting)
        self._done.set(say("Hold fire") if state.responses else _END_PHASE)
        self._more.setVisible(not state.ending and state.step != "setup")

    def _content_for(self, state: State) -> QWidget:
        if state.ending:
            return opening.final_panel(self._table)
        if self._kind:
            return self._form(_BY_KIND[self._kind])
        if facts.wanted(state):
            return opening.boards_question(self._table)
        if turns.awaits_allegiance(state):
            return self._form(opening.AllegianceForm)
        if state.step == "setup":
            return opening.setup_panel(self._table)
        return self._form(opening.InitializationForm)

    def _end_phase(self) -> None:
        if rewards.may_decline(self._table.state, self._bloc):
            self._table.play(Done(bloc=self._bloc))
        elif active := self._table.state.active:
            self._table.play(Done(bloc=active))

    def _next_phase(self) -> None:
        if self._table.state.active:
            self._table.play(NextPhase())

    def _show_more(self) -> None:
        """Everything that is not on the bar, since the table may overrule the order of play."""
        state, menu = self._table.state, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if state.active:
            menu.addAction(caption(say("Everybody else passes")), self._next_phase)
        else:
            menu.addAction(caption(STEPS[state.step]), partial(self._choose, ""))
        menu.addAction(caption(ACTIONS["victory"]), partial(self._choose, "victory"))
        menu.addAction(caption(ACTIONS["concede"]), partial(self._choose, "concede"))
        menu.addAction(caption(say("Stop and rank")), partial(self._choose, "end_game"))
        menu.addSeparator()
        for bloc in state.playing:
            if bloc != self._bloc:
                name = say("Out of turn: {bloc}", bloc=BLOCS[bloc])
                menu.addAction(caption(name), partial(self._play_for, bloc))
        elsewhere = menu.addMenu(caption(say("Out of phase")))
        for kind, chip in self._chips.items():
            if not chip.isVisible():
                elsewhere.addAction(caption(ACTIONS[kind]), partial(self._choose, kind))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
