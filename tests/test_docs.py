import json
import re
from pathlib import Path

import pytest

from companion import api, cli

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")])


def links(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    found = re.findall(r"\]\((?!https?:)([^)]+)\)", prose)
    return [
        (page.parent / file if file else page, anchor)
        for file, _, anchor in (link.partition("#") for link in found)
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    broken = [
        (target, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page_of_the_manual():
    assert set((ROOT / "docs").rglob("*.md")) <= {target for target, _ in links(ROOT / "README.md")}


def examples(page, kind):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("game", ["defcon", "twilight-struggle", "one-more-barrel", "defcon-1"])
def test_each_games_example_record_passes_the_referee(game, tmp_path):
    (record,) = examples(f"{game}-record.md", "json")
    (tmp_path / "game.json").write_text(record, "utf-8")
    opening = api.new_game(game, json.loads(record)["setup"])
    assert api.load(tmp_path / "game.json").state() != opening.state()


def test_the_example_sheets_score_as_the_manual_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    outcomes = ("1. Eurasia: 31", "Central America: USSR +2", "Ada  $27.50", "Alliance  75%")
    sheets, commands = (examples("score-sheets.md", kind) for kind in ("csv", "sh"))
    for sheet, command, outcome in zip(sheets, commands, outcomes, strict=True):
        Path("sheet.csv").write_text(sheet, "utf-8")
        cli.main(["--lang", "en", *command.split()[1:]])
        assert outcome in capsys.readouterr().out
