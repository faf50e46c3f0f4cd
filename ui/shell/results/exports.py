"""The buttons that take a result out of the app."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QWidget

from companion.engine.text import Text, folded, say, verbatim
from companion.engine.translation import translator
from companion.exchange.results import Finish, as_csv, as_text
from ui.shell.common.file_dialogs import notice_of, save_as
from ui.shell.results.poster import poster_png
from ui.widgets import language
from ui.widgets.buttons import Button
from ui.widgets.layout import row


class Exports(QWidget):
    """Disabled while `finish` is None."""

    def __init__(self, finish: Finish | None = None) -> None:
        super().__init__()
        self.set(finish)
        self.setLayout(
            row(
                Button(say("Copy as text"), self._copy),
                self._saver("pdf", say("Save a page to print"), _pdf),
                self._saver("png", say("Save a picture"), poster_png),
                self._saver("csv", say("Save a table for a spreadsheet"), _csv),
                gap=6,
            )
        )

    def set(self, finish: Finish | None) -> None:
        self._finish = finish
        self.setEnabled(finish is not None)

    def _copy(self) -> None:
        if self._finish:
            QApplication.clipboard().setText(as_text(self._finish, translator(language.current())))
            notice_of(self).tell(say("Copied: paste it wherever you like."))

    def _saver(self, suffix: str, hint: Text, write: Callable[[Finish], bytes]) -> Button:
        def save() -> None:
            if finish := self._finish:
                stem = "-".join(folded(finish.name).split())[:60] or finish.game
                name = f"{stem}-{finish.ended.astimezone():%Y-%m-%d}.{suffix}"
                save_as(self, hint, name, lambda: write(finish))

        return Button(verbatim(suffix.upper()), save, hint=hint)


def _pdf(finish: Finish) -> bytes:
    from ui.shell.results.printed import result_pdf

    return result_pdf(finish)


def _csv(finish: Finish) -> bytes:
    return as_csv(finish, translator(language.current()))
