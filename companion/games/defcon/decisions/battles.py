"""A battle, exchange by exchange, with real dice or the app's on either side; and its aftermath."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from companion.engine import backlog
from companion.engine.errors import Impossible
from companion.engine.form_parts import Option, Share, Side, Stretch
from companion.engine.forms import Form
from companion.engine.moves import Move
from companion.engine.text import Text, joined, percent, say, say_in, say_n, verbatim
from companion.games.defcon.box import (
    GUESSED_HIT_FACES,
    HIT_FACES,
    hit_chance,
    is_hit,
    valid_hit_faces,
)
from companion.games.defcon.components import Card, Holder, Power
from companion.games.defcon.decisions.questions import STRIP, Given
from companion.games.defcon.moves import MOST, Die, Exchange, Garrison, Losses, Retreat
from companion.games.defcon.rules import battle, dice
from companion.games.defcon.rules.odds import fewest_attackers, in_steps, is_quick, odds
from companion.games.defcon.state import Attack, Fight, State

# The app throws only once both sides are in, so that nobody retreats from a roll already seen.
BY_APP = "app"
WORKING = say("Working out the odds…")
GUESSING = say("This guesses that {faces} faces of 6 hit.", faces=GUESSED_HIT_FACES)
_FACES = ("attacker_faces", "defender_faces")


def sides(state: State, attack: Attack) -> tuple[Side, Side]:
    """Both armies, with the dice of the last roll as hits and misses."""
    fight, last = attack.fight or Fight(0, 0), attack.last_exchange or Exchange(power=attack.power)
    earlier = attack.earlier if attack.earlier and not last.declined else Fight(0, 0)

    def side(
        who: Holder, troops: int, dice: int, bonus: list[Text], roll: tuple[bool, ...]
    ) -> Side:
        caption = joined((say_n("{n} die", "{n} dice", dice), *bonus))
        return Side(
            who.seat() if isinstance(who, Power) else None, who.label, troops, caption, roll
        )

    def rolled(faces: tuple[int, ...], hits: int, dice: int) -> tuple[bool, ...]:
        shown = tuple(is_hit(face, state.hit_faces or 0) for face in faces)
        return shown if faces and sum(shown) == hits else (True,) * hits + (False,) * (dice - hits)

    raids = [Card.AIR_RAID.label] * fight.air_raids
    works = [say("Fortification")] * fight.fort + [say("Capital")] * fight.capital
    works += [Card.PARLIAMENT_SPEECH.label] * fight.speeches
    ours = rolled(last.attacker_faces, last.attacker_hits, earlier.attack_dice)
    theirs = rolled(last.defender_faces, last.defender_hits, earlier.defence_dice)
    return (
        side(attack.power, fight.attackers, fight.attack_dice, raids, ours),
        side(attack.defender, fight.defenders, fight.defence_dice, works, theirs),
    )


def chances(fight: Fight, hit_faces: int | None, *, at_sea: bool) -> list[Stretch]:
    """Empty while those of a large battle are being worked out."""
    chance = hit_chance(hit_faces)
    if not is_quick(fight, chance) and backlog.put_off(in_steps(fight, chance)):
        return []
    found = odds(fight, chance)
    won = say_in("battle", "Won") if at_sea else say_in("territory", "Taken")
    lost = say_in("battle", "Lost") if at_sea else say_in("territory", "Held")

    def worded(name: Text, share: float) -> Text:
        return say("{label}: {value}", label=name, value=percent(share))

    return [
        Stretch(worded(won, found.taken_to_show), found.taken_to_show),
        Stretch(worded(say("Both destroyed"), found.both_destroyed), found.both_destroyed, "muted"),
        Stretch(worded(lost, found.held), found.held, "warning"),
    ]


def show_odds(state: State, form: Form, fight: Fight, *, at_sea: bool) -> Text | None:
    """Returns the attacker's chance in words, once it is known."""
    faces = _known_faces(state, form)
    shares = chances(fight, faces, at_sea=at_sea)
    if not shares:
        form.note(WORKING, "muted")
        return None
    form.bar(*shares)
    if faces is None:
        form.note(GUESSING, "small")
    return shares[0].label


