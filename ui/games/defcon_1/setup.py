"""A new game: the mode, who plays, and what to put on the table."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.errors import Refusal
from companion.engine.text import joined, say
from companion.games.defcon_1.box import box_of
from companion.games.defcon_1.components.pieces import BLOCS, Bloc, seat
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.setup import LEVELS, MODES, ModeId, Setup, Tracking
from companion.games.defcon_1.state import State
from companion.games.defcon_1.teaching.checklist import CIRCLE_DRAW, Section, checklist
from ui.games.defcon_1.fields import asked, bloc_items
from ui.widgets.buttons import Button
from ui.widgets.choices import Choice, Dropdown, Item
from ui.widgets.inputs import Field, Toggle
from ui.widgets.labels import Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, Slot, centred, column, holder, panel, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.names import NameField
from ui.widgets.screens import PLAYERS, NewGame
from ui.widgets.table import Facts, Table
from ui.widgets.theme import px

LAST_SETUP = "last_setup"  # kept with the box facts
_SIDES = (1, 2)  # five blocs make two alliances at most


def checklist_view(left_to_do: list[Section]) -> QWidget:
    sections = []
    for section in left_to_do:
        marker = Marker(seat(section.bloc), 16) if section.bloc else None
        title = row(marker, (Paragraph(section.title, "strong"), 1), gap=6)
        sections.append(panel(title, bullets(section.items), look="inset", gap=4, margin=8))
    return holder(column(*sections, STRETCH, gap=6))


def _last_evening(facts: Facts) -> Setup:
    try:
        return GAME.read_setup(facts.get(LAST_SETUP))
    except Refusal:
        return Setup(blocs=tuple(BLOCS), tracking="light")


def checklist_page(table: Table[State]) -> QWidget:
    return scrolling(centred(checklist_view(checklist(table.state.setup)), 800))


class SetupForm(QWidget):
    def __init__(self, new: NewGame) -> None:
        super().__init__()
        self._new, self._adapting = new, False
        self._laid_out: Setup | None = new.laid_out()
        last: Setup = new.previous or _last_evening(new.facts)
        modes = [Item(key, mode.name, hint=mode.players) for key, mode in MODES.items()]
        self._mode: Choice[ModeId] = Choice(say("Mode"), modes, last.mode, self._change_mode)
        self._about, self._kept = Paragraph(role="muted"), Paragraph(role="muted")
        levels = [Item(key, name) for key, (name, _) in LEVELS.items()]
        self._level: Choice[Tracking] = Choice(say("Tracking"), levels, last.tracking, self._adapt)
        self._playing = {b: Toggle(name, b in last.blocs, self._adapt) for b, name in BLOCS.items()}
        self._names = {bloc: self._name_field(bloc, last) for bloc in BLOCS}
        self._sides = {bloc: self._side_field(bloc, last) for bloc in BLOCS}
        self._missions = Toggle(say("Play with mission cards"), last.missions, self._adapt)
        self._goal = Field(say("How this scenario is won"), last.goal, self._adapt, longest=300)
        hunts, rivals = say("The Alliance targets"), bloc_items(("warsaw_pact", "non_aligned"))
        self._target = Choice(hunts, rivals, last.alliance_target, self._adapt)
        self._circle = holder(column(Paragraph(CIRCLE_DRAW, "small"), asked(hunts, self._target)))
        self._checklist, self._trouble = Slot(), Paragraph(role="danger")
        self._begin = Button(say("Start the game"), self._start, "primary", key="Return")
        options = self._missions, self._goal, self._circle
        mode = panel(Label(say("Mode"), "heading"), self._mode, self._about, *options)
        left = scrolling(column(mode, self._blocs(), STRETCH))
        level = panel(row(Label(say("Tracking"), "heading"), (self._level, 1), gap=14), self._kept)
        steps = panel(Label(say("Setup checklist"), "heading"), (scrolling(self._checklist), 1))
        board = column(level, (steps, 1))
        buttons = row((self._trouble, 1), self._begin)
        self.setLayout(centred(column((row((left, 1), (board, 1)), 1), buttons), 1240, self))
        self._adapt()

    def showEvent(self, event: QShowEvent) -> None:
        """Back from the steps. If they were for another number of players, the form follows."""
        done = self._new.laid_out()
        if done is not self._laid_out:
            self._laid_out = done
            if len(done.blocs) != self.property(PLAYERS):
                self._mode.set(done.mode)
                self._seat(done.blocs)
            self._adapt()

    def _name_field(self, bloc: Bloc, last: Setup) -> Field:
        name = joined((BLOCS[bloc], say("Player")))
        return NameField(name, last.players.get(bloc, ""), placeholder=say("Player"))

    def _side_field(self, bloc: Bloc, last: Setup) -> Dropdown[int]:
        sides = [Item(0, say("On its own")), *(Item(n, say("Side {n}", n=n)) for n in _SIDES)]
        side = next((n for n, allies in enumerate(last.alliances, 1) if bloc in allies), 0)
        return Dropdown(joined((BLOCS[bloc], say("Alliances"))), sides, side, self._adapt)

    def _blocs(self) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(px(6))
        markers = [Marker(seat(bloc), 22) for bloc in BLOCS]
        columns = markers, self._playing.values(), self._names.values(), self._sides.values()
        # A column at a time, so that Tab goes from one name to the next.
        for place, parts in enumerate(columns):
            for line, part in enumerate(parts):
                grid.addWidget(part, line, place)
        return panel(Label(say("Who plays"), "heading"), grid)

    def _change_mode(self) -> None:
        mode = MODES[self._mode.value or "strategy"]
        if blocs := mode.blocs or mode.usual:
            self._seat(blocs)
        self._adapt()

    def _seat(self, blocs: tuple[Bloc, ...]) -> None:
        self._adapting = True
        for bloc, box in self._playing.items():
            box.setChecked(bloc in blocs)
        self._adapting = False

    def _adapt(self) -> None:
        if self._adapting:
            return
        key = self._mode.value or "strategy"
        mode = MODES[key]
        self._about.set(joined((mode.players, mode.goal)))
        self._kept.set(LEVELS[self._level.value or "light"][1])
        self._missions.setVisible(mode.won_by != "objective")
        self._goal.setVisible(key == "custom")
        self._circle.setVisible(key == "circle_of_death")
        for bloc, box in self._playing.items():
            box.setEnabled(not mode.blocs)
            self._names[bloc].setEnabled(box.isChecked())
            self._sides[bloc].setVisible(key == "custom")
            self._sides[bloc].setEnabled(box.isChecked())
        setup = self._setup()
        self._begin.setEnabled(setup is not None)
        self._checklist.put(self._left_to_do(setup) if setup else None)

    def _left_to_do(self, setup: Setup) -> QWidget:
        """Only what differs from the table that has just been laid out step by step."""
        done, sections = self._laid_out, checklist(setup)
        if done and (done.mode, {*done.blocs}) == (setup.mode, {*setup.blocs}):
            words = say("The table is set. Name the players if you like, then start the game.")
            if setup.mode == "circle_of_death":
                words = say("The table is set. Say whom the Alliance targets, then start the game.")
            return holder(column(Paragraph(words, "accent"), STRETCH))
        placed = checklist(done) if done else []
        return checklist_view([section for section in sections if section not in placed])

    def _setup(self) -> Setup | None:
        mode = self._mode.value or "strategy"
        blocs = [bloc for bloc, box in self._playing.items() if box.isChecked()]
        sides = [[bloc for bloc in blocs if self._sides[bloc].value == n] for n in _SIDES]
        self._trouble.set(say("Choose at least two blocs.") if len(blocs) < 2 else None)
        if len(blocs) < 2:
            return None
        self.setProperty(PLAYERS, len(blocs))
        data: dict[str, object] = {
            "mode": mode,
            "blocs": blocs,
            "players": {b: self._names[b].value for b in blocs if self._names[b].value},
            "missions": self._missions.isChecked() or self._missions.isHidden(),
            "tracking": self._level.value,
            "alliance_target": self._target.value,
        }
        if mode == "custom":
            data |= {"alliances": [side for side in sides if side], "goal": self._goal.value}
        try:
            return Setup.model_validate(data)
        except Refusal as refusal:
            self._trouble.set(refusal.text)
            return None

    def _start(self) -> None:
        if setup := self._setup():
            facts = self._new.facts
            facts.remember(LAST_SETUP, setup.model_dump(mode="json", exclude={"box"}))
            self._new.start(setup.model_copy(update={"box": box_of(facts.all())}))
