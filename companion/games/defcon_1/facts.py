"""How each box fact is named and asked for."""

from dataclasses import dataclass
from typing import Any, cast

from companion.engine.text import Text, joined, say
from companion.games.defcon_1.box import BOOK, BOOK_IN_PART, Box
from companion.games.defcon_1.pieces import BLOCS, Bloc
from companion.games.defcon_1.state import State
from companion.games.defcon_1.technologies import catalogue, name_of


@dataclass(frozen=True, slots=True)
class Prefill:
    value: dict[str, Any]
    note: Text


def title(box: Box, key: str) -> Text:
    part, _, rest = key.partition(".")
    bloc, _, technology = rest.partition(".")
    match part:
        case "levels":
            return say("Length of DEFCON {level}", level=rest)
        case "space":
            return say("Space race, box {number}", number=rest)
        case "tiles":
            return name_of(box, rest)
    what = {
        "opening": say("First-turn resources"),
        "limits": say("Pool limits"),
        "income": say("Opening income and factories"),
    }.get(part) or name_of(box, technology)
    return joined((BLOCS.get(cast(Bloc, bloc), bloc), what))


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


def prefill(box: Box, key: str) -> Prefill | None:
    part, _, rest = key.partition(".")
    if key in BOOK:
        return Prefill(BOOK[key].model_dump(), say("From the rulebook's examples."))
    if key in BOOK_IN_PART:
        return Prefill(BOOK_IN_PART[key], say("Partly from the rulebook: complete it."))
    if part == "costs" and rest.endswith(".h_bomb"):
        return Prefill({"requires": "a_bomb"}, say("The prerequisite is the draft's: check it."))
    if part == "income" and (opening := box.fact(f"opening.{rest}")):
        return Prefill(
            opening.model_dump(), say("A guess from the first-turn resources: check it.")
        )
    return None


def every_key(box: Box) -> list[str]:
    """All that the owner could enter; the space track grows a box at a time to its end."""
    keys = [f"levels.{level}" for level in (5, 4, 3, 2)]
    ends = [int(number) for number, program in box.space.items() if program.last]
    length = min(ends) if ends else max([3, *map(int, box.space)]) + 1
    keys += [f"space.{number}" for number in range(1, length + 1)]
    for bloc in BLOCS:
        keys += [f"{part}.{bloc}" for part in ("opening", "limits", "income")]
        keys += [f"costs.{bloc}.{k}" for k, t in catalogue(box).items() if t.bloc in (None, bloc)]
    return keys


def wanted(state: State) -> list[str]:
    """The facts without which the next turn cannot start."""
    parts = {"setup": ("opening", "limits"), "initialization": ("income",)}.get(state.step, ())
    keys = (f"{part}.{bloc}" for bloc in state.playing for part in parts)
    return [key for key in keys if state.box.fact(key) is None]
