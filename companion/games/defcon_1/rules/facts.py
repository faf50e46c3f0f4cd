"""How each box fact is named and asked for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from companion.engine.box_facts import BoxFact, FactTable
from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon_1.box import (
    BOOK,
    BOOK_IN_PART,
    FIGURES,
    LONGEST_SPACE_TRACK,
    PARTS,
    Box,
    fact_title,
)
from companion.games.defcon_1.components.pieces import BLOCS, ICONS, SHORT, Bloc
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
            "operational factories. What has changed since is already counted."
        ),
        "levels": say("Count this level's spaces on the DEFCON track, the first one included."),
        "costs": say("On the bloc's technology tree. Enter 0 if it is developed from the start."),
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
    part, _, rest = key.partition(".")
    if part == "levels":
        return (BoxFact(f"{key}.spaces", fact_title(box, key), 1, 30, hint=where(key)),)
    like = box.fact(f"opening.{rest}") if part == "income" else None
    return tuple(
        BoxFact(
            f"{key}.{icon}",
            joined((fact_title(box, key), name)),
            guess=getattr(like, icon, None),
            hint=where(key),
        )
        for icon, name in ICONS.items()
        if icon in FIGURES[part]
    )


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
    keys = (f"{part}.{bloc}" for bloc in state.playing for part in parts)
    return [key for key in keys if state.box.fact(key) is None]
