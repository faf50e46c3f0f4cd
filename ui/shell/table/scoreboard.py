"""The game for a second screen or a television: nothing to press, and everything large."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from companion.engine import changes
from companion.engine.learning import Learning
from companion.engine.lesson_cards import lesson_card
from companion.engine.overview import Figure, Standing
from companion.engine.referee import Referee
from companion.engine.text import Text, joined, say, say_n, verbatim
from ui.shell.common.keys import SCOREBOARD_KEY
from ui.shell.table.clock import countdown
from ui.shell.table.projector import Projector
from ui.shell.table.scoreboard_parts import (
    RIGHT,
    SMALLEST,
    paint_figures,
    paint_seats,
    paint_standings,
    slab,
    spelt_out,
    width_of,
    write,
)
from ui.shell.teaching.television import CARD_WIDTH, paint_card
from ui.widgets import language, theme
from ui.widgets.buttons import key_name
from ui.widgets.language import tr
from ui.widgets.layout import discard
from ui.widgets.motion import Slide
from ui.widgets.screens import Television

# Drawn on a canvas 900 high, scaled to the screen.
HEIGHT = 900
MARGIN = 40
_MOST_LINES, _LINE = 4, 30  # of markers to move


class Scoreboard(QWidget):
    """Follows the referee until it is closed, by Esc, its own key or a double click."""

    def __init__(
        self,
        referee: Referee[Any],
        clock_text: Callable[[], str],
        turn_left: Callable[[], int | None] = lambda: None,
        board: Callable[[], Television[Any]] | None = None,
        learning: Learning | None = None,
        remembered: Callable[[str], object] = lambda _: None,
    ) -> None:
        super().__init__()
        self._learning, self._remembered = learning, remembered
        self._on_close = ExitStack()
        if learning:
            self._on_close.callback(learning.subscribe(self._follow))
        self._build, self.projector = board, None if board is None else Projector(board())
        self._look = _look()
        self._frames = Slide(self)  # the board is unseen, so its own motion repaints nothing
        self._referee = referee
        self._times: Callable[[], tuple[str, int | None]] = lambda: (clock_text(), turn_left())
        self._clock, self.turn_left = self._times()
        self.setWindowTitle(tr(say("Scoreboard")))
        self.setAccessibleName(tr(say("Scoreboard")))
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.resize(1280, 720)
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self._on_close.callback(referee.subscribe(self._follow))
        self._follow()

    def show_beside(self, window: QWidget) -> None:
        """Fills another screen than the window's, if there is one."""
        others = [screen for screen in QApplication.screens() if screen is not window.screen()]
        screen = others[0] if others else window.screen()
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        # On a second screen it leaves the keyboard to the game.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, bool(others))
        self.showFullScreen()
        if others:
            window.activateWindow()

    def redraw(self) -> None:
        if self.projector:
            self.projector.forget()
            self._follow()

    def _follow(self) -> None:
        game, state, entries = self._referee.game, self._referee.state, self._referee.log
        self._overview, result = game.overview(state), game.result(state)
        self._standings = self._overview.standings
        self._news = game.describe(entries[-1].before, entries[-1].move) if entries else None
        if result:
            self._news = result.reason
            self._standings = tuple(
                Standing(
                    placing.seat,
                    (
                        Figure(say("Score"), placing.shown),
                        Figure(say("Rank"), verbatim(placing.place)),
                    ),
                    acting=placing.place == 1,
                )
                for placing in result.ranking
            )
        self._over = result is not None
        self._to_move = changes.on_the_board(self._referee.last_action)
        self._lesson = self._learning.lesson if self._learning else None
        spoken = [self._overview.moment]
        if self._lesson:
            spoken.append(verbatim(lesson_card(game, self._lesson.id, language.current()).title))
        for standing in self._standings:
            spoken += [standing.seat.title, *map(spelt_out, standing.figures)]
        self.setAccessibleDescription(tr(joined(spoken)))
        if self.projector:
            QTimer.singleShot(0, self, self._project)  # the laptop is redrawn first
        self.update()

    def _project(self) -> None:
        if self._build is None or self.projector is None:
            return
        if self._look != _look():
            discard(self.projector.board)
            self._look, self.projector = _look(), Projector(self._build())
        self.projector.set(self._referee.game.with_facts(self._referee.state, self._remembered))
        self._frames.begin()
        self.update()

    def _tick(self) -> None:
        if self._look != _look():
            self._project()
        if (times := self._times()) != (self._clock, self.turn_left):
            self._clock, self.turn_left = times
            self.update(0, 0, self.width(), self.height() // 8)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape or QKeySequence(event.keyCombination()) == QKeySequence(
            SCOREBOARD_KEY
        ):
            self.close()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._timer.stop()
        if self.projector:
            discard(self.projector.board)
            self.projector = None
        self._on_close.close()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.height() / HEIGHT, self.width() / 1400)
        page = QRectF(0, 0, self.width() / scale, self.height() / scale)
        page.adjust(MARGIN, MARGIN / 2, -MARGIN, -MARGIN / 2)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colours().ground)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            projector = None if self._over else self.projector
            top = self._paint_header(painter, page, figures=projector is None)
            to_move = self.lines_to_move(page.width())
            page.adjust(0, 0, 0, -_LINE * len(to_move[1:]))
            middle = QRectF(page).adjusted(0, top, 0, -100)
            if self._lesson:
                card = middle.adjusted(middle.width() - CARD_WIDTH, 8, 0, 0)
                middle.setRight(card.left() - MARGIN / 2)
                if event.rect().bottom() > self.height() // 8:
                    paint_card(painter, card, self._referee.game, self._lesson.id)
            if projector is None:
                most = 3 if self._lesson else 6
                paint_standings(
                    painter, middle, self._standings, over=self._over, most_figures=most
                )
            elif event.rect().bottom() > self.height() // 8:
                if not projector.board.shows_seats:
                    strip = QRectF(page.left(), middle.top(), middle.width(), 62)
                    paint_seats(painter, strip, self._standings)
                    middle.adjust(0, 70, 0, 0)
                projector.paint(painter, middle)
            news = QRectF(page.left(), page.bottom() - 92, page.width(), 46)
            self._paint_footer(painter, news, to_move)

    def lines_to_move(self, width: float) -> list[str]:
        """What to move on the board, in lines for a page that wide. A line breaks between facts."""
        room = width - width_of(tr(say("Move on the board")), 26, bold=True) - 60
        lines: list[list[Text]] = []
        for fact in () if self._over else self._to_move:
            if lines and width_of(tr(joined([*lines[-1], fact])), SMALLEST) <= room:
                lines[-1].append(fact)
            else:
                lines.append([fact])
        if len(lines) > _MOST_LINES:
            left = sum(map(len, lines[_MOST_LINES - 1 :]))
            more = say_n("The log has {n} more line.", "The log has {n} more lines.", left)
            lines[_MOST_LINES - 1 :] = [[more]]
        return [tr(joined(line)) for line in lines]

    def _paint_header(self, painter: QPainter, page: QRectF, *, figures: bool) -> float:
        """Returns its height."""
        colours, overview = theme.colours(), self._overview
        line = QRectF(page.left(), page.top(), page.width(), 80)
        clock = write(painter, line, self._clock, 52, colours.muted, RIGHT, bold=True)
        room = line.adjusted(0, 0, -clock - MARGIN, 0)
        if self.turn_left is not None:
            ink = colours.accent if self.turn_left > 0 else colours.danger
            timer = write(painter, room, tr(countdown(self.turn_left)), 52, ink, RIGHT, bold=True)
            room.adjust(0, 0, -timer - MARGIN, 0)
        write(painter, room, tr(overview.moment), 64, colours.ink, bold=True)
        steps = overview.rounds.steps
        for index in range(len(steps)):
            width = page.width() / len(steps)
            reached = self._over or index <= (overview.rounds.current or 0)
            bar = QRectF(page.left() + index * width, line.bottom(), width - 8, 10)
            slab(painter, bar, colours.accent if reached else colours.line, radius=5)
        if not (figures and overview.figures) or self._over:
            return 104
        if len(self._standings) > 3:
            words = tr(joined(map(spelt_out, overview.figures), "    "))
            write(painter, line.translated(0, 88), words, 34, colours.ink)
            return 166
        strip = QRectF(page.left(), line.bottom() + 20, page.width(), 120)
        paint_figures(painter, strip, overview.figures[:6], 64)
        return 240

    def _paint_footer(self, painter: QPainter, line: QRectF, to_move: Sequence[str]) -> None:
        colours = theme.colours()
        closes = say("{key} closes", key=key_name(SCOREBOARD_KEY))
        hint = write(painter, line, tr(closes), SMALLEST, colours.muted, RIGHT)
        if self._news:
            write(painter, line.adjusted(0, 0, -hint - MARGIN, 0), tr(self._news), 34, colours.ink)
        if to_move:
            under = line.translated(0, line.height() + 2)
            slab(painter, under.adjusted(0, 0, 0, _LINE * len(to_move[1:])), colours.wash, "", 10)
            under.adjust(16, 0, -16, 0)
            title = tr(self._learning.changes_title if self._learning else say("Move on the board"))
            under.adjust(write(painter, under, title, 26, colours.accent, bold=True) + 24, 0, 0, 0)
            size = SMALLEST if to_move[1:] else 28
            for place, words in enumerate(to_move):
                write(painter, under.translated(0, _LINE * place), words, size, colours.ink)


def _look() -> object:
    return theme.colours(), theme.scale(), language.current()
