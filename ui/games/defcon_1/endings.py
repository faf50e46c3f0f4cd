"""Winning, conceding, and stopping early with a ranking."""

from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.defcon_1.components.pieces import Bloc
from companion.games.defcon_1.moves import Concede, EndGame, Victory
from companion.games.defcon_1.state import State
from ui.games.defcon_1.form import Form, asked, bloc_items
from ui.games.defcon_1.scorekeeper import HOW, ProgressGrid
from ui.widgets.choices import Choice
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.table import Table


class VictoryForm(Form):
    kind = "victory"
    kept = False

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        state = self.state
        self._winner = Choice(say("Winner"), bloc_items(state.playing), bloc, self.changed)
        self._core = Toggle(say("It holds its own core area"), True, self.changed)
        self._grid = ProgressGrid(state.blocs, self.changed)
        ranks = (self._core, Paragraph(HOW, "small"), self._grid)
        if state.setup.rules.won_by == "objective":
            self.lay_out(asked(say("Winner"), self._winner), *ranks)
        else:
            self.lay_out(Paragraph(state.setup.aim), asked(say("Winner"), self._winner))

    def adapt(self) -> None:
        self._grid.leave_out(self._winner.value)

    def fill(self, move: Victory) -> None:
        self._core.setChecked(not move.core_lost)
        self._grid.fill(move.progress)

    def built(self) -> Move:
        winner, lost = self._winner.value or self.bloc, not self._core.isChecked()
        return Victory(bloc=winner, core_lost=lost, progress=self._grid.read())


class ConcedeForm(Form):
    kind = "concede"
    kept = False

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._who = Choice(say("Bloc"), bloc_items(self.state.playing), bloc, self.changed)
        self.lay_out(asked(say("Bloc"), self._who))

    def built(self) -> Move:
        return Concede(bloc=self._who.value or self.bloc)


class StopForm(Form):
    kind = "end_game"
    kept = False

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._grid = ProgressGrid(self.state.blocs, self.changed)
        self.lay_out(Paragraph(HOW, "small"), self._grid)

    def verb(self) -> Text:
        return say("Stop and rank")

    def fill(self, move: EndGame) -> None:
        self._grid.fill(move.progress)

    def built(self) -> Move:
        return EndGame(progress=self._grid.read())
