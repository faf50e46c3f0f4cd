"""The odds of a roll, and the roll itself: real dice typed in, or the app's."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine import dice
from companion.engine.text import joined, percent, say, verbatim
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES, Side
from companion.games.twilight_struggle.rules.odds import Faces, Odds, Outcome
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
    def __init__(self, face: int, action: Callable[[], object]) -> None:
        super().__init__(verbatim(""), action, "step")
        self.setCheckable(True)
        self.setFixedSize(QSize(px(33), px(33)))
        self._die = Dice([face], size=25)
        self._die.setParent(self)
        self._die.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._die.setGeometry(px(4), px(4), px(29), px(29))


class Die(QWidget):
    """One side's six faces, of which one may be given."""

    def __init__(self, given: Callable[[], object]) -> None:
        super().__init__()
        self.face: int | None = None
        self._given = given
        self._side: Side | None = None
        self._marker = Marker(seat(SIDES[0]), 16)
        self._buttons = {face: DieButton(face, partial(self.give, face)) for face in FACES}
        self.setLayout(row(self._marker, STRETCH, *self._buttons.values(), gap=2))

    def hand_to(self, side: Side) -> None:
        if side != self._side:
            self._side = side
            self._marker.set(seat(side))
            for face, button in self._buttons.items():
                button.explain(say("{side} die: {face}", side=SIDE_NAMES[side], face=face), None)

    def give(self, face: int) -> None:
        self.turn_to(face)
        self._given()

    def turn_to(self, face: int | None) -> None:
        self.face = face
        for shown, button in self._buttons.items():
            button.setChecked(shown == face)


class Roller(QWidget):
    """A row of faces for each side that rolls. The last die that is given plays the move."""

    def __init__(self, rolled: Callable[[Faces], object]) -> None:
        super().__init__()
        self._rolled = rolled
        self._dice = self._wanted = [Die(self._given) for _ in SIDES]
        roll = Button(say("Roll for me"), self._roll, "primary", key="Return")
        self.setLayout(column(*self._dice, roll, gap=4))
        for face in FACES:
            shortcut(self, str(face), partial(self._typed, face))

    def ask(self, sides: Sequence[Side]) -> None:
        self._wanted = self._dice[: len(sides)]
        for die, side in zip(self._wanted, sides, strict=True):
            die.hand_to(side)
        for die in self._dice:
            die.turn_to(None)
            die.setVisible(die in self._wanted)

    def _typed(self, face: int) -> None:
        next(die for die in self._wanted if die.face is None).give(face)

    def _given(self) -> None:
        faces = tuple(die.face for die in self._wanted if die.face)
        if len(faces) == len(self._wanted):
            for die in self._wanted:
                die.turn_to(None)
            self._rolled(faces)

    def _roll(self) -> None:
        self._rolled(dice.roll(len(self._wanted)))
