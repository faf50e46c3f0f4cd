"""The map as far as it is known: the border at the foot, and a line between neighbours."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QLineF, QPoint, QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.text import say
from companion.games.one_more_barrel.components import BORDER
from companion.games.one_more_barrel.decisions.gesture import NEW_REGION
from companion.games.one_more_barrel.map_layout import schematic
from companion.games.one_more_barrel.rules import geography
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.board.tiles import STRIP, TALL, WIDE, Tile
from ui.widgets import theme
from ui.widgets.forms.chips import InputDevice
from ui.widgets.labels import bullets
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, panel
from ui.widgets.pictures import Kept
from ui.widgets.theme import px

_GAP, _LARGEST, _ROOMY = 9, 1.5, 190
_TURN = (
    say("Two actions each, in turn order"),
    say("Battles: one roll for each conflict"),
    say("Rebels, from the second phase"),
    say("Pacifism and fines"),
    say("The oil price, then collection"),
    say("The new turn order"),
)


class Schematic(InputDevice):
    def __init__(self) -> None:
        super().__init__()
        self._state: State | None = None
        self._tiles: dict[str, Tile] = {}
        self._laid_out: object = None
        self._asking = False
        self._kept = Kept()
        self._turn_steps = panel(bullets(_TURN, "small", numbered=True), STRETCH, gap=0, margin=6)
        self._turn_steps.setParent(self)
        self.setAccessibleName(tr(say("Map")))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(90))

    def set(self, state: State) -> None:
        self._state, names = state, [BORDER, NEW_REGION, *geography.regions(state)]
        for name in self._tiles.keys() - names:
            self._tiles.pop(name).deleteLater()
        for name in names:
            if name not in self._tiles:
                self._tiles[name] = tile = Tile(name, self)
                tile.clicked.connect(partial(self._pick, tile))
            self._tiles[name].set(state)
        self._lay_out()

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        offered = {option.id: option for option in options}
        for name, tile in self._tiles.items():
            tile.light(offered.get(name), name in chosen, asking=bool(options))
        self._asking = bool(options)
        self._lay_out()

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        return self._tiles[id], self._tiles[id].rect().center()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _pick(self, tile: Tile, _checked: bool = False) -> None:
        if tile.option:
            self.picked.emit(tile.name)
        else:
            tile.explain()

    def _lay_out(self) -> None:
        if (state := self._state) is None:
            return
        shape = self.size(), state.neighbours, state.rebel_starts, state.box, [*self._tiles]
        count = len(self._tiles) - 2
        # The light level has no pieces to show, so a cramped map gives way to the turn's steps.
        idle = state.light and not self._asking and (not count or self.height() < px(_ROOMY))
        naming = self._tiles[NEW_REGION].option is not None
        if (shape, state.light, idle, naming) == self._laid_out:
            return
        self._laid_out = shape, state.light, idle, naming
        for name, tile in self._tiles.items():
            tile.setHidden(idle or (name == NEW_REGION and not naming))
        width, gap = self.width(), px(_GAP)
        foot = QRect(0, self.height() - px(STRIP), width, px(STRIP))
        new = px(118)
        self._tiles[BORDER].setGeometry(foot.adjusted(0, 0, -(new + px(4)) * naming, 0))
        self._tiles[NEW_REGION].setGeometry(foot.adjusted(width - new, 0, 0, 0))
        self._turn_steps.setHidden(bool(count) and not idle)
        self._turn_steps.setGeometry(0, 0, width, self.height() if idle else foot.top() - gap)
        if self._turn_steps.height() < self._turn_steps.heightForWidth(width):
            self._turn_steps.hide()  # five players leave it no room, and the guide says the same
        if not idle:
            self._place_the_regions(state, foot)
        self.update()

    def _place_the_regions(self, state: State, foot: QRect) -> None:
        width, gap, count = self.width(), px(_GAP), len(self._tiles) - 2
        tall = TALL // 2 if state.light else TALL

        def zoom(across: int) -> float:
            down = max(1, ceil(count / across))
            sideways = ((width + gap) / across - gap) / px(WIDE)
            return max(0.2, min(_LARGEST, sideways, (foot.top() / down - gap) / px(tall)))

        across = max(range(3, 10), key=zoom)
        factor, pitch = zoom(across), (width + gap) / across
        rise, height = foot.top() / max(1, ceil(count / across)), round(px(tall) * factor)
        for name, (x, y) in schematic(state, across).items():
            top = foot.top() - (y + 0.5) * rise - (height + gap) / 2
            self._tiles[name].zoom = factor
            self._tiles[name].setGeometry(round(x * pitch), round(top), round(pitch - gap), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._state and self._state.neighbours and not self._tiles[BORDER].isHidden():
            with QPainter(self) as painter:
                lines = partial(self._join_the_neighbours, self._state)
                self._kept.paint(painter, self.size(), self._laid_out, lines)

    def _join_the_neighbours(self, state: State, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.colours().faint), px(2)))
        for pair in state.neighbours:
            one, other = (self._tiles[name].geometry().center() for name in sorted(pair))
            if BORDER in pair:
                [region] = pair - {BORDER}
                one = self._tiles[region].geometry().center()
                other = QPoint(one.x(), self._tiles[BORDER].y())
            painter.drawLine(QLineF(one, other))
