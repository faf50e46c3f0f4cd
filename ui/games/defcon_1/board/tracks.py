"""The two shared tracks, painted: DEFCON with what each level allows, and the space race."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from companion.engine.text import joined, say
from companion.games.defcon_1.components.pieces import seat
from companion.games.defcon_1.components.steps import ALLOWS
from companion.games.defcon_1.rules import facts
from companion.games.defcon_1.rules.research import TECSAT
from companion.games.defcon_1.state import State
from ui.widgets import theme
from ui.widgets.language import tooltip, tr
from ui.widgets.markers import outline, paint_marker
from ui.widgets.theme import px

_HEAT = {5: "#3d8fd6", 4: "#3fa56b", 3: "#d1a520", 2: "#e2752b", 1: "#e0443c"}
_ALIGN = Qt.AlignmentFlag
_TOP_LEFT = _ALIGN.AlignLeft | _ALIGN.AlignTop
_MIDDLE_LEFT = _ALIGN.AlignLeft | _ALIGN.AlignVCenter


class DefconTrack(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.setMinimumSize(px(420), px(70))
        self._shown: object = None
        self.set(state, None)

    def set(self, state: State, previewed: State | None) -> None:
        self._state, self._previewed = state, previewed
        spots = [(each.defcon, each.defcon_space) for each in (state, previewed or state)]
        if (shown := (spots, state.box.levels)) == self._shown:
            return
        self._shown = shown
        allowed = joined((text for level, text in ALLOWS.items() if level >= state.defcon), ", ")
        words = say(
            "DEFCON {level}, space {space}. Allowed: {actions}",
            level=state.defcon,
            space=state.defcon_space,
            actions=allowed,
        )
        self.setAccessibleName(tr(words))
        self.setToolTip(tooltip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = px(4)
        width = (self.width() - 4 * gap) / 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, level in enumerate(ALLOWS):
                cell = QRectF(place * (width + gap), 0, width, self.height())
                self._level(painter, cell.adjusted(1, 1, -1, -1), level)

    def _level(self, painter: QPainter, cell: QRectF, level: int) -> None:
        colours, heat, now = theme.colours(), _HEAT[level], self._state.defcon
        zoom = self.height() / px(70)
        painter.setPen(QPen(QColor(heat if level == now else colours.line), 1 + (level == now)))
        painter.setBrush(QColor(colours.panel))
        painter.drawRoundedRect(cell, px(8), px(8))
        if level >= now:
            painter.setBrush(theme.tinted(heat, 0.3 if level == now else 0.1))
            painter.drawRoundedRect(cell, px(8), px(8))
        inner = cell.adjusted(px(8), px(2), -px(6), -px(2))
        head = QRectF(inner.x(), inner.y(), inner.width(), px(32) * zoom)
        painter.setFont(theme.font(26 * zoom, bold=True))
        painter.setPen(QColor(colours.ink if level == now else heat))
        painter.drawText(head, _MIDDLE_LEFT, str(level))
        self._spaces(painter, head.adjusted(px(24) * zoom, 0, 0, 0), level)
        painter.setPen(QColor(colours.ink if level >= now else colours.muted))
        words = inner.adjusted(0, head.height(), 0, 0)
        wrapped, allows = _TOP_LEFT | Qt.TextFlag.TextWordWrap, tr(ALLOWS[level])
        for size in (11, 10, 9, 8):
            painter.setFont(theme.font(size * min(zoom, 1.25), bold=level == now and size > 10))
            if painter.boundingRect(words, wrapped, allows).height() <= words.height():
                break
        painter.drawText(words, wrapped, allows)

    def _spaces(self, painter: QPainter, room: QRectF, level: int) -> None:
        """A level whose length is not known yet trails off after the marker."""
        state, heat = self._state, _HEAT[level]
        here = (-state.defcon, state.defcon_space)
        ghost = self._previewed and (-self._previewed.defcon, self._previewed.defcon_space)
        known = state.box.fact(f"levels.{level}")
        count = max(known.spaces if known else 1, state.defcon_space * (level == state.defcon))
        trails = known is None and level > 1
        pitch = min(room.height() * 0.62, room.width() / (count + trails))
        for space in range(1, count + 1):
            centre = QPointF(room.x() + pitch * (space - 0.5), room.center().y())
            spot = (-level, space)
            painter.setPen(QPen(QColor(heat), 1.3))
            painter.setBrush(QColor(heat) if spot < here else Qt.BrushStyle.NoBrush)
            if spot in (here, ghost):
                ink = QColor(theme.colours().ink)
                style = Qt.PenStyle.SolidLine if spot == here else Qt.PenStyle.DotLine
                painter.setPen(QPen(ink, 1.3, style))
                painter.setBrush(ink if spot == here else Qt.BrushStyle.NoBrush)
                painter.drawPath(outline("triangle", centre, max(pitch * 0.42, px(4))))
            else:
                painter.drawEllipse(centre, pitch * 0.26, pitch * 0.26)
        if trails:
            painter.setFont(theme.font(12))
            painter.setPen(QColor(theme.colours().muted))
            painter.drawText(room.adjusted(pitch * count + px(3), 0, 0, 0), _MIDDLE_LEFT, "?")


class SpaceTrack(QWidget):
    """The marker's box and the next few, with their owners; under them, the TECSAT tiles."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.setMinimumSize(px(150), px(70))
        self._shown: object = None
        self.set(state)

    def sizeHint(self) -> QSize:
        return QSize(px(170), px(70))

    def set(self, state: State) -> None:
        self._state = state
        if (shown := (state.space, state.tecsat, state.box.space)) == self._shown:
            return
        self._shown = shown
        active = list(TECSAT.values())[: state.tecsat]
        words = joined((say("Space race, box {number}", number=state.space), *active))
        self.setAccessibleName(tr(words))
        self.setToolTip(tooltip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, state = theme.colours(), self._state
        cell = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inner = cell.adjusted(px(8), px(4), -px(8), -px(4))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.panel))
            painter.drawRoundedRect(cell, px(8), px(8))
            painter.setFont(theme.font(11, bold=True))
            painter.setPen(QColor(colours.muted))
            painter.drawText(inner, _TOP_LEFT, tr(say("Space race")))
            painter.setFont(theme.font(10))
            painter.drawText(inner, _ALIGN.AlignLeft | _ALIGN.AlignBottom, "TECSAT")
            for tile in range(len(TECSAT)):
                painter.setPen(QColor(colours.accent if tile < state.tecsat else colours.faint))
                painter.setBrush(QColor(colours.accent if tile < state.tecsat else colours.panel))
                centre = QPointF(inner.x() + px(52 + 14 * tile), inner.bottom() - px(6))
                painter.drawPath(outline("diamond", centre, px(4)))
            self._boxes(painter, inner)

    def _boxes(self, painter: QPainter, room: QRectF) -> None:
        colours, state, side = theme.colours(), self._state, px(22)
        fit = max(2, int(room.width() // (side + px(3))))
        last = max(state.space, facts.space_boxes(state.box)[-1])
        first = max(0, min(state.space - 1, last - fit + 1))
        for place, number in enumerate(range(first, min(last + 1, first + fit))):
            box = QRectF(
                room.x() + place * (side + px(3)), room.center().y() - side / 2, side, side
            )
            here, program = number == state.space, state.box.space.get(str(number))
            painter.setPen(QColor(colours.accent if here else colours.line))
            painter.setBrush(QColor(colours.accent if here else colours.raised))
            painter.drawRoundedRect(box, px(5), px(5))
            painter.setFont(theme.font(12, bold=here))
            painter.setPen(QColor(colours.on_accent if here else colours.muted))
            painter.drawText(box, _ALIGN.AlignCenter, str(number))
            if program and program.owner:
                paint_marker(painter, seat(program.owner), box.topRight() + QPointF(-2, 2), px(4))
