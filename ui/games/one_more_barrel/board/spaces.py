"""The board's action spaces with their pawns, as they lie on the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from companion.engine.form_parts import Option
from companion.engine.overview import Seat
from companion.engine.text import joined, say
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import Action
from companion.games.one_more_barrel.decisions.spaces import Space, choices
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.painting import CENTRE, RIGHT, Brush, paint_kept
from ui.widgets.buttons import key_name
from ui.widgets.forms.chips import InputDevice
from ui.widgets.labels import Elided
from ui.widgets.language import tr
from ui.widgets.layout import column, row
from ui.widgets.pictures import Kept
from ui.widgets.pressing import PaintedButton
from ui.widgets.theme import px


class Spot(PaintedButton):
    repeats = False

    def __init__(self) -> None:
        super().__init__()
        self.option: Option[object] | None = None
        self._shown: tuple[Space, Seat | None] | None = None
        self._offered: tuple[bool, str | None] = False, None  # whether it is free, and its key
        self._kept = Kept(3)  # on offer, chosen, and neither
        self.setCheckable(True)
        self.setFixedHeight(px(25))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, space: Space, pawn: Seat | None) -> None:
        if (space, pawn) != self._shown:
            self._shown = space, pawn
            self.setAccessibleName(tr(joined([space.title, *([pawn.called] if pawn else [])])))
            self.update()

    def light(self, option: Option[object] | None, chosen: bool) -> None:
        self.option, offered = option, (option.legal, option.key) if option else (False, None)
        if offered != self._offered:
            self._offered = offered
            self.update()
        self.setEnabled(option is not None)
        self.setChecked(chosen)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is not None:
            shown = self._shown, self._offered, self.isChecked(), self.hasFocus()
            paint_kept(self, self._kept, 1.0, shown, partial(self._draw, *self._shown))

    def _draw(self, space: Space, pawn: Seat | None, paint: Brush) -> None:
        free, key = self._offered
        colours, area, lit = paint.colours, paint.area, self.isChecked()
        edge = colours.accent if lit or self.hasFocus() else colours.line
        paint.box(
            area, colours.wash if lit else colours.raised if free else colours.ground, edge, 6
        )
        if pawn and space.points < 2:
            paint.marker(pawn, 6, area.center().y())
        words = tr(space.gives if space.column else space.title)
        ink, room = colours.ink if free else colours.muted, area.adjusted(4, 0, -12, 0)
        if space.cost and not pawn:
            paint.words(QRectF(0, 1, area.width(), 13), words, 11, ink, CENTRE, bold=free)
            below = QRectF(0, 13, area.width(), 11)
            paint.words(below, tr(space.cost), 9, colours.warning, CENTRE)
        elif not (pawn and space.points):
            paint.words(area if space.column else room, words, 12, ink, CENTRE, bold=free)
        if key and area.width() > 44:
            corner = QRectF(0, 0, area.width() - 5, area.height())
            paint.words(corner, key_name(key), 9, colours.muted, RIGHT)


class Spaces(InputDevice):
    def __init__(self) -> None:
        super().__init__()
        self._spots: dict[str, Spot] = {}
        self._cells: dict[tuple[int, int], QBoxLayout] = {}
        self._grid, self._always = QGridLayout(), row(gap=3)
        self._grid.setSpacing(px(3))
        for line, title in enumerate(components.ACTIONS.values()):
            label = Elided(title, "small")
            label.setFixedWidth(px(140))
            self._grid.addWidget(label, line, 0)
        self.setAccessibleName(tr(say("Action spaces")))
        self.setLayout(column(self._grid, self._always, gap=3))

    def set(self, state: State) -> None:
        for space in choices(state, state.to_act or state.order[0]):
            taker = state.taken.get((Action(space.row), space.column)) if space.column else None
            self._spot(space).set(space, state.seat(taker) if taker else None)

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        offered = {option.id.partition(":")[2]: option for option in options}
        for id, spot in self._spots.items():
            option = offered.get(id)
            spot.light(option, option is not None and option.id in chosen)

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        spot = self._spots[id.partition(":")[2]]
        return spot, spot.rect().center()

    def _spot(self, space: Space) -> Spot:
        if space.id not in self._spots:
            self._spots[space.id] = spot = Spot()
            spot.clicked.connect(partial(self._pick, spot))
            if space.column:
                cell = list(Action).index(Action(space.row)), space.column
                if cell not in self._cells:
                    self._cells[cell] = row(gap=1)
                    self._grid.addLayout(self._cells[cell], *cell)
                    self._grid.setColumnStretch(space.column, 1)
                self._cells[cell].addWidget(spot)
            else:
                self._always.addWidget(spot, 3 if space.row == "produce" else 2)
        return self._spots[space.id]

    def _pick(self, spot: Spot, _checked: bool = False) -> None:
        if spot.option:
            self.picked.emit(spot.option.id)
