"""Rounds, phases and whose turn it is."""

from collections.abc import Iterator

from companion.engine.errors import Objection
from companion.engine.text import Text, listed, say
from companion.games.defcon.components import KEPT, PHASES, Phase, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Done, EndGame, NextPhase, Pass
from companion.games.defcon.rules import aggression, initiative
from companion.games.defcon.rules.lasting import READIED
from companion.games.defcon.state import Basket, State

CLOSED_BY_DONE = (Phase.PREPARATION, Phase.INVESTMENT, Phase.REORGANIZATION)


def free_to_play(state: State) -> list[Power]:
    """Who may sabotage or play a Conflict card: the power to act, and the one that just did."""
    if state.phase is not Phase.CONFLICT:
        return []
    if state.battle:
        return [state.battle.power]
    candidates = dict.fromkeys((state.turn, state.last_actor))
    return [power for power in candidates if power and power not in state.finished]


# Objections that several moves share


def in_phase(state: State, phase: Phase) -> Iterator[Objection]:
    if state.phase is not phase:
        text = say(
            "That belongs to the {phase} phase, and this is {current}.",
            phase=phase.label,
            current=state.phase.label,
        )
        yield Objection("wrong_phase", text, "rounds")


def in_turn(state: State, power: Power, phase: Phase, *, free: bool = False) -> Iterator[Objection]:
    """A `free` move does not use the turn, and may also follow its author's action."""
    if state.phase is not phase:
        yield from in_phase(state, phase)
    elif power in state.finished and phase is Phase.CONFLICT:
        text = say("{power} has passed, which is final for this phase.", power=power.label)
        yield Objection("passed", text, "conflict")
    elif power in state.finished:
        text = say("{power} has finished this phase.", power=power.label)
        yield Objection("finished", text, "turn_order")
    elif power not in (free_to_play(state) if free else state.acting):
        text = say(
            "{power} is out of turn: {acting} is to play.",
            power=power.label,
            acting=listed(other.label for other in state.acting),
        )
        yield Objection("out_of_turn", text, "turn_order")


def no_battle(state: State) -> Iterator[Objection]:
    if state.battle:
        text = say("A battle is being fought: finish it or retreat first.")
        yield Objection("mid_battle", text, "battle")


def may_act(state: State, power: Power) -> Iterator[Objection]:
    yield from in_turn(state, power, Phase.CONFLICT)
    yield from no_battle(state)


def not_oneself(power: Power, victim: object, rule: str) -> Iterator[Objection]:
    if victim is power:
        yield Objection("own_side", say("A power cannot do that to itself."), rule)


# Conflict


def begin_turn(ledger: Ledger, power: Power) -> None:
    """A sabotage or a Conflict card from the power to act ends the turn of the one before it."""
    state = ledger.state
    if state.last_actor and power is state.turn and not state.battle:
        ledger.set(last_actor=power)


def begin_action(ledger: Ledger, power: Power, *, chained: bool = False) -> None:
    """Closes what the previous action left open."""
    break_off(ledger)
    excusable = chained and ledger.state.version.one_copy_an_attack
    ledger.set(attack=None, offence=ledger.state.offence if excusable else None, last_actor=power)
    if not chained:
        kept = (e for e in ledger.state.effects if e.card not in READIED or e.on is power)
        ledger.set(effects=tuple(kept))


def end_action(ledger: Ledger, power: Power) -> None:
    state = ledger.state
    if state.phase is not Phase.CONFLICT:
        return
    # After an overruled action out of turn, play goes on from whoever really acted.
    skipped = state.order[: state.order.index(power)]
    ledger.set(acted=frozenset({power, *(state.acted if power is state.turn else skipped)}))
    hand_on(ledger)


def end_link(ledger: Ledger) -> None:
    """The turn was handed on at the chain's first conquest; the order may since have changed."""
    if ledger.state.phase is Phase.CONFLICT and ledger.state.version.order_follows_chain:
        hand_on(ledger)


