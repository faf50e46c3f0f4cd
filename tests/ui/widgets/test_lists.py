from hypothesis import given
from hypothesis import strategies as st

from companion.engine.text import verbatim
from ui.widgets.lists import Line, Lines


@given(st.lists(st.lists(st.sampled_from("abcde"), max_size=7), max_size=5))
def test_a_list_shows_exactly_its_last_lines_whatever_it_held_before(qapp, offers):
    view = Lines(verbatim("Letters"))
    for letters in offers:
        view.set(map(Line, letters))
        assert [view.item(row).text() for row in range(view.count())] == letters
        assert view.lines == [Line(letter) for letter in letters]


def test_a_line_grows_taller_when_its_list_narrows(qtbot):
    view = Lines(verbatim("Log"))
    qtbot.addWidget(view)
    view.set([Line("A headline that is long enough to wrap in a narrow list")])
    view.resize(600, 200)
    view.show()
    wide = view.sizeHintForRow(0)
    view.resize(150, 200)
    assert view.sizeHintForRow(0) > wide
