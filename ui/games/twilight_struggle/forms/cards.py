"""Naming cards: a headline, an action round's card and its use, or the cards that an event took."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, joined, say, say_n
from companion.games.twilight_struggle.modifiers import ops_value
from companion.games.twilight_struggle.moves import Headline, NameCards, Play, Use
from companion.games.twilight_struggle.operations import WAYS, Way
from companion.games.twilight_struggle.playing import (
    USES,
    Headlines,
    PlayCard,
    PlayDrawnCard,
    use_label,
)
from companion.games.twilight_struggle.questions import CardQuestion
from companion.games.twilight_struggle.sides import other
from ui.games.twilight_struggle.cards import CardPicker, card_face
from ui.games.twilight_struggle.forms.form import WAY_KEYS, WAY_WORDS, Desk, Form, button, note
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


class HeadlineForm(Form):
    def __init__(self, desk: Desk, question: Headlines) -> None:
        super().__init__(desk)
        self._side, self._by_hand = question.side, _by_hand_toggle()
        picker = CardPicker(self.state, question.legal(self.state), self._name, binding=True)
        first = card_face(self.state, question.first.card) if question.first else None
        self.setLayout(column(first, (picker, 1), self._by_hand, gap=5))
        self.setFocusProxy(picker)

    def _name(self, card: str) -> None:
        self.table.play(Headline(side=self._side, card=card, by_hand=self._by_hand.isChecked()))


class PlayForm(Form):
    """First the card, then what it is played for."""

    def __init__(self, desk: Desk, question: PlayCard) -> None:
        super().__init__(desk)
        self._question = question
        self._picker = CardPicker(self.state, question.legal(self.state), self._choose)
        self._naming = holder(column((self._picker, 1), self.skip_button(question), gap=5))
        self._using = Slot()
        self.setLayout(column(self._naming, self._using))
        self._using.hide()
        self.setFocusProxy(self._picker)

    def _back(self) -> None:
        self._using.put(None)
        self._using.hide()
        self._naming.show()
        self._picker.reset()
        self._picker.setFocus()

    def _choose(self, card: str, *, illegal: bool = False) -> None:
        """Offers the legal uses of the card or, to a table that overrules, the others."""
        state, side = self.state, self._question.side
        legal = self._question.uses(state, card)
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
        hostile = state.card(card).side == other(side)
        eventful = any(
            use in ("event", "event_first") or (hostile and use == "ops") for use in uses
        )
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
        if isinstance(self._question, PlayDrawnCard):  # the US decides once it has seen the card
            buttons.append(self.skip_button(self._question))
        about = scrolling(body)
        about.setMinimumHeight(1)  # in a crowded panel the text gives way, and never the buttons
        form = holder(column((about, 1), *buttons, row(back, STRETCH, others), gap=4))
        self._naming.hide()
        self._using.show()
        self._using.put(form, form)

    def _ways(self, card: str) -> Part:
        label = use_label(self.state, self._question.side, card, "ops")
        ways = [
            Button(WAY_WORDS[way], partial(self._play, card, "ops", way), key=WAY_KEYS[way])
            for way in WAYS
        ]
        return column(Paragraph(label, "caption"), ways[0], row(*ways[1:], gap=4), gap=4)

    def _use(self, card: str, use: Use, uses: list[Use]) -> QWidget:
        label = use_label(self.state, self._question.side, card, use)
        play = partial(self._play, card, use)
        if len(uses) == 1:
            return button(label, play, "primary", key="Return")
        return button(
            label, play, key=None if use == "event_first" and "event" in uses else USE_KEYS[use]
        )

    def _play(self, card: str, use: Use, way: Way | None = None) -> None:
        self.desk.way = way
        by_hand = self._by_hand.isChecked()
        move = Play(side=self._question.side, card=card, use=use, by_hand=by_hand)
        self.table.play(move)


class CardsForm(Form):
    """Naming as many cards as the event can take plays the move."""

    def __init__(self, desk: Desk, question: CardQuestion) -> None:
        super().__init__(desk)
        self._question = question
        self._named: list[str] = []
        self._picker = CardPicker(self.state, question.legal(self.state), self._name, binding=True)
        self._picker.finished.connect(self._finish)
        self._list = Paragraph(role="strong")
        self._skip = self.skip_button(question)
        back = Button(say("Take back"), self._unname, repeats=True)
        done = Button(say("Done"), self._play, "primary")
        self._ending = holder(row(back, (done, 1), gap=5))
        self.setLayout(column((self._picker, 1), self._list, self._skip, self._ending, gap=5))
        self.setFocusProxy(self._picker)
        self._show()

    def _name(self, card: str) -> None:
        self._named.append(card)
        if len(self._named) < self._question.limits(self.state)[1]:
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
        return self.table.play(NameCards(side=self._question.side, cards=tuple(self._named)))

    def _show(self) -> None:
        names: list[Text] = [self.state.card(card).name for card in self._named]
        self._picker.reset(without=self._named)
        self._list.set(joined(names, ", "))
        for part in (self._list, self._ending):
            part.setVisible(bool(names))
        if self._skip is not None:
            self._skip.setHidden(bool(names))
