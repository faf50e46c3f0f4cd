"""The board for the room: the map and the tracks, beside what is still to come."""

from companion.engine.text import Text, joined, say
from companion.games.twilight_struggle.rules.scoring import score_now
from companion.games.twilight_struggle.rules.seen import effect_words, scoring_to_come
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.board.situation import Situation
from ui.widgets import theme
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.screens import Television
from ui.widgets.theme import px

MOST_EFFECTS = 10


class StruggleTelevision(Television[State]):
    def __init__(self) -> None:
        super().__init__()
        self._situation = Situation()
        self._scoring, self._effects = Paragraph(role="warning"), Paragraph()
        self._scoring.setFont(theme.font(20, bold=True))
        self._effects.setFont(theme.font(16))
        scoring = panel(Label(say("Scoring still to come"), "heading"), self._scoring)
        effects = panel(Label(say("In effect"), "heading"), self._effects, STRETCH)
        for each in (scoring, effects):
            each.setFixedWidth(px(360))
        self.setLayout(row((self._situation, 1), column(scoring, (effects, 1)), gap=12))

    def set(self, state: State) -> None:
        self._situation.set(state, state)
        scores = [score_now(state, area).words for area in scoring_to_come(state)]
        none = say("No scoring card is left before the next reshuffle or era.")
        self._scoring.set(joined(scores or [none], "\n"))
        names: list[Text | str] = [effect_words(state, each) for each in reversed(state.effects)]
        if len(names) > MOST_EFFECTS:
            names[MOST_EFFECTS - 1 :] = [f"+{len(names) - MOST_EFFECTS + 1}"]
        self._effects.set(joined(names or [say("No event is in effect.")], "\n"))
