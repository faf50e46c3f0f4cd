"""Tallies as tables, and the figures above them."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from decimal import Decimal
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.overview import Figure
from companion.engine.text import Text, number, percent, say, verbatim
from companion.saves.statistics import Play, Tally
from ui.shell.statistics.charts import ShareBar
from ui.widgets import theme
from ui.widgets.buttons import Button
from ui.widgets.figures import FigureView
from ui.widgets.labels import Elided, Label, Role
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Part, column, panel, row
from ui.widgets.markers import Marker
from ui.widgets.theme import px

LONGEST_LINK = 24  # characters

Line = tuple[Part, ShareBar, Sequence[Text]]


def dated(day: date, pattern: str = "d MMM yyyy") -> Text:
    return verbatim(QLocale().toString(QDate(day.year, day.month, day.day), pattern))


def score(amount: Decimal | None) -> Text:
    return verbatim("–") if amount is None else number(round(amount, 1))


def totals(figures: Iterable[Figure | None]) -> QWidget:
    views = (FigureView(figure, 32) for figure in figures if figure)
    return panel(row(*views, STRETCH, gap=44), look="wash", margin=14)


def player_link(name: str, go: Callable[[str], None]) -> Button:
    short = name if len(name) <= LONGEST_LINK else f"{name[: LONGEST_LINK - 1]}…"
    link = Button(verbatim(short), partial(go, name), "link")
    link.explain(verbatim(name), say("Open the page of {player}", player=name))
    link.setFont(theme.font(14, bold=True))
    return link


def play_link(play: Play, go: Callable[[int], None]) -> Button:
    return Button(dated(play.saved.played.astimezone()), partial(go, play.saved.id), "link")


def table(
    title: Text, headings: Sequence[Text], lines: Iterable[Line], foot: Part = None
) -> QWidget:
    """Each line is a name over its bar, then its figures."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(16))
    grid.setVerticalSpacing(px(9))
    grid.setColumnStretch(0, 1)
    grid.addWidget(Elided(title, "heading"), 0, 0)

    def fill(line: int, role: Role, cells: Sequence[Text]) -> None:
        for index, cell in enumerate(cells, 1):
            align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            grid.addWidget(Label(cell, role), line, index, align)

    fill(0, "caption", headings)
    for line, (name, bar, cells) in enumerate(lines, 1):
        grid.addLayout(column(name, bar, gap=3), line, 0)
        fill(line, "heading", cells)
    return panel(grid, foot, STRETCH, margin=14)


def tallies_table(
    title: Text,
    tallies: Sequence[Tally],
    go: Callable[[str], None] | None = None,
    foot: Part = None,
) -> QWidget:
    """With `go`, the tallies are players', and each name leads to its page."""
    scored = any(tally.best is not None for tally in tallies)
    headings = [say("Plays"), say("Wins"), say("Win rate"), say("Average"), say("Best")]

    def line(tally: Tally) -> Line:
        name = row(player_link(tr(tally.name), go), STRETCH) if go else None
        marker, colours = Marker(tally.seat) if tally.seat else None, theme.colours()
        spoken = say(
            "{name}: won {wins} of {plays}", name=tally.name, wins=tally.wins, plays=tally.plays
        )
        won = tally.wins, tally.seat.colour if tally.seat else colours.accent
        bar = ShareBar(spoken, won, (tally.plays - tally.wins, colours.line))
        cells = [verbatim(tally.plays), verbatim(tally.wins), percent(tally.win_rate)]
        if scored:
            average = score(None) if tally.average is None else number(tally.average, 1)
            cells += [average, score(tally.best)]
        return name or row(marker, (Elided(tally.name, "strong"), 1)), bar, cells

    return table(title, headings if scored else headings[:3], map(line, tallies), foot)
