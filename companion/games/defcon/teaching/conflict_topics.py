"""The reference on attacking, by land, air and sea."""

from companion.engine.teaching import Topic
from companion.engine.text import say

_ATTACKS = say("Attacking")
ATTACKS = (
    Topic(
        "land_attack",
        _ATTACKS,
        say("Land attack"),
        (
            say(
                "Send troops from your barracks into an enemy territory within reach, and fight. "
                "You take it if every defender dies and at least one attacker lives: remove any "
                "fortification, leave at least one troop there, and move both military markers."
            ),
            say(
                "The other survivors go to transit, or attack again at once. A land attack "
                "normally costs aggression 1."
            ),
        ),
        rulings=(
            say(
                "Troops on the board never attack, and nobody is reinforced during a battle. The "
                "app takes it that the winner occupies the land."
            ),
        ),
    ),
    Topic(
        "reach",
        _ATTACKS,
        say("What is within reach"),
        (
            say(
                "You can attack a territory that touches one of yours, or that touches a sea zone "
                "you control which itself touches one of yours. Enemy seas carry nobody. Missiles "
                "reach the whole map."
            ),
        ),
        rulings=(
            say(
                "One controlled zone must touch both shores. The app has no map, so the players "
                "judge this."
            ),
        ),
    ),
    Topic(
        "battle",
        _ATTACKS,
        say("Fighting a battle"),
        (
            say(
                "Each side rolls one die for each of its troops. The defender adds 3 dice for a "
                "fortification and 2 for a capital. Each hit removes one enemy troop. While both "
                "sides have troops left, the attacker chooses between another exchange and a "
                "retreat."
            ),
            say(
                "If both sides are wiped out together, the defender keeps the territory and marks "
                "it with a territory token."
            ),
        ),
        rulings=(
            say(
                "Losses are simultaneous and spare hits are lost. Extra dice count in every "
                "exchange. When the last defender dies the battle is over: a fortification does "
                "not fight on. After mutual destruction the defender also keeps the fortification "
                "and the capital."
            ),
        ),
    ),
    Topic(
        "dice",
        _ATTACKS,
        say("The combat dice"),
        (say("The box has 8 combat dice. Each face is a hit or a miss."),),
        rulings=(
            say(
                "Eight is not a limit: roll in batches. The rulebook does not say how many faces "
                "are hits, so the app asks you to count them before its first roll."
            ),
        ),
    ),
    Topic(
        "retreat",
        _ATTACKS,
        say("Retreating"),
        (
            say(
                "After an exchange that leaves troops on both sides, the attacker may withdraw. "
                "The survivors go to transit and cannot attack again in this phase."
            ),
        ),
        rulings=(
            say(
                "The defender never retreats. You may attack the same territory on a later turn, "
                "with fresh troops."
            ),
        ),
    ),
    Topic(
        "chain",
        _ATTACKS,
        say("Chained attacks"),
        (
            say(
                "After a conquest, the survivors that you do not leave there may at once attack a "
                "territory that touches the one just taken."
            ),
        ),
        rulings=(
            say(
                "The chain is all one turn, for as long as you keep winning, against any opponent "
                "and with no other action in between. Aggression is judged anew for each "
                "territory. Survivors may be split between garrison, transit and one next attack."
            ),
            say(
                "The chain is over once the next power begins its turn, even with a sabotage or "
                "a Conflict card."
            ),
        ),
    ),
    Topic(
        "empty_territory",
        _ATTACKS,
        say("Empty territories"),
        (
            say(
                "A territory with no troops still belongs to the power whose token it bears, and "
                "is taken without dice. If it has a fortification or a capital, the defender may "
                "roll their dice, and any attacker who survives takes it."
            ),
        ),
        rulings=(
            say(
                "That is a single roll, of 3, 2 or 5 dice. Aggression is the same as for any land "
                "attack."
            ),
        ),
    ),
    Topic(
        "capitals",
        _ATTACKS,
        say("Capitals"),
        (
            say(
                "A capital gives its territory 2 more dice in defence, and is worth 3 points at "
                "the end to whoever holds it."
            ),
        ),
        rulings=(
            say(
                "A captured capital stays where it is, defends its captor and can be won back; "
                "losing yours has no other penalty. Two capitals on one territory still give 2 "
                "dice, but 3 points each."
            ),
            say(
                "When a territory is the only one on which a capital can stand, the app counts "
                "the capital with it, named or not."
            ),
        ),
    ),
    Topic(
        "bombing",
        _ATTACKS,
        say("Strategic bombing"),
        (
            say(
                "As your action, spend a conventional missile to remove one enemy fortification "
                "or one enemy fleet, anywhere. It costs no aggression."
            ),
        ),
    ),
    Topic(
        "radiation",
        _ATTACKS,
        say("Irradiated land"),
        (
            say(
                "A nuclear strike leaves land that scores for nobody, for good. It is no barrier:"
                " invaders march through to whatever lies beyond."
            ),
        ),
        rulings=(
            say(
                "They may cross any number of them, without loss and without stopping. Irradiated "
                "land cannot be targeted again."
            ),
        ),
    ),
    Topic(
        "naval_attack",
        _ATTACKS,
        say("Naval attack"),
        (
            say(
                "A battle at sea works like one on land, with fleets for troops: a die each, a "
                "loss for each hit, and the attacker may stop after any exchange. You can commit "
                "any fleets of yours that lie next to the enemy’s zone. Those that retreat are "
                "done for the round. It costs no aggression."
            ),
        ),
        rulings=(
            say(
                "Fleets retreat to a neighbouring zone that is yours or empty, or else to where "
                "they came from. Winners stay in the zone and may attack again on a later turn. "
                "If both sides sink, the zone is empty. There are no extra dice and no chains at "
                "sea."
            ),
        ),
    ),
)
