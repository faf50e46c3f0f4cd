"""The reference on the rules, in our own words."""

from companion.engine.teaching import Topic
from companion.engine.text import say

_GAME = say("The course of the game")
_CARDS = say("Cards and events")
_OPS = say("Operations")
_WINNING = say("Points and victory")
_VARIANTS = say("Variants")

RULES = (
    Topic(
        "setup",
        _GAME,
        say("Setting up"),
        (
            say(
                "Each side gets 8 Early War cards, and the USSR has the China Card face up. "
                "DEFCON starts at 5 and every other track at zero."
            ),
            say(
                "Once the fixed influence is down, the USSR places 6 more in Eastern Europe, "
                "then the US 7 in Western Europe. Austria and Finland belong to both."
            ),
        ),
    ),
    Topic(
        "editions",
        _GAME,
        say("Deluxe and 2nd edition"),
        (
            say(
                "Deluxe starts the US with 2 influence in Canada, offers seven optional cards "
                "and has a new Aldrich Ames. Lunar Orbit pays 3 and 1 VP there, and 4 and 2 in "
                "the 2nd edition."
            ),
        ),
        rulings=(
            say(
                "The map and the space race rolls are Deluxe’s in both editions: no 2nd-edition "
                "board was at hand to check them."
            ),
        ),
    ),
    Topic(
        "control",
        _GAME,
        say("Control of a country"),
        (
            say(
                "You control a country when your influence there exceeds your opponent’s by at "
                "least its stability. Only a drawn link makes two countries neighbours."
            ),
            say(
                "A superpower holds no influence, but counts as a controlled neighbour for "
                "realignments and events."
            ),
        ),
    ),
    Topic(
        "turn",
        _GAME,
        say("The turn"),
        (
            say(
                "A game has ten turns. In each, DEFCON rises one level, hands are filled, "
                "headlines are played, and the sides take action rounds, the USSR first."
            ),
            say(
                "Turns 1 to 3 have hands of 8 cards and 6 action rounds. Later turns have 9 "
                "cards and 7 rounds. You cannot pass while you have a card in hand."
            ),
        ),
        rulings=(say("An eighth action round may be declined."),),
    ),
    Topic(
        "headlines",
        _GAME,
        say("Headlines"),
        (
            say(
                "Both sides choose a card in secret and show it together. Both events happen: "
                "the one with more ops first, and the US one on a tie. A scoring card counts as "
                "0."
            ),
            say(
                "An opponent’s event is carried out by the opponent, but whoever chose the "
                "headline answers for DEFCON. The China Card and UN Intervention cannot be "
                "headlines."
            ),
        ),
        rulings=(say("The order goes by the printed ops, with no modifier."),),
    ),
    Topic(
        "turn_end",
        _GAME,
        say("The end of a turn"),
        (
            say(
                "Military operations are checked and go back to zero. In a tournament, held "
                "cards are shown. The China Card turns face up, and the effects that last a "
                "turn end."
            ),
        ),
        rulings=(
            say(
                "Outside a tournament the app asks about held cards only when a scoring card is "
                "known to be in a hand."
            ),
        ),
    ),
    Topic(
        "deck",
        _GAME,
        say("The deck"),
        (
            say(
                "The Mid War cards join the draw pile for turn 4, and the Late War cards for "
                "turn 8. The discards stay out until the pile is empty, and are then shuffled "
                "into a new one."
            ),
            say("The reshuffle comes at once, even when a deal takes exactly the last card."),
            say("A starred card leaves the game once its event has happened."),
        ),
        rulings=(
            say(
                "The app counts the cards in each hand, and never asks what they are. If a "
                "count or a pile is wrong, match the board."
            ),
        ),
    ),
    Topic(
        "cards",
        _CARDS,
        say("Playing a card"),
        (
            say(
                "In an action round you play one card: for its event if that is yours or "
                "neutral, for its ops, or for the space race. A scoring card must be played in "
                "the turn that it is dealt."
            ),
            say(
                "When you take the ops of a card that bears an opponent’s event, the event "
                "happens too, before or after as you choose."
            ),
        ),
    ),
    Topic(
        "events",
        _CARDS,
        say("Events"),
        (
            say(
                "A card’s text comes before the rules. An event that is barred, or whose "
                "condition is not met, does not happen, and its card is discarded even if "
                "starred. An event that merely achieves nothing has still happened."
            ),
            say(
                "A card that an event makes you discard has no event of its own. Influence from "
                "an event ignores reach and enemy control, unless the card says otherwise."
            ),
        ),
        rulings=(
            say(
                "An event does as much as it can. When only one answer is possible, the app "
                "gives it without asking."
            ),
            say(
                "Any event can be closed as resolved on the board. The app then puts the card "
                "away and keeps its lasting effect; match the board for the rest."
            ),
        ),
    ),
    Topic(
        "wars",
        _CARDS,
        say("Wars"),
        (
            say(
                "Roll a die, at −1 for each neighbour of the target that your opponent "
                "controls. If you win, you score the card’s VP and your opponent’s influence "
                "there becomes yours. Win or lose, the military operations go to the side whose "
                "event it is."
            ),
        ),
        rulings=(say("The opposing superpower is such a neighbour."),),
    ),
    Topic(
        "operations",
        _OPS,
        say("Operations"),
        (
            say(
                "All the ops of a card go to one thing: placing influence, realignment rolls, "
                "one coup, or one attempt in the space race."
            ),
        ),
        rulings=(say("Ops may be left unspent. The app warns you."),),
    ),
    Topic(
        "influence",
        _OPS,
        say("Placing influence"),
        (
            say(
                "You may place influence where you had some when the action round began, next "
                "to such a country, or next to your superpower."
            ),
            say(
                "A point costs 1 op, or 2 while your opponent controls the country. The price "
                "drops as soon as that control is broken."
            ),
        ),
    ),
    Topic(
        "coups",
        _OPS,
        say("Coups"),
        (
            say(
                "Pick any country with enemy influence. Add the ops to a die and take away "
                "twice the stability. What is left removes enemy influence, then adds your own."
            ),
            say(
                "The ops count as military operations. In a battleground, DEFCON drops one "
                "level whatever the result."
            ),
            say(
                "A free coup ignores the regions that DEFCON closes and gives no military "
                "operations. It still lowers DEFCON in a battleground."
            ),
        ),
    ),
    Topic(
        "realignments",
        _OPS,
        say("Realignments"),
        (
            say(
                "Each op buys one roll, in a country with enemy influence. Both sides roll, at "
                "+1 for each neighbour controlled, +1 for having more influence there, and +1 "
                "if their superpower is next to it."
            ),
            say(
                "The lower total loses the difference in influence, even if it is yours. Nobody "
                "gains any. See each result before you choose the next target."
            ),
        ),
        rulings=(
            say("Only the player aid asks for enemy influence in the target. We follow it."),
            say(
                "Realignments offered in place of a free coup also ignore the regions that "
                "DEFCON closes."
            ),
        ),
    ),
    Topic(
        "ops_modifiers",
        _OPS,
        say("Changes to a card’s ops"),
        (
            say(
                "Containment, the Brezhnev Doctrine and Red Scare/Purge follow the side, not "
                "the card. They count for everything: coups, military operations, the space "
                "race, forced discards and ops given by an event."
            ),
            say(
                "The China Card has 1 more op if all go to Asia, and Vietnam Revolts gives the "
                "USSR 1 more if all go to Southeast Asia. The two add up."
            ),
        ),
        rulings=(
            say(
                "All the changes are added together first, and only then is the result raised "
                "to at least 1."
            ),
        ),
    ),
    Topic(
        "space",
        _OPS,
        say("The space race"),
        (
            say(
                "Once a turn you may discard a card with enough ops for the next box, and roll. "
                "Its event does not happen."
            ),
            say(
                "Some boxes pay the first side to arrive, and less to the second. Boxes 2, 4, 6 "
                "and 8 give an ability that lasts until the opponent arrives too: two attempts "
                "a turn, seeing the opposing headline before choosing, discarding a held card, "
                "and eight action rounds."
            ),
        ),
        rulings=(say("A scoring card cannot be the held card that box 6 discards."),),
    ),
    Topic(
        "defcon",
        _WINNING,
        say("DEFCON"),
        (
            say(
                "Coups and realignments are barred in Europe from DEFCON 4 down, in Asia from 3 "
                "down, and in the Middle East at 2."
            ),
            say(
                "At DEFCON 1 the game ends. The side whose action round or headline it is "
                "loses, whoever moved the marker."
            ),
        ),
    ),
    Topic(
        "military",
        _WINNING,
        say("Military operations"),
        (
            say(
                "By the end of a turn each side needs as many military operations as the DEFCON "
                "level. Each one missing gives the opponent 1 VP. Coups and wars count, up to "
                "5; realignments do not."
            ),
        ),
        rulings=(say("When both sides fall short, only the difference is scored."),),
    ),
    Topic(
        "scoring",
        _WINNING,
        say("Scoring a region"),
        (
            say(
                "Presence is control of one country. Domination is more countries and more "
                "battlegrounds than your opponent, with at least one of each kind. Control is "
                "more countries and every battleground."
            ),
            say(
                "Each side scores its best level, 1 VP for each battleground and 1 for each "
                "country next to the enemy superpower. The marker moves by the difference."
            ),
        ),
    ),
    Topic(
        "victory",
        _WINNING,
        say("Ending the game"),
        (
            say(
                "You win at once with a lead of 20 VP, with control of Europe when it is "
                "scored, or when your opponent brings DEFCON to 1. Wargames can end the game "
                "too."
            ),
            say("When one card gives VP to both sides, count them all before you look for 20."),
            say(
                "After turn 10 all six regions are scored, and the China Card gives its holder "
                "1 VP. Control of Europe still wins, but reaching 20 on the way does not. The "
                "side ahead wins, and zero is a draw."
            ),
        ),
        rulings=(say("A game that is stopped early gets a final scoring as it stands."),),
    ),
    Topic(
        "tournament",
        _VARIANTS,
        say("Tournaments, bids and handicaps"),
        (
            say(
                "In a tournament, held cards are shown at the end of each turn, and a scoring "
                "card among them loses the game. The deal alternates, starting with the USSR."
            ),
            say(
                "Players may bid VP for the side that they want. The winning bid goes to the "
                "opponent before play."
            ),
        ),
        rulings=(
            say("If both sides hold a scoring card, the game is a draw."),
            say(
                "A handicap in influence is placed last, in countries where that side already "
                "has some."
            ),
        ),
    ),
    Topic(
        "optional_rules",
        _VARIANTS,
        say("The designers’ optional rules"),
        (
            say(
                "Realignments may ignore DEFCON. The side that realigns may be safe from any "
                "loss. A card’s ops may be shared between influence and realignments, though "
                "never in the same country."
            ),
            say("A side that gives a card to the space race may choose not to roll."),
        ),
    ),
)
