"""Attacks by land and sea, recorded by their result or opened as a battle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from companion.engine.errors import Impossible
from companion.engine.form_parts import Option, id_of
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say, say_in
from companion.games.defcon.components import Card, Item, Power
from companion.games.defcon.decisions import battles, questions
from companion.games.defcon.decisions.questions import STRIP, Given
from companion.games.defcon.moves import (
    MOST,
    LandAttack,
    LandBattle,
    NavalAttack,
    NavalBattle,
    Target,
)
from companion.games.defcon.rules import attacks, land, supplies, tiles
from companion.games.defcon.state import State, Tile

USUAL_ATTACKERS = 3  # a starting figure, where nobody counts the troops
LAID_OUT = 15  # larger armies are typed

_KEYS = {Card.CASUS_BELLI: "U", Card.AIR_RAID: "I", Card.AIRBORNE_TROOPS: "A"}
_ALL_CARDS = (*attacks.LAND_CARDS, Card.DUNKIRK, Card.MAGINOT_LINE)
_DEFENDERS = (Card.PARLIAMENT_SPEECH, Card.MAGINOT_LINE)

Copy = tuple[Card, int]


def invade(state: State, power: Power, chained: bool, form: Form) -> None:
    holders, legal = questions.targetable(state, power), land.targets(state, power)
    target = questions.ask_target(state, form, holders, legal, _next_link(state, chained))
    if not form.context.phone:
        battles.tell_the_last_roll(state, form)
    with form.line():
        fought = _ask_fought(state, form)
        fort = fought and form.switch("fort", say("Fortified"), key="F")
        more = form.switch("more", say("More choices"))
    # The two armies come before the cards, so that a small window shows both.
    attackers = _ask_attackers(state, form, power, chained) if fought else None
    garrison = supplies.usual_garrison(state, target.power) if target else 1
    defenders = _ask_troops(form, "defenders", say("Defenders"), 0, garrison) if fought else 0
    cards = _ask_cards(state, form, power, target, chained, more=more)
    airborne = Card.AIRBORNE_TROOPS in cards or state.copies(Card.AIRBORNE_TROOPS, power)
    countered = bool(airborne) and questions.ask_countered(form, Card.COUNTER_ESPIONAGE)
    if not fought and state.options.track_forces:
        attackers = _ask_attackers(state, form, power, chained)
    elif not fought and more:
        attackers = form.number("attackers", say("Attackers"), 1, MOST, optional=True)
    declared: dict[str, Any] = {"power": power, "target": target, "attackers": attackers}
    declared |= {"chained": chained, "cards": cards, "countered": countered}
    if fought:
        _begin(
            state, form, LandBattle(**declared, defenders=defenders, fort=fort) if target else None
        )
        return
    held, taken = (LandAttack(**declared, result=r) if target else None for r in ("held", "taken"))
    form.button("held", say_in("territory", "Held"), held, key="H")
    form.button("taken", say_in("territory", "Taken"), taken, main=True, key="T")


def invasion_answers(state: State, move: LandAttack | LandBattle) -> Iterator[Given]:
    given = questions.target_answers(state, move)
    given |= {"cards": list(map(id_of, _copies(move.cards))), "countered": move.countered}
    given["fought"] = isinstance(move, LandBattle)
    if move.attackers is not None:
        given["attackers"] = move.attackers
    if isinstance(move, LandBattle):
        given |= {"defenders": move.defenders, "fort": move.fort}
    yield given
    yield given | {"more": True}


def attack_at_sea(state: State, power: Power, form: Form) -> None:
    rivals = state.rivals(power)
    options = questions.power_options(state, rivals, afloat(state, rivals))
    victim = form.pick("victim", say("Against"), options)
    if not _ask_fought(state, form):
        attack = NavalAttack(power=power, victim=victim) if victim else None
        form.button("record", say("Record the attack"), attack, main=True)
        return
    ready = supplies.ready_fleets(state, power)
    ours = form.amount("attackers", say("Attackers"), 1, MOST, 1, allowed=ready)
    theirs = form.amount("defenders", say("Defenders"), 1, MOST, 1)
    sides = {"attackers": ours, "defenders": theirs}
    _begin(
        state,
        form,
        NavalBattle.model_validate({"power": power, "victim": victim, **sides}) if victim else None,
    )


def naval_answers(move: NavalAttack | NavalBattle) -> Given:
    sides = move.model_dump(include={"attackers", "defenders"})
    return {"victim": move.victim, "fought": isinstance(move, NavalBattle), **sides}


def afloat(state: State, powers: Sequence[Power]) -> list[Power]:
    return [p for p in powers if not any(supplies.owns(state, p, Item.FLEET, 1, "fleet"))]


def _next_link(state: State, chained: bool) -> Tile | None:
    """A chain keeps its victim."""
    won = attacks.fresh_conquest(state) if chained else None
    if won is None or won.target is None or won.target.power is None:
        return None
    if state.copies(Card.MAGINOT_LINE, won.power, won.target.power):
        return None
    alike = tiles.meant(state, Target(holder=won.defender, colour=won.target.printed))
    return alike or questions.likeliest(state, won.defender)


def _ask_fought(state: State, form: Form) -> bool:
    """At the light level a battle in the app is the exception, so it does not stay chosen."""
    if form.context.practice:
        return True
    habit = bool(form.context.phone) or not state.options.light
    return form.switch("fought", say("Fight it here"), habit=habit, key="B")


def _ask_attackers(state: State, form: Form, power: Power, chained: bool) -> int:
    """Airborne Troops, which may be ticked further down, limits their number."""
    ticked = form.answers.get("cards")
    flown = isinstance(ticked, list | tuple) and id_of((Card.AIRBORNE_TROOPS, 0)) in ticked
    ready = attacks.available(state, power, chained, [Card.AIRBORNE_TROOPS] * flown)
    usual = USUAL_ATTACKERS if ready is None else ready
    return _ask_troops(form, "attackers", say("Attackers"), 1, usual, ready)


def _ask_troops(
    form: Form, id: str, label: Text, least: int, usual: int, allowed: int | None = None
) -> int:
    if form.context.phone or form.answers.get("more") is True:
        return form.amount(id, label, least, MOST, usual, allowed=allowed)
    most = min(MOST, max(LAID_OUT, usual))
    return form.amount(id, label, least, most, usual, allowed=allowed, look="chips", editor=STRIP)


def _copies(cards: Sequence[Card]) -> list[Copy]:
    return [(card, cards[:place].count(card)) for place, card in enumerate(cards)]


def _ask_cards(
    state: State, form: Form, power: Power, target: Target | None, chained: bool, *, more: bool
) -> tuple[Card, ...]:
    """The usual ones keep their places. With more choices, so may any, and further copies."""
    cards = [card for card in _KEYS if not (chained and card is Card.AIRBORNE_TROOPS)]
    useful = attacks.cards_for(state, power, target, chained) if target else []
    cards += [card for card in useful if card is Card.ASSASSINATION_ATTEMPT]
    copies = Counter(_ALL_CARDS if more else cards)
    if more and isinstance(given := form.answers.get("cards"), list):
        for card in attacks.LAND_CARDS:
            copies[card] += min(3, sum(str(each).startswith(card) for each in given))
    options = [
        Option((card, copy), card.label, key=None if copy else _KEYS.get(card))
        for card, count in copies.items()
        for copy in range(count)
        if not (form.context.phone and card in _DEFENDERS)
    ]
    return tuple(card for card, _ in form.several("cards", say("With cards"), options))


def _begin(state: State, form: Form, declared: LandBattle | NavalBattle | None) -> None:
    label = say("Begin the battle")
    if declared:
        with suppress(Impossible):  # the preview says why
            fight = attacks.fight_for(state, declared)
            winning = battles.show_odds(
                state, form, fight, at_sea=isinstance(declared, NavalBattle)
            )
            if winning is not None:
                battles.tell_the_fewest(state, form, fight)
                # In a small window the bar may be scrolled away; the button never is.
                label = label if form.context.phone else joined([label, winning])
    form.button("begin", label, declared, main=True)
