"""What is printed in the box: powers, phases, the consensus table, prices and the cards."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache, lru_cache
from typing import Literal

from companion.engine.overview import Seat, Shape
from companion.engine.text import Text, say, say_in, say_n

ROUNDS = 5
HOME_TERRITORIES = 8
LOWEST_BOX, START_BOX, TOP_BOX = 1, 6, 10
BOXES = range(LOWEST_BOX, TOP_BOX + 1)
HIGHEST_AGGRESSION = 3
CAPITAL_POINTS = 3
DRAW = 2
OPENING_DICE = 8
FORT_DICE, CAPITAL_DICE, CARD_DICE = 3, 2, 2
MISSILE_KILLS = 3
REDEPLOYMENTS = 4
TERRITORY_TOKENS = 5
RADIATION_TOKENS = 12


class Power(StrEnum):
    AMERICA = "america"
    EURASIA = "eurasia"
    AFRICASIA = "africasia"
    EASTASIA = "eastasia"

    @property
    def label(self) -> Text:
        return _POWERS[self][0]

    def seat(self, player: str = "") -> Seat:
        return _seat(self, player)


@lru_cache(maxsize=16)
def _seat(power: Power, player: str) -> Seat:
    return Seat(power.value, *_POWERS[power], player)


_POWERS: dict[Power, tuple[Text, str, Shape]] = {
    Power.AMERICA: (say("America"), "#3f83d8", "circle"),
    Power.EURASIA: (say("Eurasia"), "#3fa35b", "square"),
    Power.AFRICASIA: (say("Africasia"), "#bfae5a", "triangle"),
    Power.EASTASIA: (say("Eastasia"), "#a8683c", "diamond"),
}


class Nobody(StrEnum):
    """The holders of land that are not powers."""

    NEUTRAL = "neutral"
    IRRADIATED = "irradiated"

    @property
    def label(self) -> Text:
        return say("Neutral land") if self is Nobody.NEUTRAL else say("Irradiated land")


Holder = Power | Nobody


class Phase(StrEnum):
    INITIATIVE = "initiative"
    PREPARATION = "preparation"
    INVESTMENT = "investment"
    CONFLICT = "conflict"
    REORGANIZATION = "reorganization"
    OVER = "over"

    @property
    def label(self) -> Text:
        return _PHASES[self]


_PHASES = {
    Phase.INITIATIVE: say("Initiative"),
    Phase.PREPARATION: say("Preparation"),
    Phase.INVESTMENT: say("Investment"),
    Phase.CONFLICT: say("Conflict"),
    Phase.REORGANIZATION: say("Reorganization"),
    Phase.OVER: say("Game over"),
}
PHASES = tuple(phase for phase in Phase if phase is not Phase.OVER)


class Status(IntEnum):
    """A pair of boxes on the consensus table."""

    ROGUE = 1
    THREAT = 2
    WATCHED = 3
    EXEMPLARY = 4
    CATALYST = 5

    @classmethod
    def of(cls, box: int) -> "Status":
        return cls((box + 1) // 2)

    @property
    def label(self) -> Text:
        return _STATUSES[self][0]

    @property
    def gdp(self) -> int:
        return _STATUSES[self][1]

    @property
    def hand_limit(self) -> int:
        return self.value

    @property
    def boxes(self) -> tuple[int, int]:
        return 2 * self.value - 1, 2 * self.value


_STATUSES = {
    Status.ROGUE: (say("Rogue State"), 6),
    Status.THREAT: (say("Threat to Peace"), 8),
    Status.WATCHED: (say("Watched State"), 12),
    Status.EXEMPLARY: (say("Exemplary State"), 16),
    Status.CATALYST: (say("Catalyst State"), 20),
}


def on_the_table(box: int) -> int:
    return max(LOWEST_BOX, min(TOP_BOX, box))


@cache
def box_gdp(box: int) -> int:
    return Status.of(box).gdp


def military_box(territories: int) -> int:
    return on_the_table(territories - 3)


@cache
def military_gdp(territories: int) -> int:
    return box_gdp(military_box(territories))


def military_count(box: int) -> int:
    """The fewest territories that reach a box; the most, for the lowest."""
    return box + 3


def military_label(box: int) -> str:
    """The count of territories printed beside a box."""
    return {LOWEST_BOX: "≤", TOP_BOX: "≥"}.get(box, "") + str(military_count(box))


class Item(StrEnum):
    TROOP = "troop"
    CONVENTIONAL_MISSILE = "conventional_missile"
    NUCLEAR_MISSILE = "nuclear_missile"
    FLEET = "fleet"
    SABOTAGE = "sabotage"
    FORTIFICATION = "fortification"
    AID = "aid"
    FLEET_MOVE = "fleet_move"

    @property
    def label(self) -> Text:
        return _ITEMS[self][0]

    @property
    def cost(self) -> int:
        return _ITEMS[self][1]

    def counted(self, n: int) -> Text:
        match self:
            case Item.TROOP:
                return say_n("{n} troop", "{n} troops", n)
            case Item.CONVENTIONAL_MISSILE:
                return say_n("{n} conventional missile", "{n} conventional missiles", n)
            case Item.NUCLEAR_MISSILE:
                return say_n("{n} nuclear missile", "{n} nuclear missiles", n)
            case Item.FLEET:
                return say_n("{n} fleet", "{n} fleets", n)
            case Item.SABOTAGE:
                return say_n("{n} sabotage token", "{n} sabotage tokens", n)
            case Item.FORTIFICATION:
                return say_n("{n} fortification", "{n} fortifications", n)
            case Item.AID:
                return say_n("{n} aid package", "{n} aid packages", n)
            case Item.FLEET_MOVE:
                return say_n("{n} fleet move", "{n} fleet moves", n)


_ITEMS = {
    Item.TROOP: (say_in("defcon", "Troop"), 2),
    Item.CONVENTIONAL_MISSILE: (say("Conventional missile"), 4),
    Item.NUCLEAR_MISSILE: (say("Nuclear missile"), 6),
    Item.FLEET: (say("Fleet"), 4),
    Item.SABOTAGE: (say("Sabotage"), 4),
    Item.FORTIFICATION: (say("Fortification"), 4),
    Item.AID: (say("Humanitarian aid"), 4),
    Item.FLEET_MOVE: (say("Fleet move"), 2),
}

OWN_SUPPLY = {Item.TROOP: 25, Item.FLEET: 4}
SHARED_SUPPLY = {
    Item.FORTIFICATION: 16,
    Item.CONVENTIONAL_MISSILE: 12,
    Item.NUCLEAR_MISSILE: 12,
    Item.SABOTAGE: 12,
}


TRADE_GDP = BUBBLE_GDP = 4
BLESSED_BOX = 3
EMBARGO_LIMIT = 5
CONSCRIPTS = TRAITORS = 2
AIRBORNE_LIMIT = 3

# The fields of a `card` move that a form should ask for.
Need = Literal["victim", "target", "result", "order", "choice", "traitors", "capital"]


class Card(StrEnum):
    TRADE_AGREEMENT = "trade_agreement"
    BLESSING = "blessing"
    SPECULATIVE_BUBBLE = "speculative_bubble"
    CASUS_BELLI = "casus_belli"
    CENSORSHIP = "censorship"
    CONSCRIPTION = "conscription"
    COUNTER_ESPIONAGE = "counter_espionage"
    COUP = "coup"
    INTERNATIONAL_COURT = "international_court"
    PARLIAMENT_SPEECH = "parliament_speech"
    DUNKIRK = "dunkirk"
    ECO_CITY = "eco_city"
    EMBARGO = "embargo"
    ESPIONAGE = "espionage"
    EXCOMMUNICATION = "excommunication"
    SUBMARINE_FLEET = "submarine_fleet"
    ACCIDENTAL_STRIKE = "accidental_strike"
    INFILTRATION = "infiltration"
    MISSILE_DEFENCE = "missile_defence"
    MAGINOT_LINE = "maginot_line"
    PEACEKEEPING = "peacekeeping"
    SECURITY_COUNCIL = "security_council"
    NOBEL_PRIZE = "nobel_prize"
    PROPAGANDA = "propaganda"
    AIR_RAID = "air_raid"
    SOLIDARITY = "solidarity"
    REVOLUTION = "revolution"
    CHEMICAL_SCANDAL = "chemical_scandal"
    ASSASSINATION_ATTEMPT = "assassination_attempt"
    TREASON = "treason"
    GOVERNMENT_TRANSFER = "government_transfer"
    AIRBORNE_TROOPS = "airborne_troops"
    ULTIMATUM = "ultimatum"

    @property
    def label(self) -> Text:
        return _PRINTED[self].name

    @property
    def instant(self) -> bool:
        return _PRINTED[self].instant

    @property
    def needs_the_turn(self) -> bool:
        """A Conflict card, except the Speech, which is made in defence."""
        return not self.instant and self is not Card.PARLIAMENT_SPEECH

    @property
    def phase(self) -> Phase | None:
        """The only phase in which it can be played, if it has one."""
        return _PRINTED[self].phase

    @property
    def needs(self) -> tuple[Need, ...]:
        return _PRINTED[self].needs

    @property
    def topic(self) -> str:
        return f"card_{self.value}"


@dataclass(frozen=True, slots=True)
class _Printed:
    name: Text
    instant: bool
    phase: Phase | None
    needs: tuple[Need, ...]


def _conflict(name: Text, *needs: Need) -> _Printed:
    return _Printed(name, False, Phase.CONFLICT, needs)


def _instant(name: Text, phase: Phase | None, *needs: Need) -> _Printed:
    return _Printed(name, True, phase, needs)


_PRINTED = {
    Card.TRADE_AGREEMENT: _instant(say("Trade Agreement"), Phase.INVESTMENT),
    Card.BLESSING: _conflict(say("Blessing")),
    Card.SPECULATIVE_BUBBLE: _instant(say("Speculative Bubble"), Phase.INVESTMENT, "victim"),
    Card.CASUS_BELLI: _conflict(say("Casus Belli")),
    Card.CENSORSHIP: _instant(say("Censorship"), None),
    Card.CONSCRIPTION: _conflict(say("Conscription")),
    Card.COUNTER_ESPIONAGE: _instant(say("Counter-espionage"), Phase.CONFLICT),
    Card.COUP: _instant(say("Coup"), Phase.PREPARATION, "victim"),
    Card.INTERNATIONAL_COURT: _conflict(say("International Criminal Court"), "victim"),
    Card.PARLIAMENT_SPEECH: _conflict(say("Speech to Parliament")),
    Card.DUNKIRK: _conflict(say("Dunkirk")),
    Card.ECO_CITY: _conflict(say("Eco-city")),
    Card.EMBARGO: _instant(say("Embargo"), Phase.INVESTMENT, "victim"),
    Card.ESPIONAGE: _conflict(say("Espionage"), "victim", "choice"),
    Card.EXCOMMUNICATION: _conflict(say("Excommunication"), "victim"),
    Card.SUBMARINE_FLEET: _conflict(say("Submarine Fleet")),
    Card.ACCIDENTAL_STRIKE: _conflict(say("Accidental Strike")),
    Card.INFILTRATION: _conflict(say("Infiltration"), "victim", "choice"),
    Card.MISSILE_DEFENCE: _instant(say("Strategic Defence Initiative"), Phase.CONFLICT),
    Card.MAGINOT_LINE: _instant(say("Maginot Line"), Phase.CONFLICT, "victim"),
    Card.PEACEKEEPING: _instant(say("Peacekeeping"), None, "target"),
    Card.SECURITY_COUNCIL: _instant(say("Security Council Presidency"), None, "order"),
    Card.NOBEL_PRIZE: _conflict(say("Nobel Prize")),
    Card.PROPAGANDA: _conflict(say("Propaganda")),
    Card.AIR_RAID: _conflict(say("Air Raid")),
    Card.SOLIDARITY: _instant(say("Solidarity Resistance"), Phase.CONFLICT),
    Card.REVOLUTION: _instant(say("Revolution"), Phase.INVESTMENT, "victim"),
    Card.CHEMICAL_SCANDAL: _conflict(say("Chemical Weapons Scandal"), "victim"),
    Card.ASSASSINATION_ATTEMPT: _conflict(say("Assassination Attempt"), "victim"),
    Card.TREASON: _conflict(say("Treason"), "traitors"),
    Card.GOVERNMENT_TRANSFER: _conflict(say("Government Transfer"), "capital"),
    Card.AIRBORNE_TROOPS: _conflict(say("Airborne Troops")),
    Card.ULTIMATUM: _conflict(say("Ultimatum"), "target", "result"),
}

# What each card can be cancelled by.
COUNTERS = {
    Card.COUP: Card.CENSORSHIP,
    Card.REVOLUTION: Card.CENSORSHIP,
    Card.SUBMARINE_FLEET: Card.COUNTER_ESPIONAGE,
    Card.AIRBORNE_TROOPS: Card.COUNTER_ESPIONAGE,
}

# The effects that outlast their phase.
KEPT = (Card.BLESSING, Card.ASSASSINATION_ATTEMPT)
# Every card that can stay on the table as an Effect.
LASTING = (
    *KEPT,
    Card.COUP,
    Card.TRADE_AGREEMENT,
    Card.SPECULATIVE_BUBBLE,
    Card.EMBARGO,
    Card.REVOLUTION,
    Card.MAGINOT_LINE,
    Card.CASUS_BELLI,
    Card.AIR_RAID,
    Card.AIRBORNE_TROOPS,
    Card.ACCIDENTAL_STRIKE,
)
