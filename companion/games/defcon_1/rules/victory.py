"""How a game ends, and who placed where."""

from decimal import Decimal

from companion.engine.errors import Impossible
from companion.engine.results import Placing, Result, ranked
from companion.engine.text import joined, listed, say, say_in, verbatim
from companion.games.defcon_1.components.pieces import BLOCS, SHORT, Bloc
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Concede, EndGame, Victory
from companion.games.defcon_1.rules import ranking, turns
from companion.games.defcon_1.state import Ending, State


def side_of(state: State, bloc: Bloc) -> tuple[Bloc, ...]:
    """Allies win together; a wildcard that has walked out does not."""
    gone = set(state.conceded) & {state.setup.rules.wildcard}
    return tuple(each for each in (bloc, *state.allies(bloc)) if each not in gone)


def victory(ledger: Ledger, move: Victory) -> None:
    state, won_by = ledger.state, ledger.state.setup.rules.won_by
    ledger.played(*move.progress)
    if move.bloc in state.conceded:
        raise Impossible(say("That bloc has conceded."))
    if won_by == "concession":
        ledger.object("by_concession", "victory", say("This mode ends only by concession."))
    if won_by == "objective" and move.core_lost:
        text = say("An objective wins only while the bloc holds its own core area.")
        ledger.object("core_lost", "victory", text)
    winners = side_of(state, move.bloc)
    ending = Ending("objective" if won_by == "objective" else "scenario", winners, move.progress)
    _end(ledger, ending)


def concede(ledger: Ledger, move: Concede) -> None:
    if move.bloc in ledger.state.conceded:
        raise Impossible(say("That bloc has conceded."))
    ledger.set(conceded=(*ledger.state.conceded, move.bloc))
    state = ledger.state
    left = [bloc for bloc in state.playing if bloc != state.setup.rules.wildcard]
    if set(left) <= set(winners := side_of(state, left[0])):
        _end(ledger, Ending("concession", winners))
    else:
        ledger.note(say("Its pieces stay on the map, and play goes on"), on_board=False)
        turns.leave(ledger, move.bloc)


def end_game(ledger: Ledger, move: EndGame) -> None:
    ledger.played(*move.progress)
    _end(ledger, Ending("stopped", (), move.progress))


def _end(ledger: Ledger, ending: Ending) -> None:
    ledger.set(ending=ending)
    if ending.winners:
        names = listed(BLOCS[bloc] for bloc in ending.winners)
        ledger.note(say("The game ends. Victory: {blocs}", blocs=names), on_board=False)
    for bloc, progress in ending.progress.items():
        if bloc not in ending.winners:
            score = ranking.shown(ranking.percentage(progress))
            ledger.note(joined((SHORT[bloc], score), " "), on_board=False)


def result(state: State) -> Result | None:
    if (ending := state.ending) is None:
        return None

    def standing(bloc: Bloc) -> tuple[bool, Decimal, bool]:
        if bloc in ending.winners:
            return True, Decimal(0), True
        progress = ending.progress.get(bloc)
        # Allies lose together, so conceding first costs a place only to a bloc on its own.
        stayed = any(each not in state.conceded for each in (bloc, *state.allies(bloc)))
        lasted = stayed or ending.how == "concession"
        return False, ranking.percentage(progress) if progress else Decimal(-1), lasted

    places = ranked(state.order, standing)
    winners = listed(BLOCS[bloc] for place, bloc in places if place == 1)
    reason = {
        "objective": say("Objective fulfilled: {blocs}.", blocs=winners),
        "scenario": say("The scenario's goal is reached: {blocs}.", blocs=winners),
        "concession": say("Victory by concession: {blocs}.", blocs=winners),
        "stopped": say("Closest to the objective: {blocs}.", blocs=winners)
        if ending.progress
        else say("The game was stopped with no objective scored."),
    }[ending.how]
    placings = tuple(_placing(state, ending, place, bloc) for place, bloc in places)
    return Result(placings, reason, cut_short=ending.how == "stopped")


def _placing(state: State, ending: Ending, place: int, bloc: Bloc) -> Placing:
    seat = state.seat(bloc)
    if bloc in ending.winners and ending.how == "objective":
        return Placing(seat, place, Decimal(100), ranking.shown(Decimal(100)))
    if bloc in ending.winners:
        return Placing(seat, place, None, say_in("result", "Victory"))
    if bloc in ending.progress:
        return ranking.placing(seat, place, ending.progress[bloc])
    return Placing(seat, place, None, say("Conceded") if bloc in state.conceded else verbatim("–"))
