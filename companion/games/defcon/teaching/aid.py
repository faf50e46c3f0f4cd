"""The one-page player aid: what a player looks up in the middle of a turn."""

from companion.engine.teaching import AidSection
from companion.engine.text import Text, say, say_n, verbatim
from companion.games.defcon.components import Item, Phase, Status, military_label

_USES = {
    Item.TROOP: say("To the barracks (attack) or the board (defence)"),
    Item.CONVENTIONAL_MISSILE: say("Kills up to 3 troops, or 1 fortification or fleet"),
    Item.NUCLEAR_MISSILE: say("Destroys a territory for good"),
    Item.FLEET: say("In an empty sea beside your land, or one of yours"),
    Item.SABOTAGE: say("Reputation −1; each opponent once a round"),
    Item.FORTIFICATION: say("3 more dice in defence; one to a territory"),
    Item.AID: say("Reputation +1 at once"),
    Item.FLEET_MOVE: say("One fleet to any sea free of enemies"),
}


def player_aid() -> tuple[AidSection, ...]:
    phases = (
        (
            Phase.INITIATIVE.label,
            say("Tension down one. Sort by GDP, then reputation, then territories."),
        ),
        (Phase.PREPARATION.label, say("Discard, then draw up to 2 cards within your hand limit.")),
        (Phase.INVESTMENT.label, say("Spend your GDP; the rest is lost.")),
        (Phase.CONFLICT.label, say("One action a turn, until all have passed. A pass is final.")),
        (
            Phase.REORGANIZATION.label,
            say("Transit to barracks. Move up to 4 troops. Pay aggression, then reset it."),
        ),
    )
    consensus = (
        (say("Reputation"), say("Territories"), say("GDP each"), say("Hand limit")),
        *map(_consensus_row, reversed(Status)),
    )
    prices = tuple((item.label, say("{cost} GDP", cost=item.cost), _USES[item]) for item in Item)
    battle = (
        (
            say("Who attacks"),
            say("Troops from your barracks, into land that touches yours or a sea of yours."),
        ),
        (
            say("Dice"),
            say(
                "One for each troop or fleet. Defence: +3 for a fortification, +2 for a capital. "
                "Each hit removes one enemy."
            ),
        ),
        (say("Retreating"), say("The attacker may, after any exchange; troops go to transit.")),
        (
            say("Conquest"),
            say("Leave 1 troop or more. The others go to transit or attack next door at once."),
        ),
        (say("Both wiped out"), say("The defender keeps the land, with a territory token.")),
        (
            say("Empty territories"),
            say("No dice, except one roll for a fortification, a capital or a Speech."),
        ),
    )
    aggression = (
        (
            verbatim(0),
            say(
                "Naval attack; bombing; invading neutral land, your own colour, a Threat to "
                "Peace or a Rogue State; Casus Belli; Accidental Strike"
            ),
        ),
        (verbatim(1), say("Any other land attack; conventional missile at a Rogue State")),
        (verbatim(2), say("Conventional missile at troops; nuclear missile at a Rogue State")),
        (verbatim(3), say("Nuclear missile")),
    )
    ending = (
        (
            say("When"),
            say("After round 5, or the round in which a power loses its last territory."),
        ),
        (say("Score"), say("GDP of both tracks, plus 3 for each capital held.")),
        (
            say("Tie-breaks"),
            say("Reputation, territories, capitals, then territories outside your own eight."),
        ),
    )
    rulings = (
        (say("A “level” is one box of the table, and reputation starts on box 6."),),
        (say("Invading neutral land costs no aggression."),),
        (say("Aid does not raise this round’s budget."),),
        (say("Sabotage is not your action, and costs no aggression."),),
        (say("Extra dice count in every exchange; an empty territory rolls only once."),),
        (say("Aggression is charged on declaring, even if a missile is intercepted."),),
    )
    return (
        AidSection(say("A round"), phases),
        AidSection(say("The consensus table"), consensus),
        AidSection(say("What GDP buys"), prices),
        AidSection(say("Fighting a battle"), battle),
        AidSection(say("Aggression: pay the round’s worst in reputation"), aggression),
        AidSection(say("Winning"), ending),
        AidSection(say("Our rulings, unless your table chose otherwise"), rulings),
    )


def _consensus_row(status: Status) -> tuple[Text, ...]:
    territories = verbatim(", ".join(map(military_label, status.boxes)))
    cards = say_n("{n} card", "{n} cards", status.hand_limit)
    return status.label, territories, verbatim(status.gdp), cards
