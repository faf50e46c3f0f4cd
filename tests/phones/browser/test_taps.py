"""Three phones enter a recorded game of DEFCON, and their taps are counted."""

from collections import Counter
from pathlib import Path

import pytest

from companion.engine import history
from companion.engine.forms import FormContext
from companion.engine.history import Played
from companion.engine.recalling import ways
from companion.exchange.records import read_record
from companion.games.defcon.components import Phase
from companion.games.defcon.decisions.shopping import TRACKED
from companion.games.defcon.moves import Buy, Done, NextPhase
from tests.phones.browser.handling import Phone, chromium, needs_chromium
from tests.phones.evening import laptop_with
from tests.phones.house import asynchronous
from tests.phones.stranger import questions

pytestmark = needs_chromium
RECORD = Path(__file__).parents[2] / "games/defcon/records/three-powers-armageddon.json"


def turn_by_turn(game, setup, moves):
    """On phones each power confirms its basket whole, and ends its own turn."""
    state, baskets = game.start(setup), {}
    for move in moves:
        if isinstance(move, Buy):
            asked = {i: n for i, n in move.items.items() if i in TRACKED or not setup.options.light}
            baskets[move.power] = baskets.get(move.power, Counter()) + Counter(asked)
            continue
        phase, steps = state.phase, [move]
        if isinstance(move, NextPhase) and phase is not Phase.INITIATIVE:
            steps = [Done(power=power) for power in state.order if power not in state.finished]
        for step in steps:
            items = isinstance(step, Done) and baskets.pop(step.power, None)
            for each in [Buy(power=step.power, items=items), step] if items else [step]:
                state, _ = game.apply(state, each)
                yield each


def next_tap(form, wanted):
    """The id of a control that brings the form nearer to the wanted answers."""
    for question in questions(form["parts"]):
        id, now = question["id"], question["answer"]
        if (goal := wanted.get(id, now)) == now:
            continue
        if question["kind"] == "switch":
            return f"switch-{id}"
        if question["kind"] in ("several", "sequence"):
            return f"{id}={next(each for each in goal if each not in (now or ()))}"
        if question["kind"] == "amount" and not (question["look"] or question["typed"]):
            return f"{id}-{'more' if goal > now else 'less'}"
        return f"chosen-{id}" if question["searched"] and now else f"{id}={goal}"
    return None


async def enter(phone, way):
    before, address = phone.view["mark"], way.filled.decision.address
    offer = next(o["id"] for o in phone.view["offers"] if o["id"].partition("@")[0] == address)
    if not phone.view["form"] or phone.view["form"]["offer"] != offer:
        await phone.tap_on(f"offer-{offer}")
    while await phone.calm() or phone.view["mark"] == before:
        tap = next_tap(phone.view["form"], way.filled.answers)
        await phone.tap_on(tap or f"button-{way.button.id}")


async def enter_moves(game, setup, phones, moves):
    """Keeps its own state, so the laptop may be another process."""
    state, moves = game.start(setup), list(moves)
    phone = next(iter(phones.values()))
    while moves:
        if isinstance(moves[0], NextPhase):
            for phone in phones.values():
                await phone.tap_on("button-ready")
                await phone.calm()
            count = 1
        else:
            seat, mark = game.actor(moves[0]), phone.view["mark"]
            found = ways(game, state, moves, FormContext(seat, frozenset(phones)))
            way = min(found, key=lambda way: (-way.count, way.filled.decision.when))
            phone, count = phones[seat], way.count
            await phone.catch_up(mark)
            await enter(phone, way)
        state = history.preview(game, state, moves[:count]).after
        del moves[:count]


def three_players(light):
    record = read_record(RECORD.read_bytes())
    options = record.setup.options.model_copy(update={"quick_shop": light})
    game, setup = record.game, record.setup.model_copy(update={"options": options})
    moves = list(turn_by_turn(game, setup, [played.move for played in record.moves]))
    return game, setup, moves


@pytest.mark.long
@pytest.mark.parametrize(("light", "most"), [(False, 276), (True, 262)], ids=["full", "light"])
@asynchronous
async def test_a_three_player_game_takes_few_taps(tmp_path, light, most):
    game, setup, moves = three_players(light)
    *_, last = history.unfold(game, game.start(setup), map(Played, moves))
    async with laptop_with(tmp_path, game, setup) as laptop, chromium() as browser:
        referee = laptop.referee
        phones = {
            seat: await Phone.scan(browser, laptop.link(seat), seat=seat) for seat in laptop.seats
        }
        await enter_moves(game, setup, phones, moves)
    assert game.report(referee.state) == game.report(last.after)
    taps = sum(phone.taps for phone in phones.values())
    print(f"{taps} taps")
    assert taps <= most
