"""Each player’s rebel die: placing, moving and strengthening it."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel.components import (
    MOST_STRENGTH,
    Colour,
    Stage,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import (
    ArmRebels,
    MoveRebels,
    RestRebels,
)
from companion.games.one_more_barrel.state import State


def take_turn(ledger: Ledger, colour: Colour) -> None:
    state = ledger.state
    state.player(colour)
    if ledger.expect(Stage.REBELS):
        if state.waiting and state.waiting[0] is not colour:
            reason = say("It is for {player} to act.", player=state.name(state.waiting[0]))
            ledger.object("out_of_turn", "rebels", reason)
        ledger.finish(colour)
        # The turn's last action is now closed, with its chance to sell or to lend support.
        ledger.set(last_actor=None, attacked=frozenset())


def in_play(state: State, colour: Colour) -> None:
    if not state.player(colour).rebel_strength:
        raise Impossible(say("The rebels of {player} are not in play.", player=state.name(colour)))


def move_rebels(ledger: Ledger, move: MoveRebels) -> None:
    take_turn(ledger, move.player)
    player, goal = ledger.state.players[move.player], move.region or ""
    there = ledger.state.regions.get(goal)
    if not player.rebel_strength and there and there.holder:
        ledger.object("region_held", "rebels", say("Rebels cannot start in a region that is held."))
    if player.rebel_strength and goal in ("", player.rebel_region):
        ledger.object("rebels_stay", "rebels", say("Rebels move to a neighbouring region."))
    ledger.set_player(move.player, rebel_region=goal)
    name, where = ledger.state.name(move.player), goal or say("Outside the country")
    ledger.note(say("Rebel die of {player} → {where}", player=name, where=where), on_board=True)
    strength = player.rebel_strength
    ledger.shift(move.player, "rebel_strength", max(1, strength - 1) - strength)


def arm_rebels(ledger: Ledger, move: ArmRebels) -> None:
    in_play(ledger.state, move.player)
    take_turn(ledger, move.player)
    if ledger.state.players[move.player].rebel_strength >= MOST_STRENGTH:
        raise Impossible(say("The rebel die goes no higher than 4."))
    must_be_inside(ledger, move.player)
    ledger.shift(move.player, "rebel_strength", 1)


def rest_rebels(ledger: Ledger, move: RestRebels) -> None:
    take_turn(ledger, move.player)


def must_be_inside(ledger: Ledger, colour: Colour) -> None:
    if not ledger.state.players[colour].rebel_region:
        ledger.object("outside", "rebels", say("Rebels outside the country must move in first."))
