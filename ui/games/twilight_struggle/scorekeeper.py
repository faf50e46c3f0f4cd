"""Scoring a position with no game recorded."""

from collections.abc import Sequence

from companion.engine.errors import Refusal
from companion.engine.results import Result
from companion.engine.sheets import Row
from companion.engine.text import say
from companion.games.twilight_struggle.components.cards import CARDS, CHINA
from companion.games.twilight_struggle.components.map import EMPTY
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES, US, Side, toward
from companion.games.twilight_struggle.rules.scoring import (
    SCORED,
    FinalScore,
    score_region,
    score_world,
)
from companion.games.twilight_struggle.scorekeeping import read_sheet, result_of
from companion.games.twilight_struggle.state import WINNING_VP, seat
from ui.games.twilight_struggle.board.world.atlas import Atlas
from ui.games.twilight_struggle.influence_editor import InfluenceEditor
from ui.games.twilight_struggle.sides import SIDE_ITEMS
from ui.widgets.choices import Dropdown, Item
from ui.widgets.inputs import Stepper, Toggle
from ui.widgets.labels import Label
from ui.widgets.layout import column, flow, holder, row
from ui.widgets.names import NameField
from ui.widgets.screens import Scorekeeper
from ui.widgets.theme import px


class StruggleScorekeeper(Scorekeeper):
    def __init__(self) -> None:
        super().__init__()
        self._atlas = Atlas()
        self._atlas.map.setMinimumHeight(px(380))
        self._editor = InfluenceEditor(self._atlas, EMPTY, show_changes=False)
        self._ahead: Dropdown[Side] = Dropdown(say("Who leads"), SIDE_ITEMS, US, self._changed)
        self._vp = Stepper(say("Victory points"), 0, WINNING_VP - 1, 0, self._changed)
        # Translators: Of the China Card, when nobody is given its point.
        holders: list[Item[Side | None]] = [Item(None, say("Not counted"))]
        holders += [Item(side, SIDE_NAMES[side], seat(side)) for side in SIDES]
        self._china = Dropdown(CARDS[CHINA].name, holders, None, self._changed)
        self._names = {
            side: NameField(say("{side} player", side=SIDE_NAMES[side]), on_change=self._changed)
            for side in SIDES
        }
        lead = row(Label(say("VP"), "caption"), self._ahead, self._vp)
        china = row(Label(CARDS[CHINA].name, "caption"), self._china)
        for name in self._names.values():
            name.setFixedWidth(px(110))
        self._formosa, self._shuttle = (
            Toggle(CARDS[card].name, on_change=self._changed)
            for card in ("formosan_resolution", "shuttle_diplomacy")
        )
        names = self._names.values()
        events = holder(row(self._formosa, self._shuttle))
        rest = flow(holder(lead), holder(china), *names, events, gap=8)
        self.setLayout(column(self._editor, (self._atlas, 1), rest, gap=6))
        self.setFocusProxy(self._editor)
        self._editor.changed.connect(self._changed)
        self._changed()

    def result(self) -> Result:
        if self._editor.influence == EMPTY and not self._vp.value:
            raise Refusal(say("Click the countries that each side holds, or open a sheet."))
        players = {side: name.value for side, name in self._names.items() if name.value}
        return result_of(self._final(), players)

    def load(self, rows: Sequence[Row]) -> None:
        self._editor.load(read_sheet(rows))

    def _final(self) -> FinalScore:
        vp = toward(self._ahead.value, self._vp.value)
        formosa = self._formosa.isChecked()
        return score_world(self._editor.influence, vp, self._china.value, formosa=formosa)

    def _changed(self) -> None:
        events = {"formosa": self._formosa.isChecked(), "shuttle": self._shuttle.isChecked()}
        scores = [score_region(self._editor.influence, region, **events) for region in SCORED]
        self._atlas.set_scores(scores, self._final())
        self.changed.emit()
