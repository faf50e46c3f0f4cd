"""Plays random legal One More Barrel, at either level."""

from decimal import Decimal

from companion.engine.errors import Impossible
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import BORDER, Action, Colour, Stage
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import (
    actions,
    battles,
    bombs,
    collection,
    pacifism,
    price,
    support,
    turns,
)
from tests.games.one_more_barrel.table import FULL_BOX, REGIONS, made_up


def random_move(state, rng):
    prompts = [*turns.due(state), *GAME.prompts(state)]
    for _ in range(200):
        prompt = prompts[0] if rng.random() < 0.75 else rng.choice(prompts)
        move = _correction(state, rng) if rng.random() < 0.02 else _try(state, prompt, rng)
        if move is not None and _is_legal(state, move):
            return move
    raise AssertionError(f"no legal move for {prompts[0]}")


def _is_legal(state, move):
    try:
        return not GAME.check(state, move)
    except Impossible:
        return False


def _facts(keys):
    return m.BoxFacts(facts={key: made_up(key) for key in keys})


def _correction(state, rng):
    colour = rng.choice(state.order)
    return rng.choice(
        [
            m.CorrectPlayer(player=colour, money=Decimal(rng.randint(0, 40)) / 2),
            m.CorrectPlayer(player=colour, influence=rng.randint(0, 9), oil=rng.randint(0, 4)),
            m.CorrectRegion(region=rng.choice(list(REGIONS)), logistics=rng.randint(0, 8)),
            m.CorrectTable(price_space=rng.randint(0, 12)),
            m.Lighten() if state.turn > 10 else m.CorrectTable(government_oil=3),
        ]
        if not state.light
        else [m.CorrectPlayer(player=colour, pacifism=rng.randint(0, 15))]
    )


def _checks(state, rng):
    sellers, die = rng.randint(0, len(state.order)), rng.randint(1, 6)
    crash = price.market(state, sellers) == box.CRASHES
    wanted = [price.market_key(state, sellers), *[f"crash.{die}"] * crash]
    wanted += [f"price.{space}" for space in range(1, 11)]
    if unknown := [key for key in wanted if box.known(state.box, key) is None]:
        return _facts(unknown)
    read = m.Reading(troops=rng.randint(0, 9), media=rng.randint(0, 9), pacifism=die)
    return m.Checks(
        players={rng.choice(state.order): read},
        sellers=sellers,
        die=die if crash else None,
        government_barrels=rng.choice([0, 5]),
        first=rng.sample(state.order, rng.randint(0, 2)),
    )


def _skirmish(state, rng):
    sides = {"player": rng.choice(state.order), "troops": rng.randint(1, 6), "local_army": 3}
    if state.box.keys() >= FULL_BOX.keys():
        return m.Skirmish(**sides, dice=(rng.randint(1, 6), rng.randint(1, 6)))
    return None if battles.odds(state.box, sides["troops"], 3) else m.Skirmish(**sides, lost=1)


def _try(state, prompt, rng):
    who, die = prompt.seat and Colour(prompt.seat), lambda: rng.randint(1, 6)
    simple = {
        "box_facts": lambda: _facts(turns.missing_facts(state)),
        "muster": lambda: m.Muster(player=who, troops=die(), logistics=die() - 1),
        "action": lambda: _action(state, who, rng),
        "move": lambda: _march(state, who, rng),
        "support": lambda: _march(state, who, rng, rng.choice(support.calls(state, who))),
        "sell": lambda: m.Sell(player=who, barrels=rng.randint(1, state.players[who].oil)),
        "trade": lambda: m.Give(player=who, to=rng.choice(state.order), money=rng.randint(0, 1)),
        "reinforce": lambda: m.Reinforce(region=state.unreinforced[0], die=die()),
        "battle": lambda: m.Battle(region=state.unfought[0], player_die=die(), local_die=die()),
        "rebels": lambda: _rebels(state, who, rng),
        "repair": lambda: m.Repair(player=who, pay=rng.random() < 0.5),
        "check_pacifism": m.CheckPacifism,
        "pay_fine": lambda: _fine(state, who, rng),
        "set_price": lambda: m.SetPrice(die=die() if price.market(state) == box.CRASHES else None),
        "collect": lambda: m.Collect(
            player=who, barrels=collection.best_collection(state, who, {})
        ),
        "next_turn": m.NextTurn,
        "checks": lambda: _checks(state, rng),
        "speech": lambda: m.Speech(player=rng.choice(state.order)),
        "skirmish": lambda: _skirmish(state, rng),
        "bombing": lambda: m.Bombing(
            victim=rng.choice(state.order),
            target=rng.choice(bombs.EVERY_TARGET),
            troops=die(),
            dice=(die(), die()),
        ),
        "final_count": lambda: m.FinalCount(
            players={c: m.Wealth(cash=Decimal(die()) / 2, regions=die()) for c in state.order}
        ),
    }
    return simple[prompt.kind]()


