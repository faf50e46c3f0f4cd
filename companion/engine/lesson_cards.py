"""A step or a lesson as the window, the television and the phones show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion.engine.game import AnyGame
from companion.engine.reference import Block, Topic, read_reference

BULLET = "•"


@dataclass(frozen=True, slots=True)
class LessonCard:
    """In one language. Its words are plain text, never markup."""

    title: str
    picture: str  # for `pictures.themed_svg`
    shows: str  # the picture in words
    lines: tuple[tuple[str, str], ...]  # a mark (none, a bullet or a number), and words
    rulings: tuple[str, ...]  # ours, and to be labelled so


def card_ids(game: AnyGame, language: str) -> list[str]:
    return list(_topics(game.folder, language))


def lesson_card(game: AnyGame, id: str, language: str) -> LessonCard:
    topic = _topics(game.folder, language)[id]
    [picture] = [block for block in topic.rule if block.kind == "picture"]
    lines = (line for block in topic.rule if block is not picture for line in _lines(block))
    rulings = (block.words for block in topic.rulings)
    return LessonCard(topic.title, picture.picture, picture.text, tuple(lines), tuple(rulings))


@cache
def _topics(folder: Path, language: str) -> dict[str, Topic]:
    return {each.id: each for each in read_reference(folder, language, lambda _: (), "lessons")}


def _lines(block: Block) -> Iterator[tuple[str, str]]:
    if block.text:
        yield "", block.text
    for number, row in enumerate(block.rows, 1):
        yield str(number) if block.kind == "steps" else BULLET, " · ".join(row)
