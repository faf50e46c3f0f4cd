"""Free actions. Each belongs to the bloc that earned it, in whoever's phase that was."""

from companion.engine.text import Text, say, say_in
from companion.games.defcon_1 import versions
from companion.games.defcon_1.components.pieces import UNITS, Bloc
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import FreeAction
from companion.games.defcon_1.state import Owed, Reward, State

FREE_ACTIONS: dict[FreeAction, Text] = {
    "control": say_in("deed", "Take control"),
    "attack": say("Free attack"),
    "destabilize": say("Free destabilization"),
}

# What pays for each action, best first. Any mission's reward can become a destabilization.
_PAID_BY: dict[FreeAction, tuple[tuple[Owed, ...], ...]] = {
    "control": (("control",),),
    "attack": (("raid",), ("attack",)),
    "destabilize": (("destabilize",), ("attack", "control")),
}


def name(action: Owed) -> Text:
    if action == "raid":
        return say("{label}: {value}", label=UNITS["rdp"], value=say("attack anywhere"))
    return FREE_ACTIONS[action]


def _payers(state: State, action: FreeAction) -> list[Reward]:
    return [each for kinds in _PAID_BY[action] for each in state.rewards if each.action in kinds]


def owed(state: State, bloc: Bloc, action: FreeAction) -> Owed | None:
    """The bloc's reward that would pay for an action."""
    return next((each.action for each in _payers(state, action) if each.bloc == bloc), None)


def grant(ledger: Ledger, bloc: Bloc, *actions: Owed) -> None:
    for action in actions:
        if not ledger.state.light:
            ledger.set(rewards=(*ledger.state.rewards, Reward(bloc, action)))
        ledger.tell(bloc, name(action), on_board=False)


def claim(ledger: Ledger, bloc: Bloc, action: FreeAction, *, by_rdp: bool = False) -> None:
    if ledger.state.light:
        return
    payers = _payers(ledger.state, action)
    own = [each for each in payers if each.bloc == bloc]
    fitting = [each for each in own if by_rdp or each.action != "raid"]
    if not own:
        ledger.object("no_reward", "missions", say("Enter the mission that gives this first."))
    elif not fitting:
        ledger.object("raid", "using", say("Only the 13th RDP makes that attack."))
    spent = payers if versions.pools_rewards(ledger.state) else (fitting or own)
    if spent:
        left = list(ledger.state.rewards)
        left.remove(spent[0])
        ledger.set(rewards=tuple(left))


def waiting(state: State) -> tuple[Bloc, ...]:
    """The blocs that have a reward or a triggered ability to use now."""
    blocs = [each.bloc for each in state.rewards] + [each.bloc for each in state.chances]
    return tuple(dict.fromkeys(blocs))


def may_decline(state: State, bloc: Bloc) -> bool:
    """Outside its own phase, `done` gives up what a bloc was offered, and nothing more."""
    outside = bloc not in state.queue[:1]
    return outside and bloc in waiting(state) and not versions.pools_rewards(state)


def lapse(ledger: Ledger, *blocs: Bloc) -> None:
    state = ledger.state
    for reward in state.rewards:
        if reward.bloc in blocs:
            unused = say("left unused: {action}", action=name(reward.action))
            ledger.tell(reward.bloc, unused, on_board=False)
    ledger.set(
        rewards=tuple(each for each in state.rewards if each.bloc not in blocs),
        chances=tuple(each for each in state.chances if each.bloc not in blocs),
    )
