"""For the story of a game: the luck of each roll, and the wins that slipped away."""

from collections.abc import Iterator

from companion.engine.highlights import CloseCall, Highlight, luck_among
from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, leader
from companion.games.twilight_struggle.moves import Coup, Realign, Roll
from companion.games.twilight_struggle.rules.answers import answered
from companion.games.twilight_struggle.rules.odds import Faces, Odds
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.questions import DiceQuestion
from companion.games.twilight_struggle.state import WINNING_VP, State

NEAR = 5  # VP


def highlights(before: State, move: Move, after: State) -> Iterator[Highlight]:
    short = WINNING_VP - abs(before.vp)
    if 0 < short <= NEAR and abs(after.vp) < abs(before.vp) and (side := leader(before.vp)):
        words = say(
            "{side} comes within {n} VP of victory, and falls back", side=SIDE_NAMES[side], n=short
        )
        yield CloseCall(side, WINNING_VP - short, words, on_score=True)
    if isinstance(move, Coup | Realign | Roll) and (rolled := _rolled(before, move)):
        odds, faces = rolled
        outcome = odds.of(*faces)
        if outcome in odds.again:  # an Olympic tie: the roll that counts is still to come
            return
        chances = enumerate(float(each.chance) for each in odds.outcomes)
        yield luck_among(move.side, chances, odds.outcomes.index(outcome))
        if len(faces) == 1 and not outcome.success:
            beside = (odds.of(face) for face in (faces[0] - 1, faces[0] + 1) if 1 <= face <= 6)
            if any(each.success for each in beside):
                words = say("{side} fails by one pip", side=SIDE_NAMES[move.side])
                yield CloseCall(move.side, 0, words)


def _rolled(state: State, move: Coup | Realign | Roll) -> tuple[Odds, Faces] | None:
    match answered(state, move), move:
        case Operations() as asked, Coup(country=country, die=die):
            return asked.coup_odds(state, country), (die,)
        case Operations() as asked, Realign(country=country, dice=dice):
            return asked.realignment_odds(state, country), dice
        case DiceQuestion() as question, Roll(dice=faces):
            return question.odds(state), faces
    return None
