"""Every game's reference holds together, in every language."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import companion
from companion import games
from companion.engine.reference import Block, read_reference
from companion.engine.text import say
from companion.engine.translation import languages, translator

every_game = pytest.mark.parametrize("game_id", games.listings())


def shape(topic):
    parts = (topic.rule, topic.example, topic.rulings)
    blocks = [[(block.kind, len(block.rows), block.picture) for block in part] for part in parts]
    return topic.id, topic.source, blocks


@every_game
@pytest.mark.parametrize("language", languages()[1:])
def test_every_language_has_the_same_topics_made_of_the_same_blocks(game_id, language):
    game = games.load(game_id)
    assert (game.folder / f"reference.{language}.md").exists()
    assert list(map(shape, game.reference(language))) == list(map(shape, game.reference()))


@every_game
def test_each_topic_has_its_own_id_a_chapter_and_something_to_say(game_id):
    topics = games.load(game_id).reference()
    assert len({topic.id for topic in topics}) == len(topics)
    assert [topic.id for topic in topics if not (topic.chapter and topic.blocks)] == []


def named_topics(source):
    """Those written out in an objection or a step of the guide. Random games meet the others."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        place = {"Objection": 2, "GuideStep": 3}.get(getattr(call.func, "id", ""))
        given = call.args[place : place + 1] if place else []
        given += [each.value for each in call.keywords if each.arg in ("rule", "topics")]
        for value in (each for node in given for each in getattr(node, "elts", [node])):
            if isinstance(value, ast.Constant) and value.value:
                yield value.value


@every_game
def test_every_topic_that_an_objection_or_the_guide_names_exists(game_id):
    game = games.load(game_id)
    sources = (Path(companion.__file__).parent / "games" / game.folder.name).rglob("*.py")
    named = {topic for path in sources for topic in named_topics(path.read_bytes())}
    assert named
    assert named - {topic.id for topic in game.reference()} == set()


def runs(sentences, length=10):
    words = re.findall(r"\w+", sentences.casefold())
    return {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}


@every_game
def test_the_reference_borrows_no_run_of_ten_words_from_a_rulebook(game_id, shared):
    game = games.load(game_id)
    books = list((shared / "rulebooks").glob(f"{game_id}.*"))
    assert books
    for book in books:
        printed = runs(book.read_text("utf-8"))
        for topic in game.reference(book.suffixes[-2][1:]):
            # A card's effect is mostly names, which run long in French.
            quoted = 0 if game_id != "twilight-struggle" else len(game.quoted(topic.id))
            assert not any(runs(block.words) & printed for block in topic.blocks[quoted:]), topic


def test_a_topic_is_named_in_the_readers_language():
    title = games.load("defcon").topic_title("card_dunkirk")
    assert [translator(each)(title) for each in ("en", "fr")] == ["Dunkirk", "Dunkerque"]


def read(folder, markdown, language="en"):
    (folder / "reference.en.md").write_bytes(markdown.encode())
    return list(read_reference(folder, language, lambda id: [say("Quoted.")]))


SAMPLE = """# Basics

## Moving {#moving .draft}

<!-- also: walk, run -->

Move *one* <b>step</b>
or two.

1. Roll.

> Never back.

### Example

![A pawn.](pictures/pawn.svg)

| Roll | Steps |
|---|---|
| 6 | |
"""


@pytest.mark.parametrize("saved", [SAMPLE, "\ufeff" + SAMPLE.replace("\n", "\r\n")])
def test_markdown_becomes_plain_blocks_with_our_rulings_apart(tmp_path, saved):
    [topic] = read(tmp_path, saved)
    assert (topic.chapter, topic.title, topic.source) == ("Basics", "Moving", "draft")
    assert topic.also == "walk, run"
    assert topic.rule == (
        Block("paragraph", "Quoted."),
        Block("paragraph", "Move one <b>step</b> or two."),
        Block("steps", rows=(("Roll.",),)),
    )
    assert topic.rulings == (Block("paragraph", "Never back."),)
    assert topic.example == (
        Block("heading", "Example"),
        Block("picture", "A pawn.", picture="pawn"),
        Block("table", rows=(("Roll", "Steps"), ("6", ""))),
    )


def test_a_language_without_its_file_reads_english(tmp_path):
    assert read(tmp_path, SAMPLE, "fr")[0].title == "Moving"


def test_a_topic_without_an_id_is_refused_by_name(tmp_path):
    with pytest.raises(ValueError, match="Moving"):
        read(tmp_path, "# Basics\n\n## Moving\n")


def test_no_markdown_is_parsed_until_a_topic_is_read():
    script = (
        "import sys; from companion import games; "
        "[games.load(each).reference() for each in games.listings()]; "
        "print({'markdown_it', 'snowballstemmer'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@every_game
def test_each_game_has_a_glossary(game_id):
    [table] = games.load(game_id).topic("glossary").rule
    assert len(table.rows) > 10
