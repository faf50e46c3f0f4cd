"""The reference on the phases of a round, and on what GDP buys."""

from companion.engine.teaching import Topic
from companion.engine.text import say

_PHASES = say("A round")
PHASES = (
    Topic(
        "rounds",
        _PHASES,
        say("Rounds and phases"),
        (
            say(
                "The five rounds count down from DEFCON 5 to DEFCON 1. Each has five phases, "
                "always in this order: Initiative, Preparation, Investment, Conflict, "
                "Reorganization."
            ),
        ),
    ),
    Topic(
        "turn_order",
        _PHASES,
        say("Turn order"),
        (
            say(
                "The whole table is always in the same phase, and the initiative track says who "
                "goes when."
            ),
        ),
        rulings=(
            say(
                "Shopping goes in order too, since answering the leader’s purchases is part of "
                "the game. A table option lets everyone shop at once."
            ),
        ),
    ),
    Topic(
        "initiative",
        _PHASES,
        say("Initiative"),
        (
            say(
                "Every round after the first opens one DEFCON level lower, with a new order of "
                "play: the richer in GDP, the earlier."
            ),
            say(
                "Equal GDP goes to the better reputation, then to the most territories. Powers "
                "that are still level keep their order."
            ),
        ),
        rulings=(
            say(
                "Reputation is compared by box unless the table chose statuses. Capitals and "
                "cards that change a budget do not count here."
            ),
        ),
    ),
    Topic(
        "preparation",
        _PHASES,
        say("Preparation"),
        (
            say(
                "In order, each power may discard, then draws up to 2 action cards without going "
                "over its hand limit: 1 card for a Rogue State, 2 for a Threat to Peace, 3 for a "
                "Watched State, 4 for an Exemplary State, 5 for a Catalyst State."
            ),
            say(
                "Only Coup and Censorship can be played in this phase. If the deck runs out, "
                "shuffle the discards."
            ),
        ),
        rulings=(
            say(
                "The limit only restricts drawing: a hand that is over it may be kept. You may "
                "discard any number of cards; the book says one or two, but its own example "
                "discards three."
            ),
        ),
    ),
    Topic(
        "investment",
        _PHASES,
        say("Investment"),
        (
            say("In order, each power spends up to its GDP. Whatever it does not spend is lost."),
            say(
                "A troop or a fleet move costs 2. A conventional missile, a fleet, a sabotage "
                "token, a fortification or humanitarian aid costs 4. A nuclear missile costs 6."
            ),
        ),
        rulings=(
            say(
                "Budgets are fixed when the phase opens: aid raises reputation at once, but "
                "brings no more GDP until the next round."
            ),
        ),
    ),
    Topic(
        "conflict",
        _PHASES,
        say("Conflict"),
        (
            say(
                "In order, each power takes one action (a land attack, a missile strike or a "
                "naval attack) or passes. Play goes round until everybody has passed. A pass is "
                "final for the phase."
            ),
            say(
                "Playing Conflict cards in your turn is not an action; once you have passed you "
                "can play only instants. You can never attack land that you hold."
            ),
        ),
        rulings=(
            say(
                "The last power left may act as often as it likes. Cards and sabotage may come "
                "before or after your action, in any number."
            ),
        ),
    ),
    Topic(
        "reorganization",
        _PHASES,
        say("Reorganization"),
        (
            say(
                "Transit empties into barracks. Each power in turn then has 4 troop moves, over "
                "any distance, between any of its territories and its barracks. Land needs no "
                "garrison while you have a territory token for it, and you own 5."
            ),
            say(
                "Last, each power loses as many boxes of reputation as its aggression, and all "
                "aggression returns to 0."
            ),
        ),
        rulings=(
            say(
                "The limit is four troops in all, and the return from transit is free. You cannot "
                "empty a sixth territory by choice; if an enemy empties it, you keep it, marked "
                "with any stand-in."
            ),
        ),
    ),
    Topic(
        "aggression",
        _PHASES,
        say("Aggression"),
        (
            say(
                "A land attack puts you on aggression 1, a conventional missile at troops on 2, a "
                "nuclear missile on 3. Only the worst act of the round counts: they never add up. "
                "It is paid in reputation during Reorganization."
            ),
            say(
                "A land attack is free on a territory of your own colour, against a Threat to "
                "Peace or a Rogue State, or with Casus Belli. Against a Rogue State, missiles "
                "cost one less. Strategic bombing and naval attacks cost nothing."
            ),
        ),
        rulings=(
            say(
                "Aggression is charged when the attack is declared, win or lose, by the status of "
                "the land’s holder at that moment. Missiles pay in full on your own colour and "
                "against a Threat to Peace. No card erases aggression that is already there."
            ),
            say("Invading neutral land costs no aggression, since it belongs to no rival."),
        ),
    ),
    Topic(
        "armageddon",
        _PHASES,
        say("ARMAGEDDON"),
        (
            say(
                "An optional rule, agreed before the game: in round 5, at DEFCON 1, aggression "
                "costs no reputation."
            ),
        ),
        rulings=(
            say(
                "Another passage leaves every power on aggression 1 for that round, which would "
                "cost each one box: the table may choose that reading. Either way it covers round "
                "5 only, not an earlier last round, and sabotage and cards still work."
            ),
        ),
    ),
)

