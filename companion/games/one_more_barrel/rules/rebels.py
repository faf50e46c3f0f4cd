"""Each player’s rebel die: placing, moving and strengthening it."""

from companion.engine.errors import Impossible
from companion.engine.memo import remembering_the_last
from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import MOST_STRENGTH, Colour, Stage
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import ArmRebels, MoveRebels, RestRebels
from companion.games.one_more_barrel.state import State


@remembering_the_last  # it reads the whole box, and every region on the map asks
def eastern(state: State) -> tuple[str, ...]:
    """The regions known to be in the east: where rebels have come in, or by the owner's word."""
    told = [key.partition(".")[2] for key in state.box if key.startswith("east.")]
    names = dict.fromkeys((*state.rebel_starts, *told))
    return tuple(name for name in names if not _outside_the_east(state, name))


def _outside_the_east(state: State, name: str) -> bool:
    return state.box.get(box.east_key(name)) == 0


def _held(state: State, name: str) -> bool:
    return name in state.regions and state.regions[name].holder is not None


def may_go(state: State, colour: Colour, name: str) -> bool:
    """Whether nothing that is known keeps the die from that region."""
    player = state.players[colour]
    if player.rebels_inside:
        return name != player.rebel_region
    starts_held = not player.rebel_strength and _held(state, name)
    return not starts_held and not _outside_the_east(state, name)


def take_turn(ledger: Ledger, colour: Colour) -> None:
    state = ledger.state
    state.must_include(colour)
    if ledger.expect(Stage.REBELS):
        if state.waiting and state.waiting[0] is not colour:
            reason = say("It is for {player} to act.", player=state.name(state.waiting[0]))
            ledger.object("out_of_turn", "rebels", reason)
        ledger.finish(colour)
        # The turn's last action is now closed, with its chance to sell or to lend support.
        ledger.set(last_actor=None, attacked=frozenset())


def must_be_in_play(state: State, colour: Colour) -> None:
    if not state.player(colour).rebel_strength:
        raise Impossible(say("The rebels of {player} are not in play.", player=state.name(colour)))


def move_rebels(ledger: Ledger, move: MoveRebels) -> None:
    take_turn(ledger, move.player)
    player, goal = ledger.state.players[move.player], move.region or ""
    if not player.rebel_strength:
        _start(ledger, goal)
    if goal and player.rebels_inside:
        ledger.learn_neighbours(player.rebel_region, [goal])
    elif goal:
        _come_in(ledger, goal)
    if player.rebel_strength and goal in ("", player.rebel_region):
        ledger.object("rebels_stay", "rebels", say("Rebels move to a neighbouring region."))
    ledger.set_player(move.player, rebel_region=goal)
    name, where = ledger.state.name(move.player), goal or say("Outside the country")
    ledger.note(say("Rebel die of {player} → {where}", player=name, where=where), on_board=True)
    strength = player.rebel_strength
    ledger.shift(move.player, "rebel_strength", max(1, strength - 1) - strength)


def _start(ledger: Ledger, goal: str) -> None:
    state = ledger.state
    if _held(state, goal):
        ledger.object("region_held", "rebels", say("Rebels cannot start in a region that is held."))
    free = [name for name in eastern(state) if not _held(state, name)]
    if free and not goal:
        reason = say("Rebels cannot start outside while nobody holds {region}.", region=free[0])
        ledger.object("east_is_free", "rebels", reason)


def _come_in(ledger: Ledger, goal: str) -> None:
    if _outside_the_east(ledger.state, goal):
        reason = say("Rebels come in by the east, and {region} is not there.", region=goal)
        ledger.object("not_east", "rebels", reason)
    ledger.set(rebel_starts=tuple(dict.fromkeys((goal, *ledger.state.rebel_starts))))


def arm_rebels(ledger: Ledger, move: ArmRebels) -> None:
    must_be_in_play(ledger.state, move.player)
    take_turn(ledger, move.player)
    if ledger.state.players[move.player].rebel_strength >= MOST_STRENGTH:
        raise Impossible(say("The rebel die goes no higher than 4."))
    must_be_inside(ledger, move.player)
    ledger.shift(move.player, "rebel_strength", 1)


def must_be_placed(state: State, colour: Colour) -> bool:
    """A die that an attack has removed may stay out; in the guerrilla's first turn none may."""
    return state.turn == state.turns_per_phase + 1 and not state.players[colour].rebel_strength


def rest_rebels(ledger: Ledger, move: RestRebels) -> None:
    take_turn(ledger, move.player)
    if must_be_placed(ledger.state, move.player):
        reason = say("Every player places a rebel die in the first turn of the guerrilla.")
        ledger.object("not_placed", "rebels", reason)
    elif ledger.state.players[move.player].rebel_strength:
        must_be_inside(ledger, move.player)


def must_be_inside(ledger: Ledger, colour: Colour) -> None:
    if not ledger.state.players[colour].rebel_region:
        ledger.object("outside", "rebels", say("Rebels outside the country must move in first."))
