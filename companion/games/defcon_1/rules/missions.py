"""Mission cards and satellites. Only the size of each hand is known here."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Discard, Mission, Satellite, TakeControl
from companion.games.defcon_1.rules import areas, production, research, rewards


def discard(ledger: Ledger, move: Discard) -> None:
    ledger.on_turn(move.bloc)
    if move.bonus == "research":
        ledger.pay(move.bloc, "missions", 1, "missions")
        ledger.gain(move.bloc, "research", 1)
        return
    if ledger.state.phase not in (3, 5):
        text = say("Missions buy a frigate in Production and Operations only.")
        ledger.object("wrong_phase", "missions", text)
    production.can_build(ledger, move.bloc, "frigate")
    production.needs_a_factory(ledger, move.bloc)
    ledger.pay(move.bloc, "missions", 2, "missions")
    production.place(ledger, move.bloc, "frigate", move.oil_sea)


def mission(ledger: Ledger, move: Mission) -> None:
    bloc = move.bloc
    if move.actions and not ledger.state.phase:
        ledger.on_turn(bloc)
    ledger.pay(bloc, "missions", 1, "missions")
    for resource, amount in move.gain.amounts.items():
        ledger.gain(bloc, resource, amount)
    if move.technology:
        name = research.on_tree(ledger.state, bloc, move.technology).name
        if research.lacking(ledger.state, bloc, research.cost_of(ledger, bloc, move.technology)):
            lost = say("{name} is lost for want of its prerequisite", name=name)
            ledger.tell(bloc, lost, on_board=False)
        else:
            research.complete(ledger, bloc, move.technology)
    ledger.gain(bloc, "missions", move.cards)
    ledger.add(bloc, "satellite", move.satellites)
    research.advance(ledger, bloc, move.space)
    for unit in move.units:
        production.place(ledger, bloc, unit)
    areas.enter_sea(ledger, bloc, move.oil_sea)
    rewards.grant(ledger, bloc, *move.actions)


def take_control(ledger: Ledger, move: TakeControl) -> None:
    areas.look_at(ledger, move.area)
    areas.not_own(move.bloc, move.area)
    rewards.claim(ledger, move.bloc, "control")
    areas.open_to_force(ledger, move.bloc, move.area)
    areas.take(ledger, move.bloc, move.area)


def satellite(ledger: Ledger, move: Satellite) -> None:
    state, bloc = ledger.state, move.bloc
    ledger.on_turn(bloc)
    if list(research.TECSAT).index(move.use) >= state.tecsat:
        ledger.object("tecsat", "satellites", say("That TECSAT tile is not active yet."))
    ledger.pay(bloc, "satellite", 1, "satellites")
    ledger.add(bloc, "spent_satellite", min(1, state.count(bloc, "satellite")), quietly=True)
    if move.use == "recon":
        if state.phase != 5:
            ledger.object("wrong_phase", "satellites", say("Recon is for Operations only."))
        ledger.tell(bloc, say("one unit redeploys once more"))
    elif move.use == "communication":
        if not state.affords(bloc, "missions"):
            ledger.object("no_mission", "satellites", say("There is no mission to discard."))
        ledger.tell(bloc, say("discard a mission, draw 3, keep 1, put 2 under the deck"))
    else:
        if move.victim is None or move.victim == bloc:
            raise Impossible(say("Choose another bloc as the target."))
        ledger.played(move.victim)
        ledger.hostile(bloc, move.victim)
        ledger.pay(move.victim, "missions", 1, "satellites")
    if state.applies(bloc, "space_agency"):
        ledger.gain(bloc, "influence", 1)
