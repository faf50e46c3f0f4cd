"""The readers against each real game: its released records, and its own score sheet."""

import json
from argparse import Namespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import games
from companion.engine.errors import Refusal
from companion.engine.translation import languages, translator
from companion.exchange.records import read_record, replay, write_record
from companion.exchange.sheets import read_sheet
from tests.exchange.mangling import mangled_bytes, mangled_data
from tests.released.keep import folders, states_in

SHEETS = {
    "twilight-struggle": (
        b"country,us,ussr\nThailand,2,0\ncuba,,3\n",
        Namespace(formosan_resolution=True, shuttle_diplomacy=True),
    ),
    "defcon-1": (
        b"bloc,named_held,named_total,other_held,other_total\nchina,5,6,2,4\nfrance,1,3,0,0\n",
        Namespace(),
    ),
    "defcon": (
        b"power,reputation,territories,capitals,foreign\namerica,watched,10,1,2\neurasia,9,7,1,\n",
        Namespace(tie_by="box"),
    ),
    "one-more-barrel": (
        b"player,cash,barrels,contracts,pacifism,regions,influence\n"
        b"Ada,10.5,3,12,7,3,0\nBen,4,0,0,3,2,2\nCy,20,1,0,4,0,5\n",
        Namespace(oil_price="2.5", government_oil="35"),
    ),
}


def assert_clear(refusal):
    assert all(10 < len(translator(language)(refusal.text)) < 600 for language in languages())


@pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)
def test_a_mangled_record_is_replayed_or_clearly_refused(folder):
    states = states_in(folder)
    id = min(states, key=lambda id: abs(states[id]["moves"] - 40))
    good = json.loads((folder / f"{id}.json").read_bytes())

    @settings(max_examples=80)
    @given(mangled_data(good))
    def check(data):
        try:
            record = read_record(json.dumps(data))
            state = replay(record)
        except Refusal as refusal:
            assert_clear(refusal)
        else:
            assert replay(read_record(write_record(record))) == state

    check()


@pytest.mark.parametrize("game", SHEETS)
@settings(max_examples=100)
@given(st.data())
def test_a_mangled_sheet_is_scored_or_clearly_refused(game, data):
    sheet, options = SHEETS[game]
    score = next(command for command in games.load(game).commands() if command.verb == "score")
    assert score.run(options, read_sheet(sheet, score.columns)).lines
    try:
        report = score.run(options, read_sheet(data.draw(mangled_bytes(sheet)), score.columns))
    except Refusal as refusal:
        assert_clear(refusal)
    else:
        assert any(map(translator("fr"), report.lines))
