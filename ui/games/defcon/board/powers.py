"""One card for each power, in order of initiative."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractButton, QFrame, QGridLayout

from companion.engine.overview import Figure, Standing
from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon import overview
from companion.games.defcon.components import Card, Item, Power
from companion.games.defcon.state import State
from ui.games.defcon.pictograms import Pictogram, paint_pictogram
from ui.games.defcon.stamps import stamp
from ui.widgets import theme
from ui.widgets.figures import FigureView, pop_up
from ui.widgets.labels import Elided, Label
from ui.widgets.language import tooltip, tr
from ui.widgets.layout import STRETCH, Slot, column, row
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px

Stock = tuple[Pictogram, Text, int]

_ARSENAL: dict[str, Pictogram] = {
    "conventional_missiles": Item.CONVENTIONAL_MISSILE,
    "nuclear_missiles": Item.NUCLEAR_MISSILE,
    "sabotage_tokens": Item.SABOTAGE,
}
_FORCES: dict[str, Pictogram] = {
    "barracks": "barracks",
    "transit": Item.FLEET_MOVE,
    "board": Item.TROOP,
    "forts": Item.FORTIFICATION,
    "fleets": Item.FLEET,
}


def _stocks(owner: object, fields: dict[str, Pictogram]) -> list[Stock]:
    return [
        (icon, overview.STOCK_NAMES[name], getattr(owner, name)) for name, icon in fields.items()
    ]


class Stocks(QAbstractButton):
    """Pieces and their counts, on one line. A click spells them out."""

    def __init__(self, zoom: float) -> None:
        super().__init__()
        self._zoom = zoom
        self._shown: tuple[Text, Sequence[Stock], Sequence[Text]] = (verbatim(""), (), ())
        self._lines: list[Text] = []
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pop_up(self, self._shown[0], self._lines))

    def set(self, title: Text, stocks: Sequence[Stock], notes: Sequence[Text] = ()) -> None:
        if (title, stocks, notes) != self._shown:
            self._shown = title, stocks, notes
            self._lines = [say("{label}: {value}", label=name, value=n) for _, name, n in stocks]
            self._lines += notes
            self.setAccessibleName(tr(joined((title, *self._lines))))
            self.setToolTip(tooltip(joined(self._lines, "\n")))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(17 * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = int(min(self.width() / len(_FORCES), px(44 * self._zoom)))
        with QPainter(self) as painter:
            for place, (icon, _, count) in enumerate(self._shown[1]):
                area = QRect(place * pitch, 0, 2 * pitch, self.height())
                stamp(painter, area, _paint_stock, icon, count, self._zoom, self.hasFocus())


def _paint_stock(
    painter: QPainter, area: QRectF, icon: Pictogram, count: int, zoom: float, focused: bool
) -> None:
    colours, radius = theme.colours(), px(6.5 * zoom)
    ink = colours.accent if focused else colours.ink if count else colours.faint
    paint_pictogram(painter, icon, QPointF(radius + 1, area.center().y()), radius, ink)
    painter.setFont(theme.font(12 * zoom, bold=True))
    painter.setPen(colours.ink if count else colours.muted)
    beside = area.translated(2 * radius + px(4), 0)
    painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, str(count))


def _figures(standing: Standing, *, large: bool) -> list[Figure]:
    score, money, _, territories, _, aggression = standing.figures
    return [score, money, territories, aggression] if large else [score, money, aggression]


def _card_names(state: State, power: Power) -> list[Text]:
    """Several effects fit on a line only by name."""
    cards = [effect.card for effect in state.effects if effect.on is power]
    return [card.label for card in cards + [Card.ECO_CITY] * state.powers[power].eco_cities]


class PowerCard(QFrame):
    def __init__(self, standing: Standing, *, large: bool) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._lit = False
        self._shown: object = None
        zoom, self._large = 1.3 if large else 1.0, large
        self._marker = Marker(standing.seat, 24 if large else 18)
        self._name = Elided(role="heading" if large else "strong")
        self._status = Label(role="badge")
        size = 32 if large else 20
        self._figures = [FigureView(each, size) for each in _figures(standing, large=large)]
        self._arsenal, self._forces = Stocks(zoom), Stocks(zoom)
        self._effects = Elided(role="accent")
        self._effects.setFont(theme.font(12 * zoom))
        top = row(self._marker, (self._name, 1), self._status, gap=5)
        values = row(*((view, 1) for view in self._figures), gap=2)
        parts = top, values, self._arsenal, self._forces, self._effects
        self.setLayout(column(*parts, STRETCH, gap=6 if large else 2, margin=12 if large else 7))

    def set(self, state: State, power: Power, standing: Standing) -> None:
        seat, hq = standing.seat, state.powers[power]
        if (standing, hq) == self._shown:
            return
        self._shown = standing, hq
        self._light(standing.acting)
        self.setAccessibleName(tr(seat.title))
        self._marker.set(seat)
        self._name.set(seat.title)
        effects = list(standing.badges)
        finished = power in state.finished
        self._status.set(effects.pop(0) if finished else say("to act"))
        self._status.setVisible(finished or standing.acting)
        self._effects.set(joined(effects if len(effects) < 2 else _card_names(state, power)))
        self._effects.setVisible(bool(effects))
        shown = _figures(standing, large=self._large)
        for view, figure in zip(self._figures, shown, strict=True):
            view.set(figure)
        capitals: Stock = "capital", say("Capitals"), len(state.capitals_of(power))
        self._arsenal.set(power.label, [capitals, *_stocks(hq, _ARSENAL)], effects)
        self._forces.setVisible(hq.forces is not None)
        if hq.forces:
            self._forces.set(
                say("Forces of {power}", power=power.label), _stocks(hq.forces, _FORCES)
            )

    def _light(self, lit: bool) -> None:
        """Only the rim is repainted: a change of style would lay out and redraw the whole card."""
        if lit != self._lit:
            self._lit, rim = lit, px(5)
            self.update(QRegion(self.rect()) - QRegion(self.rect().adjusted(rim, rim, -rim, -rim)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._lit:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QColor(theme.colours().accent))
                rim = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                painter.drawRoundedRect(rim, px(10) - 0.5, px(10) - 0.5)


class PowerCards(Slot):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table = table
        self._large = False
        self._cards: list[PowerCard] = []

    def refresh(self) -> None:
        state = self._table.state
        standings = self._table.game.overview(state).standings
        if not self._cards:
            self._deal(standings)
        for card, power, standing in zip(self._cards, state.order, standings, strict=True):
            card.set(state, power, standing)

    def enlarge(self, large: bool) -> None:
        if large != self._large:
            self._large, self._cards = large, []
            self.refresh()

    def _deal(self, standings: Sequence[Standing]) -> None:
        self._cards = [PowerCard(standing, large=self._large) for standing in standings]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(6))
        for place, card in enumerate(self._cards):
            grid.addWidget(card, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self.put(grid)
