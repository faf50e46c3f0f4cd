import gettext
import io

import pytest
from babel.messages.mofile import read_mo

from companion.engine import translation
from companion.engine.catalogue import Catalogue


@pytest.mark.parametrize("language", translation.languages()[1:])
def test_every_message_reads_as_gettext_reads_it(language):
    compiled = translation._compiled(language)
    ours, theirs = Catalogue(compiled), gettext.GNUTranslations(io.BytesIO(compiled))
    messages = [message for message in read_mo(io.BytesIO(compiled)) if message.id]
    assert len(messages) > 3000
    for message in messages:
        if message.pluralizable:
            for n in (0, 1, 2):
                assert ours.ngettext(*message.id, n) == theirs.ngettext(*message.id, n)
        elif message.context:
            asked = message.context, message.id
            assert ours.pgettext(*asked) == theirs.pgettext(*asked)
        else:
            assert ours.gettext(message.id) == theirs.gettext(message.id)


@pytest.mark.parametrize("message", [" before all", "Neither here nor there", "𝔷 after all"])
def test_an_unknown_message_stays_in_english(message):
    french = Catalogue(translation._compiled("fr"))
    assert french.gettext(message) == french.pgettext("a context", message) == message
    assert [french.ngettext(message, "many", n) for n in (0, 1)] == ["many", message]
