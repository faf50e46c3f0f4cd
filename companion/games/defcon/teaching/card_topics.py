"""The reference on the 33 action cards. A card’s first paragraph is its effect."""

from companion.engine.teaching import Topic
from companion.engine.text import Text, say

_CARDS = say("Action cards")

_INSTANT = say("Instant: no need to wait for your turn.")
_INVESTMENT = say("Instant: play it during Investment.")
_PREPARATION = say("Instant: play it during Preparation.")
_REPLY = say("Instant: play it in reply to what it answers.")
_CONFLICT = say("Conflict card: it does not use up your action.")
_IN_BATTLE = say("Conflict card: play it with the attack.")
_TOO_LATE = say(
    "It comes too late once the victim has shopped. If the table allows it all the same, the "
    "victim chooses what to give back."
)
_WHOLE_BATTLE = say(
    "The dice count in every exchange of that one battle; a table option limits them to one "
    "exchange."
)


def _card(card: str, name: Text, timing: Text, effect: Text, *rulings: Text) -> Topic:
    return Topic(f"card_{card}", _CARDS, name, (effect, timing), rulings)


CARDS = (
    Topic(
        "cards",
        _CARDS,
        say("Playing cards"),
        (
            say(
                "A Conflict card costs no action, but needs your turn and is barred once you "
                "have passed; Speech to Parliament alone is played in defence. An instant needs "
                "no turn. It keeps to the phase that it names, if any, and Preparation admits "
                "only Coup and Censorship. Cards are discarded after use, unless they say "
                "otherwise."
            ),
        ),
        rulings=(
            say(
                "A counter answers the card or token that it names, and cannot itself be "
                "countered; both are spent. Otherwise the first card declared acts first."
            ),
            say(
                "A counter is still in time after the attacker has added cards or a sabotage. It"
                " is too late once dice are rolled or another power has begun its turn."
            ),
            say(
                "Copies add up unless noted. Effects end with the phase, except those of "
                "Blessing, Eco-city and Assassination Attempt. You may be your own target, "
                "except with Infiltration, Treason and Ultimatum."
            ),
        ),
    ),
    _card(
        "trade_agreement",
        say("Trade Agreement"),
        _INVESTMENT,
        say("Budget +4 GDP, for this round’s shopping only."),
        say(
            "It adds to the budget only, and can be played until the phase closes, even after you "
            "have shopped."
        ),
    ),
    _card(
        "blessing",
        say("Blessing"),
        _CONFLICT,
        say(
            "A lasting floor under your reputation, at Threat to Peace: a Rogue State climbs "
            "to it straight away. Going nuclear ends the protection."
        ),
        say(
            "The floor is box 3, against every kind of loss. The card goes as the missile is "
            "launched, even if it is intercepted, and so before that round’s aggression is paid. "
            "It does not count towards your hand limit."
        ),
    ),
    _card(
        "speculative_bubble",
        say("Speculative Bubble"),
        _INVESTMENT,
        say("The target’s budget shrinks by 4 GDP, for this round’s shopping only."),
        _TOO_LATE,
    ),
    _card(
        "casus_belli",
        say("Casus Belli"),
        _IN_BATTLE,
        say("One invasion, and no missile, is free of aggression."),
        say(
            "Each copy covers one territory, so a chain needs one for each attack that would "
            "cost aggression. Play it before or after the attack, in the same turn."
        ),
    ),
    _card(
        "censorship",
        say("Censorship"),
        _REPLY,
        say("Cancels a Coup or a Revolution."),
        say("Only the victim may play it."),
    ),
    _card(
        "conscription",
        say("Conscription"),
        _CONFLICT,
        say("Worth 2 recruits, if your reserve has them; no GDP is spent."),
        say("They go to your barracks and can attack at once."),
    ),
    _card(
        "counter_espionage",
        say("Counter-espionage"),
        _REPLY,
        say("The answer to two cards: Airborne Troops and Submarine Fleet come to nothing."),
        say(
            "Anybody may play it, before any dice. The troops stay in barracks, and the attacker "
            "keeps the turn and pays no aggression. It does not stop Espionage."
        ),
    ),
    _card(
        "coup",
        say("Coup"),
        _PREPARATION,
        say("The target misses this round’s draw."),
        say(
            "Play it before the victim draws; they may take back their discards. A Coup that you "
            "have just drawn can hit the powers after you."
        ),
    ),
    _card(
        "international_court",
        say("International Criminal Court"),
        _CONFLICT,
        say("The target’s reputation marker drops 1 box."),
    ),
    _card(
        "parliament_speech",
        say("Speech to Parliament"),
        say("Conflict card: play it when you are attacked by land."),
        say("When you are invaded, your side of the battle is 2 dice stronger."),
        say(
            "Although it is a Conflict card, you play it in the attacker’s turn, provided that "
            "you have not passed. On an empty territory it gives one roll."
        ),
        _WHOLE_BATTLE,
    ),
    _card(
        "dunkirk",
        say("Dunkirk"),
        say("Conflict card: play it once your land attack has failed."),
        say("A failed invasion costs you no troops: the whole force is back, in transit."),
        say(
            "Failing means losing every attacker; a retreat is not a failure. Only that battle’s "
            "troops come back. The defender’s losses and your aggression stand."
        ),
        say(
            "You never have more than 25 troops: the fallen that Conscription has taken from "
            "your reserve in the meantime do not come back a second time."
        ),
    ),
    _card(
        "eco_city",
        say("Eco-city"),
        _CONFLICT,
        say(
            "A lasting +1 to your count of territories. Only a nuclear missile can take it "
            "from you."
        ),
        say(
            "It counts for GDP and tie-breaks, as a territory outside your own eight. It holds no "
            "pieces, gives no reach and cannot be ceded. Destroying it costs the usual aggression "
            "and leaves no radiation."
        ),
    ),
    _card(
        "embargo",
        say("Embargo"),
        _INVESTMENT,
        say("This round, the target’s shopping stops at 5 purchases."),
        say(
            "Every item counts: each troop, each aid, each fleet move. A table option counts "
            "kinds instead. Two Embargoes are no worse than one."
        ),
        _TOO_LATE,
    ),
    _card(
        "espionage",
        say("Espionage"),
        _CONFLICT,
        say("The target either shows you its hand or loses a random card from it; you say which."),
        say("Cards kept beside a headquarters are safe."),
    ),
    _card(
        "excommunication",
        say("Excommunication"),
        _CONFLICT,
        say("Ends the target’s Blessing, if any, and drops its reputation marker 1 box."),
        say("Every Blessing goes first, so none of them softens the loss."),
    ),
    _card(
        "submarine_fleet",
        say("Submarine Fleet"),
        _CONFLICT,
        say("A free fleet, which need not start beside your coast. It comes from your reserve."),
        say("The zone must be empty or yours. The fleet can be used at once."),
    ),
    _card(
        "accidental_strike",
        say("Accidental Strike"),
        _IN_BATTLE,
        say("One conventional missile strike costs you no aggression."),
        say("You still need the missile. The card is spent even if the missile is intercepted."),
    ),
    _card(
        "infiltration",
        say("Infiltration"),
        _CONFLICT,
        say(
            "An opponent loses one piece: a fortification, which is destroyed, or a missile, "
            "nuclear included, which becomes yours."
        ),
        say(
            "The thief chooses the missile and may fire it at once. It costs no aggression and "
            "cannot be intercepted."
        ),
    ),
    _card(
        "missile_defence",
        say("Strategic Defence Initiative"),
        _REPLY,
        say("A missile of any kind that is aimed at you has no effect, and is spent."),
        say(
            "The attacker’s turn is used, and the aggression is still paid; a table option waives "
            "it. It also protects your fortifications, fleets and Eco-cities. Only the victim may "
            "play it."
        ),
    ),
    _card(
        "maginot_line",
        say("Maginot Line"),
        _REPLY,
        say(
            "Halts an invader that has just taken land from you: for the rest of this "
            "Conflict, its troops must leave you alone."
        ),
        say(
            "The lost territory stays lost. It stops a running chain and Airborne Troops, but not "
            "missiles, an Ultimatum or other powers."
        ),
        say(
            "It also stops a battle that this invader has already begun against you. Before any "
            "dice, the attack is called off at no cost in aggression, and its troops may attack "
            "another power. After a roll it is a retreat: the losses and the aggression stand."
        ),
    ),
    _card(
        "peacekeeping",
        say("Peacekeeping"),
        _INSTANT,
        say(
            "Evicts the occupier from a territory of your colour, which then belongs to "
            "nobody. The troops leave unharmed and the fortification is lost; a capital does "
            "not move. From next round anybody may invade it, as empty land."
        ),
        say(
            "The occupier has one territory less and nobody gains one; its troops go to its own "
            "land or barracks. It cannot be played during a battle. Until the next round missiles "
            "are barred too."
        ),
        say(
            "A capital on neutral land scores for nobody but still rolls its 2 dice; after a "
            "nuclear strike it returns to its owner. Taking neutral land costs no aggression."
        ),
    ),
    _card(
        "security_council",
        say("Security Council Presidency"),
        _INSTANT,
        say("You decide the order of play."),
        say(
            "The order lasts until the next Initiative phase, so play it after the sort. In "
            "mid-phase the current turn is finished, with its whole chain, and those who have "
            "yet to act follow the new order. Nobody gains a turn, and passes stand."
        ),
    ),
    _card(
        "nobel_prize",
        say("Nobel Prize"),
        _CONFLICT,
        say("Your reputation marker climbs 2 boxes."),
        say("It acts before this round’s aggression is paid, so anything beyond box 10 is wasted."),
    ),
    _card("propaganda", say("Propaganda"), _CONFLICT, say("Your reputation marker climbs 1 box.")),
    _card(
        "air_raid",
        say("Air Raid"),
        _IN_BATTLE,
        say("When you invade, your side of the battle is 2 dice stronger."),
        say("It is for the attacker only, and does not follow a chain. The dice are not troops."),
        _WHOLE_BATTLE,
    ),
    _card(
        "solidarity",
        say("Solidarity Resistance"),
        _REPLY,
        say("A sabotage token played on you has no effect."),
        say("The token is spent. It does not stop cards."),
    ),
    _card(
        "revolution",
        say("Revolution"),
        _INVESTMENT,
        say(
            "This round, the target can buy nothing to defend its land: its recruits all go "
            "to barracks, and it builds no fortification."
        ),
        say("It cannot buy fortifications for later. Fleets and Reorganization are not affected."),
        _TOO_LATE,
    ),
    _card(
        "chemical_scandal",
        say("Chemical Weapons Scandal"),
        _CONFLICT,
        say("The target’s reputation marker drops 2 boxes."),
    ),
    _card(
        "assassination_attempt",
        say("Assassination Attempt"),
        _CONFLICT,
        say("The next time you invade, the target defends without the 2 dice of a capital."),
        say(
            "Your very next land attack uses it up, whoever the target is, even in a later round. "
            "It lasts that whole battle. Fortification dice and the capital’s 3 points are "
            "untouched."
        ),
    ),
    _card(
        "treason",
        say("Treason"),
        _CONFLICT,
        say("Kills any 2 enemy troops, with no battle."),
        say(
            "They may belong to two powers, on the board or in a headquarters, but not during a "
            "battle. Emptied land keeps its holder, and there is no aggression."
        ),
    ),
    _card(
        "government_transfer",
        say("Government Transfer"),
        _CONFLICT,
        say("A capital that you hold changes place, within your own land."),
        say(
            "A captured capital can be moved too, but not a trophy. It cannot be played in reply "
            "to an attack."
        ),
    ),
    _card(
        "airborne_troops",
        say("Airborne Troops"),
        _IN_BATTLE,
        say("An invasion with no limit of reach, but a limit of 3 troops."),
        say(
            "This is your action for the turn: the troops come from your barracks, aggression is "
            "as usual, and the attack may be chained."
        ),
    ),
    _card(
        "ultimatum",
        say("Ultimatum"),
        _CONFLICT,
        say(
            "The target chooses between two outcomes: it hands you a territory and its "
            "reputation climbs 2 boxes, or it keeps the land and yours drops 1."
        ),
        say(
            "You name the territory, anywhere. Its troops go to their owner’s barracks, any "
            "fortification is removed and any capital goes with the land. There is no aggression."
        ),
    ),
)
