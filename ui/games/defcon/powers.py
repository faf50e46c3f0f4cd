"""One card for each power, in order of initiative."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QGridLayout

from companion.engine.overview import Figure
from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon import figures, investment
from companion.games.defcon.cards.catalogue import Card
from companion.games.defcon.components import Item, Phase, Power
from companion.games.defcon.state import State
from ui.games.defcon.pictograms import Pictogram, paint_pictogram
from ui.widgets import theme
from ui.widgets.figures import FigureView, pop_up
from ui.widgets.labels import Elided, Label
from ui.widgets.language import tooltip, tr
from ui.widgets.layout import STRETCH, Slot, column, restyle, row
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
        (icon, figures.STOCK_NAMES[name], getattr(owner, name)) for name, icon in fields.items()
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
        colours, radius = theme.colours(), px(6.5 * self._zoom)
        pitch = min(self.width() / len(_FORCES), px(44 * self._zoom))
        with QPainter(self) as painter:
            painter.setFont(theme.font(12 * self._zoom, bold=True))
            for place, (icon, _, count) in enumerate(self._shown[1]):
                ink = colours.accent if self.hasFocus() else colours.ink if count else colours.faint
                left = place * pitch
                centre = QPointF(left + radius + 1, self.height() / 2)
                paint_pictogram(painter, icon, centre, radius, ink)
                painter.setPen(colours.ink if count else colours.muted)
                beside = QRectF(left + 2 * radius + px(4), 0, pitch, self.height())
                painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, str(count))


def _figures(state: State, power: Power, *, large: bool) -> list[Figure]:
    money = investment.budget_figure if state.phase is Phase.INVESTMENT else figures.gdp
    third = figures.territories if large else None
    shown = figures.score, money, third, figures.aggression
    return [figure(state, power) for figure in shown if figure]


def _card_names(state: State, power: Power) -> list[Text]:
    """Several effects fit on a line only by name."""
    cards = [effect.card for effect in state.effects if effect.on is power]
    return [card.label for card in cards + [Card.ECO_CITY] * state.powers[power].eco_cities]


class PowerCard(QFrame):
    def __init__(self, state: State, power: Power, *, large: bool) -> None:
        super().__init__()
        zoom, self._large = 1.3 if large else 1.0, large
        self._marker = Marker(power.seat(), 24 if large else 18)
        self._name = Elided(role="heading" if large else "strong")
        self._status = Label(role="badge")
        size = 32 if large else 20
        self._figures = [FigureView(each, size) for each in _figures(state, power, large=large)]
        self._arsenal, self._forces = Stocks(zoom), Stocks(zoom)
        self._effects = Elided(role="accent")
        self._effects.setFont(theme.font(12 * zoom))
        top = row(self._marker, (self._name, 1), self._status, gap=5)
        values = row(*((view, 1) for view in self._figures), gap=2)
        parts = top, values, self._arsenal, self._forces, self._effects
        self.setLayout(column(*parts, STRETCH, gap=6 if large else 2, margin=12 if large else 7))

    def set(self, state: State, power: Power) -> None:
        seat, hq = state.seat(power), state.powers[power]
        restyle(self, "role", "lit" if power in state.acting else "panel")
        self.setAccessibleName(tr(seat.title))
        self._marker.set(seat)
        self._name.set(seat.title)
        effects = list(figures.badges(state, power))
        finished = power in state.finished
        self._status.set(effects.pop(0) if finished else say("to act"))
        self._status.setVisible(finished or power in state.acting)
        self._effects.set(joined(effects if len(effects) < 2 else _card_names(state, power)))
        self._effects.setVisible(bool(effects))
        shown = _figures(state, power, large=self._large)
        for view, figure in zip(self._figures, shown, strict=True):
            view.set(figure)
        capitals: Stock = "capital", say("Capitals"), len(state.capitals_of(power))
        self._arsenal.set(power.label, [capitals, *_stocks(hq, _ARSENAL)], effects)
        self._forces.setVisible(hq.forces is not None)
        if hq.forces:
            self._forces.set(
                say("Forces of {power}", power=power.label), _stocks(hq.forces, _FORCES)
            )


class PowerCards(Slot):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table = table
        self._large = False
        self._cards: list[PowerCard] = []

    def refresh(self) -> None:
        state = self._table.state
        if not self._cards:
            self._deal(state)
        for card, power in zip(self._cards, state.order, strict=True):
            card.set(state, power)

    def enlarge(self, large: bool) -> None:
        if large != self._large:
            self._large, self._cards = large, []
            self.refresh()

    def _deal(self, state: State) -> None:
        self._cards = [PowerCard(state, power, large=self._large) for power in state.order]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(6))
        for place, card in enumerate(self._cards):
            grid.addWidget(card, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self.put(grid)
