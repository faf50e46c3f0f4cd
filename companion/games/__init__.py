"""The one list of games. A game's rules are loaded when first needed."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from companion.engine.errors import Unreadable
from companion.engine.text import Text, say, verbatim

if TYPE_CHECKING:
    from companion.engine.game import AnyGame

__all__: list[str] = []

# Each package has a light `LISTING`, and its rules as `GAME` in a module named `game`.
PACKAGES: list[str] = [
    "companion.games.defcon",
    "companion.games.twilight_struggle",
    "companion.games.one_more_barrel",
    "companion.games.defcon_1",
]


class Listing(NamedTuple):
    """What the first screen says of a game."""

    id: str
    title: Text
    credit: Text  # designer or publisher, and the number of players
    blurb: Text
    has_course: bool = False
    bgg_id: int | None = None  # on BoardGameGeek, where a source confirms it


def listings() -> dict[str, Listing]:
    found: list[Listing] = [import_module(package).LISTING for package in PACKAGES]
    return {listing.id: listing for listing in found}


def title(game_id: str) -> Text:
    """Saves may hold a game that only a newer release knows."""
    listing = listings().get(game_id)
    return listing.title if listing else verbatim(game_id)


def load(game_id: str) -> AnyGame:
    packages = dict(zip(listings(), PACKAGES, strict=True))
    if game_id not in packages:
        known = ", ".join(packages)
        raise Unreadable(
            say("The game “{name}” is unknown. Known: {known}.", name=game_id[:40], known=known)
        )
    game: AnyGame = import_module(f"{packages[game_id]}.game").GAME
    return game
