"""The two endings that only the players can announce."""

from functools import partial

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.sides import SIDES
from companion.games.twilight_struggle.moves import Concede, HeldScoring
from companion.games.twilight_struggle.state import State
from ui.widgets.buttons import Button
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, centred, column, flow, holder, panel
from ui.widgets.table import Table


def conceding(table: Table[State]) -> QWidget:
    def ending(kind: type[Concede | HeldScoring], title: Text, note: Text) -> QWidget:
        close = partial(table.page_wanted.emit, "")
        buttons = [
            Button(
                table.game.describe(table.state, move),
                partial(table.play, move, then=close),
                "danger",
            )
            for move in (kind(side=side) for side in SIDES)
        ]
        return panel(Label(title, "heading"), Paragraph(note, "muted"), flow(*buttons), margin=16)

    conceded = ending(Concede, say("A side gives up"), say("The other side wins, with no scoring."))
    held = ending(
        HeldScoring,
        say("A scoring card was held"),
        say("Whoever still holds one when the turn ends loses the game."),
    )
    return holder(centred(column(conceded, held, STRETCH), 720))
