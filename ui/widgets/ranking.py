"""A result: who placed where, the arithmetic, and the tie-break ladder."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from companion.engine.results import Placing, Result, Rung
from companion.engine.text import joined, say, verbatim
from ui.widgets.labels import Elided, Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, Part, column, panel, row
from ui.widgets.markers import Marker
from ui.widgets.theme import px


def ranking(result: Result) -> QBoxLayout:
    ladder: list[Part] = [Label(say("Tie-breaks"), "caption"), *map(_rung, result.ladder)]
    sums: list[Part] = [Label(say("Arithmetic"), "caption"), *map(Paragraph, result.arithmetic)]
    return column(
        *map(_placing, result.ranking),
        panel(*ladder, gap=3, margin=10) if result.ladder else None,
        panel(*sums, gap=3, margin=10) if result.arithmetic else None,
        bullets(result.notes, "warning") if result.notes else None,
        gap=6,
    )


def _placing(placing: Placing) -> QWidget:
    place = Label(verbatim(placing.place), "title")
    place.setMinimumWidth(px(18))
    run_on = placing.arithmetic and not placing.account
    sums = Paragraph(joined(placing.arithmetic), "small") if run_on else None
    who = column(STRETCH, Elided(placing.seat.title, "heading"), sums, STRETCH, gap=1)
    line = row(place, Marker(placing.seat, 26), (who, 1), Label(placing.shown, "display"), gap=12)
    steps = [row((Paragraph(how, "small"), 1), Label(amount)) for how, amount in placing.account]
    return panel(line, *steps, look="lit" if placing.place == 1 else "panel", gap=0, margin=9)


def _rung(rung: Rung) -> QBoxLayout:
    words = say("{label}: {value}", label=rung.name, value=rung.values)
    return row(
        (Paragraph(words, "accent" if rung.decides else "muted"), 1),
        column(Label(say("decides"), "badge"), STRETCH) if rung.decides else None,
    )
