"""The Late War's events. An empty script belongs to a card that only stays in effect."""

from collections.abc import Iterator

from companion.engine.text import say, say_n
from companion.games.twilight_struggle.components.map import (
    AREA_NAMES,
    AREAS,
    COUNTRIES,
    REGIONS,
    named,
)
from companion.games.twilight_struggle.components.sides import US, USSR, Side, other
from companion.games.twilight_struggle.ledger import Step
from companion.games.twilight_struggle.rules.endings import Wargames
from companion.games.twilight_struggle.rules.hands import ArrangeHand, Discard, Ransom, Reclaim
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.picks import Recast, Spread, Strip
from companion.games.twilight_struggle.rules.questions import Choice, Option
from companion.games.twilight_struggle.rules.rolls import Invade, War
from companion.games.twilight_struggle.rules.steps import (
    Add,
    Contaminate,
    Gain,
    Remove,
    ShiftDefcon,
    Tell,
)
from companion.games.twilight_struggle.rules.triggers import Script
from companion.games.twilight_struggle.state import State

_GULF = ("iran", "iraq")


def _kal_007(state: State, side: Side) -> Iterator[Step]:
    yield from (ShiftDefcon(-1), Gain(US, 2))
    if state.controller("south_korea") == US:
        yield Operations(US, "kal_007", allowed=("influence", "realign"))


def _glasnost(state: State, side: Side) -> Iterator[Step]:
    yield from (Gain(USSR, 2), ShiftDefcon(1))
    if state.effect("reformer"):
        yield Operations(USSR, "glasnost", allowed=("influence", "realign"))


def _terrorism(state: State, side: Side) -> Iterator[Step]:
    cards = 2 if side == USSR and state.effect("hostage_crisis") else 1
    words = say_n("Discard a card at random", "Discard {n} cards at random", cards)
    yield Discard(other(side), other(side), words, cards)


def _chernobyl(state: State, side: Side) -> Iterator[Step]:
    options = (Option(region, name, (Contaminate(region),)) for region, name in REGIONS.items())
    yield Choice(US, say("Choose the region closed to Soviet ops"), tuple(options))


def _debt_crisis(state: State, side: Side) -> Iterator[Step]:
    doubling = Recast(USSR, 2, AREAS["south_america"], AREA_NAMES["south_america"], how="double")
    words = say("Discard a card of 3 ops or more, or the USSR doubles in South America")
    yield Ransom(US, US, words, optional=True, otherwise=(doubling,))


def _aldrich_ames(state: State, side: Side) -> Iterator[Step]:
    yield Tell(say("The US shows its hand"))
    if state.setup.edition == "second":
        yield ArrangeHand(USSR)
    else:
        yield Discard(USSR, US, say("Choose a card for the US to discard"))


def _wargames(state: State, side: Side) -> Iterator[Step]:
    options = (
        Option("play_on", say("Play on")),
        Option("end", say("Give 6 VP and end the game"), (Wargames(side),)),
    )
    yield Choice(side, say("End the game, with no final scoring?"), options)


LATE_WAR: dict[str, Script] = {
    "hostage_crisis": (Remove(US, "iran"), Add(USSR, "iran", 2)),
    "iron_lady": (Add(USSR, "argentina", 1), Remove(USSR, "united_kingdom"), Gain(US, 1)),
    "reagan_bombs_libya": lambda state, _: (Gain(US, state.influence["libya"].ussr // 2),),
    "star_wars": (Reclaim(US, played=True),),
    "north_sea_oil": (),
    "reformer": lambda state, _: (
        Spread(USSR, 6 if state.vp < 0 else 4, AREAS["europe"], AREA_NAMES["europe"], most=2),
    ),
    "marine_barracks": (
        Remove(US, "lebanon"),
        Strip(USSR, 2, AREAS["middle_east"], AREA_NAMES["middle_east"], most=2),
    ),
    "kal_007": _kal_007,
    "glasnost": _glasnost,
    "ortega": (
        Remove(US, "nicaragua"),
        Operations(
            USSR, "ortega", allowed=("coup",), among=COUNTRIES["nicaragua"].neighbours, free=True
        ),
    ),
    "terrorism": _terrorism,
    "iran_contra": (),
    "chernobyl": _chernobyl,
    "debt_crisis": _debt_crisis,
    "tear_down_this_wall": (
        Add(US, "east_germany", 3),
        Operations(
            US, "tear_down_this_wall", allowed=("coup", "realign"), among=AREAS["europe"], free=True
        ),
    ),
    "evil_empire": (Gain(US, 1),),
    "aldrich_ames": _aldrich_ames,
    "pershing_ii": (
        Gain(USSR, 1),
        Strip(USSR, 3, AREAS["western_europe"], AREA_NAMES["western_europe"], optional=True),
    ),
    "wargames": _wargames,
    "solidarity": (Add(US, "poland", 3),),
    "iran_iraq_war": lambda _, side: (Invade(side, 1, _GULF, named(_GULF), war=War(side)),),
    "yuri_and_samantha": (),
    "awacs": (Add(US, "saudi_arabia", 2),),
}
