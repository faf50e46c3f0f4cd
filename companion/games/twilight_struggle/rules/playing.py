"""Playing a card in an action round."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.errors import Objection
from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.cards import CHINA, UN, era_of
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, US, USSR, Side, other
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.moves import Play, Use
from companion.games.twilight_struggle.rules import space
from companion.games.twilight_struggle.rules.hands import too_small
from companion.games.twilight_struggle.rules.modifiers import ops_value
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.questions import Question, misplaced
from companion.games.twilight_struggle.rules.rolls import TRAP_OPS, TRAPS, Escape
from companion.games.twilight_struggle.rules.steps import Gain
from companion.games.twilight_struggle.rules.triggers import Event, barred, flower_power
from companion.games.twilight_struggle.state import State

USES: tuple[Use, ...] = ("ops", "event_first", "event", "space", "un", "discard")


def usual_rounds(turn: int) -> int:
    return 6 if era_of(turn) == "early" else 7


def use_label(state: State, side: Side, card: str, use: Use) -> Text:
    if use == "ops" and state.card(card).side == other(side):
        return say("Ops, then the event")
    if use == "event" and state.card(card).scoring:
        return say("Score the region")
    labels = {
        "ops": say("Operations"),
        "event_first": say("The event, then ops"),
        "event": say("Event"),
        "space": say("Space race"),
        "un": say("Ops, with UN Intervention"),
        "discard": say("Discard and roll"),
    }
    return labels[use]


def sets_off_event(state: State, side: Side, card: str, use: Use) -> bool:
    """An opponent's event comes with its card's ops."""
    hostile = state.card(card).side == other(side)
    return use == "event" or (hostile and use in ("ops", "event_first"))


def _intervenes(card: str, use: Use) -> bool:
    """Either card of the pair may be the one that is named first."""
    return use == "un" or (card, use) == (UN, "event")


def intervention_bonus(state: State) -> tuple[Step, ...]:
    return (Gain(USSR, 1, "u2_incident"),) if state.effect("u2_incident") else ()


@dataclass(frozen=True)
class PlayCard(Question):
    """An action round. `Skip` passes, where the rules let a side do so."""

    kind = "play"
    answers = (Play,)
    rule = "cards"

    def title(self, state: State) -> Text:
        if trap := self.trap(state):
            name = state.card(trap).name
            return say("{card}: discard a card of 2 ops or more, then roll", card=name)
        if due := self.due(state):
            return say("You must play {card}", card=state.card(due).name)
        return say("Play a card")

    def legal(self, state: State) -> tuple[str, ...]:
        return tuple(
            card
            for card in (*state.in_hands, CHINA)
            if any(self._allows(state, card, use) for use in USES)
        )

    def uses(self, state: State, card: str) -> tuple[Use, ...]:
        return tuple(use for use in USES if self._allows(state, card, use))

    def skip_label(self, state: State) -> Text | None:
        if not state.hands.of(self.side):
            return say("Pass: no card left")
        if self.trap(state):
            return say("Pass: no card to discard")
        return say("Pass the extra round") if state.round > usual_rounds(state.turn) else None

    def trap(self, state: State) -> str | None:
        return TRAPS[self.side] if state.effect(TRAPS[self.side]) else None

    def due(self, state: State) -> str | None:
        """The card that an earlier event obliges this side to play."""
        envied = state.effect("missile_envy", other(self.side))
        # A trap that cannot take Missile Envy comes first.
        stuck = self.trap(state) and ops_value(state, self.side, "missile_envy") < TRAP_OPS
        if envied and not stuck and state.may_be_held("missile_envy"):
            return "missile_envy"
        if self.side == US and not self.trap(state) and (ames := state.effect("aldrich_ames")):
            return next((card for card in ames.order if state.piles.get(card) == "held"), None)
        return None

    def source(self) -> Side:
        """Whose hand the card comes from."""
        return self.side

    def answer(self, ledger: Ledger, move: Play) -> None:
        ledger.set(phasing=move.side)
        self._bury(ledger, move.side, spared=_intervenes(move.card, move.use))
        _play(ledger, move, move.side)

    def skip(self, ledger: Ledger) -> None:
        self._bury(ledger, self.side, spared=False)

    def describe(self, state: State, move: Play) -> Text:
        return say(
            "{side}: {card} · {use}",
            side=SIDE_NAMES[move.side],
            card=state.card(move.card).name,
            use=use_label(state, move.side, move.card, move.use),
        )

    def objections(self, state: State, move: Play) -> Iterator[Objection]:
        yield from self._bans(state, move.card, move.use)

    def _allows(self, state: State, card: str, use: Use) -> bool:
        return not any(self._bans(state, card, use))

    def _bans(self, state: State, card: str, use: Use) -> Iterator[Objection]:
        yield from self._obligations(state, card, use)
        if card == CHINA:
            yield from _china_bans(state, self.side)
        elif reason := misplaced(state, card):
            yield Objection("card_elsewhere", reason, "deck")
        elif not state.hands.of(self.source()):
            yield Objection("empty_hand", say("By the app’s count, that hand is empty."), "deck")
        yield from _use_bans(state, self.side, card, use)
        needed = 2 if self.source() == self.side else 1
        if _intervenes(card, use) and state.hands.of(self.side) < needed:
            yield Objection("un_alone", say("UN Intervention takes two cards."), UN)

    def _obligations(self, state: State, card: str, use: Use) -> Iterator[Objection]:
        trap, due = self.trap(state), self.due(state)
        if use == "discard" and not trap:
            yield Objection("no_discard", say("A card cannot simply be discarded."), self.rule)
        elif use == "discard" and card == CHINA:
            yield Objection("china_discard", say("The China Card cannot be discarded."), CHINA)
        elif use == "discard" and trap and ops_value(state, self.side, card) < TRAP_OPS:
            yield Objection("trap_ops", too_small(state, self.side, card, TRAP_OPS), trap)
        # No event may force a side to hold a scoring card.
        if state.card(card).scoring:
            return
        if trap and use != "discard":
            words = say(
                "{card} allows only a discard or a scoring card.", card=state.card(trap).name
            )
            yield Objection("trapped", words, trap)
        if due == "missile_envy" and (card != due or use == "event"):
            yield Objection("envy_due", say("Missile Envy must be played now, for ops."), due)
        elif due and card != due:
            words = say("Aldrich Ames has put {card} next.", card=state.card(due).name)
            yield Objection("out_of_order", words, "aldrich_ames")

    def _bury(self, ledger: Ledger, side: Side, *, spared: bool) -> None:
        """We Will Bury You pays before the US can gain anything."""
        if side == US and ledger.state.effect("we_will_bury_you"):
            ledger.cancel("we_will_bury_you")
            if not spared:
                ledger.gain(USSR, 3, ledger.state.card("we_will_bury_you").name)


@dataclass(frozen=True)
class PlayDrawnCard(PlayCard):
    """Grain Sales: the US plays a card from the Soviet hand, or takes the event's own ops."""

    rule = "grain_sales"

    def title(self, state: State) -> Text:
        return say("Draw a Soviet card at random: play it, or hand it back")

    def skip_label(self, state: State) -> Text:
        return say("Hand it back")

    def needed(self, state: State) -> bool:
        return state.hands.ussr > 0

    def source(self) -> Side:
        return USSR

    def answer(self, ledger: Ledger, move: Play) -> None:
        _play(ledger, move, USSR)

    def skip(self, ledger: Ledger) -> None:
        ledger.push(Operations(US, "grain_sales"))

    def _obligations(self, state: State, card: str, use: Use) -> Iterator[Objection]:
        if card == CHINA:
            yield Objection("china_drawn", say("The China Card is not part of a hand."), CHINA)
        if use == "discard":
            yield Objection("no_discard", say("A card cannot simply be discarded."), "cards")


