"""Adds a folder of saves and records that every later release must open as today's does.

    uv run python -m tests.released.keep FOLDER SOURCE...

A SOURCE is a game record, or a test class of the conformance suite as `module:Class`, for its
seeded games. Each is played move by move through the app's own referee and library. A game is
left where it first shows a new phase or kind of decision, and at its end.
"""

import json
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.engine.journal import one_by_one
from companion.engine.referee import Referee
from companion.exchange.records import read_record
from companion.exchange.transfer import export_game
from companion.saves import files
from companion.saves.library import Library

HERE = Path(__file__).parent
MOST_MOVES = 2500  # in one folder, not counting the finished games, to keep the tests quick


def state_of(referee):
    game, state = referee.game, referee.state
    overview = game.overview(state)
    seen = {
        "moves": len(referee.entries),
        "round": overview.round,
        "phase": overview.phases.current,
        "players": {standing.seat.id: standing.seat.player for standing in overview.standings},
        "prompts": sorted({f"{prompt.seat}: {prompt.kind}" for prompt in game.prompts(state)}),
        "scores": game.scores(state),
        "report": game.report(state),
    }
    return json.loads(json.dumps(seen, default=float))


def played(source):
    if Path(source).is_file():
        record = read_record(Path(source).read_bytes())
        return [Referee(record.game, record.setup, past=one_by_one(record.moves))]
    module, name = source.split(":")
    return [getattr(import_module(module), name).played(seed) for seed in range(2)]


def stops(referees):
    firsts = {}
    for referee in referees:
        game = referee.game
        yield referee, len(referee.entries)
        for position in range(len(referee.entries)):
            state = referee.state_at(position)
            phase = game.overview(state).phases.current
            for prompt in game.prompts(state):
                earlier = firsts.setdefault((phase, prompt.kind), (referee, position))
                if position < earlier[1]:
                    firsts[phase, prompt.kind] = (referee, position)
    total = 0
    for referee, position in sorted(dict.fromkeys(firsts.values()), key=lambda stop: stop[1]):
        if (total := total + position) <= MOST_MOVES:
            yield referee, position


def keep(folder, sources):
    kept = list(stops([referee for source in sources for referee in played(source)]))
    folder.mkdir()  # never over one that was released
    states = {}
    with TemporaryDirectory() as scratch, closing(Library(Path(scratch, "saves"))) as library:
        for original, position in kept:
            id = library.create(original.game, original.setup, name=f"Zoé 🎲 <b>{position}</b>")
            referee = library.open(id)
            for entry in original.entries[: position + 1]:
                referee.play(entry.move, overrule=True)
            if len(referee.entries) > position:
                referee.undo()  # so that the save also holds something to redo
            states[id] = state_of(referee)
            (folder / f"{id}.json").write_bytes(export_game(library, id).content)
        files.copy(library.path, folder / "saves.sqlite")
    lines = ",\n".join(f'"{id}": {json.dumps(state)}' for id, state in states.items())
    (folder / "states.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    print(f"{len(states)} games in {folder}")


def folders():
    return sorted(file.parent for file in HERE.glob("*/states.json"))


def states_in(folder):
    states = json.loads((folder / "states.json").read_text(encoding="utf-8"))
    return {int(id): state for id, state in states.items()}


def known_part(found, released):
    """Later releases may add fields, and may change none."""
    if isinstance(found, dict) and isinstance(released, dict):
        return {key: known_part(found[key], released[key]) for key in released if key in found}
    if isinstance(found, list) and isinstance(released, list) and len(found) == len(released):
        return [known_part(*pair) for pair in zip(found, released, strict=True)]
    return found


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    keep(HERE / sys.argv[1], sys.argv[2:])