def _action(state, who, rng):
    held = state.held_by(who)
    if rng.random() < 0.4:
        return rng.choice([m.Produce, m.Produce, m.Tax, m.Speech])(player=who)
    weights = [4 if action is Action.PURCHASES else 1 for action, _ in actions.open_spaces(state)]
    [(action, column)] = rng.choices(actions.open_spaces(state), weights)
    if keys := [k for k in box.space_keys(action, column) if box.known(state.box, k) is None]:
        return _facts(keys)
    if action is Action.MEDIA:
        return m.Media(player=who, column=column, points=rng.randint(1, 2))
    if action is Action.PURCHASES:
        to = rng.choice([BORDER, *state.regions])
        lot = m.Purchase(to=to, troops=rng.randint(0, 2), logistics=rng.randint(0, 4))
        return m.Buy(player=who, column=column, purchases=(lot,))
    if action is Action.DEVELOPMENTS:
        kinds = ["contract", "influence", "tank", "police", "pipeline", "refinery"]
        made = [m.Development(kind=rng.choice(kinds), region=region.name) for region in held[:2]]
        return m.Develop(player=who, column=column, developments=made)
    return (m.Cash if action is Action.CASH else m.TurnOrder)(player=who, column=column)


def _march(state, who, rng, supported=None):
    places = [BORDER, *state.regions]
    origin, destination = rng.choice(places), supported or rng.choice(list(REGIONS))
    if destination not in box.region_names(state.box):
        return _facts(box.region_keys(destination))
    if not supported and rng.random() < 0.2:
        others = [m.Halt(player=who), m.Withdraw(player=who, troops=1)]
        if origin != BORDER:
            others += [m.Retreat(player=who, origin=origin, destination=destination)] * 2
        return rng.choice(others)
    return m.March(
        player=who,
        origin=origin,
        destination=destination,
        troops=max(0, state.troops_at(who, origin) - rng.randint(0, 1)),
        logistics=rng.randint(0, state.logistics_at(who, origin)),
        support=bool(supported),
    )


def _rebels(state, who, rng):
    options = [m.MoveRebels(player=who, region="Hills"), m.ArmRebels(player=who)]
    options.append(m.RestRebels(player=who))
    for region in state.regions.values():
        victim = rng.choice(state.order)
        options += [
            m.Attack(
                player=who,
                region=region.name,
                victim=victim,
                target=target,
                dice=(rng.randint(1, 6), rng.randint(1, 6)),
                neighbours=rng.sample(list(state.regions), 1),
                allies=rng.sample(state.order, rng.randint(0, 1)),
            )
            for target in bombs.targets(region, victim)
        ]
    return rng.choice(options)


def _fine(state, who, rng):
    assert state.stage is Stage.FINES
    left, troops = rng.choice([0, state.players[who].owes]), {}
    for place, count in state.garrisons(who).items():
        troops[place] = min(count, left)
        left -= troops[place]
    barrels = pacifism.barrels_needed(state, who, sum(troops.values()))
    return m.PayFine(player=who, barrels=barrels, troops=troops)
