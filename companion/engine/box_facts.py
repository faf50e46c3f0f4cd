"""Figures that only a game's components show, which the owner enters once."""

import re
from dataclasses import dataclass
from decimal import Decimal

from companion.engine.errors import Unreadable
from companion.engine.sheets import parse_number
from companion.engine.text import Text, folded, number, say
from companion.engine.translation import spellings

# As stored: a whole number, an exact decimal such as "2.5", or one of a fact's words.
FactValue = int | str


@dataclass(frozen=True, slots=True)
class BoxFact:
    key: str
    label: Text  # says by itself which figure this is
    least: int = 0
    most: int = 99
    decimal: bool = False  # takes up to two decimal places
    words: tuple[tuple[str, Text], ...] = ()  # answers that are not figures, as stored and shown
    guess: FactValue | None = None  # ours; always labelled as a guess
    hint: Text | None = None  # where to look

    def read(self, typed: str) -> FactValue:
        """The value to store for what somebody typed."""
        for word, name in self.words:
            if folded(typed) == word or folded(typed) in spellings(name):
                return word
        amount = parse_number(typed)
        if not typed.strip():
            cause = say("the value is missing")
        elif amount is None:
            cause = say("“{found}” is not a number", found=typed[:40])
        elif self.decimal and re.search(r"[.,]\d\d[1-9]\D*$", typed):  # not a thousands mark
            cause = say("{found} has more than two decimal places", found=typed)
        elif not self.least <= amount <= self.most:
            least, most = self.least, self.most
            cause = say("{found} is outside {least} to {most}", found=typed, least=least, most=most)
        elif amount == int(amount):
            return int(amount)
        elif not self.decimal:
            cause = say("{found} is not a whole number", found=typed)
        elif amount != round(amount, 2):
            cause = say("{found} has more than two decimal places", found=typed)
        else:
            return f"{amount.normalize():f}"
        raise Unreadable(say("{label}: {value}", label=self.label, value=cause))

    def accepts(self, value: object) -> bool:
        """Whether a stored value is one that `read` could have given."""
        try:
            return type(value) in (int, str) and self.read(str(value)) == value
        except Unreadable:
            return False

    def shown(self, value: FactValue) -> Text:
        return dict(self.words).get(str(value)) or number(Decimal(value))


@dataclass(frozen=True, slots=True)
class FactTable:
    """Facts laid out as the component prints them. None leaves a cell empty."""

    title: Text
    headers: tuple[Text, ...]
    rows: tuple[tuple[Text, tuple[BoxFact | None, ...]], ...]
    note: Text | None = None
