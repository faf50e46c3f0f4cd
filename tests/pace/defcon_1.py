"""How a table sets DEFCON 1 up, and what it enters under light tracking."""

from contextlib import closing

from companion.engine import history
from companion.engine.history import Played
from companion.engine.text import joined, say, verbatim
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Income, abilities, facts_of
from companion.games.defcon_1.components.pieces import RESOURCES
from companion.games.defcon_1.components.steps import FOLLOWS
from companion.games.defcon_1.rules import income
from companion.saves.library import Library
from tests.pace.evening import Habits
from ui.games.defcon_1.setup import LAST_SETUP

LIGHT_TABLE = ("turn", "order", "defcon", "defcon_space", "space", "tecsat", "ranking")
LIGHT_BLOC = ("defcon_score", "technologies", "started", "allies", "conceded")


class Defcon1Habits(Habits):
    def remember(self, app, setup, moves):
        last = setup.model_dump(mode="json", exclude={"box"})
        with closing(Library(app.saves)) as library:
            for key, value in {**facts_of(setup.box), LAST_SETUP: last}.items():
                library.remember("defcon-1", key, value)

    def begin(self, app, setup):
        app.click(joined((say("New game"), verbatim("DEFCON 1"))))
        app.click(say("Start the game"))

    def at_level(self, game, setup, moves, light):
        setup, moves = with_the_facts_known(setup, moves)
        if not light or setup.tracking == "light":
            return setup, moves
        table = LightTable(game, setup)
        for entry in history.unfold(game, game.start(setup), map(Played, moves)):
            table.follow(entry)
        table.catch_up(entry.after if moves else game.start(setup))
        return table.setup, table.moves

    def tracked(self, report, light):
        if not light:
            return report
        blocs = {
            bloc: [*(each[key] for key in LIGHT_BLOC), *(each["income"][r] or 0 for r in RESOURCES)]
            for bloc, each in report["blocs"].items()
        }
        phase = FOLLOWS.get(report["phase"], report["phase"])
        return {**{key: report.get(key) for key in LIGHT_TABLE}, "phase": phase, "blocs": blocs}


def with_the_facts_known(setup, moves):
    """A fact's first entry moves to the setup. A correction, or a technology's effect, stays."""
    box, kept = setup.box, []
    for move in moves:
        keys = move.box.keys if isinstance(move, m.BoxFacts) else None
        if keys is None or move.box.tiles or set(keys) & set(box.keys):
            kept.append(move)
        else:
            box = box.merged(move.box)
    return setup.model_copy(update={"box": box}), kept


def moment(state):
    return state.turn, FOLLOWS.get(state.step, state.step)


class LightTable:
    """Watches a game that is tracked in full, and enters what light tracking asks for."""

    def __init__(self, game, setup):
        unknown = Box(income=dict.fromkeys(setup.blocs, Income()))
        self.setup = setup.model_copy(
            update={"tracking": "light", "box": unknown.merged(setup.box)}
        )
        self.game, self.state, self.moves = game, game.start(self.setup), []

    def play(self, move):
        self.state, _ = self.game.apply(self.state, move)
        self.moves.append(move)

    def reach(self, full, bloc=None):
        """The phase that the game is in and, if a bloc is about to act in it, that bloc."""
        while self.state.phase and moment(self.state) != moment(full):
            self.play(m.NextPhase())
        while bloc in self.state.queue[1:] and bloc == full.active:
            self.play(m.Done(bloc=self.state.active))

    def catch_up(self, full):
        if self.state.ending:
            return
        self.reach(full)
        for bloc in full.blocs:
            now = {each: income.income(full, bloc, each) or 0 for each in RESOURCES}
            changed = {r: n for r, n in now.items() if n != income.income(self.state, bloc, r)}
            if changed:
                self.play(m.SetIncome(bloc=bloc, income=changed))

    def follow(self, entry):
        move, before, after = entry.move, entry.before, entry.after
        if after.ending or isinstance(move, m.StartTurn):
            self.catch_up(before)
        if isinstance(move, m.StartTurn):
            self.play(m.StartTurn(order=ahead(self.state.order, after.order)))
        elif entered := worth_entering(before, move):
            takes_a_turn = isinstance(entered, m.Develop | m.SpaceRace | m.Use | m.Mission)
            self.reach(before, entered.bloc if takes_a_turn else None)
            self.play(entered)
        for bloc in after.blocs:
            for _ in range(
                after.count(bloc, "defcon_score") - self.state.count(bloc, "defcon_score")
            ):
                self.reach(before)
                self.play(m.Tension(bloc=bloc))


def ahead(old, new):
    """The fewest clicks that give the new order."""
    heads = (new[:count] for count in range(len(new)))
    return next(head for head in heads if tuple(dict.fromkeys((*head, *old))) == new)


def worth_entering(state, move):
    match move:
        case m.Mission() if move.technology or move.space:
            return m.Mission(bloc=move.bloc, technology=move.technology, space=move.space)
        case m.Use() if "technology" in abilities(state.box)[move.ability].asks:
            return move
        case m.CorrectBloc():
            score = {track: n for track, n in move.counts.items() if track == "defcon_score"}
            kept = {"technologies": move.technologies, "player": move.player, "counts": score}
            light = m.CorrectBloc(bloc=move.bloc, **kept)
            return None if light == m.CorrectBloc(bloc=move.bloc) else light
        case m.Develop() | m.SpaceRace() | m.Allegiance() | m.BoxFacts() | m.CorrectTable():
            return move
        case m.Victory() | m.Concede() | m.EndGame():
            return move
    return None


HABITS = Defcon1Habits()
