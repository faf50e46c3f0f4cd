"""The questions that a card asks, one small part for each thing it needs to be told."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.games.defcon.components import TRAITORS, Card, Power
from companion.games.defcon.moves import Place, PlayCard, Traitor
from companion.games.defcon.rules.cards import choices, meaning
from ui.games.defcon.form import MOST, Form, digit, power_items
from ui.games.defcon.order import OrderPicker
from ui.games.defcon.targets import TargetPicker
from ui.widgets.buttons import Action
from ui.widgets.captions import asked
from ui.widgets.choices import Choice, Dropdown, Item
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Part, column, row

T = TypeVar("T")


class Needs(QWidget):
    def __init__(
        self, form: Form, power: Power, card: Card, on_change: Action, victim: Power | None = None
    ) -> None:
        super().__init__()
        self._form, self._state, self._victim = form, form.state, victim
        self._power, self._card, self._changed = power, card, on_change
        # By field of the move. One that answers None has not been filled in yet.
        self._answers: dict[str, Callable[[], object]] = {}
        self._fillers: dict[str, Callable[[Any], object]] = {}
        self._rows = column()
        self.setLayout(self._rows)
        askers = {
            "victim": self._ask_victim,
            "target": self._ask_target,
            "result": self._ask_result,
            "order": self._ask_order,
            "choice": self._ask_choice,
            "traitors": self._ask_traitors,
            "capital": self._ask_capital,
        }
        for need in card.needs:
            askers[need]()

    @property
    def answered(self) -> PlayCard | None:
        given = {field: answer() for field, answer in self._answers.items()}
        if None in given.values():
            return None
        return PlayCard.model_validate({"power": self._power, "card": self._card, **given})

    def recall(self, move: PlayCard) -> None:
        """Fills in what a logged move said."""
        if "target" in self._fillers:
            move = move.model_copy(update={"target": meaning.territory(self._state, move)})
        for field, fill in self._fillers.items():
            if (answer := getattr(move, field)) is not None:
                fill(answer)

    def _add(self, question: Text, *answer: Part) -> None:
        self._rows.addWidget(asked(question, *answer))

    def _choose(self, field: str, question: Text, items: list[Item[T]], usual: T | None) -> None:
        choice = Choice(question, items, usual, self._changed)
        self._answers[field] = lambda: choice.value
        self._fillers[field] = choice.set
        self._add(question, choice)

    def _ask_victim(self) -> None:
        state, power = self._state, self._power
        likely = [each for each in choices.victims(state, power, self._card) if each is not power]
        items = power_items(state, (*state.rivals(power), power), keyed=True)
        if self._victim and self._victim is not power:
            likely = [self._victim]
        self._choose("victim", say("Against"), items, likely[0] if len(likely) == 1 else None)

    def _ask_target(self) -> None:
        targets = choices.targets(self._state, self._power, self._card)
        picker = TargetPicker(self._form, say("Held by"), self._changed)
        picker.offer(targets)
        self._answers["target"] = lambda: picker.value
        self._fillers["target"] = picker.choose
        self._rows.addWidget(picker)
        if not targets:
            self._rows.addWidget(Paragraph(say("No territory fits this card."), "danger"))
        if self._state.options.track_forces:
            # After Peacekeeping they may also go to other land, which changes no count.
            peace = self._card is Card.PEACEKEEPING
            question = say("Troops sent to barracks") if peace else say("Troops there")
            troops = Stepper(question, 0, MOST, 1, self._changed)
            fort = Toggle(say("Fortified"), on_change=self._changed)
            self._answers |= {"troops": lambda: troops.value, "fort": fort.isChecked}
            self._fillers |= {"troops": troops.set, "fort": fort.setChecked}
            self._add(question, row(troops, fort, STRETCH, gap=14))

    def _ask_result(self) -> None:
        answers = [
            Item("accepted", say("Accepted"), key="A"),
            Item("refused", say("Refused"), key="R"),
        ]
        self._choose("result", say("Answer"), answers, None)

    def _ask_order(self) -> None:
        order = OrderPicker(self._state.order, self._changed, partial(digit, self._state))
        self._answers["order"] = lambda: order.value
        self._fillers["order"] = order.set
        self._add(say("New order"), order)

    def _ask_choice(self) -> None:
        spying = self._card is Card.ESPIONAGE
        offered = [c for c in choices.CHOICES if (c in ("look", "discard")) == spying]
        usual = choices.suggested(self._state, self._power, self._card).choice
        options = [Item(choice, choices.CHOICES[choice]) for choice in offered]
        self._choose("choice", say("Choice"), options, usual or offered[0])

    def _ask_traitors(self) -> None:
        rivals = self._state.rivals(self._power)
        tracked = self._state.options.track_forces
        troops: list[tuple[Dropdown[Power], Dropdown[Place]]] = []
        for number in range(1, TRAITORS + 1):
            question = say("Troop {number}", number=number)
            whose = Dropdown(question, power_items(self._state, rivals), rivals[0], self._changed)
            places = [Item(*place) for place in choices.PLACES.items()]
            where = Dropdown(
                say("Where troop {number} is", number=number), places, None, self._changed
            )
            self._add(question, row(whose, where if tracked else None, STRETCH))
            troops.append((whose, where))
        self._answers["traitors"] = lambda: [
            Traitor.model_validate({"victim": whose.value, "place": where.value})
            for whose, where in troops
        ]

        def fill(traitors: tuple[Traitor, ...]) -> None:
            for (whose, where), traitor in zip(troops, traitors, strict=False):
                if traitor.victim in rivals:
                    whose.setCurrentIndex(rivals.index(traitor.victim))
                where.setCurrentIndex(list(choices.PLACES).index(traitor.place))

        self._fillers["traitors"] = fill

    def _ask_capital(self) -> None:
        state, power = self._state, self._power
        owners = tuple(choices.capitals(state, power, self._card)) or (power,)
        self._choose("capital", say("Capital of"), power_items(state, owners), owners[0])
        colours = tuple(c for c in (power, *state.rivals(power)) if state.held(power, c))
        if colours:
            self._choose("colour", say("To land coloured"), power_items(state, colours), colours[0])
