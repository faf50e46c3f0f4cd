"""The map over each region's score. A region's score is also the way to zoom in on it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, joined, say, say_in
from companion.games.twilight_struggle.components.map import REGIONS, Influence, controller
from companion.games.twilight_struggle.components.sides import Side
from companion.games.twilight_struggle.rules.scoring import SCORED, FinalScore, RegionScore
from ui.games.twilight_struggle.board import colours
from ui.games.twilight_struggle.board.gauge import Gauge, block
from ui.games.twilight_struggle.board.lettering import write
from ui.games.twilight_struggle.board.world.chart import HUES
from ui.games.twilight_struggle.board.world.face import Face, Light
from ui.games.twilight_struggle.board.world.finder import Finder
from ui.games.twilight_struggle.board.world.map import WorldMap
from ui.widgets import theme
from ui.widgets.buttons import shortcut
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import column, row
from ui.widgets.theme import px

CAPTIONS = REGIONS | {
    "central_america": say_in("map", "C. America"),
    "south_america": say_in("map", "S. America"),
    "southeast_asia": say_in("map", "SE Asia"),
}


@dataclass(frozen=True)
class Marks:
    """What a form wants shown on the map."""

    targets: Collection[str] | None = None  # None: no country is asked for
    chosen: Collection[str] = ()
    tags: Mapping[str, Text] = field(default_factory=dict)


class Score(Gauge):
    def __init__(self, caption: Text, hue: str | None) -> None:
        super().__init__(caption, 40)
        self._hue, self._words, self._to_come = hue, "", False
        self._ahead: Side | None = None

    def set(self, shown: Text, ahead: Side | None, to_come: bool = False) -> None:
        if (figure := (tr(shown), ahead, to_come)) != (self._words, self._ahead, self._to_come):
            self._words, self._ahead, self._to_come = figure
            self.redraw()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look = theme.colours()
        if self._hue:
            block(painter, QRectF(px(6), self.height() - px(3), area.width(), px(2)), self._hue, 1)
        if self._to_come:
            card = QRectF(0, 0, px(8), px(11))
            card.moveCenter(QPointF(area.right() - px(4), area.center().y()))
            block(painter, card, look.warning, 2)
            area = area.adjusted(0, 0, -px(11), 0)
        ink = colours.ink(self._ahead) if self._ahead else QColor(look.muted)
        write(
            painter, area, self._words, theme.font(14, bold=True), ink, Qt.AlignmentFlag.AlignLeft
        )


class Atlas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.map = WorldMap()
        self._finder: Finder | None = None
        self._influence: Influence = {}
        self._before: Influence = {}
        self._marks = Marks()
        self._scores = {
            area: Score(CAPTIONS[area], HUES.get(area, HUES["asia"])) for area in SCORED
        }
        for number, (area, score) in enumerate(self._scores.items(), 1):
            score.setCheckable(True)
            score.clicked.disconnect()
            score.clicked.connect(partial(self._zoom, area))
            shortcut(self, f"Ctrl+{number}", partial(self._zoom, area))
        shortcut(self, "Ctrl+0", partial(self.map.zoom, None))
        self._final = Score(say("Final scoring now"), None)
        self.map.zoomed.connect(self._follow_zoom)
        self.map.typed.connect(self._typed)
        scores = row(*((score, 4) for score in self._scores.values()), (self._final, 5), gap=3)
        self._shown: dict[str, tuple[RegionScore, bool]] = {}
        self._sums: dict[str, Text] = {}
        self._sum = Paragraph(role="small")
        self.setLayout(column((self.map, 1), self._sum, scores, gap=4))
        self._follow_zoom()

    def set(self, influence: Influence, before: Influence, marks: Marks) -> None:
        """Wherever `influence` differs from `before`, the change is shown as not yet played."""
        self._influence, self._before, self._marks = influence, before, marks
        self._draw()

    def set_scores(
        self, scores: Sequence[RegionScore], final: FinalScore, to_come: Collection[str] = ()
    ) -> None:
        for score in scores:
            waiting = score.region in to_come
            if self._shown.get(score.region) == (score, waiting):
                continue
            self._shown[score.region] = score, waiting
            gauge = self._scores[score.region]
            gauge.set(score.shown, score.ahead, waiting)
            note = [say("Its scoring card is still to come.")] if waiting else []
            gauge.tell(score.words, [*score.arithmetic, *note])
            self._sums[score.region] = joined(score.arithmetic, "\n")
        self._follow_zoom()
        self._final.set(final.shown, final.winner)
        title = say("{label}: {value}", label=self._final.caption, value=final.shown)
        self._final.tell(title, final.arithmetic)

    def follow(self, finder: Finder) -> None:
        """Shows what is being typed there, and sends it the letters typed on the map."""
        self._finder = finder
        finder.moved.connect(self._found)

    def _found(self) -> None:
        if self._finder and self._finder.match:
            self.map.reveal(self._finder.match)
        self._draw()

    def _typed(self, letters: str) -> None:
        if self._finder is not None:
            self._finder.setFocus()
            self._finder.insert(letters)

    def _draw(self) -> None:
        faces = {}
        for country, held in self._influence.items():
            before = self._before[country]
            faces[country] = Face(
                held.us,
                held.ussr,
                controller(self._influence, country),
                held.us - before.us,
                held.ussr - before.ussr,
                self._light(country),
                self._marks.tags.get(country),
            )
        self.map.set(faces)

    def _light(self, country: str) -> Light:
        if self._finder and (matches := self._finder.matches):
            return "chosen" if country == matches[0] else "plain" if country in matches else "dim"
        if country in self._marks.chosen:
            return "chosen"
        if self._marks.targets is None:
            return "plain"
        return "target" if country in self._marks.targets else "dim"

    def _zoom(self, area: str) -> None:
        self.map.zoom(None if area == self.map.region else area)

    def _follow_zoom(self) -> None:
        for area, score in self._scores.items():
            score.setChecked(area == self.map.region)
        self._sum.set(self._sums.get(self.map.region or ""))
        self._sum.setVisible(self.map.region is not None)
