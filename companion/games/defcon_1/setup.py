"""The modes and scenarios, and a game's setup."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from companion.engine.errors import Unreadable
from companion.engine.moves import Flag, Model, Name
from companion.engine.text import Text, listed, say, say_in, verbatim
from companion.games.defcon_1.box import Box
from companion.games.defcon_1.components.pieces import BLOCS, Bloc

ModeId = Literal[
    "strategy",
    "confrontation",
    "circle_of_death",
    "oil_monopoly",
    "chinese_civil_war",
    "french_communist_party",
    "east_vs_west",
    "1972",
    "custom",
    "annihilation",
]

Tracking = Literal["light", "full"]
LEVELS: dict[Tracking, tuple[Text, Text]] = {
    "light": (
        say_in("tracking", "Light"),
        say(
            "The order of play, the DEFCON track, technologies, the space race and income. "
            "Cubes, barrels and units stay on the table."
        ),
    ),
    "full": (
        say_in("tracking", "Full"),
        say("Every pool, special unit and missile too. Each action is entered and paid for."),
    ),
}

MAJORS: tuple[Bloc, ...] = ("atlantic_alliance", "warsaw_pact", "non_aligned")
RIVALS: tuple[Bloc, Bloc] = ("atlantic_alliance", "warsaw_pact")


@dataclass(frozen=True, slots=True)
class Mode:
    name: Text
    players: Text
    goal: Text
    won_by: Literal["objective", "scenario", "concession"]
    blocs: tuple[Bloc, ...] = ()  # empty: the table chooses
    alliances: tuple[tuple[Bloc, ...], ...] = ()
    wildcard: Bloc | None = None  # changes sides by lot, and ignores the DEFCON level
    usual: tuple[Bloc, ...] = ()  # offered, where the table chooses


_OBJECTIVE = say("Fulfil a secret objective while holding your own core area.")
_CORE = say("Take the whole core territory of one opposing bloc.")
_WAVERING = say(
    "The Alliance and the Pact fight until one concedes. The third bloc draws its side each "
    "turn, ignores the DEFCON level, and shares the victory if it is then on the winning side."
)

MODES: dict[ModeId, Mode] = {
    "strategy": Mode(say("Strategy"), say("2 to 5 players, best with 5"), _OBJECTIVE, "objective"),
    "confrontation": Mode(
        say("Confrontation"), say("2 players"), _OBJECTIVE, "objective", usual=RIVALS
    ),
    "circle_of_death": Mode(
        say("Circle of Death"), say("3 players"), _OBJECTIVE, "objective", MAJORS
    ),
    "oil_monopoly": Mode(
        say("Oil Monopoly"),
        say("3 players"),
        say(
            "France and China win by taking every oil area in the Non-Aligned main territories. "
            "The Non-Aligned win by taking France or Hebei."
        ),
        "scenario",
        ("france", "non_aligned", "china"),
        (("france", "china"),),
    ),
    "chinese_civil_war": Mode(
        say("Chinese Civil War"),
        say("3 players"),
        _WAVERING,
        "concession",
        (*RIVALS, "china"),
        wildcard="china",
    ),
    "french_communist_party": Mode(
        say("French Communist Party"),
        say("3 players"),
        _WAVERING,
        "concession",
        (*RIVALS, "france"),
        wildcard="france",
    ),
    "east_vs_west": Mode(
        say("East vs. West"),
        say("2 or 4 players"),
        _CORE,
        "scenario",
        (*RIVALS, "france", "china"),
        (("atlantic_alliance", "france"), ("warsaw_pact", "china")),
    ),
    "1972": Mode(
        verbatim("1972"),
        say("5 players"),
        _CORE,
        "scenario",
        tuple(BLOCS),
        (("atlantic_alliance", "france", "china"), ("warsaw_pact", "non_aligned")),
    ),
    "custom": Mode(
        say("Your own scenario"),
        say("2 to 5 players"),
        say("Agree on the sides and the goal. The two minor blocs are worth one major bloc."),
        "scenario",
    ),
    "annihilation": Mode(
        say("Annihilation (draft rules)"),
        say("2 to 5 players"),
        say("No objectives: play until all the others concede. Long, and hard on minor blocs."),
        "concession",
    ),
}


class Setup(Model):
    blocs: Annotated[tuple[Bloc, ...], Field(min_length=2, max_length=5)]
    mode: ModeId = "strategy"
    players: dict[Bloc, Name] = Field(default_factory=dict)
    missions: Flag = True
    tracking: Tracking = "full"
    # Circle of Death: whom the Alliance chose to hunt, which seats everybody.
    alliance_target: Literal["warsaw_pact", "non_aligned"] = "warsaw_pact"
    # A custom scenario's.
    alliances: tuple[tuple[Bloc, ...], ...] = ()
    goal: Annotated[str, Field(max_length=300)] = ""
    box: Box = Field(default_factory=Box)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        mode, blocs = MODES[self.mode], set(self.blocs)
        allied = [bloc for side in self.alliances for bloc in side]
        if len(blocs) < len(self.blocs):
            raise Unreadable(say("Each bloc can be played only once."))
        if mode.blocs and blocs != set(mode.blocs):
            names = listed(BLOCS[bloc] for bloc in mode.blocs)
            raise Unreadable(say("{mode} is played by: {blocs}.", mode=mode.name, blocs=names))
        if self.mode == "confrontation" and (len(blocs) != 2 or not blocs <= set(MAJORS)):
            raise Unreadable(say("Confrontation is a duel between two of the three major blocs."))
        if not self.missions and mode.won_by == "objective":
            raise Unreadable(say("Only scenarios and Annihilation can do without missions."))
        if (allied or self.goal) and self.mode != "custom":
            raise Unreadable(say("Only your own scenario chooses its alliances and its goal."))
        if len(set(allied)) < len(allied) or not set(allied) <= blocs:
            raise Unreadable(say("An alliance is made of played blocs, each on one side only."))
        if any(set(side) == blocs for side in self.alliances):
            raise Unreadable(say("A scenario needs at least two sides."))
        return self

    @property
    def rules(self) -> Mode:
        return MODES[self.mode]

    @property
    def sides(self) -> tuple[tuple[Bloc, ...], ...]:
        return self.alliances or self.rules.alliances

    @property
    def aim(self) -> Text:
        return verbatim(self.goal) if self.goal else self.rules.goal

    @property
    def circle(self) -> tuple[Bloc, Bloc, Bloc]:
        """Circle of Death's seats A, B and C. Each hunts the next, and C hunts A."""
        if self.alliance_target == "warsaw_pact":
            return "non_aligned", "atlantic_alliance", "warsaw_pact"
        return "non_aligned", "warsaw_pact", "atlantic_alliance"
