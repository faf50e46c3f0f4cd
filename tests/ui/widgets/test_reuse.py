"""What is kept from one input to the next is never out of date."""

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from companion.engine.form_parts import Option
from companion.engine.overview import Figure
from companion.engine.text import verbatim
from ui.shell.teaching.blocks import Block, write
from ui.widgets import theme
from ui.widgets.figures import FigureView
from ui.widgets.forms.chips import OptionChips
from ui.widgets.labels import Paragraph, Prose
from ui.widgets.layout import finish_layouts

# Two options may share their words, and one option may change them.
OFFERS = st.lists(st.dictionaries(st.sampled_from("12345"), st.sampled_from("abc")), max_size=5)


@given(OFFERS)
def test_chips_show_and_pick_their_last_options_whatever_they_held_before(qapp, offers):
    row, picked = OptionChips(), []
    row.picked.connect(picked.append)
    row.resize(600, 40)
    row.show()
    for offer in offers:
        row.light([Option(id, verbatim(words)) for id, words in offer.items()], list(offer)[:1])
        finish_layouts()
        chips = [chip for chip in row.findChildren(QAbstractButton) if chip.isVisible()]
        assert chips == sorted(chips, key=lambda chip: chip.x()), "as a screen reader meets them"
        assert [chip.text() for chip in chips] == list(offer.values())
        assert [chip for chip in chips if chip.isChecked()] == chips[:1]
        picked.clear()
        for chip in chips:
            chip.click()
        assert picked == list(offer)
    row.close()


def test_a_paragraph_is_measured_again_in_new_words_or_a_new_font(qapp):
    paragraph = Paragraph(verbatim("Short"))
    short = paragraph.heightForWidth(120)
    paragraph.set(verbatim("Enough words to take several lines in so narrow a place"))
    long = paragraph.heightForWidth(120)
    paragraph.setFont(theme.font(30))
    assert short < long < paragraph.heightForWidth(120)


def test_the_keyboard_stays_on_its_option_when_the_chips_shift(qapp):
    row, options = OptionChips(), [Option(id, verbatim(id)) for id in "abcde"]
    row.light(options[3:], ())
    row.show()
    row.activateWindow()
    QTest.qWaitForWindowActive(row)
    row.spot("d")[0].setFocus()
    row.light(options, ())
    assert qapp.focusWidget().text() == "d"
    row.close()


def test_a_chip_is_repainted_with_the_pixel_that_a_screen_at_125_per_cent_rounds_it_into(qapp):
    painted = []

    class Row(OptionChips):
        def paintEvent(self, event):
            painted.append(event.rect())

    row, options = Row(), [Option(id, verbatim(id)) for id in "abc"]
    row.resize(600, 60)
    row.light(options, ["b"])
    row.show()
    QTest.qWaitForWindowExposed(row)
    qapp.processEvents()
    painted.clear()
    row.light(options, ())
    qapp.processEvents()
    assert painted[0].contains(row.spot("b")[0].geometry().adjusted(0, 0, 1, 1))
    row.close()


def test_a_chip_looks_pressed_on_the_screen_while_space_is_held(qapp):
    row = OptionChips()
    row.light([Option("a", verbatim("a"))], ())
    row.show()
    QTest.qWaitForWindowActive(row)

    def on_screen():
        qapp.processEvents()
        return row.screen().grabWindow(row.winId()).toImage()  # `grab` would paint it afresh

    before = on_screen()
    QTest.keyPress(row.spot("a")[0], Qt.Key.Key_Space)
    assert on_screen() != before
    QTest.keyRelease(row.spot("a")[0], Qt.Key.Key_Space)
    row.close()


WORDS = st.lists(st.sampled_from(["a", "well-kept", "Türkiye", "→", "\n", "12"]), max_size=20)


@given(WORDS.map(" ".join), st.integers(60, 500))
def test_prose_is_as_high_as_any_paragraph_of_its_width(qapp, words, width):
    heights = {kind(verbatim(words)).heightForWidth(width) for kind in (Prose, Paragraph)}
    assert len(heights) == 1


BLOCKS = st.builds(
    Block,
    st.sampled_from(["One", "<b>Two</b>", "Three\nlines"]),
    st.sampled_from(["ink", "muted"]),
    gap=st.sampled_from([0, 0.4]),
    heading=st.sampled_from([0, 1.25]),
    mark=st.sampled_from(["", "1"]),
    link=st.sampled_from(["", "rule"]),
)


@given(*[st.lists(BLOCKS, min_size=1, max_size=4)] * 2)
def test_a_card_that_is_written_over_reads_as_if_written_afresh(qapp, before, after):
    reused, fresh = QTextDocument(), QTextDocument()
    write(reused, before, 13)
    write(reused, after, 13, before)
    write(fresh, after, 13)
    assert reused.toHtml() == fresh.toHtml()
    assert all(block.words in reused.toPlainText() for block in after)


def test_a_painted_button_has_its_latest_tooltip_for_whoever_points_at_it(qapp):
    def figure(n):
        return Figure(verbatim("Score"), verbatim(n), (verbatim(f"{n - 1} + 1"),))

    view = FigureView(figure(2))
    view.set(figure(3))
    view.show()
    QTest.mouseMove(view.windowHandle(), view.rect().center())
    assert view.toolTip() == "Score: 3\n2 + 1"
    view.set(figure(4))
    assert view.toolTip() == "Score: 4\n3 + 1"
    view.close()
