"""What is coming: the next price, the share-out, and the fine that each player is heading for."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.text import joined, say
from companion.games.one_more_barrel import forecasts
from companion.games.one_more_barrel.components import MOST_PACIFISM, dollars, fine
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.painting import CENTRE, RIGHT, Brush, paint_kept, scale
from ui.widgets import theme
from ui.widgets.language import tooltip, tr
from ui.widgets.pictures import Kept


class Painted(QWidget):
    """A strip of one height."""

    tall = 0

    def __init__(self) -> None:
        super().__init__()
        self._state: State | None = None
        self._shown: object = None
        self._kept = Kept()
        self.enlarge(1.0)

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(self.tall * scale(zoom)))

    def _changes(self, state: State, shown: object) -> bool:
        """`shown` is all that is drawn of the state."""
        changed = shown != self._shown
        self._state, self._shown = state, shown
        if changed:
            self.update()
        return changed

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._state is not None:
            paint_kept(self, self._kept, self._zoom, self._shown, partial(self._frame, self._state))

    def _frame(self, state: State, paint: Brush) -> None:
        paint.box(paint.area, paint.colours.panel, paint.colours.line, 10)
        self.draw(paint, state)

    def draw(self, paint: Brush, state: State) -> None:
        raise NotImplementedError


class Forecast(Painted):
    tall = 46

    def set(self, state: State) -> None:
        if state is self._state:
            return
        lines = *forecasts.price_lines(state), forecasts.share_out(state)
        if self._changes(state, (lines, state.light, state.sellers, state.government_oil)):
            self.setAccessibleName(tr(joined(lines)))
            self.setToolTip(tooltip(joined(lines, "\n")))

    def draw(self, paint: Brush, state: State) -> None:
        colours, sellers = paint.colours, range(len(state.order) + 1)
        room = paint.area.width() - 20
        top, used = QRectF(12, 3, room - 4, 15), 0.0
        if state.government_oil:
            shares = joined((say("Share-out"), joined(forecasts.share_values(state), " / ")), " ")
            used = 8 + paint.words(top, tr(shares), 11, colours.warning, RIGHT, bold=True)
        title = tr(say("Next price, by sellers"))
        paint.words(top.adjusted(0, 0, -used, 0), title, 11, colours.muted, bold=True)
        for count in sellers:
            cell = QRectF(10 + count * room / len(sellers), 20, room / len(sellers) - 2, 21)
            now = not state.light and count == len(state.sellers)
            paint.box(
                cell, colours.wash if now else colours.ground, colours.accent if now else None, 5
            )
            paint.words(cell.adjusted(4, 0, 0, 0), str(count), 10, colours.muted)
            price = tr(forecasts.next_price(state, count))
            size = 13 if cell.width() > 66 else 10
            paint.words(cell.adjusted(10, 0, 0, 0), price, size, colours.ink, CENTRE, bold=True)


class PacifismTrack(Painted):
    """A lane for each player over the bands of fines. A ring is where the marker is heading."""

    tall = 112

    def set(self, state: State, previewed: State | None) -> None:
        self._ahead = {
            c: previewed.players[c].pacifism if previewed else forecasts.pacifism_ahead(state, c)
            for c in state.order
        }
        lanes = [(c, state.players[c].pacifism, self._ahead[c]) for c in state.order]
        if self._changes(state, lanes):
            self.setAccessibleName(tr(say("Pacifism")))

    def draw(self, paint: Brush, state: State) -> None:
        colours, levels = paint.colours, range(MOST_PACIFISM + 1)
        tall = paint.area.height()
        step = (paint.area.width() - 16) / len(levels)
        for owed in dict.fromkeys(map(fine, levels)):
            band = [level for level in levels if fine(level) == owed]
            area = QRectF(8 + band[0] * step, 20, len(band) * step - 1, tall - 26)
            paint.box(area, theme.tinted(colours.danger, owed / 70 + 0.05 * bool(owed)), radius=4)
            words = tr(dollars(owed) if owed else say("Pacifism"))
            head = QRectF(area.x() - 8, 3, area.width() + 16, 16)
            paint.words(head, words, 11, colours.muted, CENTRE, bold=True)
        for level in levels:
            foot = QRectF(8 + level * step, tall - 20, step, 13)
            paint.words(foot, str(level), 9, colours.muted, CENTRE)
        for lane, colour in enumerate(state.order):
            y, seat = 22 + (lane + 0.5) * (tall - 42) / len(state.order), state.seat(colour)
            now, ahead = (
                8 + (n + 0.5) * step for n in (state.players[colour].pacifism, self._ahead[colour])
            )
            if ahead != now:
                paint.box(
                    QRectF(min(now, ahead), y - 1, abs(ahead - now), 3), seat.colour, radius=1
                )
                paint.box(QRectF(ahead - 6, y - 6, 12, 12), colours.panel, seat.colour, 6)
            paint.marker(seat, now - 6.5, y, 6.5)
