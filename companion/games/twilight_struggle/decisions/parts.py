"""What several forms share: cards and countries as options, odds, and their last buttons."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cache

from companion.engine.errors import Impossible
from companion.engine.form_parts import Answers, Option
from companion.engine.forms import Form
from companion.engine.moves import Move
from companion.engine.overview import Seat
from companion.engine.text import Text, joined, percent, say, say_n
from companion.games.twilight_struggle.components.cards import CHINA, SCORED_AREAS, Card
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.nicknames import CARD_NICKNAMES, COUNTRY_NICKNAMES
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, Side, other
from companion.games.twilight_struggle.components.summaries import summary
from companion.games.twilight_struggle.moves import AnyMove, Pick, Place, Play, Skip
from companion.games.twilight_struggle.rules import dispatch
from companion.games.twilight_struggle.rules.odds import Faces, Odds
from companion.games.twilight_struggle.rules.questions import Question, tried
from companion.games.twilight_struggle.rules.scoring import score_now
from companion.games.twilight_struggle.rules.seen import PILE_NAMES
from companion.games.twilight_struggle.state import State, seat
from companion.games.twilight_struggle.teaching import advice

MAP, CARD_LIST, ODDS = "map", "cards", "odds"  # the board's device, and the window's editors
NEUTRAL = Seat("neutral", say("Either side"), "#76859a", "diamond")
WAR_MARK = say("Risk of war")


def card_marker(card: Card) -> Seat:
    return seat(card.side) if card.side else NEUTRAL


@cache
def card_facts(card: Card) -> Text:
    """3 ops · USSR · No. 7."""
    worth = say("Scoring card") if card.scoring else say_n("{n} op", "{n} ops", card.ops)
    owner = [SIDE_NAMES[card.side]] if card.side else []
    return joined([worth, *owner, say("No. {n}", n=card.number)])


@cache
def card_option(
    card: Card, note: Text | None = None, legal: bool = True, tag: Text | None = None
) -> Option[str]:
    facts = joined(filter(None, (tag, card_facts(card), note)))
    also = (str(card.number), *CARD_NICKNAMES.get(card.id, ()))
    return Option(card.id, card.name, legal, facts, card_marker(card), tag=tag, also=also)


def card_options(
    state: State, legal: Collection[str], player: Side | None = None
) -> list[Option[str]]:
    """Every card of the game. A `player` is told what each would score, or risk."""
    options = []
    for card in (CHINA, *state.piles):
        if card not in legal:
            pile = PILE_NAMES[state.piles.get(card, "held")]
            options.append(card_option(state.card(card), pile, False))
        elif player and card in SCORED_AREAS:
            scored = score_now(state, SCORED_AREAS[card]).shown
            options.append(card_option(state.card(card), tag=scored))
        else:
            risky = player and advice.war_warning(state, player, card)
            options.append(card_option(state.card(card), tag=WAR_MARK if risky else None))
    return options


def pick_card(form: Form, state: State, legal: Collection[str], player: Side) -> str | None:
    theirs = state.setup.dealt.get(other(player), ())
    options = [each for each in card_options(state, legal, player) if each.value not in theirs]
    return form.pick(
        "card",
        say("Card"),
        options,
        look="list",
        editor=CARD_LIST,
        optional=not legal,
        by_name=True,
    )


def explain_card(form: Form, state: State, card: str) -> None:
    form.note(summary(state.card(card), state.setup.edition), "small")


@cache
def _country_option(country: str, legal: bool, tag: Text | None) -> Option[str]:
    also = COUNTRY_NICKNAMES.get(country, ())
    return Option(country, COUNTRIES[country].name, legal, tag=tag, also=also)


def country_options(
    legal: Iterable[str], tags: Mapping[str, Text] | None = None
) -> list[Option[str]]:
    """Every country, so that the table can overrule."""
    allowed, tags = set(legal), tags or {}
    return [_country_option(each, each in allowed, tags.get(each)) for each in COUNTRIES]


@dataclass(frozen=True)
class Chances:
    """The odds of the roll to come or, while no target is chosen, of any that is pointed at."""

    name: Text | None
    odds: Odds | None
    targets: Collection[str] = ()
    odds_in: Callable[[str], Odds] | None = None


def show_odds(form: Form, chances: Chances) -> None:
    # A phone has no editor for them, and no room to set the two notes side by side.
    with nullcontext() if form.context.phone else form.line(editor=ODDS, data=chances):
        if odds := chances.odds:
            form.note(say("{chance} to succeed", chance=percent(float(odds.success))), "strong")
            outcomes = (each.with_chance for each in reversed(odds.outcomes))
            form.note(joined([*outcomes, *odds.arithmetic], "\n"), "small")


def dice(form: Form, rollers: Iterable[Side]) -> Faces | None:
    faces = [form.die(f"die.{side}", say("{side} die", side=SIDE_NAMES[side])) for side in rollers]
    return tuple(filter(None, faces)) if all(faces) else None


def finish(
    form: Form,
    state: State,
    label: Text,
    *moves: AnyMove | None,
    complete: bool = True,
    next_answers: Answers | None = None,
) -> None:
    """The input that completes a move plays it, unless that move could lose the game."""
    made, at_once = [move for move in moves if move is not None], False
    if complete and made and len(made) == len(moves):
        with suppress(Impossible):
            at_once = not advice.may_lose(state, made)
    form.button("done", label, *moves, main=True, at_once=at_once, next_answers=next_answers or {})


def with_picks(state: State, moves: Sequence[Move]) -> State:
    """The table with the countries picked so far, before anything that would follow from them."""
    for move in moves:
        if isinstance(move, Play) and move is not moves[-1]:
            state = dispatch.apply(state, move)[0]
        elif isinstance(move, Pick | Place):
            state = tried(state, move) if move is moves[-1] else dispatch.apply(state, move)[0]
    return state


def offer_to_skip(form: Form, state: State, asked: Question) -> None:
    if label := asked.skip_label(state):
        form.button("skip", label, Skip(side=asked.side))
