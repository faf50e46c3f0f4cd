"""What a region is worth, and what a final scoring would give."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from companion.engine.text import Text, joined, say, say_in, say_n
from companion.games.twilight_struggle.components.map import (
    AREA_NAMES,
    AREAS,
    COUNTRIES,
    REGIONS,
    Influence,
    battlegrounds,
    controlled,
)
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Side,
    lead,
    leader,
    other,
    toward,
)
from companion.games.twilight_struggle.state import State

Level = Literal["none", "presence", "domination", "control"]

LEVEL_NAMES: dict[Level, Text] = {
    "none": say("No presence"),
    "presence": say("Presence"),
    "domination": say("Domination"),
    "control": say_in("of a region", "Control"),
}
# Presence, domination, control. Control of Europe wins the game instead.
VALUES: dict[str, tuple[int, int, int | None]] = {
    "europe": (3, 7, None),
    "asia": (3, 7, 9),
    "middle_east": (3, 5, 7),
    "africa": (1, 4, 6),
    "central_america": (1, 3, 5),
    "south_america": (2, 5, 6),
}
SOUTHEAST_ASIA = "southeast_asia"
SCORED = (*REGIONS, SOUTHEAST_ASIA)
SHUTTLE_REGIONS = ("asia", "middle_east")


@dataclass(frozen=True, slots=True)
class SideScore:
    level: Level | None  # Southeast Asia has no levels
    points: int | None  # None: control of Europe
    countries: int
    battlegrounds: int
    arithmetic: Text


@dataclass(frozen=True, slots=True)
class RegionScore:
    region: str
    us: SideScore
    ussr: SideScore
    notes: tuple[Text, ...] = ()

    def of(self, side: Side) -> SideScore:
        return self.us if side == US else self.ussr

    @property
    def winner(self) -> Side | None:
        return next((side for side in SIDES if self.of(side).points is None), None)

    @property
    def us_net(self) -> int | None:
        if self.us.points is None or self.ussr.points is None:
            return None
        return self.us.points - self.ussr.points

    @property
    def ahead(self) -> Side | None:
        return self.winner or leader(self.us_net or 0)

    @property
    def shown(self) -> Text:
        if self.winner:
            return say("{side} victory", side=SIDE_NAMES[self.winner])
        return lead(self.us_net or 0)

    @property
    def words(self) -> Text:
        return say("{label}: {value}", label=AREA_NAMES[self.region], value=self.shown)

    @property
    def arithmetic(self) -> tuple[Text, ...]:
        sums = (
            say("{label}: {value}", label=SIDE_NAMES[side], value=self.of(side).arithmetic)
            for side in SIDES
        )
        return (*sums, *self.notes)


@dataclass(frozen=True, slots=True)
class FinalScore:
    regions: tuple[RegionScore, ...]
    before: int
    china: Side | None

    @property
    def europe(self) -> Side | None:
        """Who wins outright."""
        return next((score.winner for score in self.regions if score.winner), None)

    @property
    def vp(self) -> int:
        china = toward(self.china, 1) if self.china else 0
        return self.before + china + sum(score.us_net or 0 for score in self.regions)

    @property
    def winner(self) -> Side | None:
        return self.europe or leader(self.vp)

    @property
    def shown(self) -> Text:
        return say("{side} victory", side=SIDE_NAMES[self.europe]) if self.europe else lead(self.vp)

    @property
    def arithmetic(self) -> tuple[Text, ...]:
        lines = [say("VP track: {lead}", lead=lead(self.before))]
        lines += [score.words for score in self.regions]
        if self.china:
            lines.append(say("The China Card: {lead}", lead=lead(toward(self.china, 1))))
        return tuple(lines)


def score_region(
    influence: Influence, region: str, *, formosa: bool = False, shuttle: bool = False
) -> RegionScore:
    us, ussr = (controlled(influence, side, AREAS[region]) for side in (US, USSR))
    return _score_held(region, us, ussr, formosa, shuttle)


@lru_cache(maxsize=64)  # every region is scored after every move, and few change hands
def _score_held(
    region: str, by_us: tuple[str, ...], by_ussr: tuple[str, ...], formosa: bool, shuttle: bool
) -> RegionScore:
    held: dict[Side, tuple[str, ...]] = {US: by_us, USSR: by_ussr}
    if region == SOUTHEAST_ASIA:
        return RegionScore(region, _southeast_asia(held[US]), _southeast_asia(held[USSR]))
    key, notes = battlegrounds(AREAS[region]), []
    if formosa and "taiwan" in held[US]:
        key += ("taiwan",)
        notes.append(say("Formosan Resolution: Taiwan counts as a battleground"))
    if shuttle and region in SHUTTLE_REGIONS and (soviet := battlegrounds(held[USSR])):
        lost = "japan" if "japan" in soviet else soviet[0]
        held[USSR] = tuple(country for country in held[USSR] if country != lost)
        notes.append(say("Shuttle Diplomacy: the USSR counts one battleground fewer"))
    us, ussr = (_side_score(region, side, held, key) for side in SIDES)
    return RegionScore(region, us, ussr, tuple(notes))


def score_now(state: State, region: str) -> RegionScore:
    """What the region's scoring card would give, with the events in effect."""
    formosa, shuttle = state.effect("formosan_resolution"), state.effect("shuttle_diplomacy")
    return score_region(state.influence, region, formosa=bool(formosa), shuttle=bool(shuttle))


