"""The rebels' turn: placing, moving, and bomb attacks with their odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, joined, percent, say, signed, verbatim
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import MOST_STRENGTH, Colour
from companion.games.one_more_barrel.moves import (
    ArmRebels,
    Attack,
    MoveRebels,
    Repair,
    RestRebels,
    Target,
)
from companion.games.one_more_barrel.overview import rebel_words
from companion.games.one_more_barrel.rules import bombs, rebels
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.choosing import NameChips, OneOf
from ui.games.one_more_barrel.dice_entry import DiceEntry
from ui.games.one_more_barrel.form import Form, Panel, asked
from ui.games.one_more_barrel.painting import RIGHT, brush
from ui.games.one_more_barrel.places import PlacePicker, known_names, place_items
from ui.widgets import theme
from ui.widgets.buttons import Button
from ui.widgets.choices import Item
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, column
from ui.widgets.preview import PreviewBox
from ui.widgets.table import Table
from ui.widgets.theme import px

_LINE = 20


def _title(state: State, player: Colour) -> Text:
    return say("{player}: rebels", player=state.name(player))


class RebelsPanel(Panel):
    """For rebels that are in the country."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._where = Paragraph(role="heading")
        attack = self.opening(lambda: AttackForm(table, self.actor))
        move = self.opening(lambda: RebelMovePanel(table).refill(self.actor))
        self._arm = Button(say("Strengthen by 1"), partial(self.play_as_actor, ArmRebels), key="G")
        self._bomb = Button(say("Bomb attack…"), attack, key="B")
        choices = (
            self._arm,
            Button(say("Move one region…"), move, key="M"),
            self._bomb,
            Button(say("Lie low"), partial(self.play_as_actor, RestRebels), key="L"),
        )
        for choice in choices:
            choice.setMinimumHeight(px(48))
        self.arrange(self._where, *choices, buttons=())

    def fill(self) -> None:
        state, player = self.state, self.actor
        self.title = _title(state, player)
        self._where.set(rebel_words(state, player))
        self._arm.setEnabled(state.players[player].rebel_strength < MOST_STRENGTH)
        self._bomb.setEnabled(bool(bombs.targets_by_region(state, player)))


