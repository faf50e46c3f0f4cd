"""Twilight Struggle's window."""

from functools import partial

from companion.engine.text import say
from ui.games.twilight_struggle.board.screen import CARDS_SEEN, StruggleBoard
from ui.games.twilight_struggle.cards_seen import CardsSeen
from ui.games.twilight_struggle.match import MatchPage
from ui.games.twilight_struggle.scorekeeper import StruggleScorekeeper
from ui.games.twilight_struggle.setup import SetupForm
from ui.games.twilight_struggle.television import StruggleTelevision
from ui.widgets.screens import JOIN, MATCH_THE_BOARD, Page, Screens

__all__: list[str] = []

SCREENS = Screens(
    SetupForm,
    StruggleBoard,
    StruggleScorekeeper,
    pages=(
        Page(CARDS_SEEN, say("Cards seen"), CardsSeen, "F7"),
        Page(MATCH_THE_BOARD, say("Match the board"), MatchPage, "Ctrl+M"),
        Page(JOIN, say("Join a game in progress"), partial(MatchPage, joining=True)),
    ),
    television=StruggleTelevision,
    shortcuts=(
        ("Return", say("Take the card or country typed; then finish, or let the app roll")),
        ("Backspace", say("Take back the last country")),
        ("Esc", say("Start again with another card")),
        ("I", say("Play the card for influence")),
        ("C", say("Play the card for a coup")),
        ("R", say("Play the card for realignments")),
        ("E", say("Play the card’s event")),
        ("S", say("Play the card in the space race")),
        ("U, D", say("Play the card with UN Intervention, or discard it to a trap")),
        ("Alt+1", say("With 1, 2 or 3: spend the ops another way")),
        ("1", say("With 1 to 6: a real die’s face, or an event’s option")),
        ("F5", say("Go to the map, or back to the form")),
        ("Ctrl+1", say("With 1 to 7: zoom in on a region; with 0, out")),
    ),
)
