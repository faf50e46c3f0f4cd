"""A step or a lesson as the window, the television and the phones show it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion.engine.game import AnyGame
from companion.engine.reference import Block, Topic, read_reference
from companion.engine.text import say
from companion.engine.translation import translator


@dataclass(frozen=True, slots=True)
class LessonCard:
    """In one language. Its words are plain text, never markup."""

    title: str
    picture: str  # for `pictures.themed_svg`
    shows: str  # the picture in words
    blocks: tuple[Block, ...]  # paragraphs and lists
    rulings: tuple[str, ...]  # labelled as ours


def lesson_card(game: AnyGame, id: str, language: str) -> LessonCard:
    topic = _topics(game.folder, language)[id]
    [picture] = [block for block in topic.rule if block.kind == "picture"]
    blocks = tuple(block for block in topic.rule if block is not picture)
    ours = (say("Our ruling: {ruling}", ruling=block.words) for block in topic.rulings)
    rulings = tuple(map(translator(language), ours))
    return LessonCard(topic.title, picture.picture, picture.text, blocks, rulings)


@cache
def _topics(folder: Path, language: str) -> dict[str, Topic]:
    return {each.id: each for each in read_reference(folder, language, lambda _: (), "lessons")}
