"""The last turn of a made-up game: the learner is the US, and the app is the USSR."""

from collections.abc import Callable, Iterator
from random import Random

from companion.engine.course import Lesson, Practice
from companion.engine.dice import roll
from companion.engine.text import Text, listed, say
from companion.games.twilight_struggle import moves, versions
from companion.games.twilight_struggle.components.map import COUNTRIES, short_of_control
from companion.games.twilight_struggle.components.sides import US, USSR, Side
from companion.games.twilight_struggle.rules.headlines import Headlines
from companion.games.twilight_struggle.rules.opening import opening
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.playing import PlayCard
from companion.games.twilight_struggle.rules.questions import (
    CardQuestion,
    Choice,
    CountryQuestion,
    DiceQuestion,
    Question,
    question,
)
from companion.games.twilight_struggle.rules.space import SpaceRoll
from companion.games.twilight_struggle.setup import Setup
from companion.games.twilight_struggle.state import LAST_TURN, State
from companion.games.twilight_struggle.teaching.outlook import military_matters

YOU: Side = US
APP: Side = USSR
SCORING, GIFT, SPACED = "middle_east_scoring", "oas_founded", "muslim_revolution"
COUP, HOSTILE = "nuclear_test_ban", "allende"
# The learner's action rounds, in order: each card's task, and where the reference says more.
PLAN = {
    "containment": ("try_influence", "influence"),
    SCORING: ("try_scoring", "scoring"),
    COUP: ("try_coup", "coups"),
    HOSTILE: ("try_enemy_card", "cards"),
    SPACED: ("try_space", "space"),
    "colonial_rear_guards": ("try_realignment", "realignments"),
}
YOUR_HAND = (*PLAN, "panama_canal", "marshall_plan", "duck_and_cover")
# In the order of play.
APP_HAND = (
    *("portuguese_empire", "comecon", "fidel", "decolonization", "nasser", GIFT),
    *("vietnam_revolts", "romanian_abdication", "de_gaulle"),
)
_COUP_TARGET = "zaire"
_LEFT_TO_THE_LEARNER = ("middle_east", "central_america", "south_america")

# fmt: off
_INFLUENCE = {  # US, USSR
    "canada": (4, 0), "united_kingdom": (5, 0), "west_germany": (4, 0), "italy": (3, 0),
    "france": (0, 3), "east_germany": (0, 4), "poland": (0, 4), "finland": (0, 1),
    "israel": (4, 0), "iran": (2, 0), "iraq": (0, 3), "syria": (0, 2), "libya": (0, 2),
    "japan": (4, 0), "south_korea": (3, 0), "australia": (4, 0), "philippines": (2, 0),
    "pakistan": (2, 0), "north_korea": (0, 3), "india": (0, 1), "vietnam": (0, 1),
    "burma": (0, 2), "south_africa": (3, 0), "zaire": (1, 0), "algeria": (0, 2),
    "panama": (1, 0), "nicaragua": (1, 0), "haiti": (1, 0), "cuba": (0, 3),
    "colombia": (1, 0), "argentina": (0, 2), "chile": (0, 1),
}
# fmt: on


def _position() -> moves.Correct:
    """Only the two hands are left to play, so that the list of cards is short."""
    deck = opening(Setup(), versions.NEWEST).piles
    piles: dict[str, moves.Pile] = {
        card: "unseen" if card in (*YOUR_HAND, *APP_HAND) else "discard" for card in deck
    }
    return moves.Correct(
        influence=_INFLUENCE,
        turn=LAST_TURN,
        vp=-2,
        defcon=4,
        space={YOU: 2, APP: 2},
        cards={**piles, SCORING: "held"},  # so that the end of the turn asks for it
    )


def _ussr(state: State, dice: Random) -> Iterator[list[moves.AnyMove]]:
    asked = question(state)
    if asked and asked.side == APP:
        yield from ([move] for move in _answers(state, asked, dice))
        yield [moves.Skip(side=APP)]


