"""What the desk shows when no bloc is acting: the setup, and phase 0."""

from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from companion.engine import dice
from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, signed, verbatim
from companion.games.defcon_1.box import fact_title
from companion.games.defcon_1.components.pieces import (
    BLOCS,
    ICONS,
    RESOURCES,
    SHORT,
    Bloc,
    amounts,
    seat,
)
from companion.games.defcon_1.components.tracks import TRACKS, Track
from companion.games.defcon_1.moves import Allegiance, StartTurn
from companion.games.defcon_1.rules import facts, income, turns
from companion.games.defcon_1.setup import RIVALS, Setup
from companion.games.defcon_1.state import State
from companion.games.defcon_1.teaching.checklist import checklist
from companion.games.defcon_1.teaching.guide import BOARDS, PHASE_0
from ui.games.defcon_1.asking import enter
from ui.games.defcon_1.form import Form, bloc_items
from ui.widgets.box_facts import FactField
from ui.widgets.buttons import Button
from ui.widgets.choices import Choice
from ui.widgets.labels import Elided, Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, column, holder, panel, restyle, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.table import Table
from ui.widgets.theme import px


def checklist_view(setup: Setup) -> QWidget:
    sections = []
    for section in checklist(setup):
        marker = Marker(seat(section.bloc), 16) if section.bloc else None
        title = row(marker, (Paragraph(section.title, "strong"), 1), gap=6)
        sections.append(panel(title, bullets(section.items), look="inset", gap=4, margin=8))
    return holder(column(*sections, STRETCH, gap=6))


def boards_question(table: Table[State]) -> QWidget:
    """The boards or the incomes that this game lacks, a bloc at a time and all in one go."""
    box, grid, fields = table.state.box, QGridLayout(), []
    setup = table.state.step == "setup"
    grid.setSpacing(px(3))
    grid.setColumnStretch(0, 1)
    for place, name in enumerate((RESOURCES if setup else ICONS).values(), 1):
        grid.addWidget(Label(name, "caption"), 0, place, Qt.AlignmentFlag.AlignCenter)
    for line, key in enumerate(facts.wanted(table.state), 1):
        grid.addWidget(Elided(fact_title(box, key)), line, 0)
        for place, fact in enumerate(facts.figures(box, key), 1):
            if fact not in facts.asked(box, key):
                figure = Label(verbatim(fact.guess or 0))
                grid.addWidget(figure, line, place, Qt.AlignmentFlag.AlignCenter)
                continue
            known = table.facts.get(fact.key)
            fields.append(field := FactField(fact, fact.guess if known is None else known))
            field.setStyleSheet(f"padding: {px(3)}px; min-height: 0;")  # ten lines fit a laptop
            grid.addWidget(field, line, place)
    once = say("Asked once, then remembered for later games.")
    trouble = Paragraph(once, "small")

    def calm() -> None:
        trouble.set(once)
        restyle(trouble, "role", "small")

    for field in fields:
        field.textEdited.connect(calm)

    def submit() -> None:
        try:
            enter(table, {field.fact.key: field.read() for field in fields})
        except Refusal as refusal:
            trouble.set(refusal.text)
            restyle(trouble, "role", "danger")

    how = Paragraph(BOARDS if setup else facts.where("income"), "muted")
    guess = say("The figures filled in are the first-turn resources: check them.")
    body = scrolling(column(how, None if setup else Paragraph(guess, "warning"), grid, STRETCH))
    keep = Button(say("Remember"), submit, "primary", key="Return")
    asking = holder(column((body, 1), row((trouble, 1), keep)))
    asking.setFocusProxy(fields[0])
    fields[0].selectAll()
    return asking


def setup_panel(table: Table[State]) -> QWidget:
    start = say("Start turn {n}", n=1)
    button = Button(start, lambda: table.play(StartTurn()), "primary", key="Return")
    return holder(column((scrolling(checklist_view(table.state.setup)), 1), row(STRETCH, button)))


class AllegianceForm(Form):
    kept = False

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        wildcard = BLOCS[self.state.setup.rules.wildcard or bloc]
        self._side = Choice(say("Its ally"), bloc_items(RIVALS), None, self.changed)
        self.lay_out(
            Paragraph(say("{bloc}: whose side this turn?", bloc=wildcard), "heading"),
            Paragraph(say("1 to 3 is the Pact, and 4 to 6 the Alliance."), "muted"),
            self._side,
        )

    def verb(self) -> Text:
        return say("Take that side") if self._side.value else say("Roll for it")

    def built(self) -> Move:
        return Allegiance.model_validate({"ally": self._side.value or RIVALS[0]})

    def explains(self) -> bool:
        return self._side.value is not None

    def confirm(self) -> None:
        self.table.play(self.built() if self._side.value else turns.allegiance_by(*dice.roll(1)))


class InitializationForm(Form):
    """The whole of phase 0 in one table: who takes what, in the new order."""

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._takings = Takings(self.state)
        self.lay_out(self._takings, bullets(PHASE_0, numbered=True))

    def blank(self) -> None:
        seen = self.table.preview(StartTurn())
        self._takings.setVisible(not seen.impossible)
        if not seen.impossible:
            self._takings.set(self.state, seen.after)

    def explains(self) -> bool:
        return False

    def verb(self) -> Text:
        return say("Start turn {n}", n=self.state.turn)

    def built(self) -> Move:
        return StartTurn()


class Takings(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        grid, centre = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setHorizontalSpacing(px(10))
        grid.setVerticalSpacing(px(6))
        self._tracks: list[Track] = [*RESOURCES]
        self._tracks += ["missions"] if state.setup.missions else []
        for place, track in enumerate(self._tracks, 2):
            grid.addWidget(Label(TRACKS[track], "caption"), 0, place, centre)
        self._lines: list[tuple[Marker, Label, list[tuple[Label, Label]]]] = []
        for line, bloc in enumerate(state.order, 1):
            marker, name = Marker(seat(bloc), 16), Label(role="strong")
            cells = [(Label(role="heading"), Label(role="small")) for _ in self._tracks]
            grid.addWidget(marker, line, 0)
            grid.addWidget(name, line, 1)
            for place, cell in enumerate(cells, 2):
                grid.addLayout(row(*cell, gap=4), line, place, centre)
            self._lines.append((marker, name, cells))
        self._wasted = Paragraph(role="small")
        self.setLayout(column(grid, self._wasted, margin=10))

    def set(self, before: State, after: State) -> None:
        for line, (marker, name, cells) in enumerate(self._lines):
            for widget in (marker, name, *chain(*cells)):
                widget.setVisible(line < len(after.playing))  # a bloc may have conceded
        for line, bloc in enumerate(after.playing):
            marker, name, cells = self._lines[line]
            marker.set(seat(bloc))
            name.set(joined((f"{line + 1}.", SHORT[bloc]), " "))
            for track, (taken, total) in zip(self._tracks, cells, strict=True):
                has = after.count(bloc, track)
                taken.set(verbatim(signed(has - before.count(bloc, track))))
                total.set(verbatim(f"→ {has}"))
        lost = [
            say("{label}: {value}", label=SHORT[bloc], value=amounts(over))
            for bloc in after.playing
            if any((over := income.overflow(before, bloc)).values())
        ]
        self._wasted.set(say("Lost to the pool limits · {blocs}", blocs=joined(lost)))
        self._wasted.setVisible(bool(lost))


def final_panel(table: Table[State]) -> QWidget:
    result = table.game.result(table.state)
    return holder(column(Paragraph(result.reason if result else None, "heading"), STRETCH))
