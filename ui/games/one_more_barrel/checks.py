"""The last three checks of a turn: pacifism, oil and order."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, say_n, verbatim
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.moves import (
    MOST_BARRELS,
    CheckPacifism,
    Collect,
    NextTurn,
    PayFine,
    SetPrice,
)
from companion.games.one_more_barrel.rules import actions, collection, pacifism
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.choosing import NameChips
from ui.games.one_more_barrel.dice_entry import DiceEntry
from ui.games.one_more_barrel.form import MOST, Form, Panel
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Item
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, column, holder, row
from ui.widgets.markers import Marker
from ui.widgets.ranking import ranking
from ui.widgets.screens import MATCH_THE_BOARD
from ui.widgets.table import Table

_CHECK = CheckPacifism()


class PacifismPanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Pacifism"))
        self._how = Paragraph(role="muted")
        self.arrange(self._how, buttons=(STRETCH, self.confirm(say("Check pacifism"))))

    def fill(self) -> None:
        if self.table.preview(_CHECK).consequences:
            self._how.set(say("Each army against its media limit, then the fines."))
        else:
            self._how.set(say("Nothing changes, and nobody is fined."))

    def moves(self) -> Sequence[Move]:
        return [_CHECK]


class PlaceCounts(QWidget):
    """A stepper for each of some places. A place keeps its line, hidden when not asked about."""

    def __init__(self, what: Text, on_change: Action) -> None:
        super().__init__()
        self._what, self._on_change = what, on_change
        self._lines: dict[str, tuple[QWidget, Label, Stepper]] = {}
        self._asked: dict[str, Stepper] = {}
        self._layout = column()
        self.setLayout(self._layout)

    @property
    def value(self) -> dict[str, int]:
        return {place: stepper.value for place, stepper in self._asked.items() if stepper.value}

    def offer(self, limits: Mapping[str, int], notes: Mapping[str, Text] | None = None) -> None:
        """Every count starts at 0."""
        self._asked = {}
        for index, (place, most) in enumerate(limits.items()):
            line, note, stepper = self._lines.get(place) or self._add_line(place)
            if self._layout.indexOf(line) != index:
                self._layout.insertWidget(index, line)
            note.set(notes[place] if notes else None)
            stepper.limit(0, min(most, MOST))
            stepper.set(0)
            self._asked[place] = stepper
        for place, (line, _, _) in self._lines.items():
            line.setVisible(place in limits)

    def set(self, counts: Mapping[str, int]) -> None:
        for place, stepper in self._asked.items():
            stepper.set(counts.get(place, 0))

    def _add_line(self, place: str) -> tuple[QWidget, Label, Stepper]:
        name, note = components.place(place), Label(role="small")
        stepper = Stepper(joined((self._what, name)), 0, MOST, 0, self._on_change)
        self._lines[place] = holder(row((Elided(name, "strong"), 1), note, stepper)), note, stepper
        return self._lines[place]


class FinePanel(Panel):
    """The barrels follow the troops chosen, so that the fine is always covered if it can be."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._owed = Paragraph(role="heading")
        self._barrels = Stepper(say("Barrels to sell"), 0, MOST, 0, self.foresee)
        self._remove = Label(say("Troops to remove, at $1 each"), "caption")
        self._troops = PlaceCounts(components.TROOPS, self._sell)
        self.arrange(
            self._owed,
            row((Label(say("Barrels to sell")), 1), self._barrels),
            self._remove,
            self._troops,
            buttons=(STRETCH, self.confirm(say("Settle the fine"))),
        )

    def fill(self) -> None:
        state, player = self.state, self.actor
        self.title = say("{player}: fine", player=state.name(player))
        owed = components.dollars(state.players[player].owes)
        self._owed.set(say("Cash does not cover {fine}.", fine=owed))
        self._barrels.limit(0, min(MOST_BARRELS, state.barrels(player)))
        self._remove.setVisible(bool(state.troops(player)))
        self._troops.offer(state.garrisons(player))
        self._troops.set(pacifism.troops_needed(state, player))
        self._sell()

    def _sell(self) -> None:
        troops = sum(self._troops.value.values())
        self._barrels.set(pacifism.barrels_needed(self.state, self.actor, troops))
        self.foresee()

    def moves(self) -> Sequence[Move]:
        return [PayFine(player=self.actor, barrels=self._barrels.value, troops=self._troops.value)]


class PricePanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Oil price"))
        self._sold = Paragraph(role="heading")
        self.arrange(self._sold, buttons=(STRETCH, self.confirm(say("Set the price"))))

    def fill(self) -> None:
        self._sold.set(_sellers(self.state))

    def moves(self) -> Sequence[Move]:
        return [SetPrice()]


class CrashPanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Oil price"))
        self._sold = Paragraph(role="heading")
        self._die = DiceEntry(self, [say("Die")], say("Set the price"))
        warning = Paragraph(say("The price crashes: roll a die."), "warning")
        self.arrange(self._sold, warning, fixed=self._die, buttons=(STRETCH, self._die.button))

    def fill(self) -> None:
        self._sold.set(_sellers(self.state))
        self._die.clear()

    def moves(self) -> Sequence[Move]:
        return [SetPrice(die=self._die.faces[0])]


def _sellers(state: State) -> Text:
    return say_n("{n} player sold this turn.", "{n} players sold this turn.", len(state.sellers))


class CollectPanel(Panel):
    """Prefilled with the collection that wastes least."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._pipelines = Slot()
        self._barrels = PlaceCounts(say("Barrels"), self.foresee)
        self.arrange(
            self._pipelines, self._barrels, buttons=(STRETCH, self.confirm(say("Collect the oil")))
        )

    def fill(self) -> None:
        state, player = self.state, self.actor
        self.title = say("{player}: collection", player=state.name(player))
        wells = [region for region in state.held_by(player) if region.oil]
        notes = {r.name: say("has {n}, keeps {room}", n=r.oil, room=r.storage) for r in wells}
        self._barrels.offer({region.name: region.oil for region in wells}, notes)
        self._near: dict[str, NameChips[str]] = {}
        questions: list[QWidget] = []
        for name, known in collection.known_neighbours(state, player).items():
            if others := [Item(r.name, verbatim(r.name)) for r in wells if r.name != name]:
                label = say("Next to the pipeline in {region}", region=name)
                self._near[name] = NameChips(label, others, known, self._suggest)
                questions += [Paragraph(label, "caption"), self._near[name]]
        self._pipelines.put(column(*questions) if questions else None)
        self._pipelines.setVisible(bool(questions))
        self._suggest()

    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        return {name: chips.values for name, chips in self._near.items() if chips.values}

    def _suggest(self) -> None:
        self._barrels.set(collection.best_collection(self.state, self.actor, self._neighbours()))
        self.foresee()

    def moves(self) -> Sequence[Move]:
        barrels = self._barrels.value
        return [Collect(player=self.actor, barrels=barrels, neighbours=self._neighbours())]


class OrderPanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._places = [
            (Marker(self.state.seat(c)), Elided(role="strong")) for c in self.state.order
        ]
        lines = [
            row(Label(verbatim(place), "accent"), marker, (name, 1))
            for place, (marker, name) in enumerate(self._places, 1)
        ]
        self._order = holder(column(*lines))
        self._last = Paragraph(
            say("Make any last trades. The final count shows everybody’s money.")
        )
        self._go = self.confirm(say("Make the final count"))
        self.arrange(self._order, self._last, buttons=(STRETCH, self._go))

    def fill(self) -> None:
        state, last = self.state, self.state.turn == self.state.last_turn
        self.title = say("End of turn {n}", n=state.turn)
        for (marker, name), colour in zip(self._places, actions.next_order(state), strict=True):
            marker.set(state.seat(colour))
            name.set(state.name(colour))
        self._order.setHidden(last)
        self._last.setVisible(last)
        self._go.set(
            say("Make the final count") if last else say("Begin turn {n}", n=state.turn + 1)
        )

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
