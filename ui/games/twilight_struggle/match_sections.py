"""The four tabs of Match the board. Each gives its fields of the correction."""

from dataclasses import replace
from functools import partial
from typing import Any, Self

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Impossible
from companion.engine.text import Text, say, say_in, verbatim
from companion.games.twilight_struggle.components.cards import CARDS, CHINA
from companion.games.twilight_struggle.components.map import COUNTRIES, REGIONS
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Side,
    leader,
    toward,
)
from companion.games.twilight_struggle.decisions.correcting import PAIRS
from companion.games.twilight_struggle.ledger import MOST_INFLUENCE
from companion.games.twilight_struggle.moves import InEffect, Pile
from companion.games.twilight_struggle.rules.corrections import most_in_effect
from companion.games.twilight_struggle.rules.scoring import SCORED, final_scoring, score_now
from companion.games.twilight_struggle.rules.seen import PILE_NAMES
from companion.games.twilight_struggle.rules.triggers import LASTING
from companion.games.twilight_struggle.rules.turn import MOST_ROUNDS
from companion.games.twilight_struggle.state import LAST_TURN, WINNING_VP, State, seat
from ui.games.twilight_struggle.board.cards import by_name, card_item
from ui.games.twilight_struggle.board.world.atlas import Atlas
from ui.games.twilight_struggle.influence_editor import HOW, InfluenceEditor
from ui.games.twilight_struggle.sides import SIDE_ITEMS
from ui.widgets.buttons import Action, IconButton
from ui.widgets.carrying import Carried
from ui.widgets.choices import Choice, Dropdown, Item, items
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Part, column, discard, panel, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.picker import Picker
from ui.widgets.theme import px

MOST_TYPED = 999


class Section(Carried):
    def take_over(self, old: Self) -> None:
        """For what its inputs do not hold."""

    def fields(self) -> dict[str, Any]:
        """Only what differs from the table. A figure past its limit raises a Refusal."""
        raise NotImplementedError


