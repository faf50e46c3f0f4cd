"""Phase 2: coups, power struggles and destabilization."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon_1.components.pieces import SHORT, Bloc
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Area, Coup, Destabilize
from companion.games.defcon_1.rules import areas, named_areas, rewards
from companion.games.defcon_1.state import State


def wins_ties(state: State, one: Bloc, other: Bloc) -> Bloc:
    return min(one, other, key=state.order.index)


def bid_to_win(state: State, bloc: Bloc, opponent: Bloc, opponent_bid: int) -> int:
    return max(1, opponent_bid + (wins_ties(state, bloc, opponent) != bloc))


def coup_winner(state: State, move: Coup) -> Bloc | None:
    opponent = move.area.holder or move.opponent
    if opponent is None or move.bid >= bid_to_win(state, move.bloc, opponent, move.opponent_bid):
        return move.bloc
    return opponent if move.opponent_bid else None


def _ripe(state: State, area: Area) -> bool:
    """The marker on a neutral area is known only if the area is named."""
    if state.light:
        return True
    if area.name and (not area.unstable or named_areas.unrest(state, area.name) == 1):
        return False
    marker = areas.unrest_in(state, area)
    return area.holder is None or (marker is not None and marker.level == 2)


def coup(ledger: Ledger, move: Coup) -> None:
    bloc, area = move.bloc, move.area.model_copy(update={"unstable": True})
    opponent = area.holder or move.opponent
    areas.look_at(ledger, area)
    areas.not_own(bloc, area)
    ledger.played(opponent)
    if opponent == bloc or move.opponent not in (None, opponent):
        raise Impossible(say("The opponent is the area's holder, or else any other bloc."))
    if opponent is None and (move.bid or move.opponent_bid):
        raise Impossible(say("Nobody bids in an unopposed coup."))
    ledger.during(bloc, "coups")
    ledger.hostile(bloc, opponent, area.colour)
    if not _ripe(ledger.state, move.area):
        ledger.object("not_ripe", "coups", say("A coup needs an area at Instability II."))
    if 0 < move.bid < move.opponent_bid:
        ledger.object("low_bid", "coups", say("Match the first bid, beat it, or give up."))
    ledger.pay(bloc, "influence", 1 + move.bid, "coups")
    if opponent is not None:
        # The holder enters the struggle for free.
        ledger.pay(opponent, "influence", (area.holder is None) + move.opponent_bid, "coups")
        if move.bid and move.bid == move.opponent_bid:
            first = SHORT[wins_ties(ledger.state, bloc, opponent)]
            ledger.note(say("Equal bids: {bloc} ahead on initiative", bloc=first), on_board=False)
    winner = coup_winner(ledger.state, move)
    if winner is None:
        ledger.note(say("Nobody bids: the area stays unstable"), on_board=False)
        return
    if winner == area.holder:
        areas.restore(ledger, area)
    else:
        areas.take(ledger, winner, area)
    ledger.note(say("{bloc}: may place a motorized division there", bloc=SHORT[winner]))


def destabilize(ledger: Ledger, move: Destabilize) -> None:
    areas.look_at(ledger, move.area)
    if move.reward:
        rewards.claim(ledger, move.bloc, "destabilize")
    else:
        ledger.during(move.bloc, "destabilization")
        ledger.pay(move.bloc, "influence", 1, "destabilization")
    areas.unsettle(ledger, move.bloc, move.area)
