"""The exchange rule, by land and sea. Battles and their odds both rest on it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from companion.games.defcon.components import CAPITAL_DICE, CARD_DICE, FORT_DICE


class Outcome(StrEnum):
    TAKEN = "taken"
    HELD = "held"
    BOTH_DESTROYED = "both_destroyed"
    RETREATED = "retreated"


def survivors(troops: int, hits: int) -> int:
    """Each hit removes one; the excess is lost."""
    return max(0, troops - hits)


def outcome_of(attackers: int, defenders: int) -> Outcome | None:
    if attackers:
        return None if defenders else Outcome.TAKEN
    return Outcome.HELD if defenders else Outcome.BOTH_DESTROYED


@dataclass(frozen=True, slots=True)
class Fight:
    attackers: int
    defenders: int
    fort: bool = False
    capital: bool = False
    air_raids: int = 0
    speeches: int = 0
    cards_last: bool = True  # False: card dice count in one exchange only
    exchanges: int = 0
    walkover: bool = False  # the last roll was an empty territory's

    @property
    def attack_dice(self) -> int:
        """None on an empty territory, where there is nothing to hit."""
        return self.attackers + CARD_DICE * self.air_raids if self.defenders else 0

    @property
    def defence_dice(self) -> int:
        works = FORT_DICE * self.fort + CAPITAL_DICE * self.capital
        return self.defenders + works + CARD_DICE * self.speeches

    @property
    def outcome(self) -> Outcome | None:
        """None while there are dice to roll."""
        if self.attackers and not self.exchanges and self.defence_dice:
            return None
        if self.walkover and not self.attackers:
            return Outcome.HELD
        return outcome_of(self.attackers, self.defenders)

    def after(self, attacker_hits: int, defender_hits: int) -> "Fight":
        """Losses are simultaneous."""
        return replace(
            self,
            attackers=survivors(self.attackers, defender_hits),
            defenders=survivors(self.defenders, attacker_hits),
            air_raids=self.air_raids if self.cards_last else 0,
            speeches=self.speeches if self.cards_last else 0,
            exchanges=self.exchanges + 1,
            walkover=not self.defenders,
        )
