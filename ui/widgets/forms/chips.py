"""Options as a row of buttons, and the parts of a board that can stand in for such a row."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.text import joined, say
from ui.widgets.buttons import Button, on_signal
from ui.widgets.forms.chip import Chip
from ui.widgets.forms.stand_ins import StandIns
from ui.widgets.language import caption, tr
from ui.widgets.layout import Flow, rearranging, restyle
from ui.widgets.markers import seat_icon
from ui.widgets.speech import listening


class InputDevice(QWidget):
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
    """Keeps its buttons from one offer to the next, since a new button is slow to make."""

    painted = False

    def __init__(self, widest: int = 420, *, repeats: bool = False, gap: int = 5) -> None:
        super().__init__()
        self._widest, self._repeats = widest, repeats
        self._chips: list[Button] = []  # as laid out; those beyond the options wait, hidden
        self._shown: dict[str, Button] = {}
        self._offered: dict[str, Option[object]] = {}
        self._wears: dict[Button, tuple[object, ...]] = {}
        self._flow = Flow(gap=gap)
        self.setLayout(self._flow)

    def light(
        self, options: Sequence[Option[object]], chosen: Sequence[str], urgent: Collection[str] = ()
    ) -> None:
        offered = {option.id: option for option in options}
        with rearranging(self._flow):
            if list(offered.items()) != list(self._offered.items()):
                self._hand_out(offered)
            for id, option in offered.items():
                chip = self._shown[id]
                tone = "urgent" if id in urgent else "" if option.legal else "dim"
                restyle(chip, "tone", tone)
                if _look(option) != self._wears.get(chip):
                    self._dress(chip, option)
                chip.setChecked(id in chosen)
                if chip.isHidden():
                    chip.show()

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        return self._shown[id], self._shown[id].rect().center()

    def _hand_out(self, offered: dict[str, Option[object]]) -> None:
        """Words that stay, or come back, keep their chip: dressing one is slow too."""
        theirs = {self._wears[chip][0]: chip for chip in reversed(self._chips)}
        kept = {id: theirs.pop(option.label, None) for id, option in offered.items()}
        spare = iter([chip for chip in self._chips if chip not in kept.values()])
        self._shown = {id: chip or next(spare, None) or self._build() for id, chip in kept.items()}
        self._offered = offered
        wanted = list(self._shown.values())
        for chip in spare:
            chip.hide()
        if wanted != self._chips[: len(wanted)]:
            order = list(dict.fromkeys([*wanted, *self._chips]))
            lead = self._flow.count() - len(self._chips)  # a caption stays ahead of the chips
            self._flow.reorder([*range(lead), *(lead + self._chips.index(c) for c in order)])
            for chip in order:
                chip.raise_()  # a screen reader goes by this order
            self._chips = order

    def _build(self) -> Button:
        chip = Chip(repeats=self._repeats)
        on_signal(chip.clicked, partial(self._pick, chip))
        self._chips.append(chip)
        self._flow.addWidget(chip)
        return chip

    def _dress(self, chip: Button, option: Option[object]) -> None:
        self._wears[chip] = _look(option)
        chip.show_key(option.key)
        chip.setText(caption(joined([option.label, option.tag]) if option.tag else option.label))
        facts = None if option.legal else say("Against the rules"), option.tag, option.hint
        chip.explain(option.label, option.hint)
        chip.setAccessibleDescription(tr(joined(filter(None, facts), ". ")))
        chip.setIcon(seat_icon(option.seat) if option.seat else QIcon())
        chip.wrap(self._widest - 20 * bool(option.seat) - 16 * bool(option.key))

    def _pick(self, chip: Button) -> None:
        if (id := next((id for id, each in self._shown.items() if each is chip), None)) is not None:
            self.picked.emit(id)


def _look(option: Option[object]) -> tuple[object, ...]:
    return option.label, option.tag, option.hint, option.legal, option.seat, option.key
