"""What a move would do, shown before it is made."""

from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.consequences import seen_by
from companion.engine.history import Preview
from companion.engine.text import Text, joined
from ui.widgets.labels import Prose
from ui.widgets.layout import column, panel


class PreviewBox(QWidget):
    """Objections first, then consequences, then advice. Takes no room when there are none."""

    def __init__(self, preview: Preview[Any] | None = None) -> None:
        super().__init__()
        self._parts = Prose(role="danger"), Prose(), Prose(role="warning")
        self._box = panel(*self._parts, look="inset", gap=4, margin=10)
        self.setLayout(column(self._box))
        self.set(preview)

    @property
    def content(self) -> QWidget | None:
        return None if self._box.isHidden() else self._box

    def set(self, preview: Preview[Any] | None) -> None:
        parts: tuple[list[Text], ...] = ([], [], [])
        if preview is not None:
            against = [preview.impossible] if preview.impossible else []
            parts = (
                against + [objection.text for objection in preview.objections],
                [fact.words for fact in seen_by(None, preview.consequences)],
                list(preview.advice),
            )
        for paragraph, texts in zip(self._parts, parts, strict=True):
            paragraph.set(joined(texts, "\n"))
            paragraph.setHidden(not texts)
        self._box.setHidden(not any(parts))
