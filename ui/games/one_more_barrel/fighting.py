"""Reinforcements and battles."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.moves import Battle, Reinforce
from companion.games.one_more_barrel.rules import battles
from companion.games.one_more_barrel.state import Region, State
from ui.games.one_more_barrel.choosing import OneOf
from ui.games.one_more_barrel.dice_entry import DiceEntry
from ui.games.one_more_barrel.form import Panel, asked
from ui.games.one_more_barrel.painting import CENTRE, RIGHT, brush
from ui.games.one_more_barrel.places import place_items
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, holder
from ui.widgets.table import Table
from ui.widgets.theme import px


class Forces(QWidget):
    """The two sides piece by piece, and the ratio between them."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(84))

    def set(self, state: State, region: Region) -> None:
        self._region = region
        self._seats = [state.seat(colour) for colour, count in region.troops for _ in range(count)]
        self._ratio = "{}:{}".format(*battles.ratio_in(region))
        words = say(
            "{troops} against {army}: ratio {ratio}",
            troops=region.army,
            army=region.local_army or 0,
            ratio=self._ratio,
        )
        self.setAccessibleName(tr(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with brush(self, 1) as paint:
            colours, area, army = paint.colours, paint.area, self._region.local_army or 0
            paint.box(area, colours.ground)
            line, inside = QRectF(12, 22, area.width() - 24, 34), area.width() / 2 - 50
            captions = line.translated(0, -24)
            paint.words(captions, tr(say("Players")), 11, colours.muted, bold=True)
            paint.words(captions, tr(say("Local army")), 11, colours.muted, RIGHT, bold=True)
            paint.words(line, str(len(self._seats)), 26, colours.ink, bold=True)
            paint.words(line, str(army), 26, colours.ink, RIGHT, bold=True)
            paint.words(area, self._ratio, 34, colours.accent, CENTRE, bold=True)
            pitch = min(17, inside / max(len(self._seats), army, 1))
            for place, seat in enumerate(self._seats):
                paint.marker(seat, 12 + place * pitch, 68, 7)
            for place in range(army):
                paint.piece("local", area.width() - 28 - place * pitch, 68, colours.ink, 16, 1)


class ReinforcePanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Reinforcements"))
        self._die = DiceEntry(self, [say("Die")], say("Reinforce"))
        self._where, self._forces = Paragraph(role="strong"), Forces()
        self.foresaw.connect(self._face)
        self.arrange(
            self._where, self._forces, fixed=self._die, buttons=(STRETCH, self._die.button)
        )

    def fill(self) -> None:
        self._name = self.state.unreinforced[0]
        self._where.set(say("The local army rallies in {region}.", region=self._name))
        self._die.clear()

    def _face(self) -> None:
        state = self.foreseen or self.state
        self._forces.set(state, state.region(self._name))

    def moves(self) -> Sequence[Move]:
        return [Reinforce(region=self._name, die=self._die.faces[0])]


class BattlePanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table, say("Conflicts"))
        self._front: OneOf[str] = OneOf(say("Region"), (), None, self._face)
        self._forces = Forces()
        victor, loser = say("Takes the region"), say("First losses")
        self._victor: OneOf[Colour] = OneOf(victor, (), None, self.foresee)
        self._loser: OneOf[Colour] = OneOf(loser, (), None, self.foresee)
        self._terms = holder(column(asked(victor, self._victor), asked(loser, self._loser)))
        names = say("Black die: players"), say("White die: local army")
        self._dice = DiceEntry(self, names, say("Fight the battle"))
        self.arrange(
            asked(say("Region"), self._front),
            self._forces,
            self._terms,
            fixed=self._dice,
            buttons=(STRETCH, self._dice.button),
        )

    def fill(self) -> None:
        fronts = self.state.unfought
        self._front.offer(place_items(self.state, fronts), fronts[0])
        self._dice.clear()
        self._face()

    def _face(self) -> None:
        region = self._region = self.state.region(self._front.value or "")
        self._forces.set(self.state, region)
        allies = self.people(colour for colour, _ in region.troops)
        for term in (self._victor, self._loser):
            term.offer(allies, allies[0].value)
        self._terms.setHidden(len(allies) < 2)
        self.foresee()

    def moves(self) -> Sequence[Move]:
        black, white = self._dice.faces
        roller, victor, loser = self._region.troops[0][0], self._victor.value, self._loser.value
        battle = Battle(
            region=self._region.name,
            player_die=black,
            local_die=white,
            victor=None if victor is roller else victor,
            losses=(loser,) if loser and loser is not roller else (),
        )
        return [battle]