class RebelMovePanel(Panel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._how = Paragraph(role="muted")
        self._to = PlacePicker(say("To"), table, self.foresee, numbered=False)
        self._cancel = self.cancel()
        self._rest = Button(say("Lie low"), partial(self.play_as_actor, RestRebels), key="L")
        self._outside = Button(say("Outside"), partial(self.play_as_actor, MoveRebels), key="O")
        others = self._cancel, self._rest, self._outside
        self.arrange(
            self._how,
            asked(say("To"), self._to),
            buttons=(*others, STRETCH, self.confirm(say("Go there"))),
        )

    def fill(self) -> None:
        state, own = self.state, self.state.players[self.actor]
        self.title = _title(state, self.actor)
        names = [name for name in known_names(state) if rebels.may_go(state, self.actor, name)]
        how = say("Move to an adjacent region; from outside the country, to an eastern one.")
        if not own.rebel_strength:
            how = say("Start in an eastern region that nobody holds.")
        self._how.set(how)
        self._cancel.setVisible(own.rebels_inside)
        self._rest.setHidden(bool(own.rebel_strength) or rebels.must_be_placed(state, self.actor))
        self._outside.setHidden(bool(own.rebel_strength))
        starts = rebels.eastern(state)
        usual = None if own.rebel_region else next((n for n in starts if n in names), None)
        self.first = self._to.offer(names, usual).first

    def moves(self) -> Sequence[Move]:
        return [MoveRebels(player=self.actor, region=self._to.value)]


class Odds(QWidget):
    """A bar for each outcome of the 36 rolls."""

    def set(self, target: Target, odds: dict[bombs.Harm, Fraction]) -> None:
        self._lines = [
            (
                tr(bombs.outcome_words(target, harm)),
                tr(joined((f"{share * 36}/36", percent(float(share))))),
                harm,
                float(share),
            )
            for harm, share in odds.items()
        ]
        self.setAccessibleName("; ".join(f"{what} {chance}" for what, chance, *_ in self._lines))
        self.setFixedHeight(px(_LINE * len(odds)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with brush(self, 1) as paint:
            colours = paint.colours
            for place, (what, chance, harm, share) in enumerate(self._lines):
                line = QRectF(0, place * _LINE, paint.area.width(), _LINE - 1)
                ink = (
                    colours.danger
                    if harm.destroyed
                    else colours.warning
                    if harm.repairable
                    else colours.good
                )
                paint.box(line, colours.ground, radius=4)
                bar = QRectF(0, line.y(), line.width() * share, line.height())
                paint.box(bar, theme.tinted(ink, 0.3), radius=4)
                line.adjust(6, 0, -6, 0)
                used = paint.words(line, chance, 12, colours.ink, RIGHT, bold=True)
                paint.words(line.adjusted(0, 0, -used - 6, 0), what, 12, colours.ink)


class AttackForm(Form):
    def __init__(self, table: Table[State], player: Colour) -> None:
        super().__init__(table, say("Bomb attack"), player)
        self._player, self._targets = player, bombs.targets_by_region(self.state, player)
        self._base = self.state.players[player].rebel_region
        nearest = [self._base, *self.state.next_to(self._base), *self._targets]
        chosen = next(name for name in nearest if name in self._targets)
        regions = place_items(self.state, self._targets)
        self._region = OneOf(say("Region"), regions, chosen, self._aim)
        self._aiming, self._terms = Slot(), Slot()
        self._defence, self._odds = Paragraph(role="small"), Odds()
        self._dice = DiceEntry(self, (say("First die"), say("Second die")), say("Detonate"))
        self._aim()
        self.lay_out(
            asked(say("Region"), self._region),
            self._aiming,
            self._terms,
            column(self._defence, self._odds, gap=4),
            fixed=self._dice,
            buttons=(STRETCH, self.cancel(), self._dice.button),
        )

    def _aim(self) -> None:
        state = self.state
        offers = [
            Item((victim, target), bombs.TARGETS[target], state.seat(victim), state.name(victim))
            for victim, target in self._targets[self._region.value or ""]
        ]
        self._target = OneOf(say("Target"), offers, offers[0].value, self._muster)
        self._aiming.put(asked(say("Target"), self._target))
        self._muster()

    def _muster(self) -> None:
        assert self._target.value is not None
        state, name, victim = self.state, self._region.value or "", self._target.value[0]
        around = [Item(n, verbatim(n)) for n in bombs.relevant_neighbours(state, name, victim)]
        allies = self.people(bombs.possible_allies(state, self._player, victim))
        police = self.people(bombs.possible_defenders(state, self._player, victim))
        labels = say("Next door"), say("Rebel allies"), say("Allied police")
        self._neighbours = NameChips(
            labels[0], around, [self._base, *state.next_to(name)], self._weigh
        )
        self._allies = NameChips(labels[1], allies, (), self._weigh)
        self._defenders = NameChips(labels[2], police, (), self._weigh)
        chips: list[QWidget] = [self._neighbours, self._allies, self._defenders]
        lines = list(map(asked, labels, chips))
        self._terms.put(column(*lines, gap=4))
        for line, offered in zip(lines, (around, allies, police), strict=True):
            line.setHidden(not offered)
        self._weigh()

    def _attack(self, first: int, second: int) -> Attack:
        assert self._target.value is not None
        victim, target = self._target.value
        return Attack(
            player=self._player,
            region=self._region.value or "",
            victim=victim,
            target=target,
            dice=(first, second),
            neighbours=self._neighbours.values,
            apart=tuple(
                name
                for name in bombs.relevant_neighbours(self.state, self._region.value or "", victim)
                if name not in self._neighbours.values
                and name in self.state.next_to(self._region.value or "")
            ),
            allies=self._allies.values,
            defenders=self._defenders.values,
        )

    def _weigh(self) -> None:
        plan = self._attack(1, 1)  # neither the defence nor the odds read the dice
        terms = [joined((name, signed(n)), " ") for name, n in bombs.defence(self.state, plan) if n]
        total = signed(bombs.defence_total(self.state, plan)).removeprefix("+")
        self._defence.set(say("Defence {total}: {terms}", total=total, terms=joined(terms, ", ")))
        self._odds.set(plan.target, bombs.odds(self.state, plan))
        self.foresee()

    def moves(self) -> Sequence[Move]:
        return [self._attack(*self._dice.faces)]


class RepairPanel(Form):
    def __init__(self, table: Table[State]) -> None:
        damage = table.state.damage
        assert damage is not None
        title = say("{player}: repairs", player=table.state.name(damage.owner))
        super().__init__(table, title, damage.owner)
        mend, abandon = (Repair(player=damage.owner, pay=pay) for pay in (True, False))
        what = joined((damage.region, components.BUILDINGS[damage.building]))
        pay = say("Repair for {cost}", cost=components.dollars(damage.cost))
        self.lay_out(
            Paragraph(what, "heading"),
            Paragraph(say("Without repairs:"), "muted"),
            PreviewBox(table.preview(abandon)),
            buttons=(
                Button(say("Give it up"), self.playing(abandon), "danger", key="G"),
                STRETCH,
                Button(pay, self.playing(mend), "primary", key="Return"),
            ),
        )
