"""What the page may say. The routes and these messages are private: they change with the page."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr, TypeAdapter, ValidationError

from companion.engine.errors import Unreadable
from companion.engine.moves import Model
from companion.engine.text import say

Word = Annotated[str, Field(max_length=64)]
Id = Annotated[str, Field(max_length=200)]
Answer = StrictBool | StrictInt | StrictStr | Annotated[list[StrictStr], Field(max_length=200)]
Answers = Annotated[dict[Id, Answer], Field(max_length=200)]


class Hello(Model):
    type: Literal["hello"]
    token: Word
    page: Word = ""  # the same for each connection that one open page makes
    languages: Annotated[tuple[Word, ...], Field(max_length=32)] = ()


class Ping(Model):
    type: Literal["ping"]


class Begun(Model):
    """A form that has answers, and the log's mark when it got the first."""

    since: Word
    answers: Answers = Field(default_factory=dict)
    alone: StrictBool = False  # without waiting for other seats' shares


class Showing(Model):
    """What is open on the phone, so that its previews can follow the game."""

    type: Literal["showing"] = "showing"
    number: StrictInt = 0  # comes back with the view, so that the page can drop an outdated one
    chosen: Id | None = None
    forms: Annotated[dict[Id, Begun], Field(max_length=8)] = Field(default_factory=dict)
    habits: Answers = Field(default_factory=dict)
    handed_on: Answers = Field(default_factory=dict)  # by the last button, to the form after it
    more: StrictBool = False  # the seldom-used decisions are listed too
    tab: Word = "play"
    query: Word = ""
    topic: Id | None = None


class Submitted(Model):
    """Sent again until it is answered, and acted on once."""

    submission: Annotated[str, Field(min_length=8, max_length=64)]
    seen: Word  # the log's mark


class Play(Submitted):
    type: Literal["play"]
    offer: Id
    answers: Answers = Field(default_factory=dict)
    alone: StrictBool = False
    button: Id
    meaning: Word = ""  # of the button, as the view gave it


class TakeBack(Submitted):
    type: Literal["take_back"]


class Vote(Submitted):
    """On another seat's request to take a move back. The seat that asked withdraws by a no."""

    type: Literal["vote"]
    request: Word
    agreed: StrictBool


class CardRead(Model):
    type: Literal["card_read"]
    lesson: Id
    back: StrictBool = False


Message = Hello | Ping | CardRead | Showing | Play | TakeBack | Vote
_MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read_message(data: str | bytes) -> Message:
    try:
        return _MESSAGES.validate_json(data)
    except ValidationError as error:
        raise Unreadable(say("The laptop did not understand. Reload the page.")) from error
