"""The log's headline for each move, and a preview's lines."""

from companion.engine.moves import Move
from companion.engine.text import Text, joined, say, say_in, say_n, verbatim
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import abilities, fact_title, name_of
from companion.games.defcon_1.components.pieces import BLOCS, BOMBS, SHORT, UNITS
from companion.games.defcon_1.components.places import area_name
from companion.games.defcon_1.components.steps import round_name
from companion.games.defcon_1.rules import rewards, uses
from companion.games.defcon_1.rules.research import TECSAT
from companion.games.defcon_1.state import State

ACTIONS: dict[str, Text] = {
    "develop": say("Develop"),
    "open_factory": say("Open a factory"),
    "space_race": say("Space race"),
    "coup": say("Attempt a coup"),
    "destabilize": say("Destabilize"),
    "produce": say("Produce"),
    "upgrade": say("Upgrade"),
    "strike": say("Nuclear strike"),
    "build_missile": say("Build a missile"),
    "oil_sea": say("Oil sea"),
    "bombard": say("Bombard"),
    "naval_attack": say("Naval attack"),
    "land_attack": say("Land attack"),
    "use": say("Use a technology"),
    "satellite": say("Satellite"),
    "discard": say("Discard missions"),
    "mission": say("Complete a mission"),
    "take_control": say("Take control"),
    "victory": say("Claim victory"),
    "concede": say("Concede"),
}
# Translators: Told in the log or listed in the player aid: a noun, not a button's order.
ACTION_NOUNS = ACTIONS | {
    "develop": say_in("deed", "Develop"),
    "open_factory": say_in("deed", "Open a factory"),
    "coup": say_in("deed", "Attempt a coup"),
    "destabilize": say_in("deed", "Destabilize"),
    "produce": say_in("deed", "Produce"),
    "upgrade": say_in("deed", "Upgrade"),
    "build_missile": say_in("deed", "Build a missile"),
    "bombard": say_in("deed", "Bombard"),
    "use": say_in("deed", "Use a technology"),
    # Translators: Before the name of the satellite that was used.
    "satellite": say_in("deed", "Satellite"),
    "discard": say_in("deed", "Discard missions"),
    "mission": say_in("deed", "Complete a mission"),
    "take_control": say_in("deed", "Take control"),
    "victory": say_in("deed", "Claim victory"),
    "concede": say_in("deed", "Concede"),
}


def describe(state: State, move: Move) -> Text:
    match move:
        case m.Done() if state.is_firing_back(move.bloc):
            return joined((SHORT[move.bloc], say_in("deed", "Hold fire")))
        case m.Done() if rewards.may_decline(state, move.bloc):
            return joined((SHORT[move.bloc], say("Free action declined")))
        case m.Done():
            return joined((SHORT[move.bloc], say("{phase} over", phase=round_name(state.step))))
        case m.Act():
            detail, action = _detail(state, move), ACTION_NOUNS[move.move]
            what = say("{label}: {value}", label=action, value=detail) if detail else action
            return joined((SHORT[move.bloc], what))
    return _of_the_table(state, move)


def _of_the_table(state: State, move: Move) -> Text:
    match move:
        case m.Allegiance():
            side = say("Allegiance: {bloc}", bloc=BLOCS[move.ally])
            return joined((side, say("die {face}", face=move.die))) if move.die else side
        case m.StartTurn():
            return say("Turn {n} starts", n=state.turn)
        case m.NextPhase():
            return joined((round_name(state.step), say("Everybody else passes")))
        case m.BoxFacts():
            box, keys = state.box.merged(move.box), move.box.keys
            several = say_n("{n} fact", "{n} facts", len(keys))
            what = fact_title(box, keys[0]) if len(keys) == 1 else several
            return say("From the box: {facts}", facts=what)
        case m.CorrectBloc():
            return say("Correction: {what}", what=BLOCS[move.bloc])
        case m.CorrectTable():
            return say("Correction: {what}", what=say("Tracks and turn"))
        case m.CorrectArea():
            return say("Correction: {what}", what=area_name(move.name))
        case m.Tension():
            return joined((SHORT[move.bloc], say_in("deed", "Raises the tension")))
        case m.SetIncome():
            return joined((SHORT[move.bloc], say("Income adjusted")))
        case m.LowerTracking():
            return say("Tracking is lowered to light")
    return say("The game is stopped")


def _where(area: m.Area) -> Text:
    if area.name:
        return area_name(area.name)
    if area.holder is None:
        return say_in("an area with no name", "Neutral")
    return say_in("an area with no name", "{bloc}", bloc=SHORT[area.holder])


def _detail(state: State, move: m.Act) -> Text | None:
    match move:
        case m.Develop():
            return name_of(state.box, move.technology)
        case m.Coup() | m.Destabilize() | m.LandAttack() | m.Bombard() | m.TakeControl():
            return _where(move.area)
        case m.Produce():
            return UNITS[move.unit]
        case m.Upgrade():
            return UNITS[move.to]
        case m.Strike():
            struck = dict.fromkeys(map(_where, move.hits))
            return joined((BOMBS[move.bomb], joined(struck, ", ")), " → ")
        case m.NavalAttack():
            return SHORT[move.victim]
        case m.Use():
            ability = abilities(state.box).get(move.ability)
            return uses.title(state, ability) if ability else verbatim(move.ability or "?")
        case m.Satellite():
            return TECSAT[move.use]
    return None


def milestone(before: State, move: Move, after: State) -> tuple[str, Text] | None:
    if isinstance(move, m.Strike):
        return move.bloc, say("The first missile is fired")
    if after.defcon < before.defcon:
        for bloc in after.blocs:
            if after.count(bloc, "defcon_score") > before.count(bloc, "defcon_score"):
                return bloc, say("The world goes to DEFCON {n}", n=after.defcon)
    return None
