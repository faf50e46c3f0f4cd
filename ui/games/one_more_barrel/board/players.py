"""One card for each player, in turn order. Money stays covered until somebody asks."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.overview import Figure, Standing
from companion.engine.text import Text, joined, say
from companion.games.one_more_barrel.components import (
    MOST_PACIFISM,
    TROOPS,
    Colour,
    fine,
    pacifism_shift,
)
from companion.games.one_more_barrel.forecasts import pacifism_ahead
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.overview import FINE, HIDDEN, MONEY, PACIFISM
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.painting import CENTRE, Brush, brush, paint_kept, scale, typeface
from ui.widgets import theme
from ui.widgets.figures import pop_up
from ui.widgets.language import tooltip, tr
from ui.widgets.layout import STRETCH, column, discard, row
from ui.widgets.pictures import Kept
from ui.widgets.pressing import PaintedButton

_CARD, _HEADING, _ALL_FIGURES = 35, 14, 400


class Cell(PaintedButton):
    """A figure that opens into its sum."""

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self._shown: tuple[Text, Figure, bool, float | None] | None = None
        self._kept = Kept()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set(self, owner: Text, figure: Figure, alarm: bool, gauge: float | None) -> None:
        if (owner, figure, alarm, gauge) != self._shown:
            self._shown = owner, figure, alarm, gauge
            self.setAccessibleName(tr(title := _titled(owner, figure)))
            self.set_tip(title, *figure.arithmetic)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is not None:
            _, figure, alarm, gauge = self._shown
            shown = figure.value, alarm, gauge, self.hasFocus()
            paint_kept(
                self, self._kept, self.zoom, shown, partial(self._draw, figure, alarm, gauge)
            )

    def _draw(self, figure: Figure, alarm: bool, gauge: float | None, paint: Brush) -> None:
        colours, area, value = paint.colours, paint.area, tr(figure.value)
        if self.hasFocus():
            paint.box(area.adjusted(1, 3, -1, -3), colours.wash, colours.accent, 5)
        ink = colours.danger if alarm else colours.muted if figure.value == HIDDEN else colours.ink
        size = 17 if len(value) <= 3 else 14 if len(value) == 4 else 11
        paint.words(area, value, size, ink, CENTRE, bold=True)
        if gauge is not None:
            bar = QRectF(7, area.bottom() - 8, area.width() - 14, 4)
            paint.box(bar, colours.line, radius=1.5)
            bar.setWidth(max(1, bar.width() * gauge))
            paint.box(bar, colours.danger, radius=1.5)


def _titled(owner: Text, figure: Figure) -> Text:
    return joined((owner, say("{label}: {value}", label=figure.label, value=figure.value)))


def _face(standing: Standing) -> object:
    """What the card paints itself; the figures are its cells'."""
    return standing.seat, standing.badges, standing.acting


class Card(QWidget):
    def __init__(self, figures: int) -> None:
        super().__init__()
        self.zoom = 1.0
        self.standing: Standing | None = None
        self._kept = Kept()
        self.cells = [Cell() for _ in range(figures)]
        self.setLayout(row(STRETCH, *self.cells, gap=0))

    def set(self, state: State, standing: Standing) -> None:
        before, self.standing = self.standing, standing
        if before is None or _face(before) != _face(standing):
            words = joined((standing.seat.title, *standing.badges))
            self.setAccessibleName(tr(words))
            self.setToolTip(tooltip(words))
            self.update()
        if before and (before.seat, before.figures) == (standing.seat, standing.figures):
            return
        colour = Colour(standing.seat.id)
        player = state.players[colour]
        alarms = {
            TROOPS: pacifism_shift(state.troops(colour), player.media) > 0,
            PACIFISM: fine(player.pacifism) > 0,
            FINE: fine(pacifism_ahead(state, colour)) > 0,
        }
        for cell, figure in zip(self.cells, standing.figures, strict=True):
            gauge = player.pacifism / MOST_PACIFISM if figure.label == PACIFISM else None
            cell.set(state.name(colour), figure, alarms.get(figure.label, False), gauge)

    def paintEvent(self, event: QPaintEvent) -> None:
        if standing := self.standing:
            shown = _face(standing), self.cells[0].x()
            paint_kept(self, self._kept, self.zoom, shown, partial(self._draw, standing))

    def _draw(self, standing: Standing, paint: Brush) -> None:
        colours, seat, lit = paint.colours, standing.seat, standing.acting
        fill, edge = (colours.wash, colours.accent) if lit else (colours.panel, colours.line)
        paint.box(paint.area, fill, edge)
        paint.marker(seat, 7, _CARD / 2, 7)
        room = self.cells[0].x() / scale(self.zoom) - 27
        name = QRectF(27, 2, room, 18 if standing.badges else _CARD - 6)
        paint.words(name, seat.player or tr(seat.name), 14, colours.ink, bold=True)
        paint.words(QRectF(27, 18, room, 14), tr(joined(standing.badges)), 10, colours.muted)


