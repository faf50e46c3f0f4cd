"""Keeps the catalogues in step with the source.

translations.py check         fail on a missing, stale or mismatched translation
translations.py update [de]   add new messages and drop unused ones; a new code starts a catalogue

A message that only one game uses goes in that game's catalogue, and any other in the shell's.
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
GAMES = ROOT / "resources" / "games"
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


def wanted() -> dict[Path, dict[Key, None]]:
    """Each catalogue's folder and its messages."""
    used = [(_folder(path), key) for path, key in sources()]
    # A message used both with and without a plural needs only its plural entry.
    plurals = {(key[0], key[1][0]): key for _, key in used if isinstance(key[1], tuple)}
    homes: dict[Key, Path] = {}
    for folder, key in used:
        entry = plurals.get((key[0], str(key[1])), key)
        homes[entry] = folder if homes.get(entry, folder) == folder else CATALOGUES
    folders: dict[Path, dict[Key, None]] = {}
    for key, folder in homes.items():
        folders.setdefault(folder, {})[key] = None
    return folders


def _folder(source: Path) -> Path:
    _, area, *rest = source.relative_to(ROOT).parts
    return GAMES / rest[0] if area == "games" and len(rest) > 1 else CATALOGUES


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem, header_comment="", fuzzy=False)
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


def update(language: str, folders: dict[Path, dict[Key, None]]) -> None:
    """A translation follows its message from one catalogue to another."""
    old = {folder: read(folder / f"{language}.po") for folder in folders}
    known = [message for catalogue in old.values() for message in catalogue if message.id]
    kept: dict[object, Message] = {(m.context, m.id): m for m in known if all(_forms(m.string))}
    for folder, keys in folders.items():
        catalogue = old[folder]
        for message in [message for message in catalogue if message.id]:
            catalogue.delete(message.id, message.context)
        for context, words in keys:
            catalogue[words] = kept.get((context, words)) or Message(words, context=context)
        folder.mkdir(parents=True, exist_ok=True)
        write(folder / f"{language}.po", catalogue)


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        # Babel guesses these from the text, and takes "50% or" for a format.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)


def main(arguments: list[str]) -> int:
    languages = sorted(path.stem for path in CATALOGUES.glob("*.po"))
    match arguments:
        case ["check"]:
            folders = wanted()
            found = [
                f"{folder.name}/{language}.po: {fault}"
                for folder, keys in folders.items()
                for language in languages
                for fault in faults(read(folder / f"{language}.po"), keys)
            ]
            print("\n".join(found) or f"{sum(map(len, folders.values()))} messages, all translated")
            return bool(found)
        case ["update", *codes]:
            folders = wanted()
            for language in codes or languages:
                update(language, folders)
            return 0
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
