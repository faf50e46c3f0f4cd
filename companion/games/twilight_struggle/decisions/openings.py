"""The free influence in one input: our choice of common openings, and the group's last."""

from collections.abc import Iterable, Iterator, Sequence

from companion.engine.form_parts import Option
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import US, USSR, Side
from companion.games.twilight_struggle.moves import MOST_PICKS, Pick
from companion.games.twilight_struggle.rules.opening import Handicap
from companion.games.twilight_struggle.rules.picks import Spread
from companion.games.twilight_struggle.rules.questions import CountryQuestion, question, tally
from companion.games.twilight_struggle.state import State

Opening = tuple[str, ...]
HANDICAP = "handicap"


def in_order(countries: Sequence[str]) -> Opening:
    """One spelling for each opening, whatever the order of its picks."""
    return tuple(sorted(countries, key=lambda country: (-countries.count(country), country)))


def _spread(**points: int) -> Opening:
    return in_order([country for country, n in points.items() for _ in range(n)])


USUAL: dict[str, tuple[Opening, ...]] = {
    USSR: (
        _spread(poland=4, east_germany=1, austria=1),
        _spread(poland=4, east_germany=1, yugoslavia=1),
        _spread(poland=5, east_germany=1),
    ),
    US: (
        _spread(west_germany=4, italy=3),
        _spread(west_germany=3, italy=4),
        _spread(west_germany=3, france=3, italy=1),
    ),
    HANDICAP: (
        _spread(iran=1, italy=1),
        _spread(iran=1, west_germany=1),
        _spread(iran=1, france=1),
        _spread(iran=1),
    ),
}


def stage(state: State) -> str:
    """Whose free influence is being placed; the handicap comes last."""
    asked = question(state)
    return asked.side if asked and Handicap() in state.stack else HANDICAP


def fact_key(stage: str) -> str:
    return f"opening.{stage}"


def to_remember(before: State, after: State) -> dict[str, list[str]]:
    asked = question(before)
    if before.phase != "setup" or asked is None or question(after) == asked:
        return {}
    placed = {
        c: after.influence[c].of(asked.side) - before.influence[c].of(asked.side) for c in COUNTRIES
    }
    opening = _spread(**placed)
    # A game that is joined half-way leaves its setup by a correction, which is no opening.
    whole = isinstance(asked, Spread) and len(opening) == asked.picks
    return {fact_key(stage(before)): list(opening)} if whole else {}


def presets(state: State, asked: CountryQuestion, form: Form) -> Sequence[Pick]:
    """The moves of the preset that is chosen, if one is."""
    now = stage(state)
    if now == USSR and form.context.phone is None:
        both = form.pick("both", say("Both sides at once"), _whole(state, form), optional=True)
        if both:
            return _picks(state, both)
    last = _last(form, now)
    options = [
        Option(each, tally(each), hint=say("As last time") if each == last else None)
        for each in dict.fromkeys(filter(None, (last, *USUAL[now])))
        if not any(asked.objections(state, Pick(side=asked.side, countries=each)))
    ]
    if not options:
        return []
    one = form.pick("preset", say("A common opening"), options, optional=True)
    return [Pick(side=asked.side, countries=one)] if one else []


def _whole(state: State, form: Form) -> Iterator[Option[tuple[Opening, ...]]]:
    """The openings of both sides together, with the handicap if there is one."""
    stages = (USSR, US, HANDICAP) if state.setup.handicap else (USSR, US)
    extra = [each for each in USUAL[HANDICAP] if len(each) == state.setup.handicap][:1]
    named: dict[tuple[Opening, ...], Text] = {}
    named[tuple(_last(form, each) for each in stages)] = say("As last time")
    labels = say("Standard, with Austria"), say("Standard, with Yugoslavia")
    for soviet, label in zip(USUAL[USSR], labels, strict=False):
        named.setdefault((soviet, USUAL[US][0], *extra), label)
    for whole, label in named.items():
        if all(whole) and form.allows(*(moves := _picks(state, whole))):
            lines = (
                say("{label}: {value}", label=state.seat(m.side).name, value=tally(m.countries))
                for m in moves
            )
            yield Option(whole, label, hint=joined(lines, "\n"))


def _picks(state: State, whole: Iterable[Opening]) -> list[Pick]:
    sides: tuple[Side, ...] = USSR, US, state.setup.handicap_for
    return [Pick(side=side, countries=each) for side, each in zip(sides, whole, strict=False)]


def _last(form: Form, stage: str) -> Opening:
    known = form.context.remembered(fact_key(stage))
    if not isinstance(known, list) or len(known) > MOST_PICKS:
        return ()
    return in_order(known) if all(str(country) in COUNTRIES for country in known) else ()
