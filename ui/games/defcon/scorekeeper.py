"""DEFCON's scorekeeper: three values a power, and more only when a tie needs them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.results import Result
from companion.engine.sheets import Row
from companion.engine.text import Text, say
from companion.games.defcon import scorekeeping
from companion.games.defcon.components import HOME_TERRITORIES, Power, Status
from companion.games.defcon.rules.scoring import Step, Tally
from companion.games.defcon.scorekeeping import MOST_CAPITALS, MOST_TERRITORIES
from companion.games.defcon.setup import TieBy
from ui.widgets.buttons import Action
from ui.widgets.choices import Choice, Item, items
from ui.widgets.inputs import Field, Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, holder, restyle, row
from ui.widgets.markers import Marker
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
        reminder = Paragraph(scorekeeping.REMINDER, "accent")
        self.setLayout(column(reminder, *self._powers.values(), self._reading, STRETCH, gap=6))
        self._changed()

    @property
    def complete(self) -> bool:
        return not self._awaited()

    def result(self) -> Result:
        return scorekeeping.score(self._tallies(), self._tie_by.value or "box", self._awaited())

    def load(self, rows: Sequence[Row]) -> None:
        tallies = {tally.power: tally for tally in scorekeeping.read_tallies(rows)}
        self._loading = True
        for power, inputs in self._powers.items():
            inputs.fill(tallies.get(power))
        self._loading = False
        self._changed()

    def _awaited(self) -> list[Power]:
        return [power for power, each in self._powers.items() if each.playing and not each.tally]

    def _tallies(self) -> list[Tally]:
        return [tally for each in self._powers.values() if each.playing and (tally := each.tally)]

    def _changed(self) -> None:
        if self._loading:
            return
        # A question asked too soon would push the next power's row from under the pointer.
        tallies = self._tallies() if self.complete else []
        questions = scorekeeping.questions(tallies, self._tie_by.value or "box")
        for power, inputs in self._powers.items():
            inputs.ask([step for step, whose in questions if whose is power])
        self._reading.setVisible(scorekeeping.tie_reading_matters(tallies))
        self.changed.emit()


class _PowerInputs(QFrame):
    def __init__(self, power: Power, changed: Action) -> None:
        super().__init__()
        self._power = power
        self.setAccessibleName(tr(power.label))

        def named(label: Text) -> Text:
            return say("{label}: {value}", label=power.label, value=label)

        def new_status() -> None:
            self._half.set(_UNKNOWN)
            changed()

        self._playing = Toggle(power.label, True, changed)
        self._playing.setFont(font(16, bold=True))
        self._playing.setMinimumWidth(px(112))
        self._player = Field(named(say("Player")), "", changed, placeholder=say("Player"))
        self._player.setMinimumWidth(px(40))
        self._territories = Stepper(
            named(say("Territories")), 0, MOST_TERRITORIES, HOME_TERRITORIES
        )
        self._capitals = Stepper(named(say("Capitals")), 0, MOST_CAPITALS, 1, changed)
        statuses = items(Status, lambda status: status.label)
        self._status = Choice(named(say("Reputation")), statuses, None, new_status)
        halves = [
            Item(0, say("Lower box")),
            Item(1, say("Upper box")),
            Item(_UNKNOWN, say("Not known")),
        ]
        self._half = Choice(named(say("Reputation box")), halves, _UNKNOWN, changed)
        self._foreign = Stepper(
            named(say("Foreign territories")), _UNKNOWN, MOST_TERRITORIES, _UNKNOWN, changed
        )
        self._foreign.number.setSpecialValueText("?")
        self._territories.changed.connect(changed)

        self._counts = holder(
            row(
                (self._player, 1),
                Label(say("Territories"), "caption"),
                self._territories,
                Label(say("Capitals"), "caption"),
                self._capitals,
            )
        )
        self._questions: dict[Step, QWidget] = {
            "box": holder(
                row(Label(say("Tied: which box of that status?"), "accent"), (self._half, 1))
            ),
            "foreign": holder(
                row(
                    Label(say("Tied: how many territories outside its own eight?"), "accent"),
                    self._foreign,
                    STRETCH,
                )
            ),
        }
        top = row(Marker(power.seat(), 22), self._playing, (self._counts, 1000), STRETCH)
        self.setLayout(column(top, self._status, *self._questions.values(), gap=6, margin=8))

    @property
    def playing(self) -> bool:
        return self._playing.isChecked()

    @property
    def tally(self) -> Tally | None:
        """None until a reputation is chosen."""
        status, half = self._status.value, self._half.value
        if status is None:
            return None
        territories, foreign = self._territories.value, self._foreign.value
        return Tally(
            self._power,
            status if half is None or half == _UNKNOWN else status.boxes[half],
            territories,
            self._capitals.value,
            None if foreign == _UNKNOWN else min(foreign, territories),
            self._player.value,
        )

    def fill(self, tally: Tally | None) -> None:
        self._playing.setChecked(tally is not None)
        if tally:
            self._status.set(tally.status)
            self._half.set(tally.status.boxes.index(tally.box) if tally.box else _UNKNOWN)
            self._territories.set(tally.territories)
            self._capitals.set(tally.capitals)
            self._foreign.set(_UNKNOWN if tally.foreign is None else tally.foreign)
            self._player.setText(tally.player or self._player.text())

    def ask(self, steps: Sequence[Step]) -> None:
        restyle(self, "role", "lit" if steps else "panel")
        self._counts.setVisible(self.playing)
        self._status.setVisible(self.playing)
        for step, question in self._questions.items():
            question.setVisible(step in steps)
