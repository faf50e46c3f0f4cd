"""Plays random legal DEFCON by asking the rules what is open."""

from companion.games.defcon import moves as m
from companion.games.defcon.components import Card, Item, Power
from companion.games.defcon.rules import (
    attacks,
    battle,
    dice,
    dispatch,
    investment,
    land,
    matching,
    missiles,
    replies,
)
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.setup import OPTIONS, Options, Setup
from tests.games.defcon.open_moves import open_to

WEIGHTS = {
    "next_phase": 1,
    "done": 4,
    "buy": 14,
    "redeploy": 4,
    "action": 10,
    "chain": 5,
    "free": 3,
    "card": 1,
    "exchange": 14,
    "retreat": 2,
    "losses": 60,
    "garrison": 3,
    "die": 10,
}
# Cards with a short window get a second chance, or few games would see them.
FLEETING = (
    Card.CENSORSHIP,
    Card.COUNTER_ESPIONAGE,
    Card.DUNKIRK,
    Card.MISSILE_DEFENCE,
    Card.PARLIAMENT_SPEECH,
    Card.SOLIDARITY,
)


def random_setup(rng, powers=None, **options):
    chosen = {option.field: rng.choice(option.choices)[0] for option in OPTIONS}
    return Setup(
        powers=rng.sample(list(Power), powers or rng.choice((2, 3, 4, 4))),
        options=Options(**{**chosen, **options}),
    )


def choose(state, rng):
    if rng.random() < 0.02:
        return _table_move(state, rng)
    prompts = open_to(state)
    fleeting = [
        (p.seat, c) for p in prompts if p.kind == "card" for c in p.options if c in FLEETING
    ]
    if state.offence and state.offence.excuse is Card.ACCIDENTAL_STRIKE:
        late = state.offence.power, Card.ACCIDENTAL_STRIKE
        fleeting += [late] * choices.can_play(state, *late)
    if fleeting and rng.random() < 0.2:
        return _card(state, *rng.choice(fleeting), rng)
    # Some guesses at a number are illegal; those are simply drawn again.
    for _ in range(200):
        [prompt] = rng.choices(prompts, [WEIGHTS[prompt.kind] for prompt in prompts])
        move = _ANSWERS[prompt.kind](state, prompt.seat, prompt.options, rng)
        if move and not dispatch.check(state, move):
            counter = replies.counter_to(state, move)
            return replies.countered(move) if counter and rng.random() < 0.1 else move
    raise AssertionError(f"no legal answer to {prompts}")


