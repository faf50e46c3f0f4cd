"""One More Barrel's window."""

from companion.engine.text import say
from ui.games.one_more_barrel.board import BarrelBoard
from ui.games.one_more_barrel.facts import FactsPage
from ui.games.one_more_barrel.match import MatchPage
from ui.games.one_more_barrel.scorekeeper import BarrelScorekeeper
from ui.games.one_more_barrel.setup import SetupForm
from ui.games.one_more_barrel.television import BarrelTelevision
from ui.widgets.screens import MATCH_THE_BOARD, Page, Screens, Tool

__all__: list[str] = []

SCREENS = Screens(
    setup=SetupForm,
    board=BarrelBoard,
    scorekeeper=BarrelScorekeeper,
    television=BarrelTelevision,
    pages=(
        Page(MATCH_THE_BOARD, say("Match the board"), MatchPage, "Ctrl+M"),
        Page("box", say("This game’s box facts"), lambda t: FactsPage(t.facts, t), "Ctrl+B"),
    ),
    tools=(Tool(say("Remembered box facts"), FactsPage),),
    shortcuts=(
        ("M, B, D, C, O", say("The first free space: media, buying, developments, cash, order")),
        ("P, T, N", say("Production, new tax, speech to the nation")),
        ("S, E", say("Sell all the reserve, trade")),
        ("I", say("While buying: by air")),
        ("H, R, W", say("While moving: halt, retreat, send troops home")),
        ("G, B, L", say("Rebels: strengthen, bomb attack, lie low")),
        ("X", say("Rebels: move outside the country")),
        ("F, B, N", say("Light tracking: battle, bomb attack, speech")),
        ("1–6", say("Enter a real die")),
        ("Ctrl+1–5", say("Show a player’s money")),
    ),
)
