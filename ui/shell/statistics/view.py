"""Plays, wins and scores in the library, by player and by side."""

from collections.abc import Sequence
from decimal import Decimal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from companion import games
from companion.engine.overview import Figure
from companion.engine.text import Text, number, percent, say, verbatim
from companion.exchange.results import duration
from companion.saves.library import Library
from companion.saves.statistics import Statistics, Tally, statistics
from ui.widgets import theme
from ui.widgets.choices import Choice, Item
from ui.widgets.figures import FigureView
from ui.widgets.labels import Elided, Label, Paragraph, Role
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, centred, column, panel, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.theme import px


class StatisticsView(QWidget):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._games = {each.game: each for each in statistics(library.results())}
        if not self._games:
            empty = panel(
                Paragraph(say("No results yet"), "title"),
                Paragraph(
                    say(
                        "Finish a game, or save a result from the scorekeeper. Tutorials and "
                        "games in the bin do not count."
                    ),
                    "muted",
                ),
                margin=24,
            )
            self.setLayout(column(STRETCH, centred(empty, 520), STRETCH))
            return
        titles = {id: listing.title for id, listing in games.listings().items()}
        items = [Item(id, titles.get(id, verbatim(id))) for id in self._games]
        self._game = Choice(say("Game"), items, items[0].value, self._show)
        self._page = Slot()
        self.setLayout(centred(column(self._game, (scrolling(self._page), 1), gap=10), 1300))
        self._show()

    def _show(self) -> None:
        shown = self._games[self._game.value or ""]
        sides = _table(say("By side"), shown.by_seat)
        tables = row((_table(say("By player"), shown.by_player), 1), (sides, 1), gap=10)
        self._page.put(column(_totals(shown), tables, STRETCH, gap=10))


def _totals(shown: Statistics) -> QWidget:
    figures = [Figure(say("Plays"), verbatim(shown.plays))]
    if shown.seconds:
        figures.append(Figure(say("Time played"), duration(shown.seconds)))
    if shown.duration:
        figures.append(Figure(say("Average game"), duration(shown.duration)))
    if scores := [tally.best for tally in shown.by_seat if tally.best is not None]:
        figures.append(Figure(say("Best score"), _score(max(scores))))
    views = (FigureView(figure, 34) for figure in figures)
    return panel(row(*views, STRETCH, gap=44), look="wash", margin=16)


def _score(score: Decimal | None) -> Text:
    return verbatim("–") if score is None else number(round(score, 1))


def _table(title: Text, tallies: Sequence[Tally]) -> QWidget:
    if not tallies:
        advice = say("Give the players’ names when you start a game, and they will appear here.")
        return panel(Label(title, "heading"), Paragraph(advice, "muted"), STRETCH, margin=16)
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(16))
    grid.setVerticalSpacing(px(12))
    grid.setColumnStretch(0, 1)
    grid.addWidget(Label(title, "heading"), 0, 0)

    def fill(line: int, role: Role, *cells: Text) -> None:
        for index, cell in enumerate(cells, 1):
            align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            grid.addWidget(Label(cell, role), line, index, align)

    fill(0, "caption", say("Plays"), say("Wins"), say("Win rate"), say("Average"), say("Best"))
    for line, tally in enumerate(tallies, 1):
        name = row(Marker(tally.seat) if tally.seat else None, (Elided(tally.name, "strong"), 1))
        grid.addLayout(column(name, _WinBar(tally), gap=4), line, 0)
        counts = verbatim(tally.plays), verbatim(tally.wins), percent(tally.win_rate)
        average = _score(None) if tally.average is None else number(tally.average, 1)
        fill(line, "heading", *counts, average, _score(tally.best))
    return panel(grid, STRETCH, margin=16)


class _WinBar(QWidget):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self._tally = tally
        self.setFixedHeight(px(6))
        spoken = say(
            "{name}: won {wins} of {plays}", name=tally.name, wins=tally.wins, plays=tally.plays
        )
        self.setAccessibleName(tr(spoken))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, seat, radius = theme.colours(), self._tally.seat, self.height() / 2
        won = seat.colour if seat else colours.accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1, colours.line), (self._tally.win_rate, won)):
                painter.setBrush(QColor(colour))
                bar = QRectF(0, 0, self.width() * share, self.height())
                painter.drawRoundedRect(bar, radius, radius)
