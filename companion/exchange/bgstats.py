"""The link that hands a play to the BG Stats app. We only draw it; nothing here calls it."""

import json
import zlib
from datetime import UTC
from typing import Any
from urllib.parse import quote

from companion import games
from companion.engine.results import Placing
from companion.engine.text import folded
from companion.engine.translation import ENGLISH, translator
from companion.exchange.results import Finish

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="

# Enough to recognise a player, and short enough for five names in any script to fit a QR code.
_NAME_BYTES = 60


def link(finish: Finish) -> str:
    data = json.dumps(_play(finish), ensure_ascii=False, separators=(",", ":"))
    return ADDRESS + quote(data, safe="")


def _play(finish: Finish) -> dict[str, Any]:
    ranking, ended = finish.result.ranking, finish.ended.astimezone(UTC)
    first = finish.story.opener if finish.story else None
    play: dict[str, Any] = {
        "sourceName": "DEFCON Companion",
        "sourcePlayId": finish.identity or f"{finish.game}-{ended:%Y%m%d%H%M%S}",
        "playDate": f"{ended:%Y-%m-%d %H:%M:%S}",
        "game": {
            # In English whatever the window's language, so that plays of one game stay together.
            "name": translator(ENGLISH)(finish.title),
            "sourceGameId": finish.game,
            "highestWins": True,
            "noPoints": all(placing.score is None for placing in ranking),
        },
        "players": [_player(placing, placing.seat.id == first) for placing in ranking],
    }
    if (listing := games.listings().get(finish.game)) and listing.bgg_id:
        play["game"]["bggId"] = listing.bgg_id
    if finish.place:
        play["location"] = _short(finish.place)
    if finish.seconds:
        play["durationMin"] = max(1, round(finish.seconds / 60))
    return play


def _player(placing: Placing, first: bool) -> dict[str, Any]:
    role = translator(ENGLISH)(placing.seat.name)
    name = placing.seat.player or role
    player: dict[str, Any] = {
        "name": _short(name),
        # The same person gets the same id in every game, so BG Stats asks who it is only once.
        "sourcePlayerId": f"{zlib.crc32((folded(name) or name).encode(errors='ignore')):08x}",
        "rank": placing.place,
        "winner": placing.place == 1,
        "startPlayer": first,
    }
    if role != name:
        player["role"] = _short(role)
    if (score := placing.score) is not None:
        player["score"] = int(score) if score == int(score) else float(round(score, 2))
    return player


def _short(name: str) -> str:
    return name.encode(errors="ignore")[:_NAME_BYTES].decode(errors="ignore")
