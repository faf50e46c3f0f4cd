"""Fields shared by the hand-made pages: the setup, Match the board and the box facts."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from companion.engine.text import Text, joined, say
from companion.games.defcon_1.components.pieces import ICONS, SHORT, Bloc, Icon, holder_name, seat
from companion.games.defcon_1.decisions.facts import YIELDS
from ui.widgets import captions
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Item
from ui.widgets.language import tr
from ui.widgets.layout import Flow
from ui.widgets.theme import px


def asked(label: Text, answer: QWidget | QLayout) -> QWidget:
    return captions.beside(label, (answer, 1), width=76, height=30, gap=4)


def counted(name: Text, field: QWidget) -> QWidget:
    return captions.counted(name, field, wraps=True)


def grid_of(cells: list[QWidget], across: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(px(8))
    for place, cell in enumerate(cells):
        grid.addWidget(cell, *divmod(place, across))
    for place in range(across):
        grid.setColumnStretch(place, 1)
    return grid


def bloc_items(blocs: Iterable[Bloc]) -> list[Item[Bloc]]:
    return [Item(bloc, SHORT[bloc], seat(bloc)) for bloc in blocs]


def holder_items(blocs: Iterable[Bloc], nobody: Text | None = None) -> list[Item[Bloc | None]]:
    found: list[Item[Bloc | None]] = [Item(None, nobody or holder_name(None))]
    return found + [Item(bloc, SHORT[bloc], seat(bloc)) for bloc in blocs]


class Yields(QWidget):
    """Any of the icons, or none. Choosing one offers to count it twice."""

    def __init__(self, on_change: Action | None = None) -> None:
        super().__init__()
        self.setAccessibleName(tr(say("It yields")))
        self._on_change = on_change
        self._once = {icon: self._chip(name) for icon, name in YIELDS.items()}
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
