"""A game's rules, to browse or search, with the book and our rulings told apart."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QListWidget, QListWidgetItem, QWidget

from companion import games
from companion.engine.game import AnyGame
from companion.engine.reference import Topic, contents
from companion.engine.search import related, search
from companion.engine.text import folded, say, say_n, verbatim
from ui.shell.common.file_dialogs import save_as
from ui.shell.reference.aid import aid_pdf
from ui.shell.reference.article import article
from ui.widgets import theme
from ui.widgets.buttons import ENTER, Button, shortcut
from ui.widgets.inputs import Field
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import current, tr
from ui.widgets.layout import STRETCH, Slot, centred, column, flow, panel, row, scrolling
from ui.widgets.theme import px

_TOPIC = Qt.ItemDataRole.UserRole
_BROWSING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class ReferenceView(QWidget):
    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.topic: Topic | None = None
        self._game = game
        self._topics = {topic.id: topic for topic in game.reference(current())}
        self._search = Field(say("Search the rules"), on_change=self._narrow)
        self._search.installEventFilter(self)
        self._list = QListWidget()
        self._list.setAccessibleName(tr(say("Topics")))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setWordWrap(True)
        self._list.currentItemChanged.connect(self._read)
        self._page = Slot()
        self._reading = scrolling(self._page)
        self._reading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._reading.setAccessibleName(tr(say("The rule")))
        aid = Button(say("Player aid (PDF)"), self._save_aid) if game.player_aid() else None
        index = panel(self._search, (self._list, 1), aid, margin=10)
        index.setFixedWidth(px(310))
        body = row(index, (self._reading, 1), gap=20)
        self.setLayout(column(centred(body, 1100), margin=12))
        self.setFocusProxy(self._search)
        shortcut(self, "Ctrl+F", self._search.setFocus)
        self._narrow()

    def show_topic(self, id: str) -> None:
        """An unknown id opens the contents."""
        self._search.clear()
        for index in range(self._list.count()):
            if (item := self._list.item(index)).data(_TOPIC) == id:
                self._list.setCurrentItem(item)
                self._list.scrollToItem(item, QListWidget.ScrollHint.PositionAtCenter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in _BROWSING:
                self._list.keyPressEvent(event)
            return event.key() in (*_BROWSING, *ENTER)
        return False

    def _narrow(self) -> None:
        self._list.clear()
        if folded(self._search.value):
            found = search(self._game, current(), self._search.value)
            chapters = {tr(say_n("{n} topic found", "{n} topics found", len(found))): found}
        else:
            chapters = contents(self._topics.values())
        for chapter, topics in chapters.items():
            heading = QListWidgetItem(chapter.upper(), self._list)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(theme.font(11, bold=True))
            heading.setForeground(theme.tinted(theme.colours().accent, 1))
            for topic in topics:
                QListWidgetItem(topic.title, self._list).setData(_TOPIC, topic.id)
        self._list.setCurrentRow(1)
        if self._list.count() < 2:
            self.topic = None
            advice = say("No rule mentions that. Try one word, or the name of a card.")
            self._page.put(column(Paragraph(advice, "muted"), STRETCH, margin=12))

    def _read(self, item: QListWidgetItem | None) -> None:
        if item is None or (topic := self._topics.get(item.data(_TOPIC))) is None:
            return
        self.topic = topic
        self._page.put(column(article(self._game, topic), self._related(topic), STRETCH, gap=16))
        self._reading.verticalScrollBar().setValue(0)

    def _related(self, topic: Topic) -> QBoxLayout | None:
        links = [self._link(other) for other in related(self._game, current(), topic)]
        return column(Label(say("See also"), "caption"), flow(*links[:8]), gap=6) if links else None

    def _link(self, topic: Topic) -> Button:
        return Button(verbatim(topic.title), lambda: self.show_topic(topic.id), "chip")

    def _save_aid(self) -> None:
        game, title = self._game, games.title(self._game.id)
        name = "-".join(folded(tr(say("{game}: player aid", game=title))).split()) + ".pdf"
        caption = say("Player aid (PDF)")
        save_as(self, caption, name, lambda: aid_pdf(title, game.player_aid()))
