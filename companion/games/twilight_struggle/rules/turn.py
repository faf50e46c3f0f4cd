"""The order of play: for each turn the deal, headlines, action rounds and checks."""

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.cards import (
    CARDS,
    ERA_NAMES,
    FIRST_TURN,
    SCORED_AREAS,
    era_of,
)
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Pair,
    Side,
)
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.rules import space
from companion.games.twilight_struggle.rules.endings import Finish, score_finally
from companion.games.twilight_struggle.rules.events.scripts import happen, put_away
from companion.games.twilight_struggle.rules.hands import DiscardHeld
from companion.games.twilight_struggle.rules.headlines import open_headlines
from companion.games.twilight_struggle.rules.picks import Spread, footholds
from companion.games.twilight_struggle.rules.playing import PlayCard, usual_rounds
from companion.games.twilight_struggle.rules.questions import Choice, Option, Question
from companion.games.twilight_struggle.rules.triggers import Event
from companion.games.twilight_struggle.state import LAST_TURN, CloseEvent, Pending, State

MOST_ROUNDS = 8


def hand_size(turn: int) -> int:
    return 8 if era_of(turn) == "early" else 9


def rounds_of(state: State, side: Side) -> int:
    oil = state.effect("north_sea_oil", side)
    if space.has_ability(state, side, space.EIGHT_ROUNDS) or (oil and oil.turn == state.turn):
        return MOST_ROUNDS
    return usual_rounds(state.turn)


def military_shortfall(state: State) -> Pair:
    return Pair(*(max(0, state.defcon - done) for done in state.military))


def settle(ledger: Ledger) -> None:
    """Runs whatever needs no answer, up to the next question or the end of the game."""
    while not ledger.state.ending:
        if not ledger.state.stack:
            _move_on(ledger)
        elif isinstance(step := ledger.state.stack[0], Question) and step.needed(ledger.state):
            return
        else:
            _run(ledger, ledger.pop())
    ledger.set(stack=())


def _run(ledger: Ledger, step: Pending) -> None:
    match step:
        case Event():
            happen(ledger, step)
        case CloseEvent():
            put_away(ledger, step.card)
        case Step():
            step.run(ledger)


def begin_headlines(ledger: Ledger) -> None:
    ledger.set(phase="headline", round=0, phasing=USSR, at_round_start=ledger.state.influence)
    ledger.push(open_headlines(ledger.state))


def begin_round(ledger: Ledger, number: int, side: Side) -> None:
    ledger.set(
        phase="action",
        round=number,
        phasing=side,
        at_round_start=ledger.state.influence,
        fell_to_defcon_2=False,
    )
    ledger.push(PlayCard(side))


def expire_effects(ledger: Ledger) -> None:
    for effect in ledger.state.effects:
        card = ledger.state.card(effect.card)
        if card.for_the_turn and not card.lasting and effect.turn != ledger.state.turn:
            ledger.cancel(card.id)


def gather_deck(ledger: Ledger) -> None:
    """The cards of each era are in the game from its first turn, and not before."""
    state = ledger.state
    piles = dict(state.piles)
    for card, pile in state.piles.items():
        due = FIRST_TURN[CARDS[card].era] <= state.turn
        if due and pile == "future":
            piles[card] = "unseen"
        elif not due and pile == "unseen":
            piles[card] = "future"
    ledger.set(piles=piles)


def _move_on(ledger: Ledger) -> None:
    match ledger.state.phase:
        case "setup":
            begin_headlines(ledger)
        case "headline":
            begin_round(ledger, 1, USSR)
        case "action":
            _end_round(ledger)
        case _ if ledger.state.turn == LAST_TURN:
            score_finally(ledger, "final_scoring")
        case _:
            _next_turn(ledger)


class Norad(Spread):
    """Asked between two rounds, long after its card was played."""

    def event(self, state: State) -> str:
        return "norad"


def _end_round(ledger: Ledger) -> None:
    state = ledger.state
    if state.fell_to_defcon_2 and state.effect("norad") and state.controller("canada") == US:
        ledger.set(fell_to_defcon_2=False)
        ledger.push(Norad(US, 1, footholds(state, US), say("where you have influence")))
        return
    order = [(number, side) for number in range(1, MOST_ROUNDS + 1) for side in reversed(SIDES)]
    for number, side in order[order.index((state.round, state.phasing)) + 1 :]:
        if number <= rounds_of(state, side):
            begin_round(ledger, number, side)
            return
    _end_turn(ledger)


def _end_turn(ledger: Ledger) -> None:
    state, short = ledger.state, military_shortfall(ledger.state)
    ledger.set(phase="turn_end")
    for side in SIDES:
        if short.of(side):
            ledger.note(
                say(
                    "{side}: {done} of {needed} military operations",
                    side=SIDE_NAMES[side],
                    done=state.military.of(side),
                    needed=state.defcon,
                )
            )
    ledger.gain(US, short.ussr - short.us, say("military operations"))
    if ledger.state.ending:
        return
    for side in SIDES:
        ledger.set_military(side, 0)
        if space.has_ability(state, side, space.DISCARDS_HELD) and state.turn < LAST_TURN:
            ledger.push(DiscardHeld(side, side, say("You may discard a held card"), optional=True))
    suspect = any(card in SCORED_AREAS for card in state.cards_in("held"))
    if (state.setup.tournament or suspect) and any(state.hands):
        ledger.push(_held_cards())


class HeldCards(Choice):
    """The USSR answers for both sides, so the log names no speaker."""

    def logged(self, state: State, what: Text) -> Text:
        return what


def _held_cards() -> Choice:
    options = (
        Option("none", say("No scoring card is held")),
        Option("us", say("The US holds a scoring card"), (Finish(USSR, "held_scoring"),)),
        Option("ussr", say("The USSR holds a scoring card"), (Finish(US, "held_scoring"),)),
        Option("both", say("Both hold a scoring card"), (Finish(None, "held_scoring"),)),
    )
    return HeldCards(USSR, say("Show the held cards: is a scoring card among them?"), options)


def _next_turn(ledger: Ledger) -> None:
    turn = ledger.state.turn + 1
    ledger.give_china(ledger.state.china, face_up=True)
    ledger.set(turn=turn, space_attempts=Pair())
    ledger.note(say("Turn {n} begins", n=turn), on_board=True)
    expire_effects(ledger)
    if turn in FIRST_TURN.values():
        gather_deck(ledger)
        words = say("Shuffle the {era} cards into the draw pile", era=ERA_NAMES[ledger.state.era])
        ledger.note(words, on_board=True)
    ledger.set_defcon(ledger.state.defcon + 1)
    deal = Pair(*(max(0, hand_size(turn) - held) for held in ledger.state.hands))
    ledger.note(say("Deal: USSR {ussr}, US {us}", ussr=deal.ussr, us=deal.us), on_board=True)
    ledger.draw(deal)
    begin_headlines(ledger)
