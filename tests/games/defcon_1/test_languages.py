"""What French and Italian readers get of the map's names, and of the log."""

import pytest

from companion.engine.form_parts import Option, Question
from companion.engine.text import say
from companion.engine.translation import translator
from companion.games.defcon_1.components.places import area_name, as_printed
from companion.games.defcon_1.describe import ACTION_NOUNS, ACTIONS
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.setup import RIVALS, Setup
from companion.games.defcon_1.teaching.checklist import checklist
from tests.games.defcon_1.evening import evening, unfolded

ITALIAN = translator("it")


@pytest.mark.parametrize(
    ("printed", "read"),
    [
        ("North Korea", "Corea del Nord"),
        ("egypt II", "Egitto II"),
        ("Rossiya I", "Rossiya I"),
        ("{mine}", "{mine}"),
    ],
)
def test_an_english_name_is_translated_and_any_other_reads_as_typed(printed, read):
    assert ITALIAN(area_name(printed)) == read


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("coree du nord", "North Korea"), ("Egitto ii", "Egypt II"), ("Polska", "Polska"), ("", "")],
)
def test_a_name_typed_in_translation_is_kept_as_the_map_prints_it(typed, kept):
    assert as_printed(typed) == kept


def test_areas_are_listed_in_the_readers_order_with_the_unnamed_one_last():
    labels = say("Other…"), area_name("North Korea"), area_name("Djibouti")
    options = tuple(Option(str(n), label) for n, label in enumerate(labels))
    question = Question("area", "pick", say("Area"), None, options=options, by_name=True)
    listed = [ITALIAN(option.label) for option in question.options_for(ITALIAN)]
    assert listed == ["Corea del Nord", "Djibouti", "Altra…"]


def test_the_checklist_also_gives_the_name_to_look_for_on_the_map():
    lines = [ITALIAN(item) for each in checklist(Setup(blocs=RIVALS)) for item in each.items]
    assert "Corpo meccanizzato: Ciukotka (Chukotka)" in lines
    assert any("Corea del Nord (North Korea)" in line for line in lines)


@pytest.mark.parametrize("language", ["fr", "it"])
def test_the_log_tells_what_was_done_and_gives_no_orders(language):
    read = translator(language)
    orders = {read(ACTIONS[kind]) for kind in ACTIONS if ACTIONS[kind] != ACTION_NOUNS[kind]}
    lines = [read(GAME.describe(each.before, each.move)) for each in unfolded(*evening())]
    told = {line.partition(" · ")[2].partition(":")[0].strip() for line in lines}
    assert read(ACTION_NOUNS["develop"]) in told
    assert not told & orders
