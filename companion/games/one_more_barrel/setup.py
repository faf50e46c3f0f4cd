"""Who plays, and the table before the first move."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, StrictStr, model_validator

from companion.engine import dice
from companion.engine.moves import Model, Name
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import (
    FEWEST_PLAYERS,
    LAST_PLAYER_BONUS,
    MOST_PLAYERS,
    OPENING_MONEY,
    Colour,
)
from companion.games.one_more_barrel.moves import Colours
from companion.games.one_more_barrel.state import Player, State


class Setup(Model):
    order: Annotated[Colours, Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)]
    players: dict[Colour, Name] = Field(default_factory=dict)
    turns_per_phase: Literal[4, 5] = 4
    box_facts: dict[str, StrictInt | StrictStr] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _facts_are_known(self) -> Self:
        for key, value in self.box_facts.items():
            box.validate(key, value)
        return self


def start(setup: Setup, rules: int) -> State:
    players = {
        colour: Player(
            setup.players.get(colour, "").strip(),
            Decimal(OPENING_MONEY + LAST_PLAYER_BONUS * (colour is setup.order[-1])),
        )
        for colour in setup.order
    }
    return State(players, setup.order, setup.turns_per_phase, setup.box_facts, rules)


def roll_for_order(players: int) -> list[tuple[int, tuple[int, ...]]]:
    """Each player's index and dice, highest first. After a tie, everybody rolls again."""
    while True:
        rolls = [dice.roll(2) for _ in range(players)]
        if len({sum(faces) for faces in rolls}) == players:
            return sorted(enumerate(rolls), key=lambda roll: -sum(roll[1]))
