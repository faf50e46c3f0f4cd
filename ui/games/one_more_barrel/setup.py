"""A new game: who plays, in what order, and for how long."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from companion.engine.text import say, say_in, say_n, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import FEWEST_PLAYERS, MOST_PLAYERS, Colour
from companion.games.one_more_barrel.moves import Join
from companion.games.one_more_barrel.setup import LAST_GROUP, Setup, last_group, roll_for_order
from ui.widgets.buttons import Button
from ui.widgets.choices import Choice, Dropdown, Item, items
from ui.widgets.dice import Dice
from ui.widgets.inputs import Field
from ui.widgets.labels import Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, centred, column, holder, panel, row, scrolling
from ui.widgets.names import NameField
from ui.widgets.screens import MATCH_THE_BOARD, PLAYERS, NewGame
from ui.widgets.theme import px

_COLOURS = list(Colour)
_KEPT = {
    "light": say(
        "One sheet a turn keeps the order, the oil price, the government’s oil and pacifism. "
        "Money and pieces stay on the table."
    ),
    "full": say(
        "Every action is entered, and all money and pieces are kept. It can be lowered later."
    ),
}


class SetupForm(QWidget):
    def __init__(self, new: NewGame) -> None:
        super().__init__()
        self._new = new
        last: Setup = new.previous or last_group(new.facts.get(LAST_GROUP))
        self._order = list(dict.fromkeys((*last.order, *Colour)))  # those who play come first
        counts = items(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), verbatim)
        self._count = Choice(say("Players"), counts, len(last.order), self._show)
        lengths = [Item(4, say("12 turns")), Item(5, say("15 turns"))]
        self._length = Choice(say("Length"), lengths, last.turns_per_phase)
        levels = [
            Item("light", say_in("tracking", "Light")),
            Item("full", say_in("tracking", "Full")),
        ]
        self._level = Choice(say("Tracking"), levels, last.tracking, self._show)
        self._kept = Paragraph(role="small")
        self._names: list[Field] = []
        self._colours: list[Dropdown[Colour]] = []
        self._dice: list[Dice] = []
        self._stops: list[tuple[QWidget, ...]] = []
        self._lines = [self._line(place, last) for place in range(MOST_PLAYERS)]
        who = panel(
            row(Label(say("Players"), "heading"), STRETCH, self._count),
            *self._lines,
            row(
                (Paragraph(say("In order of play. The last gets $2 more."), "small"), 1),
                Button(say("Roll for the order"), self._roll),
            ),
        )
        longer = Paragraph(say("Fifteen turns suit three players, or a longer evening."), "small")
        length = panel(row(Label(say("Length"), "heading"), STRETCH, self._length), longer)
        level = panel(row(Label(say("Tracking"), "heading"), STRETCH, self._level), self._kept)
        both = row((column(who, length, STRETCH), 3), (column(level, self._notes(), STRETCH), 2))
        join = Button(say("Join a game in progress"), partial(self._start, joining=True))
        begin = Button(say("Start the game"), self._start, "primary", key="Return")
        self.setLayout(centred(column((scrolling(both), 1), row(join, STRETCH, begin)), 1140, self))
        self.setFocusProxy(self._names[0])
        self._show()

    def _line(self, place: int, last: Setup) -> QWidget:
        colour, number = self._order[place], place + 1
        name = NameField(say("Player {n}", n=number), last.players.get(colour, ""))
        offers = [Item(c, components.seat(c).name, components.seat(c)) for c in Colour]
        marker = Dropdown(
            say("Colour {n}", n=number), offers, colour, partial(self._recolour, place)
        )
        dice = Dice((), size=26)
        dice.setFixedWidth(px(62))
        earlier = Button(
            say("Player {n} goes earlier", n=number), partial(self._raise, place), "step"
        )
        earlier.setText("↑")
        earlier.setFixedSize(px(32), px(32))
        earlier.setEnabled(place > 0)
        self._names.append(name)
        self._colours.append(marker)
        self._dice.append(dice)
        self._stops.append((name, marker, earlier))
        rank = Label(verbatim(number), "accent")
        rank.setFixedWidth(px(14))
        return holder(row(rank, (name, 1), dice, marker, earlier))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes down the names first, since most tables type nothing else."""
        lines = [self._stops[place] for place in self._playing]
        stops = [line[0] for line in lines] + [stop for line in lines for stop in line[1:]]
        stops = [stop for stop in stops if stop.isEnabled()]
        if (focus := self.focusWidget()) in stops:
            place = stops.index(focus) + (1 if forward else -1)
            if 0 <= place < len(stops):
                stops[place].setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return super().focusNextPrevChild(forward)

    def _notes(self) -> QWidget:
        known = len(box.usable(self._new.facts.all()))
        steps = (
            say("Choose your pieces, then the nearest colour beside your name."),
            say("Put every marker on 0, and the oil price on $0.50."),
            say("Everybody starts with $10, and the last player with $12. Keep it hidden."),
        )
        facts = say_n("{n} figure is remembered.", "{n} figures are remembered.", known)
        asked = say(
            "Tables and tracks are asked for as play first needs them. "
            "Ctrl+B copies them all at once."
        )
        return panel(
            Label(say("Put on the board"), "heading"),
            bullets(steps, numbered=True),
            Label(say("What only the board shows"), "heading"),
            Paragraph(asked),
            Paragraph(facts, "muted") if known else None,
            gap=10,
        )

    @property
    def _playing(self) -> range:
        return range(self._count.value or FEWEST_PLAYERS)

    def _show(self) -> None:
        self._kept.set(_KEPT[self._level.value or "light"])
        self.setProperty(PLAYERS, len(self._playing))
        for place, line in enumerate(self._lines):
            line.setHidden(place not in self._playing)
            self._dice[place].hide()
            self._colours[place].setCurrentIndex(_COLOURS.index(self._order[place]))

    def _recolour(self, place: int) -> None:
        """Taking somebody's colour gives them yours."""
        other = self._order.index(self._colours[place].value)
        if other != place:
            self._order[place], self._order[other] = self._order[other], self._order[place]
            self._show()

    def _rearrange(self, places: list[int]) -> None:
        names = [self._names[place].value for place in places]
        self._order[: len(places)] = [self._order[place] for place in places]
        for field, name in zip(self._names, names, strict=False):
            field.setText(name)
        self._show()

    def _raise(self, place: int) -> None:
        self._rearrange([*range(place - 1), place, place - 1])

    def _roll(self) -> None:
        rolls = roll_for_order(len(self._playing))
        self._rearrange([place for place, _ in rolls])
        for dice, (_, faces) in zip(self._dice, rolls, strict=False):
            dice.set(faces)
            dice.show()

    def _start(self, joining: bool = False) -> None:
        names = {self._order[place]: self._names[place].value for place in self._playing}
        setup = Setup(
            order=tuple(names),
            players={colour: name for colour, name in names.items() if name},
            turns_per_phase=5 if self._length.value == 5 else 4,
            box_facts=box.usable(self._new.facts.all()),
            tracking="full" if self._level.value == "full" else "light",
        )
        self._new.facts.remember(LAST_GROUP, setup.model_dump(mode="json", exclude={"box_facts"}))
        if joining:
            self._new.start(setup, [Join()] if setup.tracking == "full" else [], MATCH_THE_BOARD)
        else:
            self._new.start(setup)
