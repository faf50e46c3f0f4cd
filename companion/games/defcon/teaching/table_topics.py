"""The reference on setting up, on winning, and on what the app adds."""

from companion.engine.teaching import Topic
from companion.engine.text import say

_BASICS = say("The basics")
BASICS = (
    Topic(
        "goal",
        _BASICS,
        say("Aim of the game"),
        (
            say(
                "Two to four powers play five rounds. Territories and reputation pay for your "
                "army each round, and are your score at the end. Attacking wins territories but "
                "costs reputation: the winner is whoever balances the two best."
            ),
        ),
    ),
    Topic(
        "setup",
        _BASICS,
        say("Setting up"),
        (
            say(
                "Each power takes a headquarters, 25 troops, 4 fleets, 4 markers, 5 territory "
                "tokens and a capital. It stands one troop on each of the 8 territories of its "
                "colour and keeps the territory tokens in Intelligence."
            ),
            say(
                "Its markers go on the initiative track, on 8 territories, on the upper Watched "
                "box and on aggression 0."
            ),
            say(
                "Two choices remain, each made in order of play: which home territory holds your "
                "capital, then which sea off your coast holds your first fleet."
            ),
            say(
                "The game opens at DEFCON 5, with all the action cards in one shuffled deck. With"
                " fewer than four players, the spare colours are closed ground, even to troops "
                "passing through; so a duel works best between neighbours."
            ),
        ),
        rulings=(
            say(
                "Reputation starts on box 6 of 10. Nobody starts with cards, although another "
                "edition is reported to deal three. Unused land cannot be hit by missiles or "
                "airborne troops either."
            ),
        ),
    ),
    Topic(
        "opening_roll",
        _BASICS,
        say("The opening roll"),
        (
            say(
                "Luck sets the first round’s order: 8 dice each, ranked by hits, with a new roll "
                "to part a tie."
            ),
        ),
        rulings=(say("Only the tied powers roll again, and only for the places that they share."),),
    ),
    Topic(
        "consensus",
        _BASICS,
        say("The consensus table"),
        (
            say(
                "Each power has a marker on the reputation track and one on the military track, "
                "which counts its territories. Its GDP is what the two are worth together: 24 at "
                "the start."
            ),
            say(
                "Reputation: Rogue State (boxes 1–2) is worth 6, Threat to Peace (3–4) 8, Watched "
                "State (5–6) 12, Exemplary State (7–8) 16, Catalyst State (9–10) 20."
            ),
            say(
                "Territories: up to 5 are worth 6, 6–7 are worth 8, 8–9 are worth 12, 10–11 are "
                "worth 16, and 12 or more are worth 20."
            ),
        ),
        rulings=(
            say(
                "We number the ten rows from the bottom and call them boxes; a status is a pair "
                "of boxes. Every gain or loss of a “level” moves one box, and whatever would go "
                "beyond box 1 or 10 is lost."
            ),
            say(
                "The military marker follows the true count: falling from 15 territories to 14 "
                "leaves it at the top."
            ),
        ),
    ),
    Topic(
        "headquarters",
        _BASICS,
        say("The headquarters"),
        (
            say(
                "The barracks hold the troops that can attack. Transit holds those that have come "
                "back from an attack and are done for the round. The arsenal holds missiles, and "
                "Intelligence holds sabotage tokens."
            ),
        ),
        rulings=(
            say(
                "Troops, missiles and sabotage tokens are kept from round to round. Only GDP "
                "expires."
            ),
        ),
    ),
    Topic(
        "supplies",
        _BASICS,
        say("Limited supplies"),
        (
            say(
                "The pieces in the box are all there is: 25 troops, 4 fleets and 5 territory "
                "tokens for each power; 16 fortifications, 12 missiles of each kind, 12 sabotage "
                "tokens and 12 radiation tokens for the table."
            ),
        ),
        rulings=(
            say(
                "The 25 troops include those in barracks and in transit. If radiation tokens run "
                "out, use any stand-in."
            ),
        ),
    ),
)

_ENDING = say("Winning")
ENDING = (
    Topic(
        "game_end",
        _ENDING,
        say("The end of the game"),
        (
            say(
                "The game ends after round 5, at DEFCON 1. It ends sooner if a power loses its "
                "last territory: that round is played out, then scored."
            ),
        ),
        rulings=(
            say(
                "The game ends even if that power wins land back within the round. An Eco-city "
                "does not keep it going. A power without land still acts, and is scored like the "
                "others."
            ),
        ),
    ),
    Topic(
        "scoring",
        _ENDING,
        say("Final scoring"),
        (
            say(
                "A power scores its GDP from both tracks, plus 3 for each capital that stands on "
                "its land or lies beside its headquarters as a trophy. Its own capital counts. "
                "The highest score wins."
            ),
        ),
        rulings=(
            say(
                "The last round’s aggression is paid before scoring. Capitals count for the final "
                "score only, never for initiative or the budget."
            ),
        ),
    ),
    Topic(
        "tie_breaks",
        _ENDING,
        say("Tie-breaks"),
        (
            say(
                "Equal scores go to the better reputation, then to the most territories, then to "
                "the most capitals, then to the most territories outside the power’s own eight."
            ),
        ),
        rulings=(
            say(
                "Reputation is compared box by box. The book can also be read as comparing "
                "statuses: that is a table option, and the app says when it would change the "
                "winner."
            ),
            say(
                "The last step counts territories of other colours, and Eco-cities. Powers that "
                "are still level share the place. Lower places are settled the same way."
            ),
        ),
    ),
)

_IN_THE_APP = say("In the app")
IN_THE_APP = (
    Topic(
        "options",
        _IN_THE_APP,
        say("Table options"),
        (
            say(
                "Where the book can fairly be read two ways, the table chooses: what ARMAGEDDON "
                "costs; ties by box or by status; whether sabotage uses the turn; whether an "
                "intercepted missile still costs aggression; whether a card’s extra dice last the "
                "battle or one exchange; whether Embargo counts items or kinds; and whether "
                "everyone shops at once. The choices are saved with the game."
            ),
        ),
        source="ruling",
    ),
    Topic(
        "corrections",
        _IN_THE_APP,
        say("When the app and the board disagree"),
        (
            say(
                "The board is right. Any objection can be overruled and any move undone. Within "
                "the current round, the log lets you add, amend or remove a move; for anything "
                "older, “Match the board” sets every tracked value from now on."
            ),
        ),
        source="ruling",
    ),
    Topic(
        "track_forces",
        _IN_THE_APP,
        say("Tracking forces"),
        (
            say(
                "The app always follows reputation, aggression, territories, capitals, budgets, "
                "missiles and sabotage tokens. With “Track forces” it also counts troops, "
                "fortifications and fleets, and you can switch that off in mid-game. Adjacency, "
                "control of the seas and the cards in hand are left to the players."
            ),
            say(
                "Tracked pieces must be there to be used. A last territory holds all of its "
                "power’s troops on the board, and troops given back leave the place that they "
                "were bought for."
            ),
        ),
        source="ruling",
    ),
)
