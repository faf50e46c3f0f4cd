"""Coups, destabilization, and the control that a mission gives."""

from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon_1.components.pieces import SHORT, Bloc
from companion.games.defcon_1.moves import Coup, Destabilize, TakeControl
from companion.games.defcon_1.rules import politics, rewards
from companion.games.defcon_1.state import State
from ui.games.defcon_1.area import AreaFields
from ui.games.defcon_1.form import MOST, Form, asked, counted, holder_items, others
from ui.widgets.choices import Choice
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import holder, row
from ui.widgets.table import Table


class CoupForm(Form):
    kind = "coup"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._area = AreaFields(self.changed, ripe=True)
        contest, first, second = say("Contested by"), say("Opponent's bid"), say("Your bid")
        self._opponent: Choice[Bloc | None] = Choice(contest, on_change=self.changed)
        self._contest = asked(contest, self._opponent)
        self._first = Stepper(first, 0, MOST, 0, self.changed)
        self._second = Stepper(second, 0, MOST, 0, self.changed)
        self._needed, self._answered = Paragraph(role="accent"), (bloc, 0)
        bids = counted(first, self._first), counted(second, self._second)
        self._bids = holder(row(*bids, (self._needed, 1), gap=14))
        self.lay_out(self._area, self._contest, self._bids)

    def blank(self) -> None:
        rivals = others(self.state, self.bloc)
        self._area.blank(self.state, self.bloc, rivals)
        self._opponent.offer(holder_items(rivals, say("Nobody")))
        self._answered = self.bloc, 0
        self._first.set(0)
        self._second.set(0)

    def adapt(self) -> None:
        held = self._area.value.holder
        opponent = held or self._opponent.value
        self._contest.setVisible(held is None)
        self._bids.setVisible(opponent is not None)
        if opponent is not None and (opponent, self._first.value) != self._answered:
            self._answered = opponent, self._first.value
            needed = politics.bid_to_win(self.state, self.bloc, *self._answered)
            self._needed.set(say("{bloc}: a bid of {n} wins", bloc=SHORT[self.bloc], n=needed))
            self._second.set(needed if needed < self.state.count(self.bloc, "influence") else 0)

    def fill(self, move: Coup) -> None:
        self._area.set(move.area)
        self._opponent.set(move.opponent)
        self._first.set(move.opponent_bid)
        self.adapt()  # which proposes a bid
        self._second.set(move.bid)

    def built(self) -> Move:
        area = self._area.value
        if self._bids.isHidden():
            return Coup(bloc=self.bloc, area=area)
        return Coup(
            bloc=self.bloc,
            area=area,
            opponent=None if area.holder else self._opponent.value,
            opponent_bid=self._first.value,
            bid=self._second.value,
        )


class DestabilizeForm(Form):
    kind = "destabilize"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._area = AreaFields(self.changed, taken=False)
        self._free = Toggle(say("Free, as a reward"), False, self.changed)
        check = say("A rival's area must have no unit or protection, and not be in its core.")
        self.lay_out(self._area, Paragraph(check, "small"), self._free)

    def blank(self) -> None:
        self._area.blank(self.state, self.bloc, others(self.state, self.bloc))
        owed = rewards.owed(self.state, self.bloc, "destabilize") is not None
        self._free.setChecked(owed)
        self._free.setVisible(owed)

    def fill(self, move: Destabilize) -> None:
        self._area.set(move.area)
        self._free.setChecked(move.reward and self._free.isChecked())

    def built(self) -> Move:
        return Destabilize(bloc=self.bloc, area=self._area.value, reward=self._free.isChecked())


class TakeControlForm(Form):
    kind = "take_control"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._area = AreaFields(self.changed, forced=True)
        self.lay_out(self._area)

    def blank(self) -> None:
        self._area.blank(self.state, self.bloc, others(self.state, self.bloc))

    def fill(self, move: TakeControl) -> None:
        self._area.set(move.area)

    def built(self) -> Move:
        return TakeControl(bloc=self.bloc, area=self._area.value)
