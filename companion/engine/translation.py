"""Turns Text into one reader's language, from the shell's catalogue and each game's."""

import gettext
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from string import Formatter
from typing import TYPE_CHECKING

import resources
from companion.engine.cache import kept
from companion.engine.text import TRANSLATED, Text, Value, folded, say_in

if TYPE_CHECKING:
    from babel.messages import Catalog

CATALOGUES = resources.ROOT / "translations"
GAMES = resources.ROOT / "games"
ENGLISH = "en"

# Translators: The forms of a name that has none of its own, such as a player's: {name}|of=di {name}
ANY_NAME = say_in("any name", "{name}", name="")
# Translators: A list, with spaces, or "none". An elided article ends with its apostrophe.
ARTICLES = say_in("articles that lose their capital after a colon", "none")

_NOTHING = "(?!)"
_VOWEL = re.compile("[aeiou]|y[^aeiou]")  # Yves, but not Yann
_ONLY_JOINS = re.compile(r"(\{\w+\}| and |[ ,·()→])+")
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
_ISOLATES = re.compile("[\u2066-\u2069]")


class Translator:
    def __init__(
        self, language: str, catalogue: gettext.NullTranslations, plain: Callable[[str], str] = str
    ) -> None:
        self.language = language
        self._catalogue = catalogue
        self._plain = plain
        self._simple_ones: dict[tuple[str, str], str | None] = {}
        self._article = _starting_with(self._message(ARTICLES))

    @cached_property
    def for_a_screen(self) -> "Translator":
        """Keeps right-to-left words from reordering the sentence. Files take no such marks."""
        return Translator(self.language, self._catalogue, _isolated)

    def __call__(self, text: Text, form: str = "") -> str:
        """A catalogue may give a name other forms and traits, `USA|the=gli USA|plural`. A place
        asks for a form, `{side:the}` or with a capital `{side:The}`, or chooses words by a trait,
        `{side:plural?giocano/gioca}`."""
        usual = not (form or text.plural or text.context == TRANSLATED)
        if usual and (simple := self._simple(text.message, text.context)):
            return simple.format_map({place: self._fill(value, "") for place, value in text.values})
        forms = _forms(self._message(text))
        values = dict(text.values)
        takers = _takers(text) if form and form not in forms else ()
        words = []
        for literal, place, asked in _parts(forms.get(form) or forms[""]):
            words.append(literal)
            if place is not None:
                words.append(self._fill(values[place], form if place in takers else asked or ""))
                if literal.endswith(": ") and self._article.match(words[-1]):
                    words[-1] = self._run_on(words[-1], values[place])
        whole = "".join(words)
        return whole if form in forms or takers else self._any_name(whole, form)

    def _simple(self, message: str, context: str) -> str | None:
        """Its translation, if the places only need filling. Most do, hundreds of times a move."""
        if (key := (message, context)) not in self._simple_ones:
            words = _forms(self._message(Text(message, context=context)))[""]
            runs_on = ": {" in words and self._article.pattern != _NOTHING
            places = [(place, asked) for _, place, asked in _parts(words) if place is not None]
            asks = any(asked or not place.isidentifier() for place, asked in places)
            self._simple_ones[key] = None if runs_on or asks else words
        return self._simple_ones[key]

    def _run_on(self, words: str, value: Value) -> str:
        """A sentence that follows a colon. An article that is part of a name keeps its capital."""
        if words.startswith(tuple(filter(self._article.match, self._names(value)))):
            return words
        return words[:1].lower() + words[1:]

    def _names(self, value: Value) -> Iterator[str]:
        if not isinstance(value, Text):
            yield str(value)
        elif value.values:
            for _, inner in value.values:
                yield from self._names(inner)
        elif not (words := self(value)).endswith("."):
            after_the_article = self._article.sub("", words)
            if after_the_article[:1].isupper():
                yield words

    def _fill(self, value: Value, asked: str) -> str:
        if not asked and isinstance(value, Text):
            return self(value)
        if "?" in asked:
            trait, _, choice = asked.partition("?")
            with_it, _, without = choice.partition("/")
            return with_it if self._has(value, trait) else without
        if isinstance(value, Text):
            words = self(value, asked.lower())
        else:
            plain = str(value).replace("-", "−") if isinstance(value, int) else self._plain(value)
            words = self._any_name(plain, asked.lower())
        # Only an article is capitalised, never a player's name.
        raised = asked.istitle() and words != self._fill(value, "")
        return words[:1].upper() + words[1:] if raised else words

    def _any_name(self, name: str, form: str) -> str:
        if not form:
            return name
        patterns = _forms(self._message(ANY_NAME))
        start = folded(name[:3])
        before_letter = patterns.get(f"{form}_{start[:1]}")
        elided = patterns.get(f"{form}_vowel") if _VOWEL.match(start) else None
        return (before_letter or elided or patterns.get(form) or "{name}").format(name=name)

    def _has(self, value: Value, trait: str) -> bool:
        if not isinstance(value, Text):
            return False
        if takers := _takers(value):
            names = [dict(value.values)[place] for place in takers]
            several = trait == "plural" and len(names) > 1
            return several or all(self._has(name, trait) for name in names)
        return trait in _forms(self._message(value))

    def _message(self, text: Text) -> str:
        if text.plural:
            count = dict(text.values)["n"]
            assert not isinstance(count, Text)
            return self._catalogue.ngettext(text.message, text.plural, abs(int(count)))
        if text.context == TRANSLATED and self.language in dict(text.values):
            return f"{{{self.language}}}"
        if text.context:
            return self._catalogue.pgettext(text.context, text.message)
        # gettext keeps the catalogue's header under the empty message.
        return text.message and self._catalogue.gettext(text.message)


