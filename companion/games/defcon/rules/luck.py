"""Each power's hits against expectation, and the app rolls that were taken back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from companion.engine.history import Entry, Played
from companion.games.defcon.box import FACES
from companion.games.defcon.components import Holder, Power
from companion.games.defcon.moves import Exchange
from companion.games.defcon.state import State


@dataclass(slots=True)
class Luck:
    power: Power
    dice: int = 0
    hits: int = 0
    expected: float | None = None  # None until the die's faces are known
    undone_rolls: int = 0
    undone_dice: int = 0
    undone_hits: int = 0


def luck(
    entries: Sequence[Entry[State]], taken_back: Iterable[Played], hit_faces: int | None
) -> list[Luck]:
    """Real dice count too. App dice are measured against the die that they were rolled with."""
    rows = {power: Luck(power) for power in (entries[0].before.powers if entries else ())}
    for entry in entries:
        for side, dice, hits, by_app in _rolls(entry):
            if isinstance(side, Power):
                row = rows[side]
                row.dice += dice
                row.hits += hits
                if faces := (entry.before.hit_faces if by_app else None) or hit_faces:
                    row.expected = (row.expected or 0) + dice * faces / FACES
    for played in taken_back:
        if isinstance(move := played.move, Exchange):
            for power, shown, hits in (
                (move.power, move.attacker_faces, move.attacker_hits),
                (move.victim, move.defender_faces, move.defender_hits),
            ):
                if power and shown:
                    row = rows.setdefault(power, Luck(power))
                    row.undone_rolls += 1
                    row.undone_dice += len(shown)
                    row.undone_hits += hits
    return list(rows.values())


def _rolls(entry: Entry[State]) -> Iterator[tuple[Holder, int, int, bool]]:
    move, battle = entry.move, entry.before.battle
    if isinstance(move, Exchange) and battle and battle.fight and not move.declined:
        for side, due, hits, faces in (
            (battle.power, battle.fight.attack_dice, move.attacker_hits, move.attacker_faces),
            (battle.defender, battle.fight.defence_dice, move.defender_hits, move.defender_faces),
        ):
            yield side, len(faces) or max(due, hits), hits, bool(faces)
