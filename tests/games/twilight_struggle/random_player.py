"""A player who makes random legal moves, for the conformance suite and the window's tests."""

from companion.engine.dice import roll
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDES
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.missile_crisis import defusals
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.setup import Options, Setup


def random_setup(rng):
    edition = rng.choice(["deluxe", "deluxe", "second"])
    return Setup(
        players={"us": "Ada"},
        edition=edition,
        optional_cards=edition == "deluxe" and rng.random() < 0.7,
        tournament=rng.random() < 0.5,
        bid=rng.choice([0, 0, 2]),
        handicap=rng.choice([0, 2]),
        options=Options(**{name: rng.random() < 0.3 for name in Options.model_fields}),
    )


def choose(state, rng):
    """It thinks again before ending the game, so that most games reach the Late War."""
    for _ in range(12):
        move = any_move(state, rng)
        if not GAME.apply(state, move)[0].ending:
            break
    return move


def any_move(state, rng):
    if rng.random() < 0.01:
        influence = {rng.choice(list(COUNTRIES)): (rng.randint(0, 4), rng.randint(0, 4))}
        return moves.Correct(influence=influence, vp=state.vp // 2, china=rng.choice(SIDES))
    if state.resolving and rng.random() < 0.03:
        return moves.Resolved()
    if (exits := defusals(state)) and rng.random() < 0.3:
        return rng.choice(exits)
    return answer(state, rng)


def answer(state, rng):
    asked = question(state)
    side, legal = asked.side, list(asked.legal(state))
    if asked.kind == "dice":
        return moves.Roll(side=side, dice=roll(len(asked.rollers), rng))
    if not legal or (asked.skip_label(state) and rng.random() < 0.15):
        return moves.Skip(side=side)
    match asked.kind:
        case "headline":
            return moves.Headline(side=side, card=_card(state, legal, rng))
        case "play":
            card = _card(state, legal, rng)
            return moves.Play(side=side, card=card, use=rng.choice(asked.uses(state, card)))
        case "choice":
            return moves.Choose(side=side, option=rng.choice(legal))
        case "cards":
            count = min(len(legal), rng.randint(*asked.limits(state)))
            return moves.NameCards(side=side, cards=rng.sample(legal, count))
        case "countries":
            return moves.Pick(side=side, countries=_picks(state, asked, rng))
    way = rng.choice(legal)
    if way == "influence":
        return moves.Place(side=side, countries=_picks(state, asked, rng))
    country = rng.choice(asked.targets(state, way))
    if way == "coup":
        return moves.Coup(side=side, country=country, die=roll(1, rng)[0])
    return moves.Realign(side=side, country=country, dice=roll(2, rng))


def _card(state, legal, rng):
    """Cards known to be in a hand go first, as they would at a real table."""
    return rng.choice([card for card in legal if state.piles.get(card) == "held"] or legal)


def _picks(state, asked, rng):
    picks = []
    while legal := asked.picking(state, picks).legal:
        picks.append(rng.choice(legal))
    return picks
