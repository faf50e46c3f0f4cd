"""How a table enters DEFCON, and what its light level leaves out."""

from companion.engine import history
from companion.engine.history import Played
from companion.engine.text import say
from companion.games.defcon import moves as m
from companion.games.defcon import remembered
from companion.games.defcon.box import HIT_FACES, names_key
from companion.games.defcon.components import Phase
from companion.games.defcon.decisions.shopping import TRACKED
from tests.pace.evening import Habits
from ui.shell.facts import RememberedFacts


class Defcon(Habits):
    def remember(self, app, setup, moves):
        facts = RememberedFacts(app.window.storage, "defcon")
        remembered.keep_setup(facts, setup)
        facts.remember(HIT_FACES.key, setup.hit_faces)
        for colour, names in setup.tile_names.items():
            facts.remember(names_key(colour), list(names))

    def begin(self, app, setup):
        app.click(say("New game"), nth=0)
        app.click(say("Start the game"))

    def at_level(self, game, setup, moves, light):
        if not light:
            return setup, moves
        entries = history.unfold(game, game.start(setup), map(Played, moves))
        return setup.model_copy(update={"options": _light(setup.options)}), list(
            _lightened(entries)
        )

    def tracked(self, report, light):
        untracked = ("budget", "forces") if light else ()
        powers = {
            power: {name: value for name, value in figures.items() if name not in untracked}
            for power, figures in report["powers"].items()
        }
        return report | {"powers": powers}


def _light(options):
    return options.model_copy(update={"quick_shop": True, "track_forces": False})


def _lightened(entries):
    sheet = {}
    for entry in entries:
        move, before, after = entry.move, entry.before, entry.after
        shopping = before.phase is Phase.INVESTMENT
        if shopping and isinstance(move, m.Buy | m.GiveBack | m.Done | m.NextPhase):
            # A card is entered as it is played. The sheet is filled in meanwhile, and played last.
            bought = after if after.phase is Phase.INVESTMENT else before
            sheet = {power: own.basket.bought for power, own in bought.powers.items()}
            if after.phase is not Phase.INVESTMENT:
                yield from _shop(before.order, sheet, closed=True)
                sheet = {}
        elif isinstance(move, m.Done):
            # Nobody's turn is entered on the page between two rounds, unless a card hangs on it.
            yield from [m.NextPhase()] * (after.phase is not before.phase)
        elif isinstance(move, m.Settings) and move.options:
            yield move.model_copy(update={"options": _light(move.options)})
        elif isinstance(move, m.LandAttack):
            yield move.model_copy(update={"attackers": None})
        elif not isinstance(move, m.Losses | m.Garrison | m.Redeploy):
            yield move
    if sheet:
        done = [power for power in after.order if power in after.finished]
        yield from _shop(done, sheet, closed=True)
        yield from _shop([power for power in after.order if power not in done], sheet, closed=False)


def _shop(order, sheet, closed):
    for power in order:
        if items := {item: n for item in TRACKED if (n := sheet[power].get(item))}:
            yield m.Buy(power=power, items=items)
        if closed:
            yield m.Done(power=power)


HABITS = Defcon()
