"""How a table enters DEFCON, and what its light level leaves out."""

from collections import Counter

from companion.engine import history
from companion.engine.history import Played
from companion.engine.text import say
from companion.games.defcon import moves as m
from companion.games.defcon import remembered
from companion.games.defcon.box import HIT_FACES, names_key
from companion.games.defcon.components import Card, Phase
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
    """A card is entered as it is played. The shop is filled in meanwhile, and played last."""
    shop = []
    for entry in entries:
        move, before, after = entry.move, entry.before, entry.after
        if before.phase is Phase.INVESTMENT and isinstance(move, m.Buy | m.GiveBack | m.Done):
            shop.append(move)
            if after.phase is not before.phase:
                yield from _tracked_only(shop, before)
        elif before.phase is Phase.INVESTMENT and isinstance(move, m.NextPhase):
            shop += [m.Done(power=power) for power in before.order if power not in before.finished]
            yield from _tracked_only(shop, before)
        elif isinstance(move, m.Done):
            # Nobody's turn is entered on the page between two rounds.
            yield from [m.NextPhase()] * (after.phase is not before.phase)
        elif isinstance(move, m.Settings) and move.options:
            yield move.model_copy(update={"options": _light(move.options)})
        elif isinstance(move, m.LandAttack):
            yield move.model_copy(update={"attackers": None})
        elif isinstance(move, m.PlayCard) and move.card is Card.TREASON:
            yield move.model_copy(update={"traitors": (), "victim": None})
        elif not isinstance(move, m.Losses | m.Garrison | m.Redeploy):
            if isinstance(move, m.Correction | m.EndGame):  # these bear on what has been bought
                yield from _tracked_only(shop, before)
            yield move
    if shop:
        yield from _tracked_only(shop, after)


def _tracked_only(shop, state):
    """Empties the list. A power that buys again after a late Trade Agreement has one line."""
    # A new order of initiative lets the power that was to buy keep its turn.
    baskets = {power: Counter() for power in (*(each.power for each in shop[:1]), *state.order)}
    for move in shop:
        for item in () if isinstance(move, m.Done) else TRACKED:
            baskets[move.power][item] += move.items.get(item, 0) * (
                -1 if isinstance(move, m.GiveBack) else 1
            )
    for power, basket in baskets.items():
        yield from [m.GiveBack(power=power, items=dict(-basket))] * bool(-basket)
        yield from [m.Buy(power=power, items=dict(+basket))] * bool(+basket)
        yield from [m.Done(power=power)] * any(
            isinstance(e, m.Done) and e.power is power for e in shop
        )
    shop.clear()


HABITS = Defcon()
