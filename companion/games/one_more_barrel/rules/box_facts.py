"""Entering what only the board prints."""

from collections.abc import Mapping
from itertools import pairwise

from companion.engine.box_facts import FactValue
from companion.engine.errors import Impossible
from companion.engine.text import Text, joined, say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.box import contradictions
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import BoxFacts
from companion.games.one_more_barrel.rules import price
from companion.games.one_more_barrel.state import State


def _read_back(facts: Mapping[str, FactValue | None]) -> list[Text]:
    """A stretch of the price track takes one line, or it would bury what the turn changes."""
    labels = [box.fact(key).label for key in facts]
    values = ["?" if value is None else box.fact(key).shown(value) for key, value in facts.items()]
    spaces = [int(key.removeprefix("price.")) for key in facts if key.startswith("price.")]
    if len(facts) == len(spaces) > 2 and all(b == a + 1 for a, b in pairwise(spaces)):
        return [say("Oil price track: {prices}", prices=joined(values))]
    # A statement that holds needs no figure.
    holds = [value == 1 and box.pair_in(key) for key, value in facts.items()]
    return [
        label if stated else say("{label}: {value}", label=label, value=value)
        for label, value, stated in zip(labels, values, holds, strict=True)
    ]


def box_facts(ledger: Ledger, move: BoxFacts) -> None:
    state = ledger.state
    in_play = {key: name for name in state.regions for key in box.region_keys(name)}
    for key, value in move.facts.items():
        if value is None and key in in_play:
            raise Impossible(say("{region} is in play and needs its numbers.", region=in_play[key]))
    for line in _read_back(move.facts):
        ledger.note(line)
    merged = {**state.box, **move.facts}
    ledger.set(box={key: value for key, value in merged.items() if value is not None})
    told = frozenset(filter(None, map(box.pair_in, move.facts)))
    ledger.set(neighbours=state.neighbours - told | box.neighbours(move.facts))
    if found := contradictions.first(ledger.state.box, move.facts):
        ledger.object(found[0], "box_facts", found[1])
    # A marker that ran past the end of its track comes back.
    price.move_price(ledger, state.price_space)
    last = box.last_space(ledger.state.box, "contracts")
    for colour, player in state.players.items():
        ledger.shift(colour, "contracts", min(0, last - player.contracts))


def shown(before: State, after: State) -> dict[str, FactValue | None]:
    """What a move has shown of the map, for later games. None forgets."""
    found: dict[str, FactValue | None] = {}
    if before.box is not after.box:  # a region was renamed, for one
        keys = before.box.keys() | after.box.keys()
        found |= {k: after.box.get(k) for k in keys if before.box.get(k) != after.box.get(k)}
    for pair in before.neighbours ^ after.neighbours:
        if box.pair_in(key := box.neighbour_key(pair)):
            found[key] = 1 if pair in after.neighbours else None
    for name in {*before.rebel_starts} ^ {*after.rebel_starts}:
        found[box.east_key(name)] = 1 if name in after.rebel_starts else None
    return found
