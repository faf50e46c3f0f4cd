"""A game to try rules on. Every move goes through the rules' own checks."""

from companion.engine.errors import Objected
from companion.engine.translation import translator
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.cards import CARDS
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.setup import Setup

english = translator("en")


class Bench:
    def __init__(self, rules=GAME.rules, **setup):
        self.setup = Setup(**setup)
        self.state = GAME.under(rules).start(self.setup)
        self.moves, self.facts = [], []

    def do(self, move):
        after, facts = GAME.apply(self.state, move)
        if not move.overruled and (objections := list(GAME.check(self.state, move))):
            raise Objected(objections)
        self.state, self.facts = after, [english(fact.words) for fact in facts]
        self.moves.append(move)
        return self

    def against(self, kind, **fields):
        """The codes of the objections to an answer by the side that is asked."""
        move = kind(**{"side": self.asked.side, **fields})
        GAME.apply(self.state, move)
        return [objection.code for objection in GAME.check(self.state, move)]

    def advice(self, kind, **fields):
        move = kind(side=self.asked.side, **fields)
        return [english(words) for words in GAME.advise(self.state, move)]

    def answer(self, kind, **fields):
        return self.do(kind(**{"side": self.asked.side, **fields}))

    def correct(self, **fields):
        return self.do(moves.Correct(**fields))

    def headlines(self, ussr, us):
        self.do(moves.Headline(side="ussr", card=ussr))
        return self.do(moves.Headline(side="us", card=us))

    def play(self, card, use="event", **fields):
        return self.answer(moves.Play, card=card, use=use, **fields)

    def ops(self, card):
        return self.play(card, "ops")

    def idle(self, card="olympic_games"):
        """Spends an action round on nothing, and leaves the card free for another."""
        self.ops(card).skip()
        return self if self.ending else self.correct(cards={card: "unseen"})

    def place(self, *countries):
        return self.answer(moves.Place, countries=countries)

    def coup(self, country, die, **fields):
        return self.answer(moves.Coup, country=country, die=die, **fields)

    def realign(self, country, us, ussr, **fields):
        return self.answer(moves.Realign, country=country, dice=(us, ussr), **fields)

    def pick(self, *countries):
        return self.answer(moves.Pick, countries=countries)

    def choose(self, option):
        return self.answer(moves.Choose, option=option)

    def name(self, *cards, **fields):
        return self.answer(moves.NameCards, cards=cards, **fields)

    def roll(self, *dice):
        return self.answer(moves.Roll, dice=dice)

    def skip(self):
        return self.answer(moves.Skip)

    def __getitem__(self, country):
        return tuple(self.state.influence[country])

    @property
    def board(self):
        return {country: tuple(held) for country, held in self.state.influence.items() if any(held)}

    @property
    def asked(self):
        return question(self.state)

    @property
    def legal(self):
        return set(self.asked.legal(self.state))

    @property
    def left(self):
        return self.asked.left(self.state)

    @property
    def now(self):
        return self.state.turn, self.state.round, self.state.phasing

    @property
    def effects(self):
        return {effect.card for effect in self.state.effects}

    @property
    def ending(self):
        return self.state.ending and (self.state.ending.winner, self.state.ending.reason)

    def targets(self, way):
        return set(self.asked.targets(self.state, way))


def table(side="ussr", *, setup=None, effects=(), **fields):
    """An empty map in the Late War, with `side` to play. Keywords are countries or corrections."""
    influence = {country: fields.pop(country, (0, 0)) for country in COUNTRIES}
    lasting = [
        moves.InEffect(card=e) if isinstance(e, str) else moves.InEffect(**e) for e in effects
    ]
    bench = Bench(**{"optional_cards": True, **(setup or {})})
    fields = {"turn": 8, "round": 1, "phasing": side, **fields}
    return bench.correct(influence=influence, effects=lasting, **fields)


def event(card, side=None, **fields):
    """That card has just been played for its event."""
    return table(side or CARDS[card].side or "ussr", **fields).play(card)
