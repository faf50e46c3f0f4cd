"""What an unfinished game would become under the newest version of its rules."""

from dataclasses import dataclass
from typing import Any

from companion.engine import changes, history
from companion.engine.consequences import seen_by
from companion.engine.errors import Impossible
from companion.engine.game import AnyGame
from companion.engine.history import Entry, Played
from companion.engine.referee import Referee
from companion.engine.text import Text, joined, say


@dataclass(frozen=True, slots=True)
class Recomputed:
    game: AnyGame  # under the newest rules
    moves: tuple[Played, ...] = ()
    figures: tuple[Text, ...] = ()  # each that would change
    effects: tuple[Text, ...] = ()  # each move that would do something else
    overruled: tuple[Text, ...] = ()  # each move that would gain the mark, and why
    impossible: Text | None = None  # the move that stands in the way; then nothing else is set


def is_outdated(referee: Referee[Any]) -> bool:
    game = referee.game
    older = game.rules < game.rules_version
    return older and not referee.damage and game.result(referee.state) is None


def recompute(referee: Referee[Any]) -> Recomputed:
    """Only works it out: the game itself is not touched."""
    game = referee.game.under(referee.game.rules_version)
    state = game.start(referee.setup)
    moves, effects, overruled = [], [], []
    for number, old in enumerate(referee.entries, 1):
        try:
            new = history.step(game, state, old.played)
            if objections := history.unanswered(game, new):
                reasons = joined((objection.text for objection in objections), " ")
                overruled.append(_about(referee.game, number, old, reasons))
                new = history.step(game, state, old.played.overruled())
        except Impossible as error:
            return Recomputed(game, impossible=_about(referee.game, number, old, error.text))
        if effect := _other_effect(old, new):
            effects.append(_about(referee.game, number, old, effect))
        moves.append(new.played)
        state = new.after
    figures = changes.between(game, referee.state, state)
    then, now = referee.game.overview(referee.state).moment, game.overview(state).moment
    if result := game.result(state):
        figures.insert(0, say("The game would be over. {reason}", reason=result.reason))
    elif now != then:
        figures.insert(0, say("The game would stand at “{now}”, not “{then}”.", now=now, then=then))
    return Recomputed(game, tuple(moves), tuple(figures), tuple(effects), tuple(overruled))


def _other_effect(old: Entry[Any], new: Entry[Any]) -> Text | None:
    did, does = ([fact.words for fact in seen_by(None, each.consequences)] for each in (old, new))
    parts = []
    if lost := [words for words in did if words not in does]:
        parts.append(say("No longer: {effects}", effects=joined(lost)))
    if gained := [words for words in does if words not in did]:
        parts.append(say("From now on: {effects}", effects=joined(gained)))
    return joined(parts, "\n") if parts else None


def _about(game: AnyGame, number: int, entry: Entry[Any], what: Text) -> Text:
    move = game.describe(entry.before, entry.move)
    return joined([say("Move {number}: {move}", number=number, move=move), what], "\n")
