"""What a change means for the pieces on the table, in words that suit any game."""

from collections.abc import Iterator, Sequence
from typing import Any

from companion.engine.amending import Amendment
from companion.engine.consequences import Changed, Consequence, seen_by
from companion.engine.game import AnyGame
from companion.engine.history import Entry
from companion.engine.overview import Tracked
from companion.engine.text import Text, joined, say


def on_the_board(entries: Sequence[Entry[Any]]) -> list[Text]:
    return [fact.words for fact in _physical(entries)]


def put_back(entries: Sequence[Entry[Any]]) -> list[Text]:
    """The markers and pieces to move back once these entries are undone."""
    return [fact.undoing for fact in reversed(_physical(entries))]


def between(game: AnyGame, before: object, after: object) -> list[Text]:
    """Each tracked figure that differs between two states. One that is missing counts as none."""
    old, new = ({(t.subject, t.label): t for t in game.tracked(s)} for s in (before, after))
    lines = []
    for place, figure in (old | new).items():
        nothing = Tracked(*place, 0 if isinstance(figure.value, int) else "–")
        was, now = old.get(place, nothing), new.get(place, nothing)
        if was != now:
            lines.append(_difference(game, was, now))
    return lines


def objections(game: AnyGame, amendment: Amendment[Any]) -> Iterator[Text]:
    for entry, against in amendment.objected:
        reasons = joined((objection.text for objection in against), " ")
        yield say("{label}: {value}", label=game.describe(entry.before, entry.move), value=reasons)


def later_moves(game: AnyGame, amendment: Amendment[Any]) -> Iterator[Text]:
    """What each later move would now do, where that differs from what it did."""
    for old, new in amendment.replayed:
        did, does = seen_by(None, old.consequences), seen_by(None, new.consequences)
        if does != did:
            facts = [fact for fact in does if fact not in did] or does
            effect = joined(fact.words for fact in facts) if facts else say("no effect")
            yield say("{label}: {value}", label=game.describe(new.before, new.move), value=effect)


def _physical(entries: Sequence[Entry[Any]]) -> list[Consequence]:
    return [f for entry in entries for f in seen_by(None, entry.consequences) if f.on_board]


def _difference(game: AnyGame, old: Tracked, new: Tracked) -> Text:
    if not (gain := new.secret - old.secret):
        return Changed(new.subject, new.label, old.value, new.value).words
    change = joined(["+" if gain > 0 else "−", game.money(abs(gain))], "")
    return say("{subject}: {track} {by}", subject=new.subject, track=new.label, by=change)
