"""Picking countries one after another: free influence, ops spent on influence, and events."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.text import Text, joined, say, say_n, verbatim
from companion.games.twilight_struggle.moves import Pick, Place
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.questions import CountryQuestion, tally, tried
from ui.games.twilight_struggle.forms.form import Desk, Form, SkipButton
from ui.games.twilight_struggle.world.atlas import Marks
from ui.widgets.buttons import Button
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import row
from ui.widgets.preview import PreviewBox

MOST_PICKS = 40  # what one move can hold


class CountriesForm(Form[CountryQuestion | Operations]):
    """The last legal pick plays the move. An illegal one waits, to be taken back or overruled."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picks: tuple[str, ...] = ()
        self._left, self._made = Label(role="title"), Paragraph(role="strong")
        self._preview, self._ops = PreviewBox(), Paragraph(role="small")
        self._back = Button(say("Take back"), self.take_back, repeats=True)
        self._done = Button(say("Done"), self._play, "primary", key="Return")
        self._skip = SkipButton(self.table)
        self.lay_out(
            [self._left, self._made, self._preview, self._ops],
            [self._skip, row(self._back, (self._done, 1), gap=5)],
            top=self.ask_for_countries(),
        )

    def fill(self) -> None:
        question, self._picks = self.question, ()
        sums = question.arithmetic(self.state) if isinstance(question, Operations) else ()
        self._ops.set(joined(sums, "\n"))
        self._skip.offer(question, self.state)
        self._show()

    def pick(self, country: str) -> None:
        self._picks = (*self._picks, country)[:MOST_PICKS]
        complete = not self.question.picking(self.state, self._picks).legal
        if not (complete and self._allowed() and self._play()):
            self._show()

    def take_back(self, country: str = "") -> None:
        places = [n for n, picked in enumerate(self._picks) if country in ("", picked)]
        if places:
            self._picks = self._picks[: places[-1]] + self._picks[places[-1] + 1 :]
            self._show()

    def _allowed(self) -> bool:
        picking = self.question.picking
        return all(
            c in picking(self.state, self._picks[:n]).legal for n, c in enumerate(self._picks)
        )

    def _move(self) -> Pick | Place:
        kind: Callable[..., Pick | Place] = Place if isinstance(self.question, Operations) else Pick
        return kind(side=self.question.side, countries=self._picks)

    def _play(self) -> bool:
        return self.table.play(self._move())

    def _show(self) -> None:
        question, picks = self.question, self._picks
        picking = question.picking(self.state, picks)
        left = max(0, picking.left)
        tags: dict[str, Text] = {}
        if isinstance(question, Operations):
            self._left.set(say_n("{n} op left", "{n} ops left", left))
            prices = {c: question.price(self.state, picks, c) for c in picking.legal}
            tags = {country: verbatim(f"×{n}") for country, n in prices.items() if n > 1}
        else:
            self._left.set(say_n("{n} pick left", "{n} picks left", left))
        self._made.set(tally(picks))
        self._made.setVisible(bool(picks))
        against = None
        if not self._allowed():
            against = replace(self.table.preview(self._move()), consequences=(), advice=())
        self._preview.set(against)
        self._back.setEnabled(bool(picks))
        self._done.setEnabled(bool(picks))
        self._skip.setEnabled(not picks)
        trial = tried(self.state, self._move()) if picks else None
        self.show_on_map(Marks(picking.legal, picks, tags), trial)
