"""The questions that ask for each kind of box fact, and the answers that give a known one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from pydantic import ValidationError

from companion.engine.box_facts import BoxFact
from companion.engine.form_parts import Answers, Option
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon_1.box import (
    FIGURES,
    LONGEST_SPACE_TRACK,
    PARTS,
    Box,
    NamedArea,
    Program,
    Tile,
    catalogue,
    fact_title,
    facts_of,
    name_of,
    spare_key,
    stated,
    tree_of,
)
from companion.games.defcon_1.components.pieces import (
    BLOCS,
    ICONS,
    RESOURCES,
    SHORT,
    Bloc,
    Icon,
    seat,
)
from companion.games.defcon_1.components.places import as_printed
from companion.games.defcon_1.components.steps import ANY_PHASE, PHASES
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.moves import BoxFacts
from companion.games.defcon_1.rules import facts, named_areas
from companion.games.defcon_1.state import State

NOBODY = "nobody"
ONCE = say("Asked once, then remembered for later games.")
# A factory that has yet to be made operational counts for nothing.
YIELDS: dict[Icon, Text] = {**ICONS, "factory": say("Working factory")}
STOCKS = {"bonus": say("On completion"), "price": say("A use costs"), "gain": say("A use gives")}
CORE, IDLE = say("In a core territory"), say("It has a non-operational factory")
Fields = dict[str, Any]


def blocs_or(nobody: Text, blocs: Sequence[Bloc] = tuple(BLOCS)) -> list[Option[str]]:
    return [Option(NOBODY, nobody), *(Option(b, SHORT[b], seat=seat(b)) for b in blocs)]


def bloc_of(answer: str | None) -> Bloc | None:
    return next((bloc for bloc in BLOCS if bloc == answer), None)


def box_with(key: str, fields: Fields | None) -> Box | None:
    part, _, rest = key.partition(".")
    try:
        return None if fields is None else Box.model_validate({part: {rest: fields}})
    except ValidationError:
        return None


def ask(form: Form, box: Box, key: str, *, whole: bool = False) -> Box | None:
    """What the rulebook gives is left out, unless the owner is correcting the `whole` fact."""
    part, book = key.partition(".")[0], {} if whole else dict(stated(key))
    if part == "levels":
        return box_with(key, _figures(form, box, key, book))
    form.note(fact_title(box, key), "strong")
    if part != "tiles":
        form.note(facts.where(key), "small")
    if part in FIGURES:
        with form.line():
            return box_with(key, _figures(form, box, key, book, short=True))
    asker = {"costs": _cost, "space": _program, "tiles": _tile, "areas": _area}[part]
    return box_with(key, asker(form, box, key, book))


def _figures(form: Form, box: Box, key: str, book: Fields, *, short: bool = False) -> Fields | None:
    found: Fields = {}
    for fact in facts.figures(box, key):
        field = fact.key.rpartition(".")[2]
        label = next((name for icon, name in ICONS.items() if short and icon == field), fact.label)
        if field in book:
            form.note(joined((label, book[field]), " ") if short else verbatim(book[field]))
            found[field] = book[field]
        else:
            found[field] = form.fact(replace(fact, label=label))
    return None if None in found.values() else found


def _cost(form: Form, box: Box, key: str, book: Fields) -> Fields | None:
    _, bloc, own = key.split(".")
    with form.line():
        first = book.get("first") or form.fact(BoxFact(f"{key}.first", say("First step")))
        second = form.fact(BoxFact(f"{key}.second", say("Second step, if any")), optional=True)
    space = book.get("from_space") or form.switch(
        f"{key}.from_space", say("Its tile comes from the space race")
    )
    given = [book["requires"]] if "requires" in book else []
    tree = {k: t.name for k, t in tree_of(box, bloc).items() if k != own}

    def left(picked: tuple[str, ...]) -> dict[str, Text]:
        return {each: name for each, name in tree.items() if each not in (*given, *picked)}

    label = say("Also requires") if given else say("Requires")
    more = form.sequence(f"{key}.requires", label, left, 2 - len(given), optional=True)
    needs = dict(zip(("requires", "also_requires"), (*given, *more), strict=False))
    fields = {"first": first, "second": second or 0, "from_space": space, **needs}
    return None if first is None else fields


def _program(form: Form, box: Box, key: str, book: Fields) -> Fields | None:
    was: Program | None = box.fact(key)
    owner, tile = book.get("owner"), book.get("technology")
    if not book:
        known = (was.owner or NOBODY) if was else None
        owner = form.pick(f"{key}.owner", say("Owner"), blocs_or(say("Nobody")), known)
    else:
        given = [SHORT[book["owner"]], *([name_of(box, tile)] if tile else [])]
        form.note(say("The rulebook gives: {facts}", facts=joined(given)), "muted")
    was = was or Program()
    with form.line():
        satellite = form.switch(f"{key}.satellite", say("It shows a satellite"), was.satellite)
        # The rulebook's example leaves TECSAT tiles to turn, so the track goes on after its boxes.
        last = not book and form.switch(f"{key}.last", say("It is the last box"), was.last)
    if not book and bloc_of(owner):
        tree = {k: t.name for k, t in tree_of(box, owner).items()}
        label = say("Technology tile")
        tile = form.pick(f"{key}.technology", label, tree, was.technology, optional=True)
    fields = {"owner": bloc_of(owner), "technology": tile, "satellite": satellite, "last": last}
    return fields if owner else None


def _tile(form: Form, box: Box, key: str, book: Fields) -> Fields | None:
    was: Tile | None = box.fact(key)
    name = form.words(f"{key}.name", say("Name"), was.name if was else "")
    draft = TECHNOLOGIES.get(key.partition(".")[2])
    was = was or Tile(name="?", bloc=draft.bloc if draft else None, as_drafted=draft is not None)
    effect = form.words(f"{key}.effect", say("Effect"), was.effect, 600, optional=True)
    bloc = form.pick(f"{key}.bloc", say("Bloc"), blocs_or(say("Every bloc")), was.bloc or NOBODY)
    phases = {0: say("Any phase"), **{n: PHASES[n] for n in ANY_PHASE}}
    drafted = say("Keep applying the draft's effect")
    fields: Fields = {
        "name": name,
        "effect": effect,
        "bloc": bloc_of(bloc),
        "phase": form.pick(f"{key}.phase", say("Phase"), phases, was.phase or 0) or None,
        "as_drafted": form.switch(f"{key}.as_drafted", drafted, was.as_drafted),
        "once_a_turn": form.switch(f"{key}.once_a_turn", say("Once a turn."), was.once_a_turn),
    }
    for stock, title in STOCKS.items():
        with form.line(title):
            fields[stock] = {
                each: form.amount(f"{key}.{stock}.{each}", RESOURCES[each], 0, 100, amount)
                for each, amount in getattr(was, stock).amounts.items()
            }
    return fields


def _area(form: Form, box: Box, key: str, book: Fields) -> Fields | None:
    was: NamedArea | None = box.fact(key)
    known: str | None = (was.colour or NOBODY) if was else None
    colour = form.pick(f"{key}.colour", say("Printed colour"), blocs_or(say("Grey")), known)
    was = was or NamedArea()
    yields = icons(form, f"{key}.yields", was.yields)
    with form.line():
        core = form.switch(f"{key}.core", CORE, book.get("core", was.core))
        idle = form.switch(f"{key}.idle_factory", IDLE, was.idle_factory)
    holder = first_holder(form, f"{key}.holder", was.holder or bloc_of(colour))
    fields = {"colour": bloc_of(colour), "holder": holder, "core": core, "idle_factory": idle}
    return {**fields, "yields": yields} if colour else None


def first_holder(form: Form, id: str, likely: Bloc | None) -> Bloc | None:
    holders = blocs_or(say("Nobody"))
    return bloc_of(form.pick(id, say("Held at the start by"), holders, likely or NOBODY))


def icons(form: Form, id: str, known: Sequence[Icon] = ()) -> tuple[Icon, ...]:
    """An icon that is printed twice is picked twice."""
    return form.sequence(id, say("It yields"), lambda _: YIELDS, 10, default=known, optional=True)


def boards(state: State, form: Form) -> None:
    """The figures without which the turn cannot start, a bloc to a line."""
    keys, entered = sorted(facts.wanted(state), key=_part, reverse=True), []
    for part, alike in groupby(keys, _part):
        form.note(PARTS[part], "strong")
        form.note(facts.where(part), "small")
        with form.sheet(*(name for icon, name in ICONS.items() if icon in FIGURES[part])):
            for key in alike:
                bloc = bloc_of(key.partition(".")[2]) or state.order[0]
                with form.line(SHORT[bloc], state.seat(bloc)):
                    entered.append(box_with(key, _figures(form, state.box, key, dict(stated(key)))))
    form.note(ONCE, "small")
    _remember(form, entered)


def _part(key: str) -> str:
    return key.partition(".")[0]


def _remember(form: Form, entered: Sequence[Box | None]) -> None:
    box = Box()
    for each in entered:
        box = box.merged(each or Box())
    whole = entered and None not in entered and not form.waiting
    form.button("remember", say("Remember"), BoxFacts(box=box) if whole else None, main=True)


def _keys(box: Box) -> Iterator[str]:
    yield from (f"{part}.{bloc}" for part in ("opening", "limits", "income") for bloc in BLOCS)
    yield from (f"levels.{level}" for level in (5, 4, 3, 2))
    for bloc in BLOCS:
        yield from (f"costs.{bloc}.{key}" for key in tree_of(box, bloc))
    yield from (f"space.{number}" for number in range(1, LONGEST_SPACE_TRACK + 1))
    yield from (f"areas.{name}" for name in box.areas)
    yield from (f"tiles.{key}" for key in catalogue(box))


def any_facts(state: State, form: Form) -> None:
    box = state.box
    titles = {key: fact_title(box, key) for key in _keys(box)}
    for key in catalogue(box):
        titles[f"tiles.{key}"] = joined((titles[f"tiles.{key}"], say("Correct its effect")))
    spare = f"tiles.{spare_key(box)}"
    titles[spare] = fact_title(box, spare)
    # A move that is being amended may bring an area or a technology of its own.
    given = form.answers.get("facts")
    for key in given if isinstance(given, list) else ():
        if isinstance(key, str) and _part(key) in ("areas", "tiles"):
            titles.setdefault(key, fact_title(box, key))
    keys = form.several("facts", say("Box facts"), titles)
    _remember(form, [ask(form, box, key, whole=True) for key in keys])


def name_an_area(state: State, form: Form) -> None:
    name = as_printed(form.words("name", say("Name")))
    if clash := named_areas.name_clash(name, state.box.areas):
        form.note(clash, "danger")
        _remember(form, [])
        return
    fields = _area(form, state.box, "areas.", {"core": named_areas.names_a_core(name)})
    form.note(ONCE, "small")
    _remember(form, [box_with(f"areas.{name}", fields)])


def answers(box: Box) -> Answers:
    """For every form that asks for these facts."""
    found: dict[str, object] = {"facts": box.keys}
    for key, value in facts_of(box).items():
        if not isinstance(value, dict):
            found[key] = value
            continue
        for field, given in value.items():
            if isinstance(given, dict):
                found |= {f"{key}.{field}.{each}": amount for each, amount in given.items()}
            elif given is None:
                found[f"{key}.{field}"] = {"phase": 0, "technology": ""}.get(field, NOBODY)
            else:
                found[f"{key}.{field}"] = given
        if _part(key) == "costs":
            found[f"{key}.requires"] = [*filter(None, (value["requires"], value["also_requires"]))]
            found[f"{key}.second"] = value["second"] or ""
    return found
