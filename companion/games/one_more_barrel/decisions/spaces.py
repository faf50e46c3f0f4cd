"""The action spaces. One with nothing to choose plays as soon as it is clicked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.engine.decisions import InRow
from companion.engine.form_parts import Option
from companion.engine.memo import remembering_the_last
from companion.engine.text import Text, joined, say, say_n, signed, verbatim
from companion.games.one_more_barrel import box, components, forecasts, moves
from companion.games.one_more_barrel.components import (
    TAX,
    Action,
    Building,
    Colour,
    Phase,
    dollars,
    speech_relief,
    surcharge,
)
from companion.games.one_more_barrel.decisions import marching
from companion.games.one_more_barrel.decisions.gesture import Gesture, places
from companion.games.one_more_barrel.rules import actions, developments, oil
from companion.games.one_more_barrel.state import State

_KEYS = dict(zip(Action, "MBDCO", strict=True))
_KINDS: dict[str, Text] = {
    "contract": say("Contracts"),
    "influence": components.INFLUENCE,
    **{building.value: name for building, name in components.BUILDINGS.items()},
}


@dataclass(frozen=True, slots=True)
class Space:
    row: str  # an Action, or one that never closes: produce, tax or speech
    column: int
    name: Text
    gives: Text
    free: bool
    key: str | None = None
    points: int = 0  # of media: a space is offered once for each number that it allows

    @property
    def id(self) -> str:
        return ".".join((self.row, *(str(n) for n in (self.column, self.points) if n)))

    @property
    def row_name(self) -> Text:
        return components.ACTIONS[Action(self.row)] if self.column else self.name

    @property
    def cost(self) -> Text | None:
        return dollars(surcharge(self.points)) if self.points > 1 else None

    @property
    def title(self) -> Text:
        return joined(filter(None, (self.name, self.gives, self.cost)))

    @property
    def in_row(self) -> InRow:
        if self.column:
            return InRow(self.row_name, self.gives, say("space {n}", n=self.column))
        return InRow(say("Other actions"), self.name, self.gives)


def spaces(state: State, colour: Colour) -> Iterator[Space]:
    free, player = actions.open_spaces(state), state.players[colour]
    for action, row in components.ACTIONS.items():
        first = min((column for each, column in free if each is action), default=None)
        for column in state.columns:
            name = say("{action}, space {n}", action=row, n=column)
            key = _KEYS[action] if column == first else None
            gives = _gives(state, action, column)
            yield Space(action.value, column, name, gives, (action, column) in free, key)
    barrels = components.barrels(oil.production(state, colour))
    yield Space("produce", 0, say("Production"), barrels, True, "P")
    yield Space("tax", 0, say("New tax"), dollars(TAX), not player.taxed, "T")
    may_speak = not (player.taxed or player.spoken or state.phase is Phase.GOVERNMENT)
    relief = verbatim(signed(-speech_relief(player.pacifism)))
    yield Space("speech", 0, say("Speech"), relief, may_speak, "N")


@remembering_the_last  # the offers and the board both show them
def choices(state: State, colour: Colour) -> tuple[Space, ...]:
    """The spaces as they are clicked."""
    return tuple(each for space in spaces(state, colour) for each in _by_points(state, space))


def _by_points(state: State, space: Space) -> Iterator[Space]:
    if space.row != Action.MEDIA:
        yield space
        return
    for n in range(1, box.figure(state.box, f"media.{space.column}") + 1):
        yield replace(space, points=n, gives=verbatim(signed(n)), key=space.key if n == 1 else None)


def _gives(state: State, action: Action, column: int) -> Text:
    sizes = [box.known(state.box, key) for key in box.space_keys(action, column)]
    if sizes[0] == 0:
        return verbatim("–")
    if action is Action.CASH:
        return dollars(int(sizes[0] or 0))
    if action is Action.ORDER:
        return say("No. {n}", n=column)
    shown = joined(("?" if size is None else size for size in sizes), " | ")
    return joined(("+", shown), "") if action is Action.MEDIA else shown


def take(colour: Colour, space: Space, gesture: Gesture) -> None:
    column = space.column
    if column and not gesture.read(box.space_keys(Action(space.row), column)):
        gesture.finish(say("Remember"), None)
    elif column and gesture.moves and actions.is_blank(gesture.state, Action(space.row), column):
        gesture.finish(say("Remember"))
    elif space.points:
        raised = moves.Media(player=colour, column=column, points=space.points)
        gesture.finish(space.title, raised, at_once=True)
    elif space.row == Action.MEDIA:
        _media(colour, column, gesture)
    elif space.row == Action.PURCHASES:
        marching.buy(colour, column, gesture)
    elif space.row == Action.DEVELOPMENTS:
        _develop(colour, column, gesture)
    elif column:
        taken = moves.Cash if space.row == Action.CASH else moves.TurnOrder
        gesture.finish(space.title, taken(player=colour, column=column), at_once=True)
    else:
        plain = {"produce": moves.Produce, "tax": moves.Tax, "speech": moves.Speech}[space.row]
        gesture.finish(space.title, plain(player=colour), at_once=True)


def take_any(colour: Colour, gesture: Gesture) -> None:
    offered = {space.id: space for space in spaces(gesture.state, colour)}
    titles = {id: space.title for id, space in offered.items()}
    if chosen := gesture.form.pick("space", say("Action"), titles):
        take(colour, offered[chosen], gesture)
    else:
        gesture.finish(say("Action"), None)


def outlook(colour: Colour, gesture: Gesture) -> None:
    """What the player to act may want to know before choosing a space."""
    state, form = gesture.state, gesture.form
    form.note(say("Click the space that the pawn goes on."), "muted")
    form.note(forecasts.fine_words(forecasts.pacifism_ahead(state, colour)))
    if barrels := state.players[colour].oil:
        worth = say_n(
            "{n} barrel in reserve would sell for {amount}.",
            "{n} barrels in reserve would sell for {amount}.",
            barrels,
            amount=dollars(barrels * state.price),
        )
        form.note(worth)
    for region in state.held_by(colour):
        supply = say(
            "Logistics: {n}, of {needed} needed", n=region.logistics, needed=state.output(region)[1]
        )
        form.note(joined((region.name, supply)), "body" if state.can_produce(region) else "warning")


def _media(colour: Colour, column: int, gesture: Gesture) -> None:
    def raised(points: int) -> moves.Media:
        return moves.Media(player=colour, column=column, points=points)

    size = box.figure(gesture.state.box, f"media.{column}")
    options = [
        Option(n, verbatim(signed(n)), key=str(n), tag=dollars(surcharge(n))) for n in (1, 2, 3)
    ]
    options = [gesture.tried(option, raised(option.value)) for option in options]
    points = gesture.form.pick("points", say("Media"), options, optional=size > 1)
    gesture.finish(say("Take the space"), raised(points) if points else None, at_once=True)
    gesture.button("nothing", say("Take it for nothing"), raised(0))


def _develop(colour: Colour, column: int, gesture: Gesture) -> None:
    state = gesture.state
    size = box.figure(state.box, f"developments.{column}")

    def develop(made: tuple[moves.Development, ...]) -> moves.Develop:
        return moves.Develop(player=colour, column=column, developments=made)

    def options(made: tuple[moves.Development, ...]) -> Iterator[Option[moves.Development]]:
        paid = developments.repeat_surcharge(state, colour, made)
        for each in developments.affordable(state, colour, made):
            more = developments.repeat_surcharge(state, colour, (*made, each)) - paid
            name = joined((_KINDS[each.kind], *filter(None, [each.region])))
            option = Option(each, name, tag=dollars(more) if more else None)
            yield gesture.tried(option, develop((*made, each)))

    if not state.held_by(colour):
        gesture.form.note(say("There is nothing to develop without a region."), "muted")
    costs = (joined((components.BUILDINGS[b], components.BUILDING_COST[b]), " ") for b in Building)
    hint = say("In logistics: influence 1, {costs}.", costs=joined(costs, ", "))
    # Translators: The caption of the developments to pick, {n} at most.
    label = say("Up to {n}", n=size)
    made = gesture.form.sequence(
        "made", label, options, size + 3, look="chips", optional=True, hint=hint
    )
    gesture.finish(say("Develop"), develop(made), at_once=len(made) == size)
    contract = develop((moves.Development(kind="contract"),))
    gesture.button("contract", say("One contract only"), None if made else contract)


def produce_in_part(colour: Colour, gesture: Gesture) -> None:
    wells = places(region.name for region in oil.wells(gesture.state, colour))
    # Translators: The caption of the regions that are not to produce.
    skip = gesture.form.several("skip", say("Leave out"), wells)
    gesture.finish(say("Production"), moves.Produce(player=colour, skip=skip))
