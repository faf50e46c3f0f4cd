"""DEFCON 1's window."""

from companion.engine.text import say
from companion.games.defcon_1.decisions.actions import OF_A_BLOC
from companion.games.defcon_1.decisions.turns import ALL_PASS
from companion.games.defcon_1.describe import ACTIONS
from ui.games.defcon_1.board.room import SituationRoom
from ui.games.defcon_1.box.page import BoxPage
from ui.games.defcon_1.match import MatchPage
from ui.games.defcon_1.scorekeeper import RankingKeeper
from ui.games.defcon_1.setup import SetupForm, checklist_page
from ui.games.defcon_1.television import WarRoom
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
    shortcuts=(
        ("P", say("End phase")),
        ("Shift+P", ALL_PASS),
        *((each.key, ACTIONS[id]) for id, each in OF_A_BLOC.items() if each.key and id in ACTIONS),
        ("W", say("Show or hide a form's details")),
    ),
    television=WarRoom,
)
