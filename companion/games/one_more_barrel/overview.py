"""The game at a glance. Money shows only to its owner until the game is over."""

from collections.abc import Iterator
from typing import Any

from companion.engine.overview import Figure, Overview, Standing, Track, Tracked
from companion.engine.text import Text, joined, say, say_in, signed, verbatim
from companion.games.one_more_barrel import components, forecasts, scorekeeping
from companion.games.one_more_barrel.components import (
    Colour,
    Phase,
    Stage,
    fine,
    influence_bonus,
    media_limit,
    pacifism_shift,
)
from companion.games.one_more_barrel.ledger import PLAYER_TRACKS, REGION_TRACKS
from companion.games.one_more_barrel.rules import final_count, turns
from companion.games.one_more_barrel.state import State

HIDDEN = verbatim("•••")
MONEY, PACIFISM, FINE = say("Money"), say("Pacifism"), say_in("penalty", "Fine")
_KEPT_WHEN_LIGHT = PACIFISM, FINE, components.TROOPS, say("Media")
_STEPS: dict[Text, tuple[Stage, ...]] = {
    say("Actions"): (Stage.ACTIONS,),
    say("Conflicts"): (Stage.BATTLES,),
    say("Rebels"): (Stage.REBELS,),
    say("Pacifism"): (Stage.PACIFISM, Stage.FINES),
    say("Oil"): (Stage.PRICE, Stage.PRODUCTION, Stage.COLLECTION),
    say("Order"): (Stage.ORDER,),
}


def overview(state: State, viewer: str | None) -> Overview:
    step = next((n for n, stages in enumerate(_STEPS.values()) if state.stage in stages), None)
    if step is None:
        moment = say("Opening purchases") if state.stage is Stage.SETUP else say("Final count")
    else:
        turn = say("Turn {n}", n=state.turn)
        moment = turn if state.light else joined((turn, list(_STEPS)[step]))
    # The header has room for one phase's turns, not for fifteen.
    first = state.turn - (state.turn - 1) % state.turns_per_phase
    marks = tuple(verbatim(first + n) for n in range(state.turns_per_phase))
    due = turns.due(state)[:1]
    acting = due[0].seat if due else None
    return Overview(
        state.turn,
        Track(marks, state.turn - first, components.PHASES[state.phase]),
        Track(tuple(_STEPS), step),
        moment,
        tuple(_standing(state, colour, viewer, acting == colour) for colour in state.order),
        (
            Figure(
                say("Oil price"),
                forecasts.track_words(state, "price", state.price_space),
                forecasts.price_lines(state),
            ),
            Figure(
                say("Government oil"),
                verbatim(state.government_oil),
                (final_count.share_out_words(state.government_oil), forecasts.share_out(state)),
            ),
            Figure(say("Phase"), components.PHASES[state.phase]),
        ),
    )


def _standing(state: State, colour: Colour, viewer: str | None, acting: bool) -> Standing:
    player = state.players[colour]
    held, garrisons = state.held_by(colour), state.garrisons(colour)
    troops, limit = sum(garrisons.values()), media_limit(player.media)
    shift = signed(pacifism_shift(troops, player.media))
    owed = fine(player.pacifism)
    cash = components.dollars(player.money) if player.cash_counted else verbatim("?")
    shown = viewer == colour or state.over
    heading = forecasts.pacifism_ahead(state, colour)
    figures: tuple[Figure, ...] = (
        Figure(
            say("Barrels"),
            verbatim(player.oil),
            (say("In the reserve. On the board: {n}.", n=sum(region.oil for region in held)),),
        ),
        Figure(MONEY, cash if shown else HIDDEN),
        Figure(
            components.TROOPS,
            verbatim(f"{troops}/{limit}"),
            (
                *(_count(place, count) for place, count in garrisons.items() if not state.light),
                say("Media limit {limit}: pacifism {shift} a turn.", limit=limit, shift=shift),
            ),
        ),
        Figure(
            say("Media"),
            verbatim(player.media),
            (say("Limit: 3 + half of {n}, rounded down = {limit}.", n=player.media, limit=limit),),
        ),
        Figure(
            PACIFISM,
            verbatim(player.pacifism),
            (
                say(
                    "Fine: {fine} a turn, and {final} in the final count.",
                    fine=components.dollars(owed),
                    final=components.dollars(components.FINAL_FINE_FACTOR * owed),
                ),
            ),
        ),
        Figure(FINE, components.dollars(fine(heading)), (forecasts.fine_words(heading),)),
        Figure(
            components.INFLUENCE,
            verbatim(player.influence),
            (say("Defence against attacks: {n}.", n=signed(influence_bonus(player.influence))),),
        ),
        Figure(
            say("Contracts"),
            forecasts.track_words(state, "contracts", player.contracts),
            (say("Space {n}, paid in the final count.", n=player.contracts),),
        ),
        Figure(say("Regions"), verbatim(len(held)), tuple(verbatim(r.name) for r in held)),
    )
    if state.light:
        figures = tuple(f for label in _KEPT_WHEN_LIGHT for f in figures if f.label == label)
    badges = [_rebel_words(state, colour)] if player.rebel_strength else []
    badges += [say("Has sold")] if colour in state.sellers else []
    if player.spoken and state.phase is not Phase.GOVERNMENT:  # when nobody can make one
        badges.append(say("Speech made"))
    return Standing(state.seat(colour), figures, acting, tuple(badges))


