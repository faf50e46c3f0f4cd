"""The odds of a roll, and the roll itself: real dice typed in, or the app's."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine import dice
from companion.engine.text import joined, percent, say
from companion.games.twilight_struggle.odds import Faces, Odds, Outcome
from companion.games.twilight_struggle.sides import SIDE_NAMES, Side
from companion.games.twilight_struggle.state import seat
from ui.games.twilight_struggle import colours
from ui.games.twilight_struggle.gauge import block
from ui.games.twilight_struggle.lettering import write
from ui.widgets import theme
from ui.widgets.buttons import Button, shortcut
from ui.widgets.dice import Dice
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.markers import Marker
from ui.widgets.theme import px

FACES = range(1, 7)


class Outcomes(QWidget):
    """Each result with its chance, best first; with one die, the faces that give it."""

    def __init__(self) -> None:
        super().__init__()
        self._outcomes: Sequence[Outcome] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set(None)

    def set(self, odds: Odds | None) -> None:
        self._outcomes = odds.outcomes[::-1] if odds else ()
        chances = (
            say("{label}: {value}", label=each.words, value=percent(float(each.chance)))
            for each in self._outcomes
        )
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


class DieButton(Button):
    def __init__(self, side: Side, face: int, action: Callable[[], object]) -> None:
        super().__init__(
            say("{side} die: {face}", side=SIDE_NAMES[side], face=face), action, "step"
        )
        self.setText("")
        self.setCheckable(True)
        self.setFixedSize(QSize(px(33), px(33)))
        self._die = Dice([face], size=25)
        self._die.setParent(self)
        self._die.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._die.setGeometry(px(4), px(4), px(29), px(29))


class Roller(QWidget):
    """A row of faces for each side that rolls. The last die that is given plays the move."""

    def __init__(self, sides: Sequence[Side], rolled: Callable[[Faces], object]) -> None:
        super().__init__()
        self._sides, self._rolled = sides, rolled
        self._given: dict[Side, int] = {}
        self._buttons = {
            (side, face): DieButton(side, face, partial(self._give, side, face))
            for side in sides
            for face in FACES
        }
        lines = [
            row(Marker(seat(side), 16), STRETCH, *(self._buttons[side, f] for f in FACES), gap=2)
            for side in sides
        ]
        roll = Button(say("Roll for me"), self._roll, "primary", key="Return")
        self.setLayout(column(*lines, roll, gap=4))
        for face in FACES:
            shortcut(self, str(face), partial(self._typed, face))

    def _typed(self, face: int) -> None:
        self._give(next(side for side in self._sides if side not in self._given), face)

    def _give(self, side: Side, face: int) -> None:
        given = self._given | {side: face}
        complete = len(given) == len(self._sides)
        self._given = {} if complete else given
        for (whose, shown), button in self._buttons.items():
            button.setChecked(self._given.get(whose) == shown)
        if complete:
            self._rolled(tuple(given[each] for each in self._sides))

    def _roll(self) -> None:
        self._rolled(dice.roll(len(self._sides)))
