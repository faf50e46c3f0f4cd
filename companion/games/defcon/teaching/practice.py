"""The last two rounds of a duel: the learner is America, and the app is Eurasia."""

from collections.abc import Callable, Iterator
from random import Random

from companion.engine.course import Lesson, Practice
from companion.engine.text import Text, say
from companion.games.defcon.box import GUESSED_HIT_FACES
from companion.games.defcon.components import ROUNDS, Item, Phase, Power
from companion.games.defcon.moves import (
    AnyMove,
    Buy,
    Correction,
    Done,
    LandBattle,
    Pass,
    Sabotage,
)
from companion.games.defcon.rules import attacks, land
from companion.games.defcon.rules.dice import exchange
from companion.games.defcon.setup import Options, Setup
from companion.games.defcon.state import Headquarters, State

YOU, APP = Power.AMERICA, Power.EURASIA
_BASKETS = (
    {Item.TROOP: 6, Item.AID: 2, Item.SABOTAGE: 1},
    {Item.TROOP: 4, Item.AID: 2},
    {Item.AID: 2},
)
_FEWEST_ATTACKERS, _MOST_ATTACKERS = 3, 6


def _eurasia(state: State, dice: Random) -> Iterator[list[AnyMove]]:
    if APP not in state.acting:
        return
    if state.battle:
        yield [exchange(state, source=dice)]
    elif state.phase is Phase.CONFLICT:
        yield [Sabotage(power=APP, victim=YOU)]
        yield from _invasions(state)
        yield [Pass(power=APP)]
    else:
        for basket in _BASKETS:
            yield [Buy(power=APP, items=basket), Done(power=APP)]
        yield [Done(power=APP)]


def _invasions(state: State) -> Iterator[list[AnyMove]]:
    """Its own land first, and capitals last. America's troops are taken to be spread evenly."""
    attackers = min(_MOST_ATTACKERS, attacks.available(state, APP) or 0)
    forces = state.powers[YOU].forces
    defenders = round(forces.board / max(1, state.held(YOU))) if forces else 1
    targets = land.targets(state, APP) if attackers >= _FEWEST_ATTACKERS else []
    for target in sorted(targets, key=lambda each: (each.printed is not APP, each.capitals)):
        yield [LandBattle(power=APP, target=target, attackers=attackers, defenders=defenders)]


def _may_chain(state: State) -> bool:
    return attacks.chainer(state) is YOU


def _has_more_to_say(state: State) -> bool:
    return _may_chain(state) or bool(state.attack and state.attack.losses_due)


def _board(state: State) -> Iterator[Text]:
    if (state.turn is YOU or _may_chain(state)) and state.phase is Phase.CONFLICT:
        yield say("Here, each Eurasian territory is in reach, with 1 troop and no fortification.")


def _withheld(state: State) -> tuple[str, ...]:
    return ("all_pass", "next_phase") if state.phase in (Phase.INVESTMENT, Phase.CONFLICT) else ()


def _armed(weapons: Callable[[Headquarters], int]) -> Callable[[State], object]:
    return lambda s: s.phase is Phase.CONFLICT and s.turn is YOU and weapons(s.powers[YOU])


def _task(id: str, due: Callable[[State], object], topic: str) -> Lesson[State]:
    return Lesson(id, due, topic, task=True)


def _at(*phases: Phase, last: bool) -> Callable[[State], bool]:
    return lambda state: state.phase in phases and state.final_round == last


def _yet_to_attack(state: State) -> bool:
    return _at(Phase.CONFLICT, last=False)(state) and not state.powers[YOU].aggression


PRACTICE = Practice[State](
    YOU,
    setup=Setup(powers=(YOU, APP), options=Options(track_forces=True), hit_faces=GUESSED_HIT_FACES),
    opening=(Correction(round=ROUNDS - 1),),
    others=_eurasia,
    waits=_has_more_to_say,
    board=_board,
    withheld=_withheld,
    # Of the tasks that are due, the first is shown.
    lessons=(
        Lesson("try_welcome", lambda _: True),
        Lesson("goal", lambda _: True, "goal"),
        Lesson("final_count", lambda state: state.final_round, "scoring"),
        Lesson("turns", _at(Phase.CONFLICT, last=False), "conflict"),
        Lesson("aggression", _at(Phase.CONFLICT, last=False), "aggression"),
        Lesson("shop", _at(Phase.INVESTMENT, last=True), "investment"),
        Lesson("missiles", _armed(lambda own: own.conventional_missiles), "conventional_missile"),
        Lesson("nuclear", _armed(lambda own: own.nuclear_missiles), "nuclear_missile"),
        Lesson("sabotage", _armed(lambda own: own.sabotage_tokens), "sabotage"),
        _task("try_drawing", _at(Phase.INITIATIVE, Phase.PREPARATION, last=False), "preparation"),
        _task("try_shopping", _at(Phase.INVESTMENT, last=False), "investment"),
        _task("try_battle", lambda state: state.battle and state.battle.power is YOU, "battle"),
        _task("try_chain", _may_chain, "chain"),
        _task("try_defence", lambda s: s.phase is Phase.CONFLICT and APP in s.acting, "conflict"),
        _task("try_attack", _yet_to_attack, "land_attack"),
        _task("try_card", _at(Phase.CONFLICT, last=False), "cards"),
        _task("try_paying", lambda state: state.phase is Phase.REORGANIZATION, "aggression"),
        _task("try_last_attacks", _at(Phase.CONFLICT, last=True), "scoring"),
        _task("try_done", lambda state: state.over, "scoring"),
        _task("try_last_round", lambda state: state.final_round, "initiative"),
    ),
)
