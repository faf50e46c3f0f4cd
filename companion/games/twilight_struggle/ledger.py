"""A move’s working copy of the state: each change is made and told in one place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from companion.engine.consequences import Changed, Noted, Scored
from companion.engine.text import Text, say, say_n
from companion.engine.worksheet import Worksheet
from companion.games.twilight_struggle import versions
from companion.games.twilight_struggle.components.map import COUNTRIES, holder
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    Pair,
    Side,
    lead,
    leader,
    other,
    toward,
)
from companion.games.twilight_struggle.moves import Pile
from companion.games.twilight_struggle.state import (
    WINNING_VP,
    Effect,
    Ending,
    Owed,
    Pending,
    Reason,
    State,
)

MOST_MILITARY = 5
MOST_INFLUENCE = 100  # only so that a correction can always restate it


def _with_cause(change: Text, cause: Text | None) -> Text:
    return say("{change} ({cause})", change=change, cause=cause) if cause else change


class Ledger(Worksheet[State]):
    def push(self, *steps: Pending) -> None:
        """These happen next, in this order."""
        self.set(stack=(*steps, *self.state.stack))

    def pop(self) -> Pending:
        step = self.state.stack[0]
        self.set(stack=self.state.stack[1:])
        return step

    def drop(self, unwanted: Pending) -> None:
        self.set(stack=tuple(step for step in self.state.stack if step is not unwanted))

    def end(self, winner: Side | None, reason: Reason) -> None:
        """The first ending stands."""
        if not self.state.ending:
            self.set(ending=Ending(winner, reason), phase="over")

    # The map

    def add(self, side: Side, country: str, points: int) -> None:
        held = self.state.influence[country]
        self.set_influence(country, held.plus(side, min(points, MOST_INFLUENCE - held.of(side))))

    def set_influence(self, country: str, after: Pair) -> None:
        before = self.state.influence[country]
        self.set(influence={**self.state.influence, country: after})
        was, now = holder(country, before), holder(country, after)
        changed = [side for side in SIDES if before.of(side) != after.of(side)]
        changed.sort(key=lambda side: after.of(side) > before.of(side))  # markers come off first
        for side in changed:
            cause = None
            if was != now and side == changed[-1]:
                # Translators: Of a country, after a change of influence in it.
                cause = say("{side} control", side=SIDE_NAMES[now]) if now else say("uncontrolled")
            name, track = COUNTRIES[country].name, SIDE_NAMES[side]
            self.consequences.append(
                Changed(name, track, before.of(side), after.of(side), cause, on_board=True)
            )

    # The tracks

    def gain(self, side: Side, points: int, cause: Text | None = None) -> None:
        self.move_vp(toward(side, points), cause)
        self.check_vp()

    def move_vp(self, us_net: int, cause: Text | None = None) -> None:
        before = self.state.vp
        if us_net and not self.state.ending:
            self.set(vp=before + us_net)
            was, now = (lead(vp) if vp else 0 for vp in (before, self.state.vp))
            change = say("VP: {before} → {after}", before=was, after=now)
            back = say("VP: {before} → {after}", before=now, after=was)
            told = partial(Scored, cause=cause) if cause else Noted
            self.consequences.append(told(_with_cause(change, cause), opposite=back, on_board=True))

    def check_vp(self) -> None:
        """A lead of 20 wins, but only once the card has paid the other side too."""
        state, ahead = self.state, leader(self.state.vp)
        owing = any(isinstance(step, Owed) and step.side != ahead for step in state.stack)
        waits = owing and versions.pays_both_sides_before_victory(state)
        if abs(state.vp) >= WINNING_VP and not waits:
            self.end(ahead, "vp")

    def set_defcon(self, level: int, cause: Text | None = None) -> None:
        before, after = self.state.defcon, max(1, min(5, level))
        if before == after or self.state.ending:
            return
        self.set(defcon=after, fell_to_defcon_2=self.state.fell_to_defcon_2 or after == 2)
        change = say("DEFCON {before} → {after}", before=before, after=after)
        back = say("DEFCON {before} → {after}", before=after, after=before)
        self.note(_with_cause(change, cause), on_board=True, opposite=back)
        if after == 1:
            self.end(other(self.state.phasing), "defcon")

    def add_military(self, side: Side, points: int) -> None:
        self.set_military(side, min(MOST_MILITARY, self.state.military.of(side) + points))

    def set_military(self, side: Side, after: int) -> None:
        if (before := self.state.military.of(side)) != after:
            self.set(military=self.state.military.put(side, after))
            track = say("military operations")
            self.consequences.append(Changed(SIDE_NAMES[side], track, before, after, on_board=True))

    def set_space(self, side: Side, after: int) -> None:
        if (before := self.state.space.of(side)) != after:
            self.set(space=self.state.space.put(side, after))
            track = say("space race")
            self.consequences.append(Changed(SIDE_NAMES[side], track, before, after, on_board=True))

    # The cards

    def put(self, card: str, pile: Pile) -> None:
        if card not in self.state.piles:
            return
        self.set(piles={**self.state.piles, card: pile})
        if pile == "removed":
            name = self.state.card(card).name
            if self.state.effect(card):
                words = say("{card} stays in view while it lasts, then leaves the game", card=name)
            else:
                words = say("{card} leaves the game", card=name)
            self.note(words, on_board=True)

    def from_hand(self, side: Side, card: str, pile: Pile) -> None:
        self.set(hands=self.state.hands.plus(side, -1))
        self.put(card, pile)
        if card == "missile_envy":  # nobody owes a card that has left their hand
            self.cancel(card)

    def draw(self, cards: Pair) -> None:
        """As soon as the last card is taken, the discards become the draw pile."""
        count, left = sum(cards), self.state.draw_pile
        if count > left or (0 < count == left and versions.reshuffles_at_once(self.state)):
            self._run_out(left)
        hands = self.state.hands
        self.set(hands=Pair(hands.us + cards.us, hands.ussr + cards.ussr))

    def discard_from_draw_pile(self, cards: Sequence[str]) -> None:
        left = self.state.draw_pile
        for card in cards:
            self.put(card, "discard")
        if not self.state.draw_pile and versions.reshuffles_at_once(self.state):
            self._run_out(left)

    def _run_out(self, left: int) -> None:
        self.note(
            say_n(
                "The draw pile runs out after {n} card: shuffle the discards into a new one",
                "The draw pile runs out after {n} cards: shuffle the discards into a new one",
                left,
            ),
            on_board=True,
        )
        # Whatever has not been seen by now can only be in a hand.
        self.move_cards("unseen", "held")
        self.reshuffle()

    def reshuffle(self) -> None:
        self.move_cards("discard", "unseen")
        self.set(reshuffles=self.state.reshuffles + 1)

    def move_cards(self, source: Pile, target: Pile) -> None:
        self.set(piles={c: target if p == source else p for c, p in self.state.piles.items()})

    def give_china(self, side: Side, *, face_up: bool) -> None:
        if (side, face_up) == (self.state.china, self.state.china_face_up):
            return
        self.set(china=side, china_face_up=face_up)
        if face_up:
            words = say("The China Card: {side}, face up", side=SIDE_NAMES[side])
        else:
            words = say("The China Card: {side}, face down", side=SIDE_NAMES[side])
        self.note(words, on_board=True)

    def begin(self, effect: Effect) -> None:
        self.set(effects=(*self.state.effects, effect))
        self.note(say("{card} is in effect", card=self.state.card(effect.card).name))

    def amend(self, card: str, **changes: Any) -> None:
        effects = self.state.effects
        self.set(effects=tuple(replace(e, **changes) if e.card == card else e for e in effects))

    def cancel(self, card: str) -> None:
        if self.state.effect(card):
            self.set(effects=tuple(e for e in self.state.effects if e.card != card))
            words = say("{card} is no longer in effect", card=self.state.card(card).name)
            # These are the cards that the table was told to keep in view.
            self.note(words, on_board=self.state.piles.get(card) in ("removed", "table"))
            if card == "shuttle_diplomacy" and self.state.piles[card] == "table":
                self.put(card, "discard")


@dataclass(frozen=True)
class Step(Pending):
    """Most steps run by themselves; a Question waits for a move."""

    def run(self, ledger: Ledger) -> None:
        raise NotImplementedError
