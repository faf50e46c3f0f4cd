"""The Early War's events. An empty script belongs to a card that only stays in effect."""

from collections.abc import Iterator

from companion.engine.text import say
from companion.games.twilight_struggle.components.map import (
    AREA_NAMES,
    AREAS,
    COUNTRIES,
    named,
    within,
)
from companion.games.twilight_struggle.components.sides import US, USSR, Side, other
from companion.games.twilight_struggle.ledger import Step
from companion.games.twilight_struggle.rules.hands import (
    FiveYearPlan,
    Intervene,
    Ransom,
    ShowScoring,
)
from companion.games.twilight_struggle.rules.headlines import CancelSovietHeadline
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.picks import Recast, Relocate, Spread, Strip, open_to
from companion.games.twilight_struggle.rules.playing import intervention_bonus
from companion.games.twilight_struggle.rules.questions import Choice, Option
from companion.games.twilight_struggle.rules.rolls import Invade, Olympics, War
from companion.games.twilight_struggle.rules.space import Advance
from companion.games.twilight_struggle.rules.steps import (
    Add,
    Gain,
    Remove,
    ShiftDefcon,
    TakeControl,
    Tell,
)
from companion.games.twilight_struggle.rules.triggers import Script
from companion.games.twilight_struggle.state import State

_WEST, _WEST_NAME = AREAS["western_europe"], AREA_NAMES["western_europe"]
_EAST, _EAST_NAME = AREAS["eastern_europe"], AREA_NAMES["eastern_europe"]
_REDS = ("yugoslavia", "romania", "bulgaria", "hungary", "czechoslovakia")
_SUEZ = ("france", "united_kingdom", "israel")
_SUBCONTINENT = ("india", "pakistan")


def _olympic_games(state: State, host: Side) -> Iterator[Step]:
    boycott = (ShiftDefcon(-1), Operations(host, "olympic_games", printed=4))
    options = (
        Option("participate", say("Take part"), (Olympics(host),)),
        Option("boycott", say("Boycott"), boycott),
    )
    yield Choice(other(host), say("Take part in the Games, or boycott them?"), options)


def _warsaw_pact(state: State, side: Side) -> Iterator[Step]:
    options = (
        Option("add", say("Add 5 USSR influence"), (Spread(USSR, 5, _EAST, _EAST_NAME, most=2),)),
        Option(
            "remove", say("Clear the US out of 4 countries"), (Recast(USSR, 4, _EAST, _EAST_NAME),)
        ),
    )
    yield Choice(USSR, say("What happens in Eastern Europe?"), options)


def _truman_doctrine(state: State, side: Side) -> Iterator[Step]:
    among = tuple(country for country in AREAS["europe"] if not state.controller(country))
    yield Recast(US, 1, among, say("Europe, uncontrolled"))


def _defectors(state: State, side: Side) -> Iterator[Step]:
    if state.phase == "headline":
        yield CancelSovietHeadline()
    elif state.phasing == USSR:
        yield Gain(US, 1)


def _special_relationship(state: State, side: Side) -> Iterator[Step]:
    if state.effect("nato"):
        yield Spread(US, 1, _WEST, _WEST_NAME, each=2)
        yield Gain(US, 2)
    else:
        beside = COUNTRIES["united_kingdom"].neighbours
        yield Spread(US, 1, beside, named(beside))


EARLY_WAR: dict[str, Script] = {
    "duck_and_cover": lambda state, _: (ShiftDefcon(-1), Gain(US, 5 - (state.defcon - 1))),
    "five_year_plan": (FiveYearPlan(USSR, USSR, say("Discard a card at random")),),
    "china_card": (),
    "socialist_governments": (Strip(USSR, 3, _WEST, _WEST_NAME, most=2),),
    "fidel": (Remove(US, "cuba"), TakeControl(USSR, "cuba")),
    "vietnam_revolts": (Add(USSR, "vietnam", 2),),
    "blockade": (
        Ransom(
            US,
            US,
            say("Discard a card of 3 ops or more, or lose all influence in West Germany"),
            optional=True,
            otherwise=(Remove(US, "west_germany"),),
        ),
    ),
    "korean_war": (War(USSR, "south_korea"),),
    "romanian_abdication": (Remove(US, "romania"), TakeControl(USSR, "romania")),
    "arab_israeli_war": (War(USSR, "israel", target_counts=True),),
    "comecon": lambda state, _: (
        Spread(USSR, 4, open_to(state, USSR, _EAST), say("Eastern Europe, outside US control")),
    ),
    "nasser": lambda state, _: (
        Add(USSR, "egypt", 2),
        Remove(US, "egypt", (state.influence["egypt"].us + 1) // 2),
    ),
    "warsaw_pact": _warsaw_pact,
    "de_gaulle": (Remove(US, "france", 2), Add(USSR, "france", 1)),
    "nazi_scientist": lambda _, side: (Advance(side),),
    "truman_doctrine": _truman_doctrine,
    "olympic_games": _olympic_games,
    "nato": (),
    "independent_reds": (Recast(US, 1, _REDS, named(_REDS), how="match"),),
    "marshall_plan": lambda state, _: (
        Spread(US, 7, open_to(state, US, _WEST), say("Western Europe, outside USSR control")),
    ),
    "indo_pakistani_war": lambda _, side: (
        Invade(side, 1, _SUBCONTINENT, named(_SUBCONTINENT), war=War(side)),
    ),
    "containment": (),
    "cia_created": (Tell(say("The USSR shows its hand")), Operations(US, "cia_created")),
    "us_japan_pact": (TakeControl(US, "japan"),),
    "suez_crisis": (Strip(USSR, 4, _SUEZ, named(_SUEZ), most=2),),
    "east_european_unrest": lambda state, _: (
        Strip(US, 3, _EAST, _EAST_NAME, each=2 if state.era == "late" else 1),
    ),
    "decolonization": (
        Spread(USSR, 4, within("africa", "southeast_asia"), say("Africa and Southeast Asia")),
    ),
    "red_scare": (),
    "un_intervention": lambda state, side: (
        () if state.phase == "headline" else (*intervention_bonus(state), Intervene(side))
    ),
    "destalinization": (
        Relocate(USSR, 4, tuple(COUNTRIES), say("outside US control"), most=2, optional=True),
    ),
    "nuclear_test_ban": lambda state, side: (Gain(side, state.defcon - 2), ShiftDefcon(2)),
    "formosan_resolution": (),
    "defectors": _defectors,
    "cambridge_five": (ShowScoring(US),),
    "special_relationship": _special_relationship,
    "norad": (),
}
