"""How each box fact is asked for and entered."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from companion.engine.box_facts import BoxFact, FactTable
from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon_1 import versions
from companion.games.defcon_1.box import (
    BOOK,
    BOOK_IN_PART,
    FIGURES,
    LONGEST_SPACE_TRACK,
    PARTS,
    Box,
    catalogue,
    fact_title,
    stated,
)
from companion.games.defcon_1.components.pieces import BLOCS, ICONS, SHORT, Bloc, Icon
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import BoxFacts
from companion.games.defcon_1.state import State


@dataclass(frozen=True, slots=True)
class Prefill:
    value: dict[str, Any]
    note: Text


def where(key: str) -> Text:
    """Where on the components to look."""
    return {
        "opening": say("Printed on the bloc's board."),
        "limits": say("Printed beside each pool on the bloc's board."),
        "income": say(
            "Count the icons in the areas and seas that the bloc held at setup, and its "
            "operational factories. Leave out any later gain or loss."
        ),
        "levels": say("Count this level's spaces on the DEFCON track, the first one included."),
        "costs": say("On the bloc's technology tree. Enter 0 if it is developed from the start."),
        "areas": say("As the map prints it."),
        "space": say("On the space race track, not counting the box where the marker starts."),
    }[key.partition(".")[0]]


def prefill(key: str) -> Prefill | None:
    part, _, rest = key.partition(".")
    if key in BOOK:
        return Prefill(BOOK[key].model_dump(), say("From the rulebook's examples."))
    if key in BOOK_IN_PART:
        return Prefill(BOOK_IN_PART[key], say("Partly from the rulebook: complete it."))
    if part == "costs" and rest.endswith(".h_bomb"):
        return Prefill({"requires": "a_bomb"}, say("The prerequisite is the draft's: check it."))
    return None


def figures(box: Box, key: str) -> tuple[BoxFact, ...]:
    """The figures of a fact that has nothing else. First-turn resources hint at the income."""
    part = key.partition(".")[0]
    if part == "levels":
        return (BoxFact(f"{key}.spaces", fact_title(box, key), 1, 30, hint=where(key)),)
    return tuple(
        BoxFact(
            f"{key}.{icon}",
            joined((fact_title(box, key), name)),
            guess=_guess(box, key, icon),
            hint=where(key),
        )
        for icon, name in ICONS.items()
        if icon in FIGURES[part]
    )


def _guess(box: Box, key: str, icon: Icon) -> int | None:
    part, _, bloc = key.partition(".")
    if part != "income":
        return stated(key).get(icon)
    if (bloc, icon) == ("non_aligned", "uranium"):
        return None  # they start with none, whatever their areas show
    return getattr(box.fact(f"opening.{bloc}"), icon, None)


def faults(box: Box, known: Box) -> Iterator[Text]:
    """Facts that no board can show. `known` has the technologies that the owner added."""
    if any(cost.second and not cost.first for cost in box.costs.values()):
        yield say("A second step needs a first one.")
    for program in box.space.values():
        tile = catalogue(known).get(program.technology or "")
        if tile and (program.owner is None or tile.bloc not in (None, program.owner)):
            yield say("A tile goes to the box's owner, so it must be on their tree.")


def box_facts(ledger: Ledger, move: BoxFacts) -> None:
    entered = versions.box_in_play(ledger.state.rules, move.box)
    ledger.set(box=ledger.state.box.merged(entered))
    for fault in faults(entered, ledger.state.box):
        ledger.object("no_such_board", "box", fault)


def table(box: Box, part: str, blocs: Iterable[Bloc] = BLOCS) -> FactTable:
    if part == "levels":
        rows = [(verbatim(f"DEFCON {n}"), figures(box, f"levels.{n}")) for n in (5, 4, 3, 2)]
        return FactTable(PARTS[part], (say("Spaces"),), tuple(rows), where(part))
    rows = [(SHORT[bloc], figures(box, f"{part}.{bloc}")) for bloc in blocs]
    headers = tuple(name for icon, name in ICONS.items() if icon in FIGURES[part])
    return FactTable(PARTS[part], headers, tuple(rows), where(part))


def space_boxes(box: Box) -> range:
    """The track grows a box at a time, until one is marked as the last."""
    ends = [int(number) for number, program in box.space.items() if program.last]
    length = min(ends) if ends else max([3, *map(int, box.space)]) + 1
    return range(1, min(length, LONGEST_SPACE_TRACK) + 1)


def wanted(state: State) -> list[str]:
    """The facts without which the next turn cannot start."""
    parts = {"setup": ("opening", "limits"), "initialization": ("income",)}.get(state.step, ())
    if state.light and parts:
        parts = ("income",)
    keys = (f"{part}.{bloc}" for bloc in state.playing for part in parts)
    return [key for key in keys if state.box.fact(key) is None]
