"""Investment: one power's basket against its budget."""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile

from PySide6.QtWidgets import QGridLayout

from companion.engine.history import Entry
from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon.components import Card, Item, Phase, Power
from companion.games.defcon.moves import Buy, Done, GiveBack, NextPhase, PlayCard
from companion.games.defcon.rules import investment
from companion.games.defcon.state import State
from ui.games.defcon.aftermath import Replies
from ui.games.defcon.bars import Bar
from ui.games.defcon.form import MOST, Form, power_items
from ui.games.defcon.pictograms import ItemIcon
from ui.widgets import theme
from ui.widgets.buttons import Button, shortcut
from ui.widgets.choices import Choice
from ui.widgets.figures import FigureView
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, column, holder, row
from ui.widgets.table import Table
from ui.widgets.theme import px

# Each adds one to the basket; with Shift, takes one out.
KEYS = {
    Item.TROOP: "T",
    Item.FORTIFICATION: "F",
    Item.CONVENTIONAL_MISSILE: "M",
    Item.NUCLEAR_MISSILE: "N",
    Item.FLEET: "L",
    Item.FLEET_MOVE: "V",
    Item.SABOTAGE: "S",
    Item.AID: "A",
}


def _this_phase(entries: Iterable[Entry[State]]) -> Iterable[Entry[State]]:
    return takewhile(lambda entry: entry.before.phase is Phase.INVESTMENT, entries)