_PURCHASES = say("What GDP buys")
PURCHASES = (
    Topic(
        "troop",
        _PURCHASES,
        say("Troop"),
        (
            say(
                "Costs 2 GDP. Put it in your barracks to attack with, or on one of your "
                "territories to defend it."
            ),
        ),
        rulings=(say("You may split your recruits between the two as you like."),),
    ),
    Topic(
        "conventional_missile",
        _PURCHASES,
        say("Conventional missile"),
        (
            say(
                "Costs 4 GDP. As your action, spend it to kill up to 3 troops on any enemy "
                "territory, without dice. That is aggression 2, or 1 against a Rogue State. It "
                "can be used for strategic bombing instead."
            ),
        ),
        rulings=(
            say(
                "A fortification gives no shelter, the land does not change hands, and barracks "
                "cannot be targeted. Firing at an empty territory costs the same aggression."
            ),
        ),
    ),
    Topic(
        "nuclear_missile",
        _PURCHASES,
        say("Nuclear missile"),
        (
            say(
                "Costs 6 GDP. As your action, spend it to destroy any enemy territory for good: "
                "its troops and fortification are removed, it takes a radiation token, and its "
                "holder has one territory less. That is aggression 3, or 2 against a Rogue State."
            ),
            say(
                "A power’s own capital escapes to another of its territories. A captured capital "
                "becomes its captor’s trophy, and scores at the end."
            ),
        ),
        rulings=(
            say(
                "The trophy goes to whoever held the land before the strike, no matter who fired. "
                "A capital with nowhere to go scores for nobody. One that you had won back counts "
                "as your own."
            ),
        ),
    ),
    Topic(
        "fleet",
        _PURCHASES,
        say("Fleet"),
        (
            say(
                "Costs 4 GDP. Fleets hold the seas, and your troops can invade across a sea that "
                "you hold. A new one joins a fleet of yours, or claims an empty zone off your "
                "coast."
            ),
        ),
    ),
    Topic(
        "sabotage",
        _PURCHASES,
        say("Sabotage"),
        (
            say(
                "Costs 4 GDP. During Conflict, spend the token to take one box of reputation from "
                "an opponent. You may target each opponent once a round."
            ),
        ),
        rulings=(
            say(
                "It is played in your own turn, before you pass; it is not your action (a table "
                "option makes it one) and costs no aggression. A resisted attempt counts as your "
                "one. Other powers may still hit the same victim."
            ),
        ),
    ),
    Topic(
        "fortification",
        _PURCHASES,
        say("Fortification"),
        (
            say(
                "Costs 4 GDP. Place it on one of your territories, one at most on each. The "
                "defender rolls 3 more dice there. It is removed when the territory falls."
            ),
        ),
        rulings=(
            say("The extra dice are rolled in every exchange. A fortification absorbs no hits."),
        ),
    ),
    Topic(
        "aid",
        _PURCHASES,
        say("Humanitarian aid"),
        (say("Costs 4 GDP. Your reputation rises one box at once."),),
        rulings=(
            say(
                "You may buy as much as you can afford. It does not raise this round’s budget, "
                "and is wasted on box 10."
            ),
        ),
    ),
    Topic(
        "fleet_move",
        _PURCHASES,
        say("Fleet move"),
        (
            say(
                "Costs 2 GDP. One fleet sails wherever you like; only zones that an enemy holds "
                "are closed to it."
            ),
        ),
        rulings=(
            say(
                "Each payment moves one fleet, over any distance, even one that you have just "
                "bought."
            ),
        ),
    ),
)