def _answers(state: State, asked: Question, dice: Random) -> Iterator[moves.AnyMove]:
    """The learner may have played any card, so every kind of question has an answer."""
    match asked:
        case Headlines():
            yield from (moves.Headline(side=APP, card=card) for card in _cards(state))
        case PlayCard():
            for card in _cards(state):
                uses = asked.uses(state, card)
                yield from (moves.Play(side=APP, card=card, use=use) for use in uses)
        case Operations():
            if not state.military.ussr and state.defcon > 2:
                yield moves.Coup(side=APP, country=_COUP_TARGET, die=roll(1, dice)[0])
            if picks := _picks(state, asked):
                yield moves.Place(side=APP, countries=picks)
        case CountryQuestion():
            if picks := _picks(state, asked):
                yield moves.Pick(side=APP, countries=picks)
        case DiceQuestion():
            yield moves.Roll(side=APP, dice=roll(len(asked.rollers), dice))
        case Choice():
            if state.phase == "turn_end" and state.may_be_held(SCORING):
                yield moves.Choose(side=APP, option=YOU)
            yield from (moves.Choose(side=APP, option=option) for option in asked.legal(state))
        case CardQuestion():
            if cards := asked.legal(state)[: max(1, asked.limits(state)[0])]:
                yield moves.NameCards(side=APP, cards=cards)


def _cards(state: State) -> list[str]:
    """Its own hand; then whatever is left, if the learner has played from that."""
    return [card for card in (*APP_HAND, *YOUR_HAND) if card in state.in_hands]


def _picks(state: State, asked: Operations | CountryQuestion) -> tuple[str, ...]:
    """The battleground nearest to control, away from the learner's tasks."""
    picks: tuple[str, ...] = ()

    def rank(country: str) -> tuple[bool, bool, bool, int]:
        short = short_of_control(state.influence, APP, country) - picks.count(country)
        place = COUNTRIES[country]
        return place.region in _LEFT_TO_THE_LEARNER, short <= 0, not place.battleground, short

    while legal := asked.picking(state, picks).legal:
        picks += (min(legal, key=rank),)
    return picks


def _hand(state: State) -> list[str]:
    return [card for card in YOUR_HAND if card in state.in_hands]


def _board(state: State) -> Iterator[Text]:
    if not state.ending and (hand := _hand(state)):
        yield say("Your hand: {cards}.", cards=listed(state.card(card).name for card in hand))


def _card_to_play(state: State) -> str | None:
    """The card that the learner is spending, or else the next of the plan."""
    asked, hand = question(state), _hand(state)
    if isinstance(asked, Operations) and asked.side == YOU:
        return asked.card
    if isinstance(asked, SpaceRoll) and asked.side == YOU and SPACED not in hand:
        return SPACED
    return next((card for card in hand if card in PLAN), None)


def _playing(card: str) -> Callable[[State], bool]:
    return lambda state: _card_to_play(state) == card


def _gift_is_played(state: State) -> bool:
    """From the start of that round, so that the next task does not show and then vanish."""
    if state.phase != "action" or state.phasing != APP:
        return False
    if isinstance(question(state), PlayCard):
        return _cards(state)[:1] == [GIFT]
    return state.piles[GIFT] == "table"


def _task(id: str, topic: str, due: Callable[[State], object]) -> Lesson[State]:
    return Lesson(id, due, topic, task=True)


PRACTICE = Practice[State](
    YOU,
    setup=Setup(dealt={YOU: YOUR_HAND, APP: APP_HAND}),
    opening=(_position(),),
    others=_ussr,
    board=_board,
    # Of the tasks that are due, the first is shown.
    lessons=(
        Lesson("try_welcome", lambda _: True),
        Lesson("goal", lambda _: True, "victory"),
        Lesson("control", lambda _: True, "control"),
        Lesson("battlegrounds", lambda _: True, "scoring"),
        Lesson("our_map", lambda _: True),
        Lesson("cards", lambda _: True, "cards"),
        Lesson("coup", military_matters, "coups"),  # the USSR has just staged one
        Lesson("military", military_matters, "military"),
        Lesson("levels", _playing(SCORING), "scoring"),
        Lesson("defcon", _playing(COUP), "defcon"),
        Lesson("brink", lambda state: state.defcon == 2, "defcon"),
        _task("try_done", "victory", lambda state: state.ending),
        _task("try_headline", "headlines", lambda state: state.phase == "headline"),
        _task("try_your_event", "cards", _gift_is_played),
        *(_task(id, topic, _playing(card)) for card, (id, topic) in PLAN.items()),
        _task("try_last_card", "victory", lambda _: True),
    ),
)
