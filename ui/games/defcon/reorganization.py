"""Reorganization: what each power may move, and what its aggression is about to cost."""

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say
from companion.games.defcon.components import Power
from companion.games.defcon.moves import Done, NextPhase, Redeploy
from companion.games.defcon.rules import aggression, reorganization
from companion.games.defcon.state import State
from ui.games.defcon.form import MOST
from ui.games.defcon.phases import TurnsPanel
from ui.widgets.buttons import Button
from ui.widgets.captions import counted
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, flow, row
from ui.widgets.table import Table


def _price(state: State, power: Power) -> Text:
    lines = list(aggression.outlook(state, power))
    return joined(lines, " ") if lines else say("Its reputation does not move.")


class ReorganizationPanel(TurnsPanel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        names = {
            "to_board": say("Barracks to board"),
            "to_barracks": say("Board to barracks"),
            "between": say("Between territories"),
        }
        self._troops = {
            field: Stepper(name, 0, MOST, on_change=self._foresee) for field, name in names.items()
        }
        self._moves = flow(*(counted(names[f], self._troops[f]) for f in names), gap=16)
        self._end = Button(say("End the round"), self.finish_phase, "primary", key="Return")
        self._allowed = Paragraph()
        buttons = row(self.done, STRETCH, self._end)
        self.lay_out(self._allowed, self._moves, self.lines, buttons=buttons)

    def refresh(self) -> None:
        super().refresh()
        state = self.state
        self._moves.setVisible(state.options.track_forces and state.turn is not None)
        for stepper in self._troops.values():
            stepper.set(0)
        self._end.set(say("End the game") if state.final_round else say("End the round"))
        self._allowed.set(reorganization.summary(state, state.turn or state.order[0]))
        self.lines.set(state, ((power, _price(state, power)) for power in state.order))
        self._foresee()

    def recall(self, move: Move) -> None:
        if isinstance(move, Redeploy):
            for field, stepper in self._troops.items():
                stepper.set(getattr(move, field))

    def finish_turn(self) -> None:
        if turn := self.state.turn:
            self._finish(Done(power=turn))

    def finish_phase(self) -> None:
        self._finish(NextPhase())

    def _finish(self, closing: Move) -> None:
        troops = self._redeployment()
        # The move that closed an amended redeployment is still in the log.
        closed = troops and isinstance(self.table.amended, Redeploy)
        self.table.play(*troops, *([] if closed else [closing]))

    def _redeployment(self) -> list[Move]:
        troops = {field: stepper.value for field, stepper in self._troops.items()}
        if not any(troops.values()):
            return []
        return [Redeploy.model_validate({"power": self.state.turn, **troops})]

    def _foresee(self) -> None:
        self.foresee(*self._redeployment())
