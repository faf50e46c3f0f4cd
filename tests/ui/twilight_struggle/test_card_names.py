"""The list of cards shows every name whole."""

import pytest

from companion.engine.translation import languages
from companion.games.twilight_struggle.components.cards import CARDS
from tests.ui.twilight_struggle.positions import begin
from ui.games.twilight_struggle.board import cards
from ui.games.twilight_struggle.board.lettering import fits
from ui.widgets.language import tr
from ui.widgets.picker import Picker


@pytest.mark.parametrize("language", languages())
def test_no_name_is_cut_or_squeezed_in_the_smallest_window(launch, monkeypatch, language):
    written = []

    def write(painter, box, words, face, colour, align=None):
        if align:
            written.append(words)
            assert fits(words, face, box.width()), words

    app = launch(language=language)
    begin(app)
    (picker,) = app.shown(Picker)
    cell = picker.list.visualItemRect(picker.list.item(0))
    canvas = cards.Canvas(cell.width(), cell.height(), 1, "dark", language)
    with monkeypatch.context() as patch:
        patch.setattr(cards, "write", write)
        for card in CARDS.values():
            written.clear()
            cards._lettered.__wrapped__(canvas, card, True, None)
            assert "".join(written).replace(" ", "") == tr(card.name).replace(" ", "")
