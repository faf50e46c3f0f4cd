"""From a move back to the answers that give it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from companion.engine.decisions import Recalled
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.sides import SIDES, Side
from companion.games.twilight_struggle.decisions import correcting, openings
from companion.games.twilight_struggle.moves import AnyMove
from companion.games.twilight_struggle.rules.playing import PlayCard
from companion.games.twilight_struggle.rules.questions import DiceQuestion, question
from companion.games.twilight_struggle.state import State


def recall(state: State, move: AnyMove, later: Sequence[AnyMove]) -> Iterator[Recalled]:
    asked = question(state)
    match move:
        case moves.Headline():
            id = "headline_by_hand" if move.by_hand else "headline"
            yield Recalled(id, move.side, {"card": move.card})
        case moves.Play():
            yield _play(state, move, later[0] if later else None)
        case moves.Place():
            answers = {"way": "influence", "countries": move.countries}
            yield Recalled("operations", move.side, answers)
        case moves.Coup() | moves.Realign():
            yield _attack(move)
        case moves.Pick():
            yield Recalled("countries", move.side, {"countries": move.countries})
            yield from _presets(move, later) if state.phase == "setup" else ()
        case moves.Choose():
            yield Recalled("choice", move.side, {"option": move.option})
        case moves.NameCards():
            yield Recalled("cards", move.side, {"cards": move.cards})
        case moves.Roll() if isinstance(asked, DiceQuestion):
            yield Recalled("dice", move.side, _dice(asked.rollers, move.dice))
        case moves.Skip() if asked:
            yield Recalled(asked.kind, move.side)
            yield Recalled("skip", move.side)
        case moves.Defuse():
            yield Recalled("defuse", move.side, {"country": move.country})
        case moves.Concede() | moves.HeldScoring():
            yield Recalled(move.move, move.side)
        case moves.Resolved():
            yield Recalled("resolved", None)
        case moves.Correct():
            yield Recalled("correct", None, correcting.answers_for(state, move))


def _dice(sides: Sequence[Side], faces: Sequence[int]) -> dict[str, object]:
    return {f"die.{side}": face for side, face in zip(sides, faces, strict=False)}


def _attack(move: moves.Coup | moves.Realign) -> Recalled:
    faces = _dice([move.side], [move.die]) if move.move == "coup" else _dice(SIDES, move.dice)
    return Recalled("operations", move.side, {"way": move.move, "target": move.country, **faces})


def _play(state: State, move: moves.Play, then: AnyMove | None) -> Recalled:
    asked, card = question(state), {"card": move.card}
    uses = (
        asked.uses(state, move.card)
        if isinstance(asked, PlayCard) and asked.side == move.side
        else ()
    )
    if move.by_hand or move.use not in uses:
        return Recalled(
            "play_otherwise", move.side, card | {"use": move.use, "by_hand": move.by_hand}
        )
    if move.use != "ops":
        return Recalled("play", move.side, card | {"use": move.use})
    if isinstance(then, moves.Place):
        return Recalled("play", move.side, card | {"countries": then.countries})
    way = then.move if isinstance(then, moves.Coup | moves.Realign) else "influence"
    return Recalled("play", move.side, card | {"use": way})


def _presets(move: moves.Pick, later: Sequence[AnyMove]) -> Iterator[Recalled]:
    run = takewhile(lambda each: isinstance(each, moves.Pick), (move, *later))
    whole = tuple(openings.in_order(each.countries) for each in run if isinstance(each, moves.Pick))
    yield Recalled("countries", move.side, {"preset": whole[0]})
    for count in range(2, min(3, len(whole)) + 1):
        yield Recalled("countries", move.side, {"both": whole[:count]})
