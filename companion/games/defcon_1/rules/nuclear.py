"""Phase 4: strikes, the answers to them, and missiles."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.errors import Impossible
from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.defcon_1.components.pieces import (
    BLAST,
    BOMBS,
    SHIPS,
    SHORT,
    SUPPORTS,
    UNITS,
    Bloc,
    Bomb,
    yields_name,
)
from companion.games.defcon_1.components.tracks import Track
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import BuildMissile, Hit, Launch, Strike, Unrest
from companion.games.defcon_1.rules import areas, elites, named_areas
from companion.games.defcon_1.state import Response, State

MISSILE_COST = 3
INTERCEPTION_COST = 3
STORES: dict[Launch, Track] = {"silo": "silo", "ssbn": "aboard", "dead_hand": "dead_hand"}
LAUNCHES: dict[Launch, Text] = {
    "silo": say("Silo"),
    "ssbn": UNITS["ssbn"],
    "dead_hand": say("Dead Hand"),
}


def builds_missiles(state: State, bloc: Bloc) -> bool:
    return state.has(bloc, "a_bomb") and state.has(bloc, "icbm")


def build_missile(ledger: Ledger, move: BuildMissile) -> None:
    bloc = move.bloc
    ledger.during(bloc, "nuclear_production")
    ledger.at_defcon(bloc, 3)
    ledger.needs(bloc, "a_bomb")
    ledger.needs(bloc, "icbm")
    _carried(ledger, bloc, move.place)
    ledger.pay(bloc, "uranium", MISSILE_COST, "missiles")
    ledger.add(bloc, STORES[move.place], 1)
    ledger.advice.append(say("It can be fired from next turn, at DEFCON 1."))


def _carried(ledger: Ledger, bloc: Bloc, place: Launch) -> None:
    if place == "ssbn" and not (ledger.state.light or ledger.state.owned(bloc, "ssbn")):
        ledger.object("no_ssbn", "missiles", say("There is no SSBN to carry it."))


def strike(ledger: Ledger, move: Strike) -> None:
    areas.look_at(ledger, *move.hits)
    for hit in move.hits:
        if hit.unit in SUPPORTS:
            raise Impossible(say("Special units are not on the map, so no strike reaches them."))
        ledger.hostile(move.bloc, hit.holder, hit.colour)
        elites.in_play(ledger, hit.holder, hit.unit)
        if hit.unit in SHIPS and hit.holder is None:
            ledger.object("no_unit", "units", say("{unit}: never neutral.", unit=UNITS[hit.unit]))
    _launch(ledger, move)
    if move.intercepted:
        ledger.counter("atlantic_alliance", "star_wars", move.bloc)
        ledger.pay("atlantic_alliance", "research", INTERCEPTION_COST, "strikes")
        ledger.note(say("The missile is shot down"), on_board=False)
        return
    for hit in move.hits:
        _devastate(ledger, move.bomb, hit)
    for victim in ledger.state.order:
        struck = [hit for hit in move.hits if hit.holder == victim]
        doomed = sum(hit.missiles for hit in struck)
        answers = bool(struck) and victim != move.bloc and may_respond(ledger.state, victim)
        if answers:
            ledger.note(say("{bloc}: may fire back at once", bloc=SHORT[victim]), on_board=False)
        if answers and _is_armed(ledger.state, victim):
            ledger.set(responses=(*ledger.state.responses, Response(victim, move.bloc, doomed)))
        else:
            ledger.add(victim, "silo", -doomed)


def may_respond(state: State, bloc: Bloc) -> bool:
    """Light tracking counts no missile: it recalls the right, and the table plays it out."""
    ready = state.applies(bloc, "automatic_response") or state.applies(bloc, "dead_hand")
    return ready and (state.light or _is_armed(state, bloc)) and bloc in state.playing


def _is_armed(state: State, bloc: Bloc) -> bool:
    return state.missiles(bloc) + state.count(bloc, "dead_hand") > 0


def _launch(ledger: Ledger, move: Strike) -> None:
    state, bloc = ledger.state, move.bloc
    if state.is_firing_back(bloc):
        *others, response = state.responses
        if all(hit.holder != response.against for hit in move.hits):
            ledger.object("response", "strikes", say("A response is aimed at the bloc that fired."))
        if move.launch == "silo":
            ledger.set(responses=(*others, replace(response, doomed=max(0, response.doomed - 1))))
    else:
        ledger.during(bloc, "strikes")
        ledger.at_defcon(bloc, 1)
        if move.launch == "dead_hand":
            ledger.object("dead_hand", "strikes", say("The Dead Hand missile only fires back."))
    ledger.needs(bloc, move.bomb)
    _carried(ledger, bloc, move.launch)
    if move.launch == "ssbn" and move.bomb == "tsar_bomba":
        ledger.object("too_heavy", "strikes", say("An SSBN cannot fire the Tsar Bomba."))
    at_sea = any(hit.unit in SHIPS for hit in move.hits)
    if len(move.hits) > (reach := 1 if at_sea else BLAST[move.bomb]):
        text = say("{bomb}: too many areas, {n} at most here.", bomb=BOMBS[move.bomb], n=reach)
        ledger.object("blast", "strikes", text)
    ledger.pay(bloc, STORES[move.launch], 1, "strikes")


def _devastate(ledger: Ledger, bomb: Bomb, hit: Hit) -> None:
    """The area keeps its holder. An A-bomb spares what it yields."""
    holder = hit.holder
    if hit.unit == "kotin":
        ledger.note(say("The Kotin survives"), on_board=False)
    elif hit.unit is not None:
        elites.move(ledger, holder, hit.unit, "play", "removed")
        ledger.note(say("Out of the game for good: {unit}", unit=UNITS[hit.unit]))
        if holder:
            ledger.add(holder, "removed", 1, quietly=True)
    if bomb != "a_bomb" and hit.name:
        ledger.set(ruined=ledger.state.ruined | {hit.name})
    ruins = bomb != "a_bomb" and bool(hit.yields)
    if ruins:
        ledger.note(say("Nuke marker on: {icons}", icons=yields_name(hit.yields)))
    # A sea yields only to the ship that is in it.
    if holder and hit.pirates and hit.unit in SHIPS:
        areas.leave_sea(ledger, holder, "pirates")
    elif holder and (ruins or hit.unit in SHIPS):
        if hit.unstable and (marker := areas.lift_unrest(ledger, hit)):
            areas.add_unrest(ledger, holder, Unrest(level=marker.level))
        areas.count_icons(ledger, holder, hit.yields, -1)
    if ruins:
        named_areas.follow(ledger, hit, yields=())


def can_intercept(state: State, striker: Bloc) -> bool:
    shield: Bloc = "atlantic_alliance"
    watching = shield in state.playing and state.applies(shield, "star_wars")
    return watching and striker in state.rivals(shield)


def interceptions(state: State, move: Move) -> Iterator[tuple[Text, Strike]]:
    """The strike again, shot down: the Alliance often answers once it has been entered."""
    if isinstance(move, Strike) and not move.intercepted and can_intercept(state, move.bloc):
        yield say("Shot down by Star Wars"), move.model_copy(update={"intercepted": True})
