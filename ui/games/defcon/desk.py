"""Where moves are entered: who acts, the phase's panel, and a card over it at any moment."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame

from companion.engine.text import Text, say
from companion.games.defcon.components import Card, Phase, Power
from companion.games.defcon.moves import Pass, PlayCard
from companion.games.defcon.state import State
from ui.games.defcon.aftermath import LossesPanel
from ui.games.defcon.battle import BattlePanel
from ui.games.defcon.cards import CardForm, CardPicker
from ui.games.defcon.conflict import ConflictPanel
from ui.games.defcon.form import Form
from ui.games.defcon.invasion import Habits
from ui.games.defcon.investment import InvestmentPanel
from ui.games.defcon.phases import FinalPanel, InitiativePanel, PreparationPanel
from ui.games.defcon.reorganization import ReorganizationPanel
from ui.widgets.ahead import BuildAhead
from ui.widgets.buttons import Button
from ui.widgets.labels import Elided, Label
from ui.widgets.layout import STRETCH, Slot, column, discard, holder, row
from ui.widgets.markers import Marker
from ui.widgets.table import Table

_PANELS: dict[Phase, type[Form]] = {
    Phase.INITIATIVE: InitiativePanel,
    Phase.PREPARATION: PreparationPanel,
    Phase.INVESTMENT: InvestmentPanel,
    Phase.CONFLICT: ConflictPanel,
    Phase.REORGANIZATION: ReorganizationPanel,
    Phase.OVER: FinalPanel,
}
_USUAL = (
    PreparationPanel,
    InvestmentPanel,
    ConflictPanel,
    BattlePanel,
    ReorganizationPanel,
    InitiativePanel,
)
_LULL = 120  # milliseconds without a move, after which the next panel is built ahead


def _panel_for(state: State) -> type[Form]:
    if state.battle:
        return BattlePanel
    if state.attack and state.attack.losses_due and not state.over:
        return LossesPanel
    return _PANELS[state.phase]


def _title(state: State, actor: Power | None) -> Text:
    if state.battle:
        names = {"power": state.battle.power.label, "victim": state.battle.defender.label}
        if state.battle.at_sea:
            return say("At sea: {power} against {victim}", **names)
        return say("Battle: {power} against {victim}", **names)
    return state.seat(actor).title if actor else state.phase.label


class Desk(QFrame):
    foresaw = Signal()

    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table, self._habits = table, Habits()
        self._large = False
        self.setProperty("role", "panel")
        self._marker = Marker(table.state.order[0].seat(), 24)
        self._title = Elided(role="title")
        self._card = Button(say("Card"), self._pick_card, key="C", hint=say("Play an action card"))
        self._pass = Button(say("Pass"), self._play_pass, key="P")
        self._stack = column()
        self._below, self._above = holder(self._stack), Slot()
        self._panels: dict[type[Form], Form] = {}
        self._above.hide()
        self._panel: Form | None = None
        self._over_it: Form | None = None
        self._to_act = Label(say("to act"), "accent")
        self.foresaw.connect(self._name_the_actor)
        self._ahead = BuildAhead(self, _USUAL, self._panels, self._kept, _LULL)
        top = row(self._marker, self._title, self._to_act, STRETCH, self._card, self._pass)
        self.setLayout(column(top, (self._below, 1), (self._above, 1), margin=12))

    @property
    def foreseen(self) -> State | None:
        form = self._over_it or self._panel
        return form.foreseen if form and not self._table.read_only else None

    def refresh(self) -> None:
        state = self._table.state
        build = _panel_for(state)
        self.setEnabled(not self._table.read_only)
        self._pass.setVisible(build is ConflictPanel)
        self._card.setVisible(not state.over)
        self._uncover()
        self._ahead.postpone()
        panel = self._bring_up(build)
        amended = self._table.amended
        if isinstance(amended, PlayCard):
            self._cover(form := CardForm(self._table, amended.card, amended.power))
            form.recall(amended)
            return
        if amended is not None:
            panel.recall(amended)
        self._give_keyboard(panel)
        self.foresaw.emit()

    def enlarge(self, large: bool) -> None:
        if large != self._large:
            self._large = large
            if (battle := self._panels.pop(BattlePanel, None)) is not None:
                discard(battle)
                if battle is self._panel:
                    self._panel = None
                    self.refresh()

    def _kept(self, kind: type[Form]) -> Form:
        if kind not in self._panels:
            self._panels[kind] = built = self._build(kind)
            built.foresaw.connect(self.foresaw)
            built.card_wanted.connect(self._open_card)
            built.hide()
            self._stack.addWidget(built)
        return self._panels[kind]

    def _bring_up(self, kind: type[Form]) -> Form:
        panel = self._kept(kind)
        if panel is not self._panel:
            if self._panel is not None:
                if self._panel.isAncestorOf(self.window().focusWidget() or self):
                    self._below.setFocus()  # or hiding it would search the window for the next
                self._panel.hide()
            panel.reopen()
        self._panel = panel
        panel.world.set(self._table.state)
        with QSignalBlocker(panel):  # the markers are placed once, when it is filled in
            panel.refresh()
        panel.show()  # once it is filled in, so that it is laid out only once
        return panel

    def _build(self, panel: type[Form]) -> Form:
        if panel is ConflictPanel:
            return ConflictPanel(self._table, self._habits)
        if panel is BattlePanel:
            return BattlePanel(self._table, large=self._large)
        return panel(self._table)

    def showEvent(self, event: QShowEvent) -> None:
        if form := self._over_it or self._panel:
            self._give_keyboard(form)

    def _name_the_actor(self) -> None:
        state, instead = self._table.state, self._panel.actor if self._panel else None
        fighting = state.acting and state.phase is Phase.CONFLICT
        actor = instead or (state.acting[0] if fighting else None)
        self._title.set(_title(state, actor))
        self._to_act.setVisible(bool(fighting and not instead and not state.battle))
        self._marker.setVisible(actor is not None)
        if actor:
            self._marker.set(actor.seat())
        self._pass.setEnabled(self._over_it is None and actor is state.turn)

    def _play_pass(self) -> None:
        if turn := self._table.state.turn:
            self._table.play(Pass(power=turn))

    def _pick_card(self) -> None:
        self._cover(CardPicker(self._table))

    def _open_card(self, card: Card) -> None:
        self._cover(CardForm(self._table, card))

    def _cover(self, form: Form) -> None:
        """The panel waits underneath, with whatever was typed into it."""
        self._over_it = form
        form.left.connect(self._back)
        form.foresaw.connect(self.foresaw)
        form.card_wanted.connect(self._open_card)
        self._below.hide()
        self._above.show()
        self._above.put(form)
        self._give_keyboard(form)
        self.foresaw.emit()

    def _uncover(self) -> None:
        if self._over_it is not None:
            self._over_it = None
            self._above.put(None)
            self._below.show()
            self._below.setFocus()
            self._above.hide()

    def _back(self) -> None:
        self._uncover()
        if self._panel:
            self._give_keyboard(self._panel)
        self.foresaw.emit()

    def _give_keyboard(self, form: Form) -> None:
        self.setFocusProxy(form.first or form)
        # The log keeps the keyboard while somebody steps through it.
        if self.isEnabled() and self.isVisible() and not QApplication.activePopupWidget():
            self.setFocus(Qt.FocusReason.OtherFocusReason)
