"""The ways on when a move could not be saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal
from companion.engine.text import Text, joined, say
from companion.saves import location
from companion.saves.errors import ChangedElsewhere, DamagedFile, UnusableFile, WriteFailed
from ui.shell import places
from ui.shell.home import Home
from ui.shell.saving import ask_for_file
from ui.widgets.buttons import Button
from ui.widgets.labels import Paragraph
from ui.widgets.layout import panel, row

if TYPE_CHECKING:
    from ui.shell.window import Window

Again = Callable[[], object]


def explain(window: Window, refusal: Refusal, again: Again) -> None:
    playing = window.playing
    if playing and isinstance(refusal, ChangedElsewhere):
        reload = partial(places.resume, window, playing.saved.id)
        window.notice.warn(
            _not_done(refusal.text),
            Button(say("Reload the game"), reload, "primary"),
            _copy_button(window),
        )
    elif isinstance(refusal, WriteFailed):
        _offer(window, refusal.text, again)
    elif isinstance(refusal, UnusableFile) and refusal.path == window.saves:
        _point_to_the_remedies(window, refusal)
    else:
        window.notice.warn(refusal.text)


def _point_to_the_remedies(window: Window, fault: UnusableFile) -> None:
    if isinstance(fault, DamagedFile):  # the list may still read well, and must not pass for sound
        window.fault = fault
        window.library_changed.emit()
    # Not from an open game, which may by now be in memory alone.
    if window.fault and not window.playing and not isinstance(window.top, Home):
        window.notice.warn(fault.text, Button(say("See what can be done"), window.go_home))
    else:
        window.notice.warn(fault.text)


def damage_banner(window: Window, damage: Text) -> QWidget:
    words = say("{damage} The game is shown up to there, and the rest is kept.", damage=damage)
    return panel(row((Paragraph(words), 1), _copy_button(window)), look="alert", margin=6)


def _copy_button(window: Window) -> Button:
    def carry_on() -> None:
        if window.playing is not None:
            places.resume(window, window.library.copy(window.playing.referee))

    return Button(say("Carry on in a copy"), partial(window.attempt, carry_on))


def ask_for_new_file(window: Window, then: Callable[[Path], None]) -> None:
    name = location.unused_beside(window.saves).with_suffix(".sqlite").name
    ask_for_file(window, say("Carry on in another file"), then, name)


def settled(window: Window, path: Path) -> Text:
    """Makes `path` the window's file, and the next start's unless --saves named the old one."""
    remembered = window.saves == location.default_path() and location.make_default(path)
    window.move_to(path)
    if remembered:
        return say("Games are now saved in “{file}”.", file=str(path))
    return say(
        "Games are now saved in “{file}”. Next time, start the app with --saves and that file.",
        file=str(path),
    )


def _offer(window: Window, cause: Text, again: Again) -> None:
    def ask() -> None:
        _offer(window, cause, again)  # still there if the question is cancelled
        ask_for_new_file(window, partial(_move, window, again))

    window.notice.warn(
        _not_done(cause),
        Button(say("Try again"), again, "primary"),
        Button(say("Use another file…"), ask, hint=say("Carry on in another file")),
    )


def _move(window: Window, again: Again, path: Path) -> None:
    try:
        referee = window.playing.referee if window.playing else None
        left_behind = window.library.carry_on_in(path, referee)
    except Refusal as refusal:
        _offer(window, refusal.text, again)
        return
    news = settled(window, path)
    window.notice.dismiss()
    again()
    if window.notice.isHidden():
        window.notice.warn(joined([news, left_behind], " ") if left_behind else news)


def _not_done(cause: Text) -> Text:
    return say("That could not be saved, so it has not been done. {cause}", cause=cause)
