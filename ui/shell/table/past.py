"""Looking back at an entry of the log, and changing it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine import changes
from companion.engine.amending import Amendment
from companion.engine.errors import Impossible
from companion.engine.text import Text, say
from ui.widgets.buttons import Button
from ui.widgets.labels import Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, Part, column, flow, panel, scrolling
from ui.widgets.screens import MATCH_THE_BOARD
from ui.widgets.table import Rewrite, Table


def past_panel(table: Table[Any], *, can_match: bool) -> QWidget:
    assert table.position is not None
    if table.rewrite is None:
        return _entry(table, table.position - 1, can_match)
    return _review(table, table.position, table.rewrite)


def _entry(table: Table[Any], index: int, can_match: bool) -> QWidget:
    referee, entry = table.referee, table.referee.entries[index]
    rewrite = table.begin_rewrite

    def match() -> None:
        table.return_to_now()
        table.page_wanted.emit(MATCH_THE_BOARD)

    parts: list[Part] = []
    if referee.amendable(index) and not referee.damage:
        amend = Button(say("Amend"), partial(table.amend, index))
        parts.append(flow(amend, Button(say("Remove"), partial(rewrite, index, 1), "danger")))
        later = [each.move for each in referee.entries[index + 1 :]]
        for label, move in table.game.amendments(entry.before, entry.move, later):
            parts.append(_wrapping(label, partial(rewrite, index, 1, [move])))
        parts.append(
            flow(
                Button(say("Add a missed move before"), partial(rewrite, index, 0)),
                Button(say("Add a missed move after"), partial(rewrite, index + 1, 0)),
            )
        )
    elif not referee.damage:
        old = say("That was over a round ago: correct the table from now on.")
        parts += [
            Paragraph(old, "muted"),
            Button(say("Match the board"), match) if can_match else None,
        ]
    return panel(
        Label(say("The table after move {number}", number=index + 1 - referee.staged), "caption"),
        (_scrolled(Paragraph(table.game.describe(entry.before, entry.move), "strong"), *parts), 1),
        Button(say("Back to now"), table.return_to_now, "primary"),
        look="alert",
        margin=10,
    )


def _wrapping(label: Text, action: partial[None]) -> Button:
    button = Button(label, action, hint=label)
    button.wrap(240)
    return button


def _review(table: Table[Any], position: int, rewrite: Rewrite[Any]) -> QWidget:
    accept = Button(say("Accept"), None, "primary", key="Return" if table.enter_accepts else None)
    accept.setEnabled(False)
    old = [entry.move for entry in table.referee.entries[position : position + rewrite.remove]]
    unchanged = rewrite.moves == [move.model_copy(update={"overruled": False}) for move in old]
    if table.amending and (unchanged or not rewrite.moves):
        # With no replacement, accepting would remove the move: not what Amend was pressed for.
        accept.setEnabled(unchanged)
        accept.clicked.connect(table.return_to_now)
        entry = table.referee.entries[position]
        ask = Paragraph(say("Change the answers on the left, to replace this move:"), "accent")
        wrong = Paragraph(table.game.describe(entry.before, entry.move), "strong")
        return _changing(table, accept, ask, wrong)
    if not table.enter_accepts:
        add = say("Enter the missed move on the left, as you would have then.")
        return _changing(table, accept, Paragraph(add, "accent"))
    try:
        amendment = table.amendment()
    except Impossible as refusal:
        parts: list[Part] = [Paragraph(refusal.text, "danger")]
        if position + rewrite.remove < len(table.referee.entries):
            widen = partial(table.begin_rewrite, position, rewrite.remove + 1, rewrite.moves)
            parts.append(_wrapping(say("Also remove the next move"), widen))
        return _changing(table, accept, *parts)
    accept.setEnabled(True)
    accept.clicked.connect(lambda: table.accept(amendment))
    return _changing(table, accept, *_differences(table, amendment))


def _changing(table: Table[Any], accept: Button, *parts: Part) -> QWidget:
    return panel(
        Label(say("Changing the log"), "caption"),
        (_scrolled(*parts), 1),
        flow(accept, Button(say("Cancel"), table.return_to_now)),
        look="alert",
        margin=10,
    )


def _differences(table: Table[Any], amendment: Amendment[Any]) -> Iterator[Part]:
    game = table.game
    sections = [
        (say("The table now"), changes.between(game, table.referee.state, amendment.after)),
        (say("Will be marked overruled"), list(changes.objections(game, amendment))),
        (say("Taken out"), [game.describe(e.before, e.move) for e in amendment.removed]),
        (say("Put in"), [game.describe(e.before, e.move) for e in amendment.added]),
        (say("Later moves that change"), list(changes.later_moves(game, amendment))),
    ]
    for title, lines in sections:
        if lines:
            yield column(Label(title, "caption"), bullets(lines), gap=2)


def _scrolled(*parts: Part) -> QWidget:
    return scrolling(column(*parts, STRETCH))
