"""What the desk shows when no bloc is acting: the setup, and phase 0."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine import dice
from companion.engine.errors import Unreadable
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, signed, verbatim
from companion.games.defcon_1 import facts, turns
from companion.games.defcon_1.box import Box, box_of, facts_of
from companion.games.defcon_1.checklist import checklist
from companion.games.defcon_1.guide import PHASE_0
from companion.games.defcon_1.modes import RIVALS, Setup
from companion.games.defcon_1.moves import Allegiance, BoxFacts, StartTurn
from companion.games.defcon_1.pieces import BLOCS, RESOURCES, SHORT, Bloc, seat
from companion.games.defcon_1.state import State
from ui.games.defcon_1.form import Form, bloc_items
from ui.widgets.box_facts import FactSheet, remember
from ui.widgets.buttons import Button
from ui.widgets.inputs import Choice
from ui.widgets.labels import Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, column, holder, panel, row, scrolling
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
    """The played blocs' boards, all in one go. Whatever is complete is kept."""
    state = table.state
    parts = dict.fromkeys(key.partition(".")[0] for key in facts.wanted(state))
    tables = [facts.table(state.box, part, state.blocs) for part in parts]
    known = {**table.facts.all(), **facts_of(state.box)}

    def save(changes: dict[str, Any]) -> None:
        remember(table.facts, changes)
        known.update(changes)
        box = box_of(known)
        if lacking := [key for key in facts.wanted(state) if box.fact(key) is None]:
            title = facts.title(box, lacking[0])
            raise Unreadable(say("Enter this from the box first: {fact}.", fact=title))
        table.play(BoxFacts(box=_only(known, facts.wanted(state))))

    sheet = FactSheet(tables, known, save)
    if all(box_of(known).fact(key) for key in facts.wanted(state)):
        use = Button(say("Use the remembered figures"), lambda: save({}))
        return holder(column(row(use, STRETCH), (sheet, 1)))
    return sheet


def _only(known: dict[str, Any], keys: list[str]) -> Box:
    return box_of({key: value for key, value in known.items() if key.rpartition(".")[0] in keys})


def setup_panel(table: Table[State]) -> QWidget:
    start = say("Start turn {n}", n=1)
    button = Button(start, lambda: table.play(StartTurn()), "primary", key="Return")
    return holder(column((scrolling(checklist_view(table.state.setup)), 1), row(STRETCH, button)))


class AllegianceForm(Form):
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
        chosen = hasattr(self, "_side") and self._side.value
        return say("Take that side") if chosen else say("Roll for it")

    def built(self) -> Move:
        return Allegiance.model_validate({"ally": self._side.value or RIVALS[0]})

    def changed(self) -> None:
        super().changed()
        self.preview.setVisible(self._side.value is not None)

    def confirm(self) -> None:
        self.table.play(self.built() if self._side.value else turns.allegiance_by(*dice.roll(1)))


class InitializationForm(Form):
    """The whole of phase 0 in one table: who takes what, in the new order."""

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(px(10))
        self._grid.setVerticalSpacing(px(6))
        self._takings = panel(self._grid, look="inset", margin=10)
        self.lay_out(self._takings, bullets(PHASE_0, numbered=True))
        self.preview.hide()

    def verb(self) -> Text:
        return say("Start turn {n}", n=self.state.turn)

    def built(self) -> Move:
        return StartTurn()

    def adapt(self) -> None:
        seen = self.table.preview(StartTurn())
        self._takings.setVisible(seen.impossible is None)
        if seen.impossible or self._grid.count():
            return
        centre = Qt.AlignmentFlag.AlignCenter
        for place, name in enumerate(RESOURCES.values(), 2):
            self._grid.addWidget(Label(name, "caption"), 0, place, centre)
        for line, bloc in enumerate(seen.after.playing, 1):
            self._grid.addWidget(Marker(seat(bloc), 16), line, 0)
            self._grid.addWidget(Label(joined((f"{line}.", SHORT[bloc]), " "), "strong"), line, 1)
            for place, resource in enumerate(RESOURCES, 2):
                has = seen.after.count(bloc, resource)
                taken = Label(verbatim(signed(has - self.state.count(bloc, resource))), "heading")
                cell = row(STRETCH, taken, Label(verbatim(f"→ {has}"), "small"), STRETCH, gap=4)
                self._grid.addLayout(cell, line, place)


def final_panel(table: Table[State]) -> QWidget:
    result = table.game.result(table.state)
    return holder(column(Paragraph(result.reason if result else None, "heading"), STRETCH))
