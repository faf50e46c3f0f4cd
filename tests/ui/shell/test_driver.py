"""The other tests are only as good as what the driver notices."""

import pytest

from companion.engine.text import say, verbatim
from tests import wording
from ui.widgets.labels import Label
from ui.widgets.layout import STRETCH, column, scrolling


def show(app, *words):
    labels = [Label(verbatim(each)) for each in words]
    app.window.stack.push(lambda: scrolling(column(*labels, STRETCH)))
    app.settle()
    return labels


def test_only_whole_words_and_figures_are_seen(app):
    show(app, "Round 12", "USSR −3", "4.5 GDP")
    assert all(map(app.sees, ["Round 12", "−3", "4.5"]))
    assert not any(map(app.sees, ["Round 1", "US", "3", "4", "5 GDP"]))


def test_a_name_for_screen_readers_is_not_seen(app):
    show(app, "Shown")[0].parentWidget().setAccessibleName("Spoken")
    assert not app.sees("Spoken")


def test_words_out_of_view_pass_neither_for_seen_nor_for_absent(app):
    show(app, *["Line"] * 60, "Last")
    with pytest.raises(AssertionError, match="out of view"):
        app.sees("Last")
    assert app.scroll_to("Last")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("New game", "untranslated"),
        ("{who} gagne", "unfilled"),
        ("west_germany", "raw id"),
        ("Power.USA", "raw id"),
    ],
)
def test_words_that_were_not_meant_for_a_reader_are_faults(launch, words, fault):
    app = launch(language="fr")
    show(app, words)
    assert [found.startswith(fault) for found in app.faults()] == [True]


def test_a_caption_clipped_by_a_fixed_width_is_a_fault(app):
    show(app, "A long caption")[0].setFixedWidth(30)
    app.settle()
    assert app.faults() == ["clipped caption: Label 'A long caption'"]


def test_a_message_that_no_catalogue_has_is_a_fault_however_deep():
    assert wording.faults(say("{who} won", who=say("Nobody at all"))) != []
    assert wording.faults(say("Games are saved in {file}", file="x")) == []
