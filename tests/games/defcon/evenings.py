"""Whole games with an ordinary evening's mix: full baskets, a few cards and attacks."""

import random

from companion.engine.referee import Referee
from companion.games.defcon import moves as m
from companion.games.defcon.components import Card, Item, Phase, Power
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import attacks, dice, investment, land, missiles, sabotage
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.setup import Setup

TASTES = dict(zip(Item, (20, 2, 1, 1, 1, 5, 4, 1), strict=True))


def evening(seed, powers=4):
    rng = random.Random(seed)
    setup = Setup(powers=rng.sample(list(Power), powers), hit_faces=3)
    referee = Referee(GAME, setup)
    while not referee.state.over:
        if referee.state.phase is Phase.INVESTMENT:
            _shop(referee, referee.state.turn, rng)
        elif referee.state.phase is Phase.CONFLICT:
            _act(referee, referee.state.turn, rng)
        else:
            referee.play(m.NextPhase())
    return setup, [entry.move for entry in referee.entries]


def _card(referee, power, rng):
    state = referee.state
    cards = choices.playable(state, power)
    if cards := [card for card in cards if card is not Card.AIRBORNE_TROOPS]:
        card = rng.choice(cards)
        move = choices.suggested(state, power, card)
        referee.play(move)


def _shop(referee, power, rng):
    if rng.random() < 0.25:
        _card(referee, rng.choice(referee.state.order), rng)
    basket = {}
    for item in rng.choices(list(TASTES), TASTES.values(), k=30):
        if investment.can_add(referee.state, power, basket, item):
            basket[item] = basket.get(item, 0) + 1
    referee.play(*[m.Buy(power=power, items=basket)] * bool(basket), m.Done(power=power))


def _act(referee, power, rng):
    first = referee.state.last_actor is None or not referee.state.powers[power].aggression
    if rng.random() < (0.7 if first else 0.1):
        _card(referee, power, rng)
    if victims := sabotage.victims(referee.state, power):
        referee.play(m.Sabotage(power=power, victim=rng.choice(victims)))
    state, kinds = referee.state, missiles.kinds(referee.state, power)
    if kinds and rng.random() < 0.5 and (aims := land.missile_targets(state, power, kinds[0])):
        referee.play(m.Missile(power=power, kind=kinds[0], target=rng.choice(aims)))
    elif rng.random() < (0.65 if first else 0.2) and state.held(power):
        _invade(referee, power, rng, chained=False)
    else:
        referee.play(m.Pass(power=power))


def _invade(referee, power, rng, chained):
    if not (targets := land.targets(referee.state, power)):
        referee.play(*[m.Pass(power=power)] * (not chained))
        return
    cards = [card for card in (Card.CASUS_BELLI, Card.AIR_RAID) if rng.random() < 0.1]
    declared = {"power": power, "target": rng.choice(targets), "chained": chained, "cards": cards}
    if not chained and declared["target"].power and rng.random() < 0.18:
        sides = {"attackers": rng.randint(3, 6), "defenders": rng.randint(1, 3)}
        referee.play(m.LandBattle(**declared, **sides))
        while referee.state.battle:
            referee.play(dice.exchange(referee.state, source=rng))
    else:
        referee.play(m.LandAttack(**declared, result=rng.choice(("taken", "taken", "held"))))
    if attacks.chainer(referee.state) and rng.random() < 0.2:
        _invade(referee, power, rng, chained=True)