def _within_limits(name: Text, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        words = say(
            "“{name}” goes from {least} to {most}, so {value} cannot be applied.",
            name=name,
            least=least,
            most=most,
            value=value,
        )
        raise Impossible(words)
    return value


class Limited(Stepper):
    """Takes any figure that is typed, so that a wrong one is refused in words and not cut short."""

    def __init__(
        self, name: Text, least: int, most: int, value: int, on_change: Action | None = None
    ) -> None:
        self._name, self._least, self._most = name, least, most
        super().__init__(name, 0, MOST_TYPED, value, on_change)

    def checked(self) -> int:
        return _within_limits(self._name, self.value, self._least, self._most)

    def _enable(self) -> None:
        self._less.setEnabled(self.value > self._least)
        self._more.setEnabled(self.value < self._most)


def _line(name: Text, *controls: Part) -> Part:
    return row((Paragraph(name), 1), *controls, gap=6)


class InfluenceSection(Section):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._atlas = state, Atlas()
        self._editor = InfluenceEditor(
            self._atlas, state.influence, show_changes=True, most=MOST_TYPED
        )
        side = panel(self._editor, Paragraph(HOW, "small"), STRETCH, gap=12, margin=8)
        side.setFixedWidth(px(250))
        self.setLayout(row((self._atlas, 1), side, gap=6))
        self.setFocusProxy(self._editor)
        self._editor.changed.connect(self._score)
        self._score()

    def _score(self) -> None:
        state = replace(self._state, influence=self._editor.influence)
        self._atlas.set_scores([score_now(state, area) for area in SCORED], final_scoring(state))

    def fields(self) -> dict[str, Any]:
        before = self._state.influence
        changed = {
            c: tuple(held) for c, held in self._editor.influence.items() if held != before[c]
        }
        for country, held in changed.items():
            _within_limits(COUNTRIES[country].name, max(held), 0, MOST_INFLUENCE)
        return {"influence": changed} if changed else {}


class TracksSection(Section):
    def __init__(self, state: State, *, joining: bool) -> None:
        super().__init__()
        self._state = state
        ahead = say("Who leads")
        self._ahead: Choice[Side] = Choice(ahead, SIDE_ITEMS, leader(state.vp) or US)
        self._vp = Limited(say("Victory points"), 0, max(WINNING_VP, abs(state.vp)), abs(state.vp))
        self._defcon = Limited(verbatim("DEFCON"), 1, 5, state.defcon)
        self._china: Choice[Side] = Choice(CARDS[CHINA].name, SIDE_ITEMS, state.china)
        self._face_up = Toggle(say("face up"), state.china_face_up)
        self._pairs = {
            (field, side): Limited(
                say("{label}: {value}", label=name, value=SIDE_NAMES[side]),
                0,
                max(most, getattr(state, field).of(side)),
                getattr(state, field).of(side),
            )
            for field, (name, most) in PAIRS.items()
            for side in SIDES
        }
        self._restart = Toggle(say("Resume play from here"), joining)
        resume = partial(self._restart.setChecked, True)
        self._turn = Limited(say("Turn"), 1, LAST_TURN, state.turn, resume)
        rounds = [
            Item(n, say_in("action round", "Round {n}", n=n) if n else say("Headlines"))
            for n in range(MOST_ROUNDS + 1)
        ]
        self._round = Dropdown(say("Action round"), rounds, state.round, resume)
        self._phasing: Choice[Side] = Choice(say("Side to play"), SIDE_ITEMS, state.phasing, resume)
        tracks = panel(
            _line(say("Victory points"), self._ahead, self._vp),
            _line(verbatim("DEFCON"), self._defcon),
            _line(CARDS[CHINA].name, self._china, self._face_up),
            *(self._pair(field, name) for field, (name, _) in PAIRS.items()),
            STRETCH,
            gap=12,
        )
        moment = panel(
            _line(say("Turn"), self._turn),
            _line(say("Action round"), self._round),
            _line(say("Side to play"), self._phasing),
            self._restart,
            Paragraph(say("Whatever is unfinished is dropped, and that round begins."), "small"),
            STRETCH,
            gap=12,
        )
        self.setLayout(column(scrolling(row((tracks, 3), (moment, 2)))))

    def _pair(self, field: str, name: Text) -> Part:
        return _line(name, *(row(Marker(seat(s), 16), self._pairs[field, s]) for s in SIDES))

    def fields(self) -> dict[str, Any]:
        state = self._state
        entered = {
            "vp": toward(self._ahead.value or US, self._vp.checked()),
            "defcon": self._defcon.checked(),
            "china": self._china.value,
            "china_face_up": self._face_up.isChecked(),
        }
        fields: dict[str, Any] = {k: v for k, v in entered.items() if v != getattr(state, k)}
        for (field, side), figure in self._pairs.items():
            if figure.value != getattr(state, field).of(side):
                fields.setdefault(field, {})[side] = figure.checked()
        if self._restart.isChecked():
            phasing = self._phasing.value or USSR
            fields |= {"turn": self._turn.checked(), "round": self._round.value, "phasing": phasing}
        return fields


class CardsSection(Section):
    """Choose a pile, then name its cards one after another."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._moved: dict[str, Pile] = {}
        piles: list[Pile] = ["discard", "removed", "unseen", "held", "future"]
        self._pile = Choice(say("Put cards in"), items(piles, PILE_NAMES.__getitem__), piles[0])
        self._picker: Picker[str] = Picker(say("Type a card’s name"), [], self._move)
        self._changes: Picker[str] = Picker(say("Cards moved"), [], self._restore)
        self._changes.search.hide()
        self._reshuffle = Toggle(say("The discards were shuffled in"))
        moved = (
            Label(say("Cards moved"), "heading"),
            Paragraph(say("A click takes one back."), "small"),
        )
        self.setLayout(
            row(
                (panel(Label(say("Put cards in"), "heading"), self._pile, (self._picker, 1)), 3),
                (panel(*moved, (self._changes, 1), self._reshuffle), 2),
            )
        )
        self._pile.changed.connect(self._picker.setFocus)
        self.setFocusProxy(self._picker)
        self._show()

    def take_over(self, old: Self) -> None:
        self._moved = old._moved
        self._show()

    def _move(self, card: str) -> None:
        self._moved[card] = self._pile.value or "discard"
        self._show()

    def _restore(self, card: str) -> None:
        del self._moved[card]
        self._show()

    def _show(self) -> None:
        state, piles = self._state, {**self._state.piles, **self._moved}
        self._picker.search.clear()
        for picker, cards in ((self._picker, piles), (self._changes, self._moved)):
            picker.offer(card_item(c, PILE_NAMES[piles[c.id]]) for c in by_name(state, cards))
        self._changes.list.setVisible(bool(self._moved))  # empty, it would read as a failed search

    def fields(self) -> dict[str, Any]:
        fields = {"cards": self._moved, "reshuffle": self._reshuffle.isChecked()}
        return {name: value for name, value in fields.items() if value}


class EffectLine(QWidget):
    def __init__(self, state: State, effect: InEffect) -> None:
        super().__init__()
        self._card = card = state.card(effect.card)
        self._side: Dropdown[Side] = Dropdown(say("Played by"), SIDE_ITEMS, effect.side)
        self._region = Dropdown(say("Region"), items(REGIONS, REGIONS.__getitem__), effect.region)
        self._now = Toggle(say("this turn"))
        self.remove = IconButton("close", say("Remove {card}", card=card.name))
        self.setLayout(
            row((Paragraph(card.name), 1), self._side, self._region, self._now, self.remove)
        )
        self._side.setVisible(card.side is None)
        self._region.setVisible(card.id == "chernobyl")
        self._now.setVisible(card.id == "north_sea_oil" and not state.effect(card.id))

    def effect(self) -> InEffect:
        return InEffect(
            card=self._card.id,
            side=self._card.side or self._side.value,
            region=None if self._region.isHidden() else self._region.value,
            this_turn=self._now.isChecked(),
        )


class EffectsSection(Section):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._lines: list[EffectLine] = []
        self._list = column(gap=2)
        cards = by_name(state, (card for card in LASTING if card in state.piles))
        self._picker = Picker(say("Type a card’s name"), map(card_item, cards), self._begin)
        listed = scrolling(column(self._list, STRETCH))
        self.setLayout(
            row(
                (panel(Label(say("Add an effect"), "heading"), (self._picker, 1)), 2),
                (panel(Label(say("In effect"), "heading"), (listed, 1)), 3),
            )
        )
        self.setFocusProxy(self._picker)
        for effect in state.effects:
            self._add(InEffect(card=effect.card, side=effect.side, region=effect.region))
        self._before = self._effects()

    def take_over(self, old: Self) -> None:
        for line in list(self._lines):
            self._drop(line)
        for effect in old._effects():
            self._add(effect)

    def _begin(self, card: str) -> None:
        self._picker.search.clear()
        listed = sum(effect.card == card for effect in self._effects())
        if listed < most_in_effect(self._state.card(card)):
            self._add(InEffect(card=card))

    def _add(self, effect: InEffect) -> None:
        line = EffectLine(self._state, effect)
        line.remove.clicked.connect(lambda: self._drop(line))
        self._lines.append(line)
        self._list.insertWidget(0, line)  # the newest stays in sight, with its side or region

    def _drop(self, line: EffectLine) -> None:
        self._lines.remove(line)
        self._list.removeWidget(line)
        discard(line)

    def _effects(self) -> tuple[InEffect, ...]:
        return tuple(line.effect() for line in self._lines)

    def fields(self) -> dict[str, Any]:
        return {} if self._effects() == self._before else {"effects": self._effects()}
