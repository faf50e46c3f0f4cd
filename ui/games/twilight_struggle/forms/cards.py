"""Naming cards: a headline, an action round's card and its use, or the cards that an event took."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, joined, say, say_n
from companion.games.twilight_struggle.moves import Headline, NameCards, Play, Skip, Use
from companion.games.twilight_struggle.rules.modifiers import ops_value
from companion.games.twilight_struggle.rules.operations import WAYS, Way
from companion.games.twilight_struggle.rules.playing import (
    USES,
    Headlines,
    PlayCard,
    PlayDrawnCard,
    sets_off_event,
    use_label,
)
from companion.games.twilight_struggle.rules.questions import CardQuestion
from ui.games.twilight_struggle.cards import CardPicker, card_face
from ui.games.twilight_struggle.forms.form import (
    WAY_KEYS,
    WAY_WORDS,
    Desk,
    Form,
    SkipButton,
    button,
    note,
)
from ui.widgets.buttons import Button
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Part, Slot, column, holder, row, scrolling

USE_KEYS: dict[Use, str] = {
    "event": "E",
    "event_first": "E",
    "space": "S",
    "un": "U",
    "discard": "D",
}


def _by_hand_toggle() -> Toggle:
    toggle = Toggle(say("Event done on the board"))
    toggle.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where it was
    return toggle


class HeadlineForm(Form[Headlines]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._first, self._by_hand = Slot(), _by_hand_toggle()
        self._picker = CardPicker(self._name, binding=True)
        self.setLayout(column(self._first, (self._picker, 1), self._by_hand, gap=5))
        self.setFocusProxy(self._picker)

    def fill(self) -> None:
        first = self.question.first
        self._first.put(card_face(self.state, first.card) if first else None)
        self._first.setVisible(first is not None)
        self._by_hand.setChecked(False)
        self._picker.ask(self.state, self.question.legal(self.state))

    def _name(self, card: str) -> None:
        by_hand = self._by_hand.isChecked()
        self.table.play(Headline(side=self.question.side, card=card, by_hand=by_hand))


class PlayForm(Form[PlayCard]):
    """First the card, then what it is played for."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picker, self._skip = CardPicker(self._choose), SkipButton(self.table)
        self._naming = holder(column((self._picker, 1), self._skip, gap=5))
        self._using = Slot()
        self.setLayout(column(self._naming, self._using))
        self.setFocusProxy(self._picker)

    def fill(self) -> None:
        self._using.put(None)
        self._using.hide()
        self._picker.ask(self.state, self.question.legal(self.state))
        self._skip.offer(self.question, self.state)
        self._naming.show()

    def _back(self) -> None:
        self.fill()
        self._picker.setFocus()

    def _choose(self, card: str, *, illegal: bool = False) -> None:
        """Offers the legal uses of the card or, to a table that overrules, the others."""
        state, side = self.state, self.question.side
        legal = self.question.uses(state, card)
        usual: list[Use] = ["event"] if state.card(card).scoring else ["ops", "event", "space"]
        uses = [use for use in USES if (use in (legal or usual)) != illegal]
        # Only an event's effects are known before the ops are spent.
        shown = next((use for use in uses if use in ("event", "event_first")), uses[0])
        preview = self.table.preview(Play(side=side, card=card, use=shown))
        against = [objection.text for objection in preview.objections]
        advice = list(preview.advice)
        if preview.after.ending and len(uses) > 1:
            advice = [say("{label}: {value}", label=say("Event"), value=words) for words in advice]
        facts = [f.words for f in preview.consequences if f.on_board or state.card(card).scoring]
        value = ops_value(state, side, card)
        worth = say_n("Worth {n} op now", "Worth {n} ops now", value)
        self._by_hand = _by_hand_toggle()
        eventful = any(sets_off_event(state, side, card, use) for use in uses)
        body = column(
            note(against, "danger"),
            note(advice, "danger" if preview.after.ending else "warning"),
            Paragraph(worth, "accent") if value != state.card(card).ops else None,
            card_face(state, card),
            note(facts),
            self._by_hand if eventful else None,
            STRETCH,
            gap=6,
        )
        back = Button(say("Another card"), self._back, "link", key="Escape")
        others = Button(say("Other uses"), partial(self._choose, card, illegal=not illegal), "link")
        buttons: list[Part] = [
            self._ways(card) if use == "ops" else self._use(card, use, uses) for use in uses
        ]
        # The US decides once it has seen the card.
        if isinstance(self.question, PlayDrawnCard) and (label := self.question.skip_label(state)):
            buttons.append(button(label, partial(self.table.play, Skip(side=side))))
        about = scrolling(body)
        about.setMinimumHeight(1)  # in a crowded panel the text gives way, and never the buttons
        form = holder(column((about, 1), *buttons, row(back, STRETCH, others), gap=4))
        self._naming.hide()
        self._using.show()
        self._using.put(form, form)

    def _ways(self, card: str) -> Part:
        label = use_label(self.state, self.question.side, card, "ops")
        ways = [
            Button(WAY_WORDS[way], partial(self._play, card, "ops", way), key=WAY_KEYS[way])
            for way in WAYS
        ]
        return column(Paragraph(label, "caption"), ways[0], row(*ways[1:], gap=4), gap=4)

    def _use(self, card: str, use: Use, uses: list[Use]) -> QWidget:
        label = use_label(self.state, self.question.side, card, use)
        play = partial(self._play, card, use)
        if len(uses) == 1:
            return button(label, play, "primary", key="Return")
        return button(
            label, play, key=None if use == "event_first" and "event" in uses else USE_KEYS[use]
        )

    def _play(self, card: str, use: Use, way: Way | None = None) -> None:
        self.desk.way = way
        by_hand = self._by_hand.isChecked()
        move = Play(side=self.question.side, card=card, use=use, by_hand=by_hand)
        self.table.play(move)


class CardsForm(Form[CardQuestion]):
    """Naming as many cards as the event can take plays the move."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._named: list[str] = []
        self._picker = CardPicker(self._name, binding=True)
        self._picker.finished.connect(self._finish)
        self._list = Paragraph(role="strong")
        self._skip = SkipButton(self.table)
        back = Button(say("Take back"), self._unname, repeats=True)
        done = Button(say("Done"), self._play, "primary")
        self._ending = holder(row(back, (done, 1), gap=5))
        self.setLayout(column((self._picker, 1), self._list, self._skip, self._ending, gap=5))
        self.setFocusProxy(self._picker)

    def fill(self) -> None:
        self._named = []
        self._show()

    def _name(self, card: str) -> None:
        self._named.append(card)
        if len(self._named) < self.question.limits(self.state)[1]:
            self._show()
        elif not self._play():
            self._named.pop()

    def _finish(self) -> None:
        if self._named:
            self._play()

    def _unname(self) -> None:
        self._named.pop()
        self._show()

    def _play(self) -> bool:
        return self.table.play(NameCards(side=self.question.side, cards=tuple(self._named)))

    def _show(self) -> None:
        names: list[Text] = [self.state.card(card).name for card in self._named]
        self._picker.ask(self.state, self.question.legal(self.state), without=self._named)
        self._list.set(joined(names, ", "))
        for part in (self._list, self._ending):
            part.setVisible(bool(names))
        self._skip.offer(self.question, self.state, wanted=not names)
