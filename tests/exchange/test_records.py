import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.engine.errors import Impossible, NotSaved, Objected, Refusal, Unreadable
from companion.engine.translation import languages, translator
from companion.exchange import documents
from companion.exchange.records import read_record, replay, write_record
from companion.exchange.transfer import export_game, import_record
from companion.saves.library import Library
from tests.exchange.mangling import mangled_bytes, mangled_data
from tests.saves.faults import no_room_past, read_only
from tests.saves.playing import sql, started, step

HARE = {"move": "step", "runner": "hare", "spaces": 2}
TORTOISE = {**HARE, "runner": "tortoise", "played_at": "2030-01-31T21:15:00+01:00"}
GOOD = {
    "format": 1,
    "game": "race",
    "name": "Zoé 🎲",
    "seconds": 5,
    "created": "2030-01-31T20:00:00Z",
    "setup": {"players": {"hare": 'Zoé "<b>"'}},
    "moves": [HARE, TORTOISE, {"move": "stop"}],
}


def record(**changes):
    return json.dumps(GOOD | changes)


def test_a_round_trip_keeps_every_move_name_time_and_option(library, tmp_path):
    id, referee = started(library, 3, goal=42, name="Zoé 🎲 \"<b>\" '{n}'\u2028")
    step(referee, 9, overrule=True)
    library.add_time(id, 75)
    exported = export_game(library, id).content
    other = Library(tmp_path / "other.sqlite")
    imported = import_record(other, read_record(exported)).saved
    assert imported == library.game(id)
    assert other.open(imported.id).entries == referee.entries
    assert export_game(other, imported.id).content == exported


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_bom_or_utf_16_reads_like_plain_utf_8(race, encoding):
    text = json.dumps(GOOD, ensure_ascii=False)
    assert read_record(text.encode(encoding)) == read_record(text.encode())


def test_importing_twice_adds_nothing_even_after_playing_on(library):
    first = import_record(library, read_record(record(moves=[HARE])))
    step(library.open(first.saved.id))
    again = import_record(library, read_record(json.dumps(GOOD | {"moves": [HARE]}, indent=4)))
    own = import_record(library, read_record(export_game(library, first.saved.id).content))
    assert (first.new, again.new, own.new, library.count()) == (True, False, False, 1)
    library.discard(first.saved.id)
    binned = import_record(library, read_record(record(moves=[HARE])))
    assert "is in the bin" in translator("en")(binned.words)


def test_an_older_export_of_a_game_is_added_beside_it(library):
    id, referee = started(library, 1)
    older = export_game(library, id).content
    step(referee)
    assert import_record(library, read_record(older)).new
    assert library.open(id).entries == referee.entries


def test_a_move_that_todays_rules_object_to_is_imported_and_exported_as_overruled(library):
    out_of_turn = read_record(record(moves=[HARE, HARE]))
    with pytest.raises(Objected, match=r"Move 2 \(step\) breaks the rule “Turns”"):
        replay(out_of_turn)
    assert replay(out_of_turn, 1).steps == 1
    exported = read_record(export_game(library, library.add_record(out_of_turn)[0]).content)
    assert [played.move.overruled for played in exported.moves] == [False, True]
    assert replay(exported).spaces["hare"] == 4


def test_an_impossible_move_imports_nothing(library):
    with pytest.raises(Impossible, match=r"Move 2 \(step\) is impossible"):
        import_record(library, read_record(record(moves=[{"move": "stop"}, HARE])))
    assert library.count() == 0


def test_a_damaged_game_is_exported_as_far_as_it_reads_with_a_warning(library, path):
    id, _ = started(library, 3)
    sql(path, "UPDATE splice SET added = '?' WHERE number = 3")
    exported = export_game(library, id)
    assert len(read_record(exported.content).moves) == 2
    assert "Move 3 cannot be read" in translator("en")(exported.warning)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 1,\n "game": race}', "Line 2, column 10: “race}” is unexpected"),
        ('{"format": 1,', "ends too soon"),
        ("[]", "must be a JSON object"),
        ('{"plays": []}', "This is not a game record"),
        ('{"game": "race"}', "“format”: this field is missing"),
        ('{"format": 1, "game": "race", "move": []}', "'moves' is missing"),
        ('{"format": 1, "game": "race", "game": "go"}', "“game” is given twice"),
        ('{"format": ' + "9" * 5000 + "}", "thousands of digits"),
        (record(format=2, game=0), "newer release"),
        (record(rules=99), "newer release"),
        (record(game="chess"), "“chess” is unknown"),
        (record(created="yesterday"), "is not a time"),
        (record(setup={"goal": "far"}), "The setup: “goal”"),
        (record(moves=[HARE | {"spaces": None}]), "null is not a whole number"),
        (record(moves={}), "must be a list"),
        (record(moves=[HARE, {"move": "fly"}]), "Move 2: “fly” is unknown"),
        (record(moves=[HARE | {"spaces": 10**9}]), "Move 1: “spaces”: .* above the most"),
        (record(moves=[0] * 2_000_000), "the limit of 5 MB"),
        ("[" * 100_000, "nested more than 32"),
        ('"' + '\\"' * 200_000, "not valid JSON"),
        (" " * 5_300_000 + record(), "limit of 5 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_record_is_refused_with_its_cause_and_place(race, content, message):
    with pytest.raises(Unreadable, match=message):
        read_record(content.encode())


def test_a_whole_number_may_be_written_with_a_point(race):
    assert read_record(record(moves=[HARE | {"spaces": 2.0}])) == read_record(record(moves=[HARE]))


def test_brackets_in_a_name_are_not_nesting(race):
    assert read_record(record(name='\\"' + "[" * 99)).name.endswith("[" * 99)


@settings(max_examples=250, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(mangled_bytes(record().encode()) | st.builds(json.dumps, mangled_data(GOOD)))
def test_a_mangled_record_is_kept_whole_or_clearly_refused(library, content):
    before = library.count()
    try:
        read = read_record(content)
        library.add_record(read)
    except Refusal as refusal:
        worded = [translator(language)(refusal.text) for language in languages()]
        assert all(10 < len(words) < 400 for words in worded)
        assert library.count() == before
    else:
        assert read_record(write_record(read)).digest == read.digest


def test_a_failed_export_leaves_the_older_file_whole(race, tmp_path):
    (file := tmp_path / "game.json").write_text("older")
    content = write_record(replace(read_record(record()), name="x" * 900)) * 9
    with no_room_past(4096), pytest.raises(NotSaved, match="is full"):
        documents.write_file(file, content)
    with read_only(file), pytest.raises(NotSaved, match="permission"):
        documents.write_file(file, content)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "older")
