"""What a new game starts from: the last group with its options, and the territories' names."""

from pydantic import TypeAdapter, ValidationError

from companion.engine.errors import Unreadable
from companion.engine.remembering import Facts
from companion.games.defcon.box import names_key
from companion.games.defcon.components import Power
from companion.games.defcon.setup import Options, Setup, TileNames

_LAST = "last_setup"
_NAMES: TypeAdapter[TileNames] = TypeAdapter(TileNames)


def last_setup(facts: Facts) -> Setup:
    try:
        return Setup.model_validate(facts.get(_LAST))
    except (ValidationError, Unreadable):
        return Setup(powers=tuple(Power), options=Options(quick_shop=True))


def keep_setup(facts: Facts, setup: Setup) -> None:
    facts.remember(_LAST, setup.model_dump(mode="json", exclude={"hit_faces", "tile_names"}))


def tile_names(facts: Facts) -> TileNames:
    try:
        return _NAMES.validate_python({p: n for p in Power if (n := facts.get(names_key(p)))})
    except ValidationError:
        return {}
