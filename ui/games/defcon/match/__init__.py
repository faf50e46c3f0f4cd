"""Match the board: one sheet on which every tracked value can be set."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from companion.engine.errors import Unreadable
from companion.engine.text import joined, say
from companion.games.defcon.components import PHASES, ROUNDS, Power
from companion.games.defcon.moves import Correction
from companion.games.defcon.rules import matching
from companion.games.defcon.state import State
from ui.games.defcon.match.effects import EffectFields
from ui.games.defcon.match.grids import CapitalFields, LandFields, PowerFields
from ui.games.defcon.order import OrderPicker
from ui.widgets.buttons import Button
from ui.widgets.captions import counted
from ui.widgets.choices import Dropdown, Item, items
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, column, flow, panel, restyle, row, scrolling
from ui.widgets.table import Table
from ui.widgets.theme import px


class MatchPage(QWidget):
    """What does not add up is listed, and never stands in the way."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table, state, changed = table, table.state, self._review
        sheet = matching.sheet(state)
        rounds = [
            Item(n, say("Round {n} · DEFCON {level}", n=n, level=ROUNDS + 1 - n))
            for n in range(1, ROUNDS + 1)
        ]
        self._round = Dropdown(say("Round"), rounds, state.round, changed)
        phases = items(dict.fromkeys((*PHASES, state.phase)), lambda phase: phase.label)
        self._phase = Dropdown(say("Phase"), phases, state.phase, changed)
        usual = Item[Power | None](None, say("As it follows"))
        turns = [usual, *(Item[Power | None](p, p.label, p.seat()) for p in state.order)]
        self._turn = Dropdown(say("Whose turn"), turns, None, changed)
        self._order = OrderPicker(state.order, changed)
        self._last = Toggle(say("A power lost its last territory"), state.last_round, changed)
        self._powers = PowerFields(state, sheet, changed)
        self._land = LandFields(state, sheet, changed)
        self._capitals = CapitalFields(state, changed)
        self._effects = EffectFields(state, changed)
        self._verdict = Paragraph()
        self._apply = Button(say("Apply"), self._correct, "primary", key="Return")
        moment = flow(
            counted(say("Round"), self._round),
            counted(say("Phase"), self._phase),
            counted(say("Whose turn"), self._turn),
            counted(say("Order of initiative"), self._order),
            gap=8,
        )
        left = column(panel(self._powers), panel(self._effects, self._last), STRETCH)
        right = column(panel(self._land), panel(self._capitals), STRETCH)
        body = scrolling(column(panel(moment, margin=8), row((left, 1), (right, 1))))
        verdict = scrolling(self._verdict)
        verdict.setFixedHeight(px(40))
        self.setLayout(column((body, 1), row((verdict, 1), self._apply)))
        self._review()

    def showEvent(self, event: QShowEvent) -> None:
        self._round.setFocus()

    def _correction(self) -> Correction:
        sheet = Correction.model_construct(
            round=self._round.value,
            phase=self._phase.value,
            order=self._order.value,
            turn=self._turn.value,
            finished=self._powers.finished,
            last_round=self._last.isChecked(),
            powers=self._powers.value(self._effects.sabotaged),
            land=self._land.value,
            capitals=self._capitals.value,
            effects=self._effects.effects,
            closed=self._effects.closed,
        )
        return matching.changes(self._table.state, sheet)

    def _review(self) -> None:
        try:
            seen = self._table.preview(self._correction())
        except Unreadable as refusal:
            problems = [refusal.text]
            self._apply.setEnabled(False)
        else:
            problems = [seen.impossible] if seen.impossible else matching.problems(seen.after)
            self._apply.setEnabled(True)
        self._verdict.set(joined(problems, " ") if problems else say("Everything adds up."))
        restyle(self._verdict, "role", "warning" if problems else "muted")

    def _correct(self) -> None:
        correction = self._correction()
        moves = [] if correction == Correction() else [correction]
        self._table.play(*moves, then=lambda: self._table.page_wanted.emit(""))
