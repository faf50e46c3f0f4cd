"""Choosing a territory: whose it is, then which of theirs, where that makes a difference."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, listed, say
from companion.games.defcon.cards.catalogue import Card
from companion.games.defcon.components import Holder, Power
from companion.games.defcon.moves import Target
from ui.games.defcon.form import Form, asked, digit
from ui.widgets.buttons import Action, shortcut
from ui.widgets.inputs import Choice, Item
from ui.widgets.layout import Slot, column

NEXT_TERRITORY = "K"


def _territory(target: Target) -> Item[Target]:
    colour = target.printed
    if colour is None:
        return Item(target, Card.ECO_CITY.label)
    words = (
        say("Homeland") if colour is target.holder else say("{power}’s land", power=colour.label)
    )
    if target.capitals == (colour,):
        own = colour is target.holder
        words = say("Capital") if own else say("{power}’s capital", power=colour.label)
    elif target.capitals:
        owners = listed(owner.label for owner in target.capitals)
        words = say("{land}, capital of {owners}", land=words, owners=owners)
    return Item(target, words, colour.seat(), say("The key K goes to the next kind of territory"))


class TargetPicker(QWidget):
    def __init__(
        self, form: Form, question: Text, targets: Iterable[Target], on_change: Action
    ) -> None:
        super().__init__()
        state, self._world = form.state, form.world
        self._targets, self._tell = list(targets), on_change
        self._world.picked.connect(self._pick)
        holders = list(dict.fromkeys(target.holder for target in self._targets))
        items = [
            Item[Holder](holder, holder.label, holder.seat(), key=digit(state, holder))
            if isinstance(holder, Power)
            else Item[Holder](holder, holder.label, key="0")
            for holder in holders
        ]
        only = holders[0] if len(holders) == 1 else None
        self._holder = Choice(question, items, only, self._choose_holder)
        self._which: Choice[Target] | None = None
        self._second = Slot()
        self.setLayout(column(asked(question, self._holder), self._second, gap=6))
        shortcut(self, NEXT_TERRITORY, self._next)
        self._offer()
        self._world.point_at(self.value)

    @property
    def value(self) -> Target | None:
        return self._which.value if self._which else next(iter(self._theirs), None)

    @property
    def _theirs(self) -> list[Target]:
        """The commonest kind first: homeland with no capital on it."""
        theirs = (target for target in self._targets if target.holder is self._holder.value)
        return sorted(theirs, key=lambda t: (t.eco_city, len(t.capitals), t.printed != t.holder))

    def keep(self, target: Target | None) -> None:
        """Carries a choice over from another form, as far as it applies here."""
        if target is not None:
            self._holder.set(target.holder)
            self._offer()
            if self._which:
                self._which.set(target)
        self._world.point_at(self.value)

    def _pick(self, tile: Target) -> None:
        if any(target.holder is tile.holder for target in self._targets):
            self.keep(tile)
            self._on_change()

    def _on_change(self) -> None:
        self._world.point_at(self.value)
        self._tell()

    def _offer(self) -> None:
        theirs, question = self._theirs, say("Territory")
        self._which = None
        if len(theirs) > 1:
            self._which = Choice(question, map(_territory, theirs), theirs[0], self._on_change)
        self._second.put(asked(question, self._which) if self._which else None)
        self._second.setVisible(self._which is not None)

    def _choose_holder(self) -> None:
        self._offer()
        self._on_change()

    def _next(self) -> None:
        if self._which and self._which.value:
            theirs = self._theirs
            self._which.set(theirs[(theirs.index(self._which.value) + 1) % len(theirs)])
            self._on_change()
