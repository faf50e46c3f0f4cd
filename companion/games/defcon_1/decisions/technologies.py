"""Using a technology's action."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from companion.engine.form_parts import Answers, Option
from companion.engine.text import Text, say
from companion.games.defcon_1.box import abilities, catalogue, name_of
from companion.games.defcon_1.components.abilities import Ability, Asks
from companion.games.defcon_1.components.pieces import (
    RESOURCES,
    SHIPS,
    SHORT,
    Bloc,
    amounts,
    holder_name,
)
from companion.games.defcon_1.decisions import areas
from companion.games.defcon_1.decisions.asking import Asking, sea_answers, units
from companion.games.defcon_1.decisions.facts import NOBODY, bloc_of, blocs_or
from companion.games.defcon_1.decisions.research import factory_sites
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Area, Use
from companion.games.defcon_1.rules import elites, uses
from companion.games.defcon_1.state import State

# Each option of a question, with the value that it gives to a field of the move.
Choices = list[tuple[Option[str], Any]]
_FIELDS: dict[Asks, tuple[str, Text]] = {
    "victim": ("victim", say("Target")),
    "anybody": ("victim", say("Held by")),
    "ship": ("unit", say("Unit")),
    "special": ("unit", say("Unit")),
    "technology": ("technology", say("It copies")),
    "unrest": ("area", say("Area")),
}


def worth_entering(state: State, bloc: Bloc) -> dict[str, Ability]:
    """Light tracking needs to hear only of the actions that copy a technology."""
    ready = uses.ready(state, bloc).items()
    return {key: each for key, each in ready if not state.light or "technology" in each.asks}


def _choices(ask: Asking, key: str, what: Asks) -> Choices:
    state, bloc = ask.state, ask.bloc
    if what == "victim":
        return [(Option(b, SHORT[b], seat=state.seat(b)), b) for b in ask.others]
    if what == "anybody":
        return [(o, bloc_of(o.value)) for o in blocs_or(holder_name(None), [*state.blocs])]
    if what == "technology":
        return [(Option(k, name_of(state.box, k)), k) for k in uses.copyable(state, bloc)]
    if what != "unrest":
        kinds = units(SHIPS if what == "ship" else uses.HEAVY_INDUSTRY)
        return [(Option(unit, name), unit) for unit, name in kinds.items()]
    if key == "logistics":
        return [*factory_sites(state, bloc).values()]
    if key == "foreign_legion":
        return [*areas.marked(state, [bloc]).values(), (Option(areas.STABLE, say("Stable")), None)]
    neutral = Option(NOBODY, say("A neutral area")), Area()
    return [*areas.marked(state, [*state.blocs, None]).values(), neutral]


def _trials(ask: Asking, move: Use, asks: tuple[Asks, ...]) -> Iterator[Use]:
    """The move with every way of answering what is still to be asked."""
    picks = [what for what in asks if what in _FIELDS]
    move = move.model_copy(update={"area": Area()}) if "area" in asks else move
    for values in product(*(_choices(ask, move.ability, what) for what in picks)):
        fields = {_FIELDS[what][0]: value for what, (_, value) in zip(picks, values, strict=True)}
        yield move.model_copy(update=fields)


def use(ask: Asking) -> None:
    state, bloc, form = ask.state, ask.bloc, ask.form
    known, tree = abilities(state.box), state.tree(bloc)
    # With nothing ready, the table is here to overrule.
    offered = {**worth_entering(state, bloc), **uses.owned(state, bloc)}
    if (
        not uses.ready(state, bloc)
        or str(form.answers.get("ability")) in known.keys() - offered.keys()
    ):
        offered |= {key: each for key, each in known.items() if each.technology in tree}
    options = [
        Option(
            key,
            uses.title(state, each),
            hint=catalogue(state.box)[each.technology].effect,
            tag=amounts(each.price) if any(each.price.values()) else None,
        )
        for key, each in offered.items()
    ]
    key = ask.pick(
        "ability",
        say("Technology"),
        options,
        lambda each: _trials(ask, Use(bloc=bloc, ability=each), known[each].asks),
        optional=True,
    )
    move = None
    if key is not None:
        form.note(catalogue(state.box)[known[key].technology].effect, "small")
        move = _particulars(ask, Use(bloc=bloc, ability=key), known[key].asks)
    ask.play(ACTIONS["use"], move, at_once=True)


def _changing(move: Use, field: str) -> Callable[[Any], Use]:
    return lambda value: move.model_copy(update={field: value})


def _one_of(ask: Asking, move: Use, what: Asks, rest: tuple[Asks, ...]) -> Use | None:
    (field, label), choices = _FIELDS[what], _choices(ask, move.ability, what)
    moves = {option.value: _changing(move, field)(value) for option, value in choices}
    options = [option for option, _ in choices]
    chosen = ask.pick(field, label, options, lambda each: _trials(ask, moves[each], rest))
    return moves[chosen] if chosen else None


def _particulars(ask: Asking, move: Use, asks: tuple[Asks, ...]) -> Use | None:
    for place, what in enumerate(asks, 1):
        answered: Use | None
        if what == "amount":
            ask.brief = False
            answered = _changing(move, "amount")(
                ask.count("amount", RESOURCES["oil"], ask.bloc, "oil")
            )
        elif what == "area":
            there = _changing(move, "area")
            area = areas.choose(ask, there, details=areas.wants_details(ask), silo=False)
            answered = there(area) if area else None
        else:
            answered = _one_of(ask, move, what, asks[place:])
        if answered is None:
            return None
        move = answered
    if move.ability == "dirty_bomb" and move.victim and (own := elites.of(ask.state, move.victim)):
        label, hit = say("It destroys"), _changing(move, "unit")
        hint = say("Leave it blank for an ordinary unit.")
        move = hit(ask.pick("unit", label, units(own), hit, optional=True, hint=hint))
    if move.victim and ("ship" in asks or move.ability == "dirty_bomb"):
        ask.brief = False
        move = _changing(move, "oil_sea")(
            ask.sea("oil_sea", say("A ship in a sea that yields oil"))
        )
    return move


def use_answers(state: State, move: Use) -> Iterator[Answers]:
    found = {
        "ability": move.ability,
        "victim": move.victim or NOBODY,
        "amount": move.amount,
        "unit": move.unit or "",
        "technology": move.technology or "",
        "area": areas.marked_answer(move.area),
        **sea_answers("oil_sea", move.oil_sea),
    }
    ability = abilities(state.box).get(move.ability)
    if ability and "area" in ability.asks and move.area:
        found |= areas.answers(state, move.area)
    yield found
