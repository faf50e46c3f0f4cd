"""Everybody who has played. Rename one, or merge two, through all past games."""

from collections import Counter
from difflib import get_close_matches
from functools import partial

from PySide6.QtWidgets import QWidget

from companion.engine.text import folded, joined, say, say_in, say_n, verbatim
from companion.saves import roster
from companion.saves.statistics import plays_of
from ui.shell.context import Context
from ui.shell.statistics.tables import dated, player_link
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Dropdown, items, narrow
from ui.widgets.inputs import Field
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, centred, column, panel, row, scrolling

MOST_SHOWN = 30


class RosterView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._search = Field(say("Find a player"), on_change=self._list)
        self._undo, self._lines = Slot(), Slot()
        self._slots: dict[str, Slot] = {}
        advice = say(
            "Everybody named in a saved game. A new name, or a merger, goes through all past "
            "games, and can be undone."
        )
        page = column(
            Paragraph(advice, "muted"), self._search, self._undo, (scrolling(self._lines), 1)
        )
        self.setLayout(centred(page, 900, self))
        self.setFocusProxy(self._search)
        self._load()

    def _load(self) -> None:
        storage = self._context.storage
        self._names, plays = storage.roster(), plays_of(storage.listing())
        self._plays = Counter(who for play in plays for who in play.people)
        self._last = {who: play.saved.played for play in plays for who in play.people}
        last = roster.last_renaming(storage.library.keeper.database)
        self._undo.setVisible(last is not None)
        if last:
            words = say("{before} is now {after}.", before=last.before, after=last.after)
            undo = Button(
                say_in("a change of name", "Undo"),
                partial(self._change, self._undo_last),
                key="Ctrl+Z",
            )
            self._undo.put(panel(row((Elided(words), 1), undo), look="wash", margin=8))
        self._list()

    def _list(self) -> None:
        found = [name for name in self._names if folded(self._search.value) in folded(name)]
        note = None
        if not found:
            note = say("No player was found.")
        elif (more := len(found) - MOST_SHOWN) > 0:
            note = say_n(
                "{n} more: type a name to find it.", "{n} more: type a name to find one.", more
            )
        lines = map(self._line, found[:MOST_SHOWN])
        self._lines.put(column(*lines, Paragraph(note, "muted") if note else None, STRETCH, gap=6))

    def _line(self, name: str) -> QWidget:
        who = roster.person(name)
        line = self._slots[name] = Slot()
        facts = say("No finished game yet")
        if plays := self._plays[who]:
            last = say("last on {date}", date=dated(self._last[who].astimezone()))
            facts = joined([say_n("{n} play", "{n} plays", plays), last])
        rename = Button(say("Rename"), partial(self._ask_name, name), "quiet")
        rename.explain(say("Rename {player}", player=name), None)
        merge = Button(say("Merge…"), partial(self._ask_whom, name), "quiet")
        merge.explain(say("Merge {player}", player=name), say("For one person under two names"))
        merge.setEnabled(len(self._names) > 1)
        link = player_link(name, self._context.go.player)
        line.put(row(link, STRETCH, Label(facts, "muted"), rename, merge, gap=12))
        return panel(line, margin=8)

    def _ask_name(self, name: str) -> None:
        line = self._reopened(name)
        field = Field(say("New name"), name)
        go = Button(say("Rename"), lambda: self._rename(name, field.value), "primary")
        field.returnPressed.connect(go.click)
        line.put(row((field, 1), go, self._cancel()), field)
        field.selectAll()

    def _ask_whom(self, name: str) -> None:
        others = sorted(roster.strangers(name, self._context.storage.listing()), key=folded)
        if not others:
            alone = say("{player} has played with everybody else, so is nobody else.", player=name)
            self._context.notice.tell(alone)
            return
        likeliest = get_close_matches(name, others, 1, 0)[0]
        question = say("{player} is the same person as", player=name)
        whom = narrow(Dropdown(question, items(others, verbatim), likeliest))
        go = Button(say("Merge"), lambda: self._rename(name, whom.value), "primary", key="Return")
        self._reopened(name).put(
            row(Elided(question, "strong"), (whom, 1), go, self._cancel()), whom
        )

    def _reopened(self, name: str) -> Slot:
        """That player's line, with any other question closed."""
        self._list()
        return self._slots[name]

    def _cancel(self) -> Button:
        return Button(say("Cancel"), self._list, "quiet", key="Escape")

    def _rename(self, before: str, after: str) -> None:
        if before == after:
            self._list()
        else:
            library = self._context.storage.library
            self._change(lambda: roster.rename(library.keeper.database, before, after))

    def _undo_last(self) -> None:
        roster.undo_renaming(self._context.storage.library.keeper.database)

    def _change(self, change: Action) -> None:
        def change_and_show() -> None:
            change()
            self._context.notice.dismiss()
            self._load()

        self._context.storage.attempt(change_and_show)
