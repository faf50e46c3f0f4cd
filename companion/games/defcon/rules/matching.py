"""The sheet for matching the board: every tracked value, and what does not add up."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import TypeAdapter

from companion.engine.errors import Unreadable
from companion.engine.moves import read
from companion.engine.text import Text, say
from companion.games.defcon.components import (
    BLESSED_BOX,
    HOME_TERRITORIES,
    OWN_SUPPLY,
    SHARED_SUPPLY,
    TERRITORY_TOKENS,
    Card,
    Holder,
    Nobody,
    Phase,
    Power,
)
from companion.games.defcon.moves import MOST, Correction, Figures
from companion.games.defcon.rules import investment, supplies
from companion.games.defcon.rules.corrections import FORCES, STOCKS
from companion.games.defcon.state import State

_CORRECTION = TypeAdapter(Correction)


def holders(state: State) -> tuple[Holder, ...]:
    return (*state.powers, *Nobody)


def sheet(state: State) -> Correction:
    """A correction that spells out everything and changes nothing, even past a move's limits."""
    return Correction.model_construct(
        round=state.round,
        phase=state.phase,
        order=state.order,
        turn=state.turn,
        finished=tuple(power for power in state.order if power in state.finished),
        last_round=state.last_round,
        powers={power: _figures(state, power) for power in state.powers},
        land={
            h: {colour: state.held(h, colour) for colour in state.powers} for h in holders(state)
        },
        capitals=dict(state.capitals),
        effects=state.effects,
        closed=state.closed,
    )


def changes(state: State, edited: Correction) -> Correction:
    """Only what differs, so that amending an earlier move still changes the rest."""
    now = sheet(state)
    fields = _differences(now, edited)
    powers = {p: _differences(now.powers[p], figures) for p, figures in edited.powers.items()}
    land = {
        holder: {colour: n for colour, n in colours.items() if n != state.held(holder, colour)}
        for holder, colours in edited.land.items()
    }
    if edited.finished is not None and set(edited.finished) == state.finished:
        fields.pop("finished", None)
    for power, values in powers.items():
        _refuse_too_many(power, (n for name, n in values.items() if name != "budget"))
    for holder, colours in land.items():
        _refuse_too_many(holder, colours.values())
    fields["powers"] = {power: values for power, values in powers.items() if values}
    fields["land"] = {holder: colours for holder, colours in land.items() if colours}
    fields["capitals"] = {o: c for o, c in edited.capitals.items() if c != state.capitals[o]}
    return read(_CORRECTION, fields)


def with_land(edited: Correction, holder: Holder, colour: Power, count: int) -> Correction:
    """Sets one count on a full sheet. Land held abroad comes out of that colour's own power."""
    land = {whose: dict(colours) for whose, colours in edited.land.items()}
    land[holder][colour] = count
    if holder is not colour:
        lost = sum(colours[colour] for whose, colours in land.items() if whose is not colour)
        land[colour][colour] = max(0, HOME_TERRITORIES - lost)
    return edited.model_copy(update={"land": land})


def problems(state: State) -> list[Text]:
    """What cannot be so on a real board. None of it blocks a correction."""
    found = [*_land(state), *_capitals(state), *_supplies(state)]
    for power in state.order:
        if state.copies(Card.BLESSING, power) and state.reputation(power) < BLESSED_BOX:
            found.append(say("{power} is below its Blessing’s floor.", power=power.label))
        found += _forces(state, power)
        if state.phase is Phase.INVESTMENT:
            found += investment.excesses(state, power)
    return found


def advise(_: State, __: Correction, after: State) -> list[Text]:
    return problems(after)


def _figures(state: State, power: Power) -> Figures:
    headquarters = state.powers[power]
    return Figures.model_construct(
        **{name: getattr(headquarters, name) for name in STOCKS},
        **{name: getattr(headquarters.forces, name, None) for name in FORCES},
        budget=state.budget_left(power) if state.phase is Phase.INVESTMENT else None,
        sabotaged=headquarters.sabotaged,
    )


def _refuse_too_many(holder: Holder, values: Iterable[object]) -> None:
    for value in values:
        if isinstance(value, int) and value > MOST:
            text = say(
                "{holder} cannot be given {found}: the app counts up to {most} of each thing.",
                holder=holder.label,
                found=value,
                most=MOST,
            )
            raise Unreadable(text)


def _differences(old: Correction | Figures, new: Correction | Figures) -> dict[str, Any]:
    return {name: value for name, value in new if value not in (None, getattr(old, name))}


def _land(state: State) -> Iterator[Text]:
    for colour in state.powers:
        total = sum(state.held(holder, colour) for holder in holders(state))
        if total != HOME_TERRITORIES:
            yield say(
                "The territories of {power}’s colour add up to {total}, not 8.",
                power=colour.label,
                total=total,
            )
        if not state.held(colour) and not state.final_round:
            yield say("{power} has no territory, yet the game is not ending.", power=colour.label)
        if sum(site.printed is colour for site in state.closed) > state.held(
            Nobody.NEUTRAL, colour
        ):
            yield say("More neutral land is closed than there is.")


def _capitals(state: State) -> Iterator[Text]:
    for owner, capital in state.capitals.items():
        if capital.holder is None and state.held(owner):
            yield say("The capital of {owner} is missing.", owner=owner.label)
        elif capital.holder and not capital.trophy and not state.held(capital.holder):
            yield say("The capital of {owner} has no territory under it.", owner=owner.label)
        elif capital.trophy and capital.holder is owner:
            yield say("{power} holds its own capital as a trophy.", power=owner.label)


def _supplies(state: State) -> Iterator[Text]:
    limited = [(power, item) for power in state.order for item in OWN_SUPPLY]
    for power, item in (*limited, *((state.order[0], item) for item in SHARED_SUPPLY)):
        if (excess := -(supplies.in_reserve(state, power, item) or 0)) > 0:
            text = say("{pieces} more than the box holds.", pieces=item.counted(excess))
            yield (
                say("{what}: {points}", what=power.label, points=text)
                if item in OWN_SUPPLY
                else text
            )


def _forces(state: State, power: Power) -> Iterator[Text]:
    forces, held = state.powers[power].forces, state.held(power)
    if forces is None:
        return
    if forces.forts > held:
        yield say("{power} has more fortifications than territories.", power=power.label)
    if forces.board and not held:
        yield say("{power} has troops on the board but no territory.", power=power.label)
    if held - forces.board > TERRITORY_TOKENS:
        yield say("{power} has more empty territories than its five tokens.", power=power.label)
