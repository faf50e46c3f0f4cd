"""The manual's examples, run through the real command line."""

import json
import re
import shlex
from pathlib import Path

from companion import cli

DOCS = Path(__file__).parents[3] / "docs"


def example(page, kind):
    section = (DOCS / page).read_text("utf-8").split("\n## One More Barrel\n")[-1]
    return re.search(rf"```{kind}\n(.*?)```", section, re.DOTALL)[1]


def test_the_score_sheet_gives_what_the_manual_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("sheet.csv").write_text(example("score-sheets.md", "csv"))
    assert cli.main([*shlex.split(example("score-sheets.md", "sh"))[1:], "--json"]) == 0
    ranking = json.loads(capsys.readouterr().out)["ranking"]
    found = [(line["player"], line["money"], line["government_barrels"]) for line in ranking]
    assert found == [("Ada", 27.5, 11), ("Cy", 25, 5), ("Ben", 24, 8)]


def test_the_record_replays(tmp_path, capsys):
    (tmp_path / "game.json").write_text(example("one-more-barrel-record.md", "json"))
    assert cli.main(["replay", str(tmp_path / "game.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["players"]["orange"]["money"] == 3
