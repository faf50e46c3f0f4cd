import pytest
from babel.messages.pofile import read_po

from companion.engine.catalogue import Catalogue
from companion.engine.translation import CATALOGUES, GAMES

HEADER = r"""msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\n"

"""


def read(folder, entries, newline="\n"):
    (file := folder / "xx.po").write_text(HEADER + entries, "utf-8", newline=newline)
    return Catalogue([file])


@pytest.mark.parametrize("file", sorted([*CATALOGUES.glob("*.po"), *GAMES.glob("*/*.po")]))
def test_every_catalogue_reads_as_babel_reads_it(file):
    ours = Catalogue([file])
    with file.open("rb") as source:
        translated = [each for each in read_po(source) if each.id and each.string]
    for each in translated:
        if each.pluralizable and all(each.string):
            assert (ours.ngettext(*each.id, 1), ours.ngettext(*each.id, 2)) == each.string[:2]
        elif each.context:
            assert ours.pgettext(each.context, each.id) == each.string
        elif not each.pluralizable:
            assert ours.gettext(each.id) == each.string


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_editor_may_wrap_lines_and_escape_quotes(tmp_path, newline):
    entry = 'msgid ""\n"Say "\n"\\"no\\""\nmsgstr ""\n"Dis\\n"\n"\\"né\\""\n'
    assert read(tmp_path, entry, newline).gettext('Say "no"') == 'Dis\n"né"'


@pytest.mark.parametrize(
    "entry",
    [
        'msgid "Pass"\nmsgstr ""\n',
        '#, fuzzy\n#| msgid "Past"\nmsgid "Pass"\nmsgstr "Passé"\n',
        '#~ msgid "Pass"\n#~ msgstr "Passer"\n',
        'msgctxt "in the mountains"\nmsgid "Pass"\nmsgstr "Col"\n',
    ],
)
def test_a_message_with_no_sure_translation_stays_in_english(tmp_path, entry):
    assert read(tmp_path, entry).gettext("Pass") == "Pass"


def test_a_count_follows_the_language_s_own_rule(tmp_path):
    entry = 'msgid "die"\nmsgid_plural "dice"\nmsgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[2] ""\n'
    catalogue = read(tmp_path, entry)
    assert [catalogue.ngettext("die", "dice", n) for n in (1, 3, 7)] == ["a", "b", "dice"]
