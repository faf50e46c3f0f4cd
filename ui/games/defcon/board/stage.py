"""A battle, large: both armies, the last roll as hits and misses, and the odds."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from companion.engine.errors import Impossible
from companion.engine.form_parts import Side, Stretch
from companion.engine.overview import Seat
from companion.engine.text import joined, percent, say, say_n, verbatim
from companion.games.defcon.box import GUESSED_HIT_FACES
from companion.games.defcon.decisions import battles
from companion.games.defcon.state import Attack, State
from ui.games.defcon.bars import Pieces
from ui.widgets import theme
from ui.widgets.dice import Dice
from ui.widgets.forms.displays import PaintedBar
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, column, row


class Army(QFrame):
    def __init__(self, large: bool) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self._name, self._count = Elided(role="heading"), Label()
        self._count.setFont(theme.font(96 if large else 30, bold=True))
        self._about, self._hits = Paragraph(role="small"), Label(role="strong")
        self._pieces, self._dice = Pieces(32 if large else 24), Dice(size=28 if large else 26)
        name = column(self._name, self._about, gap=0)
        top = column(name, self._count, gap=0) if large else row((name, 1), self._count)
        self.setLayout(column(top, self._pieces, STRETCH, self._hits, self._dice, gap=4, margin=10))

    def set(self, side: Side, fallen: int) -> None:
        self._name.set(side.name)
        self._count.set(verbatim(side.figure))
        self._about.set(side.caption)
        seat = side.seat or Seat("", side.name, theme.colours().muted, "hexagon")
        left = say("{power}: {n} left", power=side.name, n=side.figure)
        self._pieces.set(left, seat, side.figure, fallen)
        hits = say_n("{who}: {n} hit", "{who}: {n} hits", sum(side.dice), who=say("Last roll"))
        self._hits.set(hits if side.dice else None)
        self._dice.set([1] * len(side.dice), side.dice)


class BattleStage(QFrame):
    def __init__(self, *, large: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._armies = Army(large), Army(large)
        self._chance, self._moved = Label(role="display"), Paragraph(role="muted")
        self._bar, self._rest = PaintedBar(14), Paragraph(role="small")
        self._moved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        armies = row(*((army, 1) for army in self._armies), gap=6)
        odds = row(self._chance, (self._moved, 1))
        self.setLayout(column((armies, 1), odds, self._bar, self._rest, gap=5, margin=10))

    def set(self, state: State, battle: Attack, hit_faces: int | None) -> None:
        assert battle.fight is not None
        earlier = battle.earlier or battle.fight
        fallen = battle.lost, earlier.defenders - battle.fight.defenders
        for army, side, lost in zip(
            self._armies, battles.sides(state, battle), fallen, strict=True
        ):
            army.set(side, lost)
        now: list[Stretch] = []
        moved = None
        with suppress(Impossible):  # past a hundred a side
            now = battles.chances(battle.fight, hit_faces, at_sea=battle.at_sea)
            if battle.earlier:
                was = battles.chances(earlier, hit_faces, at_sea=battle.at_sea)[0].fraction
                moved = say("{chance} before this roll", chance=percent(was))
        self._chance.set(now[0].label if now else None)
        self._moved.set(moved)
        self._bar.set(now)
        guess = say("This guesses that {faces} faces of 6 hit.", faces=GUESSED_HIT_FACES)
        self._rest.set(joined([*(each.label for each in now[1:]), *[guess] * (not hit_faces)]))
