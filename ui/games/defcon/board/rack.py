"""The cards that fit the moment, each one click away."""

from collections.abc import Collection, Sequence

from companion.engine.form_parts import Option
from companion.engine.text import folded, say
from ui.widgets.faces import Cut
from ui.widgets.forms.chips import OptionChips
from ui.widgets.labels import Label
from ui.widgets.language import tr
from ui.widgets.theme import px

_SMALL, _ROOMY = Cut(letters=12, above=2, sides=5), Cut(letters=14, above=4, sides=7)


class CardRack(OptionChips):
    def __init__(self) -> None:
        super().__init__(_SMALL, gap=3)
        self._given: Sequence[Option[object]] = ()
        self._plain: Sequence[Option[object]] = ()
        # A click plays the card at once, so the row says what it is.
        self._caption = Label(say("Play"), "caption")
        self._caption.setContentsMargins(0, px(3), px(3), 0)
        self._caption.setParent(self)
        self._caption.adjustSize()
        self._caption.hide()
        self.indent = self._caption.width() + px(3)
        self.setAccessibleName(tr(say("Cards")))

    def light(
        self, options: Sequence[Option[object]], chosen: Sequence[str], urgent: Collection[str] = ()
    ) -> None:
        """By name, with the search last, so that a card is where the hand expects it."""
        if options != self._given:
            self._given = options
            self._caption.setVisible(bool(options))
            ordered = sorted(options, key=lambda o: (bool(o.key), folded(tr(o.label))))
            self._plain = [Option(o.value, o.label, o.legal, o.hint, tag=o.tag) for o in ordered]
        super().light(self._plain, chosen, urgent)

    def grow(self, roomy: bool) -> None:
        self.recut(_ROOMY if roomy else _SMALL)
