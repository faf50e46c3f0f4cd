"""The odds of any battle, with no game open."""

from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.text import say
from companion.games.defcon.box import HIT_FACES, hit_chance
from companion.games.defcon.components import Card
from companion.games.defcon.state import Fight
from ui.games.defcon import die
from ui.games.defcon.odds.chances import Chances
from ui.games.defcon.odds.table import TITLE, OddsTable
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, centred, column, panel, row, scrolling
from ui.widgets.table import Facts
from ui.widgets.theme import px

# Wider than the odds accept, so that too many troops are refused in words and not cut short.
_TYPED = 999
_COPIES = 4


class OddsTool(QWidget):
    def __init__(self, facts: Facts) -> None:
        super().__init__()
        self._known = die.remembered(facts)
        self._attackers = Stepper(say("Attackers"), 0, _TYPED, 4, self._update)
        self._defenders = Stepper(say("Defenders"), 0, _TYPED, 2, self._update)
        self._raids = Stepper(Card.AIR_RAID.label, 0, _COPIES, 0, self._update)
        self._speeches = Stepper(Card.PARLIAMENT_SPEECH.label, 0, _COPIES, 0, self._update)
        self._fort = Toggle(say("Fortified"), on_change=self._update)
        self._capital = Toggle(say("Capital"), on_change=self._update)
        self._once = Toggle(say("Card dice count in one exchange only"), on_change=self._update)
        self._faces = die.faces_field(self._known, self._change_die)
        self._chances = Chances()
        self.table = OddsTable()
        attack = panel(
            row(Label(say("Attackers"), "heading"), STRETCH, self._attackers),
            row(Label(Card.AIR_RAID.label), STRETCH, self._raids),
            STRETCH,
        )
        defence = panel(
            row(Label(say("Defenders"), "heading"), STRETCH, self._defenders),
            row(Label(Card.PARLIAMENT_SPEECH.label), STRETCH, self._speeches),
            row(self._fort, self._capital, STRETCH, gap=20),
        )
        sides = QGridLayout()
        sides.setSpacing(px(8))
        for place, side in enumerate((attack, defence)):
            sides.addWidget(side, 0, place)
            sides.setColumnStretch(place, 1)
        question = Paragraph(HIT_FACES.label)
        dice = panel(row((question, 1), self._faces), self._once)
        usual = panel(Label(TITLE, "strong"), (self.table, 1), gap=2)
        page = column(sides, panel(self._chances, margin=6), dice, (usual, 1))
        self.setLayout(column(scrolling(centred(page, 1000))))
        self.setFocusProxy(self._attackers)
        self._update()

    def _change_die(self) -> None:
        self._known = self._faces.value
        self._update()

    def _update(self) -> None:
        fight = Fight(
            self._attackers.value,
            self._defenders.value,
            fort=self._fort.isChecked(),
            capital=self._capital.isChecked(),
            air_raids=self._raids.value,
            speeches=self._speeches.value,
            cards_last=not self._once.isChecked(),
        )
        self._chances.set(fight, self._known)
        self.table.set(fight, hit_chance(self._faces.value))
