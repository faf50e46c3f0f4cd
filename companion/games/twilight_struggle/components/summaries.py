"""What each card does, in our own words."""

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.cards import Card, Edition

_SUMMARIES = {
    "europe_scoring": say(
        "Presence 3, Domination 7; Control wins the game. Add 1 for each battleground and each "
        "country next to the enemy superpower."
    ),
    "asia_scoring": say(
        "Presence 3, Domination 7, Control 9. Add 1 for each battleground and each country next "
        "to the enemy superpower."
    ),
    "middle_east_scoring": say("Presence 3, Domination 5, Control 7. Add 1 for each battleground."),
    "africa_scoring": say("Presence 1, Domination 4, Control 6. Add 1 for each battleground."),
    "central_america_scoring": say(
        "Presence 1, Domination 3, Control 5. Add 1 for each battleground and each country next "
        "to the enemy superpower."
    ),
    "south_america_scoring": say(
        "Presence 2, Domination 5, Control 6. Add 1 for each battleground."
    ),
    "southeast_asia_scoring": say(
        "Each country controlled in Southeast Asia is worth 1 VP, and Thailand 2."
    ),
    "duck_and_cover": say("DEFCON drops one level. The US then scores 5 minus the new level."),
    "five_year_plan": say("A random card leaves the Soviet hand. If it is a US event, it happens."),
    "china_card": say(
        "4 ops, or 5 if all go to Asia. It then passes to the opponent face down. Worth 1 VP at "
        "the final scoring."
    ),
    "socialist_governments": say(
        "The US loses 3 influence in Western Europe, at most 2 a country. Barred by The Iron Lady."
    ),
    "fidel": say("Cuba loses its US influence and comes under Soviet control."),
    "vietnam_revolts": say(
        "2 USSR influence in Vietnam. This turn, a Soviet card spent wholly in Southeast Asia "
        "has 1 more op."
    ),
    "blockade": say(
        "The US gives up a card of 3 ops or more, or else all its influence in West Germany."
    ),
    "korean_war": say(
        "A Soviet war on South Korea, won on 4 or more: 2 VP. Counts as 2 military operations."
    ),
    "romanian_abdication": say("Romania loses its US influence and comes under Soviet control."),
    "arab_israeli_war": say(
        "A Soviet war on Israel, won on 4 or more: 2 VP. US control of Israel itself is a "
        "further −1. Counts as 2 military operations. Barred by Camp David."
    ),
    "comecon": say("1 USSR influence in each of 4 Eastern European countries outside US control."),
    "nasser": say(
        "In Egypt the USSR gains 2 influence and the US loses half of its own, rounded up."
    ),
    "warsaw_pact": say(
        "In Eastern Europe the USSR either clears the US out of 4 countries, or adds 5 "
        "influence, at most 2 a country. Opens the way to NATO."
    ),
    "de_gaulle": say(
        "In France the US loses 2 influence and the USSR gains 1. NATO no longer covers France."
    ),
    "nazi_scientist": say("You advance one box in the space race."),
    "truman_doctrine": say(
        "One European country that nobody controls loses all its Soviet influence."
    ),
    "olympic_games": say(
        "Whoever plays this is the host. If the guest takes part, both roll, the host at +2, "
        "until one is higher and scores 2 VP. If the guest boycotts, DEFCON drops one level and "
        "the host has 4 ops."
    ),
    "nato": say(
        "US-controlled Europe is safe from Soviet coups and realignments, and from Brush War. "
        "Needs the Marshall Plan or the Warsaw Pact."
    ),
    "independent_reds": say(
        "US influence rises to match the USSR’s in one of Yugoslavia, Romania, Bulgaria, "
        "Hungary and Czechoslovakia."
    ),
    "marshall_plan": say(
        "1 US influence in each of 7 Western European countries outside Soviet control. Opens "
        "the way to NATO."
    ),
    "indo_pakistani_war": say(
        "Your war on India or Pakistan, won on 4 or more: 2 VP. Counts as 2 military operations."
    ),
    "containment": say("This turn, US cards have 1 more op, up to 4."),
    "cia_created": say("The Soviet hand is open for the turn, and the US has 1 op."),
    "us_japan_pact": say(
        "Japan comes under US control, and is safe from Soviet coups and realignments."
    ),
    "suez_crisis": say(
        "The US loses 4 influence among France, the United Kingdom and Israel, at most 2 a country."
    ),
    "east_european_unrest": say(
        "3 Eastern European countries each lose 1 Soviet influence, or 2 in the Late War."
    ),
    "decolonization": say("1 USSR influence in each of 4 countries of Africa or Southeast Asia."),
    "red_scare": say("This turn, your opponent’s cards have 1 op less, down to 1."),
    "un_intervention": say(
        "Goes with a card that bears an opponent’s event: you take its ops and the event does "
        "not happen. Never a headline."
    ),
    "destalinization": say(
        "The USSR moves up to 4 of its influence into countries outside US control, at most 2 a "
        "country."
    ),
    "nuclear_test_ban": say("You score the DEFCON level minus 2. DEFCON then rises two levels."),
    "formosan_resolution": say(
        "While the US controls Taiwan, it scores as a battleground, in the final scoring too. "
        "Ends when the US plays the China Card."
    ),
    "brush_war": say(
        "Your war on a country of stability 1 or 2, won on 3 or more: 1 VP. Counts as 3 "
        "military operations."
    ),
    "arms_race": say(
        "With more military operations than your opponent you score 1 VP, or 3 if you also have "
        "as many as DEFCON asks."
    ),
    "cuban_missile_crisis": say(
        "DEFCON goes to 2. This turn, a coup loses your opponent the game. They may end this at "
        "any time by giving up 2 influence: the USSR in Cuba, the US in West Germany or "
        "Turkey."
    ),
    "nuclear_subs": say(
        "This turn, US coups in battlegrounds leave DEFCON alone. The Cuban Missile Crisis "
        "still applies."
    ),
    "quagmire": say(
        "Each US action round is spent discarding a card of 2 ops or more and rolling, until a "
        "1 to 4 ends this. With no such card, only scoring cards are played. Ends NORAD."
    ),
    "salt": say(
        "DEFCON rises two levels, and all coups are at −1 this turn. You may show and keep a "
        "card from the discards, other than a scoring card."
    ),
    "bear_trap": say(
        "Each Soviet action round is spent discarding a card of 2 ops or more and rolling, "
        "until a 1 to 4 ends this. With no such card, only scoring cards are played."
    ),
    "summit": say(
        "Both roll, at +1 for each region dominated or controlled. The higher scores 2 VP and "
        "may move DEFCON one level. A tie does nothing."
    ),
    "how_i_learned": say("You put DEFCON where you like. Counts as 5 military operations."),
    "junta": say(
        "2 influence in one country of Central or South America, then a free coup or "
        "realignments in those regions with this card’s ops."
    ),
    "kitchen_debates": say("2 VP to the US if it controls more battlegrounds than the USSR."),
    "missile_envy": say(
        "Whoever plays this swaps it for the opponent’s card with the most ops. That card’s "
        "event happens, unless it is the opponent’s own: then the taker spends its ops. The "
        "opponent must spend their next round playing Missile Envy for ops."
    ),
    "we_will_bury_you": say(
        "DEFCON drops one level. The USSR scores 3 VP as the next US action round starts, "
        "unless that round plays UN Intervention as an event."
    ),
    "brezhnev_doctrine": say("This turn, Soviet cards have 1 more op, up to 4."),
    "portuguese_empire": say("2 USSR influence in Angola, and 2 in the SE African States."),
    "south_african_unrest": say(
        "The USSR adds 2 influence to South Africa, or 1 there and 2 among its neighbours."
    ),
    "allende": say("2 USSR influence in Chile."),
    "willy_brandt": say(
        "1 VP to the USSR, and 1 influence in West Germany, which NATO no longer covers. Ended "
        "and barred by Tear Down This Wall."
    ),
    "muslim_revolution": say(
        "The US loses all its influence in two of Sudan, Iran, Iraq, Egypt, Libya, Saudi "
        "Arabia, Syria and Jordan. Barred by the AWACS sale."
    ),
    "abm_treaty": say("DEFCON rises one level, and you have 4 ops."),
    "cultural_revolution": say(
        "The USSR takes the China Card face up, or scores 1 VP if it has it already."
    ),
    "flower_power": say(
        "Each war card that the US plays from now on, for its event or its ops, gives the USSR "
        "2 VP. Ended and barred by An Evil Empire."
    ),
    "u2_incident": say(
        "1 VP to the USSR, and 1 more if either side plays UN Intervention as an event this turn."
    ),
    "opec": say(
        "The USSR scores 1 VP for each that it controls of Egypt, Iran, Libya, Saudi Arabia, "
        "Iraq, the Gulf States and Venezuela. Barred by North Sea Oil."
    ),
    "lone_gunman": say("The US shows its hand, and the USSR has 1 op."),
    "colonial_rear_guards": say(
        "1 US influence in each of 4 countries of Africa or Southeast Asia."
    ),
    "panama_canal": say("1 US influence in each of Panama, Costa Rica and Venezuela."),
    "camp_david": say(
        "1 VP to the US, and 1 influence in each of Israel, Egypt and Jordan. Bars the "
        "Arab-Israeli War."
    ),
    "puppet_governments": say("1 US influence in each of up to 3 countries where nobody has any."),
    "grain_sales": say(
        "The US draws a random Soviet card and plays it, or hands it back and has 2 ops. An "
        "empty Soviet hand gives the ops too."
    ),
    "john_paul_ii": say(
        "In Poland the USSR loses 2 influence and the US gains 1. Opens the way to Solidarity."
    ),
    "death_squads": say(
        "This turn, in Central and South America, your coups are at +1 and your opponent’s at −1."
    ),
    "oas_founded": say("2 US influence in Central or South America, together or apart."),
    "nixon": say("The US takes the China Card face down, or scores 2 VP if it has it already."),
    "sadat": say("Egypt loses its Soviet influence, and the US adds 1 there."),
    "shuttle_diplomacy": say(
        "At the next scoring of Asia or the Middle East, the USSR counts one battleground "
        "fewer; this card is then discarded. It plays no part in the final scoring."
    ),
    "voice_of_america": say("The USSR loses 4 influence outside Europe, at most 2 a country."),
    "liberation_theology": say("3 USSR influence in Central America, at most 2 a country."),
    "ussuri_river": say(
        "The US takes the China Card face up. If it has it already, it adds 4 influence in "
        "Asia, at most 2 a country."
    ),
    "ask_not": say(
        "The US discards any cards that it likes, scoring cards included, and then draws as many."
    ),
    "alliance_for_progress": say(
        "The US scores 1 VP for each battleground that it controls in Central and South America."
    ),
    "one_small_step": say(
        "If you trail in the space race, advance two boxes. Only the second pays."
    ),
    "hostage_crisis": say(
        "Iran loses its US influence, and the USSR adds 2 there. Terrorism will cost the US two "
        "cards."
    ),
    "iron_lady": say(
        "1 VP to the US. The USSR gains 1 influence in Argentina and loses all in the United "
        "Kingdom. Bars Socialist Governments."
    ),
    "reagan_bombs_libya": say("The US scores 1 VP for every 2 Soviet influence in Libya."),
    "star_wars": say(
        "If the US leads the space race, it picks a card from the discards, other than a "
        "scoring card, and that event happens."
    ),
    "north_sea_oil": say("The US may take 8 action rounds this turn. Bars OPEC."),
    "reformer": say(
        "4 USSR influence in Europe, or 6 if it leads in VP, at most 2 a country. No Soviet "
        "coup in Europe from now on. Strengthens Glasnost."
    ),
    "marine_barracks": say(
        "The US loses all its influence in Lebanon, and 2 more in the Middle East."
    ),
    "kal_007": say(
        "DEFCON drops one level, and the US scores 2 VP. If it controls South Korea, it has 4 "
        "ops for influence or realignments."
    ),
    "glasnost": say(
        "2 VP to the USSR, and DEFCON rises one level. After The Reformer, it also has 4 ops "
        "for influence or realignments."
    ),
    "ortega": say(
        "Nicaragua loses its US influence. The USSR may then make a free coup next to it with "
        "this card’s ops."
    ),
    "terrorism": say(
        "The opponent of whoever plays this discards a card at random. The US discards two "
        "after the Iranian Hostage Crisis."
    ),
    "iran_contra": say("This turn, the US is at −1 in realignments."),
    "chernobyl": say(
        "The US names a region. This turn, the USSR cannot buy influence there with ops."
    ),
    "debt_crisis": say(
        "The US gives up a card of 3 ops or more, or else the USSR doubles its influence in two "
        "South American countries."
    ),
    "tear_down_this_wall": say(
        "3 US influence in East Germany, then a free coup or realignments in Europe with this "
        "card’s ops. Ends and bars Willy Brandt."
    ),
    "evil_empire": say("1 VP to the US. Ends and bars Flower Power."),
    "aldrich_ames": say(
        "The US hand is open for the turn, and the USSR picks a card from it to discard."
    ),
    "pershing_ii": say(
        "1 VP to the USSR. Up to 3 Western European countries each lose 1 US influence."
    ),
    "wargames": say(
        "At DEFCON 2, you may give your opponent 6 VP and end the game with no final scoring."
    ),
    "solidarity": say("3 US influence in Poland. Needs John Paul II."),
    "iran_iraq_war": say(
        "Your war on Iran or Iraq, won on 4 or more: 2 VP. Counts as 2 military operations."
    ),
    "defectors": say(
        "As the US headline, it cancels the Soviet one, even a scoring card. In a Soviet action "
        "round, its event gives the US 1 VP."
    ),
    "cambridge_five": say(
        "The US shows its scoring cards, and the USSR may add 1 influence in one of their "
        "regions. No event in the Late War."
    ),
    "special_relationship": say(
        "Needs US control of the United Kingdom. The US adds 1 influence next to it; with NATO, "
        "it adds 2 to one Western European country and scores 2 VP instead."
    ),
    "norad": say(
        "After an action round that moved DEFCON to 2, a US that controls Canada adds 1 "
        "influence where it already has some. Ended by Quagmire."
    ),
    "che": say(
        "A Soviet coup with this card’s ops in a non-battleground of Central America, South "
        "America or Africa. If it removes US influence, a second follows in another."
    ),
    "our_man_in_tehran": say(
        "If it controls a Middle East country, the US looks at the top five cards, shows and "
        "discards any, and shuffles the rest back."
    ),
    "yuri_and_samantha": say("This turn, each US coup gives the USSR 1 VP."),
    "awacs": say("2 US influence in Saudi Arabia. Bars Muslim Revolution."),
}
SECOND_EDITION_AMES = say(
    "The US shows its hand, and the USSR sets the order in which it is played. The US cannot "
    "play the China Card this turn."
)


def summary(card: Card, edition: Edition = "deluxe") -> Text:
    if (card.id, edition) == ("aldrich_ames", "second"):
        return SECOND_EDITION_AMES
    return _SUMMARIES[card.id]
