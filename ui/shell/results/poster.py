"""A result laid out to be looked at: on the screen, and as a picture."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QPoint, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from companion.engine.story import TurningPoint
from companion.engine.text import Text, joined, say, verbatim
from companion.exchange.results import Finish
from ui.shell.results.chart import ScoreChart
from ui.widgets import theme
from ui.widgets.labels import Label, Prose
from ui.widgets.layout import STRETCH, centred, column, holder, panel, row
from ui.widgets.markers import Marker
from ui.widgets.ranking import accounts, has_accounts, ranking
from ui.widgets.theme import px

TALLEST_CHART = 340
MOST_RECORDS = 3
ACROSS = 2  # points in a row under the chart


def poster(finish: Finish) -> QBoxLayout:
    if finish.charted is None and has_accounts(finish.result):
        return column(_banner(finish), accounts(finish.result), STRETCH, gap=10)
    standings = ranking(finish.result)
    if finish.charted is None:
        return centred(column(_banner(finish), standings, STRETCH, gap=10), 820)
    # The places share the chart's height, unless they are too few to fill it.
    for index in range(len(finish.result.ranking)):
        standings.setStretch(index, 1)
    result, story = finish.result, finish.charted
    told = [(say("Turning points"), story.turning_points), (say("Highlights"), story.highlights)]
    told = [(title, points) for title, points in told if points]
    long = result.arithmetic or len(result.ranking) > 2 or has_accounts(result)
    below = beside = None
    if story.highlights and not long:
        below = _points(*told.pop(), across=1)
    else:
        standings.addStretch(max(0, 4 - len(result.ranking)))
    # Two lists may not fit under the chart. One that fills a column stands beside it: by
    # preference the highlights, which are wordier.
    if len(told) == 2 and (full := [each for each in told if len(each[1]) > ACROSS]):
        told.remove(full[-1])
        beside = (_points(*full[-1], across=1), 3)
    chart = panel(Label(story.title, "caption"), (ScoreChart(story), 1), gap=4)
    # Beside a long ranking it would grow past what one screen shows.
    chart.setMaximumHeight(px(TALLEST_CHART))
    under = [_points(*each, across=ACROSS) for each in told]
    middle = column((chart, 1), *under, None if under else column(STRETCH), gap=10)
    left = column((standings, 1), below, gap=10)
    body = row((left, 4), (middle, 6 if beside else 5), beside, gap=10)
    return column(_banner(finish), (body, 1), gap=10)


def poster_png(finish: Finish) -> bytes:
    """The same picture whatever the window's size, at twice the density."""
    page = holder(column(poster(finish), margin=20))
    page.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    page.ensurePolished()
    width = px(1240 if finish.charted else 860)
    page.resize(width, max(page.heightForWidth(width), px(700 if finish.charted else 0)))
    page.show()
    image = QImage(page.size() * 2, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(2)
    image.fill(theme.colours().ground)
    with QPainter(image) as painter:
        page.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    page.close()
    output = QBuffer()
    output.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(output, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes; Qt, str
    return bytes(output.data().data())


def _banner(finish: Finish) -> QWidget:
    winners = finish.result.winners
    words = column(
        Prose(finish.circumstances, "caption"),
        Prose(finish.headline, "display" if len(winners) < 3 else "title"),
        Prose(finish.result.reason),
        gap=1,
    )
    markers = (Marker(seat, 64 if len(winners) == 1 else 40) for seat in winners)
    records = [Prose(record, "accent") for record in finish.records[:MOST_RECORDS]]
    caption = Label(say("Records"), "caption") if records else None
    beside = column(STRETCH, caption, *records, STRETCH, gap=2)
    line = row(*markers, (words, 5), (beside, 3) if records else None, gap=16)
    notes = Prose(verbatim(finish.notes), "muted") if finish.notes else None
    return panel(line, notes, look="wash", gap=4, margin=11)


def _points(title: Text, points: Sequence[TurningPoint], *, across: int) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(14))
    grid.setVerticalSpacing(px(8 if across > 1 else 6))
    for index, point in enumerate(points):
        grid.addLayout(_turning_point(point), *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return panel(Label(title, "caption"), grid, STRETCH, gap=6)


def _turning_point(point: TurningPoint) -> QBoxLayout:
    detail = Prose(joined((point.moment, point.cause)), "small")
    words = column(Prose(point.headline, "strong"), detail, STRETCH, gap=1)
    return row(column(Marker(point.seat, 18), STRETCH), (words, 1))
