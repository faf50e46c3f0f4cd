"""The oil price on its track, this turn's sellers, and the government's oil."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from companion.engine.text import Text, joined, say, verbatim
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.forecasts import track_words
from companion.games.one_more_barrel.rules import final_count
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.painting import CENTRE, Brush, brush, scale
from ui.widgets import theme
from ui.widgets.figures import pop_up
from ui.widgets.language import tr
from ui.widgets.pressing import PaintedButton

_HEIGHT, _PRICE, _GOVERNMENT, _SPACE = 62, 104, 112, 42


class Market(PaintedButton):
    def __init__(self) -> None:
        super().__init__()
        self._state: State | None = None
        self._heading = 0  # the space that the open form would move the marker to
        self._shown: object = None
        self.enlarge(1.0)
        self.clicked.connect(self._explain)

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(_HEIGHT * scale(zoom)))

    def set(self, state: State, previewed: State | None) -> None:
        self._state, self._heading = state, (previewed or state).price_space
        shown = (
            state.price_space,
            state.government_oil,
            state.sellers,
            state.box,
            state.light,
            self._heading,
        )
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(tr(self._title(state)))
            self.update()

    def _title(self, state: State) -> Text:
        price = track_words(state, "price", state.price_space)
        figures = {say("Oil price"): price, say("Government oil"): verbatim(state.government_oil)}
        return joined(say("{label}: {value}", label=k, value=v) for k, v in figures.items())

    def _explain(self) -> None:
        if state := self._state:
            sellers = say("Sellers this turn: {n}", n=len(state.sellers))
            lines = [sellers, final_count.share_out_words(state.government_oil)]
            pop_up(self, self._title(state), lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (state := self._state) is None:
            return
        with brush(self, self._zoom) as paint:
            colours, area = paint.colours, paint.area
            paint.box(area, colours.panel, colours.ink if self.hasFocus() else colours.line, 10)
            caption = QRectF(12, 7, _PRICE - 12, 16)
            paint.words(caption, tr(say("Oil price")), 11, colours.muted, bold=True)
            price = tr(track_words(state, "price", state.price_space))
            paint.words(QRectF(12, 21, _PRICE - 14, 36), price, 26, colours.warning, bold=True)
            track = QRectF(
                _PRICE, 17 if state.light else 8, area.width() - _PRICE - _GOVERNMENT, 28
            )
            self._track(paint, state, track)
            self._government(paint, state, area.right() - _GOVERNMENT + 12)

    def _track(self, paint: Brush, state: State, area: QRectF) -> None:
        colours, last = paint.colours, box.last_space(state.box, "price")
        count = max(1, min(last + 1, int(area.width() // _SPACE)))
        # Towards where the marker is heading, without losing sight of it.
        now, heading = state.price_space, self._heading
        first = max(now - count + 1, min(now, (now + heading + 1 - count) // 2))
        first = max(0, min(first, last + 1 - count))
        width = area.width() / count
        for place, space in enumerate(range(first, first + count)):
            cell = QRectF(area.x() + place * width, area.y(), width - 2, area.height())
            here, below = space == state.price_space, space < state.price_space
            fill = theme.tinted(colours.warning, 1 if here else 0.16) if here or below else None
            outline = colours.accent if space == self._heading and not here else None
            paint.box(cell, fill or colours.ground, outline, 5)
            ink = colours.panel if here else colours.accent if outline else colours.muted
            paint.words(cell, tr(track_words(state, "price", space)), 11, ink, CENTRE, bold=here)
        if state.light:
            return
        y = area.bottom() + 13
        words = tr(say("Sellers this turn: {n}", n=len(state.sellers)))
        x = area.x() + paint.words(
            QRectF(area.x(), y - 8, area.width(), 16), words, 11, colours.muted
        )
        for place, colour in enumerate(c for c in state.order if c in state.sellers):
            paint.piece("barrel", x + 8 + place * 16, y, state.seat(colour).colour, 14, 0.5)

    def _government(self, paint: Brush, state: State, x: float) -> None:
        colours, barrels = paint.colours, state.government_oil
        caption = QRectF(x, 7, _GOVERNMENT - 16, 16)
        paint.words(caption, tr(say("Government")), 11, colours.muted, bold=True)
        paint.piece("barrel", x - 3, 39, colours.warning if barrels else colours.faint, 28)
        ink = colours.ink if barrels else colours.muted
        paint.words(QRectF(x + 30, 21, 64, 36), str(barrels), 26, ink, bold=True)
