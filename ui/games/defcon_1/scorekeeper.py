"""The tournament ranking, with no game recorded."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.errors import Unreadable
from companion.engine.moves import NAME_LENGTH
from companion.engine.results import Result
from companion.engine.sheets import Row
from companion.engine.text import Text, joined, listed, say
from companion.games.defcon_1 import scorekeeping
from companion.games.defcon_1.components.pieces import BLOCS, SHORT, Bloc, seat
from companion.games.defcon_1.moves import Progress
from companion.games.defcon_1.rules import ranking
from ui.widgets.buttons import Action
from ui.widgets.inputs import Number, tick
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, column, holder, panel, row
from ui.widgets.markers import Marker
from ui.widgets.names import NameField
from ui.widgets.screens import Scorekeeper
from ui.widgets.theme import px


class ProgressGrid(QWidget):
    """`leading` gives each bloc more inputs, under their captions, before its figures."""

    def __init__(
        self,
        blocs: Iterable[Bloc],
        on_change: Action,
        leading: Mapping[Text, Mapping[Bloc, QWidget]],
    ) -> None:
        super().__init__()
        self._numbers: dict[Bloc, dict[str, Number]] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(4))
        for place, name in enumerate((*leading, *scorekeeping.FIGURES.values()), 1):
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
            widgets = [
                who,
                *(each[bloc] for each in leading.values()),
                *self._numbers[bloc].values(),
            ]
            for place, widget in enumerate(widgets):
                side = Qt.AlignmentFlag.AlignHCenter if place else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(widget, line, place, side)

    def excuse(self, winners: Sequence[Bloc]) -> None:
        """A winner's figures are not asked for."""
        for bloc, numbers in self._numbers.items():
            for number in numbers.values():
                number.setEnabled(bloc not in winners)

    def read(self) -> dict[Bloc, Progress]:
        found = {}
        for bloc, numbers in self._numbers.items():
            figures = {key: number.value() for key, number in numbers.items()}
            if any(figures.values()) and numbers["named_held"].isEnabledTo(self):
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
        player, winner = say("Player"), say("Winner")
        self._names = {
            bloc: NameField(
                joined((SHORT[bloc], player)),
                "",
                self._changed,
                placeholder=player,
                longest=NAME_LENGTH,
            )
            for bloc in BLOCS
        }
        for name in self._names.values():
            name.setFixedWidth(px(130))
        self._won = {
            bloc: tick(joined((SHORT[bloc], winner)), False, self._changed) for bloc in BLOCS
        }
        self._grid = ProgressGrid(BLOCS, self._changed, {player: self._names, winner: self._won})
        how = say(
            "Tick the winner, and any ally that wins with it: they score 100%. For each "
            "other bloc that played, enter its best objective."
        )
        formula = say(
            "The score is the share of the objective held, with named areas counting double."
        )
        inputs = panel(Paragraph(how, "muted"), self._grid, Paragraph(formula, "small"), gap=14)
        self.setLayout(column(inputs, STRETCH))
        self.setFocusProxy(next(iter(self._names.values())))

    def result(self) -> Result:
        players = {bloc: name.value for bloc, name in self._names.items()}
        result = ranking.rank(self._grid.read(), self._winners(), players)
        placed = {placing.seat.id for placing in result.ranking}
        if awaited := [BLOCS[bloc] for bloc in BLOCS if players[bloc] and bloc not in placed]:
            note = say("Left out until an objective is entered: {blocs}.", blocs=listed(awaited))
            return replace(result, notes=(note,))
        return result

    def load(self, rows: Sequence[Row]) -> None:
        sheet = scorekeeping.read_sheet(rows)
        self._grid.fill(sheet.progress)
        for bloc in BLOCS:
            self._won[bloc].setChecked(bloc in sheet.winners)
            self._names[bloc].setText(sheet.players.get(bloc) or self._names[bloc].text())

    def _winners(self) -> list[Bloc]:
        return [bloc for bloc, won in self._won.items() if won.isChecked()]

    def _changed(self) -> None:
        self._grid.excuse(self._winners())
        self.changed.emit()
