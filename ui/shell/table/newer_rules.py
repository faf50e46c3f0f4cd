"""The offer to recompute a game that was begun under older rules."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.saves.recomputing import Recomputed, recompute
from ui.shell.context import Context
from ui.shell.library.saved_games import name_of
from ui.shell.table.open_game import OpenGame
from ui.widgets.buttons import Button
from ui.widgets.labels import Paragraph, bullets
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, centred, column, flow, panel, scrolling


class NewerRules(Slot):
    def __init__(self, context: Context, playing: OpenGame) -> None:
        super().__init__()
        self._context, self._playing = context, playing
        playing.table.changed.connect(self._show)  # a phone may play meanwhile
        self._show()

    def _show(self) -> None:
        self._outcome = outcome = recompute(self._playing.referee)
        why = say(
            "This game was begun before some rules were corrected in the app, and it still follows "
            "the earlier ones. Recomputing plays the same moves again in a copy. The game as it "
            "stands stays in the library."
        )
        keep = Button(say("Keep the earlier rules"), self._decline)
        go = None if outcome.impossible else Button(say("Recompute"), self._accept, "primary")
        preview = scrolling(column(*_preview(outcome), STRETCH))
        self.put(centred(column(Paragraph(why), flow(go, keep), (preview, 1), gap=14), 820))

    def _decline(self) -> None:
        self._playing.decline_newer_rules()
        self._context.go.back()

    def _accept(self) -> None:
        context, referee, outcome = self._context, self._playing.referee, self._outcome
        old_id = self._playing.saved.id

        def copy() -> None:
            library = context.storage.library
            new_id = library.copy_as(referee, outcome.game, outcome.moves)
            context.go.resume(new_id)
            name = tr(say("{name} (earlier rules)", name=name_of(library.game(old_id))))
            context.storage.attempt(lambda: library.rename(old_id, name))

        context.storage.attempt(copy)


def _preview(outcome: Recomputed) -> list[QWidget | None]:
    if outcome.impossible:
        title = say("This game cannot be recomputed: a move would be impossible")
        return [_section(title, [outcome.impossible])]
    same = [say("No figure would change.")]
    return [
        _section(say("Figures that would change"), outcome.figures or same),
        _section(say("Moves that would be marked as overruled"), outcome.overruled),
        _section(say("Moves that would have another effect"), outcome.effects),
    ]


def _section(title: Text, lines: Sequence[Text]) -> QWidget | None:
    return panel(Paragraph(title, "heading"), bullets(lines)) if lines else None
