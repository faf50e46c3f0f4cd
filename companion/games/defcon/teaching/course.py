"""When each of DEFCON's cards is due. Their words are in lessons.<language>.md."""

from collections.abc import Callable

from companion.engine.course import Course, Lesson, Step
from companion.games.defcon.components import Phase, Power, Status
from companion.games.defcon.rules import attacks
from companion.games.defcon.setup import Options, Setup
from companion.games.defcon.state import Headquarters, Outcome, State
from companion.games.defcon.teaching.practice import PRACTICE

Due = Callable[[State], object]


def _during(*phases: Phase) -> Due:
    return lambda state: state.phase in phases


def _in_conflict(due: Due) -> Due:
    return lambda state: state.phase is Phase.CONFLICT and due(state)


def _armed(weapons: Callable[[Headquarters], int]) -> Due:
    """A weapon waits for its owner's turn, so that Conflict does not open on a pile of cards."""
    return _in_conflict(lambda state: any(weapons(state.powers[p]) for p in state.acting))


def _land_may_be_empty(state: State) -> bool:
    failed = state.attack and state.attack.outcome in (Outcome.HELD, Outcome.BOTH_DESTROYED)
    return bool(failed) or state.round > 1 or any(p.aggression > 1 for p in state.powers.values())


def _an_attack_is_free(state: State) -> bool:
    return any(
        state.status(power) <= Status.THREAT or state.held(power) > state.held(power, power)
        for power in state.order
    )


def _a_capital_has_fallen(state: State) -> bool:
    return any(capital.holder is not owner for owner, capital in state.capitals.items())


def _fleets_matter(state: State) -> bool:
    return state.round > 1 or bool(state.attack and state.attack.at_sea)


def _order_changes(state: State) -> bool:
    if state.phase is Phase.REORGANIZATION:
        return not state.final_round
    return state.round > 1 and state.phase is not Phase.CONFLICT


# One input may take the table from Initiative to Investment.
_before_conflict = _during(Phase.INITIATIVE, Phase.PREPARATION, Phase.INVESTMENT)
_investment, _conflict = _during(Phase.INVESTMENT), _during(Phase.CONFLICT)

COURSE = Course[State](
    players=(2, 3, 4),
    steps=(
        Step("board_for_two", players=(2,)),
        Step("board_for_three", players=(3,)),
        Step("board_for_four", players=(4,)),
        Step("pieces"),
        Step("garrisons"),
        Step("headquarters"),
        Step("markers"),
        Step("opening_roll"),
        Step("capital_and_fleet"),
        Step("supply"),
    ),
    lessons=(
        Lesson("goal", lambda _: True, "goal"),
        Lesson("rounds", lambda _: True, "rounds"),
        Lesson("drawing", _before_conflict, "preparation"),
        Lesson("playing_cards", _before_conflict, "cards"),
        Lesson("budget", _investment, "investment"),
        Lesson("troops", _investment, "troop"),
        Lesson("shop", _investment, "investment"),
        Lesson("turns", _conflict, "conflict"),
        Lesson("invading", _conflict, "land_attack"),
        Lesson("battle", _conflict, "battle"),
        Lesson("aggression", _conflict, "aggression"),
        # What the last attack left to do comes before the next player's weapons.
        Lesson("conquest", attacks.fresh_conquest, "chain"),
        Lesson("capitals", _a_capital_has_fallen, "capitals"),
        Lesson("empty_land", _in_conflict(_land_may_be_empty), "empty_territory"),
        Lesson("sea", _in_conflict(_fleets_matter), "naval_attack"),
        Lesson("missiles", _armed(lambda own: own.conventional_missiles), "conventional_missile"),
        Lesson("nuclear", _armed(lambda own: own.nuclear_missiles), "nuclear_missile"),
        Lesson("sabotage", _armed(lambda own: own.sabotage_tokens), "sabotage"),
        Lesson("free_attacks", _in_conflict(_an_attack_is_free), "aggression"),
        Lesson("redeploying", _during(Phase.REORGANIZATION), "reorganization"),
        Lesson("paying", _during(Phase.REORGANIZATION), "aggression"),
        Lesson("initiative", _order_changes, "initiative"),
        Lesson("final_count", lambda state: state.final_round, "scoring"),
    ),
    practice=PRACTICE,
    setup_for=lambda players: Setup(
        powers=tuple(Power)[:players], options=Options(quick_shop=True)
    ),
)
