"""A form, filled from top to bottom. Each question returns its answer for the next to use."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict, TypeVar, Unpack

from companion.engine.box_facts import BoxFact, FactValue
from companion.engine.errors import Unreadable
from companion.engine.form_parts import (
    Answers,
    Bar,
    Button,
    Group,
    Look,
    Note,
    Option,
    Part,
    Question,
    Share,
    Side,
    Sides,
    Stretch,
    Tone,
    id_of,
    questions_in,
)
from companion.engine.moves import NAME_LENGTH, Move
from companion.engine.overview import Seat
from companion.engine.text import Text, joined, say

T = TypeVar("T")
Options = Iterable[Option[T]] | Mapping[T, Text]


@dataclass(frozen=True, slots=True)
class FormContext:
    """Where a form is being filled in."""

    phone: str | None = None  # that seat's; None is the laptop, which everybody sees
    present: frozenset[str] = frozenset()  # the seats that have a phone connected
    shares: Mapping[str, Share] = field(default_factory=dict)  # handed in since the last move
    remembered: Callable[[str], object] = lambda _: None  # a box fact from earlier games
    practice: bool = False  # there is no board, and there are no real dice


class Shown(TypedDict, total=False):
    """How a question is put; `Question` says what each means."""

    hint: Text | None
    optional: bool
    habit: bool
    later: bool
    key: str | None
    look: Look | None
    by_name: bool
    on: str | None
    editor: str | None


class Pressed(TypedDict, total=False):
    """How a button behaves; `Button` says what each means."""

    main: bool
    at_once: bool
    key: str | None
    hint: Text | None
    next_answers: Answers


class Form:
    """`answers` may come from a phone, so one that does not fit counts as not given."""

    def __init__(
        self,
        answers: Answers,
        against: Callable[[Sequence[Move]], Sequence[Text]],
        context: FormContext,
    ) -> None:
        self.answers, self.context, self._against = answers, context, against
        self.parts: list[Part] = []
        self.buttons: list[Button] = []
        self.previewed: tuple[Move, ...] | None = None  # None: the leading button's moves
        self.lists_effects = True  # off in a form that shows them in its own way
        self._into, self._displays = self.parts, 0

    # Reading a filled form

    @property
    def questions(self) -> list[Question]:
        return list(questions_in(self.parts))

    @property
    def waiting(self) -> bool:
        """Whether a question put so far still needs its answer."""
        return any(question.waiting for question in self.questions)

    @property
    def leading(self) -> Button | None:
        """The button that Enter presses: the main one, or the only one."""
        mains = [button for button in self.buttons if button.main]
        alone = self.buttons if len(self.buttons) == 1 and not self.questions else []
        return next(iter([button for button in mains if button.ready] or mains or alone), None)

    # Asking the rules

    def allows(self, *moves: Move) -> bool:
        return not self._against(moves)

    def tried(self, option: Option[T], *moves: Move) -> Option[T]:
        """The option, legal if the rules accept these moves, and otherwise saying why not."""
        against = self._against(moves)
        return replace(option, legal=False, hint=joined(against, " ")) if against else option

    # Questions

    def pick(
        self,
        id: str,
        label: Text,
        options: Options[T],
        default: T | None = None,
        **shown: Unpack[Shown],
    ) -> T | None:
        """One of. A lone legal option is taken without asking; the answer "" is "none of them"."""
        offered = self._offered(options)
        legal = [option for option in offered.values() if option.legal]
        lone = legal[0] if len(legal) == 1 and not shown.get("optional") else None
        given = self.answers.get(id)
        chosen = None
        if given != "":
            named = (offered.get(id_of(each)) for each in (given, default) if each is not None)
            chosen = next(filter(None, named), lone)
        all_, picked = tuple(offered.values()), (chosen,) if chosen else ()
        self._into.append(Question(id, "pick", label, chosen and chosen.id, all_, picked, **shown))
        return chosen.value if chosen else None

    def several(
        self,
        id: str,
        label: Text,
        options: Options[T],
        default: Iterable[T] = (),
        **shown: Unpack[Shown],
    ) -> tuple[T, ...]:
        """Any number of, in the order picked."""
        offered = self._offered(options)
        names = dict.fromkeys(map(id_of, self._list(id, default)))
        chosen = tuple(offered[name] for name in names if name in offered)
        answer = [option.id for option in chosen]
        all_ = tuple(offered.values())
        self._into.append(Question(id, "several", label, answer, all_, chosen, **shown))
        return tuple(option.value for option in chosen)

    def sequence(
        self,
        id: str,
        label: Text,
        options: Callable[[tuple[T, ...]], Options[T]],
        most: int,
        default: Iterable[T] = (),
        **shown: Unpack[Shown],
    ) -> tuple[T, ...]:
        """Picks one after another, with repeats. `options` is given the picks so far."""
        chosen: list[Option[T]] = []
        offered = self._offered(options(()))
        for given in self._list(id, default)[:most]:
            if option := offered.get(id_of(given)):
                chosen.append(option)
                offered = self._offered(options(tuple(each.value for each in chosen)))
        answer = [option.id for option in chosen] or None
        all_ = tuple(offered.values())
        question = Question(id, "sequence", label, answer, all_, (*chosen,), most=most, **shown)
        self._into.append(question)
        return tuple(option.value for option in chosen)

    def amount(
        self,
        id: str,
        label: Text,
        least: int,
        most: int,
        default: int,
        *,
        allowed: int | None = None,
        **shown: Unpack[Shown],
    ) -> int:
        """A count with a likely value, to step up or down from."""
        given = self.answers.get(id)
        value = max(least, min(most, given if type(given) is int else default))
        self._into.append(
            Question(id, "amount", label, value, (), (), least, most, allowed, **shown)
        )
        return value

    def number(
        self, id: str, label: Text, least: int, most: int, **shown: Unpack[Shown]
    ) -> int | None:
        """An amount that starts empty, as nothing about it can be assumed."""
        value, trouble = self._read(id, BoxFact(id, label, least, most))
        limits: dict[str, Any] = {"least": least, "most": most, "trouble": trouble}
        self._into.append(Question(id, "amount", label, value, typed=True, **limits, **shown))
        return value if isinstance(value, int) else None

    def switch(self, id: str, label: Text, default: bool = False, **shown: Unpack[Shown]) -> bool:
        value = self.answers.get(id, default) is True
        self._into.append(Question(id, "switch", label, value, **shown))
        return value

    def words(
        self,
        id: str,
        label: Text,
        default: str = "",
        longest: int = NAME_LENGTH,
        **shown: Unpack[Shown],
    ) -> str:
        given = self.answers.get(id, default)
        # The length limit can cut an emoji in half.
        typed = given[:longest].encode(errors="ignore").decode() if isinstance(given, str) else ""
        value = typed.strip()
        self._into.append(Question(id, "words", label, value or None, most=longest, **shown))
        return value

    def die(self, id: str, label: Text, **shown: Unpack[Shown]) -> int | None:
        """The face of a real die. While one is missing, the form gains a button to roll it."""
        given = self.answers.get(id)
        face = given if type(given) is int and 1 <= given <= 6 else None
        self._into.append(Question(id, "dice", label, face, least=1, most=6, **shown))
        return face

    def fact(self, fact: BoxFact, **shown: Unpack[Shown]) -> FactValue | None:
        """A box fact that the game lacks. Its key is its id, and a guess is never its answer."""
        known = self.context.remembered(fact.key)
        value, trouble = self._read(fact.key, fact, known if fact.accepts(known) else None)
        words = tuple(Option[object](word, name) for word, name in fact.words)
        guess = None if fact.guess is None else fact.shown(fact.guess)
        more: dict[str, Any] = {"hint": fact.hint, "guess": guess, "trouble": trouble, **shown}
        limits, more["decimal"] = (fact.least, fact.most), fact.decimal
        self._into.append(Question(fact.key, "fact", fact.label, value, words, (), *limits, **more))
        return value

    # Displays

    def note(self, text: Text, tone: Tone = "body") -> None:
        self._into.append(Note(self._display(), text, tone))

    def bar(self, *stretches: Stretch) -> None:
        self._into.append(Bar(self._display(), stretches))

    def sides(self, *sides: Side) -> None:
        self._into.append(Sides(self._display(), sides))

    def line(
        self,
        label: Text | None = None,
        seat: Seat | None = None,
        *,
        editor: str | None = None,
        data: object = None,
    ) -> AbstractContextManager[None]:
        """What is added inside stands side by side."""
        return self._inside(Group(self._display(), label, seat, None, editor, data))

    def sheet(
        self, *headers: Text, editor: str | None = None, data: object = None
    ) -> AbstractContextManager[None]:
        """The lines added inside make a table: a part under each header."""
        return self._inside(Group(self._display(), None, None, headers, editor, data))

    def preview(self, *moves: Move) -> None:
        """Shows what these would do, in place of the leading button's moves. None shows nothing."""
        self.previewed = moves

    # Buttons

    def button(self, id: str, label: Text, *moves: Move | None, **how: Unpack[Pressed]) -> None:
        """With no moves, or None among them, it keeps its place and cannot be pressed yet."""
        whole = () if None in moves else tuple(move for move in moves if move is not None)
        self.buttons.append(Button(id, label, whole, **how))

    def roll(
        self, id: str, label: Text, roll: Callable[[], Sequence[Move]], **how: Unpack[Pressed]
    ) -> None:
        """For dice that `die` cannot ask, such as a handful with hit faces."""
        self.buttons.append(Button(id, label, roll=roll, **how))

    def hand_in(self, id: str, label: Text, share: Share, **how: Unpack[Pressed]) -> None:
        self.buttons.append(Button(id, label, share=share, **how))

    def offer_to_roll(self) -> None:
        """Called once the form is filled."""
        waiting = [question.kind == "dice" for question in self.questions if question.waiting]
        if any(waiting):
            self.buttons.append(Button("roll", say("Roll"), main=True, throws=all(waiting)))

    def _offered(self, options: Options[T]) -> dict[str, Option[T]]:
        if isinstance(options, Mapping):
            options = [Option(value, label) for value, label in options.items()]
        return {o.id: o for o in options if o.legal or self.context.phone is None}

    def _list(self, id: str, default: Iterable[object]) -> list[object]:
        given = self.answers.get(id)
        return list(given if isinstance(given, list | tuple) else default)

    def _read(
        self, id: str, fact: BoxFact, default: object = None
    ) -> tuple[FactValue | None, Text | None]:
        given = self.answers.get(id, default)
        if not isinstance(given, int | str) or not str(given).strip():
            return None, None
        try:
            return fact.read(str(given)[:40]), None
        except Unreadable as error:
            return None, error.text

    def _display(self) -> str:
        self._displays += 1
        return f"#{self._displays}"

    @contextmanager
    def _inside(self, group: Group) -> Iterator[None]:
        outer, self._into = self._into, group.parts
        outer.append(group)
        try:
            yield
        finally:
            self._into = outer
