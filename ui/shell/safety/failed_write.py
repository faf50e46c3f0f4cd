"""The ways on when a move could not be saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal
from companion.engine.text import Text, joined, say
from companion.saves import location
from companion.saves.errors import ChangedElsewhere, DamagedFile, UnusableFile, WriteFailed
from ui.shell.common.file_dialogs import ask_for_file
from ui.shell.context import Context
from ui.widgets.buttons import Button
from ui.widgets.labels import Paragraph
from ui.widgets.layout import panel, row

Again = Callable[[], object]


def explain(context: Context, refusal: Refusal, again: Again) -> None:
    playing = context.storage.playing
    # Before anything is offered that would let go of the game.
    rescue = (
        context.storage.rescue() if isinstance(refusal, ChangedElsewhere | WriteFailed) else None
    )
    if rescue and rescue.id is not None:
        carry_on = Button(say("Carry on there"), partial(context.go.resume, rescue.id), "primary")
        context.notice.warn(_not_done(rescue.words), carry_on)
    elif rescue:
        _offer(context, joined([refusal.text, rescue.words], " "), again)
    elif playing and isinstance(refusal, ChangedElsewhere):
        reload = partial(context.go.resume, playing.saved.id)
        context.notice.warn(
            _not_done(refusal.text),
            Button(say("Reload the game"), reload, "primary"),
            _copy_button(context),
        )
    elif isinstance(refusal, WriteFailed):
        _offer(context, refusal.text, again)
    elif isinstance(refusal, UnusableFile) and refusal.path == context.storage.path:
        _point_to_the_remedies(context, refusal)
    else:
        context.notice.warn(refusal.text)


def _point_to_the_remedies(context: Context, fault: UnusableFile) -> None:
    if isinstance(fault, DamagedFile):  # the list may still read well, and must not pass for sound
        context.storage.fault = fault
        context.storage.changed.emit()
    # Not from an open game, which may by now be in memory alone.
    if context.storage.fault and not context.storage.playing and not context.go.at_home:
        context.notice.warn(fault.text, Button(say("See what can be done"), context.go.home))
    else:
        context.notice.warn(fault.text)


def damage_banner(context: Context, damage: Text) -> QWidget:
    words = say("{damage} The game is shown up to there, and the rest is kept.", damage=damage)
    return panel(row((Paragraph(words), 1), _copy_button(context)), look="alert", margin=6)


def _copy_button(context: Context) -> Button:
    def carry_on() -> None:
        if context.storage.playing is not None:
            context.go.resume(context.storage.library.copy(context.storage.playing.referee))

    return Button(say("Carry on in a copy"), partial(context.storage.attempt, carry_on))


def ask_for_new_file(context: Context, then: Callable[[Path], None]) -> None:
    name = location.unused_beside(context.storage.path).with_suffix(".sqlite").name
    ask_for_file(context.notice, say("Carry on in another file"), then, name)


def settled(context: Context, path: Path) -> Text:
    """Makes `path` the window's file, and the next start's unless --saves named the old one."""
    remembered = context.storage.path == location.default_path() and location.make_default(path)
    context.storage.move_to(path)
    if remembered:
        return say("Games are now saved in “{file}”.", file=str(path))
    return say(
        "Games are now saved in “{file}”. Next time, start the app with --saves and that file.",
        file=str(path),
    )


def _offer(context: Context, cause: Text, again: Again) -> None:
    def ask() -> None:
        _offer(context, cause, again)  # still there if the question is cancelled
        ask_for_new_file(context, partial(_move, context, again))

    context.notice.warn(
        _not_done(cause),
        Button(say("Try again"), again, "primary"),
        Button(say("Use another file…"), ask, hint=say("Carry on in another file")),
    )


def _move(context: Context, again: Again, path: Path) -> None:
    try:
        referee = context.storage.playing.referee if context.storage.playing else None
        left_behind = context.storage.library.carry_on_in(path, referee)
    except Refusal as refusal:
        _offer(context, refusal.text, again)
        return
    news = settled(context, path)
    context.notice.dismiss()
    again()
    if context.notice.isHidden():
        context.notice.warn(joined([news, left_behind], " ") if left_behind else news)


def _not_done(cause: Text) -> Text:
    return say("That could not be saved, so it has not been done. {cause}", cause=cause)
