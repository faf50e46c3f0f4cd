"""From a move back to the forms that give it. The engine keeps those that really do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from companion.engine.decisions import Recalled
from companion.engine.errors import Impossible
from companion.engine.form_parts import id_of
from companion.engine.moves import Move
from companion.games.one_more_barrel import box, moves
from companion.games.one_more_barrel.components import BORDER, Action
from companion.games.one_more_barrel.decisions.gesture import picked
from companion.games.one_more_barrel.decisions.light import cell
from companion.games.one_more_barrel.rules import bombs, dispatch, geography
from companion.games.one_more_barrel.state import State

Answers = dict[str, object]
_ROWS = {"buy": "purchases", "develop": "developments", "turn_order": "order"}
_CHECKS = moves.CheckPacifism, moves.SetPrice, moves.Collect, moves.NextTurn, moves.BoxFacts


def recall(state: State, move: Move, later: Sequence[Move]) -> Iterator[Recalled]:
    seat = move.player.value if isinstance(move, moves.PlayerMove) else None
    if isinstance(move, moves.BoxFacts) and later:
        # The form of the move that needs them asks for them in place.
        track = " ".join(str(v) for key, v in move.facts.items() if key.startswith("price."))
        read = {**move.facts, **({"track": track} if track else {})}
        for each in recall(state, later[0], later[1:]):
            yield replace(each, answers={**read, **each.answers})
    if not isinstance(move, moves.PlayerMove):
        yield from (Recalled(id, None, a) for id, a in _of_the_table(state, move, later))
        return
    if state.light:
        yield Recalled("speech", None, {"player": seat})
        return
    for id, answers in _action(state, move, later):
        yield Recalled(id, seat, answers)
        yield Recalled("any_action", seat, {"space": id, **answers})
    yield from (Recalled(id, seat, a) for id, a in _of_a_player(state, move, later))
    if isinstance(move, moves.Give):
        yield Recalled("trade", move.to, {"to": seat, **_gift(move, "back.")})
    if isinstance(move, moves.Halt) and later and isinstance(later[0], moves.PlayerMove):
        try:
            halted = dispatch.work_out(state, move).state
        except Impossible:
            return
        yield from recall(halted, later[0], later[1:])


def _plain(move: Move) -> Answers:
    return move.model_dump(mode="json", exclude={"move", "overruled"}, exclude_none=True)


def _is_play(move: Move) -> bool:
    return not isinstance(move, moves.BoxFacts)


def _dice(faces: Sequence[int] | None) -> Answers:
    each = {f"die{n}": face for n, face in enumerate(faces or (), 1)}
    return {"dice": id_of(tuple(faces or ())), **each}


def _action(state: State, move: Move, later: Sequence[Move]) -> Iterator[tuple[str, Answers]]:
    space = f"{_ROWS.get(move.move, move.move)}.{getattr(move, 'column', 0)}"
    match move:
        case moves.Media():
            yield f"{space}.{move.points}", {}
            yield space, {"points": move.points or ""}
        case moves.Cash() | moves.TurnOrder():
            yield space, {}
        case moves.Develop():
            made = [
                each.model_copy(update={"region": None}) if each.kind == "contract" else each
                for each in move.developments
            ]
            yield space, {}
            yield space, {"made": [id_of(each) for each in made]}
        case moves.Buy():
            yield from ((space, answers) for answers in _purchase(state, move, later))
        case moves.Produce() | moves.Tax() | moves.Speech():
            yield move.move, {}


def _purchase(state: State, move: moves.Buy, later: Sequence[Move]) -> Iterator[Answers]:
    lots = move.purchases
    if len({lot.to for lot in lots}) <= 1:
        counts: Answers = {
            "troops": sum(lot.troops for lot in lots),
            "logistics": sum(lot.logistics for lot in lots),
        }
        if lots and lots[0].to != BORDER:
            place = picked(state, "to", lots[0].to)
            yield {"way": "air", "friendly": lots[0].friendly, **counts, **place}
        else:
            yield counts
            if isinstance(march := next(filter(_is_play, later), None), moves.March):
                read = later[0].facts if isinstance(later[0], moves.BoxFacts) else {}
                counts = {**counts, **read, **picked(state, "to", march.destination)}
                yield from (counts, {**counts, "steps": march.steps})
    several: Answers = {"way": "several"}
    for n, lot in enumerate(lots):
        several |= {f"{field}{n}": value for field, value in lot.model_dump().items()}
        several |= picked(state, f"to{n}", lot.to)
    yield several


def _of_a_player(state: State, move: Move, later: Sequence[Move]) -> Iterator[tuple[str, Answers]]:
    plain = _plain(move)
    match move:
        case moves.Muster() | moves.Withdraw() | moves.Repair():
            yield move.move, plain
        case moves.Produce(skip=skip) if skip:
            yield "produce_some", plain
        case moves.March():
            id, plain = "support" if move.support else "move", plain | _to(state, move.destination)
            yield from ((id, plain | {"steps": ""}), (id, plain))
        case moves.Halt():
            yield "move", {}
        case moves.Retreat():
            yield "retreat", plain | _to(state, move.destination)
        case moves.Sell():
            yield from ((id, plain) for id in ("sell_all", "sell", "sell_any"))
        case moves.Give():
            yield "trade", _gift(move, "")
            if later and isinstance(back := later[0], moves.Give):
                yield "trade", _gift(move, "") | _gift(back, "back.")
        case moves.MoveRebels():
            yield "rebels", _to(state, move.region)
        case moves.ArmRebels() | moves.RestRebels():
            yield "rebels", {}
        case moves.Attack():
            yield from _attack(state, move)
        case moves.PayFine():
            armies = state.garrisons(move.player)
            yield "pay_fine", plain | {f"troops.{n}": move.troops.get(n, 0) for n in armies}
        case moves.Collect():
            near_ = {f"near.{name}": list(others) for name, others in move.neighbours.items()}
            yield "collect", _collected(state, move) | near_


def _attack(state: State, move: moves.Attack) -> Iterator[tuple[str, Answers]]:
    thought = sorted(bombs.thought_next_door(state, move))
    near = [*(name for name in thought if name not in move.apart), *move.neighbours]
    aim = id_of((move.victim, move.target))
    plain = _plain(move) | {"target": aim, "near": near} | _dice(move.dice)
    for details in ({}, {"details": True}):
        yield "rebels", {**plain, **details, "aim": id_of((move.region, aim))}
        yield "attack", {**plain, **details}


def _gift(move: moves.Give, side: str) -> Answers:
    plain = _plain(move) | {"money": str(move.money or "")}
    return {f"{side}{field}": value for field, value in plain.items()}


def _to(state: State, name: str | None) -> Answers:
    return picked(state, "to", name)


def _collected(state: State, move: moves.Collect) -> Answers:
    return {f"{move.player}.{name}": move.barrels.get(name, 0) for name in state.regions}


def _owned(move: moves.FinalCount) -> Answers:
    return {
        f"{field}.{colour}": "" if value in ("0", 0) and field != "cash" else value
        for colour, own in move.players.items()
        for field, value in own.model_dump(mode="json").items()
    }


def _of_the_table(state: State, move: Move, later: Sequence[Move]) -> Iterator[tuple[str, Answers]]:
    plain = _plain(move)
    match move:
        case moves.Reinforce() | moves.Join() | moves.Lighten():
            yield move.move, plain
        case moves.Battle():
            yield "battle", plain | _dice((move.player_die, move.local_die))
        case moves.CheckPacifism() | moves.SetPrice() | moves.NextTurn():
            yield move.move, plain
            yield "checks", _sheet(state, [move, *later])
        case moves.Checks():
            read = {
                cell(state, field, colour): value
                for colour, own in move.players.items()
                for field, value in own.model_dump().items()
            }
            yield "checks", plain | read | {"government": move.government_barrels}
        case moves.Skirmish() | moves.Bombing():
            yield move.move, plain | _dice(move.dice)
        case moves.FinalCount():
            yield "final_count", _owned(move)
        case moves.BoxFacts():
            given = {key: "" if value is None else value for key, value in move.facts.items()}
            yield "box_facts", dict(given)
            new = [name for name in box.named_in(given) if name not in geography.regions(state)]
            yield "facts", {"keys": [*given], **given, **{f"name{n}": r for n, r in enumerate(new)}}
        case moves.CorrectPlayer() | moves.CorrectRegion() | moves.CorrectTable():
            yield move.move, _correction(state, move, plain)


def _sheet(state: State, gesture: Sequence[Move]) -> Answers:
    answers: Answers = {}
    for move in takewhile(lambda move: isinstance(move, _CHECKS), gesture):
        if isinstance(move, moves.Collect):
            answers |= _collected(state, move)
        elif isinstance(move, moves.BoxFacts):
            answers |= move.facts
        else:
            answers |= _plain(move)
    return answers


def _correction(state: State, move: Move, plain: Answers) -> Answers:
    answers = plain | {"fields": [field for field in plain if field not in ("player", "region")]}
    for field, value in plain.items():
        if isinstance(value, dict):
            answers |= {field: [*value], **{f"{field}.{c}": count for c, count in value.items()}}
    if isinstance(move, moves.CorrectRegion):
        answers |= picked(state, "region", move.region)
    if isinstance(move, moves.CorrectTable) and move.taken is not None:
        answers |= {f"taken.{action}.{n}": "" for action in Action for n in state.columns}
        answers |= {f"taken.{p.action}.{p.column}": p.player.value for p in move.taken}
    return answers
