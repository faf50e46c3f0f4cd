"""What only the box shows: the combat die's hit faces, and the territories' names."""

from companion.engine.box_facts import BoxFact
from companion.engine.text import say

# The rulebook does not say.
GUESSED_HIT_FACES = 3
HIT_FACES = BoxFact(
    "hit_faces",
    say("How many of the die’s six faces show a hit?"),
    least=1,
    most=6,
    guess=GUESSED_HIT_FACES,
)


def names_key(colour: str) -> str:
    """Under which the names of that colour's territories are remembered."""
    return f"territories_{colour}"


def is_hit(face: int, hit_faces: int) -> bool:
    """The app's die is an ordinary one, whose highest faces are the hits."""
    return face > 6 - hit_faces
