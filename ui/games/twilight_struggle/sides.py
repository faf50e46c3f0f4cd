"""The two sides, as a choice offers them."""

from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES
from companion.games.twilight_struggle.state import seat
from ui.widgets.choices import Item

SIDE_ITEMS = [Item(side, SIDE_NAMES[side], seat(side)) for side in SIDES]
