"""Names, options and the die, changed in mid-game."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon.components import Power
from companion.games.defcon.moves import Die, Settings
from companion.games.defcon.state import State
from ui.games.defcon import die
from ui.games.defcon.options import OptionFields
from ui.widgets.buttons import Button
from ui.widgets.inputs import Field
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, column, panel, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.names import NameField
from ui.widgets.table import Table
from ui.widgets.theme import px


def name_field(power: Power, player: str) -> Field:
    name = say("Player of {power}", power=power.label)
    return NameField(name, player, placeholder=say("Player’s name (optional)"))


class SettingsPage(QWidget):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table, state = table, table.state
        self._names = {p: name_field(p, state.players.get(p, "")) for p in state.powers}
        self._options = OptionFields(state.options)
        self._faces = die.faces_field(state.hit_faces or die.remembered(table.facts))
        self._faces_before = self._faces.value
        names = QGridLayout()
        names.setSpacing(px(8))
        for line, (power, field) in enumerate(self._names.items()):
            names.addWidget(Marker(power.seat()), line, 0)
            names.addWidget(Label(power.label, "strong"), line, 1)
            names.addWidget(field, line, 2)
        known = state.hit_faces or die.remembered(table.facts)
        note = say("How many of the die’s six faces show a hit?")
        guess = None if known else Paragraph(say("This figure is our guess."), "small")
        players = panel(Label(say("Players"), "heading"), names)
        dice = panel(
            Label(say("Combat dice"), "heading"), row((Paragraph(note), 1), self._faces), guess
        )
        options = self._options
        rules = panel(Label(say("Table options"), "heading"), options.armageddon, options.others)
        both = row((column(players, dice, STRETCH), 1), (column(rules, STRETCH), 1))
        apply = Button(say("Apply"), self._apply, "primary", key="Return")
        self.setLayout(column((scrolling(both), 1), row(STRETCH, apply)))

    def showEvent(self, event: QShowEvent) -> None:
        next(iter(self._names.values())).setFocus()

    def _apply(self) -> None:
        state = self._table.state
        players = {power: field.value for power, field in self._names.items() if field.value}
        options = self._options.value
        change = Settings(
            players=players if players != state.players else None,
            options=options if options != state.options else None,
        )
        moves: list[Move] = [change] if change != Settings() else []
        if self._faces.value != self._faces_before:
            self._table.facts.remember(die.HIT_FACES, self._faces.value)
            moves.append(Die(hit_faces=self._faces.value))
        self._table.play(*moves, then=lambda: self._table.page_wanted.emit(""))
