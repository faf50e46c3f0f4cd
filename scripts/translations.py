"""Keeps the catalogues in step with the source.

translations.py check         fail on a missing, stale or mismatched translation
translations.py update [de]   add new messages and drop unused ones; a new code starts a catalogue
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import pofile
from babel.messages.catalog import Catalog, Message

ROOT = Path(__file__).parent.parent
CATALOGUES = ROOT / "resources" / "translations"
LITERALS = {"say": 1, "say_n": 2, "say_in": 2}

Key = tuple[str | None, str | tuple[str, str]]


def sources() -> Iterator[tuple[Path, Key]]:
    for path in sorted(p for top in ("companion", "ui") for p in (ROOT / top).rglob("*.py")):
        calls = (n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
        for call in sorted(calls, key=lambda call: call.lineno):
            if isinstance(call.func, ast.Name) and call.func.id in LITERALS:
                yield path, _key(path, call.func.id, call)


def _key(path: Path, function: str, call: ast.Call) -> Key:
    nodes = call.args[: LITERALS[function]]
    words = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    if len(words) != LITERALS[function]:
        sys.exit(f"{path}:{call.lineno}: {function}() needs literal messages")
    key: Key = (None, words[0])
    if function != "say":
        key = (words[0], words[1]) if function == "say_in" else (None, (words[0], words[1]))
    given = {keyword.arg for keyword in call.keywords} | ({"n"} if function == "say_n" else set())
    if None not in given and (unfilled := places(*_forms(key[1])) - given):
        sys.exit(f"{path}:{call.lineno}: no value for {sorted(unfilled)}")
    return key


def places(*messages: str) -> set[str]:
    return {name for m in messages for _, name, _, _ in Formatter().parse(m) if name is not None}


def _forms(words: object) -> tuple[str, ...]:
    return tuple(words) if isinstance(words, tuple | list) else (str(words or ""),)


def wanted() -> dict[Key, None]:
    """A message used both with and without a plural needs only its plural entry."""
    keys = dict.fromkeys(key for _, key in sources())
    singulars = {(context, words[0]) for context, words in keys if isinstance(words, tuple)}
    return {key: None for key in keys if key not in singulars}


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def faults(catalogue: Catalog, keys: dict[Key, None]) -> Iterator[str]:
    found: dict[object, Message] = {(m.context, m.id): m for m in catalogue if m.id}
    for key in keys:
        message = found.pop(key, None)
        if message is None or message.fuzzy or not all(_forms(message.string)):
            yield f"missing: {key[1]!r}"
        elif places(*_forms(message.string)) - {"n"} != places(*_forms(message.id)) - {"n"}:
            yield f"its {{places}} differ: {key[1]!r}"
    yield from (f"stale: {message.id!r}" for message in found.values())


def update(path: Path, keys: dict[Key, None]) -> None:
    old = read(path) if path.exists() else Catalog(path.stem, header_comment="", fuzzy=False)
    kept = {(message.context, message.id): message for message in old if message.id}
    for message in kept.values():
        old.delete(message.id, message.context)
    for context, words in keys:
        old[words] = kept.get((context, words)) or Message(words, context=context)
    write(path, old)


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        # Babel guesses these from the text, and takes "50% or" for a format.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)


def main(arguments: list[str]) -> int:
    paths = sorted(CATALOGUES.glob("*.po"))
    match arguments:
        case ["check"]:
            keys = wanted()
            found = [
                f"{path.name}: {fault}" for path in paths for fault in faults(read(path), keys)
            ]
            print("\n".join(found) or f"{len(keys)} messages, all translated")
            return bool(found)
        case ["update", *codes]:
            for path in [CATALOGUES / f"{code}.po" for code in codes] or paths:
                update(path, wanted())
            return 0
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
