"""Corrections and box facts as plain forms: tick what is wrong, then give its value."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from companion.engine.errors import Unreadable
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, say_in
from companion.games.one_more_barrel import box, components, moves
from companion.games.one_more_barrel.box import tables
from companion.games.one_more_barrel.components import (
    BORDER,
    MOST_PACIFISM,
    MOST_STRENGTH,
    Action,
    Colour,
)
from companion.games.one_more_barrel.decisions import dealing
from companion.games.one_more_barrel.decisions.gesture import MAP, MOST, Gesture, places
from companion.games.one_more_barrel.moves import MOST_BARRELS
from companion.games.one_more_barrel.rules import geography, rebels

# Given an id and a label, asks for one field of a move.
Ask = Callable[[str, Text], object]
Fields = dict[str, tuple[Text, Ask]]

PLAYER_FIGURES = {
    "oil": (say("Barrels"), MOST_BARRELS),
    "media": (say("Media"), MOST),
    "pacifism": (say("Pacifism"), MOST_PACIFISM),
    "influence": (components.INFLUENCE, MOST),
    "contracts": (say("Contracts space"), MOST),
    "border_troops": (say("Border troops"), MOST),
    "border_logistics": (say("Border logistics"), MOST),
    "rebel_strength": (say("Rebel strength"), MOST_STRENGTH),
}
LIGHT_FIGURES = {
    "border_troops": (components.TROOPS, MOST),
    **{field: PLAYER_FIGURES[field] for field in ("media", "pacifism")},
}
REGION_FIGURES = {
    "local_army": (say("Local army"), MOST),
    "logistics": (components.LOGISTICS, MOST),
    "oil": (say("Barrels"), MOST_BARRELS),
}
TABLE_FIGURES = {
    "turn": (say("Turn marker"), 15),
    "price_space": (say("Price space, from 0"), box.MOST_SPACES),
    "government_oil": (say("Government oil"), MOST_BARRELS),
}
DEVELOPED = say("Developments this turn")
FAMILIES = {
    "contract": say("Contracts"),
    "influence": components.INFLUENCE,
    "building": say_in("kind of development", "Building"),
}


def _figures(gesture: Gesture, owner: object, limits: Mapping[str, tuple[Text, int]]) -> Fields:
    def ask(id: str, label: Text) -> int:
        return gesture.form.amount(id, label, 0, limits[id][1], getattr(owner, id) or 0)

    return {field: (label, ask) for field, (label, _) in limits.items()}


def _repeated(gesture: Gesture, options: Mapping[Any, Text], most: int) -> Ask:
    return lambda id, label: gesture.form.sequence(
        id, label, lambda _: options, most, optional=True
    )


def _people(gesture: Gesture, ticked: Iterable[Colour] = ()) -> Ask:
    return lambda id, label: gesture.form.several(id, label, gesture.people(), ticked)


def _by_player(gesture: Gesture, counts: Mapping[Colour, int], most: int) -> Ask:
    def ask(id: str, label: Text) -> dict[Colour, int]:
        form, name = gesture.form, gesture.state.name
        listed = form.several(id, label, gesture.people(), counts)
        return {c: form.amount(f"{id}.{c}", name(c), 0, most, counts.get(c, 0)) for c in listed}

    return ask


def _correct(gesture: Gesture, kind: type[Move], fields: Fields, **about: object) -> None:
    names = {field: label for field, (label, _) in fields.items()}
    wrong = gesture.form.several("fields", say("Correct"), names, look="chips")
    given = {field: ask(field, label) for field, (label, ask) in fields.items() if field in wrong}
    try:
        move = kind.model_validate(about | given) if given else None
    except Unreadable as error:
        gesture.form.note(error.text, "danger")
        move = None
    gesture.finish(say("Correct the table"), move)


def player(gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form
    if (colour := form.pick("player", say("Player"), gesture.people())) is None:
        gesture.finish(say("Correct the table"), None)
        return
    own = state.players[colour]
    fields: Fields = {
        "name": (say("Name"), lambda id, label: form.words(id, label, own.name, optional=True)),
        **_figures(gesture, own, LIGHT_FIGURES if state.light else PLAYER_FIGURES),
        "spoken": (say("Speech made"), lambda id, label: form.switch(id, label, own.spoken)),
    }
    if not state.light:
        fields |= {
            "money": (
                say("Money"),
                lambda id, label: dealing.dollars(
                    gesture, id, label, -moves.MOST_MONEY, optional=False
                ),
            ),
            "developed": (DEVELOPED, _repeated(gesture, FAMILIES, 30)),
            "rebel_region": (
                say("Rebels’ region"),
                lambda id, label: form.words(id, label, own.rebel_region, optional=True),
            ),
        }
    _correct(gesture, moves.CorrectPlayer, fields, player=colour)


def region(gesture: Gesture) -> None:
    form = gesture.form
    if (name := gesture.place("region", say("Region"), gesture.anywhere(BORDER))) is None:
        gesture.finish(say("Correct the table"), None)
        return
    state = gesture.state
    own = state.region(name)
    around = sorted(geography.touching(state, name))
    holders = {"nobody": say("Nobody"), **{c.value: state.name(c) for c in state.order}}
    others = places(other for other in geography.regions(state) if other != name)
    fields: Fields = {
        "name": (say("Name"), lambda id, label: form.words(id, label, name) or None),
        "holder": (say("Holder"), lambda id, label: form.pick(id, label, holders, own.holder)),
        "troops": (components.TROOPS, _by_player(gesture, dict(own.troops), MOST)),
        **_figures(gesture, own, REGION_FIGURES),
        "buildings": (say("Buildings"), _repeated(gesture, components.BUILDINGS, 12)),
        "neighbours": (
            say("Next door"),
            lambda id, label: form.several(id, label, others, around, on=MAP),
        ),
    }
    _correct(gesture, moves.CorrectRegion, fields, region=name)


def table(gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form

    def pawns(id: str, label: Text) -> list[moves.Pawn]:
        found = []
        for action in Action:
            for column in state.columns:
                name = say("{action}, space {n}", action=components.ACTIONS[action], n=column)
                now, people = state.taken.get((action, column)), gesture.people()
                if taker := form.pick(f"{id}.{action}.{column}", name, people, now, optional=True):
                    found.append(moves.Pawn(action=action, column=column, player=taker))
        return found

    fields = _figures(gesture, state, TABLE_FIGURES)
    fields["order"] = say("Turn order"), _people(gesture)
    fields["sellers"] = say("Has sold"), _people(gesture, sorted(state.sellers))
    if not state.light:
        made = {colour: each.actions for colour, each in state.players.items()}
        fields |= {
            "stage": (
                say("Step of the turn"),
                lambda id, label: form.pick(id, label, components.STEPS),
            ),
            "taken": (say("Spaces taken"), pawns),
            "actions": (say("Actions made"), _by_player(gesture, made, components.ACTIONS_A_TURN)),
            "taxed": (components.TAXED, _people(gesture)),
            "fought": (
                components.FOUGHT,
                lambda id, label: form.several(id, label, places(geography.regions(state))),
            ),
            "done": (components.DONE, _people(gesture)),
        }
    _correct(gesture, moves.CorrectTable, fields)


def join(gesture: Gesture) -> None:
    gesture.finish(say("Join a game in progress"), moves.Join())


def facts(gesture: Gesture) -> None:
    """Any box fact. One that is left empty is forgotten."""
    form, names = gesture.form, geography.regions(gesture.state)
    for n in range(MOST):
        if (name := gesture.name(f"name{n}", optional=True)) is None:
            break
        names.append(name)
    known = tables.every_key(names, gesture.state.box)
    keys = form.several("keys", say("Box facts"), {key: box.fact(key).label for key in known})
    given = {key: form.fact(box.fact(key), optional=True) for key in keys}
    gesture.finish(say("Remember"), moves.BoxFacts(facts=given) if given else None)


def draw_the_map(gesture: Gesture) -> None:
    """A region's numbers, whether it is in the east, and its neighbours."""
    form = gesture.form
    if (name := gesture.place("region", say("Region"), gesture.anywhere(BORDER))) is None:
        gesture.finish(say("Remember"), None)
        return
    state, changes = gesture.state, dict[str, int | str | None]()
    eastern, around = name in rebels.eastern(state), geography.touching(state, name)
    if form.switch("east", say("In the east"), eastern) != eastern:
        changes[box.east_key(name)] = int(not eastern)
    label = joined((say("Next door"), name))
    near = form.several("near", label, places(gesture.anywhere(name)), sorted(around), on=MAP)
    for other in around ^ set(near):
        if box.pair_in(key := box.neighbour_key((name, other))):
            changes[key] = 1 if other in near else None
    more = [moves.BoxFacts(facts=changes)] if changes else []
    gesture.finish(say("Remember"), *more)
