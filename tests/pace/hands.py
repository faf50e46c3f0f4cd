"""Carries a plan out with real clicks and keys, on whatever the window shows."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from companion.engine.text import say
from tests.pace.planning import is_searched
from ui.widgets.forms import controls, searches
from ui.widgets.forms.panel import DecisionPanel
from ui.widgets.language import tr


class Hands:
    def __init__(self, app):
        self.app = app
        if not app.shown(DecisionPanel):
            app.click(say("Final table"))
        [self.panel] = app.shown(DecisionPanel)

    def enter(self, plan, shot=None):
        app, way = self.app, plan.way
        revision = app.table.referee.revision
        if plan.opens:
            self.choose(way.filled.decision)
        for number, (id, answer) in enumerate(plan.steps, 1):
            if shot and number == len(plan.steps):
                app.shot(shot)
            self.answer(id, answer)
        if app.table.referee.revision == revision:
            if shot:
                app.shot(shot)
            self.press(self.panel.buttons.widget(way.button.id))
        if app.table.referee.revision == revision and way.filled.against(way.button.moves):
            self.overrule()
        assert app.table.referee.revision == revision + 1, f"{plan.steps} played nothing"

    def press(self, button):
        self.app.click_at(*centre(button))

    def take(self, device, id):
        self.app.click_at(*device.spot(id))

    def overrule(self):
        self.app.click(say("Overrule"))

    def choose(self, decision):
        panel = self.panel
        if is_searched(decision, panel.devices):
            self.press(panel.more)
            self._from_list(panel.search, decision.address)
        else:
            self.take(panel.devices.get(decision.on, panel.offers), decision.address)

    def answer(self, id, answer):
        control = self.panel.control(id)
        assert control is not None, f"the form does not show {id!r}"
        question = control.question
        if isinstance(control, controls.Switch):
            self.take(control.chips, "on")
        elif isinstance(control, controls.Steps) and abs(answer - question.answer) == 1:
            less, more = control.findChildren(QAbstractButton)
            self.press(more if answer > question.answer else less)
        elif question.kind in ("pick", "several", "sequence"):
            self._pick(control, answer)
        elif control.entry is None or any(option.id == answer for option in question.options):
            self.take(control.chips, str(answer))
        else:
            self._type(control.entry, answer)

    def _pick(self, control, answer):
        question = control.question
        have = [option.id for option in question.chosen]
        wanted = [answer][: bool(answer)] if question.kind == "pick" else answer
        gone = next((id for id in have if have.count(id) > wanted.count(id)), None)
        if isinstance(control, controls.Chips):
            self.take(control.chips, gone if len(wanted) < len(have) else wanted[-1])
            return
        hidden = gone and isinstance(control, searches.Listed) and question.kind == "pick"
        elsewhere = isinstance(control, searches.Found) and gone and not self._is_asked(question)
        if len(wanted) < len(have) or hidden or elsewhere:
            self.take(control.picks, gone)
        if len(wanted) < len(have):
            return
        if isinstance(control, searches.Listed):
            self._from_list(control.picker, wanted[-1])
        elif isinstance(control, searches.Repeated):
            self.take(control.chips, wanted[-1])
        else:
            assert self._is_asked(question), f"the board does not ask for {question.id!r}"
            self.take(self.panel.devices[question.on], wanted[-1])

    def _is_asked(self, question):
        asked = self.panel.asked_on(question.on)
        return asked is not None and asked.id == question.id

    def _from_list(self, picker, value):
        """A line in sight is clicked. Any other is first typed for, a word at a time."""
        label = tr(next(item.text for item in picker.items if item.value == value))
        words = iter(label.split())
        while (spot := _in_sight(picker, value)) is None:
            self._reach(picker.search)
            self.app.type(f"{next(words)} ")
        self.app.click_at(picker.list.viewport(), spot)

    def _type(self, field, value):
        self._reach(field)
        if field.text() and not _is_selected(field):
            self.app.key("Ctrl+A")
        if value == "":
            self.app.key("Backspace")
        for place, word in enumerate(str(value).split()):
            self.app.type(f" {word}" if place else word)

    def _reach(self, field):
        if self.app.focus is not field:
            self.app.click_at(*centre(field))


def centre(widget):
    return widget, widget.rect().center()


def _is_selected(field):
    line = field.lineEdit() if hasattr(field, "lineEdit") else field
    return line.selectedText() == line.text()


def _in_sight(picker, value):
    row = [item.value for item in picker.shown].index(value)
    area = picker.list.visualItemRect(picker.list.item(row))
    spot = QPoint(area.center().x(), area.top() + min(14, area.height() // 2))
    return spot if picker.list.viewport().visibleRegion().contains(spot) else None
