"""Where moves are entered: the panel for what is due, and any form opened over it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from companion.engine.consequences import Consequence, Noted
from companion.engine.history import Entry
from companion.engine.moves import Move
from companion.engine.text import joined, say
from companion.games.one_more_barrel import movement, moves, oil, turns
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel import checks, fighting, marching, rebelling
from ui.games.one_more_barrel.dealing import SellForm, TradeForm
from ui.games.one_more_barrel.facts import Question
from ui.games.one_more_barrel.form import Form
from ui.games.one_more_barrel.spaces import Spaces
from ui.widgets.buttons import Button
from ui.widgets.dice import Dice
from ui.widgets.labels import Elided, Paragraph
from ui.widgets.layout import Slot, column, panel, row
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px

AnyForm = TypeVar("AnyForm", bound=Form)

_FOR_THE_TABLE: dict[str, Callable[[Table[State]], Form]] = {
    "box_facts": lambda table: Question(table, turns.missing_facts(table.state)),
    "muster": marching.MusterPanel,
    "reinforce": fighting.ReinforcePanel,
    "battle": fighting.BattlePanel,
    "check_pacifism": checks.PacifismPanel,
    "set_price": checks.PricePanel,
    "next_turn": checks.OrderPanel,
}
_FOR_A_PLAYER: dict[str, Callable[[Table[State], Colour], Form]] = {
    "move": marching.MarchPanel,
    "rebels": rebelling.rebel_panel,
    "repair": rebelling.RepairPanel,
    "pay_fine": checks.FinePanel,
    "collect": checks.CollectPanel,
}


def _dice_of(move: Move) -> tuple[int, ...]:
    match move:
        case moves.Battle():
            return move.player_die, move.local_die
        case moves.Attack():
            return move.dice
        case moves.Reinforce(die=die) | moves.SetPrice(die=int(die)):
            return (die,)
    return ()


def _outcome(entry: Entry[State]) -> Sequence[Consequence]:
    """Without the lines that only repeat the figures read off the board."""
    read = len(entry.move.facts) if isinstance(entry.move, moves.BoxFacts) else 0
    return entry.consequences[read:]


def _last_roll(table: Table[State]) -> QWidget | None:
    """The dice just played and what they did, even if box facts were asked in between."""
    entries = table.entries[-4:]
    while entries and isinstance(entries[-1].move, moves.BoxFacts):
        entries = entries[:-1]
    if not entries or not (faces := _dice_of(entries[-1].move)):
        return None
    since = table.entries[-4:][len(entries) - 1 :]
    told = [fact for entry in since for fact in _outcome(entry) if isinstance(fact, Noted)]
    words = [table.game.describe(since[0].before, since[0].move), *(fact.words for fact in told)]
    dice = Dice(faces)
    dice.setFixedWidth(px(35 * len(faces)))
    return panel(row(dice, (Paragraph(joined(words[:3]), "small"), 1)), look="inset", margin=6)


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
        self._roll, self._below, self._above = Slot(), Slot(), Slot()
        self._spaces = self._wired(Spaces(table))
        self._panel: Form = self._spaces
        self._over_it: Form | None = None
        top = row(self._marker, (self._title, 1), self._support, self._sell, self._trade, gap=5)
        forms = (self._spaces, 1), (self._below, 1), (self._above, 1)
        self.setLayout(column(top, self._roll, *forms, margin=10))

    @property
    def foreseen(self) -> State | None:
        return None if self._table.read_only else (self._over_it or self._panel).foreseen

    def refresh(self) -> None:
        table = self._table
        self.setEnabled(not table.read_only)
        self._panel = self._due()
        self._below.put(None if self._panel is self._spaces else self._wired(self._panel))
        self._roll.put(_last_roll(table))
        self._uncover()

    def _due(self) -> Form:
        table = self._table
        if table.state.over:
            return checks.FinalPanel(table)
        prompt = turns.prompts(table.state)[0]
        if prompt.kind in _FOR_THE_TABLE:
            return _FOR_THE_TABLE[prompt.kind](table)
        assert prompt.seat is not None
        if prompt.kind in _FOR_A_PLAYER:
            return _FOR_A_PLAYER[prompt.kind](table, Colour(prompt.seat))
        self._spaces.refresh(Colour(prompt.seat))
        return self._spaces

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
        shown = self._above if covered else self._spaces if form is self._spaces else self._below
        for place in (self._above, self._spaces, self._below):
            if place is not shown:
                place.hide()
        shown.show()
        self._roll.setVisible(self._roll.content is not None and not covered)
        self._title.set(form.title)
        self._marker.setVisible(form.player is not None)
        if form.player is not None:
            self._marker.set(state.seat(form.player))
        free = not (covered or state.over or turns.interruption(state))
        self._support.setVisible(free and bool(movement.supporters(state)))
        self._sell.setVisible(free and any(state.players[c].oil for c in oil.may_sell(state)))
        self._trade.setVisible(not covered and not state.over)
        self._take_keyboard()
        self.foresaw.emit()

    def showEvent(self, event: QShowEvent) -> None:
        # Qt drops the focus given to a field before its game's screen is first shown.
        if not self._seen:
            self._seen = True
            self._take_keyboard()

    def _take_keyboard(self) -> None:
        # The log keeps the keyboard while somebody steps through it.
        if self.isEnabled() and not QApplication.activePopupWidget():
            form = self._over_it or self._panel
            (form.first or form).setFocus(Qt.FocusReason.OtherFocusReason)
