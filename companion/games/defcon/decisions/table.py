"""The table's own decisions: names and options, box facts, and where a capital stands."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from companion.engine.decisions import Decision, Recalled, When
from companion.engine.form_parts import Option, id_of
from companion.engine.forms import Form
from companion.engine.text import say
from companion.games.defcon.box import HIT_FACES, names_key
from companion.games.defcon.components import HOME_TERRITORIES, Phase, Power
from companion.games.defcon.decisions import correcting, questions
from companion.games.defcon.decisions.questions import MORE, TILES, Given, when_if
from companion.games.defcon.moves import (
    AnyMove,
    Correction,
    Die,
    NameTiles,
    PlaceCapital,
    Settings,
)
from companion.games.defcon.rules import tiles
from companion.games.defcon.setup import OPTIONS, Options
from companion.games.defcon.state import State

_NUMBERS = range(1, HOME_TERRITORIES + 1)


def decisions(state: State) -> Iterator[Decision]:
    for owner in state.fled:
        fill = partial(place_capital, state, [owner])
        yield Decision("flee", owner, say("Where does the capital go?"), fill)
    when = when_if(state.battle and state.hit_faces is None, When.OPTIONAL)
    yield Decision("die", None, say("Combat dice"), die, when, on=MORE)
    aside = partial(Decision, seat=None, when=When.OUT_OF_TURN, only="laptop")
    fill = partial(settings, state)
    yield aside("settings", title=say("Names and options"), fill=fill, key="Ctrl+T")
    opening = when_if((state.round, state.phase) == (1, Phase.INITIATIVE), When.OPTIONAL)
    fill = partial(name_tiles, state)
    yield aside("names", title=say("Name the territories"), fill=fill, when=opening)
    yield aside(
        "correction", title=say("Correct a figure"), fill=partial(correcting.correct, state)
    )
    if not state.over:
        standing = [owner for tile in state.tiles for owner in tile.capitals]
        fill = partial(place_capital, state, standing)
        yield aside("capital", title=say("Say where a capital stands"), fill=fill, when=opening)


def recall(state: State, move: AnyMove) -> Iterator[Recalled]:
    given: Given
    match move:
        case Die():
            yield Recalled("die", None, {HIT_FACES.key: move.hit_faces})
        case Correction():
            yield Recalled("correction", None, correcting.answers(move))
        case PlaceCapital():
            given = {"capital": move.capital, "tile": id_of((move.colour, move.tile))}
            yield Recalled("flee", move.capital, given)
            yield Recalled("capital", None, given)
        case NameTiles():
            given = {"colours": list(move.names)}
            for colour, names in move.names.items():
                given |= {f"{colour}_{n}": "".join(names[n - 1 : n]) for n in _NUMBERS}
            yield Recalled("names", None, given)
        case Settings():
            players = state.players if move.players is None else move.players
            given = {power.value: players.get(power, "") for power in state.powers}
            yield Recalled("settings", None, given | (move.options or state.options).model_dump())


def facts_in(move: AnyMove) -> Mapping[str, Any]:
    if isinstance(move, NameTiles):
        return {names_key(colour): list(names) or None for colour, names in move.names.items()}
    return {HIT_FACES.key: move.hit_faces} if isinstance(move, Die) else {}


def die(form: Form) -> None:
    faces = form.fact(HIT_FACES)
    form.button("apply", say("Apply"), Die(hit_faces=int(faces)) if faces else None, main=True)


def settings(state: State, form: Form) -> None:
    names = {
        p: form.words(p.value, p.label, state.players.get(p, ""), optional=True)
        for p in state.powers
    }
    chosen = {}
    for option in OPTIONS:
        choices = [Option(value, label) for value, label in option.choices]
        now = getattr(state.options, option.field)
        picked = form.pick(option.field, option.label, choices, now, hint=option.explanation)
        chosen[option.field] = now if picked is None else picked
    players = {power: name for power, name in names.items() if name}
    options = Options.model_validate(chosen)
    change = Settings(
        players=players if players != state.players else None,
        options=options if options != state.options else None,
    )
    form.button("apply", say("Apply"), change, main=True)


def name_tiles(state: State, form: Form) -> None:
    form.note(say("Copy the names from your board. They are kept for later games."), "muted")
    options = questions.power_options(state, state.powers)
    names = {}
    for colour in form.several("colours", say("Colour"), options):
        typed = [
            form.words(
                f"{colour}_{n}",
                say("{colour} {n}", colour=colour.label, n=n),
                tiles.given_name(state, colour, n),
                optional=True,
            )
            for n in _NUMBERS
        ]
        names[colour] = tuple(typed)
    form.button("apply", say("Apply"), NameTiles(names=names) if names else None, main=True)


def place_capital(state: State, owners: list[Power], form: Form) -> None:
    holders = {owner: state.capitals[owner].holder for owner in owners}
    sites = {tile.spot: tile for tile in state.tiles if tile.holder in holders.values()}
    options = [questions.tile_option(state, tile, True) for tile in sites.values()]
    spot, move = form.pick("tile", say("Territory"), options, on=TILES), None
    if spot:
        theirs = [owner for owner in owners if holders[owner] is sites[spot].holder]
        if owner := form.pick("capital", say("Capital of"), questions.power_options(state, theirs)):
            move = PlaceCapital(capital=owner, colour=spot[0], tile=spot[1])
    form.button("place", say("Put it there"), move, main=True, at_once=True)
