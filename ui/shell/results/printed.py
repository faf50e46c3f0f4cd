"""A result as a page to print."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from companion.engine.overview import Seat
from companion.engine.story import Story
from companion.engine.text import Text, joined, say, verbatim
from companion.exchange.results import Finish
from ui.shell.common.pdf import WIDTH, escaped, one_page, stripe
from ui.shell.results.chart import paint_chart
from ui.widgets.markers import paint_marker
from ui.widgets.theme import LIGHT, px

_CHART = (WIDTH - 10, 260)


def result_pdf(finish: Finish) -> bytes:
    result, images = finish.result, {}
    parts = [
        _line(finish.circumstances, "muted"),
        _line(finish.headline, "title"),
        _line(result.reason),
        '<p></p><table width="100%" cellspacing="0" cellpadding="6">',
    ]
    for index, placing in enumerate(result.ranking):
        images[f"seat{index}"] = _marker(placing.seat)
        steps = placing.arithmetic if placing.account else [joined(placing.arithmetic)]
        sums = "<br>".join(map(escaped, steps))
        parts.append(
            f'<tr {stripe(index)}><td width="28" class="figure">{placing.place}</td>'
            f'<td width="34" valign="middle"><img src="seat{index}" width="22" height="22"></td>'
            f"<td><b>{escaped(placing.seat.title)}</b><br>"
            f'<span class="muted">{sums}</span></td>'
            f'<td align="right" class="figure">{escaped(placing.shown)}</td></tr>'
        )
    parts.append("</table>")
    if result.ladder:
        parts.append(_line(say("Tie-breaks"), "heading"))
    for rung in result.ladder:
        words = escaped(say("{label}: {value}", label=rung.name, value=rung.values))
        marked = f"<b>{words} · {escaped(say('decides'))}</b>" if rung.decides else words
        parts.append(f"<p>{marked}</p>")
    parts += [_line(note, "muted") for note in (*result.arithmetic, *result.notes)]
    if story := finish.charted:
        images["chart"] = _chart(story)
        parts.append(_line(story.title, "heading"))
        parts.append(f'<p><img src="chart" width="{_CHART[0]}" height="{_CHART[1]}"></p>')
        if points := (*story.turning_points, *story.highlights):
            parts.append(_line(say("Turning points"), "heading"))
        for point in points:
            detail = f'<span class="muted">{escaped(joined((point.moment, point.cause)))}</span>'
            parts.append(f"<p><b>{escaped(point.headline)}</b><br>{detail}</p>")
    if finish.records:
        parts += [_line(say("Records"), "heading"), *map(_line, finish.records)]
    if finish.notes:
        parts += [_line(say("Notes"), "heading"), _line(verbatim(finish.notes))]
    return one_page(finish.circumstances, "".join(parts), images)


def _line(text: Text, style: str = "") -> str:
    return f'<p class="{style}">{escaped(text)}</p>'


def _marker(seat: Seat) -> QImage:
    image = QImage(96, 96, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_marker(painter, seat, QPointF(48, 48), 40)
    return image


def _chart(story: Story) -> QImage:
    width, height = _CHART
    image = QImage(3 * width, 3 * height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        scale = image.width() / px(width)  # the window's text size does not reach the paper
        painter.scale(scale, scale)
        paint_chart(painter, QRectF(0, 0, px(width), px(height)), story, LIGHT)
    return image
