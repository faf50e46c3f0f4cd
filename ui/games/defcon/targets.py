"""Choosing a territory: whose it is, then which of theirs, where that makes a difference."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.games.defcon.components import Holder, Power
from companion.games.defcon.moves import Target
from companion.games.defcon.rules import land, matching
from companion.games.defcon.state import State
from ui.games.defcon.form import Form, digit, power_items
from ui.widgets.buttons import Action, shortcut
from ui.widgets.captions import asked
from ui.widgets.choices import Chips, Item
from ui.widgets.layout import column

NEXT_TERRITORY = "K"


def _territory(target: Target) -> Item[Target]:
    colour = target.printed
    if colour is None:
        return Item(target, land.kind(target))
    hint = say("The key K goes to the next kind of territory")
    return Item(target, land.kind(target), colour.seat(), hint)


class RivalPicker(Chips[Power]):
    def __init__(self, on_change: Action) -> None:
        super().__init__(say("Against"), on_change=on_change, single=True)

    def against(self, state: State, power: Power) -> None:
        """An only rival is chosen already."""
        rivals = state.rivals(power)
        self.offer(power_items(state, rivals, keyed=True), rivals if len(rivals) == 1 else ())


class TargetPicker(QWidget):
    """Answered by its chips, by their keys, or by a tile of the form's tally."""

    def __init__(self, form: Form, question: Text, on_change: Action) -> None:
        super().__init__()
        self._form, self._tell = form, on_change
        self.exact = True  # otherwise only the holder is asked for
        self._targets: list[Target] = []
        self._holder = Chips[Holder](question, on_change=self._choose_holder, single=True)
        self._which = Chips[Target](say("Territory"), on_change=self._chosen, single=True)
        self._second = asked(say("Territory"), self._which)
        self.setLayout(column(asked(question, self._holder), self._second, gap=6))
        form.world.picked.connect(self.choose)
        shortcut(self, NEXT_TERRITORY, self._next)

    @property
    def value(self) -> Target | None:
        return self._which.value

    def offer(self, targets: Iterable[Target], like: Target | None = None) -> None:
        """Starts as near to `like` as it can. An only holder is chosen already."""
        self._targets, state = list(targets), self._form.state
        held = {target.holder for target in self._targets}
        items = [
            Item[Holder](holder, holder.label, holder.seat(), key=digit(state, holder))
            if isinstance(holder, Power)
            else Item[Holder](holder, holder.label, key="0")
            for holder in matching.holders(state)
            if holder in held
        ]
        only = held if len(held) == 1 else ()
        self._holder.offer(items, [like.holder] if like and like.holder in held else only)
        self._narrow(like)

    @property
    def _theirs(self) -> list[Target]:
        """The commonest kind first: homeland with no capital on it."""
        theirs = (target for target in self._targets if target.holder is self._holder.value)
        return sorted(theirs, key=lambda t: (t.eco_city, len(t.capitals), t.printed != t.holder))

    def _narrow(self, like: Target | None = None) -> None:
        theirs = self._theirs
        chosen = [target for target in theirs if target == like] or theirs[:1]
        self._which.offer(list(map(_territory, theirs)), chosen)
        self._second.setVisible(self.exact and len(theirs) > 1)
        self._form.world.point_at(self.value)

    def _choose_holder(self) -> None:
        self._narrow()
        self._tell()

    def _chosen(self) -> None:
        self._form.world.point_at(self.value)
        self._tell()

    def choose(self, tile: Target) -> None:
        if any(target.holder is tile.holder for target in self._targets):
            self.offer(self._targets, tile)
            self._tell()

    def _next(self) -> None:
        if self.value and self.exact:
            theirs = self._theirs
            self._narrow(theirs[(theirs.index(self.value) + 1) % len(theirs)])
            self._tell()
