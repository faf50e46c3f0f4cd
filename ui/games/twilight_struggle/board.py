"""The game screen: the tracks, the map and the scores, beside the form for the open question."""

from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication

from companion.engine.text import say, say_in
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.moves import Coup, Defuse, Realign, Resolved, Roll
from companion.games.twilight_struggle.rules import endings, seen
from companion.games.twilight_struggle.rules.missile_crisis import defusals
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.playing import Headlines, PlayCard
from companion.games.twilight_struggle.rules.questions import (
    CardQuestion,
    Choice,
    CountryQuestion,
    DiceQuestion,
    Question,
    question,
)
from companion.games.twilight_struggle.rules.scoring import SCORED, final_scoring, score_now
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.effects import Effects
from ui.games.twilight_struggle.forms.cards import CardsForm, HeadlineForm, PlayForm
from ui.games.twilight_struggle.forms.choices import ChoiceForm
from ui.games.twilight_struggle.forms.countries import CountriesForm
from ui.games.twilight_struggle.forms.dice import DiceForm
from ui.games.twilight_struggle.forms.form import WIDTH, Desk, Form
from ui.games.twilight_struggle.forms.operations import OperationsForm
from ui.games.twilight_struggle.forms.shelf import Shelf
from ui.games.twilight_struggle.tracks import Tracks
from ui.games.twilight_struggle.world.atlas import Atlas
from ui.games.twilight_struggle.world.chart import SHORT_NAMES
from ui.widgets.buttons import Button, shortcut
from ui.widgets.dice import Dice
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tooltip
from ui.widgets.layout import Slot, column, panel, row
from ui.widgets.markers import Marker
from ui.widgets.screens import MATCH_THE_BOARD, Board
from ui.widgets.table import Table
from ui.widgets.theme import px

CARDS_SEEN = "cards"
FORMS: dict[type[Question], type[Form[Any]]] = {
    Headlines: HeadlineForm,
    PlayCard: PlayForm,
    Operations: OperationsForm,
    CountryQuestion: CountriesForm,
    Choice: ChoiceForm,
    CardQuestion: CardsForm,
    DiceQuestion: DiceForm,
}


class StruggleBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.atlas, self._tracks, self._effects = Atlas(), Tracks(), Effects()
        self._shelf = Shelf(Desk(table), FORMS.values())
        self._form: Form[Any] = self._shelf.open(Form, None)
        self._marker, self._who = Marker(table.state.seat("ussr"), 20), Elided(role="heading")
        self._round = Label(role="badge")
        self._dice = Dice(size=20)
        self._event, self._title = Elided(role="accent"), Paragraph(role="strong")
        self._exits = Slot()
        self._defusals: list[Defuse] = []
        hint = say("Closes the event, then lets you copy what it did from the board.")
        self._resolved = Button(say("Resolved on the board"), self._close_event, "link", hint=hint)
        self._resolved.wrap(WIDTH + 24)
        self._scored: object = None
        self._dice.setToolTip(tooltip(say("The last roll")))
        asking = panel(
            row(self._marker, (self._who, 1), self._dice, self._round, gap=6),
            self._event,
            self._title,
            (self._shelf, 1),
            column(self._exits, self._resolved, gap=0),
            gap=4,
            margin=8,
        )
        for part in (asking, self._effects):
            part.setFixedWidth(px(WIDTH + 18))
        world = column(self._tracks, (self.atlas, 1), gap=4)
        self.setLayout(row((world, 1), column((asking, 1), self._effects, gap=4), gap=6))
        self._shelf.redrawn.connect(self._draw)
        self.atlas.map.picked.connect(self._pick)
        self.atlas.map.taken_back.connect(lambda country: self._form.take_back(country))
        self.atlas.map.pointed.connect(lambda country: self._form.point(country))
        self._effects.clicked.connect(lambda: table.page_wanted.emit(CARDS_SEEN))
        shortcut(self, "F5", self._switch_focus)

    def refresh(self) -> None:
        state = self.table.state
        asked = question(state)
        self._tracks.set(state)
        self._effects.set(state)
        self._head(state, asked)
        on_map = self.atlas.isAncestorOf(QApplication.focusWidget() or self)
        kind = next((form for of, form in FORMS.items() if isinstance(asked, of)), Form)
        self._form = form = self._shelf.open(kind, asked)
        form.setEnabled(not self.table.read_only)
        self.setFocusProxy(form)
        self._offer_exits(state)
        self._draw()
        if not self.table.read_only and not (on_map and form.finder):
            form.setFocus()
        targets = form.marks.targets
        if targets and not any(self.atlas.map.tiles[c].isVisibleTo(self) for c in targets):
            self.atlas.map.zoom(None)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.table.read_only:
            self._form.setFocus()

    def _head(self, state: State, asked: Question | None) -> None:
        seat = state.seat(asked.side if asked else state.phasing)
        self._marker.set(seat)
        self._marker.setVisible(asked is not None)
        self._who.set(seat.title if asked else say("Game over"))
        self._round.set(say_in("action round", "Round {n}", n=state.round))
        self._round.setVisible(state.phase == "action")
        self._event.set(state.card(state.resolving).name if state.resolving else None)
        result = endings.result(state)
        self._title.set(asked.title(state) if asked else result.reason if result else None)
        self._event.setVisible(self._event.text() not in ("", self._title.text()))
        # The app's own dice must be seen.
        last = next((entry.move for entry in self.table.entries[-1:]), None)
        if isinstance(last, Coup | Realign | Roll):
            self._dice.set((last.die,) if isinstance(last, Coup) else last.dice)
        self._dice.setVisible(isinstance(last, Coup | Realign | Roll))

    def _offer_exits(self, state: State) -> None:
        playing = not self.table.read_only and not state.ending
        self._resolved.setVisible(playing and bool(state.resolving))
        exits = defusals(state) if playing else []
        if exits != self._defusals:
            self._defusals = exits
            self._exits.put(column(*map(self._defuse_link, exits), gap=0))
        self._exits.setVisible(bool(exits))

    def _defuse_link(self, move: Defuse) -> Button:
        name = SHORT_NAMES.get(move.country, COUNTRIES[move.country].name)
        words = say("End the crisis: {country}", country=name)
        hint = self.table.game.describe(self.table.state, move)
        link = Button(words, partial(self.table.play, move), "link", hint=hint)
        link.wrap(WIDTH + 24)
        return link

    def _close_event(self) -> None:
        self.table.play(Resolved(), then=partial(self.table.page_wanted.emit, MATCH_THE_BOARD))

    def _pick(self, country: str) -> None:
        if not self.table.read_only:
            self._form.pick(country)

    def _switch_focus(self) -> None:
        if self.atlas.isAncestorOf(QApplication.focusWidget() or self):
            self._form.setFocus()
        else:
            self.atlas.map.go_to(next(iter(self._form.marks.targets or COUNTRIES)))

    def _draw(self) -> None:
        form = self._form
        trial = form.trial
        self.atlas.follow(form.finder)
        self.atlas.set(trial.influence, form.state.influence, form.marks)
        scored = trial.influence, trial.vp, trial.china, trial.effects, seen.scoring_to_come(trial)
        if scored == self._scored:
            return
        self._scored = scored
        scores = [score_now(trial, region) for region in SCORED]
        self.atlas.set_scores(scores, final_scoring(trial), scored[-1])
