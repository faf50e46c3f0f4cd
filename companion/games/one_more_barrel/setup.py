"""Who plays, and the table before the first move."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, StrictInt, StrictStr, ValidationError, field_validator

from companion.engine import dice
from companion.engine.errors import Refusal
from companion.engine.moves import Model, Name
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import (
    FEWEST_PLAYERS,
    LAST_PLAYER_BONUS,
    MOST_PLAYERS,
    OPENING_MONEY,
    Colour,
    Stage,
)
from companion.games.one_more_barrel.moves import Colours
from companion.games.one_more_barrel.state import Player, State


class Setup(Model):
    order: Annotated[Colours, Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)]
    players: dict[Colour, Name] = Field(default_factory=dict)
    turns_per_phase: Literal[4, 5] = 4
    box_facts: dict[str, StrictInt | StrictStr] = Field(default_factory=dict)
    tracking: Literal["full", "light"] = "full"

    @field_validator("box_facts")
    @classmethod
    def _are_known(cls, facts: dict[str, int | str]) -> dict[str, int | str]:
        return {key: box.stored(key, value) for key, value in facts.items()}


LAST_GROUP = "last_group"  # kept with the remembered facts


def last_group(remembered: object) -> Setup:
    """What the setup screen offers."""
    try:
        return Setup.model_validate(remembered)
    except (ValidationError, Refusal):
        return Setup(order=tuple(Colour)[:4], tracking="light")


def start(setup: Setup, rules: int) -> State:
    players = {
        colour: Player(
            setup.players.get(colour, "").strip(),
            Decimal(OPENING_MONEY + LAST_PLAYER_BONUS * (colour is setup.order[-1])),
        )
        for colour in setup.order
    }
    light = setup.tracking == "light"
    return State(
        players,
        setup.order,
        setup.turns_per_phase,
        setup.box_facts,
        rules,
        neighbours=box.neighbours(setup.box_facts),
        stage=Stage.ACTIONS if light else Stage.SETUP,
        light=light,
    )


def roll_for_order(players: int) -> list[tuple[int, tuple[int, ...]]]:
    """Each player's index and dice, highest first. After a tie, everybody rolls again."""
    while True:
        rolls = [dice.roll(2) for _ in range(players)]
        if len({sum(faces) for faces in rolls}) == players:
            return sorted(enumerate(rolls), key=lambda roll: -sum(roll[1]))
