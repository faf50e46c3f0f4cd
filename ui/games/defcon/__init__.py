"""DEFCON's window."""

from companion.engine.text import say
from ui.games.defcon.board.layout import DefconBoard
from ui.games.defcon.die import in_the_tray
from ui.games.defcon.match import MatchPage
from ui.games.defcon.odds.luck import LuckPage
from ui.games.defcon.odds.tool import OddsTool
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
    shortcuts=(
        ("Return", say("The highlighted button: go on, finish shopping, launch, play")),
        ("C", say("Play a card: type part of its name")),
        ("1, 2, 3, 4", say("Choose a power; each keeps its number all game")),
        ("Z", say("Counter the last move with its card")),
        ("J", say("Answer a lost attack with Maginot Line or Dunkirk")),
        ("D", say("One power is done with Preparation or Reorganization")),
        ("T, F", say("Investment: one more troop or fortification; with Shift, one less")),
        ("M, N", say("Investment: a conventional or a nuclear missile")),
        ("L, V", say("Investment: a fleet or a fleet move")),
        ("S, A", say("Investment: sabotage or aid")),
        ("L, M, N, S", say("Conflict: land attack, missile, naval attack, sabotage")),
        ("K", say("Nuclear strike")),
        ("T, H", say("Land attack: taken or held")),
        ("U, I, A", say("Play a card offered in the attack’s form")),
        ("B", say("Fight the attack here, or record just its result")),
        ("X", say("Chain the attack; in a battle, retreat")),
        ("0 – 9, A", say("Battle: one side’s hits, or app dice for it")),
        ("R", say("Battle: the app rolls for both sides")),
        ("P", say("Pass")),
        ("E", say("Everybody else passes")),
        ("Ctrl+T", say("Names and options")),
    ),
    television=DefconTelevision,
    die=in_the_tray,
)
