"""What the page may say. The routes and these messages are private: they change with the page."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr, TypeAdapter, ValidationError

from companion.engine.errors import Unreadable
from companion.engine.moves import Model
from companion.engine.text import say

Word = Annotated[str, Field(max_length=64)]
Answers = Annotated[dict[Word, StrictBool | StrictInt | StrictStr], Field(max_length=64)]


class Hello(Model):
    type: Literal["hello"]
    token: Word
    languages: Annotated[tuple[Word, ...], Field(max_length=32)] = ()


class Ping(Model):
    type: Literal["ping"]


class Draft(Model):
    """The form that is open on the phone, so that its preview can follow the game."""

    type: Literal["draft"]
    number: StrictInt  # comes back with the form, to tell an answer to an older draft
    action: Word | None = None
    answers: Answers = Field(default_factory=dict)


class Play(Model):
    type: Literal["play"]
    submission: Annotated[str, Field(min_length=8, max_length=64)]
    seen: StrictInt
    action: Word
    answers: Answers = Field(default_factory=dict)
    deed: Word


Message = Hello | Ping | Draft | Play
_MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read_message(data: str | bytes) -> Message:
    try:
        return _MESSAGES.validate_json(data)
    except ValidationError as error:
        raise Unreadable(say("The laptop did not understand. Reload the page.")) from error
