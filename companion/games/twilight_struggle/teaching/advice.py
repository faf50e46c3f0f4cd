"""Warnings for previews, and ready-made changes to a logged move."""

from collections.abc import Iterator, Sequence

from companion.engine.text import Text, say, say_n
from companion.games.twilight_struggle.components.cards import CHINA
from companion.games.twilight_struggle.components.sides import US, USSR, Side, other
from companion.games.twilight_struggle.moves import (
    Answer,
    AnyMove,
    Choose,
    Coup,
    Headline,
    Place,
    Play,
    Roll,
)
from companion.games.twilight_struggle.rules import dispatch
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.playing import sets_off_event
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.rules.triggers import barred
from companion.games.twilight_struggle.state import State

# Events that take DEFCON down a level; that give their side a coup; that may do either.
_ESCALATES = ("duck_and_cover", "we_will_bury_you", "kal_007")
_LETS_ESCALATE = ("cia_created", "lone_gunman", "grain_sales", "ortega", "tear_down_this_wall")
_UNPREDICTABLE = ("olympic_games", "summit", "missile_envy", "five_year_plan", "star_wars")


LOSES = say("This loses the game.")
STARTS_WAR = say("At DEFCON 2 this event starts the war, and you lose.")
RISKS_WAR = say("At DEFCON 2 this event can lead to war, and you would lose.")


def advise(state: State, move: AnyMove) -> Iterator[Text]:
    if not isinstance(move, Answer):
        return
    after, _ = dispatch.apply(state, move)
    if state.phase == "turn_end" and isinstance(move, Choose):
        return  # what the held cards are is a fact to report, not a move to weigh
    if after.ending and after.ending.winner == other(move.side):
        yield LOSES
    elif after.ending and after.ending.winner:
        yield say("This wins the game.")
    elif after.ending:
        yield say("This ends the game in a draw.")
    elif isinstance(move, Headline):
        yield from _event_warnings(state, move.side, move.card)
    elif isinstance(move, Play):
        if sets_off_event(state, move.side, move.card, move.use):
            yield from _event_warnings(state, move.side, move.card)
        if move.card == CHINA:
            yield say("The China Card must not keep you from playing a scoring card.")
    elif after.resolving and after.resolving != state.resolving and after.phasing == move.side:
        # A coup may have brought DEFCON to 2 just before the card's event, or one event another.
        warning = war_warning(after, move.side, after.resolving)
        if warning:
            yield warning
    asked = question(state)
    if isinstance(move, Place) and isinstance(asked, Operations):
        picking = asked.picking(state, move.countries)
        if picking.legal and not state.setup.options.mixed_operations:
            yield say_n("{n} op is still unspent.", "{n} ops are still unspent.", picking.left)


def war_warning(state: State, side: Side, card: str) -> Text | None:
    """If that event could lose the game for the side in whose play it happens."""
    owner = state.card(card).side
    if state.defcon != 2 or barred(state, card, owner or side):
        return None
    if card in _ESCALATES:
        return STARTS_WAR
    risky = card in _UNPREDICTABLE or (card in _LETS_ESCALATE and owner != side)
    return RISKS_WAR if risky else None


def may_lose(state: State, moves: Sequence[AnyMove]) -> bool:
    """Whether a player should read a warning before these are played."""
    for move in moves:
        if {LOSES, STARTS_WAR, RISKS_WAR} & set(advise(state, move)):
            return True
        state = dispatch.apply(state, move)[0]
    return False


def _event_warnings(state: State, side: Side, card: str) -> Iterator[Text]:
    face = state.card(card)
    if reason := barred(state, card, face.side or side):
        yield say("{card} has no event. {reason}", card=face.name, reason=reason)
    elif warning := war_warning(state, side, card):
        yield warning
    elif card == "defectors" and side == (USSR if state.phase == "headline" else US):
        yield say("Played like this, the event does nothing.")
    elif face.side == other(side):
        yield say("Your opponent’s event happens.")


def amendments(move: AnyMove) -> Iterator[tuple[Text, AnyMove]]:
    """A die that was typed wrongly."""
    for face in range(1, 7):
        label = say("The die showed {face}", face=face)
        if isinstance(move, Coup) and face != move.die:
            yield label, Coup(side=move.side, country=move.country, die=face)
        elif isinstance(move, Roll) and len(move.dice) == 1 and face != move.dice[0]:
            yield label, Roll(side=move.side, dice=(face,))
