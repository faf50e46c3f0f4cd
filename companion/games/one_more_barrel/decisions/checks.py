"""The end of a fully tracked turn: one sheet that goes as far as nobody has to choose."""

from companion.engine.text import say
from companion.games.one_more_barrel import box, components, moves
from companion.games.one_more_barrel.components import Colour, Stage
from companion.games.one_more_barrel.decisions.gesture import MAP, Gesture, places
from companion.games.one_more_barrel.rules import collection, geography, pacifism, price, turns


def sheet(gesture: Gesture) -> None:
    form, whole = gesture.form, True
    if gesture.state.stage is Stage.PACIFISM:
        gesture.play(moves.CheckPacifism())
    if gesture.state.stage is Stage.PRICE:
        whole = gesture.catch_up() and _set_price(gesture) and gesture.catch_up()
    # On phones each player collects for themselves.
    if whole and gesture.state.stage is Stage.COLLECTION and form.context.phone is None:
        for colour in gesture.state.waiting:
            if collection.hangs_on_the_map(gesture.state, colour):
                break
            gesture.play(moves.Collect(player=colour, barrels=_barrels(colour, gesture, {})))
    ends = whole and gesture.state.stage is Stage.ORDER
    if ends:
        gesture.play(moves.NextTurn())
    if not whole:
        form.preview(*gesture.moves)
    gesture.finish(say("End the turn") if ends or not whole else say("Go on"), ready=whole)
    if len(gesture.moves) > 1 or (gesture.moves and not whole):
        hint = say("To trade, or to correct the table, between two checks.")
        form.button("step", say("One check only"), gesture.moves[0], hint=hint)


def _set_price(gesture: Gesture) -> bool:
    if price.market(gesture.state) != box.CRASHES:
        return gesture.play(moves.SetPrice())
    die = gesture.form.die("die", say("Crash"))
    return die is not None and gesture.play(moves.SetPrice(die=die))


def one_check(stage: Stage, gesture: Gesture) -> None:
    """Out of its place in the turn."""
    if stage is Stage.PRICE:
        ready = gesture.read([price.market_key(gesture.state)]) and _set_price(gesture)
    else:
        ready = gesture.play(moves.NextTurn() if stage is Stage.ORDER else moves.CheckPacifism())
    gesture.finish(components.STEPS[stage], ready=ready)


def collect(colour: Colour, gesture: Gesture) -> None:
    state, named = gesture.state, {}
    for name in collection.pipelines(state, colour):
        known = {name, *geography.touching(state, name)}
        others = places(other for other in geography.regions(state) if other not in known)
        label = say("Also next to {region}", region=name)
        if near := gesture.form.several(f"near.{name}", label, others, on=MAP):
            named[name] = near
    barrels = _barrels(colour, gesture, named)
    gesture.finish(say("Collect"), moves.Collect(player=colour, barrels=barrels, neighbours=named))


def _barrels(colour: Colour, gesture: Gesture, named: collection.Neighbours) -> dict[str, int]:
    """Opens on the collection that wastes least."""
    state = gesture.state
    known = collection.known_neighbours(state, colour)
    near = {name: (*others, *named.get(name, ())) for name, others in known.items()}
    best = collection.best_collection(state, colour, near)
    with gesture.form.line(say("Collect"), state.seat(colour)):
        barrels = {
            well.name: gesture.form.amount(
                f"{colour}.{well.name}",
                components.place(well.name),
                0,
                min(well.oil, 100),
                best.get(well.name, 0),
            )
            for well in state.held_by(colour)
            if well.oil
        }
    return {name: count for name, count in barrels.items() if count}


def pay_fine(colour: Colour, gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form
    owed = components.dollars(state.players[colour].owes)
    form.note(say("{player} must raise a fine of {amount}", player=state.name(colour), amount=owed))
    least = pacifism.troops_needed(state, colour)
    with form.line(components.TROOPS):
        removed = {
            name: form.amount(f"troops.{name}", components.place(name), 0, count, least[name])
            for name, count in state.garrisons(colour).items()
        }
    troops = {name: count for name, count in removed.items() if count}
    needed = pacifism.barrels_needed(state, colour, sum(troops.values()))
    barrels = gesture.count("barrels", say("Barrels"), state.barrels(colour), needed)
    gesture.finish(say("Pay"), moves.PayFine(player=colour, barrels=barrels, troops=troops))


def missing_facts(gesture: Gesture) -> None:
    gesture.form.note(say("Asked once, then remembered for later games."), "muted")
    gesture.read(turns.missing_facts(gesture.state))
    gesture.finish(say("Remember"))
