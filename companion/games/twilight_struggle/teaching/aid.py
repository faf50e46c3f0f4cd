"""The one-page player aid, built from the figures that the rules use."""

from companion.engine.teaching import AidSection
from companion.engine.text import Text, joined, listed, say, verbatim
from companion.games.twilight_struggle.components.map import REGIONS
from companion.games.twilight_struggle.rules.modifiers import CLOSED_AT
from companion.games.twilight_struggle.rules.operations import WAY_NAMES
from companion.games.twilight_struggle.rules.scoring import LEVEL_NAMES, VALUES
from companion.games.twilight_struggle.rules.space import ABILITIES, BOXES, Box


def player_aid() -> tuple[AidSection, ...]:
    levels = joined(
        (LEVEL_NAMES["presence"], LEVEL_NAMES["domination"], LEVEL_NAMES["control"]), " / "
    )
    return (
        AidSection(
            say("The turn"),
            (
                (verbatim(1), say("DEFCON rises one level")),
                (verbatim(2), say("Fill hands to 8 cards, or 9 from turn 4")),
                (verbatim(3), say("Headlines: more ops first, the US on a tie")),
                (verbatim(4), say("6 action rounds, or 7 from turn 4; the USSR first")),
                (verbatim(5), say("1 VP lost for each military operation short of DEFCON")),
                (verbatim(6), say("China Card face up; Mid War for turn 4, Late War for turn 8")),
            ),
        ),
        AidSection(
            say("Operations"),
            (
                (WAY_NAMES["influence"], say("1 op a point within reach; 2 under enemy control")),
                (WAY_NAMES["coup"], say("Die + ops − 2 × stability; a battleground lowers DEFCON")),
                (
                    WAY_NAMES["realign"],
                    say("A die each; +1 a controlled neighbour or superpower, +1 more influence"),
                ),
            ),
        ),
        AidSection(
            say("No coup or realignment"),
            tuple(
                (
                    verbatim(f"DEFCON {n}"),
                    listed(REGIONS[r] for r, at in CLOSED_AT.items() if n <= at),
                )
                for n in CLOSED_AT.values()
            ),
        ),
        AidSection(
            say("Controlled countries in a region"),
            (
                (LEVEL_NAMES["presence"], say("At least one country")),
                (
                    LEVEL_NAMES["domination"],
                    say("More countries, more battlegrounds, and one ordinary country"),
                ),
                (LEVEL_NAMES["control"], say("More countries, and every battleground")),
            ),
        ),
        AidSection(
            levels,
            (
                *(
                    (REGIONS[region], joined((n or say("victory") for n in values), " / "))
                    for region, values in VALUES.items()
                ),
                (
                    verbatim("+1"),
                    say("Each battleground; each country next to the enemy superpower"),
                ),
            ),
        ),
        AidSection(say("Space race (Deluxe)"), tuple(map(_box, BOXES["deluxe"]))),
    )


def _box(box: Box) -> tuple[Text, Text]:
    parts = [say("{ops} ops, roll 1 to {face}", ops=box.ops, face=box.roll)]
    if any(box.vp):
        parts.append(say("{first}/{second} VP", first=box.vp[0], second=box.vp[1]))
    if box.number in ABILITIES:
        parts.append(ABILITIES[box.number])
    return box.name, joined(parts)