class Players(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._zoom = 1.0
        self._type = 10
        self._state: State | None = None
        self._labels: list[str] = []
        self.cards: list[Card] = []
        self._column = column(gap=3)
        self.setLayout(self._column)
        self.setAccessibleName(tr(say("Players")))

    def enlarge(self, zoom: float) -> None:
        self._zoom, factor = zoom, scale(zoom)
        # Long headings are set smaller, or they would run into one another.
        self._type = 10 if sum(self._widths(10)) <= _ALL_FIGURES else 9
        widths = self._widths(self._type)
        self.setContentsMargins(0, round(_HEADING * factor), 0, 0)
        for card in self.cards:
            card.zoom = zoom
            card.setFixedHeight(round(_CARD * factor))
            for cell, width in zip(card.cells, widths, strict=True):
                cell.zoom = zoom
                cell.setFixedSize(round(width * factor), round(_CARD * factor))

    def _widths(self, size: int) -> list[float]:
        least, metrics = 38 if len(self._labels) > 4 else 56, typeface(size)[1]
        return [max(least, metrics.horizontalAdvance(label) + 8) for label in self._labels]

    def minimumSizeHint(self) -> QSize:
        # As at the smallest size, or a window once enlarged could never shrink again.
        least = super().minimumSizeHint()
        return QSize(round(least.width() / self._zoom) + theme.px(70), least.height())

    def set(self, state: State) -> None:
        if state is self._state:
            return
        self._state, standings = state, GAME.overview(state).standings
        labels = [tr(figure.label) for figure in standings[0].figures]
        if (labels, len(standings)) != (self._labels, len(self.cards)):
            self._deal(labels, len(standings))
        for card, standing in zip(self.cards, standings, strict=True):
            card.set(state, standing)

    def show_money(self, place: int) -> None:
        if place < len(self.cards) and tr(MONEY) in self._labels:
            self._open(self.cards[place], self._labels.index(tr(MONEY)))

    def _deal(self, labels: list[str], players: int) -> None:
        for card in self.cards:
            discard(card)
        self._labels, self.cards = labels, [Card(len(labels)) for _ in range(players)]
        for card in self.cards:
            self._column.addWidget(card)
            for index, cell in enumerate(card.cells):
                cell.clicked.connect(partial(self._open, card, index))
        self.enlarge(self._zoom)
        self.update()

    def _open(self, card: Card, index: int, _checked: bool = False) -> None:
        """As its owner sees it. The note, and any money on it, goes at the next click or Esc."""
        if card.standing is None or self._state is None:
            return
        seat = card.standing.seat
        standings = GAME.overview(self._state, seat.id).standings
        figure = next(s for s in standings if s.seat == seat).figures[index]
        pop_up(card.cells[index], _titled(seat.called, figure), figure.arithmetic)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.cards or event.rect().top() >= self.cards[0].y():
            return  # only a card has changed, below the headings
        with brush(self, self._zoom) as paint:
            factor = scale(self._zoom)
            for cell, label in zip(self.cards[0].cells, self._labels, strict=True):
                area = QRectF(cell.x() / factor, 0, cell.width() / factor, _HEADING - 1)
                paint.words(area, label, self._type, paint.colours.muted, CENTRE)
