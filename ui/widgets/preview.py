"""What a move would do, shown before it is made."""

from typing import Any

from companion.engine.consequences import seen_by
from companion.engine.history import Preview
from companion.engine.text import Text, joined
from ui.widgets.labels import Paragraph, Role
from ui.widgets.layout import Slot, panel


class PreviewBox(Slot):
    """Objections first, then consequences, then advice. Takes no room when there are none."""

    def __init__(self, preview: Preview[Any] | None = None) -> None:
        super().__init__()
        self._parts: list[tuple[Role, list[Text]]] = []
        self.set(preview)

    def set(self, preview: Preview[Any] | None) -> None:
        parts: list[tuple[Role, list[Text]]] = []
        if preview is not None:
            against = [preview.impossible] if preview.impossible else []
            parts = [
                ("danger", against + [objection.text for objection in preview.objections]),
                ("body", [fact.words for fact in seen_by(None, preview.consequences)]),
                ("warning", list(preview.advice)),
            ]
        if parts != self._parts:
            self._parts = parts
            lines = [Paragraph(joined(texts, "\n"), role) for role, texts in parts if texts]
            self.put(panel(*lines, look="inset", gap=4, margin=10) if lines else None)
