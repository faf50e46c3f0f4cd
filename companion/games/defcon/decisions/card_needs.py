"""What a card must be told, and the answers that a logged card gave."""

from collections.abc import Callable

from companion.engine.form_parts import Option, id_of
from companion.engine.forms import Form
from companion.engine.text import joined, say
from companion.games.defcon.components import TRAITORS, Card, Need, Power
from companion.games.defcon.decisions import questions
from companion.games.defcon.decisions.questions import TILES, Given
from companion.games.defcon.moves import MOST, PlayCard, Traitor
from companion.games.defcon.rules import supplies
from companion.games.defcon.rules.cards import choices, meaning
from companion.games.defcon.state import State

Fields = dict[str, object] | None  # of the move; None until the question is answered


def ask(state: State, power: Power, card: Card, form: Form) -> PlayCard | None:
    found = [_QUESTIONS[need](state, power, card, form) for need in card.needs]
    if None in found:
        return None
    fields = {name: value for each in found for name, value in (each or {}).items()}
    return PlayCard.model_validate({"power": power, "card": card, **fields})


def is_whole(state: State, move: PlayCard, form: Form) -> bool:
    """Whether nothing more could be said, so that the last answer may play the card."""
    match move.card:
        case Card.SECURITY_COUNCIL:
            return len(form.questions[-1].chosen) >= len(state.order) - 1
        case Card.TREASON:
            return len(move.traitors) in (0, TRAITORS)
        case Card.GOVERNMENT_TRANSFER:
            return move.tile is not None
        case Card.PEACEKEEPING | Card.ULTIMATUM:
            return not state.options.track_forces and "tile" in form.answers
    return move.victim is not move.power


def answers(state: State, move: PlayCard) -> Given:
    card, power = move.card, move.power
    given = questions.target_answers(state, move)
    given |= {"card": card, "player": power, "countered": move.countered, "victim": move.victim}
    given |= {"result": move.result, "choice": move.choice or "", "order": list(move.order[:-1])}
    if "target" in card.needs:
        usual = supplies.usual_garrison(state, meaning.territory(state, move).power)
        given |= {"troops": usual if move.troops is None else move.troops, "fort": move.fort}
    elif card is Card.MAGINOT_LINE:
        given["victim"] = meaning.invader(state, move)
    elif card is Card.INFILTRATION:
        given["choice"] = meaning.loot(move)
    elif card is Card.TREASON and (meaning.traitors(move) or not state.options.light):
        troops = meaning.traitors(move) or choices.traitors(state, power)[:TRAITORS]
        tracked = state.options.track_forces
        given["traitors"] = [id_of((t.victim, t.place if tracked else "board")) for t in troops]
    elif card is Card.GOVERNMENT_TRANSFER:
        given["capital"] = owner = meaning.transferred(state, move)
        moved = (t for t in questions.after(state, [move]).tiles if owner in t.capitals)
        given["tile"] = next((id_of(tile.spot) for tile in moved if move.colour), "")
    return given


def _victim(state: State, power: Power, card: Card, form: Form) -> Fields:
    legal = choices.victims(state, power, card)
    options = questions.power_options(state, (*state.rivals(power), power), legal)
    victim = form.pick("victim", say("Against"), options)
    return {"victim": victim} if victim else None


def _target(state: State, power: Power, card: Card, form: Form) -> Fields:
    legal = choices.targets(state, power, card)
    target = questions.ask_target(state, form, state.rivals(power), legal)
    fields: dict[str, object] = {"target": target}
    if state.options.track_forces:
        # After Peacekeeping they may also go to other land, which changes no count.
        label = say("Troops sent to barracks") if card is Card.PEACEKEEPING else say("Troops there")
        usual = supplies.usual_garrison(state, target.power if target else None)
        fields["troops"] = form.amount("troops", label, 0, MOST, usual)
        fields["fort"] = form.switch("fort", say("Fortified"))
    return fields if target else None


def _result(_: State, __: Power, ___: Card, form: Form) -> Fields:
    replies = (
        Option("accepted", say("Accepted"), key="A"),
        Option("refused", say("Refused"), key="R"),
    )
    result = form.pick("result", say("Answer"), replies)
    return {"result": result} if result else None


def ask_order(state: State, form: Form) -> Fields:
    def left(placed: tuple[Power, ...]) -> list[Option[Power]]:
        return questions.power_options(state, (p for p in state.order if p not in placed))

    placed = form.sequence("order", say("New order"), left, len(state.order) - 1)
    return {"order": tuple(dict.fromkeys((*placed, *state.order)))} if placed else None


def _choice(state: State, power: Power, card: Card, form: Form) -> Fields:
    """Espionage is carried out on the table, so its choice may go unsaid."""
    chosen = [option.value for q in form.questions if q.id == "victim" for option in q.chosen]
    legal = choices.choices(state, power, card, Power(str(chosen[0])) if chosen else None)
    spying = card is Card.ESPIONAGE
    options = [
        Option(choice, label, choice in legal)
        for choice, label in choices.CHOICES.items()
        if (choice in ("look", "discard")) == spying
    ]
    choice = form.pick("choice", say("Choice"), options, optional=spying)
    return {"choice": choice} if choice or spying else None


def _traitors(state: State, power: Power, _: Card, form: Form) -> Fields:
    if state.options.light and not form.context.phone and "traitors" not in form.answers:
        return {}  # nobody counts the troops
    tracked, troops = state.options.track_forces, choices.traitors(state, power)

    def left(picked: tuple[tuple[Power, str], ...]) -> list[Option[tuple[Power, str]]]:
        return [
            Option(
                (rival, place),
                joined([rival.label, where]) if tracked else rival.label,
                picked.count((rival, place)) < troops.count(Traitor(victim=rival, place=place)),
                seat=rival.seat(),
            )
            for rival in state.rivals(power)
            for place, where in choices.PLACES.items()
            if tracked or place == "board"
        ]

    picked = form.sequence("traitors", say("Troops"), left, TRAITORS)
    return {"traitors": [{"victim": v, "place": p} for v, p in picked]} if picked else None


def _capital(state: State, power: Power, card: Card, form: Form) -> Fields:
    owners = choices.capitals(state, power, card)
    options = questions.power_options(state, owners)
    owner = form.pick("capital", say("Capital of"), options, next(iter(owners), None))
    own = [tile for tile in state.tiles if tile.holder is power]
    sites = [questions.tile_option(state, tile, owner not in tile.capitals) for tile in own]
    spot = form.pick("tile", say("Territory"), sites, on=TILES, optional=True)
    colour, tile = spot or (None, None)
    return {"capital": owner, "colour": colour, "tile": tile} if owner else None


_QUESTIONS: dict[Need, Callable[[State, Power, Card, Form], Fields]] = {
    "victim": _victim,
    "target": _target,
    "result": _result,
    "order": lambda state, _, __, form: ask_order(state, form),
    "choice": _choice,
    "traitors": _traitors,
    "capital": _capital,
}
