"""The combat die's faces: a box fact, asked for once."""

from PySide6.QtWidgets import QWidget

from companion.engine.text import say
from companion.games.defcon.box import FACES, GUESSED_HIT_FACES, HIT_FACES, valid_hit_faces
from companion.games.defcon.state import State
from ui.widgets.buttons import Action
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Paragraph
from ui.widgets.layout import column, panel, row
from ui.widgets.screens import HitDie
from ui.widgets.table import Facts, Table


def remembered(facts: Facts) -> int | None:
    return valid_hit_faces(facts.get(HIT_FACES.key))


def known(table: Table[State]) -> int | None:
    """This game's own count comes before the one kept from other games."""
    return table.state.hit_faces or remembered(table.facts)


def in_the_tray(table: Table[State]) -> HitDie:
    faces = known(table)
    return HitDie(faces or GUESSED_HIT_FACES, guessed=faces is None)


def faces_field(faces: int | None, on_change: Action | None = None) -> Stepper:
    return Stepper(say("Hit faces"), 1, FACES, faces or GUESSED_HIT_FACES, on_change)


class DieQuestion(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.faces = faces_field(None)
        question = Paragraph(HIT_FACES.label, "strong")
        why = say(
            "The rulebook does not say, and {guess} is our guess. Look at one of your dice: "
            "you will be asked only once.",
            guess=GUESSED_HIT_FACES,
        )
        words = column(question, Paragraph(why, "small"), gap=2)
        self.setLayout(column(panel(row((words, 1), self.faces), look="wash", margin=10)))
        self.setFocusProxy(self.faces)

    def answer(self, facts: Facts) -> int:
        facts.remember(HIT_FACES.key, self.faces.value)
        return self.faces.value
