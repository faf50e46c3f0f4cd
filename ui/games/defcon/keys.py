"""The board's keys, as listed in the app. Each is also printed on its button."""

from companion.engine.text import say

SHORTCUTS = (
    ("Return", say("The highlighted button: go on, finish a basket, launch, play")),
    ("C", say("Play a card: type part of its name")),
    ("1, 2, 3, 4", say("Choose a power; each keeps its number all game")),
    ("K", say("The next kind of territory")),
    ("Z", say("Counter the last move with its card")),
    ("J", say("Answer a lost attack with Maginot Line or Dunkirk")),
    ("D", say("One power is done with Preparation or Reorganization")),
    ("T, F", say("Investment: one more troop or fortification; with Shift, one less")),
    ("M, N", say("Investment: a conventional or a nuclear missile")),
    ("L, V", say("Investment: a fleet or a fleet move")),
    ("S, A", say("Investment: sabotage or aid")),
    ("B, E", say("Investment: buy and keep the turn, or end the phase")),
    ("L, M, N, S", say("Conflict: land attack, missile, naval attack, sabotage")),
    ("T, H", say("Land attack: taken or held")),
    ("U, I, A, V, E", say("Play a card offered in the attack’s form")),
    ("B", say("Fight the attack here, or record just its result")),
    ("X", say("Chain the attack; in a battle, retreat")),
    ("R", say("Battle: the app rolls for both sides")),
    ("A, D", say("Battle: the app rolls for the attacker, or for the defender")),
    ("P", say("Pass")),
    ("O", say("Act or play a card for another power")),
)
