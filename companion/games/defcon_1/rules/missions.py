"""Mission cards and satellites. Only the size of each hand is known here."""

from companion.engine.errors import Impossible
from companion.engine.text import Text, say
from companion.games.defcon_1.components.pieces import UNITS, Bloc
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Discard, FreeAction, Mission, Satellite, TakeControl
from companion.games.defcon_1.rules import areas, production, research
from companion.games.defcon_1.state import Owed, State

FREE_ACTIONS: dict[FreeAction, Text] = {
    "control": say("Take control"),
    "attack": say("Free attack"),
    "destabilize": say("Free destabilization"),
}


def owed_name(reward: Owed) -> Text:
    if reward == "raid":
        return say("{label}: {value}", label=UNITS["rdp"], value=say("attack anywhere"))
    return FREE_ACTIONS[reward]


def owed(state: State, action: FreeAction) -> Owed | None:
    """The reward that would pay for an action. Any mission's can become a destabilization."""
    payers: dict[FreeAction, tuple[Owed, ...]] = {
        "control": ("control",),
        "attack": ("raid", "attack"),
        "destabilize": ("destabilize", *(each for each in state.rewards if each != "raid")),
    }
    return next((reward for reward in payers[action] if reward in state.rewards), None)


def claim(ledger: Ledger, bloc: Bloc, action: FreeAction) -> Owed | None:
    ledger.on_turn(bloc)
    rewards = list(ledger.state.rewards)
    if reward := owed(ledger.state, action):
        rewards.remove(reward)
        ledger.set(rewards=tuple(rewards))
    else:
        ledger.object("no_reward", "missions", say("Enter the mission that gives this first."))
    return reward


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
    ledger.pay(move.bloc, "missions", 2, "missions")
    production.place(ledger, move.bloc, "frigate", move.oil_sea)


def mission(ledger: Ledger, move: Mission) -> None:
    bloc = move.bloc
    if move.actions:
        ledger.on_turn(bloc)
    ledger.pay(bloc, "missions", 1, "missions")
    for resource, amount in move.gain.amounts.items():
        ledger.gain(bloc, resource, amount)
    if move.technology:
        name = research.on_tree(ledger.state, bloc, move.technology).name
        if research.lacking(ledger.state, bloc, ledger.fact(f"costs.{bloc}.{move.technology}")):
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
    grant(ledger, bloc, *move.actions)


def grant(ledger: Ledger, bloc: Bloc, *actions: Owed) -> None:
    ledger.set(rewards=(*ledger.state.rewards, *actions))
    for action in actions:
        ledger.tell(bloc, owed_name(action), on_board=False)


def take_control(ledger: Ledger, move: TakeControl) -> None:
    areas.look_at(ledger, move.area)
    areas.not_own(move.bloc, move.area)
    claim(ledger, move.bloc, "control")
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
        if not state.count(bloc, "missions"):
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
