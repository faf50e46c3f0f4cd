"""An ordinary game of four, and the same game as a group with no box facts would enter it."""

from pathlib import Path

from companion.exchange.records import read_record
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import BORDER, Action
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import geography, price, turns

EVENING = Path(__file__).with_name("evening.json")


def evening():
    record = read_record(EVENING.read_bytes())
    return record.setup, [each.move for each in record.moves]


def as_a_first_game(setup, moves):
    """Each fact is read off the board just as it is needed."""
    board, whole = setup.box_facts, GAME.start(setup)
    setup = setup.model_copy(update={"box_facts": {}})
    state, entered = GAME.start(setup), []

    def play(move):
        nonlocal state
        state = GAME.apply(state, move)[0]
        entered.append(move)

    def read(keys):
        if unknown := [key for key in keys if box.known(state.box, key) is None]:
            play(m.BoxFacts(facts={key: board[key] for key in unknown}))

    for move in moves:
        after = GAME.apply(whole, move)[0]
        for keys in _needs(whole, move, after):
            read(keys)
        if isinstance(move, m.Attack):
            near = geography.touching(whole, move.region) & state.regions.keys()
            move = move.model_copy(update={"neighbours": tuple(sorted(near))})
        play(move)
        while keys := turns.missing_facts(state):
            read(keys)
        whole = after
    return setup, entered


def _needs(state, move, after):
    if isinstance(move, m.Buy | m.Develop):
        row = Action.PURCHASES if isinstance(move, m.Buy) else Action.DEVELOPMENTS
        yield box.space_keys(row, move.column)
    if isinstance(move, m.March) and move.destination != BORDER:
        yield box.region_keys(move.destination)
    if isinstance(move, m.Checks):
        if price.market_key(state, move.sellers) not in box.PRINTED:
            yield [price.market_key(state, n) for n in range(len(state.order) + 1)]
        if move.die:
            yield [f"crash.{face}" for face in range(1, 7)]
        if after.price_space:
            yield [f"price.{n}" for n in range(1, box.last_space(state.box, "price") + 2)]
