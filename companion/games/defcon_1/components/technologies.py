"""The technologies. The rulebook leaves them to a booklet, so these are an earlier draft's."""

from dataclasses import dataclass, field, replace
from typing import Literal

from companion.engine.text import Text, say, verbatim
from companion.games.defcon_1.components.pieces import BOMBS, UNITS, Bloc
from companion.games.defcon_1.components.steps import ANY_PHASE
from companion.games.defcon_1.components.tracks import Track


@dataclass(frozen=True, slots=True)
class Technology:
    name: Text
    effect: Text
    phases: tuple[int, ...] = ()  # when to recall it
    bonus: dict[Track, int] = field(default_factory=dict)  # on completion
    bloc: Bloc | None = None  # None: common to all
    source: Literal["draft", "book", "owner"] = "draft"


T = Technology
_UNDESCRIBED = say("The rulebook names it without its effect: enter that from your booklet.")

_COMMON = {
    "light_units": T(
        say("Light Units"), say("Produce motorized divisions, mechanized corps and frigates.")
    ),
    "heavy_units": T(say("Heavy Units"), say("Produce armored armies and cruisers.")),
    "carrier_group": T(UNITS["carrier"], say("Produce carrier groups.")),
    "submarine_force": T(say("Submarine Force"), say("Produce attack submarines (SSN).")),
    "ssbn": T(UNITS["ssbn"], say("Produce missile submarines (SSBN).")),
    "tactical_launcher": T(UNITS["launcher"], say("Produce tactical launchers.")),
    "icbm": T(say("ICBM"), say("Needed for the space race, satellites and nuclear missiles.")),
    "automatic_response": T(
        say("Automatic Response"),
        say("When struck, fire back at once, even with a missile that the strike would destroy."),
        (4,),
    ),
    "a_bomb": T(
        BOMBS["a_bomb"], say("Gain 1 influence. Strikes clear one area."), (), {"influence": 1}
    ),
    "h_bomb": T(
        BOMBS["h_bomb"],
        say("Gain 1 influence. Strikes lay waste to two areas."),
        (),
        {"influence": 1},
    ),
}

_ALLIANCE = {
    "logistics": T(
        say("Logistics"), say("As Production starts, set up your spare factory marker."), (3,)
    ),
    "oil_embargo": T(
        say("Oil Embargo"),
        say(
            "Each once a turn: 1 influence costs a rival 1 oil; 2 influence and 2 R&D cost a "
            "rival half its oil, rounded up."
        ),
        ANY_PHASE,
    ),
    "navy_seals": T(
        say("Navy SEALs"),
        say("For 1 oil, each carrier group lands a motorized division, which must attack at once."),
        (5,),
    ),
    "star_wars": T(say("Star Wars"), say("Pay 3 R&D to shoot down any missile in flight."), (4,)),
    "anti_submarine": T(
        say("Anti-Submarine Warfare"),
        say("Once a turn, pay 1 R&D to sink a submarine as it joins anybody's naval combat."),
        (5,),
    ),
    "mk_ultra": T(say("MK-Ultra"), say("Pay 2 R&D to demote a ground unit one class."), ANY_PHASE),
    "nasa": T(verbatim("NASA"), say("Each R&D spent on space moves 1 or 2 boxes."), (1,)),
    "space_power": T(say("Space Power"), say("Gain a satellite."), (), {"satellite": 1}),
    "manipulation": T(
        say("Manipulation (CIA)"),
        say(
            "Pay 1 influence to lift an Instability I marker within your reach, or to give one "
            "of your areas political protection."
        ),
        ANY_PHASE,
    ),
    "tomahawk": T(
        say("Tomahawk Missile"), say("Every ship bombs for 1 more strength, frigates too."), (5,)
    ),
}

_PACT = {
    "tsar_bomba": T(
        BOMBS["tsar_bomba"],
        say("Gain 1 influence. Strikes lay waste to three areas, but never from an SSBN."),
        (),
        {"influence": 1},
    ),
    "heavy_industry": T(
        say("Heavy Industry"),
        say("Once a turn, a factory makes an upgrade, a launcher, a submarine or the Kotin."),
        (3,),
    ),
    "kgb": T(
        verbatim("KGB"),
        say(
            "Each once a turn: 1 influence costs a rival 1 influence; 3 influence cost a rival "
            "half its influence, rounded up."
        ),
        ANY_PHASE,
    ),
    "politburo": T(
        say("Politburo"),
        say("Gain 1 influence and a mission. Your hand holds 4 missions."),
        (),
        {"influence": 1, "missions": 1},
    ),
    "shkval": T(say("Shkval Torpedoes"), say("Each SSN adds 2 strength, not 1."), (5,)),
    "dead_hand": T(
        say("Dead Hand"),
        say("As Automatic Response, with a free missile in Russia that only fires back."),
        (4,),
        {"dead_hand": 1},
    ),
    "satellite_killer": T(
        say("Istrebitel Sputnikov"), say("Pay 1 R&D: a rival discards a satellite."), ANY_PHASE
    ),
    "trans_siberian": T(
        say("Trans-Siberian"),
        say("Pay 1 oil to move a ground unit any distance through your own areas."),
        (5,),
    ),
    "kotin": T(UNITS["kotin"], say("Produce one armored army that survives strikes."), (3,)),
}

