"""The lesson that the table is reading."""

from dataclasses import asdict

from companion.engine.lesson_cards import lesson_card
from companion.engine.text import say
from companion.engine.translation import Translator
from companion.phones.drawing import Json
from companion.phones.guests import Guest
from companion.phones.room import Room


def lesson_view(room: Room, guest: Guest, tr: Translator) -> Json | None:
    """A spectator reads it too, but does not turn it."""
    if room.learning is None or (lesson := room.learning.lesson) is None:
        return None
    button = tr(room.learning.onward) if guest and not lesson.task else None
    return {
        "id": lesson.id,
        "button": button,
        "back": tr(say("Previous card")) if guest and room.learning.can_go_back else None,
        **asdict(lesson_card(room.game, lesson.id, tr.language)),
    }
