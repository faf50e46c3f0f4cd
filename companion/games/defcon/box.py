"""What only the box shows: how many faces of the combat die are hits."""

# The rulebook does not say.
GUESSED_HIT_FACES = 3


def is_hit(face: int, hit_faces: int) -> bool:
    """The app's die is an ordinary one, whose highest faces are the hits."""
    return face > 6 - hit_faces
