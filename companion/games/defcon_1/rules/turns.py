"""Phase order, initiative, and phase 0."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon_1.components.abilities import FOR_GOOD
from companion.games.defcon_1.components.pieces import (
    BLOCS,
    RESOURCES,
    SHORT,
    Bloc,
    Resource,
    amounts,
    initiative,
)
from companion.games.defcon_1.components.steps import FOLLOWS, ROUNDS, STEPS, Step
from companion.games.defcon_1.components.tracks import SPENT
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Allegiance, Done, NextPhase, StartTurn, Unrest
from companion.games.defcon_1.rules import facts, income, named_areas, rewards
from companion.games.defcon_1.state import State

OPENS_AT: dict[Step, int] = {"strikes": 1, "nuclear_production": 3}


def allegiance_by(die: int) -> Allegiance:
    return Allegiance(ally="warsaw_pact" if die <= 3 else "atlantic_alliance", die=die)


def awaits_allegiance(state: State) -> bool:
    wavers = state.setup.rules.wildcard in state.playing
    return wavers and state.phase == 0 and not state.ally_drawn


def allegiance(ledger: Ledger, move: Allegiance) -> None:
    wildcard = ledger.state.setup.rules.wildcard
    if wildcard is None:
        raise Impossible(say("Nobody changes sides in this mode."))
    if move.die and allegiance_by(move.die).ally != move.ally:
        raise Impossible(say("1 to 3 is the Pact, and 4 to 6 the Alliance."))
    if not awaits_allegiance(ledger.state):
        ledger.object("allegiance", "alliances", say("Sides are drawn once, as each turn starts."))
    ledger.set(ally=move.ally, ally_drawn=True)
    ledger.tell(wildcard, say("allied with: {blocs}", blocs=BLOCS[move.ally]), on_board=False)


def start_turn(ledger: Ledger, move: StartTurn) -> None:
    state = ledger.state
    if state.phase != 0:
        raise Impossible(say("This turn has already started."))
    for key in facts.wanted(state):
        ledger.fact(key)
    if awaits_allegiance(state):
        ledger.object("allegiance", "alliances", say("Draw this turn's allegiance first."))
    ledger.played(*move.order)
    if move.order and (state.step == "setup" or not state.light):
        raise Impossible(say("The order is given only under light tracking, from turn 2."))
    if state.step != "setup":
        for bloc in state.playing:
            _initialize(ledger, bloc)
        named_areas.ripen(ledger)
        _sort_initiative(ledger, move.order)
    elif not state.light:
        for bloc in state.playing:
            _collect(ledger, bloc, state.box.opening[bloc].amounts)
    enter(ledger, "research")


def _collect(ledger: Ledger, bloc: Bloc, due: dict[Resource, int]) -> None:
    """Reported in one line a bloc, since there are twenty figures in all."""
    before = ledger.state
    for resource, amount in due.items():
        if not income.barred(before, bloc, resource):
            ledger.gain(bloc, resource, amount, quietly=True)
    taken = {each: ledger.state.count(bloc, each) - before.count(bloc, each) for each in due}
    if before.light:
        taken = due
    if any(taken.values()):
        takes = say("{bloc}: takes {resources}", bloc=SHORT[bloc], resources=amounts(taken))
        # Under light tracking the table has taken it already, to count its influence.
        ledger.note(takes, on_board=not before.light)


def _initialize(ledger: Ledger, bloc: Bloc) -> None:
    state, board = ledger.state, ledger.state.blocs[bloc]
    ledger.put(bloc, "missions", state.hand_limit(bloc))
    ledger.change(
        bloc,
        unstable=tuple(Unrest(yields=area.yields, level=2) for area in board.unstable),
        used=board.used & FOR_GOOD,
    )
    for special, spent in SPENT.items():
        ledger.add(bloc, special, state.count(bloc, spent))
        ledger.put(bloc, spent, 0, quietly=True)
    _collect(ledger, bloc, {each: income.income(state, bloc, each) or 0 for each in RESOURCES})
    ledger.put(bloc, "produced", 0, quietly=True)
    ledger.put(bloc, "spied_on", 0, quietly=True)


def _sort_initiative(ledger: Ledger, ahead: tuple[Bloc, ...]) -> None:
    """The sort is stable, so tied blocs keep last turn's order."""
    state = ledger.state
    by_influence = sorted(state.order, key=lambda bloc: -state.count(bloc, "influence"))
    order = tuple(dict.fromkeys((*ahead, *by_influence)))
    if order != state.order:
        ledger.set(order=order)
        ledger.note(initiative(order), opposite=initiative(state.order))


