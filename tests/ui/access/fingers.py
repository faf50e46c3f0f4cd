"""Carries a plan out with keys alone."""

from PySide6.QtWidgets import QAbstractButton, QLineEdit

from tests.pace.hands import Hands
from tests.pace.planning import is_searched
from ui.widgets.forms import searches
from ui.widgets.forms.chips import OptionChips
from ui.widgets.inputs import Stepper
from ui.widgets.language import tr
from ui.widgets.tabbing import in_reading_order


class Fingers(Hands):
    def enter(self, plan, shot=None):
        super().enter(plan)
        focus = self.app.focus
        assert focus is not None, "the keyboard is lost"
        assert self.app.window.top.stage.isAncestorOf(focus), focus.accessibleName()

    def tab_to(self, widget):
        """By the shorter way round."""
        order, app = list(in_reading_order(self.app.window)), self.app
        back = {app.focus, widget} <= set(order) and order.index(widget) < order.index(app.focus)
        for _ in range(len(order)):
            if app.focus is widget or widget.isAncestorOf(app.focus):
                return
            app.key("Shift+Backtab" if back else "Tab")
        raise AssertionError(f"Tab never reaches {widget.accessibleName()!r}")

    def press(self, button):
        if isinstance(stepper := button.parentWidget(), Stepper):  # the arrows do for − and +
            self.tab_to(stepper.number)
            self.app.key("Up" if button.text() == "+" else "Down")
        else:
            self.tab_to(button)
            self.app.key("Space")

    def overrule(self):
        self.app.key("Ctrl+Return")

    def choose(self, decision):
        panel = self.panel
        if is_searched(decision, panel.devices) or decision.on in panel.devices:
            self.app.key("Ctrl+K")
            self._from_list(panel.search, decision.address)
        else:
            self.take(panel.offers, decision.address)

    def take(self, device, id):
        if isinstance(device, OptionChips):
            self.press(device.spot(id)[0])
        elif device in self.panel.devices.values():
            self._find(device, id)
        elif isinstance(button := device.spot(id)[0], QAbstractButton):
            self.press(button)
        else:
            self._on_a_row_of_figures(device, id)

    def _find(self, device, id):
        [name] = (name for name, each in self.panel.devices.items() if each is device)
        control = self.panel.control(self.panel.asked_on(name).id)
        assert isinstance(control, searches.Found)
        self.tab_to(control.entry)
        self.app.type(tr(next(each.label for each in control.question.options if each.id == id)))
        for _ in control.question.options:
            if control.match != id:
                self.app.key("Down")
        self.app.key("Return")

    def _on_a_row_of_figures(self, device, id):
        self.tab_to(device)
        if "/" in id or len(id) == 1:
            self.app.type(id.replace("/", ""))
            return
        control = device.parentWidget()
        question = control.question
        values = range(question.least, question.most + 1)
        ids = [option.id for option in question.options] or list(map(str, values))
        now = ids.index(str(question.answer)) if str(question.answer) in ids else 0
        steps = ids.index(id) - now
        self.app.key(*["Right" if steps > 0 else "Left"] * max(1, abs(steps)))

    def _from_list(self, picker, value):
        self.tab_to(picker.search)
        self.app.type(tr(next(item.text for item in picker.items if item.value == value)))
        self.app.key(*["Down"] * [item.value for item in picker.shown].index(value), "Return")

    def _reach(self, field):
        self.tab_to(field)
        if isinstance(field, QLineEdit):
            self.app.key("Ctrl+A")
