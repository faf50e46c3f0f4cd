"""The reference on the end-of-turn checks, and on the end of the game."""

from companion.engine.teaching import Topic
from companion.engine.text import say

_CONFLICTS = say("Conflicts")
_REBELS = say("Rebels")
_PACIFISM_OIL = say("Pacifism and oil")
_END = say("The end")

TOPICS = (
    Topic(
        "local_army",
        _CONFLICTS,
        say("The local army"),
        (
            say(
                "A region is defended by as many local troops as it produces barrels. In the "
                "Invasion phase a die adds none on a 1, one on 2 or 3, two on 4 or 5 and three "
                "on a 6."
            ),
            say("A local army that has survived a conflict is not reinforced again."),
        ),
    ),
    Topic(
        "battles",
        _CONFLICTS,
        say("Battles"),
        (
            say(
                "Round the ratio in the players’ favour: 4 against 3 is 2:1, 4 against 7 is "
                "1:1, 4 against 8 is 1:2. Each side reads its die on the battle table at the "
                "ratio as it sees it. Each troop lost adds 1 pacifism."
            ),
            say(
                "If the players win, the dice roller takes the region. If the local army wins, "
                "the logistics there are destroyed. If both are wiped out, the logistics stay "
                "and 1 local troop returns. Otherwise the conflict goes on next turn."
            ),
        ),
        rulings=(say("Both sides strike at once, and each point of damage removes one unit."),),
    ),
    Topic(
        "alliances",
        _CONFLICTS,
        say("Fighting together"),
        (
            say(
                "All troops in a conflict fight on one side. Allies may agree who takes the "
                "losses and the region. Otherwise the dice roller takes both, and further "
                "losses follow the order of arrival."
            ),
        ),
        rulings=(say("The dice roller is the earliest arrival who still has troops there."),),
    ),
    Topic(
        "rebels",
        _REBELS,
        say("The rebel dice"),
        (
            say(
                "From the Guerrilla phase, each player in order also plays a rebel die. It "
                "starts at strength 1 in an eastern region that nobody holds, or outside the "
                "country if there is none."
            ),
            say("In the first turn of that phase, every player must place the die."),
            say(
                "On later turns it moves one region and loses 1 strength, never below 1; or "
                "gains 1 strength; or attacks. After an attack it is removed, and may start "
                "again next turn."
            ),
        ),
        rulings=(
            say(
                "The die is four-sided, so strength stops at 4. Rebels may also do nothing; "
                "those outside the country can only move in."
            ),
            say(
                "A region where rebels have come in is taken to be in the east. The box facts "
                "can say which regions are, and which are not."
            ),
        ),
    ),
    Topic(
        "attacks",
        _REBELS,
        say("Bomb attacks"),
        (
            say(
                "Rebels attack another player’s troops, logistics or building, in their region "
                "or next to it. Name the target before the victim rolls two dice."
            ),
            say(
                "The defence is the victim’s troops there and next door, unless in a conflict; "
                "plus 3 for a police station there and 1 for each next door; plus 1 for every 3 "
                "influence; less the rebels’ strength."
            ),
            say(
                "The damage is the roll less the defence. A 2 or 3 always fails. An 11 or 12 "
                "destroys the building, or one unit, whatever the defence."
            ),
        ),
        rulings=(
            say(
                "Troops in a conflict do not count even in the region attacked. The influence "
                "bonus stops at 5, the highest that the rulebook lists."
            ),
            say(
                "Two regions are taken to touch once rebels have moved or attacked from one to "
                "the other, or units have gone between them in one move while either was not "
                "held."
            ),
            say(
                "On 11 or 12 something is always destroyed, even when the damage alone would "
                "fall short. Logistics that nobody holds cannot be attacked."
            ),
        ),
    ),
    Topic(
        "damage",
        _REBELS,
        say("Damage and repairs"),
        (
            say(
                "A logistics unit takes 1 damage, a troop 3, and a building its cost. A "
                "building with less damage is lost unless its owner pays $1 a point at once. "
                "Spare damage is wasted."
            ),
            say(
                "The victim’s pacifism rises by 2 a troop, 1 a logistics unit, or the "
                "building’s cost. It falls by 1 if the attack fails, and stays put after a "
                "repair."
            ),
        ),
        rulings=(
            say("A troop killed by a bomb adds 2 pacifism, although another passage says 1."),
            say(
                "Too little damage to kill a troop is a failed attack, as in the French rules; "
                "the German ones would leave pacifism unchanged."
            ),
            say(
                "A destroyed tank takes with it the barrels that the region can no longer "
                "store, 4 at most."
            ),
        ),
    ),
    Topic(
        "joint",
        _REBELS,
        say("Joint attacks and defence"),
        (
            say(
                "Several players’ rebels may add their strengths against one target. An ally’s "
                "police stations may protect the victim as if they were the victim’s own."
            ),
        ),
        rulings=(
            say(
                "Joining an attack is those rebels’ action for the turn, and removes their die too."
            ),
        ),
    ),
    Topic(
        "pacifism",
        _PACIFISM_OIL,
        say("Pacifism and the media limit"),
        (
            say(
                "The media limit is 3 troops, and 1 more for every 2 points of media control. "
                "Count all your troops, on the border too. Each one over the limit adds 1 "
                "pacifism; every two under it remove 1."
            ),
        ),
        rulings=(
            say(
                "Pacifism stays between 0 and 15. The app sets no top to media or influence: "
                "stop where your track does."
            ),
        ),
    ),
    Topic(
        "fines",
        _PACIFISM_OIL,
        say("Fines"),
        (
            say(
                "Each turn, pacifism of 4 to 6 costs $1, 7 to 9 costs $3, 10 to 12 costs $5, 13 "
                "or 14 costs $10, and 15 costs $15."
            ),
            say(
                "Only a player short of cash may instead sell oil out of turn, or remove a "
                "troop for each $1."
            ),
        ),
        rulings=(
            say(
                "Cash, oil and troops may be mixed. Oil comes from the reserve first, no more "
                "is sold than is needed, and the sale counts towards the price."
            ),
            say("Troops removed add no pacifism. What a player cannot pay by any means is waived."),
            say("If a trade brings in enough cash, the fine is paid in cash."),
        ),
    ),
    Topic(
        "price",
        _PACIFISM_OIL,
        say("The oil price"),
        (
            say(
                "The number of players who sold this turn moves the price. If too many sold it "
                "crashes: 3 spaces, and up to 3 more by a die."
            ),
            say(
                "Unless supply lowers the price, speculation raises it by the highest pacifism: "
                "1 space from level 4, 2 from 7, 3 from 10 and 4 from 13."
            ),
        ),
        rulings=(say("A point is one space of the track, and the marker stops at either end."),),
    ),
    Topic(
        "government",
        _PACIFISM_OIL,
        say("The government’s production"),
        (
            say(
                "In the last phase every region held produces once more at the end of each "
                "turn. The holder and the government each get half, rounded up."
            ),
            say(
                "Each region that cannot produce costs 1 influence; failing that $4; failing "
                "that $4 of oil with no change given, from the reserve first. A player with "
                "none of these pays nothing."
            ),
        ),
        rulings=(
            say(
                "This production comes after the new price and before collection. It is "
                "compulsory and uses up 1 logistics unit as usual."
            ),
            say("If the oil does not cover the $4 either, any cash goes towards the rest."),
        ),
    ),
    Topic(
        "collection",
        _PACIFISM_OIL,
        say("Collection and storage"),
        (
            say(
                "Each player moves up to 2 barrels in all from their regions to their reserve, "
                "and 1 more for each pipeline."
            ),
            say("A region then keeps 1 barrel, or 4 for each storage tank. The rest is lost."),
        ),
        rulings=(
            say(
                "A pipeline serves only its holder. When there is nothing to choose, the app "
                "collects as much as it can."
            ),
        ),
    ),
    Topic(
        "share_out",
        _END,
        say("Sharing the government’s oil"),
        (
            say(
                "Rank the players by 2.5 for each region held, plus influence. Take two thirds "
                "of the government’s oil: first place gets half of that, third a quarter, and "
                "second the average of the two. Always round down."
            ),
            say(
                "Tied players pool their shares and split them equally. So 35 barrels give 11, "
                "8 and 5; 50 barrels with two tied for first give 14, 14 and 8."
            ),
        ),
        rulings=(
            say("A tie that reaches past third place shares only the prizes that it covers."),
        ),
    ),
    Topic(
        "final_count",
        _END,
        say("The final count"),
        (
            say(
                "Sell all your oil, on the board too, at the last price. Add your cash and your "
                "contracts, and pay ten times your pacifism fine. The most money wins."
            ),
            say("A tie goes to the higher contracts, then to the most regions."),
        ),
        rulings=(
            say(
                "The last turn has all five checks, so the tenfold fine comes on top of that "
                "turn’s own."
            ),
            say(
                "Players who are still level share the win, as in the German rules; the French "
                "ones are silent."
            ),
        ),
    ),
)
