"""A phone's form for a battle, in which each side rolls or enters its own dice."""

from companion.engine.seat_forms import Form, Part, Share, Side
from companion.engine.text import Text, percent, say, say_n
from companion.games.defcon import moves
from companion.games.defcon.box import GUESSED_HIT_FACES, is_hit
from companion.games.defcon.components import Holder, Power
from companion.games.defcon.rules import battle, dice
from companion.games.defcon.rules.odds import odds
from companion.games.defcon.seats.questions import MARKERS
from companion.games.defcon.state import Fight, State

# The app throws only once both sides are in, so that nobody retreats from a roll already seen.
BY_APP = "app"


def attack(state: State, power: Power, form: Form) -> None:
    """The attacker speaks for a defender that has no phone, or that leaves it on the table."""
    fought, fight = battle.current(state)
    _show(state, form)
    if not fight.defenders:
        walk_in = moves.Exchange(power=power, declined=True)
        form.button("declined", say("The defender does not roll"), walk_in)
    alone = fought.defender not in form.company.present
    if not fight.attack_dice:
        _both_sides(state, form)
    elif fought.defender in form.company.parts:
        _own_side(state, power, form)
    elif alone or form.switch("both", say("Dice for both sides")):
        _both_sides(state, form)
    else:
        _own_side(state, power, form)


def defend(state: State, power: Power, form: Form) -> None:
    fought, fight = battle.current(state)
    _show(state, form)
    # Against an empty territory the attacker has no dice to hand in.
    if fought.power in form.company.present and fight.attack_dice:
        _own_side(state, power, form)


def retreat(state: State, power: Power, form: Form) -> None:
    """A form of its own: beside Roll, it would take the place where the thumb already is."""
    _show(state, form)
    form.button("retreat", say("Retreat"), moves.Retreat(power=power), main=True)


def show_chances(state: State, fight: Fight, form: Form) -> None:
    chances = odds(fight, (state.hit_faces or GUESSED_HIT_FACES) / 6)
    form.bar += [
        Share(say("Taken: {chance}", chance=percent(chances.taken)), chances.taken),
        Share(
            say("Both destroyed: {chance}", chance=percent(chances.both_destroyed)),
            chances.both_destroyed,
        ),
        Share(say("Held: {chance}", chance=percent(chances.held)), chances.held),
    ]
    if state.hit_faces is None:
        words = say(
            "The odds guess {n} hit faces of 6. For app dice, give the real number on the laptop.",
            n=GUESSED_HIT_FACES,
        )
        form.notes.append(words)


def _show(state: State, form: Form) -> None:
    fought, fight = battle.current(state)
    last = fought.last_exchange or moves.Exchange(power=fought.power)

    def side(who: Holder, troops: int, count: int, faces: tuple[int, ...], hits: int) -> Side:
        rolled = tuple(is_hit(face, state.hit_faces or 0) for face in faces)
        ready = who in form.company.parts
        return Side(
            MARKERS.get(who), who.label, troops, _dice(count), rolled or (True,) * hits, ready
        )

    form.sides += [
        side(
            fought.power,
            fight.attackers,
            fight.attack_dice,
            last.attacker_faces,
            last.attacker_hits,
        ),
        side(
            fought.defender,
            fight.defenders,
            fight.defence_dice,
            last.defender_faces,
            last.defender_hits,
        ),
    ]
    show_chances(state, fight, form)


def _own_side(state: State, power: Power, form: Form) -> None:
    fought, fight = battle.current(state)
    attacking, parts = power is fought.power, form.company.parts
    other = fought.defender if attacking else fought.power
    count = fight.attack_dice if attacking else fight.defence_dice
    hits = form.amount("hits", say("Your hits"), 0, count, _typed(parts.get(power, 0)) or 0)
    if power in parts:
        form.notes.insert(0, say("Waiting for {who}.", who=other.label))

    def exchange(ours: int | None) -> moves.Exchange:
        theirs = _typed(parts[other])
        return dice.exchange(state, *((ours, theirs) if attacking else (theirs, ours)))

    typing = bool(hits) or state.hit_faces is None
    roll, enter = say("Roll"), say("Enter the hits")
    if other not in parts:
        if state.hit_faces is not None:
            form.hand_in("roll_own", roll, BY_APP, main=not typing and power not in parts)
        form.hand_in("enter_own", enter, hits, main=typing and power not in parts)
        return
    if state.hit_faces is not None:
        form.roll("roll_own", roll, lambda: [exchange(None)], main=not typing)
    if parts[other] == BY_APP:
        form.roll("enter_own", enter, lambda: [exchange(hits)], main=typing)
    else:
        form.button("enter_own", enter, exchange(hits), main=typing)


def _both_sides(state: State, form: Form) -> None:
    fought, fight = battle.current(state)
    ours_by_app = _by_app(state, form, "ours", fought.power, fight.attack_dice)
    theirs_by_app = _by_app(state, form, "theirs", fought.defender, fight.defence_dice)
    ours = None if ours_by_app else _hits(form, "ours", say("Attacker’s hits"), fight.attack_dice)
    theirs = (
        None if theirs_by_app else _hits(form, "theirs", say("Defender’s hits"), fight.defence_dice)
    )
    if ours is None or theirs is None:
        form.roll("exchange", say("Roll"), lambda: [dice.exchange(state, ours, theirs)], main=True)
        return
    typing = bool(ours or theirs) or state.hit_faces is None
    if state.hit_faces is not None:
        form.roll("roll", say("Roll for both"), lambda: [dice.exchange(state)], main=not typing)
    form.button("enter", say("Enter the hits"), dice.exchange(state, ours, theirs), main=typing)


def _by_app(state: State, form: Form, id: str, who: Holder, count: int) -> bool:
    label = say("App dice for {power}", power=who.label)
    return bool(count and state.hit_faces) and form.extra(f"{id}_by_app", label)


def _hits(form: Form, id: str, label: Text, count: int) -> int:
    return form.amount(id, label, 0, count, 0) if count else 0


def _typed(part: Part) -> int | None:
    return part if isinstance(part, int) else None


def _dice(count: int) -> Text:
    return say_n("{n} die", "{n} dice", count)