class InvestmentPanel(Form):
    """The steppers hold the whole basket, so lowering one gives back what was bought."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._power = self.state.order[0]
        self._loaded: object = None
        self._own: object = None
        self._order: tuple[Power, ...] = ()
        self._filling = False
        self._recalled = False  # the steppers hold a logged basket, not one that was typed
        self._set_aside: dict[Power, dict[Item, int]] = {}  # typed, then left for another basket
        self._shoppers, self._replies = Slot(), Replies(self)
        self._counts = {item: Stepper(item.label, 0, MOST, 0, self._foresee) for item in KEYS}
        self._icons = {item: ItemIcon(item) for item in KEYS}
        deploy = say("Troops that go straight onto the board")
        self._to_board = Stepper(deploy, 0, 0, 0, self._foresee)
        self._deploy = holder(row((Paragraph(deploy), 1), self._to_board))
        self._left = FigureView(investment.budget_figure(self.state, self._power), 26)
        self._bar, self._hint = Bar(), Paragraph(role="small")
        self._buy = Button(say("Buy"), self._buy_only, key="B", hint=say("Buy, and keep the turn"))
        self._done = Button(say("Done"), self._finish, "primary", key="Return")
        everyone = Button(say("On to Conflict"), self._close, "quiet", key="E")
        budget = row(self._left, (column(STRETCH, self._bar, self._hint, STRETCH, gap=4), 1))
        self.lay_out(
            self._replies,
            self._shoppers,
            budget,
            self._shelves(),
            self._deploy,
            buttons=row(everyone, STRETCH, self._buy, self._done),
        )

    def _shelves(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(18))
        grid.setVerticalSpacing(px(4))
        for place, (item, key) in enumerate(KEYS.items()):
            price = Label(say("{cost} GDP · key {key}", cost=item.cost, key=key), "small")
            words = column(STRETCH, Paragraph(item.label), price, STRETCH, gap=0)
            shelf = row(self._icons[item], (words, 1), self._counts[item], gap=4)
            grid.addLayout(shelf, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
            shortcut(self, key, partial(self._add, item, 1))
            shortcut(self, f"Shift+{key}", partial(self._add, item, -1))
        return grid

    def _add(self, item: Item, count: int) -> None:
        self._counts[item].set(self._counts[item].value + count)

    def reopen(self) -> None:
        self._loaded = None
        self._set_aside.clear()
        self._power = self.state.order[0]

    def refresh(self) -> None:
        state = self.state
        self._replies.refresh()
        if state.order != self._order:
            self._order = state.order
            items = power_items(state, state.order, keyed=True)
            self._shopper = Choice(say("Whose basket"), items, on_change=self._choose)
            self._shoppers.put(self._shopper)
        # A card played in the middle of a basket leaves the basket as it was typed.
        if self._loaded != self._progress() or self._recalled:
            # So does another power's purchase, from its phone.
            if self._loaded and self._own == self._own_progress() and not self._recalled:
                self._set_aside[self._power] = self._changes()[0]
            self._recalled = False
            waiting = state.acting or state.order
            self._load(self._power if self._power in state.acting else waiting[0])
        if (late := self._just_reopened()) and late is not self._power:
            self._set_aside[self._power] = self._changes()[0]
            self._load(late)
        self._shopper.set(self._power)
        self._foresee()

    def recall(self, move: Move) -> None:
        if isinstance(move, Buy):
            self._set_aside[move.power] = dict(move.items)
            self._load(move.power)
            self._shopper.set(move.power)
            self._foresee()
            self._to_board.set(move.to_board)
            self._recalled = True

    def _ends_turn(self) -> bool:
        """In the past, the turn may already be closed by a later move of the log."""
        table, power = self.table, self._power
        if table.rewrite and table.position is not None:
            later = table.referee.entries[table.position + table.rewrite.remove :]
            if any(isinstance(e.move, Done) and e.move.power is power for e in _this_phase(later)):
                return False
        return power not in self.state.finished

    def _just_reopened(self) -> Power | None:
        """A Trade Agreement played after shopping brings its player back to the shelves."""
        last = self.table.entries[-1].move if self.table.entries else None
        if isinstance(last, PlayCard) and last.card is Card.TRADE_AGREEMENT:
            return last.power if last.power in self.state.finished else None
        return None

    def _progress(self) -> object:
        state = self.state
        return state.round, state.acting, [hq.basket.bought for hq in state.powers.values()]

    def _own_progress(self) -> object:
        state = self.state
        return state.round, self._power in state.finished, state.powers[self._power].basket.bought

    def _choose(self) -> None:
        if self._shopper.value and self._shopper.value is not self._power:
            self._set_aside[self._power] = self._changes()[0]
            self._load(self._shopper.value)
            self._foresee()

    def _load(self, power: Power) -> None:
        self._power, self._loaded, self._filling = power, self._progress(), True
        self._own = self._own_progress()
        unpaid = self._set_aside.pop(power, {})
        for item, stepper in self._counts.items():
            stepper.set(self._bought(item) + unpaid.get(item, 0))
        self._to_board.set(0)
        self._filling = False

    def _bought(self, item: Item) -> int:
        return self.state.powers[self._power].basket.bought.get(item, 0)

    def _changes(self) -> tuple[dict[Item, int], dict[Item, int]]:
        """What is to be bought, and what is to be given back."""
        change = {item: field.value - self._bought(item) for item, field in self._counts.items()}
        more = {item: count for item, count in change.items() if count > 0}
        return more, {item: -count for item, count in change.items() if count < 0}

    def _purchase(self) -> list[Move]:
        more, fewer = self._changes()
        moves: list[Move] = [GiveBack(power=self._power, items=fewer)] if fewer else []
        if more:
            moves.append(Buy(power=self._power, items=more, to_board=self._to_board.value))
        return moves

    def _foresee(self) -> None:
        if self._filling:
            return
        state, power, (more, _) = self.state, self._power, self._changes()
        tracked = state.options.track_forces
        self._to_board.limit(0, more.get(Item.TROOP, 0) if tracked else 0)
        self._deploy.setVisible(tracked and Item.TROOP in more)
        purchase = self._purchase()
        begun = purchase or state.powers[power].basket.bought
        finished = not self._ends_turn()
        self.foresee(*purchase, closing=Done(power=power) if begun and not finished else None)
        after = self.foreseen or state
        self._show_budget(after, buying=bool(more))
        for item, icon in self._icons.items():
            icon.light(investment.can_add(after, power, {}, item))
        self._buy.setEnabled(bool(purchase))
        self._done.set(say("Amend") if finished else say("{power} is done", power=power.label))
        self._done.setEnabled(bool(purchase) or not finished)

    def _show_budget(self, after: State, *, buying: bool) -> None:
        power, colours = self._power, theme.colours()
        left, budget = after.budget_left(power), after.budget(power)
        self._left.set(investment.budget_figure(after, power))
        words = say("{left} of {budget} GDP left", left=left, budget=budget)
        share = (1.0, colours.danger) if left < 0 else (left / max(1, budget), colours.accent)
        self._bar.set(words, [share])
        # Once something is in the basket, the preview says this.
        hint = None if buying else investment.aid_hint(after, power, {})
        self._hint.set(hint or words)

    def _buy_only(self) -> None:
        self.table.play(*self._purchase())

    def _finish(self) -> None:
        done = [Done(power=self._power)] if self._ends_turn() else []
        self.table.play(*self._purchase(), *done)

    def _close(self) -> None:
        self.table.play(*self._purchase(), NextPhase())
