"""Spending ops: on influence, on a coup or on realignments."""

from functools import partial

from companion.engine.form_parts import Option
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say, say_in, say_n, verbatim
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDES
from companion.games.twilight_struggle.decisions import parts
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.moves import MOST_PICKS, Coup, Place, Realign
from companion.games.twilight_struggle.rules import dispatch
from companion.games.twilight_struggle.rules.odds import Faces
from companion.games.twilight_struggle.rules.operations import WAYS, Operations, Way
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.state import State
from companion.games.twilight_struggle.teaching import advice

WAY_WORDS: dict[str, Text] = {
    "influence": say("Influence"),
    "coup": say_in("short button", "Coup"),
    "realign": say_in("short button", "Realign"),
}


def operations(state: State, asked: Operations, form: Form) -> None:
    legal = asked.legal(state)
    options = [
        Option(way, WAY_WORDS[way], way in legal, key=f"Alt+{number}")
        for number, way in enumerate(WAYS, 1)
    ]
    way = form.pick("way", asked.title(state), options, next(iter(legal), None), optional=not legal)
    begun = False
    if way == "influence":
        picks, complete = placements(state, asked, form, say("Countries"))
        move = Place(side=asked.side, countries=picks) if picks else None
        parts.finish(form, state, say("Done"), move, complete=complete)
        begun = bool(picks)
    elif way:
        begun = _attack(state, asked, way, form)
    if not begun:
        form.note(joined(asked.arithmetic(state), "\n"), "small")
        parts.offer_to_skip(form, state, asked)


def placements(
    state: State, asked: Operations, form: Form, label: Text
) -> tuple[tuple[str, ...], bool]:
    """The countries picked so far, and whether the ops can buy no more."""

    def options(picks: tuple[str, ...]) -> list[Option[str]]:
        legal = asked.picking(state, picks).legal
        dear = (country for country in legal if asked.price(state, picks, country) > 1)
        return parts.country_options(legal, dict.fromkeys(dear, verbatim("×2")))

    picks = form.sequence(
        "countries", label, options, MOST_PICKS, on=parts.MAP, by_name=True, optional=True
    )
    picking = asked.picking(state, picks)
    if picks:
        form.note(say_n("{n} op left", "{n} ops left", max(0, picking.left)), "heading")
    return picks, not picking.legal


def _attack(state: State, asked: Operations, way: Way, form: Form) -> bool:
    """Asks for a target and the dice, and says whether a target is chosen."""
    targets = asked.targets(state, way)
    odds_in = partial(asked.coup_odds if way == "coup" else asked.realignment_odds, state)
    options = parts.country_options(targets)
    target = form.pick(
        "target", say("Target"), options, on=parts.MAP, by_name=True, optional=not targets
    )
    if target is None:
        parts.show_odds(form, parts.Chances(None, None, targets, odds_in))
        return False

    def rolling(faces: Faces) -> Coup | Realign:
        if way == "coup":
            return Coup(side=asked.side, country=target, die=faces[0])
        return Realign(side=asked.side, country=target, dice=(faces[0], faces[1]))

    faces = parts.dice(form, [asked.side] if way == "coup" else SIDES)
    if faces is None:
        _whatever_is_rolled(state, asked, rolling((1, 6)), rolling((6, 1)), form)
    parts.show_odds(form, parts.Chances(COUNTRIES[target].name, odds_in(target)))
    move = rolling(faces) if faces else None
    # The ops that come next may be an event's, and the opponent's.
    following = question(dispatch.apply(state, move)[0]) if move else None
    again = isinstance(following, Operations) and following.realigned
    parts.finish(form, state, say("Done"), move, next_answers={"way": way} if again else None)
    return True


def _whatever_is_rolled(
    state: State, asked: Operations, low: Coup | Realign, high: Coup | Realign, form: Form
) -> None:
    """What the worst and the best roll have in common is told before the dice are."""
    against = [objection.text for objection in dispatch.check(state, low)]
    warnings = [words for words in advice.advise(state, low) if words in advice.advise(state, high)]
    if against or warnings:
        form.note(joined([*against, *warnings], "\n"), "danger")
    # The roll's own changes only: the end of a turn would push the odds out of sight.
    worst, best = Ledger(state), Ledger(state)
    asked.answer(worst, low)
    asked.answer(best, high)
    shared = (fact for fact in worst.consequences if fact in best.consequences)
    if certain := [fact.words for fact in shared if fact.on_board]:
        form.note(joined(certain, "\n"), "small")
