"""Battles, rebels and bombs, on a table whose pieces are all known."""

from functools import partial

from companion.engine.form_parts import Option
from companion.engine.text import joined, say, signed
from companion.games.one_more_barrel import components, moves
from companion.games.one_more_barrel.components import MOST_STRENGTH, Colour
from companion.games.one_more_barrel.decisions import odds
from companion.games.one_more_barrel.decisions.gesture import MAP, Gesture, places
from companion.games.one_more_barrel.rules import bombs, geography, rebels


def reinforce(gesture: Gesture) -> None:
    waiting, form = gesture.state.unreinforced, gesture.form
    region = form.pick("region", say("Region"), places(waiting), waiting[0])
    die = form.die("die", say("Die"))
    form.note(say("A die will add up to 3 local reinforcements."), "muted")
    move = moves.Reinforce(region=region, die=die) if region and die else None
    gesture.finish(say("Reinforcements"), move, at_once=True)


def battle(gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form
    fronts = [
        Option(name, components.place(name), name in state.unfought)
        for name, region in state.regions.items()
        if region.in_conflict
    ]
    name = form.pick("region", say("Region"), fronts, next(iter(state.unfought), None), on=MAP)
    if name is None:
        gesture.finish(say("Fight"), None)
        return
    region = state.regions[name]
    allies = [colour for colour, _ in region.troops]
    odds.armies(form, state.seat(allies[0]), region.army, region.local_army or 1)
    odds.of_battle(form, state.box, region.army, region.local_army or 1)
    victor, losses = None, tuple[Colour, ...]()
    if len(allies) > 1:
        people = gesture.people(allies)
        with form.line():
            victor = form.pick("victor", say("Takes the region"), people, allies[0])
            losses = form.several("losses", say("Loses troops first"), people)
    agreed = None if victor is allies[0] else victor

    def fought(roll: odds.Roll) -> moves.Battle:
        return moves.Battle(
            region=name, player_die=roll[0], local_die=roll[1], victor=agreed, losses=losses
        )

    odds.battle_dice(gesture, state.seat(allies[0]), region.army, region.local_army or 1, fought)


def lead_rebels(colour: Colour, gesture: Gesture) -> None:
    state = gesture.state
    player, names = state.players[colour], geography.regions(state)
    in_reach = [
        Option(aim, joined((aim[0], components.TARGETS[aim[2]])), seat=state.seat(aim[1]))
        for aim in bombs.in_reach(state, colour)
    ]
    if in_reach and (aim := gesture.form.pick("aim", say("Attack"), in_reach, optional=True)):
        _bomb(colour, *aim, gesture)
        return
    label = say("Move to") if player.rebel_strength else say("Place in")
    legal = {name: rebels.may_go(state, colour, name) for name in names}
    to = gesture.place("to", label, legal, optional=True, numbers=False)
    move = moves.MoveRebels(player=colour, region=to) if to else None
    gesture.finish(say("Move"), move, at_once=True)
    if 0 < player.rebel_strength < MOST_STRENGTH:
        gesture.button("arm", say("Strengthen"), moves.ArmRebels(player=colour), key="G")
    gesture.button("rest", say("Lie low"), moves.RestRebels(player=colour), key="L")
    if not player.rebel_strength:
        outside = moves.MoveRebels(player=colour)
        gesture.button("outside", say("Outside the country"), outside, key="X")


def attack(colour: Colour, gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form
    targets = bombs.targets_by_region(state, colour)
    name = form.pick("region", say("Region"), places(targets), on=MAP)
    there = [
        Option((victim, target), components.TARGETS[target], seat=state.seat(victim))
        for victim, target in targets.get(name or "", ())
    ]
    aim = form.pick("target", say("Target"), there, there[0].value) if there else None
    if name is None or aim is None:
        gesture.finish(say("Attack"), None)
    else:
        _bomb(colour, name, *aim, gesture)


def _bomb(
    colour: Colour, name: str, victim: Colour, target: moves.Target, gesture: Gesture
) -> None:
    state, form = gesture.state, gesture.form
    move = moves.Attack(player=colour, region=name, victim=victim, target=target, dice=(1, 1))
    doubtful = bombs.hangs_on_the_map(state, move)
    if form.switch("details", say("Allies and neighbours"), doubtful):
        move = _in_detail(move, gesture)
    else:
        thought = sorted(bombs.thought_next_door(state, move))
        move = move.model_copy(update={"neighbours": bombs.to_name(state, thought, thought)})
    terms = (joined((term, signed(n)), " ") for term, n in bombs.defence(state, move) if n)
    total = bombs.defence_total(state, move)
    form.note(say("Defence {total}: {terms}", total=total, terms=joined(terms, ", ")), "muted")
    odds.of_bomb(form, target, bombs.odds(state, move))
    harm = partial(bombs.harm, state, move, total)
    odds.bomb_dice(
        gesture, state.seat(victim), harm, lambda roll: move.model_copy(update={"dice": roll})
    )


def _in_detail(move: moves.Attack, gesture: Gesture) -> moves.Attack:
    state, form = gesture.state, gesture.form
    if helpers := bombs.possible_allies(state, move.player, move.victim):
        allies = form.several("allies", say("With"), gesture.people(helpers))
        move = move.model_copy(update={"allies": allies})
    if police := bombs.possible_defenders(state, move.victim):
        lent = form.several("defenders", say("Police lent by"), gesture.people(police))
        move = move.model_copy(update={"defenders": lent})
    thought = sorted(bombs.thought_next_door(state, move))
    around = places(other for other in geography.regions(state) if other != move.region)
    near = form.several("near", say("Next door"), around, thought, on=MAP)
    apart = tuple(other for other in thought if other not in near)
    return move.model_copy(
        update={"neighbours": bombs.to_name(state, thought, near), "apart": apart}
    )


def repair(colour: Colour, gesture: Gesture) -> None:
    if damage := gesture.state.damage:
        what = joined((damage.region, components.BUILDINGS[damage.building]))
        cost = say("Damaged: {cost} to repair", cost=components.dollars(damage.cost))
        gesture.form.note(joined((what, cost)), "strong")
    gesture.button("lose", say("Lose the building"), moves.Repair(player=colour, pay=False))
    gesture.finish(say("Repair"), moves.Repair(player=colour, pay=True))
