"""What the tests of every game's lessons share."""

from companion import games
from companion.engine.learning import Learning, Place
from companion.engine.referee import Referee
from companion.engine.reference import read_reference

TAUGHT = [listing.id for listing in games.listings().values() if listing.has_course]


def card_ids(game, language):
    return [each.id for each in read_reference(game.folder, language, lambda _: (), "lessons")]


def read_all(learning):
    read = []
    while learning.lesson and not learning.lesson.task:
        read.append(learning.lesson.id)
        learning.forward()
    return read


def practising(game):
    """The Referee and the Learning at the start of that game's practice."""
    practice = game.course().practice
    referee = Referee(game, practice.setup)
    referee.play(*practice.opening)
    return referee, Learning(referee, practice.lessons, Place(on=True))
