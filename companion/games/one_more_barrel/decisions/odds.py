"""The exact chances of a battle and of a bomb, as both levels show them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Literal

from companion.engine import dice
from companion.engine.form_parts import Option, Side, Stretch
from companion.engine.forms import Form
from companion.engine.moves import Move
from companion.engine.overview import Seat
from companion.engine.text import Text, joined, percent, say, signed, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.decisions.gesture import ROLL_GRID, Gesture
from companion.games.one_more_barrel.moves import Target
from companion.games.one_more_barrel.rules import battles, bombs

Roll = tuple[int, int]
Colouring = Literal["good", "warning", "danger", "muted"]

# By whether troops are left, and whether locals are.
_ENDS: dict[tuple[bool, bool], tuple[Text, Colouring]] = {
    (True, False): (say("Region taken"), "good"),
    (True, True): (say("Fighting goes on"), "muted"),
    (False, False): (say("Both sides destroyed"), "warning"),
    (False, True): (say("Troops wiped out"), "danger"),
}


def _stretch(words: Text, chance: Fraction, tone: Colouring) -> Stretch:
    return Stretch(joined((words, percent(float(chance))), " "), float(chance), tone)


def armies(form: Form, seat: Seat, troops: int, local_army: int) -> None:
    ours, theirs = components.ratio(troops, local_army)
    form.sides(
        Side(seat, seat.called, troops, say("Black die, at {ratio}", ratio=f"{ours}:{theirs}")),
        Side(
            None,
            say("Local army"),
            local_army,
            say("White die, at {ratio}", ratio=f"{theirs}:{ours}"),
        ),
    )


def of_battle(form: Form, facts: box.Box, troops: int, local_army: int) -> bool:
    """False if the battle table lacks the rows that they need."""
    odds = battles.odds(facts, troops, local_army)
    if odds is None:
        how = say("For the odds, copy the battle table into this game’s box facts, in the menu.")
        form.note(how, "muted")
        return False
    ends = dict.fromkeys(_ENDS, Fraction(0))
    for (ours, theirs), chance in odds.items():
        ends[ours > 0, theirs > 0] += chance
    form.bar(*(_stretch(_ENDS[end][0], p, _ENDS[end][1]) for end, p in ends.items() if p))
    return True


def of_bomb(form: Form, target: Target, odds: Mapping[bombs.Harm, Fraction]) -> None:
    form.bar(
        *(
            _stretch(
                bombs.outcome_words(target, harm),
                chance,
                "danger" if harm.destroyed else "warning" if harm.repairable else "muted",
            )
            for harm, chance in odds.items()
        )
    )


def battle_dice(
    gesture: Gesture, seat: Seat | None, troops: int, local_army: int, move: Callable[[Roll], Move]
) -> None:
    def outcome(roll: Roll) -> Option[Roll]:
        if (left := battles.survivors(gesture.state.box, troops, local_army, roll)) is None:
            return _option(roll)
        return _option(roll, joined(left, " – "), seat if left[0] and not left[1] else None)

    label = (
        say("The black die and the white")
        if battles.odds(gesture.state.box, troops, local_army) is None
        else say("The black die and the white: troops and locals left")
    )
    _two_dice(gesture, say("Fight"), (label, say("Black die"), say("White die")), outcome, move)


def bomb_dice(
    gesture: Gesture,
    victim: Seat | None,
    harm: Callable[[int], bombs.Harm],
    move: Callable[[Roll], Move],
) -> None:
    def outcome(roll: Roll) -> Option[Roll]:
        done = harm(sum(roll))
        if done.repairable:
            return _option(roll, components.dollars(done.repairable))
        return _option(roll, verbatim(signed(-done.destroyed)), victim if done.destroyed else None)

    label = say("The two dice: what the victim loses")
    _two_dice(gesture, say("Attack"), (label, say("Die 1"), say("Die 2")), outcome, move)


def _option(roll: Roll, tag: Text | None = None, seat: Seat | None = None) -> Option[Roll]:
    return Option(roll, joined(roll), tag=tag, seat=seat)


def _two_dice(
    gesture: Gesture,
    title: Text,
    labels: tuple[Text, Text, Text],
    outcome: Callable[[Roll], Option[Roll]],
    move: Callable[[Roll], Move],
) -> None:
    """The laptop lays out all 36 rolls; a phone asks for one die, then the other."""
    form, ready = gesture.form, not gesture.form.waiting
    if form.context.phone:
        first, second = form.die("die1", labels[1]), form.die("die2", labels[2])
        gesture.finish(title, move((first, second)) if first and second else None, at_once=True)
        return

    earlier = gesture.moves  # and not the gesture, or the form would hold itself until collected

    def thrown() -> list[Move]:
        first, second = dice.roll(2)
        return [*earlier, move((first, second))]

    roll = form.pick("dice", labels[0], map(outcome, components.ROLLS), editor=ROLL_GRID)
    gesture.finish(title, move(roll) if roll else None, at_once=True)
    if ready and not roll:
        form.roll("roll", say("Roll"), thrown, main=True)
