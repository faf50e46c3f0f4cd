"""The tracks over the map: VP, DEFCON, military operations, the space race and the China Card."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, listed, say, say_n, verbatim
from companion.games.twilight_struggle.components.cards import CARDS, CHINA
from companion.games.twilight_struggle.components.map import REGIONS
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    Pair,
    Side,
    lead,
    leader,
)
from companion.games.twilight_struggle.rules import modifiers, space
from companion.games.twilight_struggle.state import WINNING_VP, State, seat
from ui.games.twilight_struggle.board import colours
from ui.games.twilight_struggle.board.gauge import Gauge, block, cells
from ui.games.twilight_struggle.board.lettering import LEFT, write
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.layout import row
from ui.widgets.markers import paint_marker
from ui.widgets.theme import px


class Track(Gauge):
    state: State

    def __init__(self, caption: Text) -> None:
        super().__init__(caption, 46)

    def set(self, state: State) -> None:
        self.state = state
        value, details = self.words()
        self.tell(say("{label}: {value}", label=self.caption, value=value), details)

    def words(self) -> tuple[Text | int, list[Text]]:
        raise NotImplementedError


class Victory(Track):
    def words(self) -> tuple[Text, list[Text]]:
        return lead(self.state.vp), [say("A lead of {n} wins at once.", n=WINNING_VP)]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look, vp = theme.colours(), self.state.vp
        ahead, wide = leader(vp), area.width() * 0.52
        figure = QRectF(area.x(), area.y(), wide - px(4), area.height())
        write(painter, figure, tr(lead(vp)), theme.font(20, bold=True), colours.ink(ahead), LEFT)
        bar = QRectF(area.x() + wide, area.center().y() - px(4), area.width() - wide, px(8))
        for side, half in zip(SIDES, cells(bar, 2, 1), strict=True):
            block(painter, half, colours.mixed(look.panel, colours.fill(side), 0.25))
        reach = max(-1.0, min(1.0, vp / WINNING_VP)) * bar.width() / 2
        if ahead:
            lit = QRectF(bar.center().x(), bar.y(), -reach, bar.height()).normalized()
            block(painter, lit, colours.fill(ahead), 1)
        needle = QRectF(bar.center().x() - reach - 1, bar.y() - px(3), 2, bar.height() + px(6))
        block(painter, needle, look.ink, 1)


class Defcon(Track):
    def words(self) -> tuple[int, list[Text]]:
        closed = [REGIONS[region] for region in modifiers.closed_regions(self.state)]
        words = say("No coups or realignments in: {regions}", regions=listed(closed))
        return self.state.defcon, [words if closed else say("Every region is open to coups.")]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look = theme.colours()
        alarm = (look.good, look.good, look.warning, look.danger, look.danger)
        for level, box, colour in zip(range(5, 0, -1), cells(area, 5), alarm, strict=True):
            lit = level == self.state.defcon
            block(painter, box, colour if lit else look.ground, 4)
            font = theme.font(18 if lit else 12, bold=lit)
            write(painter, box, str(level), font, look.ground if lit else look.muted)


class Military(Track):
    def words(self) -> tuple[Text, list[Text]]:
        needed = say("Each side needs {n} by the end of the turn.", n=self.state.defcon)
        return both(self.state.military), [needed]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look = theme.colours()
        for side, line in zip(SIDES, _lines(area), strict=True):
            done, figure = self.state.military.of(side), QRectF(line)
            figure.setWidth(px(24))
            words = f"{done}/{self.state.defcon}"
            write(painter, figure, words, theme.font(11, bold=True), colours.ink(side), LEFT)
            for number, box in enumerate(cells(line.adjusted(px(26), 1, 0, -1), 5), 1):
                block(painter, box, colours.fill(side) if number <= done else look.ground, 2)
                if done < number <= self.state.defcon:
                    painter.setPen(QPen(colours.ink(side), 1))
                    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2)


class Space(Track):
    def words(self) -> tuple[Text, list[Text]]:
        state, details = self.state, []
        for side in SIDES:
            lines = (*self._next_attempt(side), *space.abilities(state, side))
            details += [say("{label}: {value}", label=SIDE_NAMES[side], value=w) for w in lines]
        return both(state.space), details

    def _next_attempt(self, side: Side) -> Iterator[Text]:
        if self.state.space.of(side) < space.LAST_BOX:
            box, left = space.next_box(self.state, side), space.attempts_left(self.state, side)
            yield say(
                "next is {box}, for {ops} ops and a roll of 1 to {face}",
                box=box.name,
                ops=box.ops,
                face=box.roll,
            )
            yield say_n("{n} attempt left this turn", "{n} attempts left this turn", left)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look = theme.colours()
        for side, line in zip(SIDES, _lines(area), strict=True):
            reached, figure = self.state.space.of(side), QRectF(line)
            figure.setWidth(px(10))
            write(painter, figure, str(reached), theme.font(11, bold=True), colours.ink(side), LEFT)
            boxes = cells(line.adjusted(px(12), 0, 0, 0), space.LAST_BOX + 1)
            rail = QRectF(boxes[0].center(), boxes[-1].center()).adjusted(0, -0.5, 0, 0.5)
            block(painter, rail, look.line, 0)
            for number, box in enumerate(boxes):
                painter.setBrush(colours.fill(side) if number < reached else QColor(look.faint))
                size = px(3 if number in space.ABILITIES else 2)
                painter.drawEllipse(box.center(), size, size)
            paint_marker(painter, seat(side), boxes[reached].center(), px(6))


class China(Track):
    def words(self) -> tuple[Text, list[Text]]:
        state = self.state
        value = say("{change} ({cause})", change=SIDE_NAMES[state.china], cause=self._lying())
        return value, [say("Face down, it cannot be played until the next turn.")]

    def _lying(self) -> Text:
        return say("face up") if self.state.china_face_up else say("face down")

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look, side, up = theme.colours(), self.state.china, self.state.china_face_up
        card = QRectF(area.x(), area.y() + 1, px(17), area.height() - 2)
        block(painter, card, colours.fill(side) if up else look.line)
        if up:
            painter.setBrush(colours.ON_FILL)
            painter.drawEllipse(QPointF(card.center()), px(3), px(3))
        holder, lying = _lines(area.adjusted(px(22), 0, 0, 0))
        name = tr(SIDE_NAMES[side])
        write(painter, holder, name, theme.font(12, bold=True), colours.ink(side), LEFT)
        write(painter, lying, tr(self._lying()), theme.font(10.5), look.muted, LEFT)


class Tracks(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shares = {
            Victory(say("Victory points")): 19,
            Defcon(verbatim("DEFCON")): 14,
            Military(say("Military operations")): 13,
            Space(say("Space race")): 14,
            China(CARDS[CHINA].name): 10,
        }
        self.setLayout(row(*self._shares.items(), gap=3))

    def set(self, state: State) -> None:
        for track in self._shares:
            track.set(state)


def both(pair: Pair) -> Text:
    return say("US {us}, USSR {ussr}", us=pair.us, ussr=pair.ussr)


def _lines(area: QRectF) -> tuple[QRectF, QRectF]:
    top = QRectF(area.x(), area.y(), area.width(), area.height() / 2 - 1)
    return top, top.translated(0, area.height() / 2 + 1)