def tell_the_fewest(state: State, form: Form, fight: Fight) -> None:
    fewest = fewest_attackers(fight, hit_chance(_known_faces(state, form)))
    # An army that passes several thresholds is named once, with the highest.
    best = {troops: chance for chance, troops in sorted(fewest.items()) if troops}
    counts = [
        say("{count} for {chance}", count=troops, chance=percent(chance / 100))
        for troops, chance in best.items()
    ]
    if counts:
        form.note(say("Fewest attackers: {counts}.", counts=joined(counts, ", ")), "small")


def tell_the_last_roll(state: State, form: Form) -> None:
    """The roll that ends a battle also takes it off the screen."""
    attack = state.attack
    if attack and attack.outcome and (last := attack.last_exchange) and not last.declined:
        hits = (attack.power, last.attacker_hits), (attack.defender, last.defender_hits)
        said = (say_n("{who}: {n} hit", "{who}: {n} hits", n, who=who.label) for who, n in hits)
        form.note(joined((say("Last roll"), *said)), "small")


def both_sides(state: State, form: Form) -> None:
    fought, fight = battle.current(state)
    ours = _ask_hits(form, "attacker_hits", fought.power.label, fight.attack_dice)
    theirs = _ask_hits(form, "defender_hits", fought.defender.label, fight.defence_dice)
    faces = _ask_faces(state, form)
    _offer_to_decline(state, form)
    _resolve(state, form, "roll", say("Roll for both"), (BY_APP, BY_APP), faces, key="R")
    _resolve(state, form, "enter", say("Enter the hits"), (ours, theirs), faces, main=True)


def own_side(state: State, power: Power, form: Form) -> None:
    """A phone's form. It is the same whoever is connected, so it never changes under a finger."""
    fought, fight = battle.current(state)
    attacking, shares = power is fought.power, form.context.shares
    other = fought.defender if attacking else fought.power
    armies = zip(sides(state, fought), (fought.power, fought.defender), strict=True)
    form.sides(*(replace(side, ready=who in shares) for side, who in armies))
    with suppress(Impossible):  # past a hundred a side
        show_odds(state, form, fight, at_sea=fought.at_sea)
    count = fight.attack_dice if attacking else fight.defence_dice
    ours = _ask_hits(form, "hits", say("Your hits"), count, by_app=False)
    theirs = shares.get(other)
    if attacking:
        # The attacker may speak for a defender whose phone is asleep, or who has none.
        label = say("Hits of {power}, if not sent from its phone", power=other.label)
        spoken = _ask_hits(form, "other_hits", label, fight.defence_dice, optional=True)
        theirs = spoken if theirs is None else theirs
        _offer_to_decline(state, form)
    faces = _ask_faces(state, form)
    if power in shares:
        form.note(say("Waiting for {who}.", who=other.label), "muted")
    elif other in shares:
        form.note(say("{power} has rolled, and waits for you.", power=other.label), "accent")
    for id, label, share in (("roll", say("Roll"), BY_APP), ("enter", say("Enter the hits"), ours)):
        main = (id == "roll") == (ours is None and faces is not None)
        if theirs is not None or share is None:
            pair = (share, theirs) if attacking else (theirs, share)
            _resolve(state, form, id, label, pair, faces, main=main)
        elif share == BY_APP and faces is None:
            form.button(id, label)
        else:
            form.hand_in(id, label, share, main=main)


def exchange_answers(move: Exchange) -> Iterator[Given]:
    hits: Given = {"attacker_hits": move.attacker_hits, "defender_hits": move.defender_hits}
    if move.attacker_faces or move.defender_faces:
        yield hits | {name: list(getattr(move, name)) for name in _FACES}
    yield {} if move.declined else hits


def retreat(state: State, power: Power, form: Form) -> None:
    if form.context.phone:
        form.sides(*sides(state, battle.current(state)[0]))
    at_once = not form.context.phone
    form.button("retreat", say("Retreat"), Retreat(power=power), main=True, at_once=at_once)


