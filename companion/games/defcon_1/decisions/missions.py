"""Missions and satellites. The cards stay on the table: the app says what counts towards one."""

from collections.abc import Iterator
from typing import Any, Literal

from companion.engine.form_parts import Answers, Option
from companion.engine.text import Text, joined, say
from companion.games.defcon_1.box import Stock
from companion.games.defcon_1.components.pieces import (
    ELITES,
    ICONS,
    RESOURCES,
    SUPPORTS,
    UNITS,
    Bloc,
)
from companion.games.defcon_1.decisions.asking import Asking, sea_answers
from companion.games.defcon_1.decisions.production import INTO_OIL
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Discard, Mission, Satellite, SatelliteUse, Sea
from companion.games.defcon_1.rules import elites, income
from companion.games.defcon_1.rules.research import TECSAT
from companion.games.defcon_1.rules.rewards import FREE_ACTIONS
from companion.games.defcon_1.state import State

_COUNTED = {"cards": say("Mission card"), "satellites": say("Satellite"), "space": say("Space box")}
_MOST_REWARDS = 100


def what_counts(state: State, bloc: Bloc) -> Iterator[Text]:
    """The figures that missions ask for."""
    if bloc in state.box.income:
        held = (
            say("{n} {icon}", n=income.held(state, bloc, icon), icon=name)
            for icon, name in ICONS.items()
        )
        yield say("Icons held: {icons}", icons=joined(held))
    if developed := [t.name for key, t in state.tree(bloc).items() if state.has(bloc, key)]:
        yield say("Developed: {names}", names=joined(developed, ", "))
    yield say("Space race, box {number}", number=state.space)


def what_rewards_allow(state: State, bloc: Bloc) -> Text:
    if state.allows(bloc, 2):
        return say("A reward may now take or attack any area, even one that the card names in red.")
    return say(
        "Until DEFCON 2, a reward cannot take or attack a main area that its own bloc holds, "
        "named in red on the card. It may destabilize instead."
    )


def _rewarded(bloc: Bloc, picks: tuple[str, ...], **more: Any) -> Mission:
    return Mission.model_validate(
        {
            "bloc": bloc,
            "gain": Stock(**{str(each): picks.count(each) for each in RESOURCES}),
            **{each: picks.count(each) for each in _COUNTED},
            "units": [each for each in picks if each in UNITS][:10],
            "actions": [each for each in picks if each in FREE_ACTIONS][:10],
            **more,
        }
    )


def mission(ask: Asking) -> None:
    state, bloc, form = ask.state, ask.bloc, ask.form
    names: dict[Any, Text] = {"space": _COUNTED["space"]}
    if not state.light:
        own = (*SUPPORTS, *elites.of(state, bloc))
        names = {**RESOURCES, **FREE_ACTIONS, **_COUNTED, **{unit: UNITS[unit] for unit in own}}

    def more(picks: tuple[str, ...]) -> list[Option[str]]:
        # Only a free action or an elite unit can be objected to.
        return [
            ask.tried(Option(key, name), _rewarded(bloc, (*picks, key)))
            if key in ELITES or (key in FREE_ACTIONS and not state.phase)
            else Option(key, name)
            for key, name in names.items()
        ]

    hint = say("Enter the reward. Units and upgrades go straight on the map.")
    if state.light:
        hint = say(
            "Enter only a move in space or a technology, and take the rest on the table. "
            "An area won this way raises the tension as usual."
        )
    form.note(say("The player aid in your box explains each reward icon."), "small")
    picks = form.sequence(
        "rewards",
        say("What the mission's reward gives"),
        more,
        _MOST_REWARDS,
        look="chips",
        optional=True,
        hint=hint,
    )
    with form.line():
        learns = form.switch("learns", say("A technology"))
        sea = not state.light and ask.sea("oil_sea", say("A new ship in an oil sea"))
    technology = None
    if learns:
        left = {key: t.name for key, t in state.tree(bloc).items() if not state.has(bloc, key)}
        technology = form.pick("technology", say("Technology"), left)
    form.note(joined(what_counts(state, bloc), "\n"), "small")
    form.note(what_rewards_allow(state, bloc), "small")
    move = _rewarded(bloc, picks, technology=technology, oil_sea=sea)
    ask.play(ACTIONS["mission"], move)


def mission_answers(state: State, move: Mission) -> Iterator[Answers]:
    counts = {**move.gain.model_dump(), **{each: getattr(move, each) for each in _COUNTED}}
    picks = [key for key, count in counts.items() for _ in range(count)]
    yield {
        "rewards": [*picks, *move.units, *move.actions],
        "learns": move.technology is not None,
        "technology": move.technology or "",
        **sea_answers("oil_sea", move.oil_sea),
    }


def discard(ask: Asking) -> None:
    Bonus = Literal["research", "frigate"]
    bonuses: dict[Bonus, Text] = {"research": say("One, for 1 R&D")}
    sea: Sea = False
    if ask.state.phase in (3, 5) or ask.form.answers.get("bonus") == "frigate":
        bonuses["frigate"] = say("Two, for a frigate")
        with ask.form.line():
            sea = ask.sea("oil_sea", INTO_OIL)

    def move(bonus: Bonus) -> Discard:
        return Discard(bloc=ask.bloc, bonus=bonus, oil_sea=bonus == "frigate" and sea)

    bonus = ask.pick("bonus", ACTIONS["discard"], bonuses, move, optional=len(bonuses) > 1)
    ask.play(ACTIONS["discard"], move(bonus) if bonus else None, at_once=True)


def discard_answers(state: State, move: Discard) -> Iterator[Answers]:
    yield {"bonus": move.bonus, **sea_answers("oil_sea", move.bonus == "frigate" and move.oil_sea)}


def satellite(ask: Asking) -> None:
    def move(use: SatelliteUse, victim: Bloc | None = None) -> Satellite:
        return Satellite(bloc=ask.bloc, use=use, victim=victim)

    def trials(use: SatelliteUse) -> list[Satellite]:
        return [move(use, other) for other in ask.others] if use == "spy" else [move(use)]

    use = ask.pick("use", say("Satellite"), TECSAT, trials, optional=True)
    victim = ask.victim(lambda each: move("spy", each)) if use == "spy" else None
    ask.play(say("Use the satellite"), move(use, victim) if use else None, at_once=True)


def satellite_answers(state: State, move: Satellite) -> Iterator[Answers]:
    yield {"use": move.use, "victim": move.victim or ""}
