"""Matching the board."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal

from companion.engine.errors import Impossible
from companion.engine.text import Text, joined, listed, say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    ACTIONS_A_TURN,
    Building,
    Colour,
    Phase,
    Stage,
)
from companion.games.one_more_barrel.ledger import PLAYER_TRACKS, REGION_TRACKS, Ledger
from companion.games.one_more_barrel.moves import CorrectPlayer, CorrectRegion, CorrectTable, Join
from companion.games.one_more_barrel.rules import developments, geography, price


def join(ledger: Ledger, move: Join) -> None:
    if ledger.state.stage is not Stage.SETUP:
        raise Impossible(say("This game has already begun."))
    ledger.enter(Stage.ACTIONS)
    for colour in ledger.state.order:
        ledger.set_player(colour, money=Decimal(0), cash_counted=False)
    ledger.note(say("Nobody’s cash is known until it is counted"))


def correct_player(ledger: Ledger, move: CorrectPlayer) -> None:
    colour, player = move.player, ledger.state.player(move.player)
    if (move.contracts or 0) > box.last_space(ledger.state.box, "contracts"):
        raise Impossible(say("The contracts track ends before that space."))
    if move.name is not None:
        old = ledger.state.name(colour)
        ledger.set_player(colour, name=move.name.strip())
        ledger.note(say("{old} is now called {new}", old=old, new=ledger.state.name(colour)))
    name = ledger.state.name(colour)
    if move.money is not None:
        ledger.note(say("The money of {player} is recounted", player=name))
        ledger.set_money(colour, move.money)
        ledger.set_player(colour, cash_counted=True)
    for track in PLAYER_TRACKS:
        if (value := getattr(move, track)) is not None:
            ledger.shift(colour, track, value - getattr(player, track))
    if move.developed is not None:
        ledger.set_player(colour, developed=move.developed)
        ledger.note(say("Developments made this turn: {n}", n=len(move.developed)))
    if move.spoken is not None:
        ledger.set_player(colour, spoken=move.spoken)
        ledger.note(say("Speech made") if move.spoken else say("Speech still to make"))
    if move.rebel_region is not None:
        ledger.set_player(colour, rebel_region=move.rebel_region)
        ledger.changed(name, say("rebels"), player.rebel_region or "–", move.rebel_region or "–")
    _already_on_the_board(ledger)


def correct_region(ledger: Ledger, move: CorrectRegion) -> None:
    state, name = ledger.state, move.region
    before = state.region(name)
    ledger.set_region(name)  # puts it in play
    if move.troops is not None:
        for colour in dict.fromkeys((*move.troops, *state.order)):
            ledger.station(colour, name, move.troops.get(colour, 0) - before.troops_of(colour))
    for track in REGION_TRACKS:
        if (value := getattr(move, track)) is not None:
            ledger.stock(name, track, value - (getattr(before, track) or 0))
    if move.buildings is not None:
        developments.must_fit(ledger, move.buildings)
        ledger.set_region(name, buildings=move.buildings)
        old, new = _buildings(before.buildings), _buildings(move.buildings)
        ledger.changed(components.place(name), say("buildings"), old, new)
    if move.neighbours is not None:
        inland = geography.touching(state, name) - {components.BORDER}
        ledger.learn_neighbours(name, move.neighbours, not_next=inland)
        shown = (
            listed(map(components.place, move.neighbours)) if move.neighbours else say("nothing")
        )
        ledger.note(say("{label}: {value}", label=say("Next door"), value=shown))
    _correct_holder(ledger, move)
    if move.name is not None and move.name != name:
        _rename(ledger, name, move.name)
    _already_on_the_board(ledger)


def _correct_holder(ledger: Ledger, move: CorrectRegion) -> None:
    state, name = ledger.state, move.region
    region = state.region(name)
    if move.holder == "nobody":
        ledger.set_region(name, holder=None)
        ledger.note(say("Nobody holds {region}.", region=name))
    elif move.holder is not None:
        ledger.hand_over(name, move.holder)
    elif len(region.troops) == 1 and not (region.holder or region.local_army):
        ledger.hand_over(name, region.troops[0][0])  # a lone army with nobody to fight
    after = ledger.state.region(name)
    if after.holder and after.local_army:
        raise Impossible(say("A region with a local army in it cannot be held."))
    if after.troops and not after.holder and not after.local_army:
        raise Impossible(say("Troops in a region need a holder there, or a local army to fight."))
    if after.holder:
        ledger.set_region(name, local_army=0)
    elif after.local_army == 0:
        ledger.set_region(name, local_army=None)  # as if nobody had ever entered
    if move.local_army is not None or after.holder:
        ledger.set(unreinforced=tuple(other for other in state.unreinforced if other != name))


def _buildings(buildings: tuple[Building, ...]) -> Text:
    return listed(components.BUILDINGS[b] for b in buildings) if buildings else say("nothing")


def _rename(ledger: Ledger, old: str, new: str) -> None:
    state = ledger.state
    if new in state.regions:
        raise Impossible(say("There is already a region called {region}.", region=new))
    if state.battle or state.damage or state.unreinforced:
        raise Impossible(say("Answer the open question before renaming a region."))

    def swap(name: str) -> str:
        return new if name == old else name

    keys = dict(zip(box.region_keys(old), box.region_keys(new), strict=True))
    facts = {**state.box, **{key: box.figure(state.box, key) for key in keys}}
    keys[box.east_key(old)] = box.east_key(new)
    facts = {key: value for key, value in facts.items() if old not in (box.pair_in(key) or ())}
    kept = {key: value for key, value in facts.items() if key not in keys.values()}
    ledger.set(
        box={keys.get(key, key): value for key, value in kept.items()},
        regions={swap(name): replace(r, name=swap(name)) for name, r in state.regions.items()},
        neighbours=frozenset(frozenset(map(swap, pair)) for pair in state.neighbours),
        rebel_starts=tuple(map(swap, state.rebel_starts)),
        supported=frozenset((ally, swap(name)) for ally, name in state.supported),
        fought=frozenset(map(swap, state.fought)),
        attacked=frozenset(map(swap, state.attacked)),
    )
    for colour, player in state.players.items():
        ledger.set_player(colour, rebel_region=swap(player.rebel_region))
    ledger.note(say("{old} is now called {new}", old=old, new=new))


def correct_table(ledger: Ledger, move: CorrectTable) -> None:
    state = ledger.state
    if move.turn is not None:
        if not state.turn <= move.turn <= state.last_turn:
            raise Impossible(say("The turn marker only goes forward; use Undo to go back."))
        ledger.changed(say("Turn marker"), say("turn"), state.turn, move.turn)
        ledger.set(turn=move.turn)
        if move.turn != state.turn:
            for colour in state.order:
                ledger.set_player(colour, developed=())
    if move.order is not None:
        if set(move.order) != set(state.order):
            raise Impossible(say("The order must name every player once."))
        ledger.set(order=move.order)
        names = joined(map(state.name, move.order), ", ")
        ledger.note(say("Order of play: {players}", players=names))
    if move.price_space is not None:
        if move.price_space > box.last_space(state.box, "price"):
            ledger.object("track_ends", "price", say("The price track ends before that space."))
        price.move_price(ledger, move.price_space)
    if move.government_oil is not None:
        ledger.changed(say("Government"), say("barrels"), state.government_oil, move.government_oil)
        ledger.set(government_oil=move.government_oil)
    if move.sellers is not None:
        state.must_include(*move.sellers)
        ledger.set(sellers=frozenset(move.sellers))
        ledger.note(say("Sellers this turn: {n}", n=len(move.sellers)))
    _correct_actions(ledger, move)
    _correct_checks(ledger, move)
    _already_on_the_board(ledger)


def _names(ledger: Ledger, colours: Collection[Colour]) -> Text:
    ledger.state.must_include(*colours)
    return listed(map(ledger.state.name, colours)) if colours else say("Nobody")


def _correct_actions(ledger: Ledger, move: CorrectTable) -> None:
    state = ledger.state
    if move.taken is not None:
        taken = {(pawn.action, pawn.column): pawn.player for pawn in move.taken}
        if len(taken) < len(move.taken):
            raise Impossible(say("An action space holds only one pawn."))
        for space in sorted({*taken, *state.taken}):
            if (taker := taken.get(space)) is not state.taken.get(space):
                name = say("{action}, space {n}", action=components.ACTIONS[space[0]], n=space[1])
                who = _names(ledger, [taker] if taker else [])
                ledger.note(say("{label}: {value}", label=name, value=who))
        ledger.set(taken=taken)
    for colour, count in (move.actions or {}).items():
        if count > ACTIONS_A_TURN:
            raise Impossible(say("A player has two actions a turn."))
        ledger.changed(state.name(colour), say("actions made"), state.player(colour).actions, count)
        ledger.set_player(colour, actions=count)
    if move.taxed is not None:
        ledger.note(
            say("{label}: {value}", label=components.TAXED, value=_names(ledger, move.taxed))
        )
        for colour in state.order:
            ledger.set_player(colour, taxed=colour in move.taxed)


def _correct_checks(ledger: Ledger, move: CorrectTable) -> None:
    if move.stage is not None and move.stage is not ledger.state.stage:
        _take_up_at(ledger, move.stage)
    if move.fought is not None:
        fronts = [components.place(ledger.state.region(name).name) for name in move.fought]
        ledger.set(fought=frozenset(move.fought))
        shown = listed(fronts) if fronts else say("nothing")
        ledger.note(say("{label}: {value}", label=components.FOUGHT, value=shown))
    if move.done is not None:
        ledger.note(say("{label}: {value}", label=components.DONE, value=_names(ledger, move.done)))
        ledger.set(done=frozenset(move.done))


def _take_up_at(ledger: Ledger, stage: Stage) -> None:
    """Whatever is skipped is taken to have been played on the board."""
    state = ledger.state
    if state.over:
        raise Impossible(say("The game is over."))
    if stage not in components.STEPS or state.light:
        raise Impossible(say("A turn cannot be taken up at that step."))
    if stage is Stage.REBELS and state.phase is Phase.INVASION:
        raise Impossible(say("There are no rebels during the invasion."))
    if stage is Stage.ACTIONS and state.to_act is None:
        raise Impossible(say("Everybody has made two actions: lower somebody’s count."))
    if state.battle or state.crash_die or state.damage:
        raise Impossible(say("Answer the open question first."))
    ledger.enter(stage)
    ledger.close_action()
    for colour in state.order:
        ledger.set_player(colour, owes=0)
    ledger.note(
        say("{label}: {value}", label=say("Step of the turn"), value=components.STEPS[stage])
    )


def _already_on_the_board(ledger: Ledger) -> None:
    ledger.consequences = [replace(fact, on_board=False) for fact in ledger.consequences]
