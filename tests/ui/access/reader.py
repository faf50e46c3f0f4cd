"""A screen reader: it knows the window only through Qt's accessibility interface."""

from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtTest import QTest

from companion.engine.text import say
from tests.ui.access.fingers import Fingers
from ui.widgets.forms.chips import OptionChips
from ui.widgets.forms.controls import Control
from ui.widgets.language import tr

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description


def node_of(widget):
    return QAccessible.queryAccessibleInterface(widget)


def walk(node):
    """Lists and documents are read by their own interfaces."""
    if not node.state().invisible:
        yield node
        if node.role() != QAccessible.Role.List:
            for place in range(node.childCount()):
                yield from walk(node.child(place))


def words(widget):
    return [node.text(kind) for node in walk(node_of(widget)) for kind in (NAME, DESCRIPTION)]


def act(app, node):
    """The first action, as a reader's “activate” takes it. Qt holds a pressed button a moment."""
    actions = node.actionInterface()
    first = actions.actionNames()[0]
    assert first != QAccessibleActionInterface.setFocusAction(), node.text(NAME)
    clicks = []
    node.object().clicked.connect(lambda: clicks.append(True))
    actions.doAction(first)
    for _ in range(1000):
        if clicks:
            break
        QTest.qWait(5)
    assert clicks, "the action does nothing"
    app.settle()


class Reader(Fingers):
    """It finds every option on the board by its name."""

    def tab_to(self, widget):
        node_of(widget).actionInterface().doAction(QAccessibleActionInterface.setFocusAction())
        self.app.settle()

    def press(self, button):
        assert node_of(button).text(NAME)
        act(self.app, node_of(button))

    def overrule(self):
        notice = walk(node_of(self.app.window.notice))
        act(self.app, next(node for node in notice if node.text(NAME) == tr(say("Overrule"))))

    def choose(self, decision):
        if decision.on in self.panel.devices:
            self.take(self.panel.devices[decision.on], decision.address)
        else:
            super().choose(decision)

    def take(self, device, id):
        if isinstance(device, OptionChips):
            self.press(device.spot(id)[0])
            return
        label = self._label(device, id)
        nodes = [node for node in walk(node_of(device)) if node.object().objectName() == id]
        assert [node.text(NAME)[: len(label)] for node in nodes] == [label]
        act(self.app, nodes[0])

    def _label(self, device, id):
        if isinstance(control := device.parentWidget(), Control):
            question = control.question
        else:
            [name] = (name for name, each in self.panel.devices.items() if each is device)
            question = self.panel.asked_on(name)
        if question is None:
            return next(tr(d.title) for d in self.app.table.decisions if d.address == id)
        return next((tr(option.label) for option in question.options if option.id == id), id)