def line_up(state: State, step: Step) -> tuple[Bloc, ...]:
    """Who plays a sub-phase, in order."""
    if step not in OPENS_AT:
        return state.playing
    return tuple(bloc for bloc in state.nuclear_order if state.allows(bloc, OPENS_AT[step]))


def enter(ledger: Ledger, step: Step) -> None:
    ledger.set(step=step, queue=line_up(ledger.state, step))
    if not ledger.state.queue:
        skipped = say("{step}: skipped until DEFCON {n}", step=STEPS[step], n=OPENS_AT[step])
        if step == "nuclear_production" or ledger.state.defcon <= 3:
            ledger.note(skipped, on_board=False)
    hand_on(ledger)


def hand_on(ledger: Ledger) -> None:
    """Readies the table for the bloc now first in the queue, or for the next phase."""
    state = ledger.state
    step = FOLLOWS.get(state.step, state.step)
    ledger.set(step=step, begun=False, rewards=(), chances=())
    if state.queue:
        if step == "production" and not state.light:
            _return_scuds(ledger, state.queue[0])
    elif step == ROUNDS[-1]:
        ledger.set(step="initialization", turn=state.turn + 1, ally_drawn=False)
    else:
        enter(ledger, ROUNDS[ROUNDS.index(step) + 1])


def _return_scuds(ledger: Ledger, bloc: Bloc) -> None:
    if ledger.state.applies(bloc, "scuds") and not ledger.state.owned(bloc, "launcher"):
        ledger.add(bloc, "launcher", 1)


def close_response(ledger: Ledger) -> None:
    *others, last = ledger.state.responses
    ledger.set(responses=tuple(others))
    ledger.add(last.bloc, "silo", -last.doomed)


def close_responses(ledger: Ledger) -> None:
    while ledger.state.responses:
        close_response(ledger)


def done(ledger: Ledger, move: Done) -> None:
    """Ends the bloc's phase, unless it is holding fire or declining what it was offered."""
    state = ledger.state
    holds_fire, declines = state.is_firing_back(move.bloc), rewards.may_decline(state, move.bloc)
    if holds_fire:
        close_response(ledger)
    if declines:
        rewards.lapse(ledger, move.bloc)
    if holds_fire or declines:
        return
    if move.bloc not in state.queue:
        raise Impossible(say("{bloc}: nothing left to play in this phase.", bloc=BLOCS[move.bloc]))
    ledger.on_turn(move.bloc)
    _pass(ledger, move.bloc)


def _pass(ledger: Ledger, bloc: Bloc) -> None:
    queue = ledger.state.queue
    ledger.set(queue=tuple(other for other in queue if other != bloc))
    if bloc == queue[0]:
        rewards.lapse(ledger, *ledger.state.order)
        close_responses(ledger)
        hand_on(ledger)


def next_phase(ledger: Ledger, move: NextPhase) -> None:
    if not ledger.state.queue:
        raise Impossible(say("Nobody acts during Initialization."))
    for bloc in ledger.state.queue:
        _pass(ledger, bloc)


def leave(ledger: Ledger, bloc: Bloc) -> None:
    """Takes a bloc that has conceded out of the phase in progress."""
    while any(response.bloc == bloc for response in ledger.state.responses):
        close_response(ledger)
    rewards.lapse(ledger, bloc)
    if bloc in ledger.state.queue:
        _pass(ledger, bloc)
