"""The race: a line for each power, in order of initiative, with what would change its score."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QRegion, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.overview import Seat, Standing
from companion.engine.text import Text, joined, say, signed, verbatim
from companion.games.defcon import overview
from companion.games.defcon.components import Card, Item, Power
from companion.games.defcon.rules import race, winning
from companion.games.defcon.state import State
from ui.games.defcon.board.pictograms import Pictogram, paint_pictogram
from ui.widgets import theme
from ui.widgets.figures import FigureView, pop_up
from ui.widgets.labels import Elided, Label
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.markers import Marker
from ui.widgets.pictures import stamp
from ui.widgets.pressing import PaintedButton
from ui.widgets.theme import px

Stock = tuple[Pictogram, Text, int]
Phrase = tuple[Text, str]  # and the name of its colour

_SMALL = 10.5
_NARROWEST_GAP, _WIDEST_GAP = 3, 10  # between one piece's count and the next piece
_GAP = 6
_WRAPPED = Qt.TextFlag.TextWordWrap
_ARSENAL: dict[str, Pictogram] = {
    "conventional_missiles": Item.CONVENTIONAL_MISSILE,
    "nuclear_missiles": Item.NUCLEAR_MISSILE,
    "sabotage_tokens": Item.SABOTAGE,
}
_FORCES: dict[str, Pictogram] = {
    "barracks": "barracks",
    "transit": "transit",
    "board": Item.TROOP,
    "forts": Item.FORTIFICATION,
    "fleets": Item.FLEET,
}


class _Brief(PaintedButton):
    """One painted line, which a click spells out."""

    def __init__(self, zoom: float) -> None:
        super().__init__()
        self._zoom, self._title = zoom, verbatim("")
        self._lines: Sequence[Text] = ()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: pop_up(self, self._title, self._lines))

    def spell_out(self, title: Text, lines: Sequence[Text]) -> None:
        if (title, lines) != (self._title, self._lines):
            self._title, self._lines = title, lines
            self.setAccessibleName(tr(joined((title, *lines))))
            self.set_tip(*lines)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(16 * self._zoom))

    def write(self, painter: QPainter, left: int, phrases: Sequence[Phrase]) -> None:
        font = theme.font(12 * self._zoom)
        worded = [(words, colour) for text, colour in phrases if (words := tr(text))]
        if not worded:
            return
        whole = "   ".join(words for words, _ in worded)
        if QFontMetrics(font).horizontalAdvance(whole) > self.width() - left:
            font = theme.font(_SMALL * self._zoom)
        font.setUnderline(self.hasFocus())
        painter.setFont(font)
        metrics = QFontMetrics(font)
        for words, colour in worded:
            room = QRect(left, 0, self.width() - left, self.height())
            words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room.width())
            painter.setPen(getattr(theme.colours(), colour))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, words)
            left += metrics.horizontalAdvance(words) + px(10 * self._zoom)


class Holdings(_Brief):
    """Pieces with their counts, then the cards that bind the power."""

    _stocks: Sequence[Stock] = ()
    _cards: Sequence[Text] = ()

    def set(self, state: State, power: Power, effects: Sequence[Text]) -> None:
        headquarters = state.powers[power]
        capitals: Stock = "capital", say("Capitals"), len(state.capitals_of(power))
        self._stocks = [capitals, *_stocks(headquarters, _ARSENAL)]
        self._stocks += _stocks(headquarters.forces, _FORCES) if headquarters.forces else []
        cards = [effect.card for effect in state.effects if effect.on is power]
        self._cards = [card.label for card in cards + [Card.ECO_CITY] * headquarters.eco_cities]
        counts = [say("{label}: {value}", label=name, value=n) for _, name, n in self._stocks]
        self.spell_out(power.label, [*counts, *effects])

    def paintEvent(self, event: QPaintEvent) -> None:
        widths = [15 + 8 * len(str(count)) for _, _, count in self._stocks]
        room, stocks = self.width() / theme.scale(), max(1, len(widths))
        # The gaps close first. Then the pieces shrink, so that no figure touches the next one.
        zoom = min(self._zoom, room / (sum(widths) + _NARROWEST_GAP * stocks))
        gap, left = min(_WIDEST_GAP, (room / zoom - sum(widths)) / stocks), 0.0
        with QPainter(self) as painter:
            for width, (icon, _, count) in zip(widths, self._stocks, strict=True):
                area = QRect(px(left), 0, px((width + _WIDEST_GAP) * zoom), self.height())
                stamp(painter, area, _paint_stock, icon, count, zoom, self.hasFocus())
                left += (width + gap) * zoom
            self.write(painter, px(left), [(joined(self._cards), "accent")])


class Prospects(_Brief):
    """What it needs to win, in the last round; until then, its nearest gain and loss."""

    _phrases: Sequence[Phrase] = ()
    _plan: Text | None = None

    def set(self, state: State, power: Power) -> None:
        needs = winning.needs(state).get(power, ())
        self._plan = next(iter(needs), None)
        self._phrases = [(words, "warning") for words in needs[:1]] or [
            (joined([sign, _worth(threshold)], " "), colour)
            for threshold, sign, colour in zip(
                race.nearest(state, power), "▲▼", ("good", "danger"), strict=True
            )
            if threshold
        ]
        lines = [*needs, *(threshold.words for threshold in race.thresholds(state, power))]
        self.spell_out(say("Prospects of {power}", power=power.label), lines)
        self.setHidden(not lines)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """A plan too long for one line wraps: cut short, it would be another plan."""
        high = 0
        if self._plan:
            metrics = QFontMetrics(theme.font(_SMALL * self._zoom))
            high = metrics.boundingRect(self.rect(), _WRAPPED, tr(self._plan)).height()
        self.setFixedHeight(max(high, self.sizeHint().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._plan is None or self.height() == self.sizeHint().height():
                self.write(painter, 0, self._phrases)
                return
            font = theme.font(_SMALL * self._zoom)
            font.setUnderline(self.hasFocus())
            painter.setFont(font)
            painter.setPen(theme.colours().warning)
            painter.drawText(self.rect(), _WRAPPED, tr(self._plan))


def _worth(threshold: race.Threshold) -> Text:
    return say("{label}: {value}", label=threshold.brief, value=signed(threshold.gdp))


def _stocks(owner: object, fields: dict[str, Pictogram]) -> list[Stock]:
    return [
        (icon, overview.STOCK_NAMES[name], getattr(owner, name)) for name, icon in fields.items()
    ]


def _paint_stock(
    painter: QPainter, area: QRectF, icon: Pictogram, count: int, zoom: float, focused: bool
) -> None:
    colours, radius = theme.colours(), px(6 * zoom)
    ink = colours.accent if focused else colours.ink if count else colours.faint
    paint_pictogram(painter, icon, QPointF(radius + 1, area.center().y()), radius, ink)
    painter.setFont(theme.font(12 * zoom, bold=True))
    painter.setPen(colours.ink if count else colours.muted)
    beside = area.translated(2 * radius + px(3), 0)
    painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, str(count))


class _Heading(QWidget):
    """A power's name, its turn and its lead. The lead is shortened before the name is."""

    def __init__(self, seat: Seat, zoom: float) -> None:
        super().__init__()
        self._marker, self._name = Marker(seat, round(16 * zoom)), Elided()
        self._status, self._lead = Label(role="accent"), Label(role="warning")
        self._whole_lead: Text | None = None
        self._brief_lead: Text | None = None
        self._name.setFont(theme.font(14 * zoom, bold=True))
        for label in (self._status, self._lead):
            label.setFont(theme.font(12 * zoom, bold=True))
        self.setLayout(row(self._marker, self._name, self._status, STRETCH, self._lead, gap=_GAP))

    def set(self, seat: Seat, status: Text | None, lead: Text | None, brief: Text) -> None:
        self._marker.set(seat)
        self._name.set(seat.title)
        self._status.set(status)
        self._whole_lead, self._brief_lead = lead, brief
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        lead = self._whole_lead
        if lead:
            others = sum(each.sizeHint().width() + px(_GAP) for each in (self._name, self._status))
            room = self.width() - self._marker.width() - px(_GAP) - others
            if self._lead.fontMetrics().horizontalAdvance(tr(lead)) >= room:
                lead = self._brief_lead
        self._lead.set(lead)


