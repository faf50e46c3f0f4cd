"""How the events in effect, and DEFCON, change or forbid operations."""

from collections.abc import Iterator, Sequence

from companion.engine.errors import Objection
from companion.engine.text import say
from companion.games.twilight_struggle.components.cards import CHINA
from companion.games.twilight_struggle.components.map import AREAS, COUNTRIES, REGIONS, controlled
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, US, USSR, Side, other
from companion.games.twilight_struggle.rules.odds import Modifier, total
from companion.games.twilight_struggle.state import State

MOST_OPS = 4
# The highest DEFCON that closes a region to coups and realignments.
CLOSED_AT = {"europe": 4, "asia": 3, "middle_east": 2}
LATIN_AMERICA = ("central_america", "south_america")
_NATO_EXCEPTIONS = {"france": "de_gaulle", "west_germany": "willy_brandt"}


def ops_modifiers(state: State, side: Side) -> Iterator[Modifier]:
    for effect in state.effects:
        if effect.card == ("containment" if side == US else "brezhnev_doctrine"):
            yield Modifier(1, state.card(effect.card).name)
        elif effect.card == "red_scare" and effect.side != side:
            yield Modifier(-1, state.card(effect.card).name)


def bonuses(state: State, side: Side, card: str, spent_in: Sequence[str]) -> dict[str, str]:
    """Each area that still gives one more op if all are spent in it, and the card that says so."""
    found = {"asia": CHINA} if card == CHINA else {}
    if side == USSR and state.effect("vietnam_revolts"):
        found["southeast_asia"] = "vietnam_revolts"
    return {area: by for area, by in found.items() if all(c in AREAS[area] for c in spent_in)}


def ops_value(
    state: State, side: Side, card: str, spent_in: Sequence[str] = (), printed: int | None = None
) -> int:
    """A card's ops in a side's hand. `printed` stands in for the card's own figure."""
    printed = state.card(card).ops if printed is None else printed
    if not printed:
        return 0
    value = min(MOST_OPS, printed + total(ops_modifiers(state, side)))
    if spent_in:
        value += len(bonuses(state, side, card, spent_in))
    return max(1, value)


def coup_modifiers(state: State, side: Side, country: str) -> Iterator[Modifier]:
    for effect in state.effects:
        if effect.card == "salt":
            yield Modifier(-1, state.card(effect.card).name)
        elif effect.card == "death_squads" and COUNTRIES[country].region in LATIN_AMERICA:
            yield Modifier(1 if effect.side == side else -1, state.card(effect.card).name)


def neighbours_held(state: State, side: Side, country: str) -> Iterator[Modifier]:
    """One for each controlled neighbour; a superpower is one too."""
    for neighbour in controlled(state.influence, side, COUNTRIES[country].neighbours):
        yield Modifier(1, COUNTRIES[neighbour].name)
    if COUNTRIES[country].superpower == side:
        yield Modifier(1, say("superpower next door"))


def realignment_modifiers(state: State, side: Side, country: str) -> Iterator[Modifier]:
    yield from neighbours_held(state, side, country)
    held = state.influence[country]
    if held.of(side) > held.of(other(side)):
        # Translators: More than the opponent; it explains a +1.
        yield Modifier(1, say("more influence"))
    if side == US and state.effect("iran_contra"):
        yield Modifier(-1, state.card("iran_contra").name)


def closed_regions(state: State) -> tuple[str, ...]:
    return tuple(region for region, level in CLOSED_AT.items() if state.defcon <= level)


def under_nato(state: State, country: str) -> bool:
    return (
        COUNTRIES[country].region == "europe"
        and state.controller(country) == US
        and state.effect("nato") is not None
        and not state.effect(_NATO_EXCEPTIONS.get(country, ""))
    )


def under_crisis(state: State, side: Side) -> bool:
    """A coup by this side would lose it the game."""
    return state.effect("cuban_missile_crisis", other(side)) is not None


def attack_bans(
    state: State, side: Side, country: str, *, coup: bool, free: bool = False
) -> Iterator[Objection]:
    """What forbids a coup or a realignment there."""
    name, region = COUNTRIES[country].name, COUNTRIES[country].region
    if not state.influence[country].of(other(side)):
        enemy = SIDE_NAMES[other(side)]
        words = say("{country} holds no {side} influence.", country=name, side=enemy)
        yield Objection("no_enemy_influence", words, "coups" if coup else "realignments")
    exempt = free or (not coup and state.setup.options.realign_at_any_defcon)
    if region in closed_regions(state) and not exempt:
        words = say(
            "{region} is closed to coups and realignments at DEFCON {level}.",
            region=REGIONS[region],
            level=state.defcon,
        )
        yield Objection("defcon_restriction", words, "defcon")
    shields = {
        "nato": under_nato(state, country),
        "us_japan_pact": country == "japan",
        "reformer": coup and region == "europe",
    }
    for card, covers in shields.items():
        if covers and side == USSR and state.effect(card):
            words = say("{card} protects {country}.", card=state.card(card).name, country=name)
            yield Objection("protected", words, card)


def contaminated(state: State, side: Side) -> str | None:
    """The region where Chernobyl stops this side from buying influence."""
    chernobyl = state.effect("chernobyl")
    return chernobyl.region if chernobyl and side == USSR else None
