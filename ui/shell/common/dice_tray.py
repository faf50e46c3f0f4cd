"""Any number of dice, from any screen."""

from collections import Counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget

from companion.engine import dice
from companion.engine.text import joined, say, say_n
from ui.widgets.buttons import Button, IconButton
from ui.widgets.dice import Dice
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, column, row
from ui.widgets.screens import HitDie
from ui.widgets.theme import px

MOST = 100


class DiceTray(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self._window = window
        self._rolls = 0
        self._die: HitDie | None = None
        self._count = Stepper(say("Number of dice"), 1, MOST, 2)
        self._thrown = Slot()
        self.setProperty("role", "floating")
        self.setAccessibleName(tr(say("Dice tray")))
        close = IconButton("close", say("Close"), self.close, key="F3")
        roll = Button(say("Roll"), self._roll, "primary", key="Return")
        self.setLayout(
            column(
                row(Label(say("Dice tray"), "heading"), STRETCH, close),
                row(self._count, (roll, 1)),
                self._thrown,
                gap=10,
                margin=14,
            )
        )

    def open(self, die: HitDie | None = None) -> None:
        if die != self._die:
            self._die = die
            self._thrown.put(None)
        self._fit()
        self.show()
        self._count.setFocus()

    def _roll(self) -> None:
        faces = dice.roll(self._count.value)
        self._rolls += 1
        tally = joined(f"{n} × {face}" for face, n in sorted(Counter(faces).items()))
        # Numbered, so that a roll that comes out the same is still seen to be a new one.
        total = say("Roll {number}: total {total}", number=self._rolls, total=sum(faces))
        hits, aside = None, tally if len(faces) > 4 else None
        if die := self._die:
            hits = [face > 6 - die.faces for face in faces]
            total = say_n(
                "Roll {number}: {n} hit", "Roll {number}: {n} hits", sum(hits), number=self._rolls
            )
            guess = say("This guesses that {faces} faces of 6 hit.", faces=die.faces)
            aside = guess if die.guessed else None
        self._thrown.put(
            column(
                Dice(faces, hits, size=44 if len(faces) <= 18 else 24),
                Label(total, "heading"),
                Paragraph(aside, "muted") if aside else None,
            )
        )
        self._fit()
        self._count.number.selectAll()

    def _fit(self) -> None:
        width = px(340)
        self.setFixedSize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))
        self.move(self._window.mapToGlobal(QPoint(self._window.width() - width - px(12), px(54))))
