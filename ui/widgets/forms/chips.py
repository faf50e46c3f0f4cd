"""Options as a row of buttons, and the parts of a board that can stand in for such a row."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from ui.widgets.buttons import on_signal
from ui.widgets.faces import Cut, Tone, paint_face, state_of
from ui.widgets.forms.chip import Chip
from ui.widgets.forms.stand_ins import StandIns
from ui.widgets.layout import show_together, unwrapped_width, wrap
from ui.widgets.pictures import reach, stamp
from ui.widgets.speech import listening
from ui.widgets.tabbing import Placing
from ui.widgets.theme import px

_USUAL = Cut()


class InputDevice(Placing):
    """Shows the options of a question, or the decisions, that are marked as `on` it."""

    picked = Signal(str)  # an option's id, or a decision's address
    taken_back = Signal(str)
    painted = True  # or each option is a button of its own, which Tab reaches
    _stand_ins: StandIns | None = None

    def offer(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        """Lights the options, for a screen reader too."""
        self.light(options, chosen)
        if self._stand_ins is None and self.painted and listening():
            self._stand_ins = StandIns(self, self.spot)
            self._stand_ins.picked.connect(self.picked)
            self._stand_ins.taken_back.connect(self.taken_back)
        if self._stand_ins is not None:
            self._stand_ins.set(options, chosen)

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        """With no options, nothing is being asked here."""
        raise NotImplementedError

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        """Where a click picks that option."""
        raise NotImplementedError


class OptionChips(InputDevice):
    """A row that wraps. It places and paints its chips, and keeps them for the next offer."""

    painted = False

    def __init__(self, cut: Cut = _USUAL, *, repeats: bool = False, gap: int = 5) -> None:
        super().__init__()
        self._cut, self._repeats, self._gap = cut, repeats, px(gap)
        self._chips: list[Chip] = []  # those beyond the options wait, hidden
        self._shown: dict[str, Chip] = {}
        self._options: list[Option[object]] = []
        self._sizes: list[tuple[int, int]] = []
        self._wrapped: dict[int, tuple[list[tuple[int, int]], int]] = {}  # by width
        self.indent = 0  # of the first line
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def light(
        self, options: Sequence[Option[object]], chosen: Sequence[str], urgent: Collection[str] = ()
    ) -> None:
        if list(options) != self._options:
            self._options = list(options)
            self._hand_out()
        for option in options:
            chip = self._shown[option.id]
            tone: Tone = "urgent" if option.id in urgent else "" if option.legal else "dim"
            if tone != chip.tone or (option.id in chosen) != chip.isChecked():
                chip.tone = tone
                chip.setChecked(option.id in chosen)
                chip.redraw()

    def recut(self, cut: Cut) -> None:
        if cut != self._cut:
            self._cut = cut
            self._hand_out()

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        return self._shown[id], self._shown[id].rect().center()

    def in_order(self) -> Sequence[QWidget]:
        return self._chips

    def _hand_out(self) -> None:
        offered = {option.id: option for option in self._options}
        focused = next((id for id, chip in self._shown.items() if chip.hasFocus()), None)
        while len(self._chips) < len(offered):
            self._chips.append(chip := Chip(self, repeats=self._repeats))
            on_signal(chip.clicked, partial(self._pick, chip))
        before, self._shown = len(self._shown), dict(zip(offered, self._chips, strict=False))
        for id, chip in self._shown.items():
            was = chip.face
            chip.wear(offered[id], self._cut)
            if chip.face != was:
                self.update()
        sizes = [chip.room for chip in self._shown.values()]
        if sizes != self._sizes:
            self._sizes, self._wrapped = sizes, {}
            self._place()
            self.updateGeometry()
            self.update()
        show_together(self, self._chips[before : len(offered)])
        if focused in self._shown:  # the keyboard stays on its option, wherever that has gone
            self._shown[focused].setFocus()
        for chip in self._chips[len(offered) : before]:
            chip.hide()

    def _pick(self, chip: Chip) -> None:
        chip.redraw()
        if (id := next((id for id, each in self._shown.items() if each is chip), None)) is not None:
            self.picked.emit(id)

    def _corners(self, width: int) -> tuple[list[tuple[int, int]], int]:
        if width not in self._wrapped:  # each layout above asks several times
            self._wrapped[width] = wrap(self._sizes, width, self._gap, self.indent)
        return self._wrapped[width]

    def _place(self) -> None:
        corners, _ = self._corners(self.width())
        for chip, corner, size in zip(self._chips, corners, self._sizes, strict=False):
            chip.setGeometry(*corner, *size)

    def heightForWidth(self, width: int) -> int:
        return self._corners(width)[1] + self.contentsMargins().bottom()

    def sizeHint(self) -> QSize:
        width = unwrapped_width(self._sizes, self._gap, self.indent)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        widths, heights = zip((0, 0), *self._sizes, strict=True)
        return QSize(max(widths), max(heights) + self.contentsMargins().bottom())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrapped = {}
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = reach(event.rect())
        with QPainter(self) as painter:
            for chip in self._shown.values():
                if area.intersects(place := chip.geometry()):
                    stamp(painter, place, paint_face, chip.face, state_of(chip, chip.tone))
