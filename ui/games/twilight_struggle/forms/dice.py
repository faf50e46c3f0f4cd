"""Rolls: the space race, wars and other events, and coups and realignments on a chosen country."""

from dataclasses import replace

from companion.engine.text import joined, percent, say
from companion.games.twilight_struggle.board import COUNTRIES
from companion.games.twilight_struggle.moves import Coup, Realign, Roll
from companion.games.twilight_struggle.odds import Faces, Odds
from companion.games.twilight_struggle.operations import Operations, Way
from companion.games.twilight_struggle.questions import DiceQuestion
from companion.games.twilight_struggle.sides import SIDES
from ui.games.twilight_struggle.forms.form import Desk, Form
from ui.games.twilight_struggle.forms.rolling import Outcomes, Roller
from ui.games.twilight_struggle.world.atlas import Marks
from ui.widgets import theme
from ui.widgets.buttons import IconButton
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import Part, row
from ui.widgets.preview import PreviewBox
from ui.widgets.theme import px


class DiceForm(Form):
    def __init__(self, desk: Desk, question: DiceQuestion) -> None:
        super().__init__(desk)
        odds, outcomes = question.odds(self.state), Outcomes()
        outcomes.set(odds)
        roller = Roller(
            question.rollers, lambda dice: self.table.play(Roll(side=question.side, dice=dice))
        )
        chance = Label(say("{chance} to succeed", chance=percent(float(odds.success))), "heading")
        sums = Paragraph(joined(odds.arithmetic, "\n"), "small")
        self.lay_out([chance, outcomes, sums], [self.skip_button(question), roller])


class AttackForm(Form):
    """Until a target is chosen, it gives the odds of whichever country is pointed at."""

    def __init__(self, desk: Desk, question: Operations, way: Way, *notes: Part) -> None:
        super().__init__(desk)
        self._question, self._coup = question, way == "coup"
        self._targets = question.targets(self.state, way)
        self._target = ""
        self._name, self._chance = Elided(role="heading"), Label(role="heading")
        self._outcomes, self._sums = Outcomes(), Paragraph(role="small")
        self._warnings = PreviewBox()
        self._roller = Roller([question.side] if self._coup else SIDES, self._rolled)
        self._skip = self.skip_button(question)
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
            *notes,
        ]
        self.lay_out(body, [self._skip, self._roller], top=self.ask_for_countries())
        self.pick("")

    def pick(self, country: str) -> None:
        self._target = country
        self._roller.setVisible(bool(country))
        self._drop.setVisible(bool(country))
        if self._skip is not None:
            self._skip.setVisible(not country)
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
            self._warnings.set(None)
            self._certain.set(None)
            return
        # What the worst and the best roll have in common happens whatever is rolled.
        low, high = (self.table.preview(self._move(country, dice)) for dice in ((1, 6), (6, 1)))
        certain = (f for f in low.consequences if f.on_board and f in high.consequences)
        self._certain.set(joined((fact.words for fact in certain), "\n"))
        self._certain.setVisible(bool(self._certain.text()))
        self._warnings.set(replace(low, consequences=()))
        self._warnings.setVisible(self._warnings.content is not None)

    def _odds(self, country: str) -> Odds:
        odds = self._question.coup_odds if self._coup else self._question.realignment_odds
        return odds(self.state, country)

    def _move(self, country: str, dice: Faces) -> Coup | Realign:
        side = self._question.side
        if self._coup:
            return Coup(side=side, country=country, die=dice[0])
        return Realign(side=side, country=country, dice=(dice[0], dice[1]))

    def _rolled(self, dice: Faces) -> None:
        self.table.play(self._move(self._target, dice))
