"""The oil market and the regions, for a phone. Nobody's money is on it."""

from collections.abc import Iterator

from companion.engine.overview import Figure
from companion.engine.panels import Cell, Grid, Panel, Spaces
from companion.engine.text import Text, joined, listed, say, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.forecasts import price_lines, track_words
from companion.games.one_more_barrel.rules import final_count
from companion.games.one_more_barrel.state import Region, State

SPACES_SHOWN = 6


def phone_board(state: State) -> Iterator[Panel]:
    yield _market(state)
    if state.regions:
        yield _regions(state)


def _market(state: State) -> Panel:
    end = box.last_space(state.box, "price") + 1
    first = max(0, min(state.price_space - SPACES_SHOWN // 2, end - SPACES_SHOWN))
    spaces = range(first, min(end, first + SPACES_SHOWN))
    prices = tuple(Cell(track_words(state, "price", space)) for space in spaces)
    share_out = final_count.share_out_words(state.government_oil)
    sellers = tuple(state.name(colour) for colour in state.order if colour in state.sellers)
    return Panel(
        say("Oil market"),
        figures=(
            Figure(
                say("Oil price"), track_words(state, "price", state.price_space), price_lines(state)
            ),
            Figure(say("Sellers this turn"), verbatim(len(sellers)), sellers),
            Figure(say("Government oil"), verbatim(state.government_oil), (share_out,)),
        ),
        tracks=(Spaces(prices, state.price_space - first),),
    )


def _regions(state: State) -> Panel:
    titles = (verbatim(""), components.TROOPS, say("Local army"), components.LOGISTICS, say("Oil"))
    rows = tuple(_region(state, region) for region in state.regions.values())
    built = (
        say("{label}: {value}", label=region.name, value=_buildings(region))
        for region in state.regions.values()
        if region.buildings
    )
    return Panel(say("Regions"), grid=Grid(tuple(map(Cell, titles)), rows), notes=tuple(built))


def _region(state: State, region: Region) -> tuple[Cell, ...]:
    holder = (state.seat(region.holder),) if region.holder else ()
    troops = joined((count for _, count in region.troops), " + ")
    return (
        Cell(verbatim(region.name), holder, "warning" if region.in_conflict else "body"),
        Cell(troops, tuple(state.seat(colour) for colour, _ in region.troops), "strong"),
        *(Cell(verbatim(n or "·")) for n in (region.local_army, region.logistics, region.oil)),
    )


def _buildings(region: Region) -> Text:
    return listed(components.BUILDINGS[building] for building in region.buildings)
