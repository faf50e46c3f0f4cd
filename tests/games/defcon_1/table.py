"""A table to test on. Its box facts are made up, except those that the rulebook gives."""

from companion.engine.deciding import Filled, offered
from companion.engine.forms import FormContext
from companion.engine.recalling import ways
from companion.engine.referee import Referee
from companion.engine.translation import translator
from companion.games.defcon_1 import moves
from companion.games.defcon_1.box import BOOK, Box, Cost, Income, Level, NamedArea, Program, Stock
from companion.games.defcon_1.components.pieces import BLOCS
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import income
from companion.games.defcon_1.setup import Setup

AA, WP, FR, NAM, PRC = BLOCS

BOX = Box(
    opening=dict.fromkeys(BLOCS, Stock(influence=5, research=5, oil=5, uranium=3)),
    limits=dict.fromkeys(BLOCS, Stock(influence=10, research=10, oil=10, uranium=10)),
    income=dict.fromkeys(BLOCS, Income(influence=2, research=3, oil=2, uranium=1, factory=1)),
    levels=dict.fromkeys("5432", Level(spaces=3)),
    costs={
        f"{bloc}.{key}": Cost(first=0 if key == "light_units" else 1)
        for bloc in BLOCS
        for key, technology in TECHNOLOGIES.items()
        if technology.bloc in (None, bloc) and f"costs.{bloc}.{key}" not in BOOK
    }
    | {
        "france.a_bomb": Cost(first=1, requires="civil_nuclear"),
        "france.h_bomb": Cost(first=1, requires="a_bomb"),
        "warsaw_pact.tsar_bomba": Cost(first=1, from_space=True),
    },
    space={
        "1": Program(owner=WP),
        "2": Program(owner=AA, technology="nasa"),
        "3": Program(owner=WP, technology="tsar_bomba"),
        "4": Program(owner=FR, satellite=True),
        "5": Program(satellite=True),
        "6": Program(owner=PRC, satellite=True, last=True),
    },
)
MAP = BOX.merged(
    Box(
        areas={
            "Congo": NamedArea(yields=("uranium",), idle_factory=True),
            "Cuba": NamedArea(yields=("influence",)),
            "Polska": NamedArea(yields=("oil",), colour=WP),
            "Rossiya I": NamedArea(yields=("factory",), colour=WP, core=True),
            "USA I": NamedArea(yields=("factory",), colour=AA, core=True),
        }
    )
)


class Table:
    """In turn 1, at `step`, with `bloc` to play."""

    def __init__(
        self,
        step="research",
        bloc=None,
        defcon=5,
        box=BOX,
        blocs=tuple(BLOCS),
        rules=GAME.rules,
        **setup,
    ):
        self.referee = Referee(GAME.under(rules), Setup(blocs=blocs, box=box, **setup))
        if self.state.setup.rules.wildcard:
            self.play(moves.Allegiance(ally=WP))
        self.play(moves.StartTurn(), moves.CorrectTable(defcon=defcon))
        self.go(step, bloc)

    @property
    def state(self):
        return self.referee.state

    def play(self, *played, **options):
        self.referee.play(*played, **options)

    def go(self, step, bloc=None):
        self.play(moves.CorrectTable(step=step, active=bloc))

    def give(self, bloc, *technologies, unstable=None, **counts):
        developed = dict.fromkeys(technologies, "developed")
        self.play(
            moves.CorrectBloc(bloc=bloc, technologies=developed, counts=counts, unstable=unstable)
        )

    def end_turn(self):
        while self.state.phase:
            self.play(moves.NextPhase())

    def next_turn(self):
        self.end_turn()
        self.play(moves.StartTurn())

    def objections(self, move):
        seen = self.referee.preview(move)
        assert seen.impossible is None, seen.impossible
        return [objection.code for objection in seen.objections]

    def count(self, bloc, *tracks):
        counts = tuple(self.state.count(bloc, track) for track in tracks)
        return counts if len(counts) > 1 else counts[0]

    def income(self, bloc, icon):
        return income.income(self.state, bloc, icon)


english = translator("en")


def told(table, move):
    return [english(fact.words) for fact in table.referee.preview(move).consequences]


def reminders(table):
    return [english(line) for line in GAME.guide(table.state).reminders]


def form(table, address, answers=None, phone=None):
    [decision] = [d for d in offered(GAME, table.state, phone) if d.address == address]
    return Filled(GAME, table.state, decision, answers or {}, FormContext(phone))


def assert_recalled(table, *moves):
    found = [way.button.moves for way in ways(GAME, table.state, moves)]
    assert moves in found
