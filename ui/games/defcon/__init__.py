"""DEFCON's window."""

from companion.engine.text import say
from ui.games.defcon.board.layout import DefconBoard
from ui.games.defcon.die import in_the_tray
from ui.games.defcon.keys import SHORTCUTS
from ui.games.defcon.luck import LuckPage
from ui.games.defcon.match import MatchPage
from ui.games.defcon.odds_tool import OddsTool
from ui.games.defcon.scorekeeper import DefconScorekeeper
from ui.games.defcon.setup import SetupForm
from ui.games.defcon.television import DefconTelevision
from ui.widgets.screens import MATCH_THE_BOARD, Page, Screens, Tool

__all__: list[str] = []

SCREENS = Screens(
    setup=SetupForm,
    board=DefconBoard,
    scorekeeper=DefconScorekeeper,
    pages=(
        Page(MATCH_THE_BOARD, say("Match the board"), MatchPage, "Ctrl+M"),
        Page("dice", say("Dice statistics"), LuckPage, "Ctrl+D"),
    ),
    tools=(Tool(say("Battle odds"), OddsTool),),
    shortcuts=SHORTCUTS,
    television=DefconTelevision,
    die=in_the_tray,
)
