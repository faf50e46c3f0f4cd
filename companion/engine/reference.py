"""A game's reference: one Markdown file a language, read into plain words that any screen can draw.

docs/developers/extending.md gives the format.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from companion.engine.text import Text, folded, say
from companion.engine.translation import ENGLISH, translator

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

# Who stands behind a rule: the rulebook, our ruling on a gap, or an earlier draft of the book.
Source = Literal["book", "ruling", "draft"]
_SOURCES = {
    "book": say("What the rulebook says, in our words"),
    "ruling": say("Ours: this is not in the rulebook"),
    "draft": say("From an earlier draft of the rulebook"),
}

_HEADING = re.compile(r"^(##?) (.+)$", re.MULTILINE)
_TITLE = re.compile(r"(.+) \{#([\w.]+)(?: \.(ruling|draft))?\}")
_BY_NAME = " {.by_name}"
_ALSO = re.compile(r"<!-- also: (.*?) -->", re.DOTALL)
# A line without markup.
_PROSE = re.compile(r"(?!\d+[.)]|[-+=~#>\s]|.*&#?\w+;)[^\\`*_\[<|]*(?<=\S)")


@dataclass(frozen=True, slots=True)
class Block:
    """Its words are plain text, never markup."""

    kind: Literal["paragraph", "heading", "bullets", "steps", "table", "picture"]
    text: str = ""  # of a picture: what it shows, for whoever cannot see it
    rows: tuple[tuple[str, ...], ...] = ()  # a list's items, or a table's header and rows
    picture: str = ""  # its name in the game's pictures/, without .svg

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (self.text, *(" · ".join(row) for row in self.rows))))


@dataclass(frozen=True, slots=True)
class Section:
    caption: Text  # says who stands behind it
    blocks: tuple[Block, ...]
    is_ruling: bool = False


@dataclass(frozen=True)
class Topic:
    """One entry of the reference, in one language. Objections and the guide point to it by id."""

    id: str
    chapter: str
    title: str
    source: Source
    markdown: str = field(repr=False)
    quoted: Callable[[], Sequence[str]] = field(repr=False, compare=False)
    by_name: bool = False  # its chapter is listed in the reader's alphabetical order

    @property
    def rule(self) -> tuple[Block, ...]:
        """What `source` says."""
        return self._parts["rule"]

    @property
    def rulings(self) -> tuple[Block, ...]:
        """Ours: to be shown apart, and labelled so."""
        return self._parts["rulings"]

    @property
    def example(self) -> tuple[Block, ...]:
        """Ours too. It starts with its heading."""
        return self._parts["example"]

    @property
    def blocks(self) -> tuple[Block, ...]:
        return (*self.rule, *self.rulings, *self.example)

    @property
    def sections(self) -> list[Section]:
        """As every screen shows them."""
        ours = say("Our rulings, where the rulebook is silent or unclear")
        sections = (
            Section(_SOURCES[self.source], self.rule),
            Section(ours, self.rulings, is_ruling=True),
            Section(say("A worked example of ours"), self.example),
        )
        return [section for section in sections if section.blocks]

    @cached_property
    def summary(self) -> str:
        """The first paragraph. The guide asks in mid-click, so plain prose skips the parser."""
        if quoted := self.quoted():
            return quoted[0]
        pieces = _ALSO.sub("", self.markdown).strip("\n").split("\n\n")
        opening = next((each for each in pieces if not each.startswith(("|", ">"))), "")
        if all(map(_PROSE.fullmatch, lines := opening.split("\n"))):
            return " ".join(lines)
        return next((block.text for block in self.rule if block.kind == "paragraph"), "")

    @property
    def also(self) -> str:
        """Other words that players use for it, which only the search reads."""
        return ", ".join(_ALSO.findall(self.markdown))

    @cached_property
    def _parts(self) -> dict[str, tuple[Block, ...]]:
        from markdown_it.tree import SyntaxTreeNode

        rule = [Block("paragraph", words) for words in self.quoted()]
        rulings: list[Block] = []
        example: list[Block] = []
        for node in SyntaxTreeNode(_parser().parse(_ALSO.sub("", self.markdown))).children:
            if node.type == "blockquote":
                rulings += map(_block, node.children)
            else:
                (example if example or node.type == "heading" else rule).append(_block(node))
        return {"rule": tuple(rule), "rulings": tuple(rulings), "example": tuple(example)}


def read_reference(
    folder: Path, language: str, quoted: Callable[[str], Sequence[Text]], name: str = "reference"
) -> Iterator[Topic]:
    """Finds only the headings: a topic's Markdown is parsed when somebody reads that topic."""
    path = folder / f"{name}.{language}.md"
    if not path.exists():
        path = folder / f"{name}.{ENGLISH}.md"

    def quoting(id: str) -> Callable[[], list[str]]:
        return lambda: [translator(language)(text) for text in quoted(id)]

    chapter, (_, *parts) = "", _HEADING.split(path.read_text("utf-8-sig"))
    for level, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if level == "#":
            chapter = heading.strip()
        elif named := _TITLE.fullmatch(heading.strip()):
            title, id, source = named.groups("book")
            plain = chapter.removesuffix(_BY_NAME)
            yield Topic(id, plain, title, cast(Source, source), body, quoting(id), plain != chapter)
        else:
            raise ValueError(f"{path}: “{heading}” does not end with its {{#id}}")


def contents(topics: Iterable[Topic]) -> dict[str, list[Topic]]:
    """By chapter."""
    return {
        chapter: sorted(own, key=lambda topic: folded(topic.title) if topic.by_name else "")
        for chapter, own in groupby(topics, lambda topic: topic.chapter)
    }


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table")


def _block(node: "SyntaxTreeNode") -> Block:
    if node.type == "table":
        rows = (row for part in node.children for row in part.children)
        return Block("table", rows=tuple(tuple(map(_words, row.children)) for row in rows))
    if node.type in ("bullet_list", "ordered_list"):
        items = tuple((_words(item),) for item in node.children)
        return Block("bullets" if node.type == "bullet_list" else "steps", rows=items)
    if image := next((each for each in node.walk() if each.type == "image"), None):
        return Block("picture", _words(image), picture=Path(str(image.attrs["src"])).stem)
    return Block("heading" if node.type == "heading" else "paragraph", _words(node))


def _words(node: "SyntaxTreeNode") -> str:
    leaves = (each for each in node.walk() if not each.children and each.token)
    return "".join(" " if each.type == "softbreak" else each.content for each in leaves)
