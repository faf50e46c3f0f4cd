"""The cards that fit the moment, each one click away."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion.engine.form_parts import Option
from companion.engine.text import folded, say
from ui.widgets.forms.chips import OptionChips
from ui.widgets.language import tr


class CardRack(OptionChips):
    def __init__(self) -> None:
        super().__init__(gap=3)
        self.setObjectName("rack")
        self.setAccessibleName(tr(say("Cards")))

    def light(
        self, options: Sequence[Option[object]], chosen: Sequence[str], urgent: Collection[str] = ()
    ) -> None:
        """By name, with the search last, so that a card is where the hand expects it."""
        plain = (replace(option, seat=None) for option in options)
        ordered = sorted(plain, key=lambda option: (bool(option.key), folded(tr(option.label))))
        super().light(ordered, chosen, urgent)
