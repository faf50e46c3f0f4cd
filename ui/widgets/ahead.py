"""Building a form takes longer than a click may, so it is done while nobody waits."""

from collections.abc import Callable, Container, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

Kind = TypeVar("Kind")


class BuildAhead(QTimer, Generic[Kind]):
    """Builds one of `kinds` in each pause of that many milliseconds, until all are in `built`.

    `build` keeps its form out of sight, or answers None to wait for the next `postpone`.
    """

    def __init__(
        self,
        owner: QWidget,
        kinds: Iterable[Kind],
        built: Container[Kind],
        build: Callable[[Kind], QWidget | None],
        pause: int,
    ) -> None:
        super().__init__(owner, singleShot=True, interval=pause)
        self._kinds, self._built, self._build = tuple(kinds), built, build
        self.timeout.connect(self._build_one)

    def postpone(self) -> None:
        """At every move: the pause counts from now."""
        self.start()

    def _build_one(self) -> None:
        kind = next((kind for kind in self._kinds if kind not in self._built), None)
        if kind is not None and (form := self._build(kind)) is not None:
            form.ensurePolished()
            self.postpone()
