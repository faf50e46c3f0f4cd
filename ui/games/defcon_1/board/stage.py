"""Under the blocs: a technology tree, the named areas or the turn's order, as the form needs."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtWidgets import QFrame

from companion.engine.form_parts import Option
from companion.engine.text import Text, folded, joined, listed, say, verbatim
from companion.games.defcon_1.components.pieces import SHORT, Bloc, Icon, yields_name
from companion.games.defcon_1.components.places import area_name
from companion.games.defcon_1.decisions import areas, research
from companion.games.defcon_1.rules.corrections import STAGES
from companion.games.defcon_1.state import State
from ui.games.defcon_1.board.agenda import Agenda
from ui.games.defcon_1.board.face import Face, Look
from ui.games.defcon_1.board.tiles import Entry, Tiles
from ui.widgets import language
from ui.widgets.labels import Elided
from ui.widgets.language import tr
from ui.widgets.layout import column, scrolling

# What can be picked comes first, so that a large map seldom needs scrolling.
_RANKS: dict[Look, int] = {"open": 0, "plain": 1, "dim": 2}


def _place(entry: Entry) -> tuple[int, bool, str]:
    return _RANKS[entry.face.look], entry.id == areas.OTHER, folded(entry.face.name)


def _refusal(option: Option[object] | None) -> Text | None:
    return None if option is None or option.legal else option.hint


def tree_entries(state: State, bloc: Bloc, wall: Tiles) -> Iterator[Entry]:
    for each in research.tree(state, bloc):
        option = wall.lit.get(each.key)
        look: Look = "open" if (option.legal if option else each.affordable) else "dim"
        lines = [say("after {names}", names=listed(each.after))] if each.after else []
        if each.stage == "developed":
            look, lines = "done", [STAGES[each.stage]]
        elif each.stage == "started":
            look = "begun"
        needed = tuple(map(tr, (*filter(None, [each.price]), *lines)))
        leads = (tr(_pointing("→", each.leads_to)),) if each.leads_to else ()
        briefer = (needed, *(_tersely(each) if each.after and look != "done" else ()))
        chosen = each.key in wall.chosen
        face = Face(tr(each.name), look, (*needed, *leads), chosen=chosen, briefer=briefer)
        yield Entry(each.key, face, (_refusal(option), each.about))


def _pointing(arrow: str, names: tuple[Text, ...]) -> Text:
    return joined((arrow, joined(names, ", ")), " ")


def _tersely(branch: research.Branch) -> tuple[tuple[str, ...], ...]:
    """For a small tile: an arrow for “after”, and then the price in bare figures."""
    after = tr(_pointing("←", branch.after))
    if branch.price is None:
        return ((after,),)
    return (tr(branch.price), after), (f"{branch.figures} {after}",), (branch.figures, after)


def area_entries(state: State, wall: Tiles) -> Iterator[Entry]:
    spoken = language.current()
    for name, (found, plain) in areas.listed(state).items():
        id = plain.value
        option = wall.lit.get(id)
        look: Look = "plain" if not wall.lit or (option and option.legal) else "dim"
        title, line = _area_words(name, found.yields, found.unrest, spoken)
        face = Face(title, look, (line,), plain.seat, id in wall.chosen, found.unrest > 0)
        yield Entry(id, face, (_refusal(option), plain.hint))
    if other := wall.lit.get(areas.OTHER):
        yield Entry(other.id, Face(tr(other.label), "open", chosen=other.id in wall.chosen))


@lru_cache(maxsize=256)
def _area_words(
    name: str, yields: tuple[Icon, ...], unrest: int, _language: str
) -> tuple[str, str]:
    """An area with no icon gets a dash: the words would not fit on a whole map's tiles."""
    if yields:
        line = joined(filter(None, (yields_name(yields), "I" * unrest)))
    else:
        line = say("Instability {level}", level="I" * unrest) if unrest else verbatim("–")
    return tr(area_name(name)), tr(line)


class Stage(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.tree, self.areas = Tiles(say("Technologies"), 108, 32), Tiles(say("Areas"), 88, 20)
        self._agenda, self._title = Agenda(state), Elided(role="caption")
        self._views = {each: scrolling(each) for each in (self.tree, self.areas, self._agenda)}
        views = ((view, 1) for view in self._views.values())
        self.setLayout(column(self._title, *views, gap=2, margin=5))

    def set(self, state: State, bloc: Bloc | None, wanted: Bloc | None) -> None:
        """`bloc` has the open form, and `wanted` is one whose tree somebody asked to see."""
        on_the_map = state.phase in (2, 4, 5) and state.box.areas and not state.light
        on_the_tree = self.tree.lit or (state.phase in (1, 3) and not self.areas.lit)
        shown: Tiles | Agenda
        if whose := wanted or (bloc if on_the_tree else None):
            shown, title = self.tree, joined((SHORT[whose], say("Technologies")))
            if whose != bloc:
                self.tree.light((), ())
            self.tree.draw(list(tree_entries(state, whose, self.tree)))
        elif self.areas.lit or on_the_map:
            shown, title = self.areas, say("Areas")
            entries = area_entries(state, self.areas)
            self.areas.draw(sorted(entries, key=_place))
        else:
            shown, title = self._agenda, say("Order of play")
            self._agenda.set(state)
        self._title.set(title)
        for each, view in self._views.items():
            if view.isHidden() == (each is shown):
                view.setHidden(each is not shown)
