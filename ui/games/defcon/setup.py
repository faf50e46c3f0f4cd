"""A new game: who plays, in what order, and what to put on the board."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from companion.engine.errors import Impossible
from companion.engine.text import Text, say, say_n
from companion.games.defcon import remembered
from companion.games.defcon.box import HIT_FACES, is_hit
from companion.games.defcon.components import LOWEST_BOX, TOP_BOX, Power
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import opening
from companion.games.defcon.setup import FEWEST_POWERS, Setup
from ui.games.defcon import die
from ui.games.defcon.board.consensus import Consensus
from ui.games.defcon.options import OptionFields
from ui.games.defcon.order import OrderPicker
from ui.widgets.buttons import Button
from ui.widgets.dice import Dice
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, Slot, centred, column, holder, panel, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.names import NameField
from ui.widgets.screens import MATCH_THE_BOARD, PLAYERS, NewGame
from ui.widgets.theme import px


class SetupForm(QWidget):
    def __init__(self, new: NewGame) -> None:
        super().__init__()
        self._new = new
        last: Setup = new.previous or remembered.last_setup(new.facts)
        self._playing = {p: Toggle(p.label, p in last.powers, self._recount) for p in Power}
        self._names = {p: _name_field(p, last.players.get(p, "")) for p in Power}
        self._order = OrderPicker(tuple(Power), self._forget_rolls)
        self._order.set(last.powers)
        self._rolls, self._checklist = Slot(), Slot()
        self._question: die.DieQuestion | None = None
        self._options = OptionFields(last.options)
        box = say("Starting reputation box")
        self._reputation = Stepper(box, LOWEST_BOX, TOP_BOX, last.reputation, self._recount)
        start_at = row((Paragraph(box, "strong"), 1), self._reputation)
        self._others = holder(column(self._options.others, start_at, gap=12))
        self._others.hide()
        self._more = Button(say("More options"), self._show_more, "link")
        self._too_few = Label(say("Choose at least two powers."), "danger")
        self._roll = Button(say("Roll for the order"), self._roll_opening)
        self._join = Button(say("Join a game in progress"), lambda: self._start(MATCH_THE_BOARD))
        self._begin = Button(say("Start the game"), self._start, "primary", key="Return")
        rules = panel(self._options.first, row(self._more, STRETCH), self._others)
        self._table = Consensus()
        board = panel(Label(say("Put on the board"), "heading"), self._checklist, (self._table, 1))
        left = column(self._powers(), self._initiative(), rules, STRETCH)
        self._left = scrolling(left)
        both = row((self._left, 1), (scrolling(board), 1))
        buttons = row(self._join, STRETCH, self._too_few, self._begin, gap=12)
        self.setLayout(centred(column((both, 1), buttons), 1240, self))
        self._recount()

    def _powers(self) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(8))
        grid.setVerticalSpacing(px(3))
        for line, power in enumerate(Power):
            grid.addWidget(Marker(power.seat(), 24), line, 0)
            grid.addWidget(self._playing[power], line, 1)
            grid.addWidget(self._names[power], line, 2)
        return panel(Label(say("Who plays"), "heading"), grid)

    def _initiative(self) -> QWidget:
        title = row(Label(say("Order of initiative"), "heading"), STRETCH, self._roll)
        how = say("Rolled your own dice? Click the powers from first to last.")
        return panel(title, self._order, Paragraph(how, "small"), self._rolls)

    def _recount(self) -> None:
        chosen = [power for power, box in self._playing.items() if box.isChecked()]
        known = dict.fromkeys((*self._order.value, *chosen))
        self._order.set([power for power in known if power in chosen])
        self._forget_rolls()
        for power, name in self._names.items():
            name.setEnabled(power in chosen)
        self.setProperty(PLAYERS, len(chosen))
        enough = len(chosen) >= FEWEST_POWERS
        self._too_few.setHidden(enough)
        for button in (self._roll, self._join, self._begin):
            button.setEnabled(enough)
        if enough:
            steps = opening.checklist(chosen, self._reputation.value)
            self._checklist.put(bullets(steps, numbered=True))
            self._table.set(
                GAME.start(Setup(powers=tuple(chosen), reputation=self._reputation.value))
            )

    def _forget_rolls(self) -> None:
        self._question = None
        self._rolls.put(None)
        self._roll.set(say("Roll for the order"))

    def _roll_opening(self) -> None:
        facts = self._new.facts
        faces = self._question.answer(facts) if self._question else die.remembered(facts)
        if faces is None:
            self._ask_for_the_die()
            return
        try:
            rolled = opening.roll_opening(self._order.value, faces)
        except Impossible as refusal:
            facts.remember(HIT_FACES.key, None)
            self._ask_for_the_die(refusal.text)
            return
        self._forget_rolls()
        self._order.set(rolled.order)
        lines: list[QBoxLayout | QWidget] = []
        for again, rolls in enumerate(rolled.rolls):
            if again:
                lines.append(Label(say("A tie: they roll again"), "caption"))
            lines += [_rolled(power, shown, faces) for power, shown in rolls.items()]
        self._rolls.put(column(*lines, gap=2))

    def _ask_for_the_die(self, trouble: Text | None = None) -> None:
        self._question = die.DieQuestion()
        self._rolls.put(column(self._question, Paragraph(trouble, "danger") if trouble else None))
        self._roll.set(say("Roll with this die"))

    def _show_more(self) -> None:
        self._others.setVisible(self._others.isHidden())
        self._more.set(say("More options") if self._others.isHidden() else say("Fewer options"))
        QTimer.singleShot(0, self, self._reveal_options)  # once they have been laid out

    def _reveal_options(self) -> None:
        if self._others.isVisible():
            self._left.ensureWidgetVisible(self._more, 0, self._left.height() // 2 - px(40))

    def _start(self, page: str = "") -> None:
        order = self._order.value
        setup = Setup(
            powers=order,
            players={p: self._names[p].value for p in order if self._names[p].value},
            options=self._options.value,
            reputation=self._reputation.value,
            hit_faces=die.remembered(self._new.facts),
            tile_names=remembered.tile_names(self._new.facts),
        )
        remembered.keep_setup(self._new.facts, setup)
        self._new.start(setup, page=page)


def _name_field(power: Power, player: str) -> NameField:
    name = say("Player of {power}", power=power.label)
    return NameField(name, player, placeholder=say("Player’s name (optional)"))


def _rolled(power: Power, shown: tuple[int, ...], faces: int) -> QBoxLayout:
    hits = [is_hit(face, faces) for face in shown]
    name = Label(power.label)
    name.setMinimumWidth(px(84))
    count = Label(say_n("{n} hit", "{n} hits", sum(hits)), "strong")
    return row(Marker(power.seat(), 18), name, Dice(shown, hits, 22), count, STRETCH)