def break_off(ledger: Ledger) -> None:
    """The table has moved on in mid-battle: the attackers withdraw."""
    battle = ledger.state.battle
    if battle is None or battle.fight is None:
        return
    troops = battle.fight.attackers
    if battle.at_sea:
        ledger.add(battle.power, retreated_fleets=troops)
    else:
        ledger.add_forces(battle.power, board=-troops, transit=troops)
    ledger.set(attack=None)
    ledger.note(say("The unfinished battle counts as a retreat."))
    if not battle.chained:
        end_action(ledger, battle.power)


def hand_on(ledger: Ledger) -> None:
    state = ledger.state
    playing = [power for power in state.order if power not in state.finished]
    waiting = [power for power in playing if power not in state.acted]
    if waiting:
        ledger.set(turn=waiting[0])
    elif playing:
        ledger.set(turn=playing[0], acted=frozenset())
    else:
        advance(ledger)


def check_pass(state: State, move: Pass) -> Iterator[Objection]:
    return may_act(state, move.power)


def pass_turn(ledger: Ledger, move: Pass) -> None:
    if ledger.state.phase is Phase.CONFLICT:
        begin_action(ledger, move.power)
        _finish(ledger, move.power)


# The other phases


def check_done(state: State, move: Done) -> Iterator[Objection]:
    if state.phase not in CLOSED_BY_DONE:
        text = say("Nobody declares itself done in the {phase} phase.", phase=state.phase.label)
        yield Objection("wrong_phase", text, "rounds")
    elif not state.powers[move.power].basket.reopened:
        yield from in_turn(state, move.power, state.phase)


def done(ledger: Ledger, move: Done) -> None:
    if ledger.state.phase in CLOSED_BY_DONE:
        ledger.set_basket(move.power, reopened=False)
        _finish(ledger, move.power)


def check_next_phase(state: State, _: NextPhase) -> Iterator[Objection]:
    if state.phase is Phase.CONFLICT:
        text = say("Conflict ends only when every power has passed.")
        yield Objection("conflict_open", text, "conflict")


def next_phase(ledger: Ledger, _: NextPhase) -> None:
    advance(ledger)


def end_game(ledger: Ledger, _: EndGame) -> None:
    open_phase(ledger, Phase.OVER)
    ledger.set(cut_short=True)


def advise_end_game(state: State, _: EndGame, __: State) -> Iterator[Text]:
    if any(aggression.penalty(state, power) for power in state.order):
        yield say("The table is scored as it stands: this round’s aggression is not paid.")


def advance(ledger: Ledger) -> None:
    break_off(ledger)
    if ledger.state.phase is Phase.REORGANIZATION:
        _end_round(ledger)
        return
    phase = PHASES[PHASES.index(ledger.state.phase) + 1]
    open_phase(ledger, phase)
    if phase is Phase.REORGANIZATION:
        for power, headquarters in ledger.state.powers.items():
            if forces := headquarters.forces:
                ledger.add_forces(power, barracks=forces.transit, transit=-forces.transit)


def open_phase(ledger: Ledger, phase: Phase) -> None:
    """Forgets all that lasts for a phase. Budgets freeze as Investment opens."""
    break_off(ledger)
    state = ledger.state
    ledger.set(
        phase=phase,
        turn=None if phase in (Phase.INITIATIVE, Phase.OVER) else state.order[0],
        finished=frozenset(),
        acted=frozenset(),
        last_actor=None,
        attack=None,
        offence=None,
        conquests=(),
        effects=tuple(effect for effect in state.effects if effect.card in KEPT),
    )
    for power in state.order:
        income = state.gdp(power) if phase is Phase.INVESTMENT else 0
        ledger.set_power(
            power, basket=Basket(income), redeployed=0, retreated_fleets=0, sabotaged=()
        )


def _finish(ledger: Ledger, power: Power) -> None:
    ledger.set(finished=ledger.state.finished | {power})
    if ledger.state.turn in ledger.state.finished:
        hand_on(ledger)


def _end_round(ledger: Ledger) -> None:
    aggression.pay(ledger)
    if ledger.state.final_round:
        open_phase(ledger, Phase.OVER)
        return
    ledger.set(round=ledger.state.round + 1, closed=(), order=initiative.sorted_order(ledger.state))
    open_phase(ledger, Phase.INITIATIVE)
    for note in initiative.notes(ledger.state):
        ledger.note(note)
