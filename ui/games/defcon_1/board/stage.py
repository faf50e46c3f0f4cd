"""Under the blocs: a technology tree, the named areas or the turn's order, as the form needs."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame

from companion.engine.form_parts import Option
from companion.engine.text import Text, joined, listed, say, verbatim
from companion.games.defcon_1.components.pieces import SHORT, Bloc, yields_name
from companion.games.defcon_1.decisions import areas, research
from companion.games.defcon_1.rules import named_areas
from companion.games.defcon_1.rules.corrections import STAGES
from companion.games.defcon_1.state import State
from ui.games.defcon_1.board.agenda import Agenda
from ui.games.defcon_1.board.tiles import Face, Look, Tiles
from ui.widgets.labels import Elided
from ui.widgets.layout import column, scrolling

# What can be picked comes first, so that a large map seldom needs scrolling.
_RANKS: dict[Look, int] = {"open": 0, "plain": 1, "dim": 2}


def _after(option: Option[object] | None, about: Text | None) -> Text | None:
    """Why an option is refused comes before what it is."""
    if option is None or option.legal or option.hint is None:
        return about
    return joined(filter(None, (option.hint, about)), "\n")


def tree_faces(state: State, bloc: Bloc, wall: Tiles) -> Iterator[Face]:
    for each in research.tree(state, bloc):
        option = wall.lit.get(each.key)
        look: Look = "open" if (option.legal if option else each.affordable) else "dim"
        lines = [say("after {names}", names=listed(each.after))] if each.after else []
        if each.stage == "developed":
            look, lines = "done", [STAGES[each.stage]]
        elif each.stage == "started":
            look = "begun"
        lines = [*filter(None, [each.price]), *lines]
        lines += [joined(("→", joined(each.leads_to, ", ")), " ")] if each.leads_to else []
        hint = _after(option, each.about)
        yield Face(each.key, each.name, look, tuple(lines), hint, chosen=each.key in wall.chosen)


def area_faces(state: State, wall: Tiles) -> Iterator[Face]:
    for name in sorted(state.box.areas, key=str.casefold):
        plain, found = areas.option_for(state, name), named_areas.now(state, name)
        option = wall.lit.get(plain.id)
        look: Look = "plain" if not wall.lit or (option and option.legal) else "dim"
        lines = [joined(filter(None, (yields_name(found.yields), "I" * found.unrest)))]
        hint, chosen = _after(option, plain.hint), plain.id in wall.chosen
        yield Face(
            plain.id, verbatim(name), look, tuple(lines), hint, plain.seat, chosen, found.unrest > 0
        )
    if other := wall.lit.get(areas.OTHER):
        yield Face(other.id, other.label, "open", chosen=other.id in wall.chosen)


class Stage(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.tree, self.areas = Tiles(108, 32), Tiles(74, 20)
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
            self.tree.draw(list(tree_faces(state, whose, self.tree)))
        elif self.areas.lit or on_the_map:
            shown, title = self.areas, say("Areas")
            faces = area_faces(state, self.areas)
            self.areas.draw(sorted(faces, key=lambda face: _RANKS[face.look]))
        else:
            shown, title = self._agenda, say("Order of play")
            self._agenda.set(state)
        self._title.set(title)
        for each, view in self._views.items():
            if view.isHidden() == (each is shown):
                view.setHidden(each is not shown)
