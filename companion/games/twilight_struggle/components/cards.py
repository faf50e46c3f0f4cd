"""The 110 cards, by their Deluxe numbers. What each event does is in `rules.events`."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.sides import US, USSR, Side

Edition = Literal["deluxe", "second"]
Era = Literal["early", "mid", "late"]

CHINA = "china_card"
UN = "un_intervention"
ERA_NAMES: dict[Era, Text] = {
    "early": say("Early War"),
    "mid": say("Mid War"),
    "late": say("Late War"),
}
FIRST_TURN: dict[Era, int] = {"early": 1, "mid": 4, "late": 8}
WARS = ("korean_war", "arab_israeli_war", "indo_pakistani_war", "brush_war", "iran_iraq_war")
SCORED_AREAS = {
    "europe_scoring": "europe",
    "asia_scoring": "asia",
    "middle_east_scoring": "middle_east",
    "africa_scoring": "africa",
    "central_america_scoring": "central_america",
    "south_america_scoring": "south_america",
    "southeast_asia_scoring": "southeast_asia",
}


@dataclass(frozen=True, slots=True)
class Card:
    number: int
    id: str
    name: Text
    era: Era
    ops: int
    side: Side | None  # None: either side's event
    marks: str = ""  # * leaves the game after its event; _ is underlined; T lasts for the turn

    def __hash__(self) -> int:
        """Quicker than by every field: each form looks up the whole deck."""
        return self.number

    @property
    def scoring(self) -> bool:
        return self.id in SCORED_AREAS

    @property
    def starred(self) -> bool:
        return "*" in self.marks

    @property
    def lasting(self) -> bool:
        return "_" in self.marks

    @property
    def for_the_turn(self) -> bool:
        return "T" in self.marks

    @property
    def optional(self) -> bool:
        return self.number > 103


_ALL = (
    Card(1, "asia_scoring", say("Asia Scoring"), "early", 0, None),
    Card(2, "europe_scoring", say("Europe Scoring"), "early", 0, None),
    Card(3, "middle_east_scoring", say("Middle East Scoring"), "early", 0, None),
    Card(4, "duck_and_cover", say("Duck and Cover"), "early", 3, US),
    Card(5, "five_year_plan", say("Five Year Plan"), "early", 3, US),
    Card(6, "china_card", say("The China Card"), "early", 4, None),
    Card(7, "socialist_governments", say("Socialist Governments"), "early", 3, USSR),
    Card(8, "fidel", say("Fidel"), "early", 2, USSR, "*"),
    Card(9, "vietnam_revolts", say("Vietnam Revolts"), "early", 2, USSR, "*T"),
    Card(10, "blockade", say("Blockade"), "early", 1, USSR, "*"),
    Card(11, "korean_war", say("Korean War"), "early", 2, USSR, "*"),
    Card(12, "romanian_abdication", say("Romanian Abdication"), "early", 1, USSR, "*"),
    Card(13, "arab_israeli_war", say("Arab-Israeli War"), "early", 2, USSR),
    Card(14, "comecon", say("COMECON"), "early", 3, USSR, "*"),
    Card(15, "nasser", say("Nasser"), "early", 1, USSR, "*"),
    Card(16, "warsaw_pact", say("Warsaw Pact Formed"), "early", 3, USSR, "*_"),
    Card(17, "de_gaulle", say("De Gaulle Leads France"), "early", 3, USSR, "*_"),
    Card(18, "nazi_scientist", say("Captured Nazi Scientist"), "early", 1, None, "*"),
    Card(19, "truman_doctrine", say("Truman Doctrine"), "early", 1, US, "*"),
    Card(20, "olympic_games", say("Olympic Games"), "early", 2, None),
    Card(21, "nato", say("NATO"), "early", 4, US, "*_"),
    Card(22, "independent_reds", say("Independent Reds"), "early", 2, US, "*"),
    Card(23, "marshall_plan", say("Marshall Plan"), "early", 4, US, "*_"),
    Card(24, "indo_pakistani_war", say("Indo-Pakistani War"), "early", 2, None),
    Card(25, "containment", say("Containment"), "early", 3, US, "*T"),
    Card(26, "cia_created", say("CIA Created"), "early", 1, US, "*"),
    Card(27, "us_japan_pact", say("US/Japan Mutual Defense Pact"), "early", 4, US, "*_"),
    Card(28, "suez_crisis", say("Suez Crisis"), "early", 3, USSR, "*"),
    Card(29, "east_european_unrest", say("East European Unrest"), "early", 3, US),
    Card(30, "decolonization", say("Decolonization"), "early", 2, USSR),
    Card(31, "red_scare", say("Red Scare/Purge"), "early", 4, None, "T"),
    Card(32, "un_intervention", say("UN Intervention"), "early", 1, None),
    Card(33, "destalinization", say("De-Stalinization"), "early", 3, USSR, "*"),
    Card(34, "nuclear_test_ban", say("Nuclear Test Ban"), "early", 4, None),
    Card(35, "formosan_resolution", say("Formosan Resolution"), "early", 2, US, "*_"),
    Card(36, "brush_war", say("Brush War"), "mid", 3, None),
    Card(37, "central_america_scoring", say("Central America Scoring"), "mid", 0, None),
    Card(38, "southeast_asia_scoring", say("Southeast Asia Scoring"), "mid", 0, None, "*"),
    Card(39, "arms_race", say("Arms Race"), "mid", 3, None),
    Card(40, "cuban_missile_crisis", say("Cuban Missile Crisis"), "mid", 3, None, "*T"),
    Card(41, "nuclear_subs", say("Nuclear Subs"), "mid", 2, US, "*T"),
    Card(42, "quagmire", say("Quagmire"), "mid", 3, USSR, "*_"),
    Card(43, "salt", say("SALT Negotiations"), "mid", 3, None, "*T"),
    Card(44, "bear_trap", say("Bear Trap"), "mid", 3, US, "*_"),
    Card(45, "summit", say("Summit"), "mid", 1, None),
    Card(46, "how_i_learned", say("How I Learned to Stop Worrying"), "mid", 2, None, "*"),
    Card(47, "junta", say("Junta"), "mid", 2, None),
    Card(48, "kitchen_debates", say("Kitchen Debates"), "mid", 1, US, "*"),
    Card(49, "missile_envy", say("Missile Envy"), "mid", 2, None),
    Card(50, "we_will_bury_you", say("We Will Bury You"), "mid", 4, USSR, "*"),
    Card(51, "brezhnev_doctrine", say("Brezhnev Doctrine"), "mid", 3, USSR, "*T"),
    Card(52, "portuguese_empire", say("Portuguese Empire Crumbles"), "mid", 2, USSR, "*"),
    Card(53, "south_african_unrest", say("South African Unrest"), "mid", 2, USSR),
    Card(54, "allende", say("Allende"), "mid", 1, USSR, "*"),
    Card(55, "willy_brandt", say("Willy Brandt"), "mid", 2, USSR, "*_"),
    Card(56, "muslim_revolution", say("Muslim Revolution"), "mid", 4, USSR),
    Card(57, "abm_treaty", say("ABM Treaty"), "mid", 4, None),
    Card(58, "cultural_revolution", say("Cultural Revolution"), "mid", 3, USSR, "*"),
    Card(59, "flower_power", say("Flower Power"), "mid", 4, USSR, "*_"),
    Card(60, "u2_incident", say("U2 Incident"), "mid", 3, USSR, "*T"),
    Card(61, "opec", say("OPEC"), "mid", 3, USSR),
    Card(62, "lone_gunman", say("Lone Gunman"), "mid", 1, USSR, "*"),
    Card(63, "colonial_rear_guards", say("Colonial Rear Guards"), "mid", 2, US),
    Card(64, "panama_canal", say("Panama Canal Returned"), "mid", 1, US, "*"),
    Card(65, "camp_david", say("Camp David Accords"), "mid", 2, US, "*_"),
    Card(66, "puppet_governments", say("Puppet Governments"), "mid", 2, US, "*"),
    Card(67, "grain_sales", say("Grain Sales to Soviets"), "mid", 2, US),
    Card(68, "john_paul_ii", say("John Paul II Elected Pope"), "mid", 2, US, "*_"),
    Card(69, "death_squads", say("Latin American Death Squads"), "mid", 2, None, "T"),
    Card(70, "oas_founded", say("OAS Founded"), "mid", 1, US, "*"),
    Card(71, "nixon", say("Nixon Plays the China Card"), "mid", 2, US, "*"),
    Card(72, "sadat", say("Sadat Expels Soviets"), "mid", 1, US, "*"),
    Card(73, "shuttle_diplomacy", say("Shuttle Diplomacy"), "mid", 3, US, "_"),
    Card(74, "voice_of_america", say("The Voice of America"), "mid", 2, US),
    Card(75, "liberation_theology", say("Liberation Theology"), "mid", 2, USSR),
    Card(76, "ussuri_river", say("Ussuri River Skirmish"), "mid", 3, US, "*"),
    Card(77, "ask_not", say("Ask Not What Your Country Can Do For You"), "mid", 3, US, "*"),
    Card(78, "alliance_for_progress", say("Alliance for Progress"), "mid", 3, US, "*"),
    Card(79, "africa_scoring", say("Africa Scoring"), "mid", 0, None),
    Card(80, "one_small_step", say("One Small Step"), "mid", 2, None),
    Card(81, "south_america_scoring", say("South America Scoring"), "mid", 0, None),
    Card(82, "hostage_crisis", say("Iranian Hostage Crisis"), "late", 3, USSR, "*_"),
    Card(83, "iron_lady", say("The Iron Lady"), "late", 3, US, "*_"),
    Card(84, "reagan_bombs_libya", say("Reagan Bombs Libya"), "late", 2, US, "*"),
    Card(85, "star_wars", say("Star Wars"), "late", 2, US, "*"),
    Card(86, "north_sea_oil", say("North Sea Oil"), "late", 3, US, "*_T"),
    Card(87, "reformer", say("The Reformer"), "late", 3, USSR, "*_"),
    Card(88, "marine_barracks", say("Marine Barracks Bombing"), "late", 2, USSR, "*"),
    Card(89, "kal_007", say("Soviets Shoot Down KAL-007"), "late", 4, US, "*"),
    Card(90, "glasnost", say("Glasnost"), "late", 4, USSR, "*"),
    Card(91, "ortega", say("Ortega Elected in Nicaragua"), "late", 2, USSR, "*"),
    Card(92, "terrorism", say("Terrorism"), "late", 2, None),
    Card(93, "iran_contra", say("Iran-Contra Scandal"), "late", 2, USSR, "*T"),
    Card(94, "chernobyl", say("Chernobyl"), "late", 3, US, "*T"),
    Card(95, "debt_crisis", say("Latin American Debt Crisis"), "late", 2, USSR),
    Card(96, "tear_down_this_wall", say("Tear Down This Wall"), "late", 3, US, "*_"),
    Card(97, "evil_empire", say("An Evil Empire"), "late", 3, US, "*_"),
    Card(98, "aldrich_ames", say("Aldrich Ames Remix"), "late", 3, USSR, "*T"),
    Card(99, "pershing_ii", say("Pershing II Deployed"), "late", 3, USSR, "*"),
    Card(100, "wargames", say("Wargames"), "late", 4, None, "*"),
    Card(101, "solidarity", say("Solidarity"), "late", 2, US, "*"),
    Card(102, "iran_iraq_war", say("Iran-Iraq War"), "late", 2, None, "*"),
    Card(103, "defectors", say("Defectors"), "early", 2, US),
    Card(104, "cambridge_five", say("The Cambridge Five"), "early", 2, USSR),
    Card(105, "special_relationship", say("Special Relationship"), "early", 2, US),
    Card(106, "norad", say("NORAD"), "early", 3, US, "*_"),
    Card(107, "che", say("Che"), "mid", 3, USSR),
    Card(108, "our_man_in_tehran", say("Our Man in Tehran"), "mid", 2, US, "*"),
    Card(109, "yuri_and_samantha", say("Yuri and Samantha"), "late", 2, USSR, "*T"),
    Card(110, "awacs", say("AWACS Sale to Saudis"), "late", 3, US, "*_"),
)
CARDS = {card.id: card for card in _ALL}
EDITIONS: dict[Edition, dict[str, Card]] = {
    "deluxe": CARDS,
    "second": CARDS
    | {
        "formosan_resolution": replace(CARDS["formosan_resolution"], number=101),
        "south_america_scoring": replace(CARDS["south_america_scoring"], number=35),
        "solidarity": replace(CARDS["solidarity"], number=81),
        "aldrich_ames": replace(CARDS["aldrich_ames"], name=say("Aldrich Ames"), ops=4),
    },
}


def era_of(turn: int) -> Era:
    return "late" if turn >= FIRST_TURN["late"] else "mid" if turn >= FIRST_TURN["mid"] else "early"
