"""Where the game to continue stands, read from its summary."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.journal import Summary
from companion.engine.text import joined, say
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import panel
from ui.widgets.markers import Marker
from ui.widgets.theme import px


def standing(summary: Summary) -> QWidget:
    grid, figures = QGridLayout(), dict(summary.figures)
    grid.setSpacing(px(6))
    grid.setColumnStretch(1, 1)
    for place, seat in enumerate(summary.seats):
        grid.addWidget(Marker(seat, 18), place, 0)
        grid.addWidget(Elided(seat.title, "strong"), place, 1)
        if figure := figures.get(seat.id):
            grid.addWidget(Elided(figure.label, "small"), place, 2)
            value = Label(figure.value, "heading")
            value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            grid.addWidget(value, place, 3)
    shared = [
        say("{label}: {value}", label=figure.label, value=figure.value)
        for owner, figure in summary.figures
        if not owner
    ]
    table = Paragraph(joined(shared), "accent") if shared else None
    return panel(grid, table, look="inset", margin=10)
