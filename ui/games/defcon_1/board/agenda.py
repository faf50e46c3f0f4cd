"""The whole turn at a glance: each phase with its blocs in the order in which they play it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.text import joined, say
from companion.games.defcon_1.components.pieces import SHORT, Bloc
from companion.games.defcon_1.components.steps import (
    FOLLOWS,
    PHASE_OF,
    ROUNDS,
    STEPS,
    Step,
    round_name,
)
from companion.games.defcon_1.rules import turns
from companion.games.defcon_1.state import State
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import stamp_marker
from ui.widgets.theme import px

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Agenda(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.setMinimumHeight(px(26) * len(ROUNDS))
        self._shown: object = None
        self.set(state)

    def set(self, state: State) -> None:
        self._state, self._line_ups = state, [turns.line_up(state, step) for step in ROUNDS]
        shown = self._line_ups, state.phase, state.step, state.queue, state.active
        if shown == self._shown:
            return
        self._shown = shown
        queue = joined((SHORT[bloc] for bloc in state.queue), ", ")
        self.setAccessibleName(tr(joined((say("Order of play"), STEPS[state.step], queue))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        state, colours = self._state, theme.colours()
        now = ROUNDS.index(FOLLOWS.get(state.step, state.step)) if state.phase else -1
        pitch = min(px(72), self.height() / len(ROUNDS))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, step in enumerate(ROUNDS):
                line = QRectF(0, place * pitch, self.width(), pitch - px(2))
                if place == now:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(colours.wash))
                    painter.drawRoundedRect(line, px(7), px(7))
                painter.setFont(theme.font(13, bold=True))
                painter.setPen(QColor(colours.accent if place == now else colours.muted))
                title = joined((PHASE_OF[step], round_name(step)), "   ")
                painter.drawText(line.adjusted(px(10), 0, 0, 0), _LEFT, tr(title))
                blocs = self._line_ups[place]
                waiting = blocs if place > now else state.queue if place == now else ()
                self._blocs(painter, line.adjusted(px(180), 0, 0, 0), step, blocs, waiting)

    def _blocs(
        self,
        painter: QPainter,
        room: QRectF,
        step: Step,
        blocs: tuple[Bloc, ...],
        waiting: tuple[Bloc, ...],
    ) -> None:
        colours, pitch = theme.colours(), room.width() / len(self._state.order)
        painter.setFont(theme.font(13))
        if not blocs and step in turns.OPENS_AT:
            painter.setPen(QColor(colours.muted))
            painter.drawText(room, _LEFT, tr(say("from DEFCON {n}", n=turns.OPENS_AT[step])))
        for place, bloc in enumerate(blocs):
            cell = room.adjusted(place * pitch, 0, 0, 0)
            centre = QPointF(cell.x() + px(8), cell.center().y())
            stamp_marker(painter, self._state.seat(bloc), centre, px(7), ghost=bloc not in waiting)
            acting = waiting is self._state.queue and bloc == self._state.active
            painter.setFont(theme.font(13, bold=acting))
            painter.setPen(QColor(colours.ink if bloc in waiting else colours.muted))
            if pitch >= px(105):
                painter.drawText(cell.adjusted(px(22), 0, 0, 0), _LEFT, tr(SHORT[bloc]))
