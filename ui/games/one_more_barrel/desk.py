"""Where moves are entered: the panel for what is due, and any form opened over it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame

from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.rules import oil, price, turns
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel import buying, checks, fighting, marching, rebelling
from ui.games.one_more_barrel.dealing import SellForm, TradeForm
from ui.games.one_more_barrel.facts import Question
from ui.games.one_more_barrel.form import Form, Panel
from ui.games.one_more_barrel.last_roll import LastRoll
from ui.games.one_more_barrel.spaces import Spaces
from ui.widgets.buttons import Button
from ui.widgets.labels import Elided
from ui.widgets.layout import Slot, column, row
from ui.widgets.markers import Marker
from ui.widgets.table import Table

AnyForm = TypeVar("AnyForm", bound=Form)

_PANELS: dict[str, Callable[[Table[State]], Panel]] = {
    "action": Spaces,
    "move": marching.MarchPanel,
    "reinforce": fighting.ReinforcePanel,
    "battle": fighting.BattlePanel,
    "check_pacifism": checks.PacifismPanel,
    "set_price": checks.PricePanel,
    "next_turn": checks.OrderPanel,
    "collect": checks.CollectPanel,
    "place_rebels": rebelling.RebelMovePanel,
    "rebels": rebelling.RebelsPanel,
    "pay_fine": checks.FinePanel,
    "crash": checks.CrashPanel,
}
# These come too seldom to be worth keeping.
_FORMS: dict[str, Callable[[Table[State]], Form]] = {
    "box_facts": lambda table: Question(table, turns.missing_facts(table.state)),
    "muster": buying.MusterPanel,
    "repair": rebelling.RepairPanel,
    "over": checks.FinalPanel,
}


def _due(state: State) -> tuple[str, Colour | None]:
    """Which panel or form the table is waiting for, and for whom."""
    if state.over:
        return "over", None
    prompt = turns.prompts(state)[0]
    player = Colour(prompt.seat) if prompt.seat else None
    if prompt.kind == "rebels" and player and not state.players[player].rebels_inside:
        return "place_rebels", player
    if prompt.kind == "set_price" and price.market(state) == box.CRASHES:
        return "crash", None
    return prompt.kind, player


class Desk(QFrame):
    foresaw = Signal()

    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table, self._seen = table, False
        self.setProperty("role", "panel")
        self._marker = Marker(table.state.seat(table.state.order[0]), 22)
        self._title = Elided(role="heading")
        self._support = Button(
            say("Support"), lambda: self._cover(marching.SupportForm(table)), "chip", key="A"
        )
        self._sell = Button(say("Sell"), lambda: self._cover(SellForm(table)), "chip", key="S")
        self._trade = Button(say("Trade"), self._open_trade, "chip", key="E")
        self._roll, self._below, self._above = LastRoll(), Slot(), Slot()
        self._kept: dict[str, Panel] = {}
        top = row(self._marker, (self._title, 1), self._support, self._sell, self._trade, gap=5)
        self._layout = column(top, self._roll, (self._below, 1), (self._above, 1), margin=10)
        self.setLayout(self._layout)
        self._panel: Form = self._keep("action")
        self._over_it: Form | None = None

    @property
    def foreseen(self) -> State | None:
        return None if self._table.read_only else (self._over_it or self._panel).foreseen

    def refresh(self) -> None:
        table = self._table
        self.setEnabled(not table.read_only)
        self._hold_keyboard(self._panel)
        kind, player = _due(table.state)
        if kind in _PANELS:
            panel = self._panel = self._keep(kind)
            panel.refill(player)
        else:
            self._panel = self._wired(_FORMS[kind](table))
        self._below.put(None if kind in _PANELS else self._panel)
        self._roll.set(table)
        self._uncover()

    def _keep(self, kind: str) -> Panel:
        if kind not in self._kept:
            panel = self._kept[kind] = self._wired(_PANELS[kind](self._table))
            self._layout.addWidget(panel, 1)
            panel.hide()
        return self._kept[kind]

    def _wired(self, form: AnyForm) -> AnyForm:
        form.foresaw.connect(self.foresaw)
        form.opened.connect(self._cover)
        form.left.connect(self._uncover)
        return form

    def _open_trade(self) -> None:
        self._cover(TradeForm(self._table, self._panel.player))

    def _cover(self, form: Form) -> None:
        """The panel waits underneath, with whatever was typed into it."""
        self._over_it = self._wired(form)
        self._above.put(form)
        self._show(form)

    def _uncover(self) -> None:
        self._over_it = None
        self._above.put(None)
        self._show(self._panel)

    def _show(self, form: Form) -> None:
        state, covered = self._table.state, self._over_it is not None
        shown = self._above if covered else form if isinstance(form, Panel) else self._below
        self._hold_keyboard(form)
        for place in (self._above, self._below, *self._kept.values()):
            if place is not shown:
                place.hide()
        shown.show()
        self._roll.setVisible(bool(self._roll.faces) and not covered)
        self._title.set(form.title)
        self._marker.setVisible(form.player is not None)
        if form.player is not None:
            self._marker.set(state.seat(form.player))
        free = not (covered or state.over or turns.interruption(state))
        self._support.setVisible(
            not covered and any(p.kind == "support" for p in turns.prompts(state))
        )
        self._sell.setVisible(free and any(state.players[c].oil for c in oil.may_sell(state)))
        self._trade.setVisible(not covered and not state.over)
        self._take_keyboard()
        self.foresaw.emit()

    def showEvent(self, event: QShowEvent) -> None:
        # Qt drops the focus given to a field before its game's screen is first shown.
        if not self._seen:
            self._seen = True
            self._take_keyboard()

    def _hold_keyboard(self, staying: Form) -> None:
        # Hiding the field that has it would send Qt through the window for the next one.
        # A form that has it itself, and stays, is spared a repaint.
        focused = self.window().focusWidget()
        if focused is not None and focused is not staying and self.isAncestorOf(focused):
            self.setFocus()

    def _take_keyboard(self) -> None:
        # The log keeps the keyboard while somebody steps through it.
        if self.isEnabled() and not QApplication.activePopupWidget():
            form = self._over_it or self._panel
            (form.first or form).setFocus(Qt.FocusReason.OtherFocusReason)
