"""A table to play at. The box's figures here are made up for the tests."""

from dataclasses import replace
from decimal import Decimal

from companion.engine.consequences import seen_by
from companion.engine.translation import translator
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import (
    turns,
)
from companion.games.one_more_barrel.setup import Setup
from companion.games.one_more_barrel.state import Region

ADA, BEN, CY, DI, ED = list(Colour)[:5]
NAMES = {ADA: "Ada", BEN: "Ben", CY: "Cy", DI: "Di", ED: "Ed"}
REGIONS = {"Basra": (3, 4), "North": (1, 1), "East": (2, 2), "West": (5, 3)}
english = translator("en")


def made_up(key):
    kind, _, rest = key.partition(".")
    if kind in ("production", "logistics"):
        return REGIONS[rest][kind == "logistics"]
    if kind in ("price", "contracts"):
        value = (Decimal(rest) + 1) / 2 if kind == "price" else int(rest) * 3
        return box.NO_SPACE if int(rest) > 9 else box.fact(key).read(str(value))
    if kind == "battle":
        ours, theirs = map(int, rest.partition(".")[0].split(":"))
        return max(0, int(rest[-1]) // 2 + min(ours - 1, 2) - min(theirs - 1, 2))
    return int(rest) // 2 if kind == "crash" else box.fact(key).guess


def full_box():
    keys = [key for name in REGIONS for key in box.region_keys(name)]
    keys += [f"{track}.{space}" for track in ("price", "contracts") for space in range(1, 11)]
    keys += [f"crash.{die}" for die in range(1, 7)]
    keys += [f"market.{n}.{sellers}" for n in (3, 4, 5) for sellers in range(n + 1)]
    rows = ("purchases", "moves", "developments", "cash")
    keys += [f"{row}.{column}" for row in rows for column in range(1, 5)]
    ratios = [(n, 1) for n in range(1, 9)] + [(1, n) for n in range(2, 9)]
    keys += [box.battle_key(ratio, die) for ratio in ratios for die in range(1, 7)]
    return {key: made_up(key) for key in keys}


FULL_BOX = full_box()


class Table:
    """Opens at the first action, with Ada to act."""

    def __init__(self, players=4, facts=FULL_BOX, rules=GAME.rules_version):
        order = tuple(NAMES)[:players]
        self.state = GAME.under(rules).start(Setup(order=order, players=NAMES, box_facts=facts))
        self.play(*(m.Muster(player=colour) for colour in order))

    def __getitem__(self, key):
        return self.state.players[key] if isinstance(key, Colour) else self.state.regions[key]

    def set(self, **changes):
        self.state = replace(self.state, **changes)

    def give(self, colour, **changes):
        if "money" in changes:
            changes["money"] = Decimal(changes["money"])
        self.set(players={**self.state.players, colour: replace(self[colour], **changes)})

    def region(self, name, holder=None, troops=None, **more):
        more.setdefault("local_army", 0 if holder else None)
        region = Region(name, holder, tuple((troops or {}).items()), **more)
        self.set(regions={**self.state.regions, name: region})

    def at(self, stage, turn=None):
        self.set(stage=stage, done=frozenset(), turn=turn or self.state.turn)

    def objections(self, move):
        return [objection.code for objection in GAME.check(self.state, move)]

    def play(self, *moves):
        for move in moves:
            assert self.objections(move) == []
            self.state, self.consequences = GAME.apply(self.state, move)

    @property
    def told(self):
        return [english(fact.words) for fact in seen_by(None, self.consequences)]

    @property
    def prompt(self):
        return GAME.prompts(self.state)[0]

    @property
    def missing(self):
        return tuple(turns.missing_facts(self.state))
