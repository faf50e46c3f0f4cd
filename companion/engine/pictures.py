"""A game's diagrams: SVG files whose colours are the theme's names, such as `$ink`."""

from collections.abc import Mapping
from string import Template

from companion.engine.game import AnyGame


def picture_names(game: AnyGame) -> list[str]:
    return sorted(path.stem for path in (game.folder / "pictures").glob("*.svg"))


def themed_svg(
    game: AnyGame, name: str, colours: Mapping[str, str], font: str = "sans-serif"
) -> str:
    """Raises KeyError for a name that is not one of the game's pictures: a phone may send any."""
    if name not in picture_names(game):
        raise KeyError(name)
    drawing = (game.folder / "pictures" / f"{name}.svg").read_text("utf-8")
    return Template(drawing).substitute(colours, font=font)