def losses(state: State, form: Form) -> None:
    attack, usual = state.attack, battle.suggested_losses(state)
    assert attack is not None
    assert usual is not None
    names = {"power": attack.power.label, "victim": attack.defender.label}
    form.note(say("What did {power}’s attack on {victim} cost?", **names), "strong")
    lost = Losses(
        power=attack.power,
        attackers=form.amount("attackers", say("Attackers lost"), 0, MOST, usual.attackers),
        defenders=form.amount("defenders", say("Defenders lost"), 0, MOST, usual.defenders),
        fort=battle.may_raze(attack) and form.switch("fort", say("A fortification was destroyed")),
    )
    form.button("record", say("Record the losses"), lost, main=True)


def garrison(power: Power, spare: int, form: Form) -> None:
    form.note(say_n("{n} survivor is in transit", "{n} survivors are in transit", spare), "muted")
    troops = form.amount("troops", say("Garrison"), 0, spare, 1)
    form.button("stay", say("Leave them there"), Garrison(power=power, troops=troops), main=True)


def _known_faces(state: State, form: Form) -> int | None:
    return state.hit_faces or valid_hit_faces(form.context.remembered(HIT_FACES.key))


def _ask_faces(state: State, form: Form) -> int | None:
    if faces := _known_faces(state, form):
        return faces
    why = say("Count them on one die. The app asks once, to roll for you.")
    label = HIT_FACES.label if form.context.phone else say("Faces of the die that hit")
    counts = {n: verbatim(n) for n in range(HIT_FACES.least, HIT_FACES.most + 1)}
    return form.pick(HIT_FACES.key, label, counts, optional=True, hint=why, editor=STRIP)


def _ask_hits(
    form: Form, id: str, label: Text, count: int, *, by_app: bool = True, optional: bool = False
) -> Share | None:
    if not count:
        return 0
    options = [
        Option[Share](n, verbatim(n), key=str(n) if n < 10 else None) for n in range(count + 1)
    ]
    options += [Option[Share](BY_APP, say("App dice"), key="A")] * by_app
    label = label if form.context.phone else say("Hits of {power}", power=label)
    return form.pick(id, label, options, look="chips", optional=optional, editor=STRIP)


def _offer_to_decline(state: State, form: Form) -> None:
    fought, fight = battle.current(state)
    if not fight.defenders:
        walk_in = Exchange(power=fought.power, declined=True)
        form.button("declined", say("The defender does not roll"), walk_in, key="W")


def _resolve(
    state: State,
    form: Form,
    id: str,
    label: Text,
    shares: tuple[Share | None, Share | None],
    faces: int | None,
    *,
    main: bool = False,
    key: str | None = None,
) -> None:
    """A button for the exchange, which waits for both sides and, to roll, for the die's faces."""
    ours, theirs = (share if isinstance(share, int) else None for share in shares)
    if None in shares or (BY_APP in shares and faces is None):
        form.button(id, label, main=main, key=key)
    elif BY_APP in shares:
        form.roll(id, label, _thrower(state, faces or 0, ours, theirs), main=main, key=key)
    else:
        move = _with_logged_faces(form, dice.exchange(state, ours, theirs))
        form.button(id, label, move, main=main, at_once=not form.context.phone, key=key)


def _thrower(
    state: State, faces: int, ours: int | None, theirs: int | None
) -> Callable[[], list[Move]]:
    die: list[Move] = [] if state.hit_faces else [Die(hit_faces=faces)]
    return lambda: [*die, dice.exchange(replace(state, hit_faces=faces), ours, theirs)]


def _with_logged_faces(form: Form, move: Exchange) -> Exchange:
    """When a roll is amended, a side whose hits stay as they were keeps the app's dice."""
    if form.context.phone:
        return move
    for name in _FACES:
        with suppress(ValidationError):
            kept = Exchange.model_validate({**move.model_dump(), name: form.answers.get(name, ())})
            move = kept if getattr(kept, name) and form.allows(kept) else move
    return move
