"""DEFCON 1's window."""

from companion.engine.text import say
from ui.games.defcon_1.board import SituationRoom
from ui.games.defcon_1.box_page import BoxPage
from ui.games.defcon_1.desk import SHORTCUTS
from ui.games.defcon_1.match import MatchPage
from ui.games.defcon_1.scorekeeper import RankingKeeper
from ui.games.defcon_1.setup import SetupForm, checklist_page
from ui.widgets.screens import MATCH_THE_BOARD, Page, Screens, Tool

__all__: list[str] = []

SCREENS = Screens(
    SetupForm,
    SituationRoom,
    RankingKeeper,
    pages=(
        Page(MATCH_THE_BOARD, say("Match the board"), MatchPage, "Ctrl+M"),
        Page("box", say("Box facts"), lambda table: BoxPage(table.facts, table), "Ctrl+B"),
        Page("checklist", say("Setup checklist"), checklist_page),
    ),
    tools=(Tool(say("Box facts for new games"), BoxPage),),
    shortcuts=SHORTCUTS,
)
