"""Whole games made by a separate referee, with the states that they must give."""

import json
from pathlib import Path
from typing import get_args

import pytest

from companion.engine.errors import Objected
from companion.engine.history import Played
from companion.exchange import records
from companion.games.defcon.components import Card
from companion.games.defcon.game import GAME
from companion.games.defcon.moves import AnyMove, Figures
from companion.games.defcon.setup import Options, Setup
from companion.saves.record import Record

RECORDS = Path(__file__).parent / "records"
NAMES = sorted(path.name.split(".")[0] for path in RECORDS.glob("*.expected.json"))


def replay(record, rules=GAME.rules):
    moves = [Played(GAME.read_move(move)) for move in record["moves"]]
    referee = records.referee(Record(GAME.under(rules), GAME.read_setup(record["setup"]), moves))
    return [referee.opening, *(entry.after for entry in referee.entries)]


def within(actual, expected):
    if isinstance(expected, dict):
        return {key: within(actual[key], value) for key, value in expected.items()}
    if isinstance(expected, list):
        return [within(*pair) for pair in zip(actual, expected, strict=True)]
    return actual


@pytest.mark.parametrize("rules", [1, 2])
@pytest.mark.parametrize("name", NAMES)
def test_a_recorded_game_gives_its_expected_states(name, rules):
    states = replay(json.loads((RECORDS / f"{name}.json").read_text()), rules)
    for moves, expected in json.loads((RECORDS / f"{name}.expected.json").read_text()).items():
        assert within(GAME.report(states[int(moves)]), expected) == expected, f"after {moves}"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (
            {"move": "done", "power": "eastasia"},
            r"Move 3 \(done\) breaks the rule “.+”: .*out of turn",
        ),
        ({"move": "pass", "power": "america"}, r"Move 3 \(pass\) breaks the rule “.+”: .*Conflict"),
    ],
)
def test_a_move_out_of_turn_or_phase_is_refused_with_its_number_and_rule(move, reason):
    record = json.loads((RECORDS / "two-powers-early-end.json").read_text())
    record["moves"][2] = move
    with pytest.raises(Objected, match=reason):
        replay(record)


def test_the_record_page_has_a_working_example_and_names_every_move_field_and_card():
    page = (Path(__file__).parents[3] / "docs" / "defcon-record.md").read_text(encoding="utf-8")
    example = json.loads(page.split("```json")[1].split("```")[0])
    assert GAME.report(replay(example)[-1])["powers"]["eurasia"]["territories"] == 9
    models = (*get_args(AnyMove), Setup, Options, Figures)
    names = {*Card, *(field for model in models for field in model.model_fields)}
    names |= {move.model_fields["move"].default for move in get_args(AnyMove)}
    assert {name for name in names - {"overruled"} if f"`{name}`" not in page} == set()
