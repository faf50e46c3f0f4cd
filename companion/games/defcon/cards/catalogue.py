"""The cards by name, with when each is played and what it must be told."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from companion.engine.text import Text, say
from companion.games.defcon.components import Phase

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
