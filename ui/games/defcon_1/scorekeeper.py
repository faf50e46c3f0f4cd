"""The tournament ranking's inputs: at the end of a game, or with no game recorded."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.errors import Unreadable
from companion.engine.results import Result
from companion.engine.sheets import Row
from companion.engine.text import joined, say
from companion.games.defcon_1 import scorekeeping
from companion.games.defcon_1.components.pieces import BLOCS, SHORT, Bloc, seat
from companion.games.defcon_1.moves import Progress
from companion.games.defcon_1.rules import ranking
from ui.widgets.buttons import Action
from ui.widgets.inputs import Number
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, column, holder, panel, row
from ui.widgets.markers import Marker
from ui.widgets.screens import Scorekeeper
from ui.widgets.theme import px

HOW = say("Enter each bloc's best objective. A bloc left at 0 is not scored.")


class ProgressGrid(QWidget):
    def __init__(self, blocs: Iterable[Bloc], on_change: Action) -> None:
        super().__init__()
        self._numbers: dict[Bloc, dict[str, Number]] = {}
        self._lines: dict[Bloc, list[QWidget]] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(4))
        for place, name in enumerate(scorekeeping.FIGURES.values(), 1):
            header = Paragraph(name, "caption")
            header.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(header, 0, place)
            grid.setColumnStretch(place, 1)
        for line, bloc in enumerate(blocs, 1):
            self._numbers[bloc] = {
                key: Number(joined((SHORT[bloc], name)), 0, 100, 0, on_change)
                for key, name in scorekeeping.FIGURES.items()
            }
            who = holder(row(Marker(seat(bloc), 16), Label(SHORT[bloc], "strong"), gap=6))
            self._lines[bloc] = [who, *self._numbers[bloc].values()]
            for place, widget in enumerate(self._lines[bloc]):
                side = Qt.AlignmentFlag.AlignHCenter if place else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(widget, line, place, side)

    def leave_out(self, winner: Bloc | None) -> None:
        for bloc, widgets in self._lines.items():
            for widget in widgets:
                widget.setVisible(bloc != winner)

    def read(self) -> dict[Bloc, Progress]:
        found = {}
        for bloc, numbers in self._numbers.items():
            figures = {key: number.value() for key, number in numbers.items()}
            if any(figures.values()) and not self._lines[bloc][0].isHidden():
                try:
                    found[bloc] = Progress(**figures)
                except Unreadable as refusal:
                    whose = say("{label}: {value}", label=BLOCS[bloc], value=refusal.text)
                    raise Unreadable(whose) from refusal
        return found

    def fill(self, progress: Mapping[Bloc, Progress]) -> None:
        for bloc, numbers in self._numbers.items():
            for key, number in numbers.items():
                number.setValue(getattr(progress.get(bloc), key, 0))


class RankingKeeper(Scorekeeper):
    def __init__(self) -> None:
        super().__init__()
        self._grid = ProgressGrid(BLOCS, self.changed.emit)
        self.setLayout(column(panel(Paragraph(HOW, "muted"), self._grid), STRETCH))

    def result(self) -> Result:
        return ranking.rank(self._grid.read())

    def load(self, rows: Sequence[Row]) -> None:
        self._grid.fill(scorekeeping.read_sheet(rows))
