"""What to do now: the game's guide, or the tutorial's lesson."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTextBrowser

from companion.engine.overview import Overview
from companion.engine.teaching import GuideStep, Tutorial
from companion.engine.text import Text, say
from ui.shell.table.open_game import OpenGame
from ui.widgets import theme
from ui.widgets.buttons import Action, IconButton
from ui.widgets.labels import Label
from ui.widgets.language import current, tr
from ui.widgets.layout import STRETCH, column, row

# The game's own guide would speak of a position that the board has left behind.
_MATCHING = GuideStep(
    say("Copy the board into the app"),
    (
        say("Leave the pieces where they are, and change each value that differs from the board."),
        say("Apply the sheet. The guide then carries on from that position."),
    ),
)


class Guide(QFrame):
    """One page of markup, which redraws much faster than a widget for each line."""

    def __init__(self, playing: OpenGame, hide: Action) -> None:
        super().__init__()
        self._playing = playing
        game = playing.table.game
        self._tutorial = game.tutorial() if playing.saved.tutorial else None
        self._markup = ""
        self._page = QTextBrowser(openLinks=False)
        self._page.setFont(theme.font(13))
        self._page.document().setDocumentMargin(0)
        self._page.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self._page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Always there, or its coming would have the text laid out twice.
        self._page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self._page.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
        self._page.anchorClicked.connect(lambda link: playing.table.topic_wanted.emit(link.path()))
        title = say("Tutorial") if self._tutorial else say("Guide")
        self._page.setAccessibleName(tr(title))
        self.setProperty("role", "lit" if self._tutorial else "panel")
        close = IconButton("close", say("Hide the guide (F2)"), hide)
        close.setFixedHeight(theme.px(22))
        top = row(Label(title, "caption"), STRETCH, close)
        self.setLayout(column(top, (self._page, 1), gap=2, margin=10))

    def set(self, overview: Overview, *, matching: bool = False) -> None:
        table, colours = self._playing.table, theme.colours()
        step = _MATCHING if matching else table.game.guide(table.state)
        parts = [self._lesson(self._tutorial)] if self._tutorial else []
        parts.append(_heading(step.title))
        parts.append(_list((f"{n}", text) for n, text in enumerate(step.steps, 1)))
        parts.append(_list((("!", text) for text in step.reminders), colours.warning))
        parts += [self._rule(name, overview.moment) for name in step.topics]
        page = "".join(parts)
        if page != self._markup:
            self._markup = page
            self._page.setHtml(page)

    def _rule(self, name: str, moment: Text) -> str:
        """Explained the first time that it matters, and only named after that."""
        topic = self._playing.table.game.topic(name, current())
        link = _paragraph(f'<a href="{escape(topic.id)}">{escape(topic.title)}</a>')
        if self._playing.explained.setdefault(topic.id, moment) != moment or not topic.summary:
            return link
        return link + _paragraph(escape(topic.summary), theme.colours().muted, gap=1)

    def _lesson(self, tutorial: Tutorial) -> str:
        table, lessons = self._playing.table, tutorial.lessons
        done = tutorial.lessons_learnt([table.referee.opening, *(e.after for e in table.entries)])
        if done == len(lessons):
            title, paragraphs = say("Well done"), [tutorial.farewell]
        else:
            lesson = lessons[done]
            title = say("{n} of {all}: {title}", n=done + 1, all=len(lessons), title=lesson.title)
            paragraphs = list(lesson.paragraphs)
        words = "".join(_paragraph(_words(text)) for text in paragraphs)
        return f"{_heading(title, theme.colours().accent)}{words}<hr>"


def _words(text: Text) -> str:
    return escape(tr(text))


def _paragraph(markup: str, colour: str = "", gap: int = 6) -> str:
    style = f"margin: {theme.px(gap)}px 0 0 0; color: {colour or theme.colours().ink}"
    return f'<p style="{style}">{markup}</p>'


def _heading(text: Text, colour: str = "") -> str:
    words = f'<span style="font-size: {theme.px(15)}px; font-weight: 600">{_words(text)}</span>'
    return _paragraph(words, colour, gap=0)


def _list(lines: Iterable[tuple[str, Text]], colour: str = "") -> str:
    colours = theme.colours()
    rows = "".join(
        f'<tr><td width="{theme.px(14)}" style="color: {colour or colours.accent}"><b>{mark}</b>'
        f'</td><td style="color: {colour or colours.ink}">{_words(text)}</td></tr>'
        for mark, text in lines
    )
    return rows and f'<table cellspacing="0" cellpadding="{theme.px(2)}">{rows}</table>'
