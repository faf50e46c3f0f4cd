"""A result laid out to be looked at: on the screen, and as a picture."""

from PySide6.QtCore import QBuffer, QIODevice, QPoint, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from companion.engine.story import Story, TurningPoint
from companion.engine.text import joined, say, verbatim
from companion.exchange.results import Finish
from ui.shell.results.chart import ScoreChart
from ui.widgets import theme
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, Part, centred, column, holder, panel, row
from ui.widgets.markers import Marker
from ui.widgets.ranking import ranking
from ui.widgets.theme import px

TALLEST_CHART = 440


def poster(finish: Finish) -> QBoxLayout:
    standings = ranking(finish.result)
    if finish.story is None:
        return centred(column(_banner(finish), standings, _remarks(finish), STRETCH, gap=10), 820)
    # The places share the chart's height, unless they are too few to fill it.
    for index in range(len(finish.result.ranking)):
        standings.setStretch(index, 1)
    standings.addStretch(max(0, 4 - len(finish.result.ranking)))
    left = column((standings, 1), _remarks(finish), gap=10)
    body = row((left, 4), (_looking_back(finish.story), 5), gap=10)
    return column(_banner(finish), (body, 1), _highlights(finish.story), gap=10)


def poster_png(finish: Finish) -> bytes:
    """The same picture whatever the window's size, at twice the density."""
    page = holder(column(poster(finish), margin=20))
    page.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    page.ensurePolished()
    width = px(1240 if finish.story else 860)
    page.resize(width, max(page.heightForWidth(width), px(700 if finish.story else 0)))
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
        Paragraph(finish.circumstances, "caption"),
        Paragraph(finish.headline, "display" if len(winners) < 3 else "title"),
        Paragraph(finish.result.reason),
        gap=1,
    )
    markers = (Marker(seat, 64 if len(winners) == 1 else 40) for seat in winners)
    return panel(row(*markers, (words, 1), gap=16), look="wash", margin=11)


def _remarks(finish: Finish) -> QWidget | None:
    parts: list[Part] = []
    if finish.records:
        parts += [
            Label(say("Records"), "caption"),
            *(Paragraph(r, "accent") for r in finish.records),
        ]
    if finish.notes:
        parts += [Label(say("Notes"), "caption"), Paragraph(verbatim(finish.notes))]
    return panel(*parts, gap=3, margin=10) if parts else None


def _highlights(story: Story) -> QWidget | None:
    points = [(_turning_point(point), 1) for point in story.highlights]
    return panel(row(*points, gap=14), margin=10) if points else None


def _looking_back(story: Story) -> QBoxLayout:
    chart = panel(Label(story.title, "caption"), (ScoreChart(story), 1), gap=4)
    # Beside a long ranking it would grow past what one screen shows.
    chart.setMaximumHeight(px(TALLEST_CHART))
    if not story.turning_points:
        return column((chart, 1), column(STRETCH))
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(14))
    grid.setVerticalSpacing(px(8))
    for index, point in enumerate(story.turning_points):
        grid.addLayout(_turning_point(point), index // 2, index % 2)
        grid.setColumnStretch(index % 2, 1)
    turns = panel(Label(say("Turning points"), "caption"), grid, STRETCH, gap=6)
    return column((chart, 1), turns, gap=10)


def _turning_point(point: TurningPoint) -> QBoxLayout:
    detail = Paragraph(joined((point.moment, point.cause)), "small")
    words = column(Paragraph(point.headline, "strong"), detail, STRETCH, gap=1)
    return row(column(Marker(point.seat, 18), STRETCH), (words, 1))
