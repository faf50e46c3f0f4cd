"""Where every game's moves are entered: the decisions on offer, and the form of the open one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.decisions import Decision, When
from companion.engine.form_parts import Option, Question
from companion.engine.history import Preview
from companion.engine.overview import Seat
from companion.engine.text import Text, joined, say
from ui.widgets.buttons import Button
from ui.widgets.choices import Item
from ui.widgets.faces import Cut
from ui.widgets.forms import keys
from ui.widgets.forms.answering import Answering
from ui.widgets.forms.button_bar import ButtonBar
from ui.widgets.forms.chips import InputDevice, OptionChips
from ui.widgets.forms.controls import Control, Surroundings
from ui.widgets.forms.focus import Focus
from ui.widgets.forms.prompting import Prompter
from ui.widgets.forms.view import Editors, PartsView
from ui.widgets.inputs import Number
from ui.widgets.labels import Elided, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import column, holder, rearranging, row, scrolling
from ui.widgets.markers import Mark
from ui.widgets.picker import Picker
from ui.widgets.preview import PreviewBox
from ui.widgets.speech import listening
from ui.widgets.table import Table
from ui.widgets.theme import px

MORE = "more"


def _has_a_chip(decision: Decision) -> bool:
    return decision.when is not When.OUT_OF_TURN or decision.place is not None


def _rank(decision: Decision) -> tuple[int, int]:
    """Chips with a fixed place come between what is pressing and what is optional."""
    if decision.place is not None:
        return 1, decision.place
    return (2 if decision.when is When.OPTIONAL else 0), 0


class DecisionPanel(QFrame):
    """`devices` are the parts of the board, by the names that decisions and questions are `on`."""

    filled = Signal()  # `previewed` may have changed

    def __init__(
        self,
        table: Table[Any],
        devices: Mapping[str, InputDevice] | None = None,
        editors: Editors | None = None,
        *,
        narrow: bool = False,
        compact: bool = False,
        below: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._table, self.devices, self._narrow = table, dict(devices or {}), narrow
        self._seats: dict[str | None, Seat] = {}
        self._acting: list[str] = []
        self._moment = joined(())
        self._to_fill: list[str] = []  # the due chips' ids
        self._asked: dict[str, Question] = {}
        self._drawn: tuple[str, str | None, Text | None] | None = None  # which decision
        self.answering = answering = Answering(table)
        cut = Cut(letters=13, above=3) if compact else Cut()
        cut = cut._replace(widest=215 if narrow else 380)
        around = Surroundings(answering, narrow, frozenset(self.devices), cut)
        self.setProperty("role", "panel")
        self.setAccessibleName(tr(say("Decisions")))
        self._marker = Mark(18 if narrow else 24)
        self._heading = Paragraph(role="heading") if narrow else Elided(role="title")
        everything = say("Find any decision: out of turn, or to correct the table")
        self.more = Button(say("More…"), self._search, "link", key="Ctrl+K", hint=everything)
        self.offers = OptionChips(cut._replace(bold=True))
        self.offers.setObjectName("decisions")
        self.offers.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.offers.setContentsMargins(0, 0, 0, px(8))
        self._parts = PartsView(around, editors or {})
        self._effects, self._warnings = PreviewBox(), PreviewBox()
        self._body = column(self._parts, self._effects)
        self._body.addStretch(1)
        if below is not None:
            self._body.addWidget(below)
        self._scroll = scrolling(self._body)
        self._scroll.setMinimumHeight(1)  # in a crowded panel the text gives way, never a button
        self.buttons = ButtonBar(narrow=narrow)
        self._rows = column(self.offers, (self._scroll, 1), self._warnings, self.buttons)
        self._form = holder(self._rows)
        self.search: Picker[str] = Picker(say("Find a decision"), (), self._choose)
        self.search.hide()
        top = row(self._marker, (self._heading, 1), self.more, gap=6)
        margin = 8 if narrow else 12
        self._column = column(top, (self._form, 1), (self.search, 1), gap=6, margin=margin)
        self.setLayout(self._column)
        self.keys, self._prompter = keys.Keys(self), Prompter(self)
        self._focus = Focus(self, self._scroll, table, around, self.keys)
        answering.held_back = self._points_at_a_doubt
        self.offers.picked.connect(self._choose)
        self.buttons.pressed.connect(answering.press)
        answering.changed.connect(self._draw)
        for name, device in self.devices.items():
            device.picked.connect(partial(self._pick_on, name))
            device.taken_back.connect(partial(self._take_back_on, name))

    @property
    def previewed(self) -> Any:
        """The table as the open form would leave it, for ghost markers; or None."""
        seen = self.answering.filled and self.answering.filled.preview
        return seen.after if seen and not self._table.read_only else None

    def asked_on(self, device: str) -> Question | None:
        """The question that a click on that part of the board answers."""
        return self._asked.get(device)

    def refresh(self) -> None:
        overview = self._table.game.overview(self._table.state)
        self._seats = {each.seat.id: each.seat for each in overview.standings}
        self._acting = [each.seat.id for each in overview.standings if each.acting]
        self._moment = overview.moment
        idle = not self.isEnabled()
        self.setEnabled(not self._table.read_only)
        self.answering.refresh()
        if idle:  # back from the past, where the log had the keyboard
            self.give_keyboard()

    def control(self, id: str) -> Control | None:
        return self._focus.control(id)

    def give_keyboard(self) -> None:
        self._focus.give()

    def keep_within(self, height: int) -> None:
        """In a window that scrolls, the question and its button must be seen together."""
        margins = self._column.contentsMargins()
        margins.setTop(margins.bottom() + max(0, self.height() - height))
        self._column.setContentsMargins(margins)

    def showEvent(self, event: QShowEvent) -> None:
        self.give_keyboard()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also asks on hiding the field that has the keyboard, which must stay in the form."""
        focused = self.window().focusWidget()
        if focused is not None and not focused.isVisible() and self.isVisible():
            self.setFocus()
            return False  # or the form would scroll to where the field was
        if forward and focused is self and self._focus.tab_in():
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter that is nobody's key begins a name, whose other letters must not be keys."""
        plain = not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        if plain and event.text().isalpha() and (field := self._focus.search_for_a_name()):
            field.setFocus(Qt.FocusReason.OtherFocusReason)
            field.insert(event.text())
        elif event.key() == Qt.Key.Key_Backspace and self.hasFocus():
            if picked := [question for question in self._asked.values() if question.chosen]:
                self.answering.take_back(picked[-1])
        else:
            if event.key() == Qt.Key.Key_Escape:
                self.give_keyboard()
            super().keyPressEvent(event)

    # Drawing

    def _draw(self, moving_on: bool) -> None:
        filled, table = self.answering.filled, self._table
        focused = self.window().focusWidget()
        if moving_on:
            self._show_search(False)
        with rearranging(self._column), rearranging(self._rows), rearranging(self._body):
            self._draw_the_form()
        self._bind_keys()
        # Somebody who picks on the board by keyboard stays there while it is asked.
        picking = focused and any(self.devices[name].isAncestorOf(focused) for name in self._asked)
        self._focus.follow(focused, moving_on=moving_on and not picking)
        if listening() and not table.read_only:
            seat = self._seats.get(filled.decision.seat) if filled else None
            self._prompter.follow(
                filled, seat.title if seat and [seat.id] != self._acting else None
            )
        self.filled.emit()

    def _draw_the_form(self) -> None:
        filled, table = self.answering.filled, self._table
        opened = filled.decision if filled else None
        self._offer(opened)
        if opened and self._drawn != (which := (opened.id, opened.seat, opened.heading)):
            self._drawn = which
            self._focus.start_at_the_top()
        self._scroll.setHidden(filled is None and self.offers.isHidden())
        self._parts.set(filled.form.parts if filled else ())
        self._body.setStretch(0, 1000 * self._parts.stretches)
        seen = filled.preview if filled else None
        listed = seen if filled and filled.form.lists_effects else None
        self._effects.set(listed and Preview(listed.after, listed.beyond_advice))
        self._warnings.set(seen and replace(seen, consequences=()))
        for box in (self._effects, self._warnings):
            box.setHidden(box.content is None)
        self.buttons.set(
            filled.form.buttons if filled else (),
            filled.form.leading if filled else None,
            enter=not table.enter_accepts,
            chosen=table.rewrite.button if table.rewrite and table.amending else None,
        )
        self._light_devices()

    def _offer(self, opened: Decision | None) -> None:
        decisions = sorted(filter(_has_a_chip, self._table.decisions), key=_rank)
        # Whose turn it is does not change with the form that is open, so neither do the chips.
        chips = [d for d in decisions if d.on != MORE and d.on not in self.devices]
        options = [self._option(decision) for decision in chips]
        replies = [d.address for d in chips if d.when is When.REPLY]
        self._keep_the_chips_room(opened, chips)
        self.offers.light(options, [opened.address] if opened else [], replies)
        self.offers.setHidden(not chips or (len(chips) == 1 and chips[0].when is When.DUE))
        seat = self._seats.get(opened.seat) if opened else None
        self._marker.set(seat)
        heading: Text = seat.title if seat else self._moment
        if opened and (opened not in chips or self.offers.isHidden() or not seat):
            heading = joined([heading, opened.title]) if seat else opened.title
        self._heading.set((opened and opened.heading) or heading)

    def _keep_the_chips_room(self, opened: Decision | None, chips: list[Decision]) -> None:
        """A form that the seats fill in one after another stays put as their chips go."""
        before, self._to_fill = self._to_fill, [d.id for d in chips if d.when is When.DUE]
        if opened is None or opened.id not in before:
            self.offers.setMinimumHeight(0)
        elif 0 < self._to_fill.count(opened.id) < before.count(opened.id) and self.isVisible():
            self.offers.setMinimumHeight(self.offers.height())

    def _option(self, decision: Decision) -> Option[object]:
        """Another seat's decision shows that seat's marker."""
        first, seat = self._table.decisions[0], self._seats.get(decision.seat)
        marked = seat if decision.seat != first.seat else None
        hint = decision.hint or (marked.title if marked else None)
        legal = decision.when is not When.OUT_OF_TURN
        return Option(decision.address, decision.title, legal, hint, marked, decision.key)

    def _light_devices(self) -> None:
        filled, idle = self.answering.filled, self._table.read_only
        self._asked = {}
        for name, device in self.devices.items():
            its = [question for question in self.answering.questions if question.on == name]
            if its and not idle:
                self._asked[name] = asked = next((q for q in its if q.waiting), its[-1])
                device.offer(asked.options, [option.id for q in its for option in q.chosen])
            else:
                here = [self._option(d) for d in self._table.decisions if d.on == name and not idle]
                device.offer(here, [filled.decision.address] if filled else [])

    def _bind_keys(self) -> None:
        searching = not self.search.isHidden()
        meanings = {} if searching else keys.meanings(self.answering, self._table.decisions)
        if not (searching or self._table.enter_accepts):
            meanings["Return"] = self._enter
        if searching or self.answering.can_go_back:
            meanings["Esc"] = self._search if searching else self.answering.go_back
        self.keys.set(meanings)

    # Acting

    def _enter(self) -> None:
        """Presses the main button or, until it is ready, goes on to what is still to be typed."""
        leading = self.answering.filled and self.answering.filled.form.leading
        if leading and leading.ready:
            self.answering.press(leading.id)
        else:
            self._focus.give(on_request=True)

    def _points_at_a_doubt(self) -> bool:
        """A figure that its field could not take must be mended before anything is played."""
        numbers = self._parts.findChildren(Number)
        doubted = next((number for number in numbers if number.problem), None)
        if doubted is not None:
            doubted.setFocus()
        return doubted is not None

    def _choose(self, address: str) -> None:
        self.answering.choose(address)

    def _pick_on(self, device: str, id: str) -> None:
        if question := self._asked.get(device):
            if any(option.id == id for option in question.options):
                self.answering.pick(question, id)
        elif self.isEnabled() and any(d.address == id for d in self._table.decisions):
            self._choose(id)

    def _take_back_on(self, device: str, id: str) -> None:
        if question := self._asked.get(device):
            self.answering.take_back(question, id)

    def _search(self) -> None:
        self._show_search(self.search.isHidden())
        self._bind_keys()
        if self.search.isHidden():
            self.give_keyboard()
            return
        self.search.search.clear()
        self.search.offer(map(self._item, self._table.decisions))
        self.search.setFocus()

    def _item(self, decision: Decision) -> Item[str]:
        seat = self._seats.get(decision.seat)
        words = joined([decision.title, seat.called]) if seat else decision.title
        in_turn = decision.when is not When.OUT_OF_TURN or seat is None
        return Item(decision.address, words, seat, decision.hint, in_turn)

    def _show_search(self, shown: bool) -> None:
        self._form.setHidden(shown)
        self.search.setHidden(not shown)
