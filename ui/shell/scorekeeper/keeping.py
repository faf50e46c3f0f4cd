"""What one visit to a scorekeeper has put in the library."""

from functools import partial

from companion.engine.results import Result
from companion.engine.text import say
from ui.shell.context import Context
from ui.widgets.buttons import Button


class Keeping:
    """Outlives its screen, which is built anew when the language or the theme changes."""

    def __init__(self, context: Context, game_id: str) -> None:
        self._context, self._game_id = context, game_id
        self._saved: dict[int, Result] = {}
        self._latest: int | None = None

    def holds(self, result: Result) -> bool:
        return result in self._saved.values()

    @property
    def correctable(self) -> bool:
        return self._latest is not None

    def start_another(self) -> None:
        self._latest = None

    def add(self, result: Result) -> None:
        def add() -> None:
            id = self._latest = self._context.storage.library.add_result(self._game_id, result)
            self._saved[id] = result
            self._context.notice.tell(say("The result is in the library."), self._details(id))

        self._context.storage.attempt(add)

    def correct(self, result: Result) -> None:
        if (id := self._latest) is None:
            return

        def correct() -> None:
            self._context.storage.library.correct_result(id, result)
            self._saved[id] = result
            self._context.notice.tell(say("The saved result is corrected."), self._details(id))

        self._context.storage.attempt(correct)

    def _details(self, id: int) -> Button:
        return Button(say("Date, place and notes"), partial(self._context.go.details, id))
