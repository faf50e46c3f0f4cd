"""Keeps the catalogues in step with the source.

python -m scripts.translations check         fail on a missing, stale or mismatched translation
python -m scripts.translations update [de]   follow the source; a new code starts its catalogues

A message that only one game uses goes in that game's catalogue, and any other in the shell's.
A reworded message keeps its translation, marked "fuzzy" until somebody has reviewed it.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from babel.messages.catalog import Catalog, Message

from scripts import messages
from scripts.messages import ROOT, Key, Use, each_form, key_of, places, read, write

CATALOGUES = ROOT / "resources" / "translations"
GAMES = ROOT / "resources" / "games"
ONLY_IN_SAVES = "No longer in the source, but results that were saved earlier hold it."

Wanted = dict[Key, list[Use]]


def wanted(uses: list[Use]) -> dict[Path, Wanted]:
    """Each catalogue's folder and its messages."""
    current = {use.key for use in uses}
    older = (use for use in messages.in_saves() if use.key not in current)
    uses = [*uses, *(Use(use.key, use.path, (ONLY_IN_SAVES,)) for use in older)]
    # A message used both with and without a plural needs only its plural entry.
    entries: dict[tuple[str | None, str], list[Use]] = defaultdict(list)
    for use in uses:
        entries[use.key[0], each_form(use.key[1])[0]].append(use)
    folders: dict[Path, Wanted] = defaultdict(dict)
    for same in entries.values():
        key = next((use.key for use in same if isinstance(use.key[1], tuple)), same[0].key)
        homes = {_folder(use.path) for use in same}
        folders[homes.pop() if len(homes) == 1 else CATALOGUES][key] = same
    return folders


def _folder(source: str) -> Path:
    _, area, *rest = source.split("/")
    return GAMES / rest[0] if area == "games" and len(rest) > 1 else CATALOGUES


def faults(catalogue: Catalog, keys: Wanted, known_forms: set[str]) -> Iterator[str]:
    found = {key_of(message): message for message in catalogue if message.id}
    for key in keys:
        message = found.pop(key, None)
        if message is None or not any(each_form(message.string)):
            yield f"missing: {key[1]!r}"
        elif fault := _fault(message, catalogue.num_plurals, known_forms):
            yield f"{fault}: {key[1]!r}"
    yield from (f"stale: {message.id!r}" for message in found.values())


def _fault(message: Message, plurals: int, known_forms: set[str]) -> str | None:
    english, translated = each_form(message.id), each_form(message.string)
    if message.fuzzy:
        return "to review"
    if message.pluralizable and sum(map(bool, translated)) != plurals:
        return f"it needs {plurals} plural forms"
    try:
        # A singular may spell its count out, and a choice of words may ask about any value.
        may_lack = {"n"} if message.pluralizable else set()
        in_all = set.intersection(*map(places, english)) - may_lack
        if not all(in_all <= places(each) <= places(*english) | may_lack for each in translated):
            return "its {places} differ"
    except ValueError:
        return "its braces do not pair"
    if "n" in places(english[-1]) and "n" not in places(translated[-1]):
        return "its plural lacks {n}"
    asked = {form.lower() for each in translated for form in re.findall(r"\{\w+:(\w+)", each)}
    if unknown := asked - known_forms:
        return f"no name has the form {min(unknown)!r}"
    return None


def check(language: str, folders: dict[Path, Wanted]) -> Iterator[str]:
    catalogues = {folder: read(folder / f"{language}.po") for folder in folders}
    words = (w for c in catalogues.values() for m in c if m.id for w in each_form(m.string))
    known_forms = {form for each in words for form in re.findall(r"\|(\w+)", each)}
    for folder, keys in folders.items():
        for fault in faults(catalogues[folder], keys, known_forms):
            yield f"{folder.name}/{language}.po: {fault}"


def update(language: str, folders: dict[Path, Wanted]) -> None:
    """A translation follows its message from one catalogue to another."""
    old = {folder: read(folder / f"{language}.po") for folder in folders}
    known = {key_of(m): m for c in old.values() for m in c if m.id and any(each_form(m.string))}
    in_use = {key for keys in folders.values() for key in keys}
    dropped = {each_form(m.id)[0]: m for key, m in known.items() if key not in in_use}
    for folder, keys in folders.items():
        catalogue = old[folder]
        for message in [message for message in catalogue if message.id]:
            catalogue.delete(message.id, message.context)
        for key, uses in keys.items():
            message = known.get(key) or _reworded(key, dropped, catalogue.num_plurals)
            message.locations = [(path, 0) for path in dict.fromkeys(use.path for use in uses)]
            message.auto_comments = list(next((use.comments for use in uses if use.comments), ()))
            if not message.fuzzy:
                message.previous_id = []
            catalogue[key[1]] = message
        folder.mkdir(parents=True, exist_ok=True)
        write(folder / f"{language}.po", catalogue)


def _reworded(key: Key, dropped: dict[str, Message], plurals: int) -> Message:
    context, words = key
    message = Message(words, context=context)
    for nearest in get_close_matches(each_form(words)[0], dropped, n=1):
        before = each_form(dropped[nearest].string)
        message.string = (before * plurals)[:plurals] if message.pluralizable else before[0]
        message.previous_id = list(each_form(dropped[nearest].id))
        message.flags.add("fuzzy")
    return message


def main(arguments: list[str]) -> int:
    languages = sorted(path.stem for path in CATALOGUES.glob("*.po"))
    match arguments:
        case ["check"]:
            uses = list(messages.in_the_source())
            folders, stored = wanted(uses), {use.key for use in messages.in_saves()}
            found = [fault for language in languages for fault in check(language, folders)]
            unnoted = (u for u in uses if messages.may_be_stored(u) and u.key not in stored)
            found += [f"{messages.STORED.name}: missing: {use.key[1]!r}" for use in unnoted]
            print("\n".join(found) or f"{sum(map(len, folders.values()))} messages, all translated")
            return bool(found)
        case ["update", *codes]:
            uses = list(messages.in_the_source())
            messages.note_stored(uses)
            folders = wanted(uses)
            for language in codes or languages:
                update(language, folders)
            return 0
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
