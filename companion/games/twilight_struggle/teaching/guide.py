"""What to do now, in this game's own numbers."""

from collections.abc import Iterator

from companion.engine.teaching import GuideStep
from companion.engine.text import Text, listed, percent, say, say_n
from companion.games.twilight_struggle.components.map import AREA_NAMES, REGIONS
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, US, USSR, Side, other
from companion.games.twilight_struggle.components.summaries import summary
from companion.games.twilight_struggle.rules import endings, modifiers, turn
from companion.games.twilight_struggle.rules.headlines import Headlines, chosen_together
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.playing import PlayCard
from companion.games.twilight_struggle.rules.questions import (
    Choice,
    DiceQuestion,
    Question,
    question,
)
from companion.games.twilight_struggle.rules.rolls import Olympics
from companion.games.twilight_struggle.rules.seen import PHASE_NAMES, scoring_piles, scoring_to_come
from companion.games.twilight_struggle.state import LAST_TURN, State
from companion.games.twilight_struggle.teaching.outlook import military_matters


def guide(state: State) -> GuideStep:
    asked = question(state)
    if asked is None:
        result = endings.result(state)
        return GuideStep(PHASE_NAMES["over"], (result.reason,) if result else (), (), ("victory",))
    title = say("{label}: {value}", label=state.seat(asked.side).title, value=asked.title(state))
    if state.phase == "setup":
        return GuideStep(title, tuple(_setup(state, asked.side)), (), ("setup", "control"))
    event = asked.event(state) or _binding(state, asked)
    topics = [event] if event else []
    topics += ["turn_end"] if state.phase == "turn_end" else [asked.rule]
    if isinstance(asked, Operations):
        topics += ["influence", "coups", "realignments"]
    steps, reminders = tuple(_steps(state, asked)), tuple(_reminders(state, asked))
    return GuideStep(title, steps, reminders, tuple(dict.fromkeys(topics)))


def _setup(state: State, side: Side) -> Iterator[Text]:
    if side == USSR:
        yield say("Each side needs 8 Early War cards, and the USSR the China Card, face up.")
        yield say("The board needs the starting influence that the map here shows.")
    yield say("Look at your hand, then choose a common opening, or pick a country for each point.")


def _steps(state: State, asked: Question) -> Iterator[Text]:
    if event := asked.event(state):
        yield summary(state.card(event), state.setup.edition)
    if event == "olympic_games":
        yield from _olympics(state, asked)
    if isinstance(asked, Headlines):
        if chosen_together(state):
            yield say("Each side chooses a card in secret. Show both, then name them here.")
        else:
            yield say("The side behind in space shows its card; the other then chooses.")
        yield say("The card with more ops happens first; on a tie, the US card.")
    elif isinstance(asked, PlayCard):
        rounds = turn.rounds_of(state, asked.side)
        if not state.resolving:
            yield say("Action round {n} of {rounds}.", n=state.round, rounds=rounds)
        yield from _playing(state, asked)
    elif isinstance(asked, Operations):
        yield from _operations(state, asked)
    elif isinstance(asked, DiceQuestion):
        yield say("Roll and enter the result, or let the app roll.")
    elif state.phase == "turn_end":
        yield say("The action rounds are over, and military operations have been checked.")
        if isinstance(asked, Choice):
            yield say("A scoring card still in your hand at the end of the turn loses the game.")


def _olympics(state: State, asked: Question) -> Iterator[Text]:
    """The guest chooses, and then the dice are the host's question."""
    games = Olympics(other(asked.side)) if isinstance(asked, Choice) else asked
    if isinstance(games, Olympics):
        yield say(
            "The {host} is the host. If both take part, it wins {chance} of the time.",
            host=SIDE_NAMES[games.side],
            chance=percent(float(games.odds(state).success)),
        )


def _binding(state: State, asked: Question) -> str | None:
    """The event that dictates this action round."""
    if not isinstance(asked, PlayCard) or state.resolving:
        return None
    if trap := asked.trap(state):
        return trap
    due = asked.due(state)
    return due if due in (None, "missile_envy") else "aldrich_ames"


def _playing(state: State, asked: PlayCard) -> Iterator[Text]:
    binding = _binding(state, asked)
    if binding and binding == asked.trap(state):
        yield summary(state.card(binding), state.setup.edition)
    elif binding == "missile_envy":
        yield say(
            "Your opponent handed you Missile Envy: spend its ops. Its event does not happen."
        )
    elif not state.hands.of(asked.source()):
        if asked.legal(state):
            yield say("By the app’s count your hand is empty: play the China Card, or pass.")
        else:
            yield say("By the app’s count your hand is empty, so you pass.")
    else:
        yield say("Enter a card’s name or number, then use it for its event, for ops or in space.")
        yield say("To place influence, pick the countries straight after the card.")
        yield say("An opponent’s event happens even if you take the ops; you choose the order.")


def _operations(state: State, asked: Operations) -> Iterator[Text]:
    ways = {
        "influence": say("Influence: 1 op a point, or 2 where the opponent has control."),
        "coup": say("Coup: a die plus the ops, less twice the stability."),
        "realign": say("Realignment: 1 op a roll; the lower total loses the difference."),
    }
    yield from (ways[way] for way in asked.ways(state))


def _reminders(state: State, asked: Question) -> Iterator[Text]:
    side = asked.side
    if not isinstance(asked, Headlines | PlayCard | Operations):
        return
    if modifiers.under_crisis(state, side):
        yield say("Cuban Missile Crisis: any coup of yours loses the game.")
    if side == US and state.effect("we_will_bury_you"):
        yield say("The USSR gains 3 VP unless your next round plays UN Intervention.")
    if state.defcon == 2:
        yield say("DEFCON 2: one more step down loses the game for the side whose play it is.")
    if isinstance(asked, Operations) and (closed := modifiers.closed_regions(state)):
        yield say("No coup or realignment: {region}", region=listed(REGIONS[r] for r in closed))
    if (
        state.phase == "action"
        and military_matters(state)
        and (short := turn.military_shortfall(state).of(side))
    ):
        yield say_n(
            "You are {n} military operation short: 1 VP to the opponent at the turn’s end.",
            "You are {n} military operations short: {n} VP to the opponent at the turn’s end.",
            short,
        )
    if isinstance(asked, Operations):
        return
    if held := [AREA_NAMES[area] for area, pile in scoring_piles(state).items() if pile == "held"]:
        yield say("In a hand, so to be scored this turn: {regions}.", regions=listed(held))
    if state.round >= turn.rounds_of(state, side) - 1 and scoring_to_come(state):
        yield say("A scoring card still in your hand at the end of the turn loses the game.")
    if state.turn == LAST_TURN:
        yield say("Last turn: every region is scored after it, and the China Card gives 1 VP.")
