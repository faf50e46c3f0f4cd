"""The chance of taking a territory, for every usual size of the two armies."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.text import percent, say
from companion.games.defcon.rules.odds import taken_by_attackers
from companion.games.defcon.state import Fight
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.theme import px

_ATTACKERS, _DEFENDERS = 12, 6
TITLE = say("Chance of taking it: attackers across, defenders down")


class OddsTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        # By defenders from none, then by attackers from one.
        self.rows: list[tuple[float, ...]] = []
        self._sides = 0, 0
        self._words: list[list[str]] = []  # of `rows`
        self.setAccessibleName(tr(TITLE))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, fight: Fight, chance: float) -> None:
        before, self._sides = self._sides, (fight.attackers, fight.defenders)
        rows = [
            taken_by_attackers(replace(fight, attackers=1, defenders=defenders), chance, _ATTACKERS)
            for defenders in range(_DEFENDERS + 1)
        ]
        if rows != self.rows:
            self.rows, self._words = rows, [[tr(percent(each)) for each in row] for row in rows]
            self.update()
        for attackers, defenders in (before, self._sides):
            self.update(self._cell(attackers, defenders + 1).toRect().adjusted(-2, -2, 2, 2))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(46) * (_ATTACKERS + 1), px(21) * (_DEFENDERS + 2))

    def _cell(self, across: int, down: int) -> QRectF:
        width, height = self.width() / (_ATTACKERS + 1), self.height() / (_DEFENDERS + 2)
        return QRectF(across * width, down * height, width, height).adjusted(1, 1, -1, -1)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(14))
            for attackers in range(1, _ATTACKERS + 1):
                _write(painter, self._cell(attackers, 0), str(attackers), colours.muted)
            for defenders, shares in enumerate(self.rows):
                _write(painter, self._cell(0, defenders + 1), str(defenders), colours.muted)
                for attackers, share in enumerate(shares, 1):
                    cell = self._cell(attackers, defenders + 1)
                    if not cell.adjusted(-2, -2, 2, 2).intersects(event.rect()):
                        continue
                    asked = (attackers, defenders) == self._sides
                    painter.setPen(QPen(QColor(colours.ink), 2) if asked else Qt.PenStyle.NoPen)
                    painter.setBrush(theme.tinted(colours.accent, 0.03 + 0.35 * share))
                    painter.drawRoundedRect(cell, px(4), px(4))
                    _write(painter, cell, self._words[defenders][attackers - 1], colours.ink)


def _write(painter: QPainter, cell: QRectF, words: str, ink: str) -> None:
    painter.setPen(ink)
    painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, words)
