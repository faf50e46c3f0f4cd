"""Telling the app about an area: who holds it and what it yields."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, joined, say
from companion.games.defcon_1.components.pieces import ICONS, Bloc, Icon
from companion.games.defcon_1.moves import Area, Unrest
from companion.games.defcon_1.rules.areas import unrest_in
from companion.games.defcon_1.rules.corrections import unrest_name
from companion.games.defcon_1.state import State
from ui.games.defcon_1.form import MOST, asked, holder_items
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Stepper
from ui.widgets.language import tr
from ui.widgets.layout import Flow, column


class Yields(QWidget):
    """Any of the icons, or none. Choosing one offers to count it twice."""

    def __init__(self, on_change: Action | None = None) -> None:
        super().__init__()
        self.setAccessibleName(tr(say("It yields")))
        self._on_change = on_change
        # A factory that has yet to be made operational counts for nothing.
        names: dict[Icon, Text] = {**ICONS, "factory": say("Working factory")}
        self._once = {icon: self._chip(name) for icon, name in names.items()}
        self._twice = {icon: self._chip(joined((name, "×2"), " ")) for icon, name in ICONS.items()}
        self.setLayout(Flow(*self._once.values(), *self._twice.values(), gap=4))
        self.set(())

    def _chip(self, name: Text) -> Button:
        chip = Button(name, self._clicked, "chip")
        chip.setCheckable(True)
        return chip

    def _clicked(self) -> None:
        self.set(self.value)
        if self._on_change is not None:
            self._on_change()

    def set(self, icons: Sequence[Icon]) -> None:
        for icon, chip in self._once.items():
            chip.setChecked(icon in icons)
            self._twice[icon].setChecked(icons.count(icon) > 1)
            self._twice[icon].setVisible(icon in icons)

    @property
    def value(self) -> tuple[Icon, ...]:
        chosen = (icon for icon, chip in self._once.items() if chip.isChecked())
        return tuple(icon for icon in chosen for _ in range(1 + self._twice[icon].isChecked()))


class AreaFields(QWidget):
    """Each question appears only when its answer can matter.

    `ripe` is for a coup, whose area is always unstable; `taken` for a move that can take or
    ruin the area, and with it a silo; `forced` for one that main areas are shielded from.
    """

    def __init__(
        self, on_change: Action, *, ripe: bool = False, taken: bool = True, forced: bool = False
    ) -> None:
        super().__init__()
        self._on_change = on_change
        self._ripe, self._taken, self._forced = ripe, taken, forced
        who, colour, unrest = say("Held by"), say("Printed colour"), say("Instability")
        silo = say("Missiles in its silo")
        self._holder: Choice[Bloc | None] = Choice(who, on_change=self._follow)
        self._colour: Choice[Bloc | None] = Choice(colour, on_change=on_change)
        self._marker: Choice[Unrest | None] = Choice(unrest, on_change=self._marked)
        self._yields = Yields(on_change)
        self._missiles = Stepper(silo, 0, MOST, 0, on_change)
        self._colour_line, self._marker_line = (
            asked(colour, self._colour),
            asked(unrest, self._marker),
        )
        self._yields_line = asked(say("It yields"), self._yields)
        self._silo_line = asked(silo, self._missiles)
        lines = self._colour_line, self._marker_line, self._yields_line, self._silo_line
        self.setLayout(column(asked(who, self._holder), *lines, gap=6))

    def blank(
        self, state: State, bloc: Bloc, holders: Sequence[Bloc], like: Area | None = None
    ) -> None:
        """`like` is another area of the same territory, which probably has the same holder."""
        self._state, self._bloc = state, bloc
        self._holder.offer(holder_items(holders), like.holder if like else None)
        self._yields.set(())
        self._ask(like.colour if like else None)

    def _follow(self) -> None:
        self._ask(None)
        self._on_change()

    def set(self, area: Area) -> None:
        self._holder.set(area.holder)
        self._yields.set(area.yields)
        self._ask(area.colour)
        self._marker.set(unrest_in(self._state, area) if area.unstable or self._ripe else None)
        self._missiles.set(area.missiles)
        self._show_yields()

    def _ask(self, colour: Bloc | None) -> None:
        holder = self._holder.value
        colours = self._telling_colours(holder)
        grey = say("Grey or other") if holder else say("Grey")
        self._colour.offer(holder_items(colours, grey) if colours else (), colour)
        self._colour_line.setVisible(bool(colours))
        self._ask_about_unrest(holder)
        silos = self._state.count(holder, "silo") if holder and self._taken else 0
        with QSignalBlocker(self._missiles):
            self._missiles.set(0)
            self._missiles.limit(0, silos)
        self._silo_line.setVisible(silos > 0)
        self._show_yields()

    def _telling_colours(self, holder: Bloc | None) -> list[Bloc]:
        state = self._state
        if holder is None:
            return [*state.unplayed] if self._taken else []
        if holder == self._bloc or not (self._taken or self._forced):
            return []
        shielded = [holder] if self._forced and not state.allows(self._bloc, 2) else []
        return [*dict.fromkeys((*shielded, *state.allies(self._bloc)))]

    def _ask_about_unrest(self, holder: Bloc | None) -> None:
        markers = self._state.blocs[holder].unstable if holder and self._taken else ()
        items: list[Item[Unrest | None]] = [Item(None, say("Stable"))] if markers else []
        items += [Item(marker, unrest_name(marker)) for marker in dict.fromkeys(markers)]
        expected = markers if self._ripe or holder == self._bloc else ()
        self._marker.offer(items, max(expected, key=lambda marker: marker.level, default=None))
        self._marker_line.setVisible(bool(markers))

    def _marked(self) -> None:
        self._show_yields()
        self._on_change()

    def _show_yields(self) -> None:
        known = self._marker.value is not None
        # Unrest in a neutral area costs nobody anything.
        matters = self._taken or (self._holder.value is not None and not self._forced)
        self._yields_line.setVisible(matters and not known)

    @property
    def value(self) -> Area:
        marker = self._marker.value
        yields = () if self._yields_line.isHidden() else self._yields.value
        return Area(
            holder=self._holder.value,
            colour=self._colour.value,
            yields=marker.yields if marker else yields,
            unstable=marker is not None,
            missiles=self._missiles.value,
        )