def score_world(
    influence: Influence, vp: int = 0, china: Side | None = None, *, formosa: bool = False
) -> FinalScore:
    scores = tuple(score_region(influence, region, formosa=formosa) for region in REGIONS)
    return FinalScore(scores, vp, china)


def final_scoring(state: State) -> FinalScore:
    formosa = bool(state.effect("formosan_resolution"))
    # A game that ended by scoring has those points on its track already.
    before = state.vp
    if state.ending and state.ending.reason in ("final_scoring", "cut_short"):
        before -= score_world(state.influence, 0, state.china, formosa=formosa).vp
    return score_world(state.influence, before, state.china, formosa=formosa)


def _level(mine: tuple[str, ...], theirs: tuple[str, ...], key: tuple[str, ...]) -> Level:
    my_key, their_key = (sum(country in key for country in held) for held in (mine, theirs))
    if len(mine) > len(theirs) and my_key == len(key):
        return "control"
    if len(mine) > len(theirs) and len(mine) > my_key > their_key:
        return "domination"
    return "presence" if mine else "none"


def _side_score(
    region: str, side: Side, held: dict[Side, tuple[str, ...]], key: tuple[str, ...]
) -> SideScore:
    mine = held[side]
    level = _level(mine, held[other(side)], key)
    won = sum(country in key for country in mine)
    base = dict(zip(LEVEL_NAMES, (0, *VALUES[region]), strict=True))[level]
    if base is None:
        return SideScore(level, None, len(mine), won, say("Control of Europe wins the game"))
    if not mine:
        return SideScore(level, 0, 0, 0, LEVEL_NAMES[level])
    bordering = sum(COUNTRIES[country].superpower == other(side) for country in mine)
    terms = [joined([LEVEL_NAMES[level], base], " ")]
    if won:
        terms.append(say_n("{n} battleground", "{n} battlegrounds", won))
    if bordering:
        terms.append(
            say_n("{n} next to the enemy superpower", "{n} next to the enemy superpower", bordering)
        )
    points = base + won + bordering
    words = joined([joined(terms, " + "), points], " = ") if len(terms) > 1 else terms[0]
    return SideScore(level, points, len(mine), won, words)


def _southeast_asia(mine: tuple[str, ...]) -> SideScore:
    values = {country: 2 if country == "thailand" else 1 for country in mine}
    points = sum(values.values())
    terms = joined((joined([COUNTRIES[c].name, n], " ") for c, n in values.items()), " + ")
    words = joined([terms, points], " = ") if mine else LEVEL_NAMES["none"]
    return SideScore(None, points, len(mine), len(battlegrounds(mine)), words)
