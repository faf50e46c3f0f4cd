"""A battle, large: both armies, the last roll as hits and misses, and the odds."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from companion.engine.errors import Impossible
from companion.engine.form_parts import Stretch
from companion.engine.text import Text, joined, percent, say
from companion.games.defcon.decisions import battles
from companion.games.defcon.state import Attack, State
from ui.games.defcon.board.army import Army
from ui.widgets.forms.displays import PaintedBar
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import column, row


class BattleStage(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._armies = Army(), Army()
        self._chance, self._moved = Label(role="display"), Paragraph(role="muted")
        self._bar, self._rest = PaintedBar(14), Paragraph(role="small")
        self._moved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        armies = row(*((army, 1) for army in self._armies), gap=6)
        odds = row(self._chance, (self._moved, 1))
        self.setLayout(column((armies, 1), odds, self._bar, self._rest, gap=4, margin=8))

    def set(self, state: State, battle: Attack, hit_faces: int | None) -> None:
        assert battle.fight is not None
        earlier = battle.earlier or battle.fight
        fallen = battle.lost, earlier.defenders - battle.fight.defenders
        sides = list(zip(battles.sides(state, battle), fallen, strict=True))
        pieces = max(side.figure + lost for side, lost in sides)
        dice = max(len(side.dice) for side, _ in sides)
        for army, (side, lost) in zip(self._armies, sides, strict=True):
            army.set(side, lost, pieces, dice)
        now: list[Stretch] = []
        moved: Text | None = None
        with suppress(Impossible):  # past a hundred a side
            now = battles.chances(battle.fight, hit_faces, at_sea=battle.at_sea)
            was = battles.chances(earlier, hit_faces, at_sea=battle.at_sea)
            if not (now and was):
                moved = battles.WORKING
            elif battle.earlier:
                moved = say("{chance} before this roll", chance=percent(was[0].fraction))
        self._chance.set(now[0].label if now else None)
        self._moved.set(moved)
        self._bar.set(now)
        guess = [] if hit_faces else [battles.GUESSING]
        self._rest.set(joined([*(each.label for each in now[1:]), *guess]))
