"""What each attack costs in aggression, and what aggression costs in reputation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion.engine.text import Text, say
from companion.games.defcon.components import ROUNDS, Card, Power, Status, box_gdp
from companion.games.defcon.ledger import Ledger, shifted
from companion.games.defcon.moves import MissileKind, Target
from companion.games.defcon.state import Offence, State


@dataclass(frozen=True, slots=True)
class Charge:
    level: int
    reason: Text


def for_land(state: State, power: Power, target: Target, cards: Sequence[Card] = ()) -> Charge:
    if target.power is None:
        return free(say("the land is neutral"))
    if target.printed is power:
        return free(say("it is one of the attacker’s starting territories"))
    if (status := state.status(target.power)) <= Status.THREAT:
        return free(say("{power} ranks as {status}", power=target.power.label, status=status.label))
    if Card.CASUS_BELLI in cards:
        return free(Card.CASUS_BELLI.label)
    return _charged(1, say("a land attack"))


def for_missile(
    state: State, kind: MissileKind, target: Target, cards: Sequence[Card] = ()
) -> Charge:
    if kind == "bombing":
        return free(say("strategic bombing"))
    if kind == "conventional" and Card.ACCIDENTAL_STRIKE in cards:
        return free(Card.ACCIDENTAL_STRIKE.label)
    level = 3 if kind == "nuclear" else 2
    if target.power and state.status(target.power) is Status.ROGUE:
        return _charged(level - 1, say("one less against a Rogue State"))
    what = say("a nuclear strike") if kind == "nuclear" else say("a missile strike on troops")
    return _charged(level, what)


def incur(ledger: Ledger, power: Power, charge: Charge, excuse: Card | None = None) -> None:
    """Only the round's worst act counts."""
    before, offence = ledger.state.powers[power].aggression, ledger.state.offence
    if charge.level > before:
        ledger.set_power(power, aggression=charge.level)
        ledger.set(offence=Offence(power, excuse, before) if excuse else None)
    elif charge.level and offence and (offence.power, offence.excuse) == (power, excuse):
        ledger.set(offence=replace(offence, links=offence.links + 1))


def excuse(ledger: Ledger, power: Power, card: Card) -> bool:
    """Takes back what the last action cost, if `card` covers it."""
    offence = ledger.state.offence
    if offence is None or (offence.power, offence.excuse) != (power, card):
        return False
    if offence.links > 1:
        ledger.set(offence=replace(offence, links=offence.links - 1))
    else:
        ledger.set_power(power, aggression=offence.before)
        ledger.set(offence=None)
    return True


def armageddon(state: State) -> bool:
    return state.round == ROUNDS and state.options.armageddon != "off"


def penalty(state: State, power: Power, level: int = 0) -> int:
    """The boxes due at the end of this round, were its aggression at least `level`."""
    if state.over:
        return 0
    if armageddon(state):
        return 1 if state.options.armageddon == "one_for_all" else 0
    return max(level, state.powers[power].aggression)


def reputation_after(state: State, power: Power) -> int:
    """Where its marker will stand once the penalty is paid."""
    return shifted(state, power, -penalty(state, power))


def pay(ledger: Ledger) -> None:
    cause = say("ARMAGEDDON") if armageddon(ledger.state) else say("aggression")
    for power in ledger.state.order:
        ledger.shift_reputation(power, -penalty(ledger.state, power), cause)
        ledger.set_power(power, aggression=0)


def outlook(state: State, power: Power) -> Iterator[Text]:
    """What the pending penalty will cost."""
    now, then = state.reputation(power), reputation_after(state, power)
    if now == then:
        if armageddon(state) and state.options.armageddon == "no_loss":
            yield say("ARMAGEDDON: aggression costs no reputation in this round.")
        return
    loss = box_gdp(now) - box_gdp(then)
    if not loss:
        cost = say("no change of status")
    elif state.final_round:
        cost = say("{loss} points less", loss=loss)
    else:
        cost = say("{loss} GDP less next round", loss=loss)
    yield say("Reputation {now} → {then} at round’s end: {cost}.", now=now, then=then, cost=cost)


def advise(before: State, after: State, power: Power, charge: Charge) -> Iterator[Text]:
    level = before.powers[power].aggression
    if 0 < charge.level <= level:
        yield say("Aggression stays at {level}: only the round’s worst act counts.", level=level)
    else:
        yield charge.reason
    if charge.level > level or reputation_after(before, power) != reputation_after(after, power):
        yield from outlook(after, power)


def free(why: Text) -> Charge:
    return Charge(0, say("No aggression: {why}.", why=why))


def _charged(level: int, why: Text) -> Charge:
    return Charge(level, say("Aggression {level}: {why}.", level=level, why=why))
