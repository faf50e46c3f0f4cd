"""What the catalogues' script keeps and catches, and that saved results stay translated."""

import shutil
from contextlib import closing
from functools import cache

import pytest
from babel.messages.catalog import Catalog

from companion import games
from companion.engine.referee import summarize
from companion.engine.text import Text, folded, joined, verbatim
from companion.engine.translation import CATALOGUES, languages, spellings, translator
from companion.saves.library import Library
from scripts import messages, translations
from scripts.messages import Use
from tests import wording
from tests.conformance.suites import suite_of
from tests.released.keep import folders, states_in
from tests.wording import faults_in, texts


def wanting(*words):
    return {(None, each): [Use((None, each), "ui/page.py")] for each in words}


def test_a_reworded_message_keeps_its_translation_for_review(tmp_path):
    before = Catalog("fr", fuzzy=False)
    before.add("Roll the die now.", "Lancez le dé.")
    messages.write(path := tmp_path / "fr.po", before)
    wanted = wanting("Roll the die again.", "Pass")

    translations.update("fr", {tmp_path: wanted})

    after = messages.read(path)
    assert after["Roll the die again."].string == "Lancez le dé."
    assert '#| msgid "Roll the die now."' in path.read_text("utf-8")
    assert list(translations.faults(after, wanted, set())) == [
        "to review: 'Roll the die again.'",
        "missing: 'Pass'",
    ]


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("{power} wins", "{power:The} gagne", None),
        ("{power} wins", "Victoire", "its {places} differ"),
        ("{power} wins", "{side} gagne", "its {places} differ"),
        ("{power} wins", "{power gagne", "its braces do not pair"),
        ("{power} wins", "{power:teh} gagne", "no name has the form 'teh'"),
        (("{n} hit", "{n} hits"), ("Une touche", "{n} touches"), None),
        (("{n} hit", "{n} hits"), ("{n} touche", ""), "it needs 2 plural forms"),
        (("{n} hit", "{n} hits"), ("{n} touche", "Des touches"), "its plural lacks {n}"),
        (("{a}: {n} hit", "{a}: {n} hits"), ("{n} touche", "{a} {n}"), "its {places} differ"),
    ],
)
def test_places_and_plural_forms_are_checked(english, french, fault):
    catalogue = Catalog("fr")
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    catalogue.add(english, french)
    found = list(translations.faults(catalogue, wanting(english), {"the"}))
    assert found == ([f"{fault}: {english!r}"] if fault else [])


def test_a_message_that_saves_may_hold_outlives_its_source():
    stored = next(use for use in messages.in_saves() if "rules/" in use.path)
    kept = {key for keys in translations.wanted([]).values() for key in keys}
    assert stored.key in kept


@cache
def protected():
    return {(use.key[0] or "", messages.each_form(use.key[1])[0]) for use in messages.in_saves()}


def unprotected(summary):
    found = {
        (each.context, each.message) for text in texts(summary) for each in wording.words(text)
    }
    return found - protected()


@pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)
def test_what_a_release_stored_still_reads_in_every_language(folder, tmp_path):
    shutil.copyfile(folder / "saves.sqlite", path := tmp_path / "saves.sqlite")
    with closing(Library(path)) as library:
        stored = [library.game(id).summary for id in states_in(folder)]
    assert faults_in(stored) == []
    assert unprotected(stored) == set()


@pytest.mark.parametrize("game_id", games.listings())
def test_whatever_a_save_stores_today_is_kept_from_rewording(game_id):
    stored = []
    for referee in map(suite_of(game_id).played, range(2)):
        game, entries = referee.game, referee.entries
        states = [entry.after for entry in entries[::7]] + [referee.state]
        middle = entries[len(entries) // 2].after
        states.append(game.apply(middle, game.end_now(middle))[0])
        stored += [summarize(game, state, 0) for state in states]
    assert unprotected(stored) == set()


@pytest.mark.parametrize(
    ("language", "word"), [("it", "archivio"), ("fr", "copie de secours"), ("fr", "tutoriel")]
)
def test_the_shell_has_no_second_word_for_its_saved_games_backups_or_practice(language, word):
    assert word not in (CATALOGUES / f"{language}.po").read_text("utf-8").lower()


@pytest.mark.parametrize("language", languages()[1:])
def test_a_search_finds_every_message_as_the_whole_catalogue_spells_it(language):
    read = translator(language)
    keys = {use.key for use in messages.in_the_source() if isinstance(use.key[1], str)}
    names = [Text(words, context=context or "") for context, words in keys if "{" not in words]
    assert len(names) > 1000
    for name in (*names, joined(names[:2]), verbatim("Ana")):
        assert {folded(read(name)), folded(read(name, "the"))} <= spellings(name)
