import io
import json
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from companion import games
from companion.cli import Window, main
from companion.cli.refereeing import GAME_VERBS
from companion.engine.commands import Command, Option, Report
from companion.engine.sheets import Column
from companion.engine.text import say, verbatim
from companion.engine.translation import languages, translator
from companion.saves.backups import Occasion
from companion.saves.location import default_path
from tests.saves.playing import started, step

HARE = {"move": "step", "runner": "hare", "spaces": 2}


@pytest.fixture
def run(race, path, capsys, monkeypatch):
    def run(*words, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        status = main(["--saves", str(path), *map(str, words)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def scoring(race, monkeypatch):
    def score(given, rows):
        total = sum(row.decimal("spaces", 0, 9) for row in rows) * Decimal(given.times)
        return Report({"total": total, "loud": given.loud}, [verbatim(f"Total {total}")])

    options = (
        Option("--times", verbatim("100%"), "N", required=True),
        Option("--loud", say("Name")),
    )
    command = Command("score", say("Game"), score, options, (Column("spaces", verbatim("Spaces")),))
    monkeypatch.setattr(type(race), "commands", lambda _: [command])


def record(*moves, **more):
    return json.dumps({"format": 1, "game": "race", "moves": moves, **more})


def test_no_command_means_the_window():
    assert main([]) == Window(default_path(), None, None)
    asked = main(["--lang=fr", "--saves", "a.sqlite", "--share", "[::1]:80"])
    assert asked == Window(Path("a.sqlite"), "fr", ("::1", 80))


def test_each_command_loads_only_what_it_needs(path):
    script = """if True:
        import sys
        from companion.cli import main
        def loaded(*names):
            return [m for m in sys.modules if m.partition(".")[0] in names or m.endswith(".game")]
        main([])
        assert "argparse" not in sys.modules
        main(["--lang", "en", "--saves", sys.argv[1]])
        assert not loaded("pydantic", "sqlalchemy")
        main(["replay", sys.argv[1]])
        assert "sqlalchemy" not in sys.modules
        main(["--saves", sys.argv[1], "list"])
        assert not {"PySide6", "alembic", "aiohttp"} & set(sys.modules)
    """
    ran = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_replay_shows_the_table_after_any_move(run):
    typed = record(HARE, {"move": "stop"})
    status, out, _ = run("replay", "-", "--upto", 1, "--json", typed=typed)
    assert (status, json.loads(out)) == (0, {"spaces": {"hare": 2, "tortoise": 0}, "over": False})
    assert (
        "1.  Hare  2\n2.  Tortoise  0\nFurthest along wins." in run("replay", "-", typed=typed)[1]
    )
    assert run("replay", "-", "--upto", 3, typed=typed)[2] == "There is no move 3: the last is 2.\n"


def test_replay_refuses_an_objection_unless_it_was_overruled(run):
    status, out, err = run("replay", "-", typed=record(HARE, HARE))
    assert (status, out) == (1, "")
    assert err == "Move 2 (step) breaks the rule “Turns”: It is not their turn.\n"
    assert run("replay", "-", typed=record(HARE, HARE | {"overruled": True}))[0] == 0


def test_import_list_and_export(run, tmp_path):
    typed = record(HARE, name="Zoé 🎲 <b>\x1b[2J")
    assert "as game 1" in run("import", "-", typed=typed)[1]
    assert run("import", "-", typed=typed)[1].startswith("Nothing added")
    (listed,) = json.loads(run("list", "--json")[1])["games"]
    assert (listed["id"], listed["moves"], listed["name"]) == (1, 1, "Zoé 🎲 <b>\x1b[2J")
    assert "Zoé 🎲 <b>\ufffd[2J" in run("list")[1]
    assert run("export", 1, file := tmp_path / "out.json")[0] == 0
    assert run("export", 1, "-")[1] == file.read_text(encoding="utf-8")
    assert run("replay", file)[0] == 0
    assert json.loads(run("import", file, "--json")[1]) == {"id": 1, "added": False}


def test_looking_or_being_refused_creates_no_file(run, path):
    assert json.loads(run("list", "--json")[1]) == {"games": []}
    assert run("export", 1, "-") == (1, "", "There is no saved game number 1.\n")
    assert run("import", "-", typed="{")[0] == 1
    assert not path.exists()


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_file_is_not_an_empty_library_and_its_backup_is_named(run, library, path, harm):
    started(library, 1)
    backup = library.keeper.back_up(Occasion.MANUAL)
    harm(path)
    for command in (["list"], ["export", 1, "-"], ["import", "-"]):
        status, _, complaint = run(*command, typed=record(HARE))
        assert (status, str(backup.path) in complaint) == (1, True)
    assert not path.exists() or path.read_bytes() == b""


def test_a_long_name_does_not_stretch_the_list(run, library):
    started(library, name="W" * 1000)
    assert f" {'W' * 39}… " in run("list")[1]


def test_an_export_never_replaces_the_saved_games(run, library, path):
    started(library, 1)
    before = path.read_bytes()
    assert "is a database" in run("export", 1, path)[2]
    assert "does not exist" in run("export", 1, path.parent / "no" / "x.json")[2]
    assert "is a folder" in run("export", 1, path.parent)[2]
    assert path.read_bytes() == before


def test_commands_work_beside_an_open_game(run, library):
    id, referee = started(library, 1)
    assert run("import", "-", typed=record(HARE))[0] == 0
    step(referee)
    assert len(json.loads(run("export", id, "-")[1])["moves"]) == 2
    assert library.count() == 2


def test_a_games_own_command_gets_its_options_and_its_sheet(run, scoring):
    sheet = "Spaces;x\n2,5\n1\n"
    assert run("score", "race", "-", "--times", 2, typed=sheet) == (0, "Total 7.0\n", "")
    out = run("score", "race", "--json", "--loud", "--times=1", "-", typed=sheet)[1]
    assert json.loads(out) == {"total": 3.5, "loud": True}
    assert "100%" in run("score", "race", "--help")[1]
    status, _, err = run("score", "race", "-", "--times", 2, typed="spaces\n\n10")
    assert (status, err) == (1, "Row 3, column “spaces”: 10 is outside 0 to 9\n")


def test_every_games_verbs_are_offered():
    verbs = {command.verb for id in games.listings() for command in games.load(id).commands()}
    assert verbs == GAME_VERBS.keys()


@pytest.mark.parametrize(
    ("words", "english", "french"),
    [
        ("fly", "'fly' is not one of replay, score", "fly"),
        ("replay", "missing: RECORD", "il manque"),
        ("replay x --upto -1", "--upto: expected a whole number", "nombre entier"),
        ("replay x --upto", "--upto: the value is missing", "valeur est absente"),
        ("list --json=1", "it takes no value", "pas de valeur"),
        ("list now", "not understood: now", "incompris"),
        ("score", "missing: GAME\n", "JEU"),
        ("score race -", "missing: --times", "il manque"),
        ("odds race", "race has no command “odds”", "pas de commande"),
        ("--share 8765", "expected an address", "une adresse"),
        ("--share localhost:1 list", "goes with no command", "aucune commande"),
    ],
)
def test_wrong_usage_is_explained_in_the_readers_language(run, scoring, words, english, french):
    for language, opening, expected in (("en", "usage", english), ("fr", "appel", french)):
        status, out, err = run("--lang", language, *words.split())
        assert (status, out) == (2, "")
        assert err.startswith(opening)
        assert expected in err


@pytest.mark.parametrize(
    ("locales", "words"), [("fr_CA:en", "afficher cette aide"), ("it_IT", "mostra questo aiuto")]
)
def test_the_help_follows_the_systems_language(run, monkeypatch, locales, words):
    monkeypatch.setenv("LANGUAGE", locales)
    status, out, _ = run("--help")
    assert status == 0
    assert words in out
    assert not {"usage:", "show", "the", "positional"} & set(out.split())


@pytest.mark.parametrize(
    ("language", "header"),
    [
        ("en", "Power, Reputation,"),
        ("fr", "Mégapuissance, Réputation,"),
        ("it", "Potenza, Reputazione,"),
    ],
)
def test_the_help_names_a_sheets_columns_in_the_readers_language(capsys, language, header):
    main(["--lang", language, "score", "defcon", "--help"])
    assert header in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("language", languages())
def test_the_help_explains_each_value_as_it_must_be_typed(language):
    commands = [command for id in games.listings() for command in games.load(id).commands()]
    named = [(each, o.help) for command in commands for o in command.options for each in o.choices]
    assert named
    assert [each for each, help in named if each not in translator(language)(help)] == []
