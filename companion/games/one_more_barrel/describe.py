"""The log's headlines. Everybody reads them, so none gives away a player's money."""

from companion.engine.moves import Move
from companion.engine.text import Text, listed, say, say_n
from companion.games.one_more_barrel import components, moves
from companion.games.one_more_barrel.components import TARGETS, Stage
from companion.games.one_more_barrel.state import State


def describe(state: State, move: Move) -> Text:
    if not isinstance(move, moves.PlayerMove):
        return _light(state, move) or _table(state, move)
    who = state.name(move.player)
    return (
        _movement(move, who)
        or _action(state, move, who)
        or _rebels(state, move, who)
        or _other(state, move, who)
    )


def _movement(move: Move, who: Text) -> Text | None:
    match move:
        case moves.Muster(troops=0, logistics=0):
            return say("{player} opens with nothing", player=who)
        case moves.Muster():
            bought = components.units(move.troops, move.logistics)
            return say("{player} opens with {units}", player=who, units=bought)
        case moves.Buy(purchases=lots) if not any(p.troops or p.logistics for p in lots):
            return say("{player} buys nothing and may move", player=who)
        case moves.Buy(purchases=lots):
            bought = components.units(sum(p.troops for p in lots), sum(p.logistics for p in lots))
            return say("{player} buys {units} and may move", player=who, units=bought)
        case moves.March():
            return _march(move, who)
        case moves.Withdraw():
            return say(
                "{player} sends home {units}", player=who, units=components.troops(move.troops)
            )
        case moves.Retreat():
            return say("{player} retreats from {region}", player=who, region=move.origin)
        case moves.Halt():
            return say("{player} moves no further", player=who)
    return None


def _march(move: moves.March, who: Text) -> Text:
    route = {
        "player": who,
        "units": components.units(move.troops, move.logistics),
        "origin": components.place(move.origin),
        "destination": components.place(move.destination),
    }
    if move.support:
        return say("{player} moves {units}: {origin} → {destination}, in support", **route)
    return say("{player} moves {units}: {origin} → {destination}", **route)


def _action(state: State, move: Move, who: Text) -> Text | None:
    match move:
        case moves.Media():
            return say("{player} raises media control by {n}", player=who, n=move.points)
        case moves.Develop():
            return say_n(
                "{player} makes {n} development",
                "{player} makes {n} developments",
                len(move.developments),
                player=who,
            )
        case moves.Cash():
            return say("{player} takes cash", player=who)
        case moves.TurnOrder():
            return say("{player} takes turn order space {n}", player=who, n=move.column)
        case moves.Produce() if not any(
            state.can_produce(r) for r in state.held_by(move.player) if r.name not in move.skip
        ):
            return say("{player} produces nothing", player=who)
        case moves.Produce():
            return say("{player} produces oil", player=who)
        case moves.Tax():
            return say("{player} levies a new tax", player=who)
        case moves.Speech():
            return say("{player} addresses the nation", player=who)
        case moves.Sell():
            return say(
                "{player} sells {barrels}", player=who, barrels=components.barrels(move.barrels)
            )
    return None


def _rebels(state: State, move: Move, who: Text) -> Text | None:
    match move:
        case moves.MoveRebels(region=None):
            return say("Rebels of {player} wait outside the country", player=who)
        case moves.MoveRebels(region=str(region)):
            return say("Rebels of {player} go to {region}", player=who, region=region)
        case moves.ArmRebels():
            return say("Rebels of {player} grow stronger", player=who)
        case moves.RestRebels():
            return say("Rebels of {player} lie low", player=who)
        case moves.Attack():
            return say(
                "Rebels of {player} attack {victim} in {region}: {target}",
                player=listed((who, *map(state.name, move.allies))),
                victim=state.name(move.victim),
                region=move.region,
                target=TARGETS[move.target],
            )
        case moves.Repair(pay=True):
            return say("{player} repairs the building", player=who)
        case moves.Repair():
            return say("{player} gives the building up", player=who)
    return None


def _other(state: State, move: Move, who: Text) -> Text:
    match move:
        case moves.Give():
            return say("{player} trades with {other}", player=who, other=state.name(move.to))
        case moves.PayFine():
            return say("{player} settles the fine", player=who)
    return say("{player} collects oil", player=who)


def _light(state: State, move: Move) -> Text | None:
    match move:
        case moves.Lighten():
            return say("Tracking is lowered to light")
        case moves.Checks():
            return say("The checks of turn {n}", n=state.turn)
        case moves.Skirmish():
            return say("{player} fights the local army", player=state.name(move.player))
        case moves.Bombing():
            victim, target = state.name(move.victim), TARGETS[move.target]
            return say("Rebels attack {victim}: {target}", victim=victim, target=target)
        case moves.FinalCount():
            return say("Final count")
    return None


def _reads(move: moves.BoxFacts, *kinds: str) -> bool:
    return any(key.partition(".")[0] in kinds for key in move.facts)


def _table(state: State, move: Move) -> Text:
    match move:
        case moves.Reinforce():
            return say("Reinforcements in {region}: die {die}", region=move.region, die=move.die)
        case moves.Battle():
            return say(
                "Battle in {region}: dice {black} and {white}",
                region=move.region,
                black=move.player_die,
                white=move.local_die,
            )
        case moves.Join():
            return say("A game in progress is joined")
        case moves.CheckPacifism():
            return say("Pacifism is checked")
        case moves.SetPrice(die=int(die)):
            return say("The oil price is set: die {die}", die=die)
        case moves.SetPrice():
            return say("The oil price is set")
        case moves.NextTurn():
            return say("Turn {n} ends", n=state.turn)
        # What was waiting for the figure happens in the same move, so the headline names it.
        case moves.BoxFacts() if state.battle and _reads(move, "battle"):
            return say("Outcome of the battle in {region}", region=state.battle.region)
        case moves.BoxFacts() if state.stage is Stage.PRODUCTION and _reads(move, "price", "crash"):
            return say("The new oil price is read off the board")
        case moves.BoxFacts():
            return say("Read off the board")
        case moves.CorrectPlayer():
            return say("Corrected: {what}", what=state.name(move.player))
        case moves.CorrectRegion():
            return say("Corrected: {what}", what=move.region)
        case moves.CorrectTable():
            return say("The tracks are corrected")
    return say("The game is stopped and counted as it stands")
