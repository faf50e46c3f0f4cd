"""How a game of Twilight Struggle begins. It has one level of tracking."""

from companion import games
from companion.engine.text import joined, say
from companion.games.twilight_struggle.game import GAME
from tests.pace.evening import Habits
from ui.games.twilight_struggle.setup import LAST_SETUP


class StruggleHabits(Habits):
    def remember(self, app, setup, moves):
        """The group's options, but not its opening: that may differ from game to game."""
        app.start(GAME, setup)
        app.table.facts.remember(LAST_SETUP, setup.model_dump(mode="json"))

    def begin(self, app, setup):
        app.click(joined([say("New game"), games.listings()[GAME.id].title]))
        app.click(say("Start the game"))


HABITS = StruggleHabits()
