import doctest
import json
import re
from pathlib import Path

import pytest

from companion import api, cli

ROOT = Path(__file__).parent.parent
MANUAL = ROOT / "docs" / "python.md"
RECORD = ROOT / "tests" / "games" / "defcon" / "records" / "four-powers-tied.json"


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 5
    assert not outcome.failed


def test_only_what_the_manual_lists_is_offered():
    listed = set(re.findall(r"^\| `(\w+)", MANUAL.read_text("utf-8"), re.MULTILINE))
    assert set(api.__all__) == listed
    sources = [path for top in ("companion", "ui") for path in (ROOT / top).rglob("*.py")]
    offering = [p for p in sources if re.search(r"__all__.*= \[[^]]", p.read_text("utf-8"))]
    assert offering == [ROOT / "companion" / "api.py"]


def test_a_script_reads_the_same_state_as_the_command_line(capsys):
    cli.main(["replay", str(RECORD), "--json"])
    assert api.load(RECORD).state() == json.loads(capsys.readouterr().out)


def test_a_move_can_be_overruled_and_then_loads_again(tmp_path):
    game = api.new_game("defcon", {"powers": ["eurasia", "america"]})
    game.play({"move": "sabotage", "power": "america", "victim": "eurasia", "overruled": True})
    game.save(tmp_path / "game.json")
    assert api.load(tmp_path / "game.json").state()["powers"]["eurasia"]["reputation"] == 5


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: api.new_game("chess", {}), "“chess” is unknown"),
        (lambda: api.new_game("defcon", {}), "this field is missing"),
        (lambda: api.load(ROOT / "absent.json"), "does not exist"),
        (lambda: api.load(RECORD).play({"move": "castle"}), "“castle” is unknown"),
        (lambda: api.score("defcon", RECORD, tie_by="luck"), "is not one of box, status"),
    ],
)
def test_bad_input_is_refused_with_its_cause(attempt, reason):
    with pytest.raises(api.Refusal, match=reason):
        attempt()


def test_an_unknown_option_is_a_mistake_in_the_script():
    with pytest.raises(TypeError, match="no option 'ties'"):
        api.score("defcon", RECORD, ties="box")
