"""Plays random legal DEFCON 1, and ends the game after a few turns."""

from companion.engine.history import preview
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Stock
from companion.games.defcon_1.components.pieces import (
    BOMBS,
    BUILT_WITH,
    ICONS,
    SHIPS,
)
from companion.games.defcon_1.decisions.offering import open_actions
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import (
    dispatch,
    facts,
    income,
    named_areas,
    rewards,
    turns,
    uses,
)
from tests.games.defcon_1.table import BOX

TURNS = 3


def from_the_box(*keys):
    parts = {}
    for key in keys:
        part, _, rest = key.partition(".")
        parts.setdefault(part, {})[rest] = BOX.fact(key)
    return m.BoxFacts(box=Box(**parts))


def any_area(state, rng):
    if state.box.areas and rng.random() < 0.6:
        return named_areas.area(state, rng.choice([*state.box.areas])).model_dump()
    holder = rng.choice([None, *state.blocs])
    markers = state.blocs[holder].unstable if holder else ()
    if markers and rng.random() < 0.7:
        return {"holder": holder, "yields": rng.choice(markers).yields, "unstable": True}
    colour = rng.choice([None, holder] if holder else [None, *state.unplayed])
    return {"holder": holder, "colour": colour, "yields": rng.sample([*ICONS], rng.randint(0, 1))}


def any_move(state, bloc, kind, rng):
    pick, area, other = rng.choice, any_area(state, rng), rng.choice(state.order)
    few, flag = rng.randint(0, 1), rng.random() < 0.5
    fields = {
        "develop": {"technology": pick([*state.tree(bloc)]), "both_steps": flag},
        "coup": {"area": area, "opponent": area["holder"] or other, "opponent_bid": few, "bid": 1},
        "destabilize": {"area": area, "reward": bool(state.rewards)},
        "produce": {"unit": pick([*BUILT_WITH]), "oil_sea": flag},
        "upgrade": {"to": pick(["mechanized", "cruiser"])},
        "strike": {"bomb": pick([*BOMBS]), "hits": [{**area, "unit": "armored", "missiles": few}]},
        "bombard": {"ship": pick(SHIPS), "area": area, "destroys": ["motorized"]},
        "naval_attack": {
            "ship": pick(SHIPS),
            "victim": other,
            "target": pick(SHIPS),
            "support": ["ssn"] * few,
            "oil_sea": flag,
        },
        "land_attack": {
            "unit": pick(["armored", None]),
            "area": area,
            "reward": bool(rewards.owed(state, bloc, "attack")),
        },
        "take_control": {"area": area},
        "use": {
            "ability": pick([*uses.ready(state, bloc)] or ["kgb"]),
            "victim": other,
            "area": area,
            "unit": pick([*SHIPS, "ssn"]),
            "technology": "icbm",
        },
        "satellite": {"use": pick(["recon", "communication", "spy"]), "victim": other},
        "discard": {"bonus": pick(["research", "frigate"])},
        "mission": {
            "gain": Stock(oil=few).model_dump(),
            "space": few,
            "actions": [pick(["attack", "control", "destabilize"])],
        },
    }
    return GAME.read_move({"move": kind, "bloc": bloc, **fields.get(kind, {})})


def the_tables_own(state, bloc, rng):
    moves = [m.Tension(bloc=bloc), m.NextPhase(), m.CorrectArea(name="Cuba", holder=bloc)]
    moves = moves[: 2 + bool(state.box.areas)]
    if bloc in state.box.income:
        more = income.income(state, bloc, "oil") + 1
        moves.append(m.SetIncome(bloc=bloc, income={"oil": more}))
    return rng.choice(moves + [m.LowerTracking()] * (state.turn == TURNS))


def choose(state, rng):
    if keys := facts.wanted(state):
        return from_the_box(*keys)
    if turns.awaits_allegiance(state):
        return turns.allegiance_by(rng.randint(1, 6))
    if not state.phase:
        return m.StartTurn(order=state.order[-1:] * (state.light and state.turn > 1))
    bloc = rng.choice([state.active, *rewards.waiting(state)])
    if state.turn > TURNS:
        by_concession = state.setup.rules.won_by == "concession"
        return m.Concede(bloc=bloc) if by_concession else m.Victory(bloc=bloc)
    if state.turn == 2 and state.defcon > 1:
        return m.CorrectTable(defcon=1)
    if state.defcon == 1 and not state.has(bloc, "h_bomb"):
        known = dict.fromkeys(["a_bomb", "h_bomb", "icbm", "automatic_response"], "developed")
        return m.CorrectBloc(
            bloc=bloc, technologies=known, counts={} if state.light else {"silo": 1}
        )
    for _ in range(8):
        move = any_move(state, bloc, rng.choice([*open_actions(state, bloc)]), rng)
        if rng.random() < 0.04:
            move = the_tables_own(state, bloc, rng)
        if key := dispatch.missing_fact(state, move):
            return from_the_box(key)
        if preview(GAME, state, [move]).legal:
            return move
    return m.Done(bloc=bloc)