def _count(place: str, count: int) -> Text:
    return say("{label}: {value}", label=components.place(place), value=count)


def _rebel_words(state: State, colour: Colour) -> Text:
    player = state.players[colour]
    where = player.rebel_region or say("Outside the country")
    return say("Rebels {strength} · {where}", strength=player.rebel_strength, where=where)


def tracked(state: State) -> Iterator[Tracked]:
    table = say("Table")
    yield Tracked(table, say("Turn order"), joined(map(state.name, state.order), ", "))
    yield Tracked(table, say("Oil price"), components.dollars(state.price))
    yield Tracked(table, say("Government oil"), state.government_oil)
    for colour, player in state.players.items():
        name, cash = state.name(colour), final_count.wealth(state, colour).cash
        yield Tracked(name, say("money"), secret=cash)
        yield from (Tracked(name, label, getattr(player, t)) for t, label in PLAYER_TRACKS.items())
        yield Tracked(name, say("rebels"), player.rebel_region or "–")
    for region in state.regions.values():
        name = components.place(region.name)
        yield Tracked(name, say("Holder"), state.name(region.holder) if region.holder else "–")
        for track, label in REGION_TRACKS.items():
            yield Tracked(name, label, getattr(region, track) or 0)
        for colour, count in region.troops:
            yield Tracked(name, say("troops of {player}", player=state.name(colour)), count)
        for building in dict.fromkeys(region.buildings):
            yield Tracked(name, components.BUILDINGS[building], region.buildings.count(building))


def report(state: State) -> dict[str, Any]:
    """For scripts that hold the whole record, so it hides nothing."""
    data: dict[str, Any] = {
        "turn": state.turn,
        "phase": state.phase.value,
        "stage": state.stage.value,
        "order": [colour.value for colour in state.order],
        "oil_price": state.price,
        "government_oil": state.government_oil,
        "players": {
            colour.value: {
                "money": player.money,
                "oil": player.oil,
                "troops": state.troops(colour),
                "media": player.media,
                "pacifism": player.pacifism,
                "influence": player.influence,
                "contracts": state.contracts(colour),
                "regions": len(state.held_by(colour)),
            }
            for colour, player in state.players.items()
        },
        "regions": {
            name: {
                "holder": region.holder and region.holder.value,
                "troops": {colour.value: count for colour, count in region.troops},
                "local_army": region.local_army,
                "logistics": region.logistics,
                "buildings": [building.value for building in region.buildings],
                "oil": region.oil,
            }
            for name, region in state.regions.items()
        },
    }
    if state.light:
        data["tracking"] = "light"
        for own in data["players"].values():
            own |= dict.fromkeys(("money", "oil", "influence", "contracts", "regions"))
    elif state.uncounted:
        data["uncounted_cash"] = [colour.value for colour in state.uncounted]
    if state.over:
        data["ranking"] = scorekeeping.ranking_data(final_count.accounts_of(state))
    return data
