"""The questions that several of a phone's forms ask."""

from collections.abc import Iterable, Sequence

from companion.engine.seat_forms import Form
from companion.engine.text import Text, say
from companion.games.defcon.components import Card, Power
from companion.games.defcon.moves import Target
from companion.games.defcon.rules import land

MOST = 100
MARKERS = {power.value: power.seat() for power in Power}


def ask_power(form: Form, id: str, label: Text, powers: Iterable[Power]) -> Power | None:
    return form.pick(id, label, {power: power.label for power in powers}, seats=MARKERS)


def ask_target(form: Form, targets: Sequence[Target]) -> Target | None:
    """Whose land, then which of it; most attacks are on its plain home territories."""
    holders = {target.holder: target.holder.label for target in targets}
    holder = form.pick("holder", say("Against"), holders, seats=MARKERS)
    theirs = {target.model_dump_json(): target for target in targets if target.holder is holder}
    if len(theirs) < 2:
        return next(iter(theirs.values()), None)
    names = {key: land.kind(target) for key, target in theirs.items()}
    return theirs[form.pick("territory", say("Territory"), names, next(iter(names))) or ""]


def ask_cards(form: Form, cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if form.extra(card.value, card.label))
