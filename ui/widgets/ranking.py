"""A result: who placed where, the arithmetic, and the tie-break ladder."""

from dataclasses import replace

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from companion.engine.results import Placing, Result, Rung
from companion.engine.text import Text, joined, say, verbatim
from ui.widgets.labels import Label, Prose, bullets
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Part, column, panel, row
from ui.widgets.markers import Marker
from ui.widgets.theme import px


def ranking(result: Result) -> QBoxLayout:
    return column(*map(_placing, result.ranking), *_workings(result), gap=6)


def has_accounts(result: Result) -> bool:
    return any(placing.account for placing in result.ranking)


def without_accounts(result: Result) -> Result:
    places = tuple(replace(placing, account=(), arithmetic=()) for placing in result.ranking)
    return replace(result, ranking=places, ladder=(), arithmetic=())


def accounts(result: Result) -> QGridLayout:
    """Side by side, since one under another they are taller than a laptop's screen."""
    grid, across = QGridLayout(), 2 if len(result.ranking) < 4 else 3
    grid.setSpacing(px(6))
    cells = [column(_placing(placing), STRETCH, gap=0) for placing in result.ranking]
    cells.append(column(*_workings(result), STRETCH, gap=6))
    for index, cell in enumerate(cells):
        grid.addLayout(cell, index // across, index % across)
        grid.setColumnStretch(index % across, 1)
    return grid


def _workings(result: Result) -> tuple[Part, ...]:
    ladder: list[Part] = [Label(say("Tie-breaks"), "caption"), *map(_rung, result.ladder)]
    sums: list[Part] = [Label(say("Arithmetic"), "caption"), *map(Prose, result.arithmetic)]
    return (
        panel(*ladder, gap=3, margin=10) if result.ladder else None,
        panel(*sums, gap=3, margin=10) if result.arithmetic else None,
        bullets(result.notes, "warning") if result.notes else None,
    )


def _placing(placing: Placing) -> QWidget:
    place = Label(verbatim(placing.place), "title")
    place.setMinimumWidth(px(18))
    run_on = placing.arithmetic and not placing.account
    sums = Prose(joined(map(_in_one_piece, placing.arithmetic)), "small") if run_on else None
    name = Prose(placing.seat.title, "heading")
    who = column(STRETCH, name, sums, STRETCH, gap=1)
    line = row(place, Marker(placing.seat, 26), (who, 1), Label(placing.shown, "display"), gap=12)
    steps = [row((Prose(how, "small"), 1), Label(amount)) for how, amount in placing.account]
    return panel(line, *steps, look="lit" if placing.place == 1 else "panel", gap=0, margin=9)


def _in_one_piece(term: Text) -> str:
    """Broken over two lines, a short one would leave its figure beside the last term's."""
    words = tr(term)
    return words.replace(" ", "\N{NO-BREAK SPACE}") if len(words) <= 20 else words


def _rung(rung: Rung) -> QBoxLayout:
    words = say("{label}: {value}", label=rung.name, value=rung.values)
    return row(
        (Prose(words, "accent" if rung.decides else "muted"), 1),
        column(Label(say("decides"), "badge"), STRETCH) if rung.decides else None,
    )
