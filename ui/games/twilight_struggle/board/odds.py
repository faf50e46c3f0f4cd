"""The odds of a roll."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.form_parts import Group
from companion.engine.text import Text, joined, percent, say
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.decisions.parts import Chances
from companion.games.twilight_struggle.rules.odds import Odds, Outcome
from ui.games.twilight_struggle.board import colours
from ui.games.twilight_struggle.board.gauge import block
from ui.games.twilight_struggle.board.lettering import write
from ui.games.twilight_struggle.board.world.map import WorldMap
from ui.widgets import theme
from ui.widgets.forms.controls import PartView, Surroundings
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import column, row
from ui.widgets.theme import px


class Outcomes(QWidget):
    """Each result with its chance, best first; with one die, the faces that give it."""

    def __init__(self) -> None:
        super().__init__()
        self._outcomes: Sequence[Outcome] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set(None)

    def set(self, odds: Odds | None) -> None:
        self._outcomes = odds.outcomes[::-1] if odds else ()
        chances = (each.with_chance for each in self._outcomes)
        self.setAccessibleName(tr(joined([say("Odds"), *chances])))
        self.setFixedHeight(px(19) * len(self._outcomes))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, align = theme.colours(), Qt.AlignmentFlag
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, outcome in enumerate(self._outcomes):
                line = QRectF(0, index * px(19), self.width(), px(17))
                block(painter, line, look.ground)
                bar = QRectF(0, line.y(), line.width() * float(outcome.chance), line.height())
                tint = look.good if outcome.success else look.muted
                block(painter, bar, colours.mixed(look.ground, tint, 0.28))
                faces = _faces(outcome)
                words = line.adjusted(px(32 if faces else 5), 0, -px(38), 0)
                inside = line.adjusted(px(5), 0, -px(4), 0)
                strong, chance = theme.font(12, bold=True), tr(percent(float(outcome.chance)))
                write(painter, inside, faces, strong, look.ink, align.AlignLeft)
                write(painter, words, tr(outcome.words), theme.font(12), look.ink, align.AlignLeft)
                write(painter, inside, chance, strong, look.muted, align.AlignRight)


def _faces(outcome: Outcome) -> str:
    low, high = outcome.rolls[0], outcome.rolls[-1]
    return "" if len(low) > 1 else str(low[0]) if low == high else f"{low[0]}–{high[0]}"


class OddsView(PartView):
    """Until a target is chosen, it gives the odds of whichever country is pointed at."""

    def __init__(self, around: Surroundings, world: WorldMap) -> None:
        super().__init__(around)
        self._chances = Chances(None, None)
        self._name, self._chance = Elided(role="strong"), Label(role="heading")
        self._outcomes, self._sums = Outcomes(), Paragraph(role="small")
        top = row((self._name, 1), self._chance, gap=4)
        self.setLayout(column(top, self._outcomes, self._sums, gap=3))
        world.pointed.connect(self._point)

    def set(self, part: Group) -> None:
        assert isinstance(part.data, Chances)
        self._chances = part.data
        self._show(part.data.name, part.data.odds)

    def _point(self, country: str) -> None:
        if self.isVisible() and self._chances.odds_in and country in self._chances.targets:
            self._show(COUNTRIES[country].name, self._chances.odds_in(country))

    def _show(self, name: Text | None, odds: Odds | None) -> None:
        self._name.set(name)
        self._chance.set(percent(float(odds.success)) if odds else None)
        self._outcomes.set(odds)
        if odds:
            self._sums.set(joined(odds.arithmetic))
        elif self._chances.targets:
            self._sums.set(say("Point at a country for its odds."))
        else:
            self._sums.set(say("No country is a legal target."))
