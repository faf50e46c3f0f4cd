"""The part of the sheet for what lasts: cards in effect, closed land, this round's sabotage."""

from functools import partial
from typing import Self

from companion.engine.text import say, verbatim
from companion.games.defcon.components import HOME_TERRITORIES, LASTING, Nobody, Power
from companion.games.defcon.moves import Effect, Target
from companion.games.defcon.rules import lasting
from companion.games.defcon.state import State
from ui.games.defcon.match.grids import add_line, count_field, grid_of_powers, of
from ui.widgets.buttons import Action, Button, IconButton
from ui.widgets.captions import counted
from ui.widgets.carrying import Carried
from ui.widgets.choices import Dropdown, Item, items
from ui.widgets.inputs import tick
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import Slot, column, flow, row


class EffectFields(Carried):
    def __init__(self, state: State, on_change: Action) -> None:
        super().__init__()
        self._state, self._on_change = state, on_change
        self.effects = state.effects
        self._list = Slot()
        powers = [Item(power, power.label, power.seat()) for power in state.powers]
        cards = items(LASTING, lambda card: card.label)
        self._card = Dropdown(say("Lasting card"), cards, on_change=self._show)
        self._on = Dropdown(say("Affects"), powers)
        self._by = Dropdown(say("Played by"), powers, powers[-1].value)
        self._by_whom = counted(say("Played by"), self._by)
        add = Button(say("Add the card"), self._add)
        new = flow(
            counted(say("Lasting card"), self._card),
            counted(say("Affects"), self._on),
            self._by_whom,
            counted(verbatim(""), add),
        )
        grid = grid_of_powers(say("This round"), state.powers)
        self._sabotage = {}
        for power, hq in state.powers.items():
            name = say("Sabotaged by {power}", power=power.label)
            self._sabotage[power] = boxes = {
                victim: tick(of(name, victim.label), victim in hq.sabotaged, on_change)
                for victim in state.rivals(power)
            }
            add_line(grid, name, map(boxes.get, state.powers))
        name = say("Neutral land closed to attack")
        self._closed = {
            colour: count_field(
                of(name, colour.label), 0, HOME_TERRITORIES, len(self._was(colour)), on_change
            )
            for colour in state.powers
        }
        add_line(grid, name, self._closed.values())
        self.setLayout(column(Label(say("Cards in effect"), "strong"), self._list, new, grid))
        self._show()

    @property
    def sabotaged(self) -> dict[Power, tuple[Power, ...]]:
        ticked = {}
        for power, boxes in self._sabotage.items():
            before = self._state.powers[power].sabotaged
            now = tuple(victim for victim, box in boxes.items() if box.isChecked())
            ticked[power] = before if set(now) == set(before) else now
        return ticked

    @property
    def closed(self) -> tuple[Target, ...]:
        closed: list[Target] = []
        for colour, number in self._closed.items():
            more = [Target(holder=Nobody.NEUTRAL, colour=colour)] * number.value()
            closed += (self._was(colour) + more)[: number.value()]
        same = len(closed) == len(self._state.closed) and set(closed) == set(self._state.closed)
        return self._state.closed if same else tuple(closed)

    def take_over(self, old: Self) -> None:
        self._become(old.effects)

    def _was(self, colour: Power) -> list[Target]:
        return [target for target in self._state.closed if target.colour is colour]

    def _show(self) -> None:
        self._by_whom.setVisible(self._card.value in lasting.BETWEEN_TWO)
        lines = []
        for index, effect in enumerate(self.effects):
            words = of(lasting.label(effect), effect.on.label)
            remove = IconButton(
                "close", say("Remove {what}", what=words), partial(self._drop, index)
            )
            lines.append(row((Paragraph(words), 1), remove))
        self._list.put(column(*lines, gap=0) if lines else None)

    def _add(self) -> None:
        card = self._card.value
        by = self._by.value if card in lasting.BETWEEN_TWO else None
        self._become((*self.effects, Effect(card=card, on=self._on.value, by=by))[:100])

    def _drop(self, index: int) -> None:
        self._become(self.effects[:index] + self.effects[index + 1 :])

    def _become(self, effects: tuple[Effect, ...]) -> None:
        self.effects = effects
        self._show()
        self._on_change()
