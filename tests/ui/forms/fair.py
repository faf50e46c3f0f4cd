"""Race to Ten with every kind of question, and a track that can be clicked."""

from functools import partial

from PySide6.QtCore import QPoint

from companion.engine.box_facts import BoxFact
from companion.engine.decisions import Decision, Recalled, When
from companion.engine.form_parts import Option, Side, Stretch
from companion.engine.text import verbatim as t
from tests.tiny_game.game import RUNNERS, Race, Step
from tests.tiny_game.window import setup_form
from ui.widgets.forms.chips import InputDevice
from ui.widgets.forms.panel import DecisionPanel
from ui.widgets.layout import row
from ui.widgets.screens import Board, Screens

STRIDE = BoxFact("stride", t("The stride printed on the card"), 1, 3, guess=2)
FIELDS = ("Meadow", "Marsh", "Orchard", "Quarry")


def strides(runner, form):
    return [
        form.tried(Option(n, t(f"{n} spaces"), key=str(n)), Step(runner=runner, spaces=n))
        for n in (1, 2, 3, 4)
    ]


def go(runner, spaces, form, **how):
    move = Step(runner=runner, spaces=spaces) if spaces else None
    form.button("go", t("Go"), move, main=True, **how)


def walk(runner, form):
    spaces = form.pick("spaces", t("How far"), strides(runner, form))
    form.switch("quietly", t("Quietly"), habit=True, key="Q")
    if spaces:
        form.note(t("A good stride."), "muted")
    go(runner, spaces, form)


def hop(runner, form):
    form.button("hop", t("Hop"), Step(runner=runner, spaces=1), at_once=True)


def dash(runner, form):
    face = form.die("die", t("Die"))
    go(runner, face and (face + 1) // 2, form, at_once=True)


def wander(runner, form):
    def fields(picked):
        return [Option(name, t(name), legal=name != "Quarry") for name in FIELDS]

    route = form.sequence("route", t("Route"), fields, 3, on="track")
    go(runner, len(route), form, at_once=len(route) == 3)


def ride(runner, form):
    animals = {n: t(f"Animal {n}") for n in range(1, 41)}
    animal = form.pick("animal", t("Animal"), animals)
    stride = animal and form.fact(STRIDE)
    go(runner, stride, form)


def shop(state, form):
    form.sides(*(Side(state.seat(r), t(r.title()), state.spaces[r], t("spaces")) for r in RUNNERS))
    with form.sheet(t("Carrots"), t("Boots"), t("Left")):
        bought = {}
        for runner in RUNNERS:
            with form.line(t(runner.title()), state.seat(runner)):
                bought[runner] = form.amount(f"{runner}.carrots", t("Carrots"), 0, 9, 1, allowed=3)
                form.amount(f"{runner}.boots", t("Boots"), 0, 2, 0, look="chips")
                form.note(t(f"{3 - bought[runner]} coins"))
    with form.line(t("Bet")):
        stake = form.number("stake", t("Stake"), 1, 20)
        form.words("cheer", t("Cheer"), optional=True)
    form.bar(Stretch(t("Won: 60%"), 0.6), Stretch(t("Lost: 40%"), 0.4, "danger"))
    first, second = sorted(RUNNERS, key=lambda runner: runner != state.turn)
    steps = [Step(runner=runner, spaces=bought[runner]) for runner in (first, second)]
    form.button("buy", t("Buy"), *(steps if stake else ()), main=True)


class Fair(Race):
    def decisions(self, state):
        if state.over:
            return
        for fill, key in ((walk, "W"), (hop, "H"), (dash, "D"), (wander, None), (ride, None)):
            name = fill.__name__
            yield Decision(name, state.turn, t(name.title()), partial(fill, state.turn), key=key)
        yield Decision("shop", None, t("Shop"), partial(shop, state), When.OPTIONAL)
        other = RUNNERS[(state.steps + 1) % 2]
        yield Decision("walk", other, t("Walk"), partial(walk, other), When.OUT_OF_TURN)

    def recall(self, state, move, later):
        if isinstance(move, Step):
            yield Recalled("walk", move.runner, {"spaces": move.spaces})
            yield Recalled("hop", move.runner)
            yield Recalled("wander", move.runner, {"route": ["Marsh"] * move.spaces})

    def facts_in(self, move):
        return {"stride": move.spaces} if isinstance(move, Step) else {}


class Track(InputDevice):
    def __init__(self):
        super().__init__()
        self.setFixedSize(80, 160)
        self.lit = []

    def light(self, options, chosen):
        self.lit = [option.id for option in options if option.legal]

    def spot(self, id):
        return self, QPoint(40, 20 + 40 * FIELDS.index(id))

    def mousePressEvent(self, event):
        self.picked.emit(FIELDS[int(event.position().y()) // 40])


class Ground(Board):
    narrow = False

    def __init__(self, table):
        super().__init__(table)
        self.track = Track()
        self.panel = DecisionPanel(table, {"track": self.track}, narrow=self.narrow)
        self.panel.setFixedWidth(250 if self.narrow else 560)
        self.setLayout(row(self.track, "stretch", self.panel))
        self.setFocusProxy(self.panel)

    def refresh(self):
        self.panel.refresh()


SCREENS = Screens(setup_form, Ground)