def _buy(state, power, items, rng):
    if not items:
        return m.Done(power=power)
    bought = state.powers[power].basket.bought
    if bought and rng.random() < 0.1:
        return m.GiveBack(power=power, items={rng.choice(list(bought)): 1})
    basket = {}
    for item in rng.choices([*items, Item.TROOP, Item.TROOP], k=8):
        if investment.can_add(state, power, basket, item):
            basket[item] = basket.get(item, 0) + 1
    return m.Buy(power=power, items=basket, to_board=rng.randint(0, basket.get(Item.TROOP, 0) // 2))


def _action(state, power, actions, rng):
    action = rng.choice([*actions, *(a for a in actions if a == "land_attack")])
    victim = rng.choice(state.rivals(power))
    if action == "land_attack":
        return _invasion(state, power, land.targets(state, power), rng, chained=False)
    if action == "missile":
        return _missile(state, power, rng)
    if action == "sabotage":
        return m.Sabotage(power=power, victim=victim)
    if action == "pass":
        return m.Pass(power=power)
    if rng.random() < 0.5:
        return m.NavalAttack(power=power, victim=victim)
    sides = {"attackers": rng.randint(1, 2), "defenders": rng.randint(1, 2)}
    return m.NavalBattle(power=power, victim=victim, **sides)


def _invasion(state, power, targets, rng, chained=True):
    target = rng.choice(targets)
    cards = [c for c in attacks.cards_for(state, power, target, chained) if rng.random() < 0.1]
    declared = {"power": power, "target": target, "chained": chained, "cards": cards}
    if rng.random() < 0.5:
        return m.LandAttack(**declared, result=rng.choice(("taken", "taken", "held")))
    attackers = rng.randint(1, attacks.available(state, power, chained, cards) or 6)
    sides = {"attackers": attackers, "defenders": rng.randint(0, 3)}
    return m.LandBattle(**declared, **sides, fort=rng.random() < 0.2)


def _missile(state, power, rng):
    kind = rng.choice(missiles.kinds(state, power))
    targets = land.missile_targets(state, power, kind)
    cards = [Card.ACCIDENTAL_STRIKE] if kind == "conventional" and rng.random() < 0.2 else []
    return targets and m.Missile(power=power, kind=kind, target=rng.choice(targets), cards=cards)


def _card(state, power, card, rng):
    move = choices.suggested(state, power, card)
    victim = rng.choice(choices.victims(state, power, card)) if move.victim else None
    answers = {
        "victim": lambda: victim,
        "target": lambda: rng.choice(choices.targets(state, power, card)),
        "result": lambda: rng.choice(("accepted", "refused")),
        "order": lambda: tuple(rng.sample(state.order, len(state.order))),
        "choice": lambda: rng.choice(choices.choices(state, power, card, victim)),
        "capital": lambda: rng.choice(choices.capitals(state, power, card)),
        "traitors": lambda: tuple(rng.sample(choices.traitors(state, power), len(move.traitors))),
    }
    move = move.model_copy(update={need: answers[need]() for need in card.needs})
    assert not dispatch.check(state, move), "the picker offered a card that draws an objection"
    return move


def _exchange(state, power, _, rng):
    fight = state.battle.fight
    real = [rng.randint(0, n) for n in (fight.attack_dice, fight.defence_dice)]
    typed = [None if state.hit_faces and rng.random() < 0.5 else hits for hits in real]
    return dice.exchange(state, *typed, source=rng)


def _losses(state, power, _, rng):
    if rng.random() < 0.3:
        return battle.suggested_losses(state)
    lost = {"attackers": rng.randint(0, 2), "defenders": rng.randint(0, 2)}
    return m.Losses(power=power, **lost, fort=rng.random() < 0.2)


def _table_move(state, rng):
    """A correction that leaves a possible board, or a change of options."""
    power = rng.choice(state.order)
    if rng.random() < 0.15:
        return m.NameTiles(names={power: ("Zoé <b>", *[""] * 6, "Far")})
    sites = [tile for tile in state.tiles if tile.holder is state.capitals[power].holder]
    if sites and not (state.battle or state.capitals[power].trophy) and rng.random() < 0.2:
        colour, tile = rng.choice(sites).spot
        return m.PlaceCapital(capital=power, colour=colour, tile=tile)
    if rng.random() < 0.25:
        option = rng.choice(OPTIONS)
        options = state.options.model_copy(update={option.field: rng.choice(option.choices)[0]})
        return m.Settings(players={power: "Ada"}, options=options)
    sheet = matching.sheet(state)
    figures = {"reputation": rng.randint(3, 10), "sabotage_tokens": rng.randint(0, 1)}
    powers = {**sheet.powers, power: sheet.powers[power].model_copy(update=figures)}
    sheet = sheet.model_copy(update={"powers": powers})
    loser = rng.choice(state.rivals(power))
    if state.held(loser, loser) > 2 and not state.battle:
        sheet = matching.with_land(sheet, power, loser, state.held(power, loser) + 1)
    return matching.changes(state, sheet)


_ANSWERS = {
    "next_phase": lambda state, power, options, rng: m.NextPhase(),
    "done": lambda state, power, options, rng: m.Done(power=power),
    "buy": _buy,
    "redeploy": lambda state, power, options, rng: m.Redeploy(
        power=power, to_board=rng.randint(0, 2), to_barracks=rng.randint(0, 2), between=1
    ),
    "action": _action,
    "chain": _invasion,
    "free": lambda state, power, victims, rng: m.Sabotage(power=power, victim=rng.choice(victims)),
    "card": lambda state, power, cards, rng: _card(state, power, rng.choice(cards), rng),
    "exchange": _exchange,
    "retreat": lambda state, power, options, rng: m.Retreat(power=power),
    "losses": _losses,
    "garrison": lambda state, power, troops, rng: m.Garrison(
        power=power, troops=rng.choice(troops)
    ),
    "die": lambda state, power, options, rng: m.Die(hit_faces=rng.randint(2, 4)),
}
