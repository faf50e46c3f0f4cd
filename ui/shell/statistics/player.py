"""One player's page: plays, wins, streaks, sides, scores and rivals."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from companion import games
from companion.engine.overview import Figure
from companion.engine.text import joined, percent, say, say_in, verbatim
from companion.saves.careers import Career, Rivalry, career
from companion.saves.glance import Rank
from companion.saves.roster import person
from companion.saves.statistics import Play, by_seat, tally
from ui.shell.context import Context
from ui.shell.statistics import tables
from ui.shell.statistics.charts import Bar, BarChart, Places, ShareBar
from ui.shell.statistics.filtered import FilteredPage
from ui.shell.statistics.tables import Line, dated, tallies_table
from ui.widgets import theme
from ui.widgets.labels import Elided, Label
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.markers import Marker

MOST_RIVALS = 30
CHARTED = 40  # plays
LISTED = 5


class PlayerView(FilteredPage):
    def __init__(self, context: Context, name: str) -> None:
        self._name = name
        super().__init__(context)

    def concerns(self, play: Play) -> bool:
        return person(self._name) in play.people

    def page(self, plays: Sequence[Play]) -> QLayout:
        own = career(self._name, plays)
        by_game = [tally(games.title(game), ranks) for game, ranks in own.by_game.items()]
        # Scores and sides compare only within one game: the most played.
        game, ranks = next(iter(own.by_game.items()))
        sides = joined([games.title(game), say("By side")]) if len(by_game) > 1 else say("By side")
        left = column(
            tallies_table(say("By game"), by_game) if len(by_game) > 1 else None,
            tallies_table(sides, by_seat(ranks)),
            (_scores(own, game), 1),
            gap=10,
        )
        rivals = self._rivals(own.rivalries) if own.rivalries else None
        right = column(rivals, (self._latest(own), 1), gap=10)
        best = by_game[0].best if len(by_game) == 1 else None
        figures = [
            Figure(say("Plays"), verbatim(len(own.plays))),
            Figure(say("Wins"), verbatim(own.wins)),
            Figure(say("Win rate"), percent(own.wins / len(own.plays))),
            Figure(say("Current streak"), verbatim(own.streak)),
            Figure(say("Longest streak"), verbatim(own.longest_streak)),
            None if best is None else Figure(say("Best score"), tables.score(best)),
        ]
        return column(tables.totals(figures), (row((left, 1), (right, 1), gap=10), 1), gap=10)

    def _rivals(self, rivalries: Sequence[Rivalry]) -> QWidget:
        def line(each: Rivalry) -> Line:
            counts, colours = (each.ahead, each.level, each.behind), theme.colours()
            spoken = say(
                "Against {rival}: ahead {ahead}, level {level}, behind {behind}",
                rival=each.rival,
                ahead=each.ahead,
                level=each.level,
                behind=each.behind,
            )
            shades = colours.accent, colours.muted, colours.line
            name = row(tables.player_link(each.rival, self.context.go.player), STRETCH)
            return (
                name,
                ShareBar(spoken, *zip(counts, shades, strict=True)),
                [*map(verbatim, counts)],
            )

        headings = [
            say_in("head to head", "Ahead"),
            say_in("head to head", "Level"),
            say_in("head to head", "Behind"),
        ]
        return tables.table(say("Head to head"), headings, map(line, rivalries[:MOST_RIVALS]))

    def _latest(self, own: Career) -> QWidget:
        places = Places(
            say("Ranks, oldest first"), [rank.place for _, rank in own.plays[-CHARTED:]]
        )
        lines = (self._play(*each) for each in reversed(own.plays[-LISTED:]))
        return panel(Label(say("Latest plays"), "heading"), places, *lines, STRETCH, margin=14)

    def _play(self, play: Play, rank: Rank) -> QBoxLayout:
        saved = play.saved
        link = tables.play_link(play, self.context.go.revisit)
        what = joined(filter(None, (games.title(saved.game), rank.seat.name, saved.place)))
        place = say("Rank {place} of {n}", place=rank.place, n=len(play.ranking))
        outcome = Label(place, "accent" if rank.place == 1 else "muted")
        return row(Marker(rank.seat, 16), (Elided(what), 1), outcome, link, gap=10)


def _scores(own: Career, game: str) -> QWidget:
    plays = [(play, rank) for play, rank in own.plays if play.saved.game == game][-CHARTED:]
    bars = [
        Bar(
            dated(play.saved.played.astimezone(), "d MMM"),
            float(round(rank.score, 1)),
            rank.place == 1,
        )
        for play, rank in plays
        if rank.score is not None
    ]
    if not bars:
        return QWidget()
    title = say("Scores in {game}", game=games.title(game))
    heading = row((Elided(title, "heading"), 1), Label(say("Wins are lit"), "small"))
    return panel(heading, (BarChart(title, bars), 1), margin=14)
