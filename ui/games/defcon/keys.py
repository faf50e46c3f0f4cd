"""The board's keys, as listed in the app. Most are also printed on their button."""

from companion.engine.text import say

SHORTCUTS = (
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
)
