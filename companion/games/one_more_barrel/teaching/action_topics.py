"""The reference on the game as a whole, and on the actions."""

from companion.engine.teaching import Topic
from companion.engine.text import say

_GAME = say("The game")
_ACTIONS = say("Actions")

TOPICS = (
    Topic(
        "money",
        _GAME,
        say("The aim, and money"),
        (
            say(
                "The richest player after the final count wins. The rulebook advises hiding "
                "your money."
            ),
        ),
        rulings=(
            say("Payments are public, as they are at the table; totals show only when asked for."),
            say(
                "Nobody may spend more than they have. Only the final fine can leave a player "
                "in debt."
            ),
            say(
                "In a game that is joined, cash is unknown until it is entered, and is taken to"
                " cover every payment."
            ),
        ),
    ),
    Topic(
        "setup",
        _GAME,
        say("Setting up"),
        (
            say(
                "Roll for the order of play. Everybody takes $10, and the last player $2 more. "
                "All markers start on 0 and oil at $0.50."
            ),
            say(
                "Each player then buys any number of troops and logistics at $1 each, for the "
                "border territory. The invasion starts from there, in the south."
            ),
        ),
    ),
    Topic(
        "turn",
        _GAME,
        say("Phases and turns"),
        (
            say(
                "Invasion, Guerrilla and Provisional government each last four turns, or five "
                "for a longer game or with three players."
            ),
            say(
                "A turn is two rounds of actions and then five checks: conflicts, rebels, "
                "pacifism, oil and turn order."
            ),
        ),
    ),
    Topic(
        "box_facts",
        _GAME,
        say("What only the board shows"),
        (
            say(
                "The regions, the battle table, the action spaces, the price and contracts "
                "tracks and the market table are printed on the components. Each figure is "
                "asked for when first needed and remembered for later games."
            ),
            say(
                "The app has no map: players say what is adjacent, and it remembers what play "
                "has shown."
            ),
        ),
        rulings=(
            say(
                "The market table and the action spaces are prefilled with our guesses, for you"
                " to check."
            ),
            say(
                "A figure is queried if it differs from the rulebook, makes a track fall or go "
                "on past its end, deals less damage at a better ratio, or gives a better price "
                "for more sellers."
            ),
        ),
    ),
    Topic(
        "actions",
        _ACTIONS,
        say("Choosing an action"),
        (
            say(
                "In turn order, each player takes a free space and carries its action out; then "
                "all do so again. A space that is taken stays closed for the turn."
            ),
            say(
                "Three players use two columns, four use three, and five use all four. "
                "Production and the new tax never close."
            ),
        ),
    ),
    Topic(
        "media",
        _ACTIONS,
        say("Media control"),
        (
            say(
                "The four spaces allow up to 3, 2, 1 and 1 points. One point is free, two cost "
                "$3 and three cost $6."
            ),
        ),
    ),
    Topic(
        "purchases",
        _ACTIONS,
        say("Purchases"),
        (
            say(
                "A space allows 10, 5 or 3 units, bought before any move. By land a unit costs "
                "$1 and goes to the border territory; by air it costs $2 and goes to any "
                "region."
            ),
            say("A player may have 15 troops on the board at most."),
        ),
        rulings=(
            say(
                "One purchase may mix land and air. Troops that land in an unexplored region "
                "invade it; logistics alone start no conflict."
            ),
            say("Troops that land in an unguarded region may take it or leave it to its holder."),
        ),
    ),
    Topic(
        "moves",
        _ACTIONS,
        say("Moves"),
        (
            say(
                "A space allows 3, 2 or 1 moves. One move takes any group of units from a place "
                "to an adjacent one; groups may split and merge."
            ),
            say(
                "Units stop in an unexplored region or a conflict, and pass freely through "
                "other players’ regions. Crossing a region whose neighbours are all held by "
                "players is free."
            ),
            say(
                "Logistics leave only a region that you hold. They belong to its holder, except "
                "on the border. From the border, one more move takes troops off the board."
            ),
        ),
    ),
    Topic(
        "support",
        _ACTIONS,
        say("Support"),
        (
            say(
                "Before attacking, a player may ask for help. Each ally who agrees gets one "
                "free move at once, and must take part in the conflict."
            ),
        ),
        rulings=(
            say(
                "Enter support just after the attack, before or after the local army’s die. The"
                " free move must bring troops into the conflict, unless the ally is there "
                "already."
            ),
            say("Each attacking move, and each landing in a conflict, is a new call for help."),
        ),
    ),
    Topic(
        "retreat",
        _ACTIONS,
        say("Retreat"),
        (
            say(
                "Troops may fall back from a conflict to a region that any player holds. One "
                "troop is lost, pacifism rises by 1, and the logistics left behind are "
                "destroyed."
            ),
            say(
                "Allies who retreat together lose one troop between them, the dice roller’s "
                "unless they agree otherwise. Each takes the point of pacifism."
            ),
        ),
        rulings=(
            say(
                "A retreat costs one move and takes all of a player’s troops. Nobody holds the "
                "border territory, so it is no refuge."
            ),
            say(
                "The troop lost adds no further pacifism. Logistics survive as long as an ally "
                "fights on."
            ),
        ),
    ),
    Topic(
        "control",
        _ACTIONS,
        say("Holding a region"),
        (
            say(
                "A conquered region stays yours even without troops, but another player may "
                "then take it by bringing in a troop."
            ),
        ),
        rulings=(
            say(
                "Buildings and stored oil change hands with the region. Troops that were "
                "already there, or that retreat there, do not take it."
            ),
        ),
    ),
    Topic(
        "developments",
        _ACTIONS,
        say("Developments"),
        (
            say(
                "A space allows 3, 2 or 1 developments: a building, a point of influence for 1 "
                "logistics unit in a region you hold, or a step on the contracts track."
            ),
            say(
                "Repeating a kind of development in the same turn costs money, even in your "
                "other action. All buildings are one kind."
            ),
        ),
        rulings=(
            say(
                "Each repeat costs $3, so three of a kind cost $6 in all, as in the rulebook’s "
                "example. A fourth or fifth costs $3 too."
            ),
            say("A game begun with the first release goes on counting repeats within each action."),
            say("You build only in regions that you hold."),
        ),
    ),
    Topic(
        "buildings",
        _ACTIONS,
        say("Buildings"),
        (
            say(
                "A region takes three buildings, paid for with its logistics. Only storage "
                "tanks may be repeated."
            ),
            say(
                "A storage tank (1) holds 4 barrels. A police station (2) adds 3 to the defence "
                "there and 1 next door. A pipeline (3) brings in 1 more barrel a turn from its "
                "region or a neighbour. A refinery (4) adds 1 barrel to production and needs 1 "
                "logistics unit fewer."
            ),
        ),
        rulings=(say("Even with a refinery, production needs 1 logistics unit."),),
    ),
    Topic(
        "contracts",
        _ACTIONS,
        say("Contracts"),
        (
            say(
                "A player who holds a region may advance one space for each development. The "
                "space reached pays its figure in the final count."
            ),
        ),
    ),
    Topic(
        "order",
        _ACTIONS,
        say("Cash and turn order"),
        (
            say(
                "A cash space pays $2. A turn order space gives its place in next turn’s order; "
                "the other players shift along."
            ),
        ),
        rulings=(say("A player who takes two turn order spaces keeps the earlier place."),),
    ),
    Topic(
        "production",
        _ACTIONS,
        say("Production"),
        (
            say(
                "Each region you hold produces its first number in barrels if it has its second "
                "number in logistics, and uses up 1 logistics unit. The barrels stay in the "
                "region."
            ),
        ),
        rulings=(say("You may leave a region out, to save its logistics."),),
    ),
    Topic(
        "tax",
        _ACTIONS,
        say("The new tax"),
        (say("Take $5 and raise your pacifism by 1. Each player may do so once a turn."),),
    ),
    Topic(
        "speech",
        _ACTIONS,
        say("The speech to the nation"),
        (
            say(
                "Once a game, in the first two phases, take the new tax space without its "
                "money. Pacifism falls by 1 from levels 1 to 3, by 2 from 4 to 6, and so on up "
                "to 5."
            ),
        ),
        rulings=(
            say(
                "The speech is that turn’s use of the new tax space, and does not add its point "
                "of pacifism."
            ),
        ),
    ),
    Topic(
        "selling",
        _ACTIONS,
        say("Selling oil"),
        (
            say(
                "On your turn, sell barrels from your reserve at the current price. It costs no "
                "action."
            ),
        ),
        rulings=(say("You may sell before your action, or after it until the next player acts."),),
    ),
    Topic(
        "trades",
        _ACTIONS,
        say("Trades"),
        (
            say(
                "Players may exchange money, oil and logistics, and cede regions. Written deals "
                "bind; spoken ones do not."
            ),
        ),
        rulings=(
            say(
                "A trade may be made at any time. Oil goes from reserve to reserve; logistics "
                "go from a region the giver holds, or the border, to the receiver’s."
            ),
            say("A player who owes a fine cannot give away the cash or oil that would pay it."),
        ),
    ),
)