class PowerCard(QWidget):
    def __init__(self, standing: Standing, zoom: float) -> None:
        super().__init__()
        self._lit = self._leads = False
        self._heading = _Heading(standing.seat, zoom)
        self._score = FigureView(standing.figures[0], round(40 * zoom), zoom)
        self._money = FigureView(standing.figures[1], round(20 * zoom), zoom)
        self._money.setMinimumWidth(px(42 * zoom))
        self._score.setMinimumWidth(px(56 * zoom))
        self._holdings, self._prospects = Holdings(zoom), Prospects(zoom)
        words = column(STRETCH, self._heading, self._holdings, STRETCH, gap=1)
        money, score = (
            column(STRETCH, view, STRETCH, gap=0) for view in (self._money, self._score)
        )
        card = row((column((row((words, 1), money), 1), self._prospects, gap=0), 1), score, gap=6)
        card.setContentsMargins(px(9 * zoom), px(3), px(4), px(3 * zoom))
        self.setLayout(card)

    def set(self, state: State, power: Power, standing: Standing) -> None:
        seat, lead = standing.seat, race.lead(state, power)
        self.setAccessibleName(tr(seat.title))
        effects = list(standing.badges)
        finished = effects.pop(0) if power in state.finished else None
        status = finished or (say("to act") if standing.acting else None)
        self._heading.set(seat, status, None if state.over else lead, race.lead_in_brief(state))
        self._score.set(standing.figures[0])
        self._money.set(standing.figures[1])
        self._holdings.set(state, power, effects)
        self._prospects.set(state, power)
        if self._leads != (lead is not None):
            self.update()
        elif self._lit != standing.acting:
            self.update(self._rim())
        self._lit, self._leads = standing.acting, lead is not None

    def _rim(self) -> QRegion:
        """All that changes with the turn, so that the figures within need no repainting."""
        area, corner = self.rect(), px(9)
        across, down = area.adjusted(2, corner, -2, -corner), area.adjusted(corner, 2, -corner, -2)
        return QRegion(area) - QRegion(across) - QRegion(down)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rim = theme.colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.accent if self._lit else colours.line), 1))
            painter.setBrush(QColor(colours.panel))
            painter.drawRoundedRect(rim, px(9), px(9))
            if self._leads:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.tinted(colours.warning, 0.12))
                painter.drawRoundedRect(rim, px(9), px(9))


class Race(QWidget):
    def __init__(self, zoom: float = 1.0) -> None:
        super().__init__()
        self._zoom = zoom
        self._cards: list[PowerCard] = []
        self._column = column(gap=round(3 * zoom))
        self.setLayout(self._column)

    def set(self, state: State) -> None:
        standings = overview.overview(state).standings
        for standing in standings[len(self._cards) :]:
            self._cards.append(PowerCard(standing, self._zoom))
            self._column.addWidget(self._cards[-1], 1)
        for card, power, standing in zip(self._cards, state.order, standings, strict=True):
            card.set(state, power, standing)
