"""In the last round: the fewest steps that would put a power first, if nobody else did anything.

The app has no map and sees no hand, so it supposes that any territory can be reached, and counts
no card.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from companion.engine.memo import remembering_the_last
from companion.engine.text import Text, listed, say, say_n
from companion.games.defcon.components import (
    CAPITAL_POINTS,
    Holder,
    Item,
    Phase,
    Power,
    box_gdp,
    military_gdp,
)
from companion.games.defcon.moves import Target
from companion.games.defcon.rules import aggression, land, race, scoring
from companion.games.defcon.state import State

LONGEST = 4  # steps; a longer plan is no advice
_EFFORT = {"aid": 1, "sabotage": 1, "territory": 3, "capital": 5}


@dataclass(frozen=True, slots=True)
class Step:
    kind: Literal["aid", "sabotage", "territory", "capital"]
    victim: Holder | None = None
    target: Target | None = None
    aggression: int = 0


Plan = tuple[Step, ...]


@remembering_the_last
def needs(state: State) -> dict[Power, tuple[Text, ...]]:
    """For each power that is not first on its own, the easiest way first."""
    if state.over or not state.final_round or state.phase is Phase.REORGANIZATION:
        return {}
    behind = (row for row in race.standing(state) if row.place > 1 or row.decided_by is None)
    return {row.tally.power: _told(state, row.tally.power) for row in behind}


def plans(state: State, power: Power) -> list[Plan]:
    """All the shortest, the easiest first."""
    scorer, groups = _Scorer(state, power), list(_steps(state, power))
    for length in range(1, LONGEST + 1):
        if not scorer.within_reach(groups, length):
            continue
        if found := [plan for plan in _choices(groups, length) if scorer.wins(plan)]:
            return sorted(found, key=lambda plan: sum(_EFFORT[step.kind] for step in plan))
    return []


def _told(state: State, power: Power) -> tuple[Text, ...]:
    if state.phase is Phase.CONFLICT and power in state.finished:
        return (say("Has passed: it can win only if others slip."),)
    found = dict.fromkeys(listed(_parts(plan)) for plan in plans(state, power))
    if not found:
        return (say("To win, it needs more than {n} successes, or cards.", n=LONGEST),)
    return tuple(say("To win: {plan}.", plan=plan) for plan in list(found)[:3])


def _parts(plan: Plan) -> Iterator[Text]:
    if aid := sum(step.kind == "aid" for step in plan):
        yield Item.AID.counted(aid)
    for victim in dict.fromkeys(step.victim for step in plan if step.victim):
        if Step("sabotage", victim) in plan:
            yield say("a sabotage of {power}", power=victim.label)
        if taken := [step.target for step in plan if step.victim is victim and step.target]:
            yield _conquests(victim, taken)


def _conquests(victim: Holder, taken: Sequence[Target]) -> Text:
    owners = [owner.label for target in taken for owner in target.capitals]
    if len(taken) == len(owners) == 1:
        return say("the capital of {owner}", owner=owners[0])
    n = len(taken)
    words = say_n("{n} neutral territory", "{n} neutral territories", n)
    if isinstance(victim, Power):
        power = victim.label
        words = say_n("{n} territory from {power}", "{n} territories from {power}", n, power=power)
    if not owners:
        return words
    return say_n("{land} ({n} capital)", "{land} ({n} capitals)", len(owners), land=words)


def _steps(state: State, power: Power) -> Iterator[list[Step]]:
    """Lists of which a plan takes the first few, such as a victim's land, the free first."""
    plain: dict[Holder, list[Step]] = {}
    for target in land.targets(state, power):
        level = aggression.for_land(state, power, target).level
        if not target.capitals:
            step = Step("territory", target.holder, target, level)
            plain.setdefault(target.holder, []).extend([step] * land.plain(state, target))
        elif len(target.capitals) == 1 or state.held(target.holder, target.printed) == 1:
            yield [Step("capital", target.holder, target, level)]
    yield from (sorted(steps, key=lambda step: step.aggression) for steps in plain.values())
    headquarters = state.powers[power]
    if headquarters.sabotage_tokens:
        rivals = (rival for rival in state.rivals(power) if rival not in headquarters.sabotaged)
        yield from ([Step("sabotage", rival)] for rival in rivals)
    if state.phase is Phase.INVESTMENT and power not in state.finished:
        yield [Step("aid")] * (state.budget_left(power) // Item.AID.cost)
    elif state.phase in (Phase.INITIATIVE, Phase.PREPARATION):
        yield [Step("aid")] * (state.gdp(power) // Item.AID.cost)


def _choices(groups: Sequence[Sequence[Step]], length: int) -> Iterator[Plan]:
    if not length:
        yield ()
        return
    for place, group in enumerate(groups):
        for taken in range(1, min(length, len(group)) + 1):
            for rest in _choices(groups[place + 1 :], length - taken):
                yield (*group[:taken], *rest)


@dataclass(slots=True)
class _Gains:
    """What a plan does to one power."""

    boxes: int = 0
    territories: int = 0
    capitals: int = 0
    foreign: int = 0

    def add_land(self, target: Target, holder: Holder | None, way: int) -> None:
        self.territories += way
        self.capitals += way * len(target.capitals)
        self.foreign += way * (target.printed is not holder)


class _Scorer:
    """Scores hundreds of plans after a click, so it counts rather than plays them."""

    def __init__(self, state: State, power: Power) -> None:
        self._state, self._power = state, power
        self._now = {row.tally.power: row.tally for row in race.standing(state)}
        self._box = cache(lambda who, boxes, level: race.box_after(state, who, boxes, level))
        self._gdp = cache(lambda who, boxes, level: box_gdp(self._box(who, boxes, level)))

    def within_reach(self, groups: Sequence[Sequence[Step]], length: int) -> bool:
        """Whether it would do, were each step of every kind at once."""
        kinds = Counter(group[0].kind for group in groups if group)
        ours = self._now[self._power]
        aid = length if kinds["aid"] else 0
        best = self._gdp(self._power, aid, 0) + military_gdp(ours.territories + length)
        best += CAPITAL_POINTS * (ours.capitals + (len(self._now) if kinds["capital"] else 0))
        return all(
            best
            >= self._gdp(who, -bool(kinds["sabotage"]), 0)
            + military_gdp(tally.territories - length)
            for who, tally in self._now.items()
            if who is not self._power
        )

    def wins(self, plan: Plan) -> bool:
        power = self._power
        gains: dict[Holder | None, _Gains] = {who: _Gains() for who in self._now}
        ours, level, tokens = gains[power], 0, self._state.powers[power].sabotage_tokens
        for step in plan:
            theirs = gains.get(step.victim) or _Gains()  # neutral land is nobody's loss
            if step.target:
                level = max(level, step.aggression)
                ours.add_land(step.target, power, 1)
                theirs.add_land(step.target, step.victim, -1)
            elif step.kind == "aid":
                ours.boxes += 1
            else:
                theirs.boxes -= 1
                tokens -= 1
        scores = {
            who: self._gdp(who, gains[who].boxes, level * (who is power))
            + military_gdp(tally.territories + gains[who].territories)
            + CAPITAL_POINTS * (tally.capitals + gains[who].capitals)
            for who, tally in self._now.items()
        }
        if tokens < 0 or scores[power] < max(scores.values()):
            return False
        level_with_it = [
            replace(
                tally,
                reputation=self._box(who, gains[who].boxes, level * (who is power)),
                territories=tally.territories + gains[who].territories,
                capitals=tally.capitals + gains[who].capitals,
                foreign=(tally.foreign or 0) + gains[who].foreign,
            )
            for who, tally in self._now.items()
            if scores[who] == scores[power]
        ]
        first = scoring.places(level_with_it, self._state.options.tie_by)[0]
        return first.tally.power is power and first.decided_by is not None
