"""The last three checks of a turn: pacifism, oil and order."""

from collections.abc import Sequence
from functools import partial

from companion.engine.moves import Move
from companion.engine.text import joined, say, say_n, verbatim
from companion.games.one_more_barrel import actions, box, oil, pacifism, words
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.moves import (
    MOST_BARRELS,
    CheckPacifism,
    Collect,
    NextTurn,
    PayFine,
    SetPrice,
)
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.dice_entry import DiceEntry
from ui.games.one_more_barrel.form import MOST, Chips, Form
from ui.widgets.buttons import Button
from ui.widgets.inputs import Item, Stepper
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, row
from ui.widgets.markers import Marker
from ui.widgets.ranking import ranking
from ui.widgets.screens import MATCH_THE_BOARD
from ui.widgets.table import Table


class PacifismPanel(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Pacifism"))
        calm = not table.preview(CheckPacifism()).consequences
        summary = say("Nothing changes, and nobody is fined.") if calm else None
        how = Paragraph(
            summary or say("Each army against its media limit, then the fines."), "muted"
        )
        self.lay_out(how, buttons=(STRETCH, self.confirm(say("Check pacifism"))))

    def moves(self) -> Sequence[Move]:
        return [CheckPacifism()]


class FinePanel(Form):
    """The barrels follow the troops chosen, so that the fine is always covered if it can be."""

    def __init__(self, table: Table[State], player: Colour) -> None:
        state = table.state
        super().__init__(table, say("{player}: fine", player=state.name(player)), player)
        self._player, owed = player, state.players[player].owes
        owned = min(MOST_BARRELS, state.barrels(player))
        self._barrels = Stepper(say("Barrels to sell"), 0, owned, 0, self.foresee)
        needed = pacifism.troops_needed(state, player)
        self._troops: dict[str, Stepper] = {}
        for place, count in state.garrisons(player).items():
            name = joined((words.TROOPS, words.place(place)))
            self._troops[place] = Stepper(name, 0, min(count, MOST), needed[place], self._sell)
        self._sell()
        lines = [row((Elided(words.place(p)), 1), stepper) for p, stepper in self._troops.items()]
        self.lay_out(
            Paragraph(say("Cash does not cover {fine}.", fine=words.dollars(owed)), "heading"),
            row((Label(say("Barrels to sell")), 1), self._barrels),
            Label(say("Troops to remove, at $1 each"), "caption") if lines else None,
            *lines,
            buttons=(STRETCH, self.confirm(say("Settle the fine"))),
        )

    def _sell(self) -> None:
        troops = sum(stepper.value for stepper in self._troops.values())
        self._barrels.set(pacifism.barrels_needed(self.state, self._player, troops))
        self.foresee()

    def moves(self) -> Sequence[Move]:
        troops = {place: stepper.value for place, stepper in self._troops.items() if stepper.value}
        return [PayFine(player=self._player, barrels=self._barrels.value, troops=troops)]


class PricePanel(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Oil price"))
        sold = say_n(
            "{n} player sold this turn.", "{n} players sold this turn.", len(self.state.sellers)
        )
        accept = say("Set the price")
        crashes = oil.market(self.state) == box.CRASHES
        self._die = DiceEntry(self, [say("Die")], accept) if crashes else None
        self.lay_out(
            Paragraph(sold, "heading"),
            Paragraph(say("The price crashes: roll a die."), "warning") if crashes else None,
            fixed=self._die,
            buttons=(STRETCH, self._die.button if self._die else self.confirm(accept)),
        )

    def moves(self) -> Sequence[Move]:
        return [SetPrice(die=self._die.faces[0] if self._die else None)]


class CollectPanel(Form):
    """Prefilled with the collection that wastes least."""

    def __init__(self, table: Table[State], player: Colour) -> None:
        state = table.state
        super().__init__(table, say("{player}: collection", player=state.name(player)), player)
        self._player, self._move = player, partial(Collect, player=player)
        wells = [region for region in state.held_by(player) if region.oil]
        self._barrels = {
            r.name: Stepper(joined((say("Barrels"), r.name)), 0, min(r.oil, MOST), 0, self.foresee)
            for r in wells
        }
        self._near: dict[str, Chips[str]] = {}
        questions = []
        for name, known in oil.known_neighbours(state, player).items():
            if others := [Item(r.name, verbatim(r.name)) for r in wells if r.name != name]:
                label = say("Next to the pipeline in {region}", region=name)
                self._near[name] = Chips(label, others, known, self._suggest)
                questions += [Paragraph(label, "caption"), self._near[name]]
        self._suggest()
        lines = [
            row(
                (Elided(verbatim(r.name), "strong"), 1),
                Label(say("has {n}, keeps {room}", n=r.oil, room=r.storage), "small"),
                self._barrels[r.name],
            )
            for r in wells
        ]
        self.lay_out(*questions, *lines, buttons=(STRETCH, self.confirm(say("Collect the oil"))))

    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        return {name: chips.value for name, chips in self._near.items() if chips.value}

    def _suggest(self) -> None:
        best = oil.best_collection(self.state, self._player, self._neighbours())
        for name, stepper in self._barrels.items():
            stepper.set(best.get(name, 0))
        self.foresee()

    def moves(self) -> Sequence[Move]:
        barrels = {name: stepper.value for name, stepper in self._barrels.items() if stepper.value}
        return [self._move(barrels=barrels, neighbours=self._neighbours())]


class OrderPanel(Form):
    def __init__(self, table: Table[State]) -> None:
        state = table.state
        super().__init__(table, say("End of turn {n}", n=state.turn))
        if state.turn == state.last_turn:
            last = Paragraph(say("Make any last trades. The final count shows everybody’s money."))
            self.lay_out(last, buttons=(STRETCH, self.confirm(say("Make the final count"))))
            return
        lines = [
            row(
                Label(verbatim(place), "accent"),
                Marker(state.seat(c)),
                (Elided(state.name(c), "strong"), 1),
            )
            for place, c in enumerate(actions.next_order(state), 1)
        ]
        begin = self.confirm(say("Begin turn {n}", n=state.turn + 1))
        self.lay_out(*lines, buttons=(STRETCH, begin))

    def moves(self) -> Sequence[Move]:
        return [NextTurn()]


class FinalPanel(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Final count"))
        result = table.game.result(self.state)
        assert result is not None
        recount = Button(say("Match the board"), lambda: table.page_wanted.emit(MATCH_THE_BOARD))
        self.lay_out(
            Paragraph(result.reason, "strong"), ranking(result), buttons=(recount, STRETCH)
        )
