from PySide6.QtWidgets import QApplication, QLabel

from companion.engine.text import verbatim
from ui.widgets.labels import Paragraph
from ui.widgets.layout import column, finish_layouts, holder, scrolling


def test_a_scroll_bar_comes_and_goes_before_the_next_paint(qtbot):
    area = scrolling(Paragraph(verbatim("\n".join("abcdef"))))
    window = holder(column(area, neighbour := QLabel()))
    qtbot.addWidget(window)
    window.resize(200, 400)
    window.show()
    for crowded in (True, False, True):
        QApplication.processEvents()
        neighbour.setFixedHeight(320 if crowded else 10)
        finish_layouts()
        assert area.verticalScrollBar().isVisible() == crowded
