"""The group's plays, wins and scores: by player, by side and by month."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QWidget

from companion import games
from companion.engine.overview import Figure
from companion.engine.text import joined, listed, percent, say, verbatim
from companion.engine.translation import translator
from companion.exchange.history import history_csv
from companion.exchange.results import duration
from companion.saves.statistics import Play, Statistics, by_month, statistics
from ui.shell.common.file_dialogs import save_as
from ui.shell.context import Context
from ui.shell.statistics.charts import Bar, BarChart, ShareBar
from ui.shell.statistics.filtered import FilteredPage
from ui.shell.statistics.tables import (
    Line,
    dated,
    play_link,
    score,
    table,
    tallies_table,
    totals,
)
from ui.widgets import language, theme
from ui.widgets.buttons import Button
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, column, panel, row

MOST_PLAYERS = 10
LISTED = 3
MOST_MONTHS = 36


class StatisticsView(FilteredPage):
    def __init__(self, context: Context) -> None:
        export = Button(say("Export CSV…"), hint=say("Save the whole history for a spreadsheet"))
        super().__init__(context, Button(say("Players"), context.go.roster), export)
        export.clicked.connect(self._export)
        export.setEnabled(bool(self.plays))

    def page(self, plays: Sequence[Play]) -> QLayout:
        shown = statistics(plays)
        months = list(by_month(plays).items())[-MOST_MONTHS:]
        bars = [Bar(dated(month, "MMM yyyy"), count) for month, count in months]
        title = say("Plays by month")
        chart = panel(Label(title, "heading"), (BarChart(title, bars), 1), margin=14)
        sides = tallies_table(say("By side"), shown.by_seat) if shown.by_seat else _by_game(plays)
        left = column(self._by_player(shown), (self._latest(plays), 1), gap=10)
        body = row((left, 1), (column(sides, (chart, 1), gap=10), 1), gap=10)
        return column(_totals(shown), (body, 1), gap=10)

    def _by_player(self, shown: Statistics) -> QWidget:
        title, go = say("By player"), self.context.go
        if not (players := list(shown.by_player.values())):
            advice = say(
                "Give the players’ names when you start a game, and they will appear here."
            )
            return panel(Label(title, "heading"), Paragraph(advice, "muted"), STRETCH, margin=14)
        more = None
        if len(players) > MOST_PLAYERS:
            more = row(Button(say("All players ({n})", n=len(players)), go.roster, "link"), STRETCH)
        return tallies_table(title, players[:MOST_PLAYERS], go.player, more)

    def _latest(self, plays: Sequence[Play]) -> QWidget:
        lines = []
        for play in reversed(plays[-LISTED:]):
            winners = [rank.seat for rank in play.ranking if rank.place == 1]
            won = say("Won by {winners}", winners=listed(seat.title for seat in winners))
            what = joined([games.title(play.saved.game), won if winners else say("Nobody wins")])
            lines.append(row((Elided(what), 1), play_link(play, self.context.go.revisit)))
        return panel(Label(say("Latest plays"), "heading"), *lines, STRETCH, margin=14)

    def _export(self) -> None:
        def content() -> bytes:
            return history_csv(self.plays, translator(language.current()))

        save_as(self, say("Save the whole history for a spreadsheet"), "history.csv", content)


def _totals(shown: Statistics) -> QWidget:
    best = max((tally.best for tally in shown.by_seat if tally.best is not None), default=None)
    return totals(
        [
            Figure(say("Plays"), verbatim(shown.plays)),
            Figure(say("Players"), verbatim(len(shown.by_player))) if shown.by_player else None,
            Figure(say("Time played"), duration(shown.seconds)) if shown.seconds else None,
            Figure(say("Average game"), duration(shown.duration)) if shown.duration else None,
            None if best is None else Figure(say("Best score"), score(best)),
        ]
    )


def _by_game(plays: Sequence[Play]) -> QWidget:
    def line(game: str, count: int) -> Line:
        colours, title, share = theme.colours(), games.title(game), percent(count / len(plays))
        spoken = say("{label}: {value}", label=title, value=share)
        bar = ShareBar(spoken, (count, colours.accent), (len(plays) - count, colours.line))
        return Elided(title, "strong"), bar, [verbatim(count)]

    counts = Counter(play.saved.game for play in plays).most_common()
    return table(say("By game"), [say("Plays")], (line(*each) for each in counts))
