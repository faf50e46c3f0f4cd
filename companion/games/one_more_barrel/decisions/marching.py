"""Buying and moving. The place comes last, so that a click on the map ends the entry."""

from companion.engine.form_parts import Option
from companion.engine.text import say, say_in, say_n, verbatim
from companion.games.one_more_barrel import box, components, moves
from companion.games.one_more_barrel.components import (
    AIR_COST,
    BORDER,
    LAND_COST,
    LOGISTICS,
    TROOPS,
    Colour,
    dollars,
)
from companion.games.one_more_barrel.decisions.gesture import COUNTS, MOST, Gesture, figures, places
from companion.games.one_more_barrel.rules import geography, movement, retreats, support

MOST_LOTS = 30
_WAYS = (
    # Translators: Three chips, with their prices, that share one short line.
    Option("land", say("By land"), tag=dollars(LAND_COST)),
    Option("air", say("By air"), tag=dollars(AIR_COST), key="I"),
    Option("several", say_in("a delivery", "Split"), hint=say("Several places")),
)


def muster(colour: Colour, gesture: Gesture) -> None:
    def bought(troops: int, logistics: int) -> moves.Muster:
        return moves.Muster(player=colour, troops=troops, logistics=logistics)

    form, counts = gesture.form, range(components.OPENING_MONEY + components.LAST_PLAYER_BONUS + 1)
    armies = [gesture.tried(Option(n, verbatim(n)), bought(n, 0)) for n in counts]
    troops = form.pick("troops", TROOPS, armies, look="chips")
    stores = [gesture.tried(Option(n, verbatim(n)), bought(troops or 0, n)) for n in counts]
    logistics = form.pick("logistics", LOGISTICS, stores, look="chips")
    gesture.finish(say("Buy"), bought(troops or 0, logistics or 0), at_once=True)


def buy(colour: Colour, column: int, gesture: Gesture) -> None:
    def bought(*lots: moves.Purchase) -> moves.Buy:
        return moves.Buy(player=colour, column=column, purchases=lots)

    size = box.figure(gesture.state.box, f"purchases.{column}")
    way = gesture.form.pick("way", say("Delivery"), _WAYS, "land")
    if way == "several":
        gesture.finish(say("Buy"), bought(*_lots(colour, gesture)))
        return
    if gesture.has_read:
        # No default until a place is chosen, or the Enter after the figures would buy nothing.
        counts, usual = figures(range(size + 1)), 0 if gesture.form.answers.get("to") else None
        troops = (
            gesture.form.pick("troops", TROOPS, counts, usual, look="chips", editor=COUNTS) or 0
        )
    else:
        troops = gesture.count("troops", TROOPS, size)
    logistics = gesture.count("logistics", LOGISTICS, size, allowed=size - troops)
    if way == "air":
        friendly = _friendly("friendly", colour, gesture)
        to = gesture.place("to", say("To"), gesture.anywhere(BORDER))
        lot = moves.Purchase(to=to or BORDER, troops=troops, logistics=logistics, friendly=friendly)
        gesture.finish(say("Buy"), bought(lot) if to else None, at_once=True)
        return
    lots = [moves.Purchase(troops=troops, logistics=logistics)] if troops or logistics else []
    before = gesture.state
    player, reach = before.players[colour], box.figure(before.box, f"moves.{column}")
    troops, logistics = troops + player.border_troops, logistics + player.border_logistics
    steps = _steps(gesture, reach)
    # The laptop waits for a unit to move: to light the map sooner would tell who has cash.
    one_troop = *gesture.moves, bought(moves.Purchase(troops=1))
    could_buy = gesture.form.context.phone is not None and gesture.form.allows(*one_troop)
    mobile = bool(reach and (troops or logistics or could_buy))
    anywhere = dict.fromkeys(gesture.anywhere(BORDER), mobile)
    to = gesture.place("to", say("Then move to"), anywhere, optional=True, new=mobile)
    gesture.play(bought(*lots))
    if to is None:
        gesture.finish(say("Buy"))
        return
    march = moves.March(
        player=colour,
        origin=BORDER,
        destination=to,
        troops=min(troops, MOST),
        logistics=min(logistics, MOST),
        steps=steps or geography.likely_steps(gesture.state, BORDER, to),
    )
    gesture.finish(say("Buy and move"), march, at_once=True)


