"""What to do now. Everybody sees it, so it never says how much money a player has."""

from companion.engine.teaching import GuideStep
from companion.engine.text import Text, say, say_n
from companion.games.one_more_barrel.components import Colour, Phase, pacifism_shift
from companion.games.one_more_barrel.rules import rebels, support, turns
from companion.games.one_more_barrel.state import State

_OPENING_PURCHASES = say(
    "Buy troops and logistics at $1 each, and put them on the border territory."
)
# By what is due: the steps, and the rules behind them.
_STEPS: dict[str, tuple[tuple[Text, ...], tuple[str, ...]]] = {
    "box_facts": (
        (say("Find the figure on the board and enter it. It will not be asked for again."),),
        ("box_facts",),
    ),
    "muster": (
        (
            say("Put every marker on 0, and the oil price on $0.50."),
            say("Everybody starts with $10, and the last player with $12. Keep it hidden."),
            _OPENING_PURCHASES,
        ),
        ("setup", "pacifism"),
    ),
    "action": (
        (
            say("Put a pawn on a free action space, then carry the action out."),
            say("Selling oil and trading cost no action."),
        ),
        ("actions", "purchases", "developments", "selling"),
    ),
    "move": (
        (
            say("One move takes a group of units to an adjacent place."),
            say("Stop on entering an unexplored region or a conflict."),
            say("Ask for support before attacking: each ally gets one free move."),
        ),
        ("moves", "support", "retreat"),
    ),
    "reinforce": (
        (
            say("Allies who agreed to support the attack may move in first."),
            say("Roll a die, and add the white pieces that it brings to the local army."),
        ),
        ("local_army",),
    ),
    "battle": (
        (
            say("Allies agree who takes the region and who loses troops first."),
            say("Roll the black die for the players and the white die for the local army."),
        ),
        ("battles", "alliances"),
    ),
    "rebels": (
        (
            say("Rebels out of play start in an eastern region that nobody holds."),
            say("They start outside the country only if the whole east is held."),
            say("Otherwise move them, strengthen them, or attack in or next to their region."),
        ),
        ("rebels", "attacks", "damage", "joint"),
    ),
    "repair": ((say("Pay for the damage at once, or lose the building."),), ("damage",)),
    "check_pacifism": (
        (
            say("Compare each army with its media limit, move the markers, then pay the fines."),
            say("Count the players who sold this turn, and move the price marker."),
            say("Set the new order, take back the action pawns and move the turn marker."),
        ),
        ("pacifism", "fines", "price", "collection"),
    ),
    "pay_fine": (
        (say("Sell oil, or take troops off the board at $1 each, to cover the fine."),),
        ("fines",),
    ),
    "set_price": (
        (
            say("Count the players who sold this turn, and move the price marker."),
            say("Then each player collects oil; what cannot be stored is lost."),
        ),
        ("price", "collection"),
    ),
    "collect": (
        (say("Choose which barrels go to your reserve. What cannot be stored is lost."),),
        ("collection",),
    ),
    "checks": (
        (
            say("In turn order, each player takes two actions on the board."),
            say("Fight the battles, then play any rebels. The calculators give the odds."),
            say("Bring the sheet up to date: it says what to move and pay."),
            say("Then each player collects oil; what cannot be stored is lost."),
        ),
        ("turn", "actions", "battles", "pacifism", "price", "collection"),
    ),
    "final_count": (
        (say("Enter what each player owns. Barrels on the board count too."),),
        ("final_count", "share_out"),
    ),
    "next_turn": (
        (say("Set the new order, take back the action pawns and move the turn marker."),),
        ("order", "turn"),
    ),
}


def guide(state: State) -> GuideStep:
    if state.over:
        steps = (say("Show your money. If the cash on the table differs, match the board."),)
        return GuideStep(say("Final count"), steps, topics=("final_count", "share_out"))
    colour, kind = turns.due(state)[0]
    words, topics = _STEPS[kind]
    if kind == "next_turn" and state.turn == state.last_turn:
        words = (say("Settle any deals, then make the final count."),)
        topics = "final_count", "share_out"
    elif kind == "checks" and state.turn == 1:
        words, topics = (_OPENING_PURCHASES, *words), ("setup", *topics)
    elif kind == "checks" and state.turn == state.turns_per_phase + 1:
        place = say("Fight the battles. Then each player puts a rebel die, on 1, in the east.")
        words, topics = (words[0], place, *words[2:]), ("rebels", *topics)
    elif kind == "checks" and state.phase is Phase.GUERRILLA:
        topics = ("rebels", "attacks", *topics)
    elif kind == "checks" and state.phase is Phase.GOVERNMENT:
        pump = say("Every region held produces: half for its holder, half for the government.")
        words, topics = (*words[:2], pump, *words[2:]), ("government", *topics)
    elif kind == "set_price" and state.phase is Phase.GOVERNMENT:
        topics = (*topics, "government")
    elif kind == "battle" and all(len(state.regions[n].troops) < 2 for n in state.unfought):
        words, topics = words[1:], topics[:1]
    elif kind == "reinforce" and not support.supporters(state):
        words = words[1:]
    elif kind == "rebels" and colour and rebels.must_be_placed(state, colour):
        words = (
            say("Every player places a rebel die in the first turn of the guerrilla."),
            *words[:2],
        )
    if colour is None or kind == "muster":
        return GuideStep(say("The whole table"), words, _phase_reminders(state), topics)
    own = _own_reminders(state, colour) if kind in ("action", "move") else ()
    return GuideStep(state.seat(colour).title, words, (*own, *_phase_reminders(state)), topics)


def _own_reminders(state: State, colour: Colour) -> tuple[Text, ...]:
    player, found = state.players[colour], []
    if (rise := pacifism_shift(state.troops(colour), player.media)) > 0:
        found.append(say("Over the media limit: pacifism will rise by {n} this turn.", n=rise))
    if not player.spoken and player.pacifism and state.turn == 2 * state.turns_per_phase:
        found.append(say("This is the last turn for the speech to the nation."))
    if not player.cash_counted:
        found.append(say("This player’s cash is not known. Match the board to enter it."))
    idle = sum(not state.can_produce(region) for region in state.held_by(colour))
    if idle and state.phase is Phase.GOVERNMENT:
        found.append(
            say_n(
                "{n} region lacks the logistics to produce, and will be penalized.",
                "{n} regions lack the logistics to produce, and will be penalized.",
                idle,
            )
        )
    return tuple(found)


def _phase_reminders(state: State) -> tuple[Text, ...]:
    if state.turn == state.last_turn:
        return (say("Last turn: the final count takes ten times each pacifism fine."),)
    if state.turn == state.turns_per_phase:
        return (say("From next turn, rebels appear and the local army gets no reinforcements."),)
    if state.turn == 2 * state.turns_per_phase:
        return (say("From next turn, every region held must produce for the government."),)
    return ()
