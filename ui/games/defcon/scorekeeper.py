"""DEFCON's scorekeeper: the consensus table, and more questions only when a tie needs them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.errors import Refusal
from companion.engine.results import Result
from companion.engine.sheets import Row
from companion.engine.text import Text, say
from companion.games.defcon import scorekeeping
from companion.games.defcon.components import (
    HIGHEST_AGGRESSION,
    HOME_TERRITORIES,
    TOP_BOX,
    Power,
    Status,
    military_box,
    military_count,
)
from companion.games.defcon.rules.scoring import Step, Tally
from companion.games.defcon.scorekeeping import MOST_CAPITALS, MOST_TERRITORIES
from companion.games.defcon.setup import TieBy
from ui.games.defcon.score_table import Position, ScoreTable, Spot
from ui.widgets.buttons import Action
from ui.widgets.captions import counted
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Number, Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, holder, panel, restyle, row
from ui.widgets.markers import Marker
from ui.widgets.names import NameField
from ui.widgets.screens import Scorekeeper
from ui.widgets.theme import font, px

_UNKNOWN = -1


class DefconScorekeeper(Scorekeeper):
    def __init__(self) -> None:
        super().__init__()
        self._loading = False
        self._powers = {power: _PowerInputs(power, self._changed) for power in Power}
        readings: list[Item[TieBy]] = [Item("box", say("By box")), Item("status", say("By status"))]
        self._tie_by = Choice(say("Compare reputations"), readings, "box", self._changed)
        self._reading = holder(row(Label(say("Compare reputations"), "muted"), (self._tie_by, 1)))
        self._table = ScoreTable()
        self._table.picked.connect(lambda spot: self._powers[spot.power].put(spot))
        how = say("Each power has a lane. Mark aggression only if it is still to be paid.")
        board = panel((self._table, 1), Paragraph(how, "small"), self._reading, gap=6, margin=8)
        cards = column(*self._powers.values(), STRETCH, gap=6)
        self.setLayout(row((board, 3), (cards, 2)))
        self.setFocusProxy(next(iter(self._powers.values())))
        self._changed()

    @property
    def complete(self) -> bool:
        return not self._awaited()

    def result(self) -> Result:
        result = scorekeeping.score(self._tallies(), self._tie_by.value or "box", self._awaited())
        payments = [note for inputs in self._playing().values() if (note := inputs.payment())]
        return replace(result, notes=(*payments, *result.notes))

    def load(self, rows: Sequence[Row]) -> None:
        tallies = {tally.power: tally for tally in scorekeeping.read_tallies(rows)}
        self._loading = True
        for power, inputs in self._powers.items():
            inputs.fill(tallies.get(power))
        self._loading = False
        self._changed()

    def _playing(self) -> dict[Power, "_PowerInputs"]:
        return {power: inputs for power, inputs in self._powers.items() if inputs.playing}

    def _awaited(self) -> list[Power]:
        return [power for power, inputs in self._playing().items() if not inputs.reputation]

    def _tallies(self) -> list[Tally]:
        return [tally for inputs in self._playing().values() if (tally := inputs.tally())]

    def _changed(self) -> None:
        if self._loading:
            return
        self._table.place({power: inputs.position for power, inputs in self._playing().items()})
        # A question asked too soon would push the next power's card from under the pointer.
        tallies: list[Tally] = []
        with suppress(Refusal):
            tallies = self._tallies() if self.complete else []
        questions = scorekeeping.questions(tallies, self._tie_by.value or "box")
        questions += [("territories", power) for power in scorekeeping.off_the_scale(tallies)]
        for power, inputs in self._powers.items():
            inputs.ask([step for step, whose in questions if whose is power])
        self._reading.setVisible(scorekeeping.tie_reading_matters(tallies))
        self.changed.emit()


class _PowerInputs(QFrame):
    """The figures that the table shows, for the keyboard, and those that it does not."""

    def __init__(self, power: Power, changed: Action) -> None:
        super().__init__()
        self._power = power
        self.setAccessibleName(tr(power.label))

        def named(label: Text) -> Text:
            return say("{label}: {value}", label=power.label, value=label)

        self._playing = Toggle(power.label, True, changed)
        self._playing.setFont(font(16, bold=True))
        self._playing.setMinimumWidth(px(112))
        self._player = NameField(named(say("Player")), "", changed, placeholder=say("Player"))
        self._player.setMinimumWidth(px(40))
        self._box = Number(named(say("Reputation")), 0, TOP_BOX, 0, changed)
        # What a sheet gave in place of a box. As an input, it outlives a change of language.
        self._status = Number(named(say("Reputation status")), 0, len(Status), 0, changed)
        self._territories = Number(
            named(say("Territories")), 0, MOST_TERRITORIES, HOME_TERRITORIES, changed
        )
        self._aggression = Number(named(say("Aggression")), 0, HIGHEST_AGGRESSION, 0, changed)
        self._capitals = Stepper(named(say("Capitals")), 0, MOST_CAPITALS, 1, changed)
        self._foreign = Number(
            named(say("Foreign territories")), _UNKNOWN, MOST_TERRITORIES, _UNKNOWN, changed
        )
        for unknown in (self._box, self._foreign):
            unknown.setSpecialValueText("?")

        self._counts = holder(
            row(
                counted(say("Reputation"), self._box),
                self._status,
                counted(say("Territories"), self._territories),
                counted(say("Aggression"), self._aggression),
                counted(say("Capitals"), self._capitals),
            )
        )
        self._status.hide()
        foreign = Paragraph(say("Tied: how many territories outside its own eight?"), "accent")
        self._questions: dict[Step, QWidget] = {
            "box": Paragraph(say("Tied: which box of that status?"), "accent"),
            "territories": Paragraph(say("Tied: check its exact count of territories."), "accent"),
            "foreign": holder(row((foreign, 1), self._foreign)),
        }
        top = row(Marker(power.seat(), 22), self._playing, (self._player, 1000), STRETCH)
        self.setLayout(column(top, self._counts, *self._questions.values(), gap=4, margin=8))
        self.setFocusProxy(self._player)

    @property
    def playing(self) -> bool:
        return self._playing.isChecked()

    @property
    def reputation(self) -> int | Status | None:
        status = self._status.value()
        return self._box.value() or (Status(status) if status else None)

    @property
    def position(self) -> Position:
        box, aggression = self._box.value(), self._aggression.value()
        paid = scorekeeping.paid(box, aggression) if box else box
        military = military_box(self._territories.value())
        return Position(self.reputation, military, aggression, None if paid == box else paid)

    def tally(self) -> Tally | None:
        """None until the reputation is placed."""
        if not self.reputation:
            return None
        territories, foreign = self._territories.value(), self._foreign.value()
        return Tally(
            self._power,
            scorekeeping.paid(self.reputation, self._aggression.value()),
            territories,
            self._capitals.value,
            None if foreign == _UNKNOWN else min(foreign, territories),
            self._player.value,
        )

    def put(self, spot: Spot) -> None:
        number, value = self._box if spot.scale == "reputation" else self._aggression, spot.box
        if spot.scale == "military":
            number, now = self._territories, self._territories.value()
            value = now if military_box(now) == spot.box else military_count(spot.box)
        number.forget()
        number.setValue(value)
        number.setFocus()  # so that the arrows move this marker

    def payment(self) -> Text | None:
        box, aggression = self._box.value(), self._aggression.value()
        return scorekeeping.payment(self._power, box, aggression) if box and aggression else None

    def fill(self, tally: Tally | None) -> None:
        self._playing.setChecked(tally is not None)
        if tally:
            self._box.setValue(tally.box or 0)
            self._status.setValue(0 if tally.box else tally.status)
            self._territories.setValue(tally.territories)
            self._aggression.setValue(0)
            self._capitals.set(tally.capitals)
            self._foreign.setValue(_UNKNOWN if tally.foreign is None else tally.foreign)
            self._player.setText(tally.player or self._player.text())

    def ask(self, steps: Sequence[Step]) -> None:
        self._foreign.setRange(
            _UNKNOWN, self._territories.value() if "foreign" in steps else MOST_TERRITORIES
        )
        steps = [step for step in steps if step != "box" or not self._box.value()]
        restyle(self, "role", "lit" if steps else "panel")
        self._player.setVisible(self.playing)
        self._counts.setVisible(self.playing)
        for step, question in self._questions.items():
            question.setVisible(step in steps)
