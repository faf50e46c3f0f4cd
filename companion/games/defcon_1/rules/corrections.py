"""Making the app match the board."""

from companion.engine.consequences import Changed
from companion.engine.errors import Impossible
from companion.engine.text import Text, joined, listed, say, say_in, verbatim
from companion.games.defcon_1.box import Program, name_of, stated
from companion.games.defcon_1.components.pieces import (
    BLOCS,
    BUILT_WITH,
    SHORT,
    UNITS,
    WHEREABOUTS,
    Bloc,
    holder_name,
    initiative,
    yields_name,
)
from companion.games.defcon_1.components.places import area_name
from companion.games.defcon_1.components.steps import PHASE_OF, STEPS
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import CorrectArea, CorrectBloc, CorrectTable, Unrest
from companion.games.defcon_1.rules import income, named_areas, turns, uses
from companion.games.defcon_1.state import State

STAGES = {
    "none": say("not started"),
    "started": say("first step paid"),
    "developed": say("developed"),
}
# The shared markers, with the least and the most that each can show.
MARKERS = {
    "defcon": (verbatim("DEFCON"), 1, 5),
    "defcon_space": (say("Space within the level"), 1, 30),
    "space": (say("Space race"), 0, 40),
    "tecsat": (say("TECSAT tiles active"), 0, 3),
}


def stage(state: State, bloc: Bloc, technology: str) -> str:
    if state.has(bloc, technology):
        return "developed"
    return "started" if technology in state.blocs[bloc].started else "none"


def unrest_name(marker: Unrest) -> Text:
    return joined((yields_name(marker.yields), f"({'I' * marker.level})"), " ")


def correct_bloc(ledger: Ledger, move: CorrectBloc) -> None:
    bloc = move.bloc
    ledger.played(bloc)
    for track, value in move.counts.items():
        ledger.put(bloc, track, value)
    if move.areas:
        ledger.fact(f"income.{bloc}")
        state = ledger.state
        shifts = {icon: n - income.opening(state, bloc, icon) for icon, n in move.areas.items()}
        ledger.change(bloc, conquered={**state.blocs[bloc].conquered, **shifts})
    if move.unstable is not None:
        ledger.change(bloc, unstable=move.unstable)
        _list(ledger, bloc, say("Unstable areas"), [unrest_name(each) for each in move.unstable])
    for key, reached in move.technologies.items():
        _set_stage(ledger, bloc, key, reached)
    for elite, where in move.elites.items():
        ledger.needs(bloc, BUILT_WITH[elite])
        ledger.change(bloc, elites={**ledger.state.blocs[bloc].elites, elite: where})
        _list(ledger, bloc, UNITS[elite], [WHEREABOUTS[where]])
    if move.used is not None:
        names = uses.once_a_turn(ledger.state, bloc)
        ledger.change(bloc, used=frozenset(move.used))
        _list(ledger, bloc, say("Already used"), [names.get(u, verbatim(u)) for u in move.used])
    if move.player is not None:
        ledger.change(bloc, player=move.player.strip())
        ledger.note(ledger.state.seat(bloc).title, on_board=False)


def _list(ledger: Ledger, bloc: Bloc, label: Text, names: list[Text]) -> None:
    value = listed(names) if names else verbatim("–")
    ledger.tell(bloc, say("{label}: {value}", label=label, value=value), on_board=False)


def _set_stage(ledger: Ledger, bloc: Bloc, key: str, reached: str) -> None:
    """No price and no bonus: the counts are corrected separately."""
    state, board = ledger.state, ledger.state.blocs[bloc]
    name = name_of(state.box, key)
    if key not in state.tree(bloc):
        raise Impossible(say("{bloc}: {name} is not on its tree.", bloc=BLOCS[bloc], name=name))
    started = {other: turn for other, turn in board.started.items() if other != key}
    if reached == "started":
        started[key] = state.turn - 1
    developed = board.developed | {key} if reached == "developed" else board.developed - {key}
    ledger.change(bloc, started=started, developed=developed)
    if stage(ledger.state, bloc, key) != reached:
        raise Impossible(say("{name} costs 0, so it is always developed.", name=name))
    before = STAGES[stage(state, bloc, key)]
    ledger.consequences.append(Changed(SHORT[bloc], name, before, STAGES[reached]))


def correct_table(ledger: Ledger, move: CorrectTable) -> None:
    markers = {
        "defcon": (verbatim("DEFCON"), say("level")),
        "defcon_space": (verbatim("DEFCON"), say("marker")),
        "space": (say("Space race"), say("marker")),
        "tecsat": (say("Space race"), verbatim("TECSAT")),
    }
    for field, (subject, track) in markers.items():
        before, after = getattr(ledger.state, field), getattr(move, field)
        if after not in (None, before):
            ledger.set(**{field: after})
            ledger.consequences.append(Changed(subject, track, before, after))
    if ledger.state.defcon == 1:
        ledger.set(defcon_space=1)
    _hand_out_tiles(ledger)
    if move.ally and (wildcard := ledger.state.setup.rules.wildcard):
        ledger.set(ally=move.ally)
        ledger.tell(wildcard, say("allied with: {blocs}", blocs=BLOCS[move.ally]), on_board=False)
    if move.order is not None:
        if sorted(move.order) != sorted(ledger.state.order):
            raise Impossible(say("The initiative track holds each played bloc once."))
        ledger.note(initiative(move.order), opposite=initiative(ledger.state.order))
        ledger.set(order=move.order)
    if move.step or move.active or (move.order and ledger.state.queue):
        _go_to(ledger, move)


def area_status(state: State, name: str) -> Text:
    found = named_areas.now(state, name)
    unrest = [f"({'I' * found.unrest})"] if found.unrest else []
    return joined([holder_name(found.holder), *unrest], " ")


def correct_area(ledger: Ledger, move: CorrectArea) -> None:
    printed = ledger.fact(f"areas.{move.name}")
    ledger.played(move.holder)
    if move.holder is None and printed.colour in ledger.state.blocs:
        raise Impossible(say("A played bloc's main area is never neutral."))
    area = named_areas.area(ledger.state, move.name)
    named_areas.follow(ledger, area, holder=move.holder, unrest=move.unrest)
    before, after = (area_status(each, move.name) for each in (ledger.before, ledger.state))
    ledger.consequences.append(
        Changed(area_name(move.name), say_in("change", "Held by"), before, after)
    )


def _hand_out_tiles(ledger: Ledger) -> None:
    typed = ledger.state.box.space
    for number in range(1, ledger.state.space + 1):
        program = typed.get(str(number)) or Program(**stated(f"space.{number}"))
        owner, blocs = program.owner, ledger.state.blocs
        if owner and owner in blocs and program.technology:
            ledger.change(owner, tiles=blocs[owner].tiles | {program.technology})


def _go_to(ledger: Ledger, move: CorrectTable) -> None:
    state = ledger.state
    step = move.step or state.step
    if not state.phase or not PHASE_OF[step]:
        raise Impossible(say("Play can only be moved between phases 1 and 5 of this turn."))
    queue = turns.line_up(state, step) or state.nuclear_order
    if move.active is not None and move.active not in queue:
        raise Impossible(
            say("{bloc}: nothing left to play in this phase.", bloc=BLOCS[move.active])
        )
    queue = queue[queue.index(move.active) if move.active else 0 :]
    turns.close_responses(ledger)
    ledger.set(step=step, queue=queue, begun=False, rewards=(), chances=())
    ledger.note(joined((STEPS[step], BLOCS[queue[0]])), on_board=False)
