"""The tracks, the map and what is still to come: on the laptop and on the television."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.text import say
from companion.games.twilight_struggle.rules.scoring import SCORED, final_scoring, score_now
from companion.games.twilight_struggle.rules.seen import scoring_to_come
from companion.games.twilight_struggle.state import State
from companion.games.twilight_struggle.teaching import outlook
from ui.games.twilight_struggle.board.tracks import Tracks
from ui.games.twilight_struggle.board.world.atlas import Atlas, Marks
from ui.widgets.dice import Dice
from ui.widgets.forms.chips import InputDevice
from ui.widgets.labels import Elided, Label
from ui.widgets.language import tooltip
from ui.widgets.layout import column, row
from ui.widgets.theme import px


class Situation(InputDevice):
    def __init__(self) -> None:
        super().__init__()
        self.atlas, self._tracks, self.marks = Atlas(), Tracks(), Marks()
        self._scored: object = None
        self._to_come = Label(say("▮ Scoring card still to come"), "warning")
        self._owed, self._dice = Elided(role="strong"), Dice(size=18)
        self._dice.setToolTip(tooltip(say("The last roll")))
        self._dice.setFixedWidth(px(48))
        self._dice.hide()
        self._owed.setMinimumHeight(px(22))
        ahead = row(self._to_come, (self._owed, 1), self._dice, gap=16)
        self.setLayout(column(self._tracks, (self.atlas, 1), ahead, gap=3))
        self.atlas.map.picked.connect(self.picked)
        self.atlas.map.taken_back.connect(self.taken_back)

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        targets = [option.id for option in options if option.legal]
        tags = {option.id: option.tag for option in options if option.tag}
        self.marks = Marks(targets if options else None, chosen, tags)
        world = self.atlas.map
        if targets and all(world.tiles[country].isHidden() for country in targets):
            world.zoom(None)

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        tile = self.atlas.map.tiles[id]
        return tile, tile.rect().center()

    def show_roll(self, faces: Sequence[int]) -> None:
        self._dice.set(faces)
        self._dice.setVisible(bool(faces))

    def set(self, state: State, picked: State) -> None:
        """`picked` has the picks that are not played yet, and the scores follow those."""
        self._tracks.set(state)
        self._owed.set(outlook.military(state))
        self.atlas.set(picked.influence, state.influence, self.marks)
        to_come = () if state.ending else scoring_to_come(state)
        scored = picked.influence, picked.vp, picked.china, picked.effects, to_come
        if scored != self._scored:
            self._scored = scored
            scores = [score_now(picked, region) for region in SCORED]
            self.atlas.set_scores(scores, final_scoring(picked), to_come)
            self._to_come.setVisible(bool(to_come))
            self._to_come.setToolTip(tooltip(outlook.scoring(picked)))
