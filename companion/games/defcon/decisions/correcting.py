"""A correction as a plain form: choose what is wrong, then give it. Blanks stay as they are."""

from typing import Any

from companion.engine.form_parts import Option, id_of
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say
from companion.games.defcon.components import (
    HIGHEST_AGGRESSION,
    LASTING,
    LOWEST_BOX,
    ROUNDS,
    TOP_BOX,
    Card,
    Holder,
    Nobody,
    Phase,
    Power,
)
from companion.games.defcon.decisions.questions import Given, holder_options
from companion.games.defcon.moves import MOST, Capital, Correction, Effect, Target
from companion.games.defcon.overview import STOCK_NAMES
from companion.games.defcon.rules import land, lasting, matching
from companion.games.defcon.rules.corrections import FORCES
from companion.games.defcon.state import State

_FIGURES: dict[str, tuple[Text, int, int]] = {
    "reputation": (say("Reputation"), LOWEST_BOX, TOP_BOX),
    "aggression": (say("Aggression"), 0, HIGHEST_AGGRESSION),
    "eco_cities": (Card.ECO_CITY.label, 0, MOST),
    **{field: (name, 0, MOST) for field, name in STOCK_NAMES.items() if field not in FORCES},
    "budget": (say("To spend"), -10_000, 10_000),
}
_FORCES = {field: (STOCK_NAMES[field], 0, MOST) for field in FORCES}
_PARTS = {
    "moment": say("Round, phase and turn"),
    "order": say("Order of initiative"),
    "finished": say("Who has finished"),
    "powers": say("A power’s figures"),
    "land": say("Territories"),
    "capitals": say("Capitals"),
    "effects": say("Lasting cards"),
    "closed": say("Closed neutral land"),
}


def correct(state: State, form: Form) -> None:
    parts, fields = form.several("parts", say("Correct"), _PARTS), dict[str, Any]()
    powers = holder_options(state.powers)
    if "moment" in parts:
        fields["round"] = form.number("round", say("Round"), 1, ROUNDS, optional=True)
        phases = {phase: phase.label for phase in Phase}
        fields["phase"] = form.pick("phase", say("Phase"), phases, optional=True)
        fields["turn"] = form.pick("turn", say("Whose turn"), powers, optional=True)
        last, ending = say("A power lost its last territory"), {True: say("Yes"), False: say("No")}
        fields["last_round"] = form.pick("last_round", last, ending, optional=True)
    if "order" in parts:
        first = form.several("order", _PARTS["order"], powers)
        fields["order"] = tuple(dict.fromkeys((*first, *state.order)))
    if "finished" in parts:
        fields["finished"] = form.several("finished", _PARTS["finished"], powers)
    if "powers" in parts:
        whose = form.several("powers", _PARTS["powers"], powers)
        fields["powers"] = {power: _figures(state, power, form) for power in whose}
    if "land" in parts:
        holders = form.several("land", say("Held by"), holder_options(matching.holders(state)))
        fields["land"] = {holder: _land(state, holder, form) for holder in holders}
    if "capitals" in parts:
        owners = form.several("capitals", say("Capital of"), powers)
        fields["capitals"] = {owner: _capital(state, owner, form) for owner in owners}
    if "effects" in parts:
        effects = _effects(state)
        fields["effects"] = form.sequence(
            "effects", _PARTS["effects"], lambda _: effects, MOST, optional=True
        )
    if "closed" in parts:
        sites = _neutral_sites(state)
        fields["closed"] = form.sequence(
            "closed", _PARTS["closed"], lambda _: sites, 32, optional=True
        )
    whole = parts or form.answers.get("nothing") is True
    form.button("apply", say("Apply"), Correction(**fields) if whole else None, main=True)


def answers(move: Correction) -> Given:
    moment = move.model_dump(include={"round", "phase", "turn", "last_round"}, exclude_none=True)
    lists = {
        "order": move.order,
        "finished": move.finished,
        "effects": move.effects,
        "closed": move.closed,
        "powers": move.powers or None,
        "land": move.land or None,
        "capitals": move.capitals or None,
    }
    given: Given = {
        part: list(map(id_of, each)) for part, each in lists.items() if each is not None
    }
    parts = [*(["moment"] if moment else []), *given]
    for power, figures in move.powers.items():
        given |= {f"{power}_{name}": value for name, value in figures if value is not None}
        given[f"{power}_sabotage"] = figures.sabotaged is not None
    for holder, colours in move.land.items():
        given |= {f"{holder}_holds_{colour}": count for colour, count in colours.items()}
    for owner, capital in move.capitals.items():
        given |= {f"{owner}_{name}": value for name, value in capital if value is not None}
    return given | moment | {"parts": parts, "nothing": not parts}


def _figures(state: State, power: Power, form: Form) -> dict[str, object]:
    asked = _FIGURES | (_FORCES if state.options.track_forces else {})
    with form.line(power.label, power.seat()):
        figures: dict[str, object] = {
            name: form.number(f"{power}_{name}", *how, optional=True) for name, how in asked.items()
        }
    if form.switch(f"{power}_sabotage", say("Sabotaged this round")):
        figures["sabotaged"] = form.several(
            f"{power}_sabotaged", say("Against"), holder_options(state.powers)
        )
    return figures


def _land(state: State, holder: Holder, form: Form) -> dict[Power, int]:
    with form.line(holder.label):
        counts = {
            c: form.number(
                f"{holder}_holds_{c}",
                say("{power}’s colour", power=c.label),
                0,
                MOST,
                optional=True,
            )
            for c in state.powers
        }
    return {colour: count for colour, count in counts.items() if count is not None}


def _capital(state: State, owner: Power, form: Form) -> Capital:
    form.note(say("{power}’s capital", power=owner.label), "strong")
    holders = holder_options(list[Holder]((*state.powers, Nobody.NEUTRAL)))
    colours = holder_options(state.powers)
    return Capital(
        holder=form.pick(f"{owner}_holder", say("Held by"), holders, optional=True),
        colour=form.pick(f"{owner}_colour", say("Colour"), colours, optional=True),
        trophy=form.switch(f"{owner}_trophy", say("Trophy")),
        shared=form.switch(f"{owner}_shared", say("It may stand with another capital")),
    )


def _effects(state: State) -> list[Option[Effect]]:
    return [
        Option(Effect(card=card, on=on, by=by), joined(e.label for e in (card, on, by) if e))
        for card in LASTING
        for on in state.powers
        for by in (state.rivals(on) if card in lasting.BETWEEN_TWO else (None,))
    ]


def _neutral_sites(state: State) -> list[Option[Target]]:
    sites = [
        Target(holder=Nobody.NEUTRAL, colour=colour, capitals=capitals)
        for colour in state.powers
        for capitals in ((), *((owner,) for owner in state.powers))
    ]
    return [Option(site, land.kind(site)) for site in dict.fromkeys((*state.closed, *sites))]
