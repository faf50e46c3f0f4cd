"""A page about past plays, under a choice of game and period."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from companion import games
from companion.engine.text import say, verbatim
from companion.saves.statistics import Play, narrowed, plays_of
from ui.shell.context import Context
from ui.widgets.choices import Choice, Dropdown, Item
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Part, Slot, centred, column, panel, row, scrolling

EVERY_GAME = ""

Period = tuple[datetime | None, datetime | None]  # since, and before


class FilteredPage(QWidget):
    def __init__(self, context: Context, *buttons: Part) -> None:
        super().__init__()
        self.context = context
        self.plays: list[Play] = []
        self._listing: object = None
        self._game: Choice[str] = Choice(say("Game"), on_change=self._draw)
        self._period: Dropdown[Period] = Dropdown(say("Period"), on_change=self._draw)
        self._period.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        self._page = Slot()
        bar = row((self._game, 1), self._period, *buttons)
        self.setLayout(centred(column(bar, (scrolling(self._page), 1), gap=10), 1500, self))
        self._load()

    def concerns(self, play: Play) -> bool:
        return True

    def page(self, plays: Sequence[Play]) -> QLayout:
        """Of one play at least."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.context.storage.attempt(self._load)  # a player may have been renamed meanwhile

    def _load(self) -> None:
        if (listing := self.context.storage.listing()) is self._listing:
            return
        self._listing = listing
        self.plays = list(filter(self.concerns, plays_of(listing)))
        played = Counter(play.saved.game for play in self.plays)
        choices = [Item(id, games.title(id)) for id, _ in played.most_common()]
        if len(choices) > 1:
            choices.insert(0, Item(EVERY_GAME, say("All games")))
        offered = [game.value for game in choices]
        self._game.offer(
            choices, self._game.value if self._game.value in offered else next(iter(offered), None)
        )
        if not self._period.count():
            self._period.offer(_periods(self.plays), None)
        self._period.setEnabled(bool(self.plays))
        self._draw()

    def _draw(self) -> None:
        if shown := narrowed(self.plays, self._game.value or None, *self._period.value):
            self._page.put(self.page(shown))
            return
        advice = say(
            "Finish a game, or save a result from the scorekeeper. Practice and "
            "games in the bin do not count."
        )
        empty = panel(
            Paragraph(
                say("No plays in that period") if self.plays else say("No results yet"), "title"
            ),
            None if self.plays else Paragraph(advice, "muted"),
            margin=24,
        )
        self._page.put(column(STRETCH, centred(empty, 520), STRETCH))


def _periods(plays: Sequence[Play]) -> list[Item[Period]]:
    now = datetime.now().astimezone()
    periods: list[Item[Period]] = [
        Item((None, None), say("All time")),
        Item((now - timedelta(days=30), None), say("Last 30 days")),
        Item((now - timedelta(days=365), None), say("Last 12 months")),
    ]
    if plays:
        first, last = (play.saved.played.astimezone().year for play in (plays[0], plays[-1]))
        for year in range(last, first - 1, -1):
            since, before = (datetime(each, 1, 1).astimezone() for each in (year, year + 1))
            periods.append(Item((since, before), verbatim(year)))
    return periods
