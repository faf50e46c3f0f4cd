"""A new game: who plays, which box, and how the sides are balanced."""

from pydantic import ValidationError
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.cards import Edition
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.setup import Options, Setup
from companion.games.twilight_struggle.state import seat
from ui.games.twilight_struggle.sides import SIDE_ITEMS
from ui.widgets.buttons import Button
from ui.widgets.choices import Choice, Item
from ui.widgets.diagram import Diagram
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Part, centred, column, holder, panel, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.names import NameField
from ui.widgets.screens import JOIN, NewGame
from ui.widgets.table import Facts

LAST_SETUP = "setup"

OPTIONS: dict[str, tuple[Text, Text]] = {
    "realign_at_any_defcon": (
        say("Realign at any DEFCON"),
        say("DEFCON closes regions to coups only."),
    ),
    "realign_without_loss": (
        say("Realign without risk"),
        say("The side that realigns never loses influence."),
    ),
    "mixed_operations": (
        say("Mix influence and realignments"),
        say("One card buys both, in different countries."),
    ),
    "optional_space_roll": (
        say("Optional space roll"),
        say("A card may go to the space race with no roll."),
    ),
}


class SetupForm(QWidget):
    def __init__(self, new: NewGame) -> None:
        super().__init__()
        self._new = new
        before = new.previous or _last(new.facts)
        self._variants = Toggle(say("Bidding and optional rules"), not new.learning, self._follow)
        self._names = {
            side: NameField(
                say("{side} player", side=SIDE_NAMES[side]), before.players.get(side, "")
            )
            for side in SIDES
        }
        editions: list[Item[Edition]] = [
            Item("deluxe", say("Deluxe")),
            Item("second", say("2nd edition")),
        ]
        self._edition = Choice(say("Edition"), editions, before.edition, self._follow)
        self._optional = Toggle(say("The seven optional cards"), before.optional_cards)
        self._tournament = Toggle(say("Tournament rules"), before.tournament)
        self._bid = Stepper(say("Winning bid, in VP"), 0, 19, before.bid)
        self._bid_by = Choice(say("Side that was bid for"), SIDE_ITEMS, before.bid_by)
        self._handicap = Stepper(say("Extra influence"), 0, 20, before.handicap)
        self._handicap_for = Choice(
            say("Side that gets the influence"), SIDE_ITEMS, before.handicap_for
        )
        self._options = {
            name: Toggle(title, getattr(before.options, name))
            for name, (title, _) in OPTIONS.items()
        }
        join = Button(say("Join a game in progress"), lambda: self._start(JOIN))
        start = Button(say("Start the game"), self._start, "primary", key="Return")
        self._box_options, self._other_options = self._extras(), self._rules()
        self._world = Diagram(GAME, "lesson-world", say("Map of the world"), zoom=1.5)
        body = row((self._table(), 1), (self._other_options, 1), (self._world, 1), gap=10)
        self._variants.setVisible(new.learning)
        self.setLayout(centred(column((scrolling(body), 1), row(STRETCH, join, start)), 1000, self))
        self.setFocusProxy(self._names[SIDES[0]])
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        """Back from the steps, which lay out the plain game."""
        if self._new.laid_out() and self._variants.isHidden():
            self._variants.setChecked(False)
            self._variants.show()

    def _table(self) -> QWidget:
        editions = (
            say("Your cards’ numbers run to 110 in the Deluxe box, and to 104 in the 2nd edition.")
            if self._new.learning
            else say("They differ on Canada, Aldrich Ames, the space race and three card numbers.")
        )
        return panel(
            Label(say("Players"), "heading"),
            *(row(Marker(seat(side), 24), (name, 1)) for side, name in self._names.items()),
            Label(say("Edition"), "heading"),
            _noted(self._edition, editions),
            self._variants,
            self._box_options,
            STRETCH,
            gap=12,
            margin=16,
        )

    def _extras(self) -> QWidget:
        shown = say("Held cards are shown after each turn, and a held scoring card loses the game.")
        return holder(
            column(
                _noted(self._optional, say("Numbers 104 to 110, in the Deluxe box only.")),
                _noted(self._tournament, shown),
                gap=12,
            )
        )

    def _rules(self) -> QWidget:
        return panel(
            # Translators: A heading: ways to even out the two sides.
            Label(say("Balance"), "heading"),
            _noted(
                row((Paragraph(say("Winning bid, in VP")), 1), self._bid, self._bid_by),
                say("The side that was bid for starts that many VP behind."),
            ),
            _noted(
                row((Paragraph(say("Extra influence")), 1), self._handicap, self._handicap_for),
                say("Placed after the free influence, where that side already has some."),
            ),
            Label(say("The designers’ optional rules"), "heading"),
            *(_noted(self._options[name], note) for name, (_, note) in OPTIONS.items()),
            STRETCH,
            gap=12,
            margin=16,
        )

    def _follow(self) -> None:
        self._optional.setEnabled(self._edition.value == "deluxe")
        for options in (self._box_options, self._other_options):
            options.setVisible(self._variants.isChecked())
        self._world.setHidden(self._variants.isChecked())

    def _start(self, page: str = "") -> None:
        setup = self._setup()
        self._new.facts.remember(LAST_SETUP, setup.model_dump(mode="json"))
        self._new.start(setup, page=page)

    def _setup(self) -> Setup:
        """Options that are out of sight do not count, whatever the last game had."""
        players = {side: name.value for side, name in self._names.items() if name.value}
        edition = self._edition.value or "deluxe"
        if not self._variants.isChecked():
            return Setup(players=players, edition=edition)
        return Setup(
            players=players,
            edition=edition,
            optional_cards=self._optional.isEnabled() and self._optional.isChecked(),
            tournament=self._tournament.isChecked(),
            bid=self._bid.value,
            bid_by=self._bid_by.value or "ussr",
            handicap=self._handicap.value,
            handicap_for=self._handicap_for.value or "us",
            options=Options(**{name: on.isChecked() for name, on in self._options.items()}),
        )


def _last(facts: Facts) -> Setup:
    """The last group and its options. The first release kept only the edition."""
    try:
        return Setup.model_validate(facts.get(LAST_SETUP))
    except ValidationError:
        return Setup(edition="second" if facts.get("edition") == "second" else "deluxe")


def _noted(control: Part, note: Text) -> Part:
    return column(control, Paragraph(note, "small"), gap=3)
