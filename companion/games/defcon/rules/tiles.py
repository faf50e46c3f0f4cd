"""Keeps each territory on its own tile. The rules count land; the tiles follow those counts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from companion.engine.errors import Impossible
from companion.engine.text import Text, say, verbatim
from companion.games.defcon import moves
from companion.games.defcon.components import Card, Holder, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import AnyMove, Capital, NameTiles, PlaceCapital, Target
from companion.games.defcon.rules import land
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.state import Spot, State, Tile


def given_name(state: State, colour: Power, number: int) -> str:
    return "".join(state.tile_names.get(colour, ())[number - 1 : number])


def name(state: State, colour: Power, number: int) -> Text:
    given = given_name(state, colour, number)
    return verbatim(given) if given else say("{colour} {n}", colour=colour.label, n=number)


def described(state: State, target: Target) -> Text:
    """For the log: by its name too, if the owner has given it one."""
    colour, kind = target.printed, land.label(target)
    given = colour and target.tile and given_name(state, colour, target.tile)
    return say("{name}, held by {holder}", name=given, holder=kind) if given else kind


def meant(state: State, target: Target) -> Tile | None:
    """The tile that a located target names or, if it names none, the last that is like it."""
    theirs = [t for t in state.tiles if t.holder is target.holder and t.colour is target.printed]
    return max(
        theirs,
        key=lambda t: (t.number == target.tile, set(t.capitals) == set(target.capitals), t.number),
        default=None,
    )


def aimed_at(state: State, move: AnyMove) -> Target | None:
    """The territory that a move is about, located, with the tile that it names."""
    if isinstance(move, moves.Missile) and move.kind == "bombing":
        return None
    if isinstance(move, moves.Invasion | moves.Missile):
        target = land.locate(state, move.target)
    elif isinstance(move, moves.PlayCard) and "target" in move.card.needs:
        target = meaning.territory(state, move)
    else:
        return None
    return target.model_copy(update={"tile": move.target and move.target.tile})


def follow(ledger: Ledger, before: State, move: AnyMove) -> None:
    after, target = ledger.state, aimed_at(before, move)
    tile = target and meant(before, target)
    spot = tile.spot if tile else before.contested
    transfer = isinstance(move, moves.PlayCard) and move.card is Card.GOVERNMENT_TRANSFER
    if transfer or (before.land, before.capitals) != (after.land, after.capitals):
        held = [each for colour in after.powers for each in _with_holders(after, colour, spot)]
        ledger.set(tiles=_with_capitals(after, held, spot, _relocated(before, move)))
    struck = target.capitals if target and isinstance(move, moves.Missile) else ()
    fled = tuple(
        owner
        for owner in struck
        if after.capitals[owner].holder is owner and after.held(owner) > 1
        if before.land != after.land
    )
    contested = spot if after.battle and not after.battle.at_sea else None
    if (contested, fled) != (after.contested, after.fled):
        ledger.set(contested=contested, fled=fled)


def place_capital(ledger: Ledger, move: PlaceCapital) -> None:
    state, owner = ledger.state, move.capital
    capital, spot = state.capitals[owner], (move.colour, move.tile)
    tile = next((tile for tile in state.tiles if tile.spot == spot), None)
    if tile is None or capital.trophy or tile.holder is not capital.holder:
        raise Impossible(say("The capital of {owner} cannot be there.", owner=owner.label))
    shared = bool(set(tile.capitals) - {owner})
    placed = Capital(holder=capital.holder, colour=tile.colour, shared=shared)
    ledger.set(capitals={**state.capitals, owner: placed})
    ledger.set(tiles=_with_capitals(ledger.state, list(state.tiles), None, {owner: spot}))


def rename(ledger: Ledger, move: NameTiles) -> None:
    ledger.set(tile_names={**ledger.state.tile_names, **move.names})


def _relocated(state: State, move: AnyMove) -> dict[Power, Spot | None]:
    """A transferred capital leaves its tile, for the one named if any is."""
    if isinstance(move, moves.PlayCard) and move.card is Card.GOVERNMENT_TRANSFER:
        spot = (move.colour, move.tile) if move.colour and move.tile else None
        return {} if move.countered else {meaning.transferred(state, move): spot}
    return {}


def _with_holders(state: State, colour: Power, spot: Spot | None) -> Iterator[Tile]:
    """As few tiles as possible change hands: the one at `spot` first, then a captured capital's."""

    def captors(tile: Tile) -> list[Holder | None]:
        return [state.capitals[owner].holder for owner in tile.capitals]

    def likelihood(tile: Tile) -> tuple[bool, bool, bool, int]:
        lost = any(holder is not tile.holder for holder in captors(tile))
        return tile.spot == spot, lost, not tile.capitals, tile.number

    due = Counter({holder: n for (holder, printed), n in state.land.items() if printed is colour})
    kept, freed = [], []
    for tile in sorted((tile for tile in state.tiles if tile.colour is colour), key=likelihood):
        if due[tile.holder] > 0:
            due[tile.holder] -= 1
            kept.append(tile)
        else:
            freed.append(tile)
    gains = list(due.elements())
    for tile in freed[::-1][: len(gains)]:
        holder = next((each for each in gains if each in captors(tile)), gains[0])
        gains.remove(holder)
        kept.append(replace(tile, holder=holder))
    # A correction may leave a colour with more land than the board has.
    used = {tile.number for tile in kept}
    unused = (number for number in count(1) if number not in used)
    kept += [Tile(colour, next(unused), holder) for holder in gains]
    yield from sorted(kept, key=lambda tile: tile.number)


def _with_capitals(
    state: State, tiles: list[Tile], spot: Spot | None, moving: dict[Power, Spot | None]
) -> tuple[Tile, ...]:
    """Until somebody says where a capital went, it is shown on a tile that it may be on."""
    sites: dict[Power, Spot] = {}
    for owner, capital in state.capitals.items():
        ranked = [
            (
                tile.spot != moving.get(owner),
                (owner in tile.capitals) == (owner in moving),
                tile.spot != spot,
                bool(tile.capitals) or tile.spot in sites.values(),
                tile.colour is not owner,
                tile.spot,
            )
            for tile in tiles
            if tile.holder is capital.holder and capital.colour in (None, tile.colour)
        ]
        if ranked and not capital.trophy:
            sites[owner] = min(ranked)[-1]
    return tuple(
        replace(tile, capitals=tuple(owner for owner in sites if sites[owner] == tile.spot))
        for tile in tiles
    )
