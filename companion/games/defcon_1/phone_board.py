"""The DEFCON track and each bloc's technologies, for a phone."""

from collections.abc import Iterator

from companion.engine.overview import Figure
from companion.engine.panels import Cell, Grid, Panel, Spaces
from companion.engine.text import say, say_n, verbatim
from companion.games.defcon_1.components.pieces import BLOCS, Bloc
from companion.games.defcon_1.components.steps import ALLOWS
from companion.games.defcon_1.state import State


def phone_board(state: State, viewer: str | None) -> Iterator[Panel]:
    levels = tuple(Cell(verbatim(level), tone="strong") for level in ALLOWS)
    allowed = tuple(
        (Cell(verbatim(level)), Cell(words, tone="body" if level >= state.defcon else "muted"))
        for level, words in ALLOWS.items()
    )
    yield Panel(
        say("DEFCON track"),
        figures=(
            Figure(verbatim("DEFCON"), verbatim(state.defcon)),
            Figure(say("Space within the level"), verbatim(state.defcon_space)),
            Figure(say("Space race"), verbatim(state.space)),
        ),
        tracks=(Spaces(levels, list(ALLOWS).index(state.defcon)),),
        grid=Grid((), allowed),
    )
    for bloc in sorted(state.order, key=lambda bloc: bloc != viewer):
        yield _technologies(state, bloc)


def _technologies(state: State, bloc: Bloc) -> Panel:
    tree, started = state.tree(bloc), state.blocs[bloc].started
    owned = [key for key in tree if state.has(bloc, key)]

    def row(key: str) -> tuple[Cell, Cell]:
        name = Cell(tree[key].name, arithmetic=(tree[key].effect,))
        if key in owned:
            return name, Cell(say("Developed"), tone="accent")
        return name, Cell(say("Started"), tone="warning") if key in started else Cell(verbatim(""))

    keys = sorted(tree, key=lambda key: (key not in owned, key not in started))
    count = say_n("{n} technology", "{n} technologies", len(owned))
    return Panel(
        BLOCS[bloc],
        grid=Grid((), tuple(map(row, keys))),
        summary=Cell(count, (state.seat(bloc),), "muted"),
    )
