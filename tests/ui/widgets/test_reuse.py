"""What is kept from one input to the next is never out of date."""

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QAbstractButton

from companion.engine.form_parts import Option
from companion.engine.text import verbatim
from ui.widgets import theme
from ui.widgets.forms.chips import OptionChips
from ui.widgets.labels import Paragraph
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
