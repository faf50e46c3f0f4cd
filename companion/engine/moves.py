"""The base of every setup and move, and how they are read from JSON data."""

import json
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, StrictBool, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from companion.engine.errors import Refusal, Unreadable
from companion.engine.text import Text, say

T = TypeVar("T")

NAME_LENGTH = 80

Count = Annotated[int, Field(strict=True, ge=0, le=100)]
Face = Annotated[int, Field(strict=True, ge=1, le=6)]
Name = Annotated[str, Field(max_length=NAME_LENGTH)]
Flag = StrictBool


class Model(BaseModel):
    """Stored data. Field names and defaults are part of the record format: never change one."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Move(Model):
    """Each kind of move narrows `move` to a Literal, which tells them apart in a record."""

    move: str
    overruled: Flag = False


def kinds_in(union: Any) -> dict[str, Any]:
    """Each class of move in a union, by its name in a record."""
    if isinstance(union, type) and issubclass(union, Move):
        return dict.fromkeys(get_args(union.model_fields["move"].annotation), union)
    return {name: kind for part in get_args(union) for name, kind in kinds_in(part).items()}


def write_move(move: Move) -> dict[str, Any]:
    return {"move": move.move, **move.model_dump(mode="json", exclude_defaults=True)}


def read(adapter: TypeAdapter[T], data: object) -> T:
    """Validates JSON data. A validator may raise a Refusal to give its own reason."""
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        raise Unreadable(_explain(error.errors()[0], data)) from error
    except Refusal as refusal:
        raise Unreadable(refusal.text) from refusal


def _explain(error: ErrorDetails, data: object) -> Text:
    place = [str(part)[:40] for part in error["loc"] if part != "[key]"]
    if isinstance(data, dict) and place[:1] == [data.get("move")]:
        place = place[1:]
    cause = _cause(error)
    return say("“{field}”: {cause}", field=".".join(place), cause=cause) if place else cause


def _cause(error: ErrorDetails) -> Text:
    limits = error.get("ctx", {})
    found = ascii(error["input"]) if error["type"] == "string_unicode" else repr(error["input"])
    if error["input"] is None or isinstance(error["input"], bool | float):
        found = json.dumps(error["input"])  # as the record spells it: null, not None
    found = found[:40]
    match error["type"]:
        case "missing":
            return say("this field is missing")
        case "extra_forbidden":
            return say("there is no such field")
        case "union_tag_invalid":
            return say("“{name}” is unknown", name=ascii(limits["tag"])[1:-1][:40])
        case "union_tag_not_found":
            return say("the field {field} is missing", field=limits["discriminator"])
        case "enum" | "literal_error":
            choices = limits["expected"].replace(" or ", ", ").replace("'", "")[:200]
            return say("{found} is not one of {choices}", found=found, choices=choices)
        case "greater_than_equal":
            return say("{found} is below the least, {limit}", found=found, limit=str(limits["ge"]))
        case "less_than_equal":
            return say("{found} is above the most, {limit}", found=found, limit=str(limits["le"]))
        case "too_long" | "string_too_long":
            return say("too long; the limit is {limit}", limit=limits["max_length"])
        case "too_short" | "string_too_short":
            return say("too short; it needs at least {limit}", limit=limits["min_length"])
        case "int_type" | "int_parsing" | "int_from_float":
            return say("{found} is not a whole number", found=found)
        case "bool_type":
            return say("{found} is neither true nor false", found=found)
    return say("{found} is not a valid value here", found=found)
