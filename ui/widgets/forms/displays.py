"""The parts of a form that ask nothing."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.form_parts import Bar, Note, Side, Sides, Stretch
from companion.engine.text import joined, verbatim
from ui.widgets import theme
from ui.widgets.dice import Dice
from ui.widgets.forms.controls import PartView, Surroundings
from ui.widgets.labels import Elided, Label, Paragraph, Prose
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, restyle, row
from ui.widgets.markers import Mark
from ui.widgets.theme import px


class NoteView(PartView):
    """In a line or a sheet, where its words decide its width."""

    paragraph = Paragraph

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._words = self.paragraph()
        self.setLayout(column(self._words))

    def set(self, part: Note) -> None:
        self._words.set(part.text)
        restyle(self._words, "role", part.tone)


class WideNoteView(NoteView):
    paragraph = Prose


class PaintedBar(QWidget):
    """Coloured stretches from left to right, on an empty track."""

    def __init__(self, height: int = 10) -> None:
        super().__init__()
        self._stretches: Sequence[Stretch] = ()
        self.setFixedHeight(px(height))

    def set(self, stretches: Sequence[Stretch]) -> None:
        if stretches != self._stretches:
            self._stretches = stretches
            self.setAccessibleName(tr(joined(stretch.label for stretch in stretches)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, colours, left = QRectF(self.rect()), theme.colours(), 0.0
        track = QPainterPath()
        track.addRoundedRect(area, area.height() / 2, area.height() / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(track, QColor(colours.line))
            for stretch in self._stretches:
                width = stretch.fraction * area.width()
                piece, gap = QPainterPath(), 2 if left and width > 4 else 0
                piece.addRect(QRectF(left + gap, 0, width - gap, area.height()))
                painter.fillPath(track.intersected(piece), QColor(getattr(colours, stretch.tone)))
                left += width


class BarView(PartView):
    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._bar, self._legend = PaintedBar(), Prose(role="strong")
        self.setLayout(column(self._legend, self._bar, gap=4))

    def set(self, part: Bar) -> None:
        self._bar.set(part.stretches)
        apart = "\n" if self.around.narrow else "   ·   "
        self._legend.set(joined((stretch.label for stretch in part.stretches), apart))


class _SideCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._marker, self._name = Mark(18), Elided(role="strong")
        self._figure, self._caption = Label(role="display"), Prose(role="small")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._dice = Dice(size=24)
        name = row(self._marker, (self._name, 1), gap=5)
        self.setLayout(
            column(name, self._figure, self._caption, self._dice, STRETCH, gap=2, margin=8)
        )

    def set(self, side: Side) -> None:
        restyle(self, "role", "wash" if side.ready else "inset")
        self._marker.set(side.seat)
        self._name.set(side.name)
        self._figure.set(verbatim(side.figure))
        self._caption.set(side.caption)
        self._dice.set([1] * len(side.dice), side.dice)
        self._dice.setVisible(bool(side.dice))


class SidesView(PartView):
    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._cards: list[_SideCard] = []
        self._row = row(gap=6)
        self.setLayout(self._row)

    def set(self, part: Sides) -> None:
        while len(self._cards) < len(part.sides):
            self._cards.append(_SideCard())
            self._row.addWidget(self._cards[-1], 1)
        for place, card in enumerate(self._cards):
            card.setVisible(place < len(part.sides))
        for card, side in zip(self._cards, part.sides, strict=False):
            card.set(side)
