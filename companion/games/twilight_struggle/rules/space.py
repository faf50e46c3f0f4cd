"""The space race: its boxes, their points and abilities, and the roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.engine.errors import Objection
from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.cards import Edition
from companion.games.twilight_struggle.components.sides import Side, other
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.rules.modifiers import ops_value
from companion.games.twilight_struggle.rules.odds import Faces, Odds, count
from companion.games.twilight_struggle.rules.questions import DiceQuestion
from companion.games.twilight_struggle.state import State


@dataclass(frozen=True, slots=True)
class Box:
    number: int
    name: Text
    ops: int
    roll: int  # this or less succeeds
    vp: tuple[int, int] = (0, 0)  # for the first side there, and the second


TWO_ATTEMPTS, SEES_HEADLINE, DISCARDS_HELD, EIGHT_ROUNDS = 2, 4, 6, 8
LAST_BOX = 8
ABILITIES = {
    TWO_ATTEMPTS: say("Two space attempts a turn"),
    SEES_HEADLINE: say("The opponent shows its headline first"),
    DISCARDS_HELD: say("May discard a held card"),
    EIGHT_ROUNDS: say("Eight action rounds"),
}
_DELUXE = (
    Box(1, say("Earth Satellite"), 2, 3, (2, 1)),
    Box(2, say("Animal in Space"), 2, 4),
    Box(3, say("Man in Space"), 2, 3, (2, 0)),
    Box(4, say("Man in Earth Orbit"), 2, 4),
    Box(5, say("Lunar Orbit"), 3, 3, (3, 1)),
    Box(6, say("Eagle/Bear has Landed"), 3, 4),
    Box(7, say("Space Shuttle"), 3, 3, (4, 2)),
    Box(8, say("Space Station"), 4, 2, (2, 0)),
)
BOXES: dict[Edition, tuple[Box, ...]] = {
    "deluxe": _DELUXE,
    # Its rulebook does not name boxes 3 and 7.
    "second": (
        replace(_DELUXE[0], name=say("Sputnik in Orbit")),
        _DELUXE[1],
        replace(_DELUXE[2], name=say("Box {n}", n=3)),
        replace(_DELUXE[3], name=say("Man in Space")),
        replace(_DELUXE[4], vp=(4, 2)),
        replace(_DELUXE[5], name=say("Space Walk")),
        replace(_DELUXE[6], name=say("Box {n}", n=7)),
        replace(_DELUXE[7], name=say("Eagle/Bear has Landed")),
    ),
}


def next_box(state: State, side: Side) -> Box:
    """The last box, for a side that is already there."""
    return BOXES[state.setup.edition][min(state.space.of(side), LAST_BOX - 1)]


def has_ability(state: State, side: Side, box: int) -> bool:
    """Until the other side gets there too."""
    return state.space.of(side) >= box > state.space.of(other(side))


def abilities(state: State, side: Side) -> tuple[Text, ...]:
    return tuple(words for box, words in ABILITIES.items() if has_ability(state, side, box))


def attempts_left(state: State, side: Side) -> int:
    allowed = 2 if has_ability(state, side, TWO_ATTEMPTS) else 1
    return max(0, allowed - state.space_attempts.of(side))


def space_bans(state: State, side: Side, card: str) -> Iterator[Objection]:
    box = next_box(state, side)
    if state.space.of(side) == LAST_BOX:
        yield Objection("space_finished", say("That side has finished the space race."), "space")
    elif ops_value(state, side, card) < box.ops:
        words = say("{box} needs a card of {ops} ops or more.", box=box.name, ops=box.ops)
        yield Objection("space_ops", words, "space")
    if not attempts_left(state, side):
        yield Objection("space_attempts", say("No space attempt is left this turn."), "space")


def _prize(state: State, side: Side, box: Box) -> int:
    first, second = box.vp
    return second if state.space.of(other(side)) >= box.number else first


@dataclass(frozen=True)
class Advance(Step):
    """Only the box where the marker stops pays."""

    side: Side
    boxes: int = 1

    def run(self, ledger: Ledger) -> None:
        state = ledger.state
        reached = min(LAST_BOX, state.space.of(self.side) + self.boxes)
        if reached == state.space.of(self.side):
            return
        box = BOXES[state.setup.edition][reached - 1]
        ledger.set_space(self.side, reached)
        for number, ability in ABILITIES.items():
            if has_ability(ledger.state, self.side, number) and state.space.of(self.side) < number:
                ledger.note(say("Gained: {ability}", ability=ability))
            elif state.space.of(self.side) < number <= reached:
                ledger.note(say("The opponent loses: {ability}", ability=ability))
        ledger.gain(self.side, _prize(state, self.side, box), box.name)


@dataclass(frozen=True)
class SpaceRoll(DiceQuestion):
    rule = "space"

    def title(self, state: State) -> Text:
        return say("Space race to {box}", box=next_box(state, self.side).name)

    def skip_label(self, state: State) -> Text | None:
        return say("Do not roll") if state.setup.options.optional_space_roll else None

    def odds(self, state: State) -> Odds:
        box = next_box(state, self.side)
        points = _prize(state, self.side, box)
        success = say("Success, {n} VP", n=points) if points else say("Success")
        return count(
            1,
            [say("Needs 1 to {face}", face=box.roll)],
            lambda faces: (1, success) if faces[0] <= box.roll else (0, say("Failure")),
        )

    def rolled(self, ledger: Ledger, faces: Faces) -> None:
        if faces[0] <= next_box(ledger.state, self.side).roll:
            ledger.push(Advance(self.side))
