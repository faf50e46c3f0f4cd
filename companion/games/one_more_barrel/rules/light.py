"""The light level: money and pieces stay on the table, and a turn is one sheet of checks."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    UP_TO_THE_PACIFISM_CHECK,
    Colour,
    Phase,
    Stage,
    fine,
    ratio,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import (
    Bombing,
    Checks,
    FinalCount,
    Lighten,
    Reading,
    Skirmish,
)
from companion.games.one_more_barrel.rules import battles, bombs, pacifism, price, turns
from companion.games.one_more_barrel.state import State


def reading(state: State, colour: Colour) -> Reading:
    player = state.players[colour]
    return Reading.model_construct(
        troops=state.troops(colour), media=player.media, pacifism=player.pacifism
    )


def lighten(ledger: Ledger, move: Lighten) -> None:
    state = ledger.state
    if state.stage not in UP_TO_THE_PACIFISM_CHECK:
        raise Impossible(say("Finish this turn’s checks first."))
    for colour in state.order:
        army = state.troops(colour)
        ledger.set_player(colour, border_troops=army, rebel_strength=0, rebel_region="")
    ledger.set(light=True, regions={}, unreinforced=(), battle=None, damage=None)
    ledger.close_action()
    ledger.enter(Stage.ACTIONS)
    ledger.note(say("Money and pieces now stay on the table"))


def checks(ledger: Ledger, move: Checks) -> None:
    state = ledger.state
    ledger.expect(Stage.ACTIONS)
    if move.sellers > len(state.order):
        raise Impossible(say("There are more sellers than players."))
    state.must_include(*move.first)
    for colour, read in move.players.items():
        ledger.set_player(
            colour, border_troops=read.troops, media=read.media, pacifism=read.pacifism
        )
    for colour in state.order:
        pacifism.weigh_army(ledger, colour)
        if owed := fine(ledger.state.players[colour].pacifism):
            ledger.tell_payment(colour, owed, say("pacifism fine"))
    price.follow_the_market(ledger, move.sellers, move.die)
    if die := ledger.state.crash_die:
        ledger.set(crash_die=None)
        price.crash(ledger, die)
    _pay_the_government(ledger, move.government_barrels)
    if state.turn > 1:  # no region is held, and so none produces, before the first battles
        ledger.note(say("Each player collects up to 2 barrels, plus 1 per pipeline"), on_board=True)
    turns.turn_over(ledger, tuple(dict.fromkeys((*move.first, *state.order))))


def _pay_the_government(ledger: Ledger, barrels: int) -> None:
    state = ledger.state
    if barrels and state.phase is not Phase.GOVERNMENT:
        reason = say("The government takes oil only in the third phase.")
        ledger.object("no_government", "government", reason)
    if state.phase is Phase.GOVERNMENT:
        ledger.note(say("Each held region produces, or costs 1 influence"), on_board=True)
    total = state.government_oil + barrels
    ledger.changed(say("Government"), say("barrels"), state.government_oil, total)
    ledger.set(government_oil=total, government_intake=barrels)


def skirmish(ledger: Ledger, move: Skirmish) -> None:
    suffered = move.lost
    if move.dice:
        strengths = ratio(move.troops, move.local_army)
        keys = battles.cells_at(strengths, *move.dice)
        dealt, suffered = (box.figure(ledger.state.box, key) for key in keys)
        battles.tell_damage(ledger, strengths, dealt, suffered)
        left = max(0, move.local_army - dealt)
        ledger.changed(say("Local army"), components.TROOPS, move.local_army, left)
    lost = min(suffered, move.troops)
    _lose_troops(ledger, move.player, lost)
    ledger.shift(move.player, "pacifism", lost, say("losses"))


def _lose_troops(ledger: Ledger, colour: Colour, lost: int) -> None:
    """The count dates from the last sheet, and may lack those bought since."""
    left, before = ledger.state.troops(colour) - lost, ledger.state.player(colour).lost_uncounted
    ledger.set_player(colour, border_troops=max(0, left), lost_uncounted=before + max(0, -left))
    if lost:
        name, units = ledger.state.name(colour), components.troops(lost)
        ledger.note(say("{player} loses {units}", player=name, units=units), on_board=True)


def bombing(ledger: Ledger, move: Bombing) -> None:
    if ledger.state.phase is Phase.INVASION:
        ledger.object("no_rebels", "rebels", say("There are no rebels during the invasion."))
    total, roll = move.troops + move.bonus - move.strength, sum(move.dice)
    outcome = bombs.harm_to(move.target, move.present, total, roll)
    ledger.note(say("Roll {roll} against a defence of {total}", roll=roll, total=total))
    ledger.note(bombs.outcome_words(move.target, outcome), on_board=bool(outcome.destroyed))
    _lose_troops(ledger, move.victim, outcome.destroyed if move.target == "troops" else 0)
    if not (outcome.repairable and move.repaired):
        ledger.shift(move.victim, "pacifism", bombs.outcry(move.target, outcome))


def final_count(ledger: Ledger, move: FinalCount) -> None:
    """Before the last turn it cuts the game short; after the end it is a recount."""
    state = ledger.state
    if move.players.keys() != state.players.keys():
        raise Impossible(say("The final count needs every player."))
    early = state.stage is Stage.ACTIONS
    ledger.set(counted=move.players, cut_short=state.cut_short or early)
    ledger.enter(Stage.OVER)
