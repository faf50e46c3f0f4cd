"""A game's diagrams: SVG files whose colours are the theme's names, such as `$ink`."""

import re
from collections.abc import Mapping
from decimal import Decimal
from string import Template

from companion.engine.game import AnyGame
from companion.engine.translation import translator

_SUM = re.compile(r"\$(\d+(?:\.\d+)?)")  # "$$10" in the file


def picture_names(game: AnyGame) -> list[str]:
    return sorted(path.stem for path in (game.folder / "pictures").glob("*.svg"))


def themed_svg(
    game: AnyGame, name: str, colours: Mapping[str, str], language: str, font: str = "sans-serif"
) -> str:
    """Raises KeyError for a name that is not one of the game's pictures: a phone may send any."""
    if name not in picture_names(game):
        raise KeyError(name)
    drawing = (game.folder / "pictures" / f"{name}.svg").read_text("utf-8")
    themed, tr = Template(drawing).substitute(colours, font=font), translator(language)
    return _SUM.sub(lambda found: tr(game.money(Decimal(found[1]))), themed)
