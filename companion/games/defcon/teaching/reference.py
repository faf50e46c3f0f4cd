"""What each card does, in a sentence that the forms and the reference share."""

from companion.engine.text import Text, say
from companion.games.defcon.components import Card

_EFFECTS = {
    Card.TRADE_AGREEMENT: say("Budget +4 GDP, for this round’s shopping only."),
    Card.BLESSING: say(
        "A lasting floor under your reputation, at Threat to Peace: a Rogue State climbs to it "
        "straight away. Going nuclear ends the protection."
    ),
    Card.SPECULATIVE_BUBBLE: say(
        "The target’s budget shrinks by 4 GDP, for this round’s shopping only."
    ),
    Card.CASUS_BELLI: say("One invasion, and no missile, is free of aggression."),
    Card.CENSORSHIP: say("Your draw is safe from one Coup, or your shopping from one Revolution."),
    Card.CONSCRIPTION: say("Worth 2 recruits, if your reserve has them; no GDP is spent."),
    Card.COUNTER_ESPIONAGE: say(
        "The answer to two cards: Airborne Troops and Submarine Fleet come to nothing."
    ),
    Card.COUP: say("The target misses this round’s draw."),
    Card.INTERNATIONAL_COURT: say("The target’s reputation marker drops 1 box."),
    Card.PARLIAMENT_SPEECH: say(
        "When you are invaded, your side of the battle is 2 dice stronger."
    ),
    Card.DUNKIRK: say(
        "A failed invasion costs you no troops: the whole force is back, in transit."
    ),
    Card.ECO_CITY: say(
        "A lasting +1 to your count of territories. Only a nuclear missile can take it from you."
    ),
    Card.EMBARGO: say("This round, the target’s shopping stops at 5 purchases."),
    Card.ESPIONAGE: say(
        "The target either shows you its hand or loses a random card from it; you say which."
    ),
    Card.EXCOMMUNICATION: say(
        "Ends the target’s Blessing, if any, and drops its reputation marker 1 box."
    ),
    Card.SUBMARINE_FLEET: say(
        "A free fleet, which need not start beside your coast. It comes from your reserve."
    ),
    Card.ACCIDENTAL_STRIKE: say("One conventional missile strike costs you no aggression."),
    Card.INFILTRATION: say(
        "An opponent loses one piece: a fortification, which is destroyed, or a missile, nuclear "
        "included, which becomes yours."
    ),
    Card.MISSILE_DEFENCE: say("An incoming missile is shot down, even a nuclear one."),
    Card.MAGINOT_LINE: say(
        "Halts an invader that has just taken land from you: for the rest of this Conflict, its "
        "troops must leave you alone."
    ),
    Card.PEACEKEEPING: say(
        "Evicts the occupier from a territory of your colour, which then belongs to nobody. The "
        "troops leave unharmed and the fortification is lost; a capital does not move. From next "
        "round anybody may invade it, as empty land."
    ),
    Card.SECURITY_COUNCIL: say("You decide the order of play."),
    Card.NOBEL_PRIZE: say("Your reputation marker climbs 2 boxes."),
    Card.PROPAGANDA: say("Your reputation marker climbs 1 box."),
    Card.AIR_RAID: say("When you invade, your side of the battle is 2 dice stronger."),
    Card.SOLIDARITY: say("One attempt to sabotage you costs you no reputation."),
    Card.REVOLUTION: say(
        "This round, the target can buy nothing to defend its land: its recruits all go to "
        "barracks, and it builds no fortification."
    ),
    Card.CHEMICAL_SCANDAL: say("The target’s reputation marker drops 2 boxes."),
    Card.ASSASSINATION_ATTEMPT: say(
        "The next time you invade, the target defends without the 2 dice of a capital."
    ),
    Card.TREASON: say("Kills any 2 enemy troops, with no battle."),
    Card.GOVERNMENT_TRANSFER: say("A capital that you hold changes place, within your own land."),
    Card.AIRBORNE_TROOPS: say("An invasion with no limit of reach, but a limit of 3 troops."),
    Card.ULTIMATUM: say(
        "The target chooses between two outcomes: it hands you a territory and its reputation "
        "climbs 2 boxes, or it keeps the land and yours drops 1."
    ),
}


def card_summary(card: Card) -> Text:
    return _EFFECTS[card]


def quoted(topic: str) -> list[Text]:
    return [effect for card, effect in _EFFECTS.items() if card.topic == topic]
