"""The cards that fit the moment, each one click away."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion.engine.form_parts import Option
from companion.engine.text import folded, say
from ui.widgets.forms.chips import OptionChips
from ui.widgets.language import tr
from ui.widgets.layout import restyle


class CardRack(OptionChips):
    def __init__(self) -> None:
        super().__init__(gap=3)
        self._roomy = False
        self.setObjectName("rack")
        self.setAccessibleName(tr(say("Cards")))

    def light(
        self, options: Sequence[Option[object]], chosen: Sequence[str], urgent: Collection[str] = ()
    ) -> None:
        """By name, with the search last, so that a card is where the hand expects it."""
        ordered = sorted(options, key=lambda option: (bool(option.key), folded(tr(option.label))))
        super().light([replace(option, seat=None, key=None) for option in ordered], chosen, urgent)
        self.grow(self._roomy)

    def grow(self, roomy: bool) -> None:
        self._roomy = roomy
        for chip in self._chips:
            restyle(chip, "roomy", "yes" if roomy else "")
