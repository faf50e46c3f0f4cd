"""Telling the app about an area: who holds it and what it yields."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.games.defcon_1.areas import unrest_in
from companion.games.defcon_1.corrections import unrest_name
from companion.games.defcon_1.moves import Area, Unrest
from companion.games.defcon_1.pieces import ICONS, Bloc, Icon
from companion.games.defcon_1.state import State
from ui.games.defcon_1.form import asked, holder_items
from ui.widgets.buttons import Action, Button
from ui.widgets.inputs import Choice, Item, Stepper
from ui.widgets.language import tr
from ui.widgets.layout import Flow, Slot, column


class Yields(QWidget):
    """Any of the icons, or none."""

    def __init__(self, on_change: Action | None = None) -> None:
        super().__init__()
        self.setAccessibleName(tr(say("It yields")))
        # A factory that has yet to be made operational counts for nothing.
        names: dict[Icon, Text] = {**ICONS, "factory": say("Working factory")}
        self._chips = {icon: Button(name, on_change, "chip") for icon, name in names.items()}
        for chip in self._chips.values():
            chip.setCheckable(True)
        self.setLayout(Flow(*self._chips.values(), gap=4))

    def set(self, icons: Sequence[Icon]) -> None:
        for icon, chip in self._chips.items():
            chip.setChecked(icon in icons)

    @property
    def value(self) -> tuple[Icon, ...]:
        return tuple(icon for icon, chip in self._chips.items() if chip.isChecked())


class AreaFields(QWidget):
    """Each question appears only when its answer can matter.

    `ripe` is for a coup, whose area is always unstable; `taken` for a move that can take or
    ruin the area, and with it a silo; `forced` for one that main areas are shielded from.
    """

    def __init__(
        self,
        state: State,
        bloc: Bloc,
        holders: Sequence[Bloc],
        on_change: Action,
        *,
        like: Area | None = None,
        ripe: bool = False,
        taken: bool = True,
        forced: bool = False,
    ) -> None:
        super().__init__()
        self._state, self._bloc, self._on_change = state, bloc, on_change
        self._ripe, self._taken, self._forced = ripe, taken, forced
        held = like.holder if like else None
        self._holder = Choice(say("Held by"), holder_items(holders), held, self._follow)
        self._yields = Yields(on_change)
        self._yields_line = asked(say("It yields"), self._yields)
        self._above, self._below = Slot(), Slot()
        who = asked(say("Held by"), self._holder)
        self.setLayout(column(who, self._above, self._yields_line, self._below, gap=6))
        self._ask(like.colour if like else None)

    def _follow(self) -> None:
        self._ask(None)
        self._on_change()

    def renew(self, state: State) -> None:
        self._state = state
        self._holder.set(None)
        self._yields.set(())
        self._ask(None)

    def set(self, area: Area) -> None:
        self._holder.set(area.holder)
        self._yields.set(area.yields)
        self._ask(area.colour)
        if self._marker is not None:
            self._marker.set(unrest_in(self._state, area) if area.unstable or self._ripe else None)
        if self._missiles is not None:
            self._missiles.set(area.missiles)
        self._show_yields()

    def _ask(self, colour: Bloc | None) -> None:
        holder, above = self._holder.value, []
        self._colour: Choice[Bloc | None] | None = None
        self._missiles: Stepper | None = None
        if colours := self._telling_colours(holder):
            items = holder_items(colours, say("Grey or other") if holder else say("Grey"))
            self._colour = Choice(say("Printed colour"), items, colour, self._on_change)
            above.append(asked(say("Printed colour"), self._colour))
        self._marker = self._markers(holder)
        if self._marker is not None:
            above.append(asked(say("Instability"), self._marker))
        below = []
        if holder and self._taken and (silos := self._state.count(holder, "silo")):
            self._missiles = Stepper(say("Missiles in its silo"), 0, silos, 0, self._on_change)
            below.append(asked(say("Missiles in its silo"), self._missiles))
        for slot, lines in ((self._above, above), (self._below, below)):
            slot.put(column(*lines, gap=6) if lines else None)
            slot.setVisible(bool(lines))
        self._show_yields()

    def _telling_colours(self, holder: Bloc | None) -> list[Bloc]:
        state = self._state
        if holder is None:
            return [*state.unplayed] if self._taken else []
        if holder == self._bloc or not (self._taken or self._forced):
            return []
        shielded = [holder] if self._forced and not state.allows(self._bloc, 2) else []
        return [*dict.fromkeys((*shielded, *state.allies(self._bloc)))]

    def _markers(self, holder: Bloc | None) -> Choice[Unrest | None] | None:
        markers = self._state.blocs[holder].unstable if holder and self._taken else ()
        if not markers:
            return None
        items: list[Item[Unrest | None]] = [Item(None, say("Stable"))]
        items += [Item(marker, unrest_name(marker)) for marker in dict.fromkeys(markers)]
        expected = self._ripe or holder == self._bloc
        first = max(markers, key=lambda marker: marker.level) if expected else None
        return Choice(say("Instability"), items, first, self._marked)

    def _marked(self) -> None:
        self._show_yields()
        self._on_change()

    def _show_yields(self) -> None:
        known = self._marker is not None and self._marker.value is not None
        # Unrest in a neutral area costs nobody anything.
        matters = self._taken or (self._holder.value is not None and not self._forced)
        self._yields_line.setVisible(matters and not known)

    @property
    def value(self) -> Area:
        marker = self._marker.value if self._marker else None
        yields = () if self._yields_line.isHidden() else self._yields.value
        return Area(
            holder=self._holder.value,
            colour=self._colour.value if self._colour else None,
            yields=marker.yields if marker else yields,
            unstable=marker is not None,
            missiles=self._missiles.value if self._missiles else 0,
        )
