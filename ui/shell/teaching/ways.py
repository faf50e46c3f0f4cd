"""The three ways to learn a game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from companion.engine.course import Course
from companion.engine.game import AnyGame
from companion.engine.lesson_cards import lesson_card
from companion.engine.text import Text, say, verbatim
from ui.shell.navigator import Navigator
from ui.widgets.buttons import Button
from ui.widgets.diagram import Diagram
from ui.widgets.labels import Paragraph
from ui.widgets.language import current
from ui.widgets.layout import STRETCH, centred, column, panel, row, scrolling
from ui.widgets.theme import px


def ways_to_learn(go: Navigator, game: AnyGame, course: Course[object]) -> QWidget:
    def way(card_id: str, who: Text, what: Text, button: Button) -> tuple[QWidget, int]:
        card = lesson_card(game, card_id, current())
        picture = Diagram(game, card.picture, verbatim(card.shows), zoom=1.4)
        picture.setFixedHeight(px(200))
        words = Paragraph(what)
        words.setAlignment(Qt.AlignmentFlag.AlignTop)
        return panel(picture, Paragraph(who, "title"), (words, 1), button, gap=12, margin=18), 1

    set_up = partial(go.set_up_table, game.id)
    first_game = partial(go.new_game, game.id, learning=True)
    ways = row(
        way(
            course.steps_for(course.players[-1])[0],
            say("The box is still shut"),
            say("Lay out the pieces step by step, then go straight into your first game."),
            Button(say("Set up the table"), set_up, "primary", key="Return"),
        ),
        way(
            course.lessons[0].id,
            say("The table is ready"),
            say("Play a real game. Each rule comes as one short card, just before you need it."),
            Button(say("Learn as you play"), first_game),
        ),
        way(
            course.practice.lessons[0].id,
            say("Alone, with no board"),
            say("Ten minutes against the app, up to the final count. It counts in no statistic."),
            Button(say("Practice"), partial(go.practise, game.id)),
        ),
        gap=16,
    )
    return scrolling(column(STRETCH, centred(ways, 1240), STRETCH, STRETCH))
