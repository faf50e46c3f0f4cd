"""The game screen: the tracks, the map and the scores, beside the form for the open question."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication

from companion.engine.text import say, say_in
from companion.games.twilight_struggle import endings, seen
from companion.games.twilight_struggle.board import COUNTRIES
from companion.games.twilight_struggle.moves import Coup, Realign, Resolved, Roll
from companion.games.twilight_struggle.operations import Operations
from companion.games.twilight_struggle.playing import Headlines, PlayCard
from companion.games.twilight_struggle.questions import (
    CardQuestion,
    Choice,
    CountryQuestion,
    DiceQuestion,
    Question,
    question,
)
from companion.games.twilight_struggle.scoring import SCORED, final_scoring, score_now
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.effects import Effects
from ui.games.twilight_struggle.forms.cards import CardsForm, HeadlineForm, PlayForm
from ui.games.twilight_struggle.forms.choices import ChoiceForm
from ui.games.twilight_struggle.forms.countries import CountriesForm
from ui.games.twilight_struggle.forms.dice import DiceForm
from ui.games.twilight_struggle.forms.form import WIDTH, Desk, Form
from ui.games.twilight_struggle.forms.operations import OperationsForm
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


class StruggleBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.atlas, self._tracks, self._effects = Atlas(), Tracks(), Effects()
        self._desk = Desk(table)
        self._form = Form(self._desk)
        self._marker, self._who = Marker(table.state.seat("ussr"), 20), Elided(role="heading")
        self._round = Label(role="badge")
        self._dice = Dice(size=20)
        self._event, self._title = Elided(role="accent"), Paragraph(role="strong")
        self._slot, self._exits = Slot(), Slot()
        self._scored: object = None
        self._dice.setToolTip(tooltip(say("The last roll")))
        asking = panel(
            row(self._marker, (self._who, 1), self._dice, self._round, gap=6),
            self._event,
            self._title,
            (self._slot, 1),
            self._exits,
            gap=4,
            margin=8,
        )
        for part in (asking, self._effects):
            part.setFixedWidth(px(WIDTH + 18))
        world = column(self._tracks, (self.atlas, 1), gap=4)
        self.setLayout(row((world, 1), column((asking, 1), self._effects, gap=4), gap=6))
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
        self._form = form = _form(self._desk, asked)
        form.setEnabled(not self.table.read_only)
        form.redrawn.connect(self._draw)
        self._slot.put(form)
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
        faces = (last.die,) if isinstance(last, Coup) else ()
        self._dice.set(last.dice if isinstance(last, Realign | Roll) else faces)
        self._dice.setVisible(isinstance(last, Coup | Realign | Roll))

    def _offer_exits(self, state: State) -> None:
        links = []
        if not self.table.read_only and not state.ending:
            for move in endings.defusals(state):
                name = SHORT_NAMES.get(move.country, COUNTRIES[move.country].name)
                words = say("End the crisis: {country}", country=name)
                hint = self.table.game.describe(state, move)
                links.append(Button(words, partial(self.table.play, move), "link", hint=hint))
            if state.resolving:
                hint = say("Closes the event, then lets you copy what it did from the board.")
                links.append(
                    Button(say("Resolved on the board"), self._close_event, "link", hint=hint)
                )
        for link in links:
            link.wrap(WIDTH + 24)
        self._exits.put(column(*links, gap=0) if links else None)
        self._exits.setVisible(bool(links))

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


def _form(desk: Desk, asked: Question | None) -> Form:
    match asked:
        case Headlines():
            return HeadlineForm(desk, asked)
        case PlayCard():
            return PlayForm(desk, asked)
        case Operations():
            return OperationsForm(desk, asked)
        case CountryQuestion():
            return CountriesForm(desk, asked)
        case Choice():
            return ChoiceForm(desk, asked)
        case CardQuestion():
            return CardsForm(desk, asked)
        case DiceQuestion():
            return DiceForm(desk, asked)
    return Form(desk)
