"""Phase 1: the technology tree, the space race and factories."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.engine.form_parts import Answers, Option
from companion.engine.memo import remembering_the_last
from companion.engine.text import Text, joined, listed, say, say_in, say_n
from companion.games.defcon_1.box import catalogue, fact_title, name_of, stated
from companion.games.defcon_1.components.pieces import BLOCS, Bloc
from companion.games.defcon_1.components.technologies import SOURCES
from companion.games.defcon_1.decisions import areas
from companion.games.defcon_1.decisions.asking import Asking
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Area, BoxFacts, Develop, OpenFactory, SpaceRace
from companion.games.defcon_1.rules import named_areas, research
from companion.games.defcon_1.rules.corrections import stage
from companion.games.defcon_1.state import State

TREE = "tree"  # the part of the board that shows it
_BOOKLET = say("These effects are a draft's: check them in your box's Technologies booklet.")
_EACH_STEP = say("One click on the tree pays a technology's next step.")
_ONCE_FINISHED = say("Click a technology once it is finished, or at each step if it shows a price.")


@dataclass(frozen=True, slots=True)
class Branch:
    """A technology on one bloc's tree."""

    key: str
    name: Text
    stage: str
    price: Text | None  # of what is left to develop; None if unknown
    figures: str  # the same with no words, such as 2+2
    after: tuple[Text, ...]  # what it still waits for
    leads_to: tuple[Text, ...]
    affordable: bool
    about: Text


@remembering_the_last  # the form and the board both show it
def tree(state: State, bloc: Bloc) -> Sequence[Branch]:
    """Each technology comes right after the one that it needs."""
    own = state.tree(bloc)
    needs = {key: [each for each in _needs(state, bloc, key) if each in own] for key in own}
    leads = {key: [other for other in own if key in needs[other]] for key in own}
    ordered: dict[str, None] = {}
    waiting = sorted(own, key=lambda key: bool(needs[key]))
    while waiting:
        if (key := waiting.pop(0)) not in ordered:
            ordered[key] = None
            waiting[:0] = leads[key]
    return [_branch(state, bloc, key, needs[key], leads[key]) for key in ordered]


def _needs(state: State, bloc: Bloc, key: str) -> tuple[str | None, ...]:
    if cost := state.box.cost(bloc, key):
        return cost.requires, cost.also_requires
    return (stated(f"costs.{bloc}.{key}").get("requires"),)


def _short_name(state: State, key: str) -> Text:
    """A prerequisite has one line of a tile, which Uranium Enrichment would overrun."""
    if key == "uranium" and key not in state.box.tiles:
        return say_in("after it, on a narrow tile", "Enrichment")
    if key == "icbm" and key not in state.box.tiles:  # which French spells out
        return say_in("after it, on a narrow tile", "ICBM")
    return name_of(state.box, key)


def _branch(state: State, bloc: Bloc, key: str, needs: list[str], leads: list[str]) -> Branch:
    technology, cost = catalogue(state.box)[key], state.box.cost(bloc, key)
    reached, due, price, figures = stage(state, bloc, key), 1, None, ""
    after = [_short_name(state, each) for each in needs if not state.has(bloc, each)]
    from_space = cost.from_space if cost else stated(f"costs.{bloc}.{key}").get("from_space")
    if from_space and key not in state.blocs[bloc].tiles:
        after.append(say_in("after it, on a narrow tile", "Space race"))
    if cost and reached != "developed":
        due = research.next_price(state, bloc, key, cost)
        price = say("{n} R&D", n=f"{cost.first} + {cost.second}" if cost.second else due)
        price = say("{n} R&D to finish", n=due) if reached == "started" else price
        figures = (
            f"{cost.first}+{cost.second}" if cost.second and reached != "started" else str(due)
        )
    names = tuple(name_of(state.box, each) for each in leads)
    about = [technology.effect, SOURCES[technology.source]]
    about += [say("Leads to: {names}", names=listed(names))] if names else []
    affordable = reached != "developed" and not after and state.affords(bloc, "research", due)
    name, told = technology.name, joined(about, "\n")
    return Branch(key, name, reached, price, figures, tuple(after), names, affordable, told)


