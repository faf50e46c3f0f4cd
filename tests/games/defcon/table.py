"""A DEFCON table for tests, played with the moves of a game record."""

import pytest

from companion.engine.errors import Impossible
from companion.engine.referee import Referee
from companion.engine.translation import translator
from companion.games.defcon.components import Phase, Power
from companion.games.defcon.game import GAME

AMERICA, EURASIA, AFRICASIA, EASTASIA = Power
english = translator("en")


def move(name, power=None, /, **fields):
    return GAME.read_move({"move": name, **({"power": power} if power else {}), **fields})


def land(holder, colour=None, *capitals):
    return {"holder": holder, "colour": colour, "capitals": capitals}


def attack(power, target, result="taken", **fields):
    return move("land_attack", power, target=_target(target), result=result, **fields)


def battle(power, target, attackers, defenders, **fields):
    sides = {"attackers": attackers, "defenders": defenders}
    return move("land_battle", power, target=_target(target), **sides, **fields)


def hits(power, attacker, defender):
    return move("exchange", power, attacker_hits=attacker, defender_hits=defender)


def missile(power, kind, target, **fields):
    return move("missile", power, kind=kind, target=_target(target), **fields)


def sabotage(power, victim, **fields):
    return move("sabotage", power, victim=victim, **fields)


def card(power, name, victim=None, **fields):
    return move("card", power, card=name, victim=victim, **fields)


def buy(power, to_board=0, **items):
    return move("buy", power, items=items, to_board=to_board)


def _target(target):
    return target if isinstance(target, dict) else land(target)


class Table(Referee):
    def __init__(self, phase="initiative", powers=tuple(Power), rules=GAME.rules, **options):
        super().__init__(GAME.under(rules), GAME.read_setup({"powers": powers, "options": options}))
        self.go_to(phase)

    def __getitem__(self, power):
        return self.state.powers[power]

    def go_to(self, phase):
        while self.state.phase is not Phase(phase):
            in_conflict = self.state.phase is Phase.CONFLICT
            self.play(move("pass", self.state.turn) if in_conflict else move("next_phase"))
        return self

    def end_round(self):
        self.go_to("reorganization").play(move("next_phase"))
        return self

    def correct(self, **fields):
        self.play(move("correction", **fields))
        return self

    def give(self, power, **figures):
        return self.correct(powers={power: figures})

    def arm(self, *powers):
        for power in powers:
            self.give(power, conventional_missiles=2, nuclear_missiles=2, sabotage_tokens=2)
        return self

    def turn_of(self, power):
        return self.correct(turn=power)

    def objections(self, *moves):
        preview = self.preview(*moves)
        assert preview.impossible is None, english(preview.impossible)
        topics = {topic.id for topic in GAME.reference()}
        assert {objection.rule for objection in preview.objections} <= topics
        return [objection.code for objection in preview.objections]

    def advice(self, *moves):
        return " ".join(map(english, self.preview(*moves).advice))

    def cannot(self, refused, reason):
        with pytest.raises(Impossible, match=reason):
            self.play(refused, overrule=True)

    def told(self):
        """The last move's consequences."""
        return [english(fact.words) for fact in self.entries[-1].consequences]


def dice_due(table):
    return table.state.battle.fight.attack_dice, table.state.battle.fight.defence_dice
