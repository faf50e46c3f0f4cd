"""The events in effect, under the form. A click opens the page of cards seen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from companion.engine.text import say
from companion.games.twilight_struggle.components.sides import Side
from companion.games.twilight_struggle.rules.seen import effect_words
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.board import colours
from ui.games.twilight_struggle.board.gauge import Gauge, block
from ui.games.twilight_struggle.board.lettering import LEFT, write
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.theme import px

LINE = 18
WIDTH = 250  # inside the panel beside the map


class Effects(Gauge):
    """Takes the lines that the window can spare. The turn's effects come first, then the newest."""

    def __init__(self) -> None:
        super().__init__(say("In effect · cards seen"), 40)
        self._badges: list[tuple[QRectF, str, Side | None]] = []
        self._drawn: object = None

    def open(self) -> None:
        pass  # the board listens for the click

    def set(self, state: State) -> None:
        lines = 3 if self.window().height() < px(800) else 8
        if (state.effects, lines) == self._drawn:
            return
        self._drawn = state.effects, lines
        effects = sorted(state.effects, key=lambda e: state.card(e.card).for_the_turn)[::-1]
        names = [effect_words(state, effect) for effect in effects]
        metrics, width = QFontMetricsF(theme.font(11, bold=True)), px(WIDTH + 5)
        self._badges, x, line = [], 0.0, 0
        for shown, (effect, name) in enumerate(zip(effects, names, strict=True)):
            wide = min(width - px(30), metrics.horizontalAdvance(tr(name)) + px(8))
            last = line == lines - 1
            if x + wide > width - (px(30) if last else 0):
                if last:
                    more = QRectF(x, line * px(LINE), px(26), px(LINE - 2))
                    self._badges.append((more, f"+{len(effects) - shown}", None))
                    break
                x, line = 0, line + 1
            self._badges.append(
                (QRectF(x, line * px(LINE), wide, px(LINE - 2)), tr(name), effect.side)
            )
            x += wide + px(3)
        self.setFixedHeight(px(22 + LINE * (line + 1)))
        self.tell(self.caption, names)
        self.redraw()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look = theme.colours()
        if not self._badges:
            write(
                painter, area, tr(say("No event is in effect.")), theme.font(12), look.muted, LEFT
            )
        for place, words, side in self._badges:
            box = place.translated(area.x(), area.y() + px(2))
            block(painter, box, colours.mixed(look.panel, colours.ink(side), 0.16))
            inside = box.adjusted(px(3), 0, -px(3), 0)
            write(painter, inside, words, theme.font(11, bold=True), colours.ink(side))
