"""The table's own moves: matching the board, changing names and options, the die's faces."""

from dataclasses import replace

from companion.engine.consequences import Changed
from companion.engine.errors import Impossible
from companion.engine.text import Text, listed, say
from companion.games.defcon.components import LASTING, Nobody, Phase, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Capital, Correction, Die, Figures, Settings
from companion.games.defcon.rules import lasting, turns
from companion.games.defcon.setup import OPTIONS
from companion.games.defcon.state import Forces, State

FORCES = ("barracks", "transit", "board", "forts", "fleets")
STOCKS = (
    "reputation",
    "aggression",
    "eco_cities",
    "conventional_missiles",
    "nuclear_missiles",
    "sabotage_tokens",
)


def correct(ledger: Ledger, move: Correction) -> None:
    before = ledger.state
    if move.order is not None:
        if set(move.order) != set(before.order):
            raise Impossible(say("The order must list every power once."))
        ledger.set(order=move.order)
        untouched = not (before.finished or before.last_actor)
        if before.turn and untouched and move.order != before.order:
            ledger.set(turn=move.order[0])
    moved = move.round not in (None, before.round) or move.phase not in (None, before.phase)
    if moved:
        turns.break_off(ledger)
    for power, figures in move.powers.items():
        _set_figures(ledger, power, figures)
    _set_land(ledger, move)
    if moved:
        # After the tracks, so that an Investment joined in progress freezes the right budgets.
        _set_moment(ledger, move.round or before.round, move.phase or before.phase)
    _set_turn(ledger, move)
    _set_cards(ledger, move)
    for power, figures in move.powers.items():
        _set_phase_figures(ledger, power, figures)


def change_settings(ledger: Ledger, move: Settings) -> None:
    before = ledger.state
    if move.players is not None:
        ledger.set(players={p: name for p, name in move.players.items() if p in before.powers})
        for power in before.order:
            was, now = before.players.get(power, ""), move.players.get(power, "")
            if was != now:
                ledger.consequences.append(
                    Changed(power.label, say("player"), was or "–", now or "–")
                )
    if move.options is None:
        return
    ledger.set(options=move.options)
    for option in OPTIONS:
        if option.chosen(before.options) != (chosen := option.chosen(move.options)):
            ledger.note(say("{option}: {choice}", option=option.label, choice=chosen))
    if move.options.track_forces != before.options.track_forces:
        _switch_tracking(ledger, move.options.track_forces)


def set_die(ledger: Ledger, move: Die) -> None:
    ledger.set(hit_faces=move.hit_faces)


def whereabouts(capital: Capital) -> Text:
    if capital.holder is None:
        return say("out of the game")
    if capital.trophy:
        return say("a trophy of {power}", power=capital.holder.label)
    return capital.holder.label


def _switch_tracking(ledger: Ledger, on: bool) -> None:
    for power in ledger.state.order:
        ledger.set_power(power, forces=Forces(board=ledger.state.held(power)) if on else None)
    if attack := ledger.state.attack:
        spare = attack.spare if attack.fight else None
        earlier = attack.follows and replace(attack.follows, losses_due=False, spare=attack.sent)
        ledger.set(
            attack=replace(attack, losses_due=False, spare=spare, most_spare=None, follows=earlier)
        )
        if on and attack.target:
            marching = attack.fight.attackers if attack.fight and ledger.state.battle else 0
            ledger.add_forces(attack.power, board=marching, transit=spare or 0)
    if on:
        ledger.note(say("Forces start from one troop a territory: match the board to set them."))


def _given(figures: Figures, names: tuple[str, ...]) -> dict[str, int]:
    return {name: value for name in names if (value := getattr(figures, name)) is not None}


def _set_figures(ledger: Ledger, power: Power, figures: Figures) -> None:
    ledger.set_power(power, **_given(figures, STOCKS))
    if forces := ledger.state.powers[power].forces:
        ledger.set_power(power, forces=replace(forces, **_given(figures, FORCES)))
        if figures.fleets not in (None, forces.fleets):
            ledger.set_power(power, retreated_fleets=0)
    if figures.aggression is not None and (offence := ledger.state.offence):
        ledger.set(offence=None if offence.power is power else offence)