@cache
def _starting_with(articles: str) -> re.Pattern[str]:
    starts = (each if each.endswith("’") else f"{each} " for each in articles.split())
    return re.compile(_NOTHING if articles == ARTICLES.message else f"^({'|'.join(starts)})")


def _isolated(words: str) -> str:
    if words.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, words)):
        return words
    # An isolate ends with its line, or at a stray mark that was pasted with the name.
    lines = _ISOLATES.sub("", words).split("\n")
    return "\n".join(f"\N{FIRST STRONG ISOLATE}{line}\N{POP DIRECTIONAL ISOLATE}" for line in lines)


def _takers(text: Text) -> tuple[str, ...]:
    """A list hands a form on to each of its names, and a name with an aside to the name alone."""
    if not _ONLY_JOINS.fullmatch(text.message):
        return ()
    places = tuple(place for _, place, _ in _parts(text.message) if place)
    return places if {*text.message}.isdisjoint("(·") else places[:1]


@cache
def _forms(message: str) -> dict[str, str]:
    plain, *others = re.split(r"\|(?=\w)", message)  # a bar between two figures is only a bar
    return {"": plain} | dict(other.partition("=")[::2] for other in others)


@cache
def _parts(message: str) -> tuple[tuple[str, str | None, str | None], ...]:
    return tuple(part[:3] for part in Formatter().parse(message))


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


def best_language(*wanted: str) -> str:
    """The first of some locale names (`fr_CA.UTF-8`, `fr-BE`) that we speak, else English."""
    for name in wanted:
        locale = name.replace("-", "_").partition(".")[0]
        for code in (locale, locale.partition("_")[0].lower()):
            if code in languages():
                return code
    return ENGLISH


@cache
def translator(language: str) -> Translator:
    if language == ENGLISH:
        return Translator(language, gettext.NullTranslations())
    return Translator(language, gettext.GNUTranslations(io.BytesIO(compiled_catalogue(language))))


@cache
def spellings(text: Text) -> frozenset[str]:
    """A name in every language, folded, to match against what somebody typed."""
    return frozenset(folded(read(text, form)) for read in _readers(text) for form in ("", "the"))


@cache
def bare_spellings(text: Text) -> frozenset[str]:
    """With no articles, for the first letters of a name: "la" must not find "la Pologne"."""
    return frozenset(folded(read(text)) for read in _readers(text))


def _readers(text: Text) -> list[Translator]:
    """A search reads every language, and would otherwise keep each one's sentences in memory."""
    return list(map(_name_translator if _is_a_name(text) else translator, languages()))


def _is_a_name(text: Text) -> bool:
    inner = (value for _, value in text.values if isinstance(value, Text))
    return _is_short(text.message) and all(map(_is_a_name, inner))


def _is_short(message: str) -> bool:
    return len(message) <= 40 and not message.endswith(".")


@cache
def _name_translator(language: str) -> Translator:
    if language == ENGLISH:
        return translator(language)
    return Translator(language, gettext.GNUTranslations(io.BytesIO(compiled_names(language))))


def compiled_catalogue(language: str) -> bytes:
    """Parsing a catalogue takes longer than opening the window, so the result is cached."""

    def compile_it() -> bytes:
        from babel.messages import pofile

        whole, *parts = (pofile.read_po(io.BytesIO(each)) for each in _sources(language))
        for message in (message for part in parts for message in part if message.id):
            whole[message.id] = message
        return _written(whole)

    return kept(language, _sources(language), compile_it)


def compiled_names(language: str) -> bytes:
    """The part of a catalogue that is short enough to be a name."""

    def compile_it() -> bytes:
        from babel.messages import mofile

        whole = mofile.read_mo(io.BytesIO(compiled_catalogue(language)))
        for message in list(whole):
            if not _is_short(message.id if isinstance(message.id, str) else message.id[0]):
                whole.delete(message.id, message.context)
        return _written(whole)

    return kept(f"{language}-names", _sources(language), compile_it)


def _sources(language: str) -> Iterator[bytes]:
    for path in (CATALOGUES / f"{language}.po", *sorted(GAMES.glob(f"*/{language}.po"))):
        yield path.read_bytes()


def _written(catalogue: "Catalog") -> bytes:
    from babel.messages import mofile

    mofile.write_mo(output := io.BytesIO(), catalogue)
    return output.getvalue()
