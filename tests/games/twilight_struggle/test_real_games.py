"""Scorings, coups and realignments from real players' games."""

import json
from dataclasses import replace
from functools import reduce

import pytest

from companion.games.twilight_struggle.components.cards import CARDS, EDITIONS
from companion.games.twilight_struggle.components.map import COUNTRIES, EMPTY, PRINTED_INFLUENCE
from companion.games.twilight_struggle.components.sides import Pair, other
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules import attacks
from companion.games.twilight_struggle.rules.scoring import score_region
from companion.games.twilight_struggle.rules.space import BOXES
from companion.games.twilight_struggle.state import Effect
from tests.games.twilight_struggle.table import Bench, english

START = Bench().state


@pytest.fixture
def cases(shared):
    lines = (shared / "twilight-struggle" / "real-game-cases.jsonl").read_text().splitlines()
    return lambda kind: [case for case in map(json.loads, lines) if case["case"] == kind]


def board(influence):
    return {**EMPTY, **{country: Pair(*held) for country, held in influence.items()}}


def test_every_real_scoring_gives_the_recorded_points(cases):
    assert len(cases("scoring")) == 256
    for case in cases("scoring"):
        assert score_region(board(case["influence"]), case["region"]).us_net == case["us_net"], case


def test_every_real_coup_leaves_the_recorded_influence(cases):
    assert len(cases("coup")) == 537
    for case in cases("coup"):
        side, country, modifier = case["side"], case["country"], case["modifier"]
        # The cases give a modifier without its cause: these are the events that make it.
        cause = Effect("death_squads", side, 1) if modifier > 0 else Effect("salt", other(side), 1)
        effects = (cause,) * abs(modifier)
        state = replace(START, influence=board({country: case["before"]}), effects=effects)
        after = attacks.after_coup(state, side, country, case["ops"], case["roll"])
        assert list(after) == case["after"], case


def test_every_real_realignment_leaves_the_recorded_influence(cases):
    assert len(cases("realignment")) == 162
    for case in cases("realignment"):
        state = replace(START, influence=board(case["influence"]))
        after = attacks.after_realignment(state, "us", case["country"], tuple(case["rolls"]))
        assert list(after) == case["after"], case


def test_the_map_agrees_with_the_public_data(shared):
    data = json.loads((shared / "twilight-struggle" / "map.json").read_text(encoding="utf-8"))
    assert len(data["countries"]) == len(COUNTRIES) == 84
    for known in data["countries"]:
        country = COUNTRIES[known["id"]]
        assert (country.region, country.stability) == (known["region"], known["stability"])
        assert country.battleground == known["battleground"]
        assert sorted(country.neighbours) == known["neighbours"]
        assert sorted(country.subregions) == known["subregions"]
        assert country.superpower == (known["superpower"] and known["superpower"].lower())
        assert PRINTED_INFLUENCE.get(country.id, (0, 0)) == tuple(known["setup"].values())
    assert [(box.ops, box.roll, box.vp) for box in BOXES["deluxe"]] == [
        (box["ops"], box["roll"][1], (box["vp_first"], box["vp_second"]))
        for box in data["space_race"]
    ]


def test_the_cards_agree_with_the_public_data(shared):
    data = json.loads((shared / "twilight-struggle" / "cards.json").read_text(encoding="utf-8"))
    for known, card in zip(data["cards"], CARDS.values(), strict=True):
        assert (card.number, english(card.name)) == (known["number"], known["en"])
        assert (card.era, card.ops) == (known["era"], known["ops"])
        assert (card.side or "neutral") == known["side"].lower()
        assert (card.starred, card.scoring) == (known["removed_after_event"], known["scoring"])
        assert card.optional or EDITIONS["second"][card.id].number == known["second_edition_number"]


def test_every_whole_real_game_is_legal_and_gives_the_recorded_values(shared):
    files = sorted((shared / "cases" / "twilight-struggle-games").glob("*.json"))
    if not files:
        pytest.skip("the real games, ../shared/cases/twilight-struggle-games, are absent")
    for file in files:
        case = json.loads(file.read_text(encoding="utf-8"))
        game = Bench(**case["setup"])
        for number, move in enumerate(case["moves"], 1):
            game.do(GAME.read_move(move))
            if wanted := case.get("after", {}).get(str(number)):
                assert reported(game, wanted) == wanted, (file.name, number)
        assert reported(game, case["right"]) == case["right"], file.name


def reported(game, paths):
    report = GAME.report(game.state)
    return {
        path: reduce(lambda at, key: at and at.get(key), path.split("."), report) for path in paths
    }