def _set_phase_figures(ledger: Ledger, power: Power, figures: Figures) -> None:
    if figures.sabotaged is not None:
        ledger.set_power(power, sabotaged=figures.sabotaged)
    if figures.budget is not None and ledger.state.phase is Phase.INVESTMENT:
        gap = figures.budget - ledger.state.budget_left(power)
        ledger.set_basket(power, correction=ledger.state.powers[power].basket.correction + gap)


def _set_land(ledger: Ledger, move: Correction) -> None:
    before = ledger.state
    land = dict(before.land)
    for holder, colours in move.land.items():
        for colour, count in colours.items():
            if count != (was := before.held(holder, colour)):
                track = say("land of {power}’s colour", power=colour.label)
                ledger.consequences.append(Changed(holder.label, track, was, count))
            land[holder, colour] = count
    ledger.set(land={key: count for key, count in land.items() if count})
    for owner, capital in move.capitals.items():
        if capital.holder is Nobody.IRRADIATED or (
            capital.trophy and capital.holder not in before.order
        ):
            raise Impossible(say("The capital of {owner} cannot be there.", owner=owner.label))
        if capital != before.capitals[owner]:
            where = whereabouts(capital)
            ledger.note(say("Capital of {owner}: {where}", owner=owner.label, where=where))
    capitals = {**before.capitals, **move.capitals}
    ledger.set(capitals={owner: _on_known_land(ledger.state, c) for owner, c in capitals.items()})
    ruined = any(before.held(power) and not ledger.state.held(power) for power in before.order)
    ending = before.last_round or ruined
    ledger.set(last_round=ending if move.last_round is None else move.last_round)
    if before.last_round and not ledger.state.last_round:
        ledger.note(say("The game no longer ends early."))


def _on_known_land(state: State, capital: Capital) -> Capital:
    """Forgets a colour that its holder does not hold."""
    if capital.holder and capital.colour and not state.held(capital.holder, capital.colour):
        return capital.model_copy(update={"colour": None})
    return capital


def _set_moment(ledger: Ledger, number: int, phase: Phase) -> None:
    if number != ledger.state.round:
        ledger.set(round=number, closed=())
    turns.open_phase(ledger, phase)
    ledger.set(cut_short=phase is Phase.OVER and not ledger.state.final_round)
    ledger.note(say("Round {round} · {phase}", round=number, phase=phase.label))


def _set_turn(ledger: Ledger, move: Correction) -> None:
    state = ledger.state
    if state.turn is None or (move.turn is None and move.finished is None):
        return
    finished = frozenset(state.finished if move.finished is None else move.finished) - {move.turn}
    if len(finished) == len(state.order):
        raise Impossible(say("If every power has finished, choose the next phase."))
    ledger.set(finished=finished)
    if move.turn and move.turn is not state.turn:
        earlier = frozenset(state.order[: state.order.index(move.turn)])
        if state.phase is Phase.CONFLICT:
            ledger.set(turn=move.turn, acted=earlier)
        else:
            # Those ahead of it have had their one turn, unless the sheet says otherwise.
            in_order = move.finished is None and len(state.acting) == 1
            ledger.set(turn=move.turn, finished=finished | earlier if in_order else finished)
    elif state.turn in finished:
        turns.hand_on(ledger)
    if names := [power.label for power in state.order if power in ledger.state.finished]:
        ledger.note(say("Finished with this phase: {powers}", powers=listed(names)))
    ledger.note(say("To play: {powers}", powers=listed(p.label for p in ledger.state.acting)))


def _set_cards(ledger: Ledger, move: Correction) -> None:
    if move.effects is not None:
        for effect in move.effects:
            if effect.card not in LASTING:
                raise Impossible(say("{card} has no lasting effect.", card=effect.card.label))
            if effect.card in lasting.BETWEEN_TWO and not effect.by:
                raise Impossible(say("Say who played {card}.", card=effect.card.label))
        ledger.set(effects=move.effects)
    if move.closed is not None:
        ledger.set(closed=move.closed)
        ledger.note(say("Neutral territories closed this round: {n}", n=len(move.closed)))
