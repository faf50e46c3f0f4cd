"""One card a bloc: its pools and income, then its special units and technologies."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from companion.engine.form_parts import Option
from companion.engine.overview import Figure
from companion.engine.text import Text, joined, say, say_in, verbatim
from companion.games.defcon_1 import overview
from companion.games.defcon_1.components.pieces import RESOURCES, SHORT, Bloc
from companion.games.defcon_1.components.tracks import TRACKS
from companion.games.defcon_1.rules import income, uses
from companion.games.defcon_1.state import State
from ui.widgets import theme
from ui.widgets.buttons import Button
from ui.widgets.figures import pop_up
from ui.widgets.forms.chips import InputDevice
from ui.widgets.labels import Elided
from ui.widgets.language import tr
from ui.widgets.layout import column, holder, row
from ui.widgets.markers import Marker
from ui.widgets.pictures import Kept
from ui.widgets.pressing import PaintedButton
from ui.widgets.theme import px

_PIPS = {"research": "#9b82e8", "oil": "#8794a1", "uranium": "#b3c22f"}
_CUT = Qt.TextElideMode.ElideRight
_ALIGN = Qt.AlignmentFlag


@dataclass(frozen=True, slots=True)
class Reading:
    figure: Figure
    short: Text  # under the value
    beside: str = ""
    # The pool as pips: how many are filled, how many next turn's income adds, and the limit.
    pips: tuple[int, int, int] = (0, 0, 0)
    colour: str = ""


class _Opening(PaintedButton):
    """Painted, and opens into its details."""

    def __init__(self) -> None:
        super().__init__()
        self._title = verbatim("")
        self._lines: tuple[Text, ...] = ()
        self._kept = Kept()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pop_up(self, self._title, self._lines))

    def explain(self, title: Text, lines: tuple[Text, ...]) -> None:
        self._title, self._lines = title, lines
        self.setAccessibleName(tr(title))
        self.set_tip(title, *lines)
        self.update()


class Gauge(_Opening):
    def __init__(self) -> None:
        super().__init__()
        self._reading: Reading | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(px(41))
        self.setMaximumHeight(px(68))

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(41))

    def set(self, bloc: Bloc, reading: Reading) -> None:
        if reading != self._reading:
            self._reading, figure = reading, reading.figure
            title = say("{label}: {value}", label=figure.label, value=figure.value)
            self.explain(joined((SHORT[bloc], title)), figure.arithmetic)

    def paintEvent(self, event: QPaintEvent) -> None:
        if reading := self._reading:
            with QPainter(self) as painter:
                shown = reading, self.hasFocus()
                self._kept.paint(painter, self.size(), shown, partial(self._draw, reading))

    def _draw(self, reading: Reading, painter: QPainter) -> None:
        colours = theme.colours()
        zoom = min(self.height() / px(41), max(1, self.width() / px(56)))
        value, base = tr(reading.figure.value), round(px(20) * zoom)
        painter.setFont(theme.font(20 * zoom, bold=True))
        painter.setPen(QColor(colours.accent if self.hasFocus() else colours.ink))
        painter.drawText(0, base, value)
        after = painter.fontMetrics().horizontalAdvance(value) + px(3)
        painter.setFont(theme.font(11 * zoom, bold=True))
        painter.setPen(QColor(colours.good if reading.colour else colours.muted))
        painter.drawText(after, base, reading.beside)
        painter.setFont(theme.font(10 * min(zoom, 1.25)))
        painter.setPen(QColor(colours.muted))
        label = painter.fontMetrics().elidedText(tr(reading.short), _CUT, self.width())
        painter.drawText(0, round(px(39) * zoom), label)
        self._pool(
            painter, reading, QRectF(0, px(24) * zoom, self.width() - px(6) * zoom**2, 4 * zoom)
        )

    def _pool(self, painter: QPainter, reading: Reading, bar: QRectF) -> None:
        has, coming, limit = reading.pips
        painter.setPen(Qt.PenStyle.NoPen)
        for pip in range(limit):
            pitch = bar.width() / limit
            colour = theme.tinted(reading.colour, 1 if pip < has else 0.35)
            painter.setBrush(colour if pip < has + coming else QColor(theme.colours().line))
            width = pitch - (pitch > 3)
            painter.drawRect(QRectF(bar.x() + pip * pitch, bar.y(), width, bar.height()))


class Assets(_Opening):
    """The tags that fit whole; the rest are counted, and a click lists them all."""

    def __init__(self) -> None:
        super().__init__()
        self._tags: list[tuple[str, bool]] = []
        self._shown: object = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(17))

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(17))

    def set(self, state: State, bloc: Bloc) -> None:
        board, badges = state.blocs[bloc], overview.badges(state, bloc)
        shown = (badges, board.developed, board.started, board.used, state.box)
        if shown == self._shown:
            return
        self._shown, tree = shown, state.tree(bloc)
        developed = [each for key, each in tree.items() if state.has(bloc, key)]
        begun = [say("{name}, first step", name=tree[k].name) for k in board.started if k in tree]
        used = uses.once_a_turn(state, bloc)
        spent = [say("{unit}, spent", unit=name) for key, name in used.items() if key in board.used]
        self._tags = [(tr(badge), True) for badge in badges]
        # What only this bloc has says more than what every bloc develops.
        own_first = [each.name for each in sorted(developed, key=lambda each: each.bloc is None)]
        self._tags += [(tr(name), False) for name in (*own_first, *begun)]
        effects = [say("{label}: {value}", label=t.name, value=t.effect) for t in developed]
        names = [joined((each.name for each in developed), ", ")]
        lines = (*badges, *begun, *spent, *(effects if len(effects) < 7 else names))
        title = joined((SHORT[bloc], say("Technologies and special units")))
        self.explain(title, lines or (say("No technology yet"),))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._kept.paint(painter, self.size(), (self._tags, self.hasFocus()), self._draw)

    def _draw(self, painter: QPainter) -> None:
        colours, font = theme.colours(), theme.font(11 if self.height() < px(40) else 12)
        metrics = QFontMetrics(font)
        high, x, y = metrics.height() + px(2), 0, 0
        room, left_out = self.width() - px(24) * (len(self._tags) > 1), 0
        painter.setFont(font)
        painter.setPen(QColor(colours.accent if self.hasFocus() else colours.muted))
        if not self._tags:
            nothing = metrics.elidedText(tr(say("No technology yet")), _CUT, self.width())
            painter.drawText(self.rect(), _ALIGN.AlignTop, nothing)
        for words, special in self._tags:
            wide = metrics.horizontalAdvance(words) + px(8)
            if wide <= room < x + wide and y + 2 * high + px(3) <= self.height():
                x, y = 0, y + high + px(3)
            if x + wide > room:
                left_out += 1
                continue
            tag = QRectF(x, y, wide, high)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tinted(colours.warning if special else colours.muted, 0.17))
            painter.drawRoundedRect(tag, px(5), px(5))
            painter.setPen(QColor(colours.accent if self.hasFocus() else colours.ink))
            painter.drawText(tag, _ALIGN.AlignCenter, words)
            x += wide + px(3)
        if left_out:
            painter.setPen(QColor(colours.accent))
            painter.drawText(QRectF(x, y, px(24), high), _ALIGN.AlignVCenter, f"+{left_out}")


def _readings(state: State, bloc: Bloc) -> list[Reading]:
    found = []
    for resource, name in RESOURCES.items():
        if state.light:
            found.append(Reading(overview.takings(state, bloc, resource), name))
            continue
        coming = income.income(state, bloc, resource)
        pips = state.count(bloc, resource), coming or 0, state.limit(bloc, resource) or 0
        colour = _PIPS.get(resource, state.seat(bloc).colour)
        beside = "" if coming is None else f"+{coming}"
        found.append(Reading(overview.pool(state, bloc, resource), name, beside, pips, colour))
    score = Figure(
        TRACKS["defcon_score"],
        verbatim(state.count(bloc, "defcon_score")),
        (say("The highest score plays the Nuclear phase first."),),
    )
    if state.light:
        return [*found, Reading(score, verbatim("DEFCON"))]
    hand = Figure(TRACKS["missions"], verbatim(state.count(bloc, "missions")))
    return [
        *found,
        Reading(overview.factories(state, bloc), say_in("under a narrow figure", "Factories")),
        Reading(hand, hand.label, f"/{state.hand_limit(bloc)}"),
        Reading(score, verbatim("DEFCON")),
    ]


class BlocCard(QFrame):
    """A bloc's name and tags, then its figures. A `large` one is for the television."""

    def __init__(self, state: State, bloc: Bloc, *, large: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._bloc, self._large, self._lit = bloc, large, False
        self._shown: object = None
        self._name = Elided(role="title" if large else "strong")
        self._gauges = [Gauge() for _ in range(len(RESOURCES) + 3)]
        self.assets = Assets()
        self.skip = Button(verbatim("▶"), None, "link", repeats=False)
        self.skip.setStyleSheet(f"padding: 0; min-height: 0; font-size: {px(11)}px;")
        self.skip.setFixedSize(px(18), px(18))
        marker = Marker(state.seat(bloc), 26 if large else 16)
        top = row(marker, (self._name, 1), gap=4)
        tags = row((self.assets, 1), self.skip, gap=0)
        tags.setAlignment(self.skip, _ALIGN.AlignTop)
        gauges = row(*((gauge, 1) for gauge in self._gauges), gap=0)
        self._names = holder(column(top, (tags, 1), gap=1))
        self.setLayout(layout := row(self._names, (gauges, 1), gap=4))
        layout.setContentsMargins(*map(px, (10, 6, 4, 4) if large else (6, 2, 2, 1)))
        self.skip.hide()

    def set(self, state: State) -> None:
        bloc = self._bloc
        if self._lit != (bloc == state.active):
            self._lit = not self._lit
            self.update(self._rim())
        shown = (state.blocs[bloc], state.box, state.ally, state.conceded, state.light)
        if shown != self._shown:
            self._shown, seat = shown, state.seat(bloc)
            short = verbatim(seat.player) if seat.player and self._large else None
            self._name.set(joined(filter(None, (SHORT[bloc], short))))
            self.setAccessibleName(tr(seat.title))
            # Light tracking has fewer figures, and leaves their room to the tags.
            widths = (320, 380) if self._large else (122, 200)
            self._names.setFixedWidth(px(widths[state.light]))
            for gauge, reading in zip_longest(self._gauges, _readings(state, bloc)):
                gauge.setHidden(reading is None)
                if reading:
                    gauge.set(bloc, reading)
            self.assets.set(state, bloc)

    def _rim(self) -> QRegion:
        """All that lighting the card changes. A new style would repaint every gauge."""
        inside = self.rect().adjusted(px(5), px(3), -px(5), -px(3))
        return QRegion(self.rect()) - QRegion(inside)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._lit:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                half = px(3 if self._large else 1) / 2
                painter.setPen(QPen(QColor(theme.colours().accent), 2 * half))
                edge = QRectF(self.rect()).adjusted(half, half, -half, -half)
                painter.drawRoundedRect(edge, px(10) - half, px(10) - half)


class BlocCards(InputDevice):
    """In the order of initiative. The arrow on a card passes every bloc that comes before it."""

    looked_at = Signal(str)  # the bloc whose tags were clicked

    def __init__(self, state: State) -> None:
        super().__init__()
        self._cards = {bloc: BlocCard(state, bloc) for bloc in state.order}
        self._order = state.order
        self._passes: dict[Bloc, str] = {}
        for bloc, card in self._cards.items():
            card.skip.clicked.connect(partial(self._pass_to, bloc))
            card.assets.clicked.connect(partial(self._look_at, bloc))
        self._stack = column(*self._cards.values(), gap=2)
        self.setLayout(self._stack)

    def set(self, state: State) -> None:
        if state.order != self._order:
            self._order = state.order
            for place, bloc in enumerate(state.order):
                self._stack.removeWidget(self._cards[bloc])
                self._stack.insertWidget(place, self._cards[bloc])
        for card in self._cards.values():
            card.set(state)

    def set_height(self, height: int) -> None:
        for card in self._cards.values():
            card.setFixedHeight(px(height))

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        for bloc, card in self._cards.items():
            option = next((each for each in options if each.id.endswith(f".{bloc}")), None)
            card.skip.setHidden(option is None)
            if option:
                self._passes[bloc] = option.id
                card.skip.explain(option.label, option.label)

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        skip = next(self._cards[bloc].skip for bloc, each in self._passes.items() if each == id)
        return skip, skip.rect().center()

    def _pass_to(self, bloc: Bloc, _checked: bool = False) -> None:
        self.picked.emit(self._passes[bloc])

    def _look_at(self, bloc: Bloc, _checked: bool = False) -> None:
        self.looked_at.emit(bloc)
