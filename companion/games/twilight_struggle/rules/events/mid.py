"""The Mid War's events. An empty script belongs to a card that only stays in effect."""

from collections.abc import Iterator

from companion.engine.text import say, verbatim
from companion.games.twilight_struggle.components.map import (
    AREA_NAMES,
    AREAS,
    COUNTRIES,
    battlegrounds,
    controlled,
    named,
    within,
)
from companion.games.twilight_struggle.components.sides import US, USSR, Pair, Side, other
from companion.games.twilight_struggle.ledger import Step
from companion.games.twilight_struggle.rules.hands import MissileEnvy, Reclaim, Redraw, SiftDeck
from companion.games.twilight_struggle.rules.modifiers import LATIN_AMERICA, under_nato
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.picks import Recast, Spread, Strip
from companion.games.twilight_struggle.rules.playing import PlayDrawnCard
from companion.games.twilight_struggle.rules.questions import Choice, Option
from companion.games.twilight_struggle.rules.rolls import Invade, Summit, War
from companion.games.twilight_struggle.rules.space import Advance
from companion.games.twilight_struggle.rules.steps import (
    Add,
    Gain,
    GiveChina,
    Military,
    Remove,
    SetDefcon,
    ShiftDefcon,
    Tell,
)
from companion.games.twilight_struggle.rules.triggers import Script
from companion.games.twilight_struggle.state import State

_LATIN, _LATIN_NAME = within(*LATIN_AMERICA), say("Central and South America")
_MUSLIM = ("sudan", "iran", "iraq", "egypt", "libya", "saudi_arabia", "syria", "jordan")
_OPEC = ("egypt", "iran", "libya", "saudi_arabia", "iraq", "gulf_states", "venezuela")
_BEYOND_EUROPE = tuple(key for key, country in COUNTRIES.items() if country.region != "europe")
_CHE = tuple(c for c in (*_LATIN, *AREAS["africa"]) if not COUNTRIES[c].battleground)


def _brush_war(state: State, side: Side) -> Iterator[Step]:
    weak = (key for key, country in COUNTRIES.items() if country.stability <= 2)
    among = tuple(country for country in weak if not under_nato(state, country))
    war = War(side, needs=3, vp=1, military=3)
    yield Invade(side, 1, among, say("stability 1 or 2"), war=war)


def _arms_race(state: State, side: Side) -> Iterator[Step]:
    done = state.military.of(side)
    if done > state.military.of(other(side)):
        yield Gain(side, 3 if done >= state.defcon else 1)


def _how_i_learned(state: State, side: Side) -> Iterator[Step]:
    options = (Option(str(n), verbatim(f"DEFCON {n}"), (SetDefcon(n),)) for n in range(5, 0, -1))
    yield Military(side, 5)
    yield Choice(side, say("Set DEFCON to any level"), tuple(options))


def _south_african_unrest(state: State, side: Side) -> Iterator[Step]:
    beside = COUNTRIES["south_africa"].neighbours
    spread = (Add(USSR, "south_africa", 1), Spread(USSR, 2, beside, named(beside), most=2))
    options = (
        Option("south_africa", say("2 in South Africa"), (Add(USSR, "south_africa", 2),)),
        Option("neighbours", say("1 in South Africa and 2 next to it"), spread),
    )
    yield Choice(USSR, say("Where does the influence go?"), options)


def _puppet_governments(state: State, side: Side) -> Iterator[Step]:
    empty = tuple(country for country, held in state.influence.items() if held == Pair())
    yield Spread(US, 3, empty, say("where nobody has influence"), optional=True)


def _ussuri_river(state: State, side: Side) -> Iterator[Step]:
    if state.china == USSR:
        yield GiveChina(US, face_up=True)
    else:
        yield Spread(US, 4, AREAS["asia"], AREA_NAMES["asia"], most=2)


MID_WAR: dict[str, Script] = {
    "brush_war": _brush_war,
    "arms_race": _arms_race,
    "cuban_missile_crisis": (SetDefcon(2),),
    "nuclear_subs": (),
    "quagmire": (),
    "salt": lambda _, side: (ShiftDefcon(2), Reclaim(side)),
    "bear_trap": (),
    "summit": lambda _, side: (Summit(side),),
    "how_i_learned": _how_i_learned,
    "junta": lambda _, side: (
        Spread(side, 1, _LATIN, _LATIN_NAME, each=2),
        Operations(side, "junta", allowed=("coup", "realign"), among=_LATIN, free=True),
    ),
    "kitchen_debates": (Gain(US, 2),),
    "missile_envy": lambda _, side: (MissileEnvy(other(side)),),
    "we_will_bury_you": (ShiftDefcon(-1),),
    "brezhnev_doctrine": (),
    "portuguese_empire": (Add(USSR, "se_african_states", 2), Add(USSR, "angola", 2)),
    "south_african_unrest": _south_african_unrest,
    "allende": (Add(USSR, "chile", 2),),
    "willy_brandt": (Add(USSR, "west_germany", 1), Gain(USSR, 1)),
    "muslim_revolution": (Recast(USSR, 2, _MUSLIM, named(_MUSLIM)),),
    "abm_treaty": lambda _, side: (ShiftDefcon(1), Operations(side, "abm_treaty")),
    "cultural_revolution": lambda state, _: (
        Gain(USSR, 1) if state.china == USSR else GiveChina(USSR, face_up=True),
    ),
    "flower_power": (),
    "u2_incident": (Gain(USSR, 1),),
    "opec": lambda state, _: (Gain(USSR, len(controlled(state.influence, USSR, _OPEC))),),
    "lone_gunman": (Tell(say("The US shows its hand")), Operations(USSR, "lone_gunman")),
    "colonial_rear_guards": (
        Spread(US, 4, within("africa", "southeast_asia"), say("Africa and Southeast Asia")),
    ),
    "panama_canal": (Add(US, "panama", 1), Add(US, "costa_rica", 1), Add(US, "venezuela", 1)),
    "camp_david": (Add(US, "israel", 1), Add(US, "egypt", 1), Add(US, "jordan", 1), Gain(US, 1)),
    "puppet_governments": _puppet_governments,
    "grain_sales": (PlayDrawnCard(US),),
    "john_paul_ii": (Remove(USSR, "poland", 2), Add(US, "poland", 1)),
    "death_squads": (),
    "oas_founded": (Spread(US, 2, _LATIN, _LATIN_NAME, most=2),),
    "nixon": lambda state, _: (Gain(US, 2) if state.china == US else GiveChina(US, face_up=False),),
    "sadat": (Remove(USSR, "egypt"), Add(US, "egypt", 1)),
    "shuttle_diplomacy": (),
    "voice_of_america": (Strip(US, 4, _BEYOND_EUROPE, say("outside Europe"), most=2),),
    "liberation_theology": (
        Spread(USSR, 3, AREAS["central_america"], AREA_NAMES["central_america"], most=2),
    ),
    "ussuri_river": _ussuri_river,
    "ask_not": lambda state, _: (
        Redraw(US, US, say("Discard any cards, then draw as many"), state.hands.us, optional=True),
    ),
    "alliance_for_progress": lambda state, _: (
        Gain(US, len(controlled(state.influence, US, battlegrounds(_LATIN)))),
    ),
    "one_small_step": lambda _, side: (Advance(side, 2),),
    "che": (Operations(USSR, "che", allowed=("coup",), among=_CHE, second_coup=True),),
    "our_man_in_tehran": (SiftDeck(US),),
}