def develop(ask: Asking) -> None:
    state, bloc, form = ask.state, ask.bloc, ask.form
    both = form.switch("both_steps", say("Both steps now"), key="W")

    def move(key: str) -> Develop:
        return Develop(bloc=bloc, technology=key, both_steps=both)

    left = [each for each in tree(state, bloc) if each.stage != "developed"]
    options = [Option(each.key, each.name, hint=each.about, tag=each.price) for each in left]
    key = ask.pick("technology", say("Technology"), options, move, on=TREE, optional=True)
    if key is None:
        if not form.context.phone:
            unpriced = state.light and any(each.price is None for each in left)
            form.note(_ONCE_FINISHED if unpriced else _EACH_STEP, "accent")
        own = state.tree(bloc)
        effects = [joined((each.name, own[each.key].effect)) for each in left if each.affordable]
        if effects:
            form.note(joined((_BOOKLET, *effects), "\n"), "small")
    elif (known := ask.lacking(move(key))) is None:
        ask.play(ACTIONS["develop"], None)
        return
    elif known.has(bloc, key):  # it costs nothing
        form.button("play", say("Remember"), BoxFacts(box=ask.entered), main=True)
        return
    ask.play(ACTIONS["develop"], move(key) if key else None, at_once=True)


def develop_answers(state: State, move: Develop) -> Iterator[Answers]:
    yield {"technology": move.technology, "both_steps": move.both_steps}


def program(state: State, number: int) -> Text:
    """What a box of the space race holds, as far as it is known."""
    parts = [fact_title(state.box, f"space.{number}")]
    if (found := state.box.space.get(str(number))) is not None:
        parts += [BLOCS[found.owner]] if found.owner else []
        parts += [name_of(state.box, found.technology)] if found.technology else []
        parts += [say("Satellite")] if found.satellite else []
    return joined(parts)


def space_race(ask: Asking) -> None:
    state, bloc = ask.state, ask.bloc
    how = say("Pay 1 R&D to move the marker. You and the owner of the box gain 1 influence.")
    ask.form.note(how, "muted")
    boxes: int | None = 1
    if state.has(bloc, "nasa") or ask.form.answers.get("boxes") == 2:
        options = [
            Option(n, say_n("{n} box", "{n} boxes", n), hint=program(state, state.space + n))
            for n in (1, 2)
        ]
        label = say("Space race")
        boxes = ask.pick("boxes", label, options, lambda n: SpaceRace(bloc=bloc, boxes=n))
    move = SpaceRace(bloc=bloc, boxes=boxes) if boxes else None
    ask.play(ACTIONS["space_race"], move, at_once=True)


def space_answers(state: State, move: SpaceRace) -> Iterator[Answers]:
    yield {"boxes": move.boxes}


def factory_sites(state: State, bloc: Bloc) -> dict[str, tuple[Option[str], Area | None]]:
    found: dict[str, tuple[Option[str], Area | None]] = {}
    for name in named_areas.held_by(state, bloc):
        if named_areas.has_idle_factory(state, name):
            found[areas.id_of_area(name)] = (
                areas.option_for(state, name),
                named_areas.area(state, name),
            )
    found |= areas.marked(state, [bloc])
    return found | {areas.STABLE: (Option(areas.STABLE, say("Another area, a stable one")), None)}


def open_factory(ask: Asking) -> None:
    sites = factory_sites(ask.state, ask.bloc)

    def move(site: str) -> OpenFactory:
        return OpenFactory(bloc=ask.bloc, area=sites[site][1])

    ask.form.note(say("Make a non-operational factory in one of your areas work."))
    ask.price(research=research.FACTORY_COST)
    site: str | None = areas.STABLE
    if len(sites) > 1:
        site = ask.pick("site", say("Area"), [option for option, _ in sites.values()], move)
    ask.play(ACTIONS["open_factory"], move(site) if site else None, at_once=True)


def factory_answers(state: State, move: OpenFactory) -> Iterator[Answers]:
    yield {"site": areas.marked_answer(move.area)}