def _play(ledger: Ledger, move: Play, source: Side) -> None:
    state, side, card = ledger.state, move.side, move.card
    if state.ending:
        return
    triggers = sets_off_event(state, side, card, move.use)
    if card == CHINA:
        ledger.give_china(other(side), face_up=False)
        if side == US:
            ledger.cancel("formosan_resolution")
    else:
        ledger.from_hand(source, card, "table" if triggers else "discard")
    ops, after = Operations(side, card), flower_power(state, side, card)
    event = (Event(card, side, move.by_hand),) if triggers else ()
    match move.use:
        case "event":
            ledger.push(Event(card, side, move.by_hand, insisted=True), *after)
        case "ops":
            ledger.push(ops, *event, *after)
        case "event_first":
            ledger.push(*event, ops, *after)
        case "un":
            ledger.from_hand(side, UN, "discard")
            ledger.push(*intervention_bonus(state), ops, *after)
        case "space":
            ledger.set(space_attempts=state.space_attempts.plus(side, 1))
            ledger.push(space.SpaceRoll(side))
        case "discard":
            ledger.push(Escape(side))


def _china_bans(state: State, side: Side) -> Iterator[Objection]:
    if state.china != side:
        yield Objection("china_elsewhere", say("The other side has the China Card."), CHINA)
    elif not state.china_face_up:
        yield Objection("china_face_down", say("The China Card is face down this turn."), CHINA)
    if side == US and state.setup.edition == "second" and state.effect("aldrich_ames"):
        words = say("Aldrich Ames keeps the China Card from the US this turn.")
        yield Objection("china_barred", words, "aldrich_ames")


def _use_bans(state: State, side: Side, card: str, use: Use) -> Iterator[Objection]:
    face = state.card(card)
    hostile = face.side == other(side)
    if face.scoring:
        if use != "event":
            yield Objection("scoring_only", say("A scoring card can only be scored."), "scoring")
    elif use == "event":
        yield from _event_bans(state, side, card)
    elif use == "space":
        yield from space.space_bans(state, side, card)
    elif use in ("event_first", "un") and not hostile:
        yield Objection("not_hostile", say("That card has no event of the opponent’s."), "cards")
    elif use == "un" and (reason := misplaced(state, UN)):
        yield Objection("card_elsewhere", reason, UN)
    if state.phase == "headline" and _intervenes(card, use):
        yield Objection("un_headline", say("UN Intervention is barred during headlines."), UN)


def _event_bans(state: State, side: Side, card: str) -> Iterator[Objection]:
    face = state.card(card)
    if card == CHINA:
        yield Objection("china_event", say("The China Card has no event."), CHINA)
    elif face.side == other(side):
        words = say("An opponent’s card is played for its ops, and its event comes with them.")
        yield Objection("hostile_event", words, "cards")
    elif reason := barred(state, card, side):
        words = say("{card} has no event. {reason}", card=face.name, reason=reason)
        yield Objection("event_barred", words, card)