def _lots(colour: Colour, gesture: Gesture) -> list[moves.Purchase]:
    lots: list[moves.Purchase] = []
    for n in range(MOST_LOTS):
        to = gesture.place(f"to{n}", say("To"), gesture.anywhere(), optional=True)
        if to is None:
            break
        with gesture.form.line():
            troops = gesture.count(f"troops{n}", TROOPS, MOST)
            logistics = gesture.count(f"logistics{n}", LOGISTICS, MOST)
        friendly = _friendly(f"friendly{n}", colour, gesture)
        lots.append(moves.Purchase(to=to, troops=troops, logistics=logistics, friendly=friendly))
    return lots


def _friendly(id: str, colour: Colour, gesture: Gesture) -> bool:
    unguarded = any(movement.can_steal(gesture.state, colour, n) for n in gesture.state.regions)
    return unguarded and gesture.form.switch(id, say("Leave an unguarded region to its holder"))


def _steps(gesture: Gesture, left: int) -> int | None:
    """Unanswered, they follow the shortest known way."""
    if left < 2:
        return None
    counts = figures(range(1, left + 1))
    return gesture.form.pick("steps", say("Moves used"), counts, optional=True)


def march(colour: Colour, gesture: Gesture, *, helping: bool = False) -> None:
    state, form = gesture.state, gesture.form
    calls, free = support.calls(state, colour), movement.free_origins(state, colour)
    joined_in = any(state.troops_at(colour, name) for name in calls)
    if helping and not joined_in:
        free = [p for p in free if state.troops_at(colour, p)]
    if not helping:
        form.note(say_n("{n} move left", "{n} moves left", state.moves_left), "muted")
    origins = [Option(p, components.place(p), p in free) for p in movement.origins(state, colour)]
    strongest = max(free, key=lambda p: (p == BORDER, state.troops_at(colour, p)), default=None)
    origin = form.pick("origin", say("From"), origins, strongest, optional=not free)
    move = None
    if origin is not None:
        usual = movement.usual_group(state, colour, origin, support=helping)
        troops = gesture.count("troops", TROOPS, state.troops_at(colour, origin), usual[0])
        stock = state.logistics_at(colour, origin)
        logistics = gesture.count("logistics", LOGISTICS, stock, usual[1]) if stock else 0
        steps = 1 if helping else _steps(gesture, state.moves_left)
        friendly = _friendly("friendly", colour, gesture)
        legal = {p: not helping or joined_in or p in calls for p in gesture.anywhere(origin)}
        likely = calls[0] if helping and calls else None
        if to := gesture.place("to", say("To"), legal, likely, new=not helping or joined_in):
            move = moves.March(
                player=colour,
                origin=origin,
                destination=to,
                troops=troops,
                logistics=logistics,
                steps=steps or geography.likely_steps(state, origin, to),
                support=helping,
                friendly=friendly,
            )
    if free or move or helping:
        gesture.finish(say("Move"), move, at_once=not helping)
    if not helping and state.last_actor is colour and state.moves_left:
        halt = moves.Halt(player=colour)
        gesture.button("halt", say("Halt"), halt, key="H", main=not (free or move))


def withdraw(colour: Colour, gesture: Gesture) -> None:
    army = gesture.state.players[colour].border_troops
    troops = gesture.form.pick("troops", TROOPS, figures(range(1, army + 1)))
    gesture.finish(say("Send home"), moves.Withdraw(player=colour, troops=troops or 0))


def retreat(colour: Colour, gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form
    origin = form.pick("origin", say("From"), places(retreats.fronts(state, colour)))
    if origin is None:
        gesture.finish(say("Retreat"), None)
        return
    others = [other for other, _ in state.regions[origin].troops if other is not colour]
    allies = form.several("allies", say("With"), gesture.people(others)) if others else ()
    loser = None
    if allies:
        leaving = [c for c, _ in state.regions[origin].troops if c is colour or c in allies]
        loser = form.pick("loser", say("Loses a troop"), gesture.people(leaving), leaving[0])
    refuges = retreats.refuges(state)
    legal = {name: name in refuges for name in gesture.anywhere(origin)}
    to = gesture.place("to", say("To"), legal, new=False) or BORDER
    move = moves.Retreat(player=colour, origin=origin, destination=to, allies=allies, loser=loser)
    gesture.finish(say("Retreat"), move)
