"""What only the box shows: the combat die's hit faces, and the territories' names."""

from collections.abc import Iterable

from companion.engine.box_facts import BoxFact
from companion.engine.text import say

FACES = 6
GUESSED_HIT_FACES = 3  # the rulebook does not say
HIT_FACES = BoxFact(
    "hit_faces",
    say("How many of the die’s six faces show a hit?"),
    least=1,
    most=FACES,
    guess=GUESSED_HIT_FACES,
)


def names_key(colour: str) -> str:
    """Under which the names of that colour's territories are remembered."""
    return f"territories_{colour}"


def is_hit(face: int, hit_faces: int) -> bool:
    """The app's die is an ordinary one, whose highest faces are the hits."""
    return face > FACES - hit_faces


def count_hits(faces: Iterable[int], hit_faces: int) -> int:
    return sum(is_hit(face, hit_faces) for face in faces)


def hit_chance(hit_faces: int | None) -> float:
    """Of one die; our guess until the owner has counted its faces."""
    return (hit_faces or GUESSED_HIT_FACES) / FACES


def valid_hit_faces(remembered: object) -> int | None:
    return remembered if isinstance(remembered, int) and HIT_FACES.accepts(remembered) else None
