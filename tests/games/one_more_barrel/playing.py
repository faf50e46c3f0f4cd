"""A table to play at, and a random player. The box's figures here are made up for the tests."""

from dataclasses import replace
from decimal import Decimal

from companion.engine.consequences import seen_by
from companion.engine.errors import Impossible
from companion.engine.translation import translator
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