_NON_ALIGNED = {
    "uranium": T(
        say("Uranium Enrichment"),
        say("Gain 1 uranium. Your uranium areas start to yield."),
        (),
        {"uranium": 1},
    ),
    "biohazard": T(say("Biohazard"), _UNDESCRIBED, source="book"),
    "pacifism": T(
        say("Pacifism"),
        say(
            "As Politics starts, pay X oil for X + 1 influence and X + 1 R&D. You then take no "
            "area by force this turn."
        ),
        (2,),
    ),
    "dirty_bomb": T(
        say("Dirty Bomb"),
        say(
            "Build one in Production for 3 uranium. In any of your phases and at any DEFCON "
            "level, it destroys one unit anywhere and raises the tension. Nobody may fire back."
        ),
        ANY_PHASE,
    ),
    "scuds": T(
        say("Scuds"),
        say("Gain your tactical launcher. If destroyed, it returns in Production."),
        (),
        {"launcher": 1},
    ),
    "militia": T(
        say("Armed Militia"), say("Pay 1 influence for a motorized division in your areas."), (3,)
    ),
    "kamikaze": T(
        say("Kamikaze"),
        say(
            "Once a turn, give up a motorized division to destabilize any area outside core "
            "territories that is empty or holds a motorized division, which is destroyed."
        ),
        ANY_PHASE,
    ),
    "opec": T(
        say("OPEC"), say("Gain 2 influence. An upgrade may cost 2 oil."), (3,), {"influence": 2}
    ),
    "system_d": T(
        say("System D"),
        say("Pay 1 R&D: a motorized division becomes a corps, or a corps two divisions."),
        ANY_PHASE,
    ),
    "piracy": T(
        say("Piracy"),
        say("Once a turn, put the pirates in an oil sea and gain 1 oil. That sea yields nothing."),
        ANY_PHASE,
    ),
    "fireship": T(
        say("Fireship"),
        say("Give up a frigate to sink an adjacent frigate; a cruiser for 1 oil, a carrier for 2."),
        (5,),
    ),
    "jugaad": T(
        say("Jugaad"),
        say("Place new ground units up to 2 territories away, and ships off any of your coasts."),
        (3,),
    ),
}

_FRANCE = {
    "civil_nuclear": T(say("Civil Nuclear Power"), _UNDESCRIBED, source="book"),
    "rdp": T(
        UNITS["rdp"],
        say(
            "Gain this strength 1 unit. Once a turn, for 1 oil, it drops into any of your areas "
            "or attacks any area."
        ),
        (5,),
    ),
    "exocet": T(say("Exocet Missiles"), say("Frigates have strength 2 in naval combat."), (5,)),
    "diplomatic_network": T(
        say("Diplomatic Network"),
        say(
            "As Politics starts, put the marker in a new area. Down to DEFCON 3, the dove bars "
            "conquest by force there; afterwards the SDECE stops a rival's influence area from "
            "yielding next turn. You may also move it when DEFCON 2 is reached."
        ),
        (2,),
    ),
    "foreign_legion": T(
        UNITS["legion"],
        say(
            "Gain this unit: strength 1 attacking, 2 defending. Once a turn, place it in any of "
            "your areas, which becomes stable."
        ),
        ANY_PHASE,
    ),
    "colonial_power": T(
        say("Colonial Power"), say("After a conquest by force, pay 1 influence to upgrade."), (5,)
    ),
    "engineering": T(say("Engineering"), say("Gain 1 more R&D each turn.")),
    "space_agency": T(say("European Space Agency"), say("Gain 1 influence per satellite used.")),
    "pluton": T(say("Pluton Missile"), say("Your launcher adds 2 strength, not 1."), (5,)),
}

_CHINA = {
    "technology_transfer": T(
        say("Technology Transfer"),
        say("Once a turn, pay 1 influence to copy another bloc's technology that is on your tree."),
        (1,),
    ),
    "industrial_espionage": T(
        say("Industrial Espionage"),
        say("Once a turn, copy for free another bloc's technology that is on your tree."),
        ANY_PHASE,
    ),
    "cultural_revolution": T(
        say("Cultural Revolution"),
        say("Disband a mechanized corps for 1 influence, or an armored army for 2."),
        ANY_PHASE,
    ),
    "little_red_book": T(
        say("Little Red Book"),
        say("Once a turn, the marker gives you natural influence where another bloc has some."),
        ANY_PHASE,
    ),
    "red_guards": T(say("Red Guards"), say("Place a free motorized division in Yunnan."), (3,)),
    "great_leap": T(
        say("Great Leap Forward"),
        say(
            "As Production starts, pay 1 R&D, 1 influence and a motorized division: gain 1 oil, "
            "and one factory produces twice."
        ),
        (3,),
    ),
    "type_59": T(say("Type 59 Tank"), say("Add an armored army to your pool."), (3,)),
    "dong_feng": T(say("Dong Feng III"), say("Add a tactical launcher to your pool."), (3,)),
    "socialist_market": T(
        say("Socialist Market Economy"), say("Trade 2 influence for 1 oil."), ANY_PHASE
    ),
    "coastal_artillery": T(
        say("Coastal Artillery"), say("Sink a ship off your coast for its strength in oil."), (5,)
    ),
}

_TREES: dict[Bloc | None, dict[str, Technology]] = {
    None: _COMMON,
    "atlantic_alliance": _ALLIANCE,
    "warsaw_pact": _PACT,
    "non_aligned": _NON_ALIGNED,
    "france": _FRANCE,
    "china": _CHINA,
}
TECHNOLOGIES = {
    key: replace(each, bloc=bloc) for bloc, tree in _TREES.items() for key, each in tree.items()
}
SOURCES = {
    "draft": say("From the draft rules"),
    "book": say("Named in the rulebook"),
    "owner": say("As you entered it"),
}
