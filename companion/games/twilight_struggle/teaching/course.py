"""When each of Twilight Struggle's cards is due. Their words are in lessons.<language>.md."""

from collections.abc import Callable

from companion.engine.course import Course, Lesson, Step
from companion.games.twilight_struggle.components.cards import FIRST_TURN, SCORED_AREAS, WARS
from companion.games.twilight_struggle.components.sides import US
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.playing import usual_rounds
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.setup import Setup
from companion.games.twilight_struggle.state import LAST_TURN, State
from companion.games.twilight_struggle.teaching.outlook import military_matters
from companion.games.twilight_struggle.teaching.practice import PRACTICE

Due = Callable[[State], object]


def _from_round(number: int, or_once: Due = lambda _: False) -> Due:
    """The first turn brings a few ideas each round, unless the table gets there first."""
    return lambda state: (
        state.phase == "action" and (state.turn > 1 or state.round >= number or or_once(state))
    )


def _under_way(state: State) -> bool:
    return state.phase != "setup"


def _a_region_was_scored(state: State) -> bool:
    return any(card in SCORED_AREAS for card in state.cards_in("discard"))


def _may_be_realigning(state: State) -> bool:
    """A coup looks the same until it is rolled, and the first round has cards enough."""
    asked = question(state)
    return isinstance(asked, Operations) and (state.round > 1 or bool(asked.realigned))


def _turn_is_ending(state: State) -> bool:
    return state.phase == "action" and state.round >= usual_rounds(state.turn) - 1


COURSE = Course[State](
    players=(2,),
    steps=tuple(
        map(Step, ("board", "decks", "deal", "tracks", "soviet_influence", "us_influence"))
    ),
    lessons=(
        Lesson("goal", lambda _: True, "victory"),
        Lesson("control", lambda _: True, "control"),
        Lesson("battlegrounds", lambda _: True, "scoring"),
        Lesson("our_map", lambda _: True),
        Lesson("free_influence", lambda state: state.phase == "setup", "setup"),
        Lesson("turn", _under_way, "turn"),
        Lesson("cards", _under_way, "cards"),
        Lesson("scoring_cards", _under_way, "scoring"),
        Lesson("reshuffle", lambda state: state.reshuffles, "deck"),
        Lesson("eras", lambda state: state.turn >= FIRST_TURN["mid"], "deck"),
        Lesson("new_turn", lambda state: state.turn > 1 and state.phase == "headline", "turn"),
        Lesson("headline", lambda state: state.phase == "headline", "headlines"),
        Lesson("wars", lambda state: state.resolving in WARS, "wars"),
        Lesson("spent_cards", _from_round(1), "deck"),
        Lesson("action_round", _from_round(1), "operations"),
        Lesson("enemy_events", _from_round(1), "cards"),
        Lesson("influence", _from_round(1), "influence"),
        Lesson("coup", _from_round(1), "coups"),
        Lesson("defcon", _from_round(1), "defcon"),
        Lesson("brink", lambda state: state.defcon == 2, "defcon"),
        Lesson("levels", _from_round(2, _a_region_was_scored), "scoring"),
        Lesson("space", _from_round(2, lambda state: any(state.space_attempts)), "space"),
        Lesson("military", military_matters, "military"),
        Lesson("china", _from_round(3, lambda state: state.china == US), "china_card"),
        Lesson("realignment", _from_round(4, _may_be_realigning), "realignments"),
        Lesson("turn_end", _turn_is_ending, "turn_end"),
        Lesson("space_abilities", lambda state: any(state.space), "space"),
        Lesson("final_count", lambda state: state.turn == LAST_TURN, "victory"),
    ),
    practice=PRACTICE,
    setup_for=lambda _: Setup(),  # the steps leave the optional cards in the box
)
