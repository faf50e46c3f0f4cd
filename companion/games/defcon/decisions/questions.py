"""The questions that several forms ask: a power, a territory, a counter."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from companion.engine.decisions import When
from companion.engine.form_parts import Option, id_of
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say
from companion.games.defcon.components import Card, Holder, Nobody, Power
from companion.games.defcon.moves import AnyMove, Target
from companion.games.defcon.rules import dispatch, land, tiles
from companion.games.defcon.state import Spot, State, Tile

# The parts of the laptop's board, and its editors for a count and for a line a power.
TILES, CARDS, MORE, STRIP, SHEET = "tiles", "cards", "more", "strip", "sheet"
ECO_CITY = 0  # in place of a tile's number

Given = dict[str, object]
_Holder = TypeVar("_Holder", bound=Holder)


def when_if(open_: object, when: When = When.DUE) -> When:
    return when if open_ else When.OUT_OF_TURN


def after(state: State, moves: Iterable[AnyMove]) -> State:
    for move in moves:
        state = dispatch.apply(state, move)[0]
    return state


def digit(state: State, holder: Holder) -> str:
    """A power's key stays the same all game, whatever the order of initiative."""
    return str(list(state.powers).index(holder) + 1) if isinstance(holder, Power) else "0"


def power_options(
    state: State, powers: Iterable[Power], legal: Collection[Power] | None = None
) -> list[Option[Power]]:
    return [
        Option(p, p.label, legal is None or p in legal, seat=p.seat(), key=digit(state, p))
        for p in powers
    ]


def holder_options(holders: Iterable[_Holder]) -> list[Option[_Holder]]:
    return [Option(h, h.label, seat=h.seat() if isinstance(h, Power) else None) for h in holders]


def tile_option(state: State, tile: Tile, legal: bool, key: str | None = None) -> Option[Spot]:
    return _tile_option(tile, tiles.name(state, *tile.spot), legal, key)


@lru_cache(maxsize=96)
def _tile_option(tile: Tile, words: Text, legal: bool, key: str | None) -> Option[Spot]:
    kind = land.territory(tile.holder, tile.colour, tile.capitals)
    seat = kind.power.seat() if kind.power else None
    label = joined([words, say("Capital")]) if tile.capitals else words
    return Option(tile.spot, label, legal, land.label(kind), seat, key)


def ask_target(
    state: State,
    form: Form,
    holders: Sequence[Holder],
    legal: Sequence[Target],
    usual: Tile | None = None,
) -> Target | None:
    """A tile of one of `holders`. A phone, which has no room for them all, asks whose first."""
    if form.context.phone:
        open_ = [holder for holder in holders if any(t.holder is holder for t in legal)]
        whose = holder_options(open_)
        holder = form.pick("holder", say("Against"), whose, usual.holder if usual else None)
        if holder is None:
            return None
        holders = [holder]
        usual = usual if usual and usual.holder is holder else likeliest(state, holder)
    offered = {tile.spot: tile for tile in state.tiles if tile.holder in holders}
    kinds = {(target.holder, target.printed) for target in legal}
    keys = {t.spot: digit(state, h) for h in holders if (t := likeliest(state, h))}
    options = [
        tile_option(state, t, (t.holder, t.colour) in kinds and _open(state, t), keys.get(t.spot))
        for t in offered.values()
    ]
    options += [
        Option((t.power, ECO_CITY), land.label(t), seat=t.power.seat())
        for t in legal
        if t.eco_city and t.power and t.power in holders
    ]
    # Where tiles have names, the log would pass a guess off as a fact.
    default = usual.spot if usual and not tiles.given_name(state, *usual.spot) else None
    spot = form.pick("tile", say("Territory"), options, default, on=TILES)
    if spot is None:
        return None
    if spot not in offered:
        return Target(holder=spot[0], eco_city=True)
    tile = offered[spot]
    capitals = _ask_capitals(state, form, tile)
    return Target(holder=tile.holder, colour=tile.colour, capitals=capitals, tile=tile.number)


def likeliest(state: State, holder: Holder) -> Tile | None:
    """Most attacks are on a power's own plain land."""
    theirs = (tile for tile in state.tiles if tile.holder is holder)
    return max(theirs, key=lambda t: (not t.capitals, t.colour is holder, t.number), default=None)


def targetable(state: State, power: Power) -> tuple[Holder, ...]:
    return (*state.rivals(power), Nobody.NEUTRAL)


def target_answers(state: State, move: AnyMove) -> Given:
    target = tiles.aimed_at(state, move)
    if target is None:
        return {}
    given: Given = {"holder": target.holder}
    if (tile := tiles.meant(state, target)) is None:
        return given | {"tile": id_of((target.holder, ECO_CITY))}
    if set(tile.capitals) != set(target.capitals):
        given["capitals"] = list(target.capitals)
    return given | {"tile": id_of(tile.spot)}


def ask_countered(form: Form, card: Card) -> bool:
    """On a phone, the counter is its holder's own move."""
    label = say("Countered by {card}", card=card.label)
    return not form.context.phone and form.switch("countered", label)


def _open(state: State, tile: Tile) -> bool:
    if tile.holder is not Nobody.NEUTRAL:
        return True
    kind = Target(holder=tile.holder, colour=tile.colour, capitals=tile.capitals)
    return not any(land.check_open(state, kind))


def _ask_capitals(state: State, form: Form, tile: Tile) -> tuple[Power, ...]:
    """Asked only while a capital that has moved may be on this tile or on another."""
    owners = state.capitals_of(tile.holder, trophies=False)
    sites = [state.capitals[owner] for owner in owners]
    unsure = any(site.colour is None or site.shared for site in sites)
    if not (unsure or (owners and "capitals" in form.answers)):
        return tile.capitals
    options = [
        Option(owner, owner.label, site.colour in (None, tile.colour), seat=owner.seat())
        for owner, site in zip(owners, sites, strict=True)
    ]
    return form.several("capitals", say("Capitals there"), options, tile.capitals)
