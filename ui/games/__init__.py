"""Each game's window, loaded when first needed."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.widgets.screens import Screens

__all__: list[str] = []

# By game id. Each package has its `SCREENS`.
PACKAGES: dict[str, str] = {
    "defcon": "ui.games.defcon",
    "twilight-struggle": "ui.games.twilight_struggle",
    "defcon-1": "ui.games.defcon_1",
    "one-more-barrel": "ui.games.one_more_barrel",
}


def screens(game_id: str) -> Screens:
    found: Screens = import_module(PACKAGES[game_id]).SCREENS
    return found
