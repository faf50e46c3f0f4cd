"""Whatever a release exported passes `replay`, however strict the rules have since become."""

import json

import pytest

from companion.exchange.records import read_record, replay
from tests.released.keep import folders, known_part, states_in


@pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)
def test_every_released_export_passes_replay(folder):
    for id, released in states_in(folder).items():
        record = read_record((folder / f"{id}.json").read_bytes())
        report = json.loads(json.dumps(record.game.report(replay(record)), default=float))
        assert known_part(report, released["report"]) == released["report"]
