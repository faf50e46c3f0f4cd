"""The cards that fit the moment, each one click away."""

from collections.abc import Collection, Sequence
from functools import cache

from companion.engine.form_parts import Option
from companion.engine.text import folded, say
from ui.widgets.forms.chips import OptionChips
from ui.widgets.language import tr
from ui.widgets.layout import restyle

_sortable = cache(folded)


class CardRack(OptionChips):
    def __init__(self) -> None:
        super().__init__(gap=3)
        self._roomy = False
        self._given: Sequence[Option[object]] = ()
        self._plain: Sequence[Option[object]] = ()
        self.setObjectName("rack")
        self.setAccessibleName(tr(say("Cards")))

    def light(
        self, options: Sequence[Option[object]], chosen: Sequence[str], urgent: Collection[str] = ()
    ) -> None:
        """By name, with the search last, so that a card is where the hand expects it."""
        if options != self._given:
            self._given = options
            ordered = sorted(options, key=lambda o: (bool(o.key), _sortable(tr(o.label))))
            self._plain = [Option(o.value, o.label, o.legal, o.hint, tag=o.tag) for o in ordered]
        super().light(self._plain, chosen, urgent)
        self.grow(self._roomy)

    def grow(self, roomy: bool) -> None:
        self._roomy = roomy
        for chip in self._chips:
            restyle(chip, "roomy", "yes" if roomy else "")
