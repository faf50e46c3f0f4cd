"""Rolls: the space race, wars and other events, and coups and realignments on a chosen country."""

from dataclasses import replace

from companion.engine.text import joined, percent, say
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDES
from companion.games.twilight_struggle.moves import Coup, Realign, Roll
from companion.games.twilight_struggle.rules.odds import Faces, Odds
from companion.games.twilight_struggle.rules.operations import Operations, Way
from companion.games.twilight_struggle.rules.questions import DiceQuestion
from ui.games.twilight_struggle.forms.form import Desk, Form, SkipButton
from ui.games.twilight_struggle.forms.rolling import Outcomes, Roller
from ui.games.twilight_struggle.world.atlas import Marks
from ui.widgets import theme
from ui.widgets.buttons import IconButton
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import Part, row
from ui.widgets.preview import PreviewBox
from ui.widgets.theme import px


class DiceForm(Form[DiceQuestion]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._chance, self._outcomes = Label(role="heading"), Outcomes()
        self._sums = Paragraph(role="small")
        self._skip, self._roller = SkipButton(self.table), Roller(self._rolled)
        self.lay_out([self._chance, self._outcomes, self._sums], [self._skip, self._roller])

    def fill(self) -> None:
        odds = self.question.odds(self.state)
        self._chance.set(say("{chance} to succeed", chance=percent(float(odds.success))))
        self._outcomes.set(odds)
        self._sums.set(joined(odds.arithmetic, "\n"))
        self._skip.offer(self.question, self.state)
        self._roller.ask(self.question.rollers)

    def _rolled(self, dice: Faces) -> None:
        self.table.play(Roll(side=self.question.side, dice=dice))


class AttackForm(Form[tuple[Operations, Way]]):
    """Until a target is chosen, it gives the odds of whichever country is pointed at."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._name, self._chance = Elided(role="heading"), Label(role="heading")
        self._outcomes, self._sums = Outcomes(), Paragraph(role="small")
        self._warnings = PreviewBox()
        self._skip, self._roller = SkipButton(self.table), Roller(self._rolled)
        self._worth = Paragraph(role="small")
        self._certain = Paragraph()
        self._certain.setFont(theme.font(12))
        self._drop = IconButton("close", say("Another country"), self.take_back)
        self._drop.setFixedSize(px(24), px(24))
        heading = row((self._name, 1), self._chance, self._drop, gap=4)
        body: list[Part] = [
            heading,
            self._warnings,
            self._outcomes,
            self._sums,
            self._certain,
            self._worth,
        ]
        self.lay_out(body, [self._skip, self._roller], top=self.ask_for_countries())

    def fill(self) -> None:
        self._ops, way = self.question
        self._coup, self._targets = way == "coup", self._ops.targets(self.state, way)
        self._worth.set(joined(self._ops.arithmetic(self.state), "\n"))
        self._roller.ask([self._ops.side] if self._coup else SIDES)
        self.pick("")

    def pick(self, country: str) -> None:
        self._target = country
        self._roller.setVisible(bool(country))
        self._drop.setVisible(bool(country))
        self._skip.offer(self._ops, self.state, wanted=not country)
        self._explain(country)
        self.show_on_map(Marks(self._targets, [country]))

    def take_back(self, country: str = "") -> None:
        self.pick("")

    def point(self, country: str) -> None:
        if not self._target and country in self._targets:
            self._explain(country)

    def _explain(self, country: str) -> None:
        odds = self._odds(country) if country else None
        self._name.set(COUNTRIES[country].name if country else None)
        self._chance.set(percent(float(odds.success)) if odds else None)
        self._outcomes.set(odds)
        none = (
            say("Point at a country for its odds.")
            if self._targets
            else say("No country is a legal target.")
        )
        self._sums.set(joined(odds.arithmetic, " · " if self._coup else "\n") if odds else none)
        if not country:
            self._warnings.hide()
            self._certain.hide()
            return
        # What the worst and the best roll have in common happens whatever is rolled.
        low, high = (self.table.preview(self._move(country, dice)) for dice in ((1, 6), (6, 1)))
        certain = (f for f in low.consequences if f.on_board and f in high.consequences)
        self._certain.set(joined((fact.words for fact in certain), "\n"))
        self._certain.setVisible(bool(self._certain.text()))
        self._warnings.set(replace(low, consequences=()))
        self._warnings.setVisible(self._warnings.content is not None)

    def _odds(self, country: str) -> Odds:
        odds = self._ops.coup_odds if self._coup else self._ops.realignment_odds
        return odds(self.state, country)

    def _move(self, country: str, dice: Faces) -> Coup | Realign:
        side = self._ops.side
        if self._coup:
            return Coup(side=side, country=country, die=dice[0])
        return Realign(side=side, country=country, dice=(dice[0], dice[1]))

    def _rolled(self, dice: Faces) -> None:
        self.table.play(self._move(self._target, dice))
