"""What a bloc may do in any of its phases: technologies, satellites and missions."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.defcon_1.box import Stock, abilities, catalogue, name_of
from companion.games.defcon_1.components.abilities import Asks
from companion.games.defcon_1.components.pieces import RESOURCES, SHIPS, SUPPORTS, Bloc
from companion.games.defcon_1.moves import Area, Discard, Mission, Satellite, SatelliteUse, Use
from companion.games.defcon_1.rules import uses
from companion.games.defcon_1.rules.research import TECSAT
from companion.games.defcon_1.rules.rewards import FREE_ACTIONS
from companion.games.defcon_1.state import State
from ui.games.defcon_1.area import AreaFields
from ui.games.defcon_1.form import (
    MOST,
    Form,
    asked,
    bloc_items,
    counted,
    grid_of,
    holder_items,
    others,
    unit_items,
    unstable_items,
)
from ui.games.defcon_1.sea import SeaField
from ui.widgets.choices import Choice, Dropdown, Item, items, narrow
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Slot, column
from ui.widgets.table import Table


class UseForm(Form):
    kind = "use"
    kept = False

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        state = self.state
        ready, owned = uses.ready(state, bloc), uses.owned(state, bloc)
        offers = [Item(key, uses.title(state, each)) for key, each in {**ready, **owned}.items()]
        self._which = Choice(say("Use a technology"), offers, next(iter(ready), None), self._follow)
        self._questions = Slot()
        self._answers: dict[str, Callable[[], Any]] = {}
        self._setters: dict[str, Callable[[Any], None]] = {}
        self._follow()
        nothing = Paragraph(say("This bloc has no technology with an action."), "muted")
        self.lay_out(self._which if offers else nothing, self._questions)

    def _follow(self) -> None:
        self._answers, self._setters = {}, {}
        if ability := abilities(self.state.box).get(self._which.value or ""):
            effect = catalogue(self.state.box)[ability.technology].effect
            lines = [self._ask(what) for what in ability.asks]
            if "ship" in ability.asks or self._which.value == "dirty_bomb":
                oil = SeaField(say("A ship in a sea that yields oil"), self.state, self.changed)
                self._field("oil_sea", lambda: oil.value, oil.set)
                lines.append(oil)
            self._questions.put(column(Paragraph(effect, "small"), *lines, gap=6))
        self.changed()

    def _field(self, field: str, read: Callable[[], Any], put: Callable[[Any], None]) -> None:
        self._answers[field], self._setters[field] = read, put

    def _choice(self, field: str, name: Text, offers: list[Item[Any]]) -> QWidget:
        choice = Choice(name, offers, offers[0].value if offers else None, self.changed)
        self._field(field, lambda: choice.value, choice.set)
        return asked(name, choice)

    def _ask(self, what: Asks) -> QWidget:
        state, bloc = self.state, self.bloc
        match what:
            case "victim":
                return self._choice("victim", say("Target"), bloc_items(others(state, bloc)))
            case "anybody":
                return self._choice("victim", say("Held by"), holder_items(state.blocs))
            case "ship" | "special":
                units = SHIPS if what == "ship" else uses.HEAVY_INDUSTRY
                return self._choice("unit", say("Unit"), unit_items(units))
            case "technology":
                copies = items(uses.copyable(state, bloc), lambda key: name_of(state.box, key))
                return self._choice("technology", say("It copies"), copies)
            case "unrest":
                return self._choice("area", say("Instability"), self._unstable_areas())
            case "amount":
                amount = Stepper(RESOURCES["oil"], 0, MOST, 1, self.changed)
                self._field("amount", lambda: amount.value, amount.set)
                return asked(RESOURCES["oil"], amount)
        area = AreaFields(self.changed, taken=False)
        area.blank(state, bloc, others(state, bloc))
        self._field("area", lambda: area.value, lambda known: area.set(known or Area()))
        return area

    def _unstable_areas(self) -> list[Item[Area | None]]:
        stable: Item[Area | None] = Item(None, say("Stable"))
        own = unstable_items(self.state, [self.bloc])
        if self._which.value == "logistics":
            return [stable, *own]
        if self._which.value == "foreign_legion":
            return [*own, stable]
        return [*unstable_items(self.state, self.state.blocs), Item(Area(), say("A neutral area"))]

    def fill(self, move: Use) -> None:
        self._which.set(move.ability)
        self._follow()
        for field, put in self._setters.items():
            put(getattr(move, field))

    def built(self) -> Move | None:
        answers = {field: answer() for field, answer in self._answers.items()}
        key = self._which.value
        return Use(bloc=self.bloc, ability=key, **answers) if key else None


class SatelliteForm(Form):
    kind = "satellite"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        self._use: Choice[SatelliteUse] = Choice(say("Satellite"), on_change=self.changed)
        self._victim: Choice[Bloc] = Choice(say("Target"), on_change=self.changed)
        self._target = asked(say("Target"), self._victim)
        self.lay_out(self._use, self._target)

    def blank(self) -> None:
        rivals = others(self.state, self.bloc)
        self._use.offer(items(TECSAT, TECSAT.__getitem__))
        self._victim.offer(bloc_items(rivals), rivals[0])

    def adapt(self) -> None:
        self._target.setVisible(self._use.value == "spy")

    def verb(self) -> Text:
        return say("Use the satellite")

    def fill(self, move: Satellite) -> None:
        self._use.set(move.use)
        if move.victim is not None:
            self._victim.set(move.victim)

    def built(self) -> Move | None:
        use = self._use.value
        victim = self._victim.value if use == "spy" else None
        return Satellite(bloc=self.bloc, use=use, victim=victim) if use else None


class DiscardForm(Form):
    kind = "discard"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        ways = [Item(False, say("One, for 1 R&D")), Item(True, say("Two, for a frigate"))]
        self._frigate = Choice(say("Discard missions"), ways, False, self.changed)
        self._oil = SeaField(say("Into an empty sea that yields oil"), self.state, self.changed)
        self.lay_out(self._frigate, self._oil)

    def blank(self) -> None:
        self._frigate.set(False)
        self._oil.blank(self.state)

    def adapt(self) -> None:
        self._oil.setVisible(bool(self._frigate.value))

    def fill(self, move: Discard) -> None:
        self._frigate.set(move.bonus == "frigate")
        self._oil.set(move.oil_sea)

    def built(self) -> Move:
        if self._frigate.value:
            return Discard(bloc=self.bloc, bonus="frigate", oil_sea=self._oil.value)
        return Discard(bloc=self.bloc, bonus="research")


class MissionForm(Form):
    kind = "mission"

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__(table, bloc)
        names: dict[str, Text] = {
            **{str(resource): name for resource, name in RESOURCES.items()},
            "cards": say("Missions drawn"),
            "space": say("Space boxes"),
            "satellites": say("Satellites"),
            **{str(action): name for action, name in FREE_ACTIONS.items()},
        }
        self._counts = {
            key: Stepper(name, 0, 3 if key in FREE_ACTIONS else 20, 0, self.changed)
            for key, name in names.items()
        }
        self._technology: Dropdown[str | None] = narrow(
            Dropdown(say("Technology"), on_change=self.changed)
        )
        self._oil = SeaField(say("A new ship in an oil sea"), self.state, self.changed)
        specials = unit_items(SUPPORTS, say("Nothing"))
        self._unit = Dropdown(say("Special unit"), specials, None, self.changed)
        grid = grid_of([counted(name, self._counts[key]) for key, name in names.items()], 4)
        grid.addLayout(column(STRETCH, self._oil), 2, 2, 1, 2)
        self.lay_out(
            Paragraph(say("Enter the reward. Units and upgrades go straight on the map."), "small"),
            grid,
            asked(say("Technology"), self._technology),
            asked(say("Special unit"), narrow(self._unit)),
        )

    def blank(self) -> None:
        state, bloc = self.state, self.bloc
        for stepper in self._counts.values():
            stepper.set(0)
        open_: list[Item[str | None]] = [Item(None, say("Nothing"))]
        open_ += [Item(k, t.name) for k, t in state.tree(bloc).items() if not state.has(bloc, k)]
        self._technology.offer(open_, None)
        self._unit.set(None)
        self._oil.blank(state)

    def fill(self, move: Mission) -> None:
        for key, stepper in self._counts.items():
            given = move.gain if key in RESOURCES else move
            stepper.set(move.actions.count(key) if key in FREE_ACTIONS else getattr(given, key))
        self._technology.set(move.technology)
        self._oil.set(move.oil_sea)
        self._unit.set(next((unit for unit in move.units if unit in SUPPORTS), None))

    def built(self) -> Move:
        counts = {key: stepper.value for key, stepper in self._counts.items()}
        return Mission(
            bloc=self.bloc,
            gain=Stock(**{str(resource): counts[resource] for resource in RESOURCES}),
            cards=counts["cards"],
            satellites=counts["satellites"],
            space=counts["space"],
            technology=self._technology.value,
            units=(self._unit.value,) if self._unit.value else (),
            actions=tuple(action for action in FREE_ACTIONS for _ in range(counts[action])),
            oil_sea=self._oil.value,
        )
