"""How a table sets One More Barrel up, and what it enters of a record at the light level."""

from companion.engine import history
from companion.engine.errors import Refusal
from companion.engine.history import Played
from companion.exchange import records
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.decisions.light import head_of
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import final_count, light, price
from companion.games.one_more_barrel.setup import LAST_GROUP
from companion.saves.record import Record
from tests.pace.evening import Habits
from ui.shell.facts import RememberedFacts


class BarrelHabits(Habits):
    def remember(self, app, setup, moves):
        facts = RememberedFacts(app.window.storage, GAME.id)
        facts.remember(LAST_GROUP, setup.model_dump(mode="json", exclude={"box_facts"}))
        for key, value in setup.box_facts.items():
            facts.remember(key, value)

    def begin(self, app, setup):
        app.click("New game · One More Barrel")
        app.key("Return")

    def at_level(self, game, setup, moves, light):
        if light and setup.tracking == "full":
            return lightened(setup, moves)
        return with_facts_remembered(setup, moves)

    def tracked(self, report, light):
        if not light:
            return report
        kept = {key: report.get(key) for key in ("order", "oil_price", "government_oil", "ranking")}
        pacifism = {colour: own["pacifism"] for colour, own in report["players"].items()}
        return kept | {"turn": report["turn"], "pacifism": pacifism}


HABITS = BarrelHabits()


def entries_of(setup, moves):
    return list(history.unfold(GAME, GAME.start(setup), map(Played, moves)))


def with_facts_remembered(setup, moves):
    """Unless the record changes a fact as it goes, so that knowing it sooner makes another game."""
    if not (entries := entries_of(setup, moves)):
        return setup, moves
    known = setup.model_copy(update={"box_facts": dict(entries[-1].after.box)})
    rest = [move for move in moves if not isinstance(move, m.BoxFacts)]
    try:
        again = records.referee(Record(GAME, known, list(map(Played, rest)))).entries
    except Refusal:
        return setup, moves
    same = again and GAME.report(again[-1].after) == GAME.report(entries[-1].after)
    return (known, rest) if same else (setup, moves)


def lightened(setup, moves):
    """A sheet for each turn, then the final count. What a correction moved is corrected too."""
    entries = entries_of(setup, moves)
    end = entries[-1].after if entries else GAME.start(setup)
    setup = setup.model_copy(update={"tracking": "light", "box_facts": dict(end.box)})
    state, kept, sheet = GAME.start(setup), [], {}

    def play(*made):
        nonlocal state
        for move in made:
            state = GAME.apply(state, move)[0]
            kept.append(move)

    for entry in entries:
        before, move = entry.before, entry.move
        if isinstance(move, m.Lighten):
            play(*tracks_set(state, before))
            play(*players_set(state, entry.after, ("border_troops", "media", "pacifism")))
        elif before.light:
            play(move)
        elif isinstance(move, m.CheckPacifism):
            sheet["players"] = {c: light.reading(before, c) for c in before.order}
        elif isinstance(move, m.SetPrice):
            crash = price.market(before) == "crash"
            sheet |= {"sellers": len(before.sellers), "die": move.die if crash else None}
        elif isinstance(move, m.NextTurn) and "sellers" in sheet:
            play(*tracks_set(state, before, ["turn"]))
            gained = max(0, before.government_oil - state.government_oil)
            sheet["government_barrels"] = gained * (before.phase == "government")
            play(m.Checks(**sheet, first=head_of(state, entry.after.order)))
            sheet = {}
            play(*tracks_set(state, entry.after))
    play(*tracks_set(state, end), *players_set(state, end, ["pacifism"]))
    if end.over and not state.over:
        play(m.FinalCount(players={c: final_count.wealth(end, c) for c in end.order}))
    return setup, kept


def tracks_set(ours, theirs, tracks=("turn", "order", "price_space", "government_oil")):
    wrong = {f: getattr(theirs, f) for f in tracks if getattr(ours, f) != getattr(theirs, f)}
    return [m.CorrectTable(**wrong)] if wrong else []


def players_set(ours, theirs, figures):
    for colour in theirs.order:
        was, now = ours.players[colour], theirs.players[colour]
        if wrong := {f: getattr(now, f) for f in figures if getattr(was, f) != getattr(now, f)}:
            yield m.CorrectPlayer(player=colour, **wrong)
