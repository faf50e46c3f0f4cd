"""The order of play: setup, then for each turn the deal, headlines, action rounds and checks."""

from dataclasses import dataclass

from companion.engine.text import say
from companion.games.twilight_struggle import space
from companion.games.twilight_struggle.board import AREA_NAMES, AREAS, EMPTY, PRINTED_INFLUENCE
from companion.games.twilight_struggle.cards import (
    CARDS,
    CHINA,
    ERA_NAMES,
    FIRST_TURN,
    SCORED_AREAS,
)
from companion.games.twilight_struggle.effects import Spread, footholds
from companion.games.twilight_struggle.endings import Finish, score_finally
from companion.games.twilight_struggle.hands import Discard
from companion.games.twilight_struggle.moves import Pile, Setup
from companion.games.twilight_struggle.playing import PlayCard, open_headlines, usual_rounds
from companion.games.twilight_struggle.questions import Choice, Option, Question
from companion.games.twilight_struggle.sides import SIDE_NAMES, SIDES, US, USSR, Pair, Side, toward
from companion.games.twilight_struggle.state import LAST_TURN, State, Step
from companion.games.twilight_struggle.table import Table

MOST_ROUNDS = 8


def hand_size(turn: int) -> int:
    return 8 if turn <= 3 else 9


def rounds_of(state: State, side: Side) -> int:
    oil = state.effect("north_sea_oil")
    if space.has_ability(state, side, space.EIGHT_ROUNDS):
        return MOST_ROUNDS
    return (
        MOST_ROUNDS if side == US and oil and oil.turn == state.turn else usual_rounds(state.turn)
    )


def military_shortfall(state: State) -> Pair:
    return Pair(*(max(0, state.defcon - done) for done in state.military))


def opening(setup: Setup) -> State:
    influence = {**EMPTY, **PRINTED_INFLUENCE}
    if setup.edition == "second":
        influence["canada"] = Pair()
    piles: dict[str, Pile] = {
        card.id: "unseen" if card.era == "early" else "future"
        for card in CARDS.values()
        if card.id != CHINA and (setup.optional_cards or not card.optional)
    }
    free = (
        Spread(USSR, 6, AREAS["eastern_europe"], AREA_NAMES["eastern_europe"], most=6),
        Spread(US, 7, AREAS["western_europe"], AREA_NAMES["western_europe"], most=7),
    )
    return State(
        setup,
        influence,
        influence,
        piles,
        hands=Pair(hand_size(1), hand_size(1)),
        vp=-toward(setup.bid_by, setup.bid),
        stack=(*free, Handicap()),
    )


def settle(table: Table) -> None:
    """Runs whatever needs no answer, up to the next question or the end of the game."""
    while not table.state.ending:
        if not table.state.stack:
            _move_on(table)
        elif isinstance(step := table.state.stack[0], Question) and step.needed(table.state):
            return
        else:
            table.pop().run(table)
    table.set(stack=())


def begin_headlines(table: Table) -> None:
    table.set(phase="headline", round=0, phasing=USSR, at_round_start=table.state.influence)
    table.push(open_headlines(table.state))


def begin_round(table: Table, number: int, side: Side) -> None:
    table.set(
        phase="action",
        round=number,
        phasing=side,
        at_round_start=table.state.influence,
        fell_to_defcon_2=False,
    )
    table.push(PlayCard(side))


def expire_effects(table: Table) -> None:
    for effect in table.state.effects:
        card = table.state.card(effect.card)
        if card.for_the_turn and not card.lasting and effect.turn != table.state.turn:
            table.cancel(card.id)


def gather_deck(table: Table) -> None:
    """The cards of each era are in the game from its first turn, and not before."""
    state = table.state
    piles = dict(state.piles)
    for card, pile in state.piles.items():
        due = FIRST_TURN[CARDS[card].era] <= state.turn
        if pile == ("future" if due else "unseen"):
            piles[card] = "unseen" if due else "future"
    table.set(piles=piles)


def _move_on(table: Table) -> None:
    match table.state.phase:
        case "setup":
            begin_headlines(table)
        case "headline":
            begin_round(table, 1, USSR)
        case "action":
            _end_round(table)
        case _ if table.state.turn == LAST_TURN:
            score_finally(table, "final_scoring")
        case _:
            _next_turn(table)


def _end_round(table: Table) -> None:
    state = table.state
    if state.fell_to_defcon_2 and state.effect("norad") and state.controller("canada") == US:
        table.set(fell_to_defcon_2=False)
        table.push(Spread(US, 1, footholds(state, US), say("NORAD, where you have influence")))
        return
    order = [(number, side) for number in range(1, MOST_ROUNDS + 1) for side in SIDES[::-1]]
    for number, side in order[order.index((state.round, state.phasing)) + 1 :]:
        if number <= rounds_of(state, side):
            begin_round(table, number, side)
            return
    _end_turn(table)


def _end_turn(table: Table) -> None:
    state, short = table.state, military_shortfall(table.state)
    table.set(phase="turn_end")
    for side in SIDES:
        if short.of(side):
            table.note(
                say(
                    "{side}: {done} of {needed} military operations",
                    side=SIDE_NAMES[side],
                    done=state.military.of(side),
                    needed=state.defcon,
                )
            )
    table.gain(US, short.ussr - short.us, say("military operations"))
    if table.state.ending:
        return
    for side in SIDES:
        table.set_military(side, 0)
        if space.has_ability(state, side, space.DISCARDS_HELD) and state.turn < LAST_TURN:
            table.push(Discard(side, side, say("You may discard a held card"), optional=True))
    suspect = any(card in SCORED_AREAS for card in state.cards_in("held"))
    if (state.setup.tournament or suspect) and any(state.hands):
        table.push(_held_cards())


def _held_cards() -> Choice:
    options = (
        Option("none", say("No scoring card is held")),
        Option("us", say("The US holds one"), (Finish(USSR, "held_scoring"),)),
        Option("ussr", say("The USSR holds one"), (Finish(US, "held_scoring"),)),
        Option("both", say("Both hold one"), (Finish(None, "held_scoring"),)),
    )
    return Choice(USSR, say("Show the held cards: is a scoring card among them?"), options)


def _next_turn(table: Table) -> None:
    turn = table.state.turn + 1
    table.give_china(table.state.china, face_up=True)
    table.set(turn=turn, space_attempts=Pair())
    table.note(say("Turn {n} begins", n=turn), on_board=True)
    expire_effects(table)
    if turn in FIRST_TURN.values():
        gather_deck(table)
        words = say("Shuffle the {era} cards into the draw pile", era=ERA_NAMES[table.state.era])
        table.note(words, on_board=True)
    table.set_defcon(table.state.defcon + 1)
    deal = Pair(*(max(0, hand_size(turn) - held) for held in table.state.hands))
    table.note(say("Deal: USSR {ussr}, US {us}", ussr=deal.ussr, us=deal.us), on_board=True)
    table.draw(deal)
    begin_headlines(table)


@dataclass(frozen=True)
class Handicap(Step):
    """Waits for the free influence, which widens where it may go."""

    def run(self, table: Table) -> None:
        side, points = table.state.setup.handicap_for, table.state.setup.handicap
        if points:
            where = say("handicap, where you have influence")
            table.push(Spread(side, points, footholds(table.state, side), where, most=points))
