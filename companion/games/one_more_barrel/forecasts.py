"""Where the turn is heading if nothing else changes: the price, the fines and the share-out."""

from companion.engine.memo import remembering_the_last
from companion.engine.text import Text, joined, say, say_n, signed, verbatim
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import (
    CRASH,
    FINAL_FINE_FACTOR,
    UP_TO_THE_PACIFISM_CHECK,
    Colour,
    dollars,
    fine,
    pacifism_after_check,
)
from companion.games.one_more_barrel.rules import final_count, price
from companion.games.one_more_barrel.state import State


def track_words(state: State, track: box.TrackName, space: int) -> Text:
    if box.known(state.box, f"{track}.{space}") is None:
        return verbatim("?")
    return dollars(box.track_value(state.box, track, space))


def pacifism_ahead(state: State, colour: Colour) -> int:
    """After this turn's check."""
    player = state.players[colour]
    if state.stage not in UP_TO_THE_PACIFISM_CHECK:
        return player.pacifism
    return pacifism_after_check(player.pacifism, state.troops(colour), player.media)


@remembering_the_last  # asked for each number of sellers, and it counts everybody's troops
def _highest_ahead(state: State) -> int:
    return max(pacifism_ahead(state, colour) for colour in state.order)


def fine_words(pacifism: int) -> Text:
    if not fine(pacifism):
        return say("Heading for pacifism {n}: no fine.", n=pacifism)
    return say(
        "Heading for pacifism {n}: a fine of {fine}, and {final} in the final count.",
        n=pacifism,
        fine=dollars(fine(pacifism)),
        final=dollars(FINAL_FINE_FACTOR * fine(pacifism)),
    )


def next_price(state: State, sellers: int, highest: int | None = None) -> Text:
    """In dollars or, where the track is not known, in spaces. A crash gives its best case."""
    supply = price.market(state, sellers)
    if supply is None:
        return verbatim("?")
    if highest is None:
        highest = _highest_ahead(state)
    by = -CRASH if supply == box.CRASHES else int(supply) + price.bets(int(supply), highest)
    space = max(0, min(state.price_space + by, box.last_space(state.box, "price")))
    if box.known(state.box, f"price.{space}") is None:
        return verbatim(signed(space - state.price_space))
    amount = track_words(state, "price", space)
    return joined(("≤", amount), "") if supply == box.CRASHES and space else amount


def price_lines(state: State) -> tuple[Text, ...]:
    return tuple(
        say_n(
            "Next price with {n} seller: {price}",
            "Next price with {n} sellers: {price}",
            sellers,
            price=next_price(state, sellers),
        )
        for sellers in range(len(state.order) + 1)
    )


def share_values(state: State) -> list[Text]:
    """What the first three places would get for the government's oil."""
    return [dollars(share * state.price) for share in final_count.shares(state.government_oil)]


def share_out(state: State) -> Text:
    first, second, third = share_values(state)
    return say(
        "At {price} a barrel, the share-out pays {first}, {second} and {third}.",
        price=dollars(state.price),
        first=first,
        second=second,
        third=third,
    )
