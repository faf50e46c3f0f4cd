"""The Initiative phase: by GDP, then reputation, then territories, then as it was."""

from collections.abc import Iterator

from companion.engine.results import deciding_step
from companion.engine.text import Text, joined, say
from companion.games.defcon.components import Power, box_gdp, military_gdp
from companion.games.defcon.rules.scoring import with_the_other_reading
from companion.games.defcon.setup import TieBy
from companion.games.defcon.state import State


def sorted_order(state: State, tie_by: TieBy | None = None) -> tuple[Power, ...]:
    reading = tie_by or state.options.tie_by
    return tuple(sorted(state.order, key=lambda p: _key(state, p, reading), reverse=True))


def explain(state: State) -> list[tuple[Power, Text]]:
    """Why each power stands where it does."""
    if state.order != sorted_order(state):
        aside = say("placed by a card or a correction")
        return [(power, joined([_sum(state, power), aside])) for power in state.order]
    if state.round == 1 and len({_key(state, p, state.options.tie_by) for p in state.order}) == 1:
        aside = say("all level, so the opening order stands")
        return [(power, joined([_sum(state, power), aside])) for power in state.order]
    return [(p, joined([_sum(state, p), *_tie_break(state, p)])) for p in state.order]


def notes(state: State) -> Iterator[Text]:
    """Tells the table when the other reading of "reputation level" would give another order."""
    tie_by = state.options.tie_by
    other = sorted_order(state, "status" if tie_by == "box" else "box")
    if other != sorted_order(state):
        yield with_the_other_reading(tie_by, joined((power.label for power in other), ", "))


def _key(state: State, power: Power, tie_by: TieBy) -> tuple[int, int, int]:
    reputation = state.reputation(power) if tie_by == "box" else state.status(power)
    return state.gdp(power), reputation, state.territories(power)


def _sum(state: State, power: Power) -> Text:
    return say(
        "{reputation} + {military} = {gdp} GDP",
        reputation=box_gdp(state.reputation(power)),
        military=military_gdp(state.territories(power)),
        gdp=state.gdp(power),
    )


def _tie_break(state: State, power: Power) -> Iterator[Text]:
    place, tie_by = state.order.index(power), state.options.tie_by
    neighbours = (*state.order[place + 1 : place + 2], *state.order[max(0, place - 1) : place])
    rival = next((p for p in neighbours if state.gdp(p) == state.gdp(power)), None)
    if rival is None:
        return
    ahead = state.order.index(rival) > place
    match deciding_step(_key(state, power, tie_by), _key(state, rival, tie_by)), ahead:
        case 1, True:
            yield say("ahead of {rival} on reputation", rival=rival.label)
        case 1, False:
            yield say("behind {rival} on reputation", rival=rival.label)
        case 2, True:
            yield say("ahead of {rival} on territories", rival=rival.label)
        case 2, False:
            yield say("behind {rival} on territories", rival=rival.label)
        case _:
            yield say("level with {rival}, so their order stands", rival=rival.label)
