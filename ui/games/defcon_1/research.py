"""The forms of the R&D phase."""

from companion.engine.moves import Move
from companion.engine.text import Text, joined, listed, say, say_n
from companion.games.defcon_1.box import fact_title, name_of
from companion.games.defcon_1.components.pieces import BLOCS, Bloc
from companion.games.defcon_1.components.technologies import SOURCES
from companion.games.defcon_1.moves import Area, Develop, OpenFactory, SpaceRace
from companion.games.defcon_1.rules import research
from companion.games.defcon_1.state import State
from ui.games.defcon_1.form import Form, asked, unstable_items
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Toggle
from ui.widgets.labels import Paragraph
from ui.widgets.picker import Picker
from ui.widgets.table import Table


def _offer(state: State, bloc: Bloc, key: str) -> Item[str]:
    name, cost = name_of(state.box, key), state.box.cost(bloc, key)
    if cost is None:
        return Item(key, name)
    price = research.next_price(state, bloc, key, cost)
    if key in state.blocs[bloc].started:
        detail = say("{n} R&D to finish", n=price)
    else:
        detail = say("{n} R&D", n=f"{cost.first} + {cost.second}" if cost.second else price)
    locks: list[Text] = [name_of(state.box, each) for each in research.lacking(state, bloc, cost)]
    if cost.from_space and key not in state.blocs[bloc].tiles:
        locks.append(say("Space race"))
    if locks:
        detail = joined((detail, say("after {names}", names=listed(locks))))
    return Item(
        key, name, hint=detail, enabled=not locks and price <= state.count(bloc, "research")
    )


class DevelopForm(Form):
    kind = "develop"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._key: str | None = None
        self._picker: Picker[str] = Picker(say("Find a technology"), (), self._pick)
        self._name = Paragraph(say("Choose a technology"), "heading")
        self._effect, self._source = Paragraph(), Paragraph(role="small")
        self._both = Toggle(say("Both steps now"), False, self.changed)
        self.first = self._picker
        self.lay_out(self._name, self._effect, self._source, self._both, beside=self._picker)

    def _offers(self) -> list[Item[str]]:
        state, bloc = self.state, self.bloc
        offers = [_offer(state, bloc, key) for key in state.tree(bloc) if not state.has(bloc, key)]
        started = state.blocs[bloc].started
        return sorted(offers, key=lambda item: (item.value not in started, not item.enabled))

    def _pick(self, key: str) -> None:
        self._key, technology = key, self.state.tree(self.bloc)[key]
        self._name.set(technology.name)
        self._both.setChecked(False)
        self._effect.set(technology.effect)
        self._source.set(SOURCES[technology.source])
        self.setFocus()
        self.changed()

    def blank(self) -> None:
        self._key = None
        self._name.set(say("Choose a technology"))
        self._effect.clear()
        self._source.clear()
        self._both.setChecked(False)
        self._picker.search.clear()
        self._picker.offer(self._offers())

    def resume(self) -> None:
        self._picker.offer(self._offers())
        super().resume()

    def adapt(self) -> None:
        cost = self.state.box.cost(self.bloc, self._key) if self._key else None
        fresh = self._key not in self.state.blocs[self.bloc].started
        self._both.setVisible(bool(cost and cost.second and fresh))

    def fill(self, move: Develop) -> None:
        self._pick(move.technology)
        self._both.setChecked(move.both_steps)

    def built(self) -> Move | None:
        both = self._both.isChecked() and not self._both.isHidden()
        return Develop(bloc=self.bloc, technology=self._key, both_steps=both) if self._key else None


class FactoryForm(Form):
    kind = "open_factory"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._area: Choice[Area | None] = Choice(say("Instability"), on_change=self.changed)
        self._line = asked(say("Instability"), self._area)
        how = say("Make a non-operational factory in one of your areas work.")
        self.lay_out(Paragraph(how), self._line)

    def blank(self) -> None:
        unstable = unstable_items(self.state, [self.bloc])
        self._area.offer([Item(None, say("Stable")), *unstable])
        self._line.setVisible(bool(unstable))

    def fill(self, move: OpenFactory) -> None:
        self._area.set(move.area)

    def built(self) -> Move:
        return OpenFactory(bloc=self.bloc, area=self._area.value)


def _program(state: State, number: int) -> Text:
    """What a box of the space race holds, as far as it is known."""
    parts = [fact_title(state.box, f"space.{number}")]
    if (program := state.box.space.get(str(number))) is not None:
        parts += [BLOCS[program.owner]] if program.owner else []
        parts += [name_of(state.box, program.technology)] if program.technology else []
        parts += [say("Satellite")] if program.satellite else []
    return joined(parts)


class SpaceForm(Form):
    kind = "space_race"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        items = [Item(n, say_n("{n} box", "{n} boxes", n)) for n in (1, 2)]
        self._boxes = Choice(say("Space race"), items, 1, self.changed)
        self._ahead = Paragraph(role="strong")
        how = say("Pay 1 R&D to move the marker. You and the owner of the box gain 1 influence.")
        self.lay_out(Paragraph(how, "muted"), self._boxes, self._ahead)

    def blank(self) -> None:
        self._boxes.set(1)

    def adapt(self) -> None:
        self._boxes.setVisible(self.state.has(self.bloc, "nasa"))
        numbers = [self.state.space + n + 1 for n in range(self._boxes.value or 1)]
        self._ahead.setVisible(not research.space_is_over(self.state))
        self._ahead.set(joined((_program(self.state, number) for number in numbers), "\n"))

    def fill(self, move: SpaceRace) -> None:
        self._boxes.set(move.boxes)

    def built(self) -> Move:
        return SpaceRace(bloc=self.bloc, boxes=self._boxes.value or 1)
