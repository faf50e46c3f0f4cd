"""A correction as a plain form, so that one can be amended. Match the board is the quicker way."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from companion.engine.form_parts import Option
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say, verbatim
from companion.games.twilight_struggle.components.cards import CARDS, CHINA
from companion.games.twilight_struggle.components.map import COUNTRIES, REGIONS
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES
from companion.games.twilight_struggle.decisions import parts
from companion.games.twilight_struggle.ledger import MOST_INFLUENCE, MOST_MILITARY
from companion.games.twilight_struggle.moves import Correct, InEffect
from companion.games.twilight_struggle.rules.seen import PILE_NAMES
from companion.games.twilight_struggle.rules.space import LAST_BOX
from companion.games.twilight_struggle.rules.triggers import LASTING
from companion.games.twilight_struggle.rules.turn import MOST_ROUNDS
from companion.games.twilight_struggle.state import LAST_TURN, WINNING_VP, State


class Figure(NamedTuple):
    label: Text
    least: int
    most: int


# The fields that hold a figure for each side: their names, and the most that a table can have.
PAIRS = {
    "military": (say("Military operations"), MOST_MILITARY),
    "space": (say("Space race"), LAST_BOX),
    "space_attempts": (say("Space attempts this turn"), 9),
    "hands": (say("Cards in hand"), 20),
}
FIGURES = {
    "vp": Figure(say("US lead in VP"), -WINNING_VP, WINNING_VP),
    "defcon": Figure(verbatim("DEFCON"), 1, 5),
    "turn": Figure(say("Turn"), 1, LAST_TURN),
    "round": Figure(say("Action round"), 0, MOST_ROUNDS),
} | {
    f"{field}.{side}": Figure(say("{label}: {value}", label=name, value=SIDE_NAMES[side]), 0, most)
    for field, (name, most) in PAIRS.items()
    for side in SIDES
}
SIDED = {"china": CARDS[CHINA].name, "phasing": say("Side to play")}
FLAGS = {
    "china_face_up": say("The China Card is face up"),
    "reshuffle": say("The discards were shuffled in"),
}
TOPICS: dict[str, Text] = {
    "influence": say("Influence"),
    **{id: figure.label for id, figure in FIGURES.items()},
    **SIDED,
    **FLAGS,
    "cards": say("Cards"),
    "effects": say("In effect"),
}


def correction(state: State, form: Form) -> None:
    fields: dict[str, Any] = {}
    for topic in form.several("topics", say("What to set"), TOPICS):
        field, _, side = topic.partition(".")
        value = _ask(state, topic, form)
        fields[field] = fields.get(field, {}) | {side: value} if side else value
    note = form.words("note", say("Note for the log"), longest=200, optional=True)
    move = Correct(**fields, note=note)
    form.button("done", say("Apply"), move if move != Correct() else None, main=True)


def answers_for(state: State, move: Correct) -> dict[str, object]:
    given: dict[str, object] = {
        field: value for field in TOPICS if (value := getattr(move, field, None)) is not None
    }
    given |= {f"{f}.{side}": n for f in PAIRS for side, n in getattr(move, f).items()}
    given |= {"influence": list(move.influence), "cards": list(move.cards)}
    for field in ("influence", "cards", "reshuffle"):
        if not given[field]:
            del given[field]
    answers = given | {"topics": list(given), "note": move.note}
    for country, held in move.influence.items():
        answers |= {f"{country}.{side}": n for side, n in zip(SIDES, held, strict=True)}
    answers |= {f"pile.{card}": pile for card, pile in move.cards.items()}
    if move.effects is not None:
        answers["effects"] = [(e.card, state.card(e.card).side or e.side) for e in move.effects]
        answers["region"] = next((e.region for e in move.effects if e.card == "chernobyl"), None)
        answers["this_turn"] = any(e.this_turn for e in move.effects if e.card == "north_sea_oil")
    return answers


def _ask(state: State, topic: str, form: Form) -> object:
    label = TOPICS[topic]
    if topic in FIGURES:
        field, _, side = topic.partition(".")
        now = getattr(getattr(state, field), side) if side else getattr(state, field)
        return form.amount(topic, label, FIGURES[topic].least, FIGURES[topic].most, now)
    if topic in SIDED:
        return form.pick(topic, label, SIDE_NAMES, getattr(state, topic))
    if topic in FLAGS:
        return form.switch(topic, label, True)
    if topic == "influence":
        return dict(_influence(state, form))
    return dict(_piles(state, form)) if topic == "cards" else tuple(_effects(state, form))


def _influence(state: State, form: Form) -> Iterator[tuple[str, tuple[int, ...]]]:
    options = parts.country_options(COUNTRIES)
    for country in form.several("influence", say("Countries"), options, on=parts.MAP, by_name=True):
        held = state.influence[country]
        with form.line(COUNTRIES[country].name):
            figures = tuple(
                form.amount(f"{country}.{side}", SIDE_NAMES[side], 0, MOST_INFLUENCE, held.of(side))
                for side in SIDES
            )
        yield country, figures


def _piles(state: State, form: Form) -> Iterator[tuple[str, str]]:
    options = [parts.card_option(state.card(card)) for card in state.piles]
    for card in form.several("cards", say("Cards"), options):
        if pile := form.pick(f"pile.{card}", state.card(card).name, PILE_NAMES, state.piles[card]):
            yield card, pile


def _effects(state: State, form: Form) -> Iterator[InEffect]:
    options = {
        (card.id, side): card.name if card.side else joined([card.name, SIDE_NAMES[side]])
        for card in map(state.card, LASTING)
        for side in ([card.side] if card.side else SIDES)
    }
    now = [(effect.card, effect.side) for effect in state.effects]
    for card, side in form.several("effects", say("In effect"), options, now):
        region, this_turn = None, False
        if card == "chernobyl":
            regions = [Option(id, name) for id, name in REGIONS.items()]
            region = form.pick("region", say("Region"), regions, optional=True)
        elif card == "north_sea_oil":
            this_turn = form.switch("this_turn", say("North Sea Oil was played this turn"))
        yield InEffect(card=card, side=side, region=region, this_turn=this_turn)
