"""The light level's forms: the sheet of checks, two calculators and the final count."""

import re
from decimal import Decimal
from functools import partial

from companion.engine.errors import Unreadable
from companion.engine.form_parts import Option
from companion.engine.text import Text, joined, say, verbatim
from companion.games.one_more_barrel import box, components, forecasts, moves
from companion.games.one_more_barrel.box import tables
from companion.games.one_more_barrel.components import (
    MOST_PACIFISM,
    TROOPS,
    Colour,
    Phase,
    fine,
    pacifism_after_check,
)
from companion.games.one_more_barrel.decisions import dealing, odds
from companion.games.one_more_barrel.decisions.gesture import MAP, MOST, Gesture, figures, places
from companion.games.one_more_barrel.rules import actions, bombs, dispatch, light, price
from companion.games.one_more_barrel.state import State


def sheet(gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form
    first = (
        say("After the battles, count each army and read the markers.")
        if state.phase is Phase.INVASION
        else say("After the battles and the rebels, count each army and read the markers.")
    )
    form.note(first, "muted")
    with form.sheet(TROOPS, say("Media"), say("Pacifism"), say("After the check")):
        read = {colour: _reading(colour, gesture) for colour in state.order}
    highest = max(pacifism_after_check(r.pacifism, r.troops, r.media) for r in read.values())
    counts = [
        Option(n, verbatim(n), tag=forecasts.next_price(state, n, highest))
        for n in range(len(state.order) + 1)
    ]
    sellers = form.pick("sellers", say("Sellers"), counts, len(state.sellers)) or 0
    barrels = 0
    if state.phase is Phase.GOVERNMENT:
        hint = say("Half of each producing region’s output, rounded up.")
        label, most = say("Government’s new barrels"), moves.MOST_BARRELS
        barrels = form.amount("government", label, 0, most, state.government_intake, hint=hint)
    ahead: tuple[Colour, ...] = ()
    if state.turn < state.last_turn:
        claimed = head_of(state, actions.next_order(state))
        # Translators: The caption of the players who took a turn order space.
        ahead = form.several("first", say("First next turn"), gesture.people(), claimed)
    changed = {c: each for c, each in read.items() if each != light.reading(state, c)}
    move = moves.Checks(players=changed, sellers=sellers, government_barrels=barrels, first=ahead)
    gesture.finish(say("End the turn"), _priced(move, gesture))


def head_of(state: State, order: tuple[Colour, ...]) -> tuple[Colour, ...]:
    """The fewest players to put first, for that order to follow."""
    heads = (order[:n] for n in range(len(order)))
    return next(head for head in heads if tuple(dict.fromkeys(head + state.order)) == order)


def cell(state: State, field: str, colour: Colour) -> str:
    """A question of the sheet, named after the figure that it opened on."""
    return f"{field}.{colour}.{_running(state, field, colour)}"


def _running(state: State, field: str, colour: Colour) -> int:
    """Below 0 once more troops are lost than the last sheet counted."""
    figure: int = getattr(light.reading(state, colour), field)
    return figure - state.players[colour].lost_uncounted * (field == "troops")


def _reading(colour: Colour, gesture: Gesture) -> moves.Reading:
    state, form = gesture.state, gesture.form
    last, name = light.reading(state, colour), state.name(colour)

    def ask(field: str, label: Text, most: int, hint: Text | None = None) -> int:
        figure, now = getattr(last, field), _running(state, field, colour)
        # What was entered before a calculator moved the figure moves with it.
        for id, given in form.answers.items():
            was = re.fullmatch(rf"{field}\.{colour}\.(-?[0-9]{{1,9}})", id)
            if was and isinstance(given, int):
                figure = given + now - int(was[1])
        id = cell(state, field, colour)
        return form.amount(id, joined((label, name)), 0, most, figure, hint=hint)

    hint = say("As it stands now: 1 more for a new tax, and for each troop lost in battle.")
    with form.line(name, state.seat(colour)):
        troops, media = ask("troops", TROOPS, MOST), ask("media", say("Media"), MOST)
        pacifism = ask("pacifism", say("Pacifism"), MOST_PACIFISM, hint)
        after = pacifism_after_check(pacifism, troops, media)
        owed = [components.dollars(-fine(after))] if fine(after) else []
        form.note(joined((f"→ {after}", *owed)), "warning" if owed else "strong")
    return moves.Reading(troops=troops, media=media, pacifism=pacifism)


def _priced(move: moves.Checks, gesture: Gesture) -> moves.Checks | None:
    """Each table is copied whole when first needed, so that it interrupts only once."""
    seats, form = len(gesture.state.order), gesture.form
    row = [price.market_key(gesture.state, n) for n in range(seats + 1)]
    if price.market(gesture.state, move.sellers) is None and not gesture.read(row, later=True):
        return None
    if price.market(gesture.state, move.sellers) == box.CRASHES:
        if (die := form.die("die", say("Crash"))) is None:
            return None
        move = move.model_copy(update={"die": die})
        faces = (f"crash.{face}" for face in components.FACES)
        if f"crash.{die}" not in gesture.state.box and not gesture.read(faces):
            return None
    space = dispatch.work_out(gesture.state, move).state.price_space
    known = box.known(gesture.state.box, f"price.{space}") is not None
    return move if known or _copy_the_price_track(gesture) else None


def _copy_the_price_track(gesture: Gesture) -> bool:
    state, form = gesture.state, gesture.form
    start = next(n for n in range(1, box.MOST_SPACES + 1) if f"price.{n}" not in state.box)
    label = say(
        "The price track, from the space after {price} to the top",
        price=forecasts.track_words(state, "price", start - 1),
    )
    hint = say("Type its figures with a space between them. They are asked only once.")
    if not (typed := form.words("track", label, longest=1200, hint=hint, later=True)):
        return False
    try:
        return gesture.play(moves.BoxFacts(facts=tables.read_track("price", start, typed)))
    except Unreadable as error:
        form.note(error.text, "danger")
        return False


def skirmish(gesture: Gesture) -> None:
    state, form, output = gesture.state, gesture.form, 1
    colour = form.pick("player", say("Player"), gesture.people())
    if names := box.region_names(state.box):
        region = form.pick("region", say("Region"), places(names), on=MAP, optional=True)
        output = box.figure(state.box, box.region_keys(region)[0]) if region else 1
    with form.line():
        troops = form.amount("troops", TROOPS, 1, MOST, 3)
        local_army = form.amount("local_army", say("Local army"), 1, MOST, output)
    ours, theirs = components.ratio(troops, local_army)
    black = say("Black die, at {ratio}", ratio=f"{ours}:{theirs}")
    form.note(joined((black, say("White die, at {ratio}", ratio=f"{theirs}:{ours}"))), "strong")

    def fought(roll: odds.Roll | None, lost: int = 0) -> moves.Skirmish:
        player = colour or state.order[0]
        return moves.Skirmish(
            player=player, troops=troops, local_army=local_army, dice=roll, lost=lost
        )

    if odds.of_battle(form, state.box, troops, local_army):
        odds.battle_dice(
            gesture, state.seat(colour) if colour else None, troops, local_army, fought
        )
    else:
        lost = form.pick("lost", say("Troops lost"), figures(range(troops + 1)))
        gesture.finish(say("Fight"), fought(None, lost or 0), at_once=True)


def bombing(gesture: Gesture) -> None:
    form = gesture.form
    victim = form.pick("victim", say("Against"), gesture.people())
    targets = {target: components.TARGETS[target] for target in bombs.EVERY_TARGET}
    target = form.pick("target", say("Target"), targets, "troops") or "troops"
    with form.line():
        strength = form.amount("strength", say("Rebel strength"), 0, MOST, 1)
        present = 1
        if target in ("troops", "logistics"):
            present = form.amount("present", say("Units there"), 1, MOST, 1)
        hint = say("The victim’s troops there and next door, outside any conflict.")
        own = present * (target == "troops")
        troops = form.amount("troops", say("Troops near"), 0, MOST, own, hint=hint)
        hint = say("3 for police there, 1 for each next door, 1 for every 3 influence.")
        bonus = form.amount("bonus", say("Police and influence"), 0, MOST, 0, hint=hint)
    total = troops + bonus - strength
    odds.of_bomb(form, target, bombs.odds_against(target, present, total))
    building = target not in ("troops", "logistics")
    repaired = building and form.switch("repaired", say("Pay for any repairs"), True)

    def bombed(roll: odds.Roll) -> moves.Bombing:
        return moves.Bombing(
            victim=victim or gesture.state.order[0],
            target=target,
            present=present,
            troops=troops,
            bonus=bonus,
            strength=strength,
            dice=roll,
            repaired=repaired,
        )

    seat = gesture.state.seat(victim) if victim else None
    odds.bomb_dice(gesture, seat, partial(bombs.harm_to, target, present, total), bombed)


def speech(gesture: Gesture) -> None:
    options = [gesture.tried(each, moves.Speech(player=each.value)) for each in gesture.people()]
    phone = gesture.form.context.phone
    options = [each for each in options if phone in (None, each.value)]
    rule = say("Once a game, on the new tax space: pacifism falls by a third, rounded up.")
    gesture.form.note(rule, "muted")
    colour = gesture.form.pick("player", say("Player"), options)
    gesture.finish(say("Speech"), moves.Speech(player=colour) if colour else None)


def final_count(gesture: Gesture) -> None:
    state, form = gesture.state, gesture.form
    form.note(say("Enter what each player owns. Barrels on the board count too."), "muted")
    contracts = say("Contracts, in $")
    heads = say("Money"), say("Barrels"), contracts, say("Regions"), components.INFLUENCE
    with form.sheet(*heads):
        owned = {colour: _wealth(colour, heads, gesture) for colour in state.order}
    form.note(forecasts.share_out(state), "muted")
    gesture.finish(say("Final count"), moves.FinalCount(players=owned))


def _wealth(colour: Colour, heads: tuple[Text, ...], gesture: Gesture) -> moves.Wealth:
    """Only cash must be typed: what is left empty is 0."""
    form, name = gesture.form, gesture.state.name(colour)
    labels = iter(joined((head, name)) for head in heads)

    def count(field: str, most: int) -> int:
        return form.number(f"{field}.{colour}", next(labels), 0, most, optional=True) or 0

    with form.line(name, gesture.state.seat(colour)):
        least = -moves.MOST_MONEY
        cash = dealing.dollars(gesture, f"cash.{colour}", next(labels), least, optional=False)
        return moves.Wealth(
            cash=cash or Decimal(0),
            barrels=count("barrels", moves.MOST_BARRELS),
            contracts=dealing.dollars(gesture, f"contracts.{colour}", next(labels)) or Decimal(0),
            regions=count("regions", MOST),
            influence=count("influence", MOST),
        )


def lighten(gesture: Gesture) -> None:
    gesture.finish(say("Lower tracking to light"), moves.Lighten())
