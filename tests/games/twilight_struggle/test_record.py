"""The example in the documentation is a legal record."""

import json
import re
from pathlib import Path

from companion.games.twilight_struggle.game import GAME
from tests.games.twilight_struggle.table import Bench

PAGE = Path(__file__).parents[3] / "docs" / "twilight-struggle-record.md"


def test_the_documented_record_replays_and_every_reported_field_is_documented():
    page = PAGE.read_text(encoding="utf-8")
    record = json.loads(re.search(r"```json(.*?)```", page, re.DOTALL)[1])
    game = Bench(**record["setup"])
    for move in record["moves"]:
        game.do(GAME.read_move(move))
    report = GAME.report(game.state)
    assert (report["influence"]["iran"], report["defcon"]) == ([0, 2], 4)
    assert report["waiting"] == {"side": "us", "kind": "play", "event": None}
    assert [field for field in report if f"`{field}`" not in page] == []
