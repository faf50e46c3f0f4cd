"""Options as a row of buttons, and the parts of a board that can stand in for such a row."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.text import joined, say
from ui.widgets.buttons import Button
from ui.widgets.forms.stand_ins import StandIns
from ui.widgets.language import tr
from ui.widgets.layout import Flow, restyle
from ui.widgets.markers import seat_icon
from ui.widgets.speech import listening
from ui.widgets.theme import px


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
        self._options: list[Option[object]] = []
        self._chips: list[Button] = []
        self._flow = Flow(gap=gap)
        self.setLayout(self._flow)

    def light(
        self, options: Sequence[Option[object]], chosen: Sequence[str], urgent: Collection[str] = ()
    ) -> None:
        before, self._options = self._options, list(options)
        for place, option in enumerate(options):
            chip = self._chip(place)
            if before[place : place + 1] != [option]:
                self._dress(chip, option)
            chip.setChecked(option.id in chosen)
            restyle(
                chip, "tone", "urgent" if option.id in urgent else "" if option.legal else "dim"
            )
        for place, chip in enumerate(self._chips):
            if chip.isHidden() != (spare := place >= len(options)):
                chip.setHidden(spare)

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        chip = self._chips[[option.id for option in self._options].index(id)]
        return chip, chip.rect().center()

    def _chip(self, place: int) -> Button:
        if place == len(self._chips):
            chip = Button(joined(()), partial(self._pick, place), "chip", repeats=self._repeats)
            chip.setCheckable(True)
            chip.setIconSize(QSize(px(16), px(16)))
            self._chips.append(chip)
            self._flow.addWidget(chip)
        return self._chips[place]

    def _dress(self, chip: Button, option: Option[object]) -> None:
        chip.show_key(option.key)
        chip.set(joined([option.label, option.tag]) if option.tag else option.label, option.hint)
        facts = None if option.legal else say("Against the rules"), option.tag, option.hint
        chip.explain(option.label, option.hint)
        chip.setAccessibleDescription(tr(joined(filter(None, facts), ". ")))
        chip.setIcon(seat_icon(option.seat) if option.seat else QIcon())
        chip.wrap(self._widest - 20 * bool(option.seat) - 16 * bool(option.key))

    def _pick(self, place: int) -> None:
        self.picked.emit(self._options[place].id)
