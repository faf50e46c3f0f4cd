"""Finds every message that a catalogue must hold, with what a translator needs to know of it."""

import ast
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from string import Formatter

from babel.messages import pofile
from babel.messages.catalog import Catalog, Message

ROOT = Path(__file__).parent.parent
LITERALS = {"say": 1, "say_n": 2, "say_in": 2}
TO_TRANSLATORS = "# Translators:"

# A save keeps a game's summary and result as English messages. Once any save may hold one, it
# stays in the catalogues, however the source is reworded.
STORED = ROOT / "scripts" / "stored_messages.pot"
STORING = (
    "companion/engine/overview.py",
    "companion/engine/text.py",
    *(
        f"companion/games/*/{name}"
        for name in (
            "components*",
            "overview.py",
            "scorekeeping.py",
            "rules/endings.py",
            "rules/final_count.py",
            "rules/ranking.py",
            "rules/scoring.py",
            "rules/seen.py",
            "rules/victory.py",
        )
    ),
)

Key = tuple[str | None, str | tuple[str, str]]


@dataclass(frozen=True)
class Use:
    key: Key
    path: str
    comments: tuple[str, ...] = ()


def in_the_source() -> Iterator[Use]:
    for path in sorted(p for top in ("companion", "ui") for p in (ROOT / top).rglob("*.py")):
        source = path.read_text("utf-8")
        lines = source.split("\n")
        calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: call.lineno):
            if isinstance(call.func, ast.Name) and call.func.id in LITERALS:
                key = _key(path, call.func.id, call)
                comments = tuple(_comments(call, lines[call.lineno - 2].strip()))
                yield Use(key, path.relative_to(ROOT).as_posix(), comments)


def _key(path: Path, function: str, call: ast.Call) -> Key:
    nodes = call.args[: LITERALS[function]]
    words = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    if len(words) != LITERALS[function]:
        sys.exit(f"{path}:{call.lineno}: {function}() needs literal messages")
    key: Key = (None, words[0])
    if function != "say":
        key = (words[0], words[1]) if function == "say_in" else (None, (words[0], words[1]))
    given = {keyword.arg for keyword in call.keywords} | ({"n"} if function == "say_n" else set())
    if None not in given and (unfilled := places(*each_form(key[1])) - given):
        sys.exit(f"{path}:{call.lineno}: no value for {sorted(unfilled)}")
    return key


def _comments(call: ast.Call, line_above: str) -> Iterator[str]:
    if line_above.startswith(TO_TRANSLATORS):
        yield line_above.removeprefix(TO_TRANSLATORS).strip()
    for keyword in call.keywords:
        if keyword.arg and not isinstance(keyword.value, ast.Name):
            yield f"{{{keyword.arg}}} is {ast.unparse(keyword.value)[:70].strip()}"


def may_be_stored(use: Use) -> bool:
    return any(fnmatch(use.path, pattern) for pattern in STORING)


def in_saves() -> Iterator[Use]:
    for message in read(STORED):
        if message.id:
            yield Use(key_of(message), message.locations[0][0])


def note_stored(uses: list[Use]) -> None:
    stored = read(STORED)
    known = {key_of(message) for message in stored}
    for use in uses:
        if may_be_stored(use) and use.key not in known:
            known.add(use.key)
            stored.add(use.key[1], context=use.key[0], locations=[(use.path, 0)])
    write(STORED, stored)


def key_of(message: Message) -> Key:
    singular, *plural = each_form(message.id)
    return message.context, (singular, plural[0]) if plural else singular


def places(*messages: str) -> set[str]:
    return {name for m in messages for _, name, _, _ in Formatter().parse(m) if name is not None}


def each_form(words: object) -> tuple[str, ...]:
    return tuple(words) if isinstance(words, tuple | list) else (str(words or ""),)


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem, header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return pofile.read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        # Babel guesses these from the text, and takes "50% or" for a format.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        pofile.write_po(
            file,
            catalogue,
            width=0,
            include_lineno=False,
            include_previous=True,
            ignore_obsolete=True,
        )
