"""Where the versions of the rules give different outcomes. A game keeps the one it began with."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Version:
    """Each comment says what version 1 does instead."""

    # A capital that the move leaves out goes only with its holder's last territory.
    infers_capitals: bool
    # A fortification that the move leaves out stays, even with no land under it.
    infers_forts: bool
    # Only one card can answer a move, and only as the very next move.
    replies_wait: bool
    # An attack spends every copy of a card played ahead; a late Casus Belli reaches one link back.
    one_copy_an_attack: bool
    # The power that was next when a chain began stays next, whatever the new order.
    order_follows_chain: bool
    # The Maginot Line ends the whole chain before a roll, and stops nothing after one.
    maginot_stops_battle: bool
    # Dunkirk brings back the fallen even if Conscription has taken them from the reserve.
    dunkirk_within_reserve: bool
    # Troops given back leave the barracks first, wherever they were put.
    gives_back_in_place: bool


VERSIONS = {1: Version(*[False] * 8), 2: Version(*[True] * 8)}
