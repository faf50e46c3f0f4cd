"""Conflict: the four actions, and the chosen one's form under them."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup

from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon.components import Power
from companion.games.defcon.moves import Invasion, Missile, NavalAttack, NavalBattle, Sabotage
from companion.games.defcon.rules import attacks
from companion.games.defcon.state import State
from ui.games.defcon.aftermath import Replies
from ui.games.defcon.form import ActionForm, Form, power_items
from ui.games.defcon.invasion import Habits, LandForm, NavalForm
from ui.games.defcon.strikes import MissileForm, SabotageForm
from ui.widgets.buttons import Button, IconButton
from ui.widgets.captions import asked
from ui.widgets.choices import Choice
from ui.widgets.labels import Paragraph
from ui.widgets.layout import Slot, column, panel, row
from ui.widgets.table import Table

ACTIONS = {"L": say("Land attack"), "M": say("Missile"), "N": say("Naval"), "S": say("Sabotage")}
_ACTION_OF: dict[type[Move], str] = {
    Missile: "M",
    NavalAttack: "N",
    NavalBattle: "N",
    Sabotage: "S",
}


class ConflictPanel(Form):
    """Each turn opens on the land attack, since that is what most turns are."""

    def __init__(self, table: Table[State], habits: Habits) -> None:
        super().__init__(table)
        self._habits = habits
        self._action = "L"
        self._instead: Power | None = None  # who acts out of turn
        self._group = QButtonGroup(self)
        self._tabs: dict[str, Button] = {}
        for key, name in ACTIONS.items():
            self._tabs[key] = tab = Button(name, partial(self._open, key), key=key)
            tab.setCheckable(True)
            self._group.addButton(tab)
        other = IconButton("more", say("Act for another power"), self._ask_who, key="O")
        self._replies = Replies(self, self._chain)
        self._note, self._land = Slot(), LandForm(table, habits)
        self._land.foresaw.connect(self._relay)
        self._forms: dict[str, ActionForm] = {"L": self._land}  # the others when first wanted
        self._form: ActionForm = self._land
        tabs = row(*((tab, 1) for tab in self._tabs.values()), other, gap=4)
        self._stack = column(tabs, self._replies, self._note, (self._land, 1))
        self.setLayout(self._stack)

    def refresh(self) -> None:
        self._instead = None
        self._open("L")

    def recall(self, move: Move) -> None:
        if isinstance(move, Invasion) and move.chained:
            self._chain()
        elif isinstance(move, Invasion | Missile | NavalAttack | NavalBattle | Sabotage):
            self._instead = None if move.power is self.state.turn else move.power
            self._open(_ACTION_OF.get(type(move), "L"))
        self._form.recall(move)

    def _open(self, action: str) -> None:
        self._action = action
        self._tabs[action].setChecked(True)
        if self._instead is None:
            self._note.put(None)
            self._note.hide()
            self._replies.refresh(story=action == "L")  # the other forms need its room
        self.actor = self._instead
        form = self._kept(action)
        form.begin(self._instead or self.state.turn or self.state.order[0])
        self._show(form)

    def _kept(self, action: str) -> ActionForm:
        if action not in self._forms:
            build = {"M": MissileForm, "S": SabotageForm}.get(action)
            form = build(self.table) if build else NavalForm(self.table, self._habits)
            form.foresaw.connect(self._relay)
            self._forms[action] = form
            self._stack.addWidget(form, 1)
        return self._forms[action]

    def _show(self, form: ActionForm) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()  # a digit must choose a power, not land in a count
        if form is not self._form:
            self._form.hide()
            self._form = form
            form.show()
        self._relay()

    def _relay(self) -> None:
        self.foreseen = self._form.foreseen
        self.foresaw.emit()

    def _ask_who(self) -> None:
        def chosen() -> None:
            self._instead = who.value
            self._open(self._action)

        state, question = self.state, say("Acting")
        who = Choice(question, power_items(state, state.order), self._instead or state.turn, chosen)
        self._note.show()
        self._note.put(asked(question, who))

    def _chain(self) -> None:
        if power := attacks.chainer(self.state):
            self._instead, self.actor = None, power
            self._tabs["L"].setChecked(True)
            words = say("{power} pushes on with its survivors", power=power.label)
            stop = Button(say("Cancel"), self.refresh, "link", key="Escape")
            self._replies.hide()
            self._note.show()
            self._note.put(panel(row((Paragraph(words, "accent"), 1), stop), look="wash", margin=8))
            self._land.begin(power, chained=True)
            self._show(self._land)
