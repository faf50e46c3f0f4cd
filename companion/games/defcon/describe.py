"""One line of the log for each move."""

from collections.abc import Mapping

from companion.engine.text import Text, joined, listed, say, say_n
from companion.games.defcon import moves
from companion.games.defcon.components import COUNTERS, Card, Item, Phase
from companion.games.defcon.moves import AnyMove
from companion.games.defcon.rules import tiles
from companion.games.defcon.state import State


def describe(state: State, move: AnyMove) -> Text:
    line = _by_a_power(state, move) if isinstance(move, moves.PowerMove) else _by_table(state, move)
    if isinstance(move, moves.Invasion | moves.Missile) and move.cards:
        line = say("{move}, with {cards}", move=line, cards=listed(c.label for c in move.cards))
    if getattr(move, "countered", False) and (counter := _counter(move)):
        line = say("{move}, countered by {card}", move=line, card=counter.label)
    return line


def _counter(move: AnyMove) -> Card | None:
    match move:
        case moves.Sabotage():
            return Card.SOLIDARITY
        case moves.Missile():
            return Card.MISSILE_DEFENCE
        case moves.PlayCard():
            return COUNTERS.get(move.card)
    return Card.COUNTER_ESPIONAGE


def _by_table(state: State, move: AnyMove) -> Text:
    match move:
        case moves.NextPhase() if state.phase is Phase.REORGANIZATION:
            return say("Round {round} ends", round=state.round)
        case moves.NextPhase():
            return say("End of the {phase} phase", phase=state.phase.label)
        case moves.EndGame():
            return say("The game is cut short")
        case moves.Correction():
            return say("The table is corrected to match the board")
        case moves.PlaceCapital():
            where = tiles.name(state, move.colour, move.tile)
            return say("Capital of {owner}: {where}", owner=move.capital.label, where=where)
        case moves.NameTiles():
            return say("Territories are named")
        case moves.Die():
            return say_n(
                "The die has {n} hit face of 6", "The die has {n} hit faces of 6", move.hit_faces
            )
    return say("Names or options are changed")


def _by_a_power(state: State, move: moves.PowerMove) -> Text:
    power = move.power.label
    match move:
        case moves.Done():
            return say("{power} is done with {phase}", power=power, phase=state.phase.label)
        case moves.Pass():
            return say("{power} passes", power=power)
        case moves.Buy():
            return say("{power} buys {items}", power=power, items=_items(move.items))
        case moves.GiveBack():
            return say("{power} gives back {items}", power=power, items=_items(move.items))
        case moves.Redeploy():
            troops = Item.TROOP.counted(move.to_board + move.to_barracks + move.between)
            return say("{power} redeploys {troops}", power=power, troops=troops)
        case moves.Sabotage():
            return say("{power} sabotages {victim}", power=power, victim=move.victim.label)
        case moves.PlayCard():
            return _card(state, move)
        case moves.Missile():
            return _missile(state, move)
        case moves.LandAttack() | moves.LandBattle():
            return _invasion(state, move)
    return _fighting(state, move)


def _fighting(state: State, move: moves.PowerMove) -> Text:
    power = move.power.label
    victim = state.attack.defender.label if state.attack else say("the defence")
    match move:
        case moves.NavalAttack() | moves.NavalBattle():
            line = say("{power} attacks {victim} at sea", power=power, victim=move.victim.label)
            return _with_sides(line, move) if isinstance(move, moves.NavalBattle) else line
        case moves.Exchange() if move.declined:
            return say("The defender does not roll")
        case moves.Exchange():
            return _exchange(move, victim)
        case moves.Losses():
            return say(
                "Losses: {attack} for {power}, {defence} for {victim}",
                power=power,
                victim=victim,
                attack=move.attackers,
                defence=move.defenders,
            )
        case moves.Garrison():
            troops = Item.TROOP.counted(move.troops)
            return say("{power} adds {troops} to the garrison", power=power, troops=troops)
    return say("{power} retreats", power=power)


def _items(items: Mapping[Item, int]) -> Text:
    bought = [item.counted(items[item]) for item in Item if items.get(item)]
    return listed(bought) if bought else say("nothing")


def _exchange(move: moves.Exchange, victim: Text) -> Text:
    line = say_n(
        "{power} against {victim}: {n} hit to {defence}",
        "{power} against {victim}: {n} hits to {defence}",
        move.attacker_hits,
        power=move.power.label,
        victim=victim,
        defence=move.defender_hits,
    )
    rolls = move.attacker_faces, move.defender_faces
    if not any(rolls):
        return line
    faces = " / ".join(" ".join(map(str, roll)) or "–" for roll in rolls)
    return say("{hits} (app dice: {faces})", hits=line, faces=faces)


def _with_sides(line: Text, move: moves.LandBattle | moves.NavalBattle) -> Text:
    return say(
        "{move}, {attackers} against {defenders}",
        move=line,
        attackers=move.attackers,
        defenders=move.defenders,
    )


def _invasion(state: State, move: moves.LandAttack | moves.LandBattle) -> Text:
    power, target = move.power.label, tiles.described(state, move.target)
    if move.chained:
        line = say("{power} presses on against {target}", power=power, target=target)
    else:
        line = say("{power} attacks {target}", power=power, target=target)
    if move.countered:
        return line
    if isinstance(move, moves.LandBattle):
        line = _with_sides(line, move)
        return joined([line, say("a fortification")], " + ") if move.fort else line
    if move.result == "taken":
        return say("{move}: taken", move=line)
    return say("{move}: held", move=line)


def _missile(state: State, move: moves.Missile) -> Text:
    power, target = move.power.label, tiles.described(state, move.target)
    if move.kind == "nuclear":
        return say("{power} launches a nuclear missile at {target}", power=power, target=target)
    if move.kind == "bombing":
        return say("{power} bombs {target}", power=power, target=target)
    return say("{power} fires a missile at {target}", power=power, target=target)


def _card(state: State, move: moves.PlayCard) -> Text:
    power, card = move.power.label, move.card.label
    victims = dict.fromkeys((move.victim, *(traitor.victim for traitor in move.traitors)))
    names = (
        [tiles.described(state, move.target)] if move.target else [v.label for v in victims if v]
    )
    if not names:
        return say("{power} plays {card}", power=power, card=card)
    line = say("{power} plays {card} on {target}", power=power, card=card, target=listed(names))
    if move.result == "accepted":
        return say("{move}: accepted", move=line)
    return say("{move}: refused", move=line) if move.result else line
