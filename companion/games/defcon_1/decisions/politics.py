"""Phase 2: coups and destabilization; and the control that a mission gives."""

from collections.abc import Iterator

from companion.engine.form_parts import Answers
from companion.engine.text import say
from companion.games.defcon_1.components.pieces import SHORT
from companion.games.defcon_1.decisions import areas
from companion.games.defcon_1.decisions.asking import Asking
from companion.games.defcon_1.decisions.facts import NOBODY, bloc_of, blocs_or
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Area, Coup, Destabilize, FreeAction, TakeControl
from companion.games.defcon_1.rules import politics, rewards
from companion.games.defcon_1.state import State


def coup(ask: Asking) -> None:
    bloc = ask.bloc
    details = areas.wants_details(ask)
    area = areas.choose(ask, lambda each: Coup(bloc=bloc, area=each), details=details, ripe=True)
    if area is None:
        ask.price(influence=1)
        ask.stocks("influence")
    ask.play(ACTIONS["coup"], _struggle(ask, area) if area else None)


def _struggle(ask: Asking, area: Area) -> Coup:
    state, bloc, contester = ask.state, ask.bloc, None
    if area.holder is None:
        unnamed = areas.known(state, area)
        contester = bloc_of(
            ask.pick(
                "opponent",
                say("Contested by"),
                blocs_or(say("Nobody"), ask.others),
                lambda each: Coup(bloc=bloc, area=unnamed, opponent=bloc_of(each)),
                NOBODY,
            )
        )
    if (opponent := area.holder or contester) is None:
        return Coup(bloc=bloc, area=area)
    entry = int(area.holder is None)
    first = ask.count("opponent_bid", say("Opponent's bid"), opponent, "influence", spent=entry)
    needed = politics.bid_to_win(state, bloc, opponent, first)
    likely = needed if state.affords(bloc, "influence", needed + 1) else 0
    second = ask.count("bid", say("Your bid"), bloc, "influence", likely, spent=1)
    ask.form.note(say("{bloc}: a bid of {n} wins", bloc=SHORT[bloc], n=needed), "accent")
    return Coup(bloc=bloc, area=area, opponent=contester, opponent_bid=first, bid=second)


def coup_answers(state: State, move: Coup) -> Iterator[Answers]:
    bids = {"opponent": move.opponent or NOBODY, "opponent_bid": move.opponent_bid, "bid": move.bid}
    yield {**areas.answers(state, move.area, ripe=True), **bids}


def free(ask: Asking, action: FreeAction) -> bool:
    owed = rewards.owed(ask.state, ask.bloc, action) is not None
    if not (owed or ask.form.answers.get("reward") is True):
        return False
    return ask.form.switch("reward", say("Free, as a reward"), owed)


def destabilize(ask: Asking) -> None:
    with ask.form.line():
        reward, details = free(ask, "destabilize"), areas.wants_details(ask)

    def move(area: Area) -> Destabilize:
        return Destabilize(bloc=ask.bloc, area=area, reward=reward)

    area = areas.choose(ask, move, details=details, silo=False)
    check = say("A rival's area must have no unit or protection, and not be in its core.")
    ask.form.note(check, "small")
    if not (area or reward):
        ask.price(influence=1)
    ask.play(ACTIONS["destabilize"], move(area) if area else None, at_once=True)


def destabilize_answers(state: State, move: Destabilize) -> Iterator[Answers]:
    yield {**areas.answers(state, move.area), "reward": move.reward}


def take_control(ask: Asking) -> None:
    def move(area: Area) -> TakeControl:
        return TakeControl(bloc=ask.bloc, area=area)

    area = areas.choose(ask, move, details=areas.wants_details(ask))
    if ask.state.light:
        ask.form.note(say("The DEFCON track and both incomes follow the area."), "muted")
    ask.play(ACTIONS["take_control"], move(area) if area else None, at_once=True)


def control_answers(state: State, move: TakeControl) -> Iterator[Answers]:
    yield areas.answers(state, move.area)
