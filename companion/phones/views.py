"""The game as one guest may see it, in that guest's language."""

from collections.abc import Iterable
from typing import Any

from companion import games
from companion.engine.consequences import seen_by
from companion.engine.history import Entry
from companion.engine.overview import Figure, Overview, Seat, Standing, Track
from companion.engine.referee import Referee
from companion.engine.seat_forms import Deed, Question, SeatAction, Side
from companion.engine.text import Text, say
from companion.engine.translation import Translator
from companion.phones.guests import Guest
from companion.phones.messages import Draft
from companion.phones.tray import Tray

LOG_LENGTH = 30
OUT_OF_TURN = "out_of_turn"

Json = dict[str, Any]


class Viewer:
    def __init__(self, referee: Referee[Any], guest: Guest, tr: Translator, tray: Tray) -> None:
        self._referee, self._game = referee, referee.game
        self.guest, self.tr, self.tray = guest, tr, tray

    def view(self, draft: Draft | None) -> Json:
        tr, state = self.tr, self._referee.state
        overview, guide = self._game.overview(state, self.guest), self._game.guide(state)
        seats = {standing.seat.id: standing.seat for standing in overview.standings}
        actions = self._game.seat_actions(state, self.guest) if self.guest else ()
        return {
            "type": "view",
            "revision": self._referee.revision,
            "title": tr(games.listings()[self._game.id].title),
            "you": self._seat(seats.get(self.guest or "")),
            "moment": tr(overview.moment),
            "turn": self._turn(overview),
            "phases": self._track(overview.phases),
            "figures": self._figures(overview.figures),
            "standings": [
                {
                    "seat": self._seat(standing.seat),
                    "name": self._name(standing),
                    "acting": standing.acting,
                    "yours": standing.seat.id == self.guest,
                    "figures": self._figures((*standing.figures, *standing.stock)),
                    "badges": self._all(standing.badges),
                }
                for standing in overview.standings
            ],
            "guide": {
                "title": tr(guide.title),
                "steps": self._all(guide.steps),
                "reminders": self._all(guide.reminders),
            },
            "log": [self._entry(e, seats) for e in self._referee.entries[: -LOG_LENGTH - 1 : -1]],
            "result": self._result(),
            "actions": [{"id": a.id, "title": tr(a.title), "urgent": a.urgent} for a in actions],
            "draft": draft.number if draft else 0,
            "form": self._open_form(list(actions), draft),
        }

    def _turn(self, overview: Overview) -> Json | None:
        acting = [standing for standing in overview.standings if standing.acting]
        if any(standing.seat.id == self.guest for standing in acting):
            return {"words": self.tr(say("Your turn")), "yours": True}
        who = ", ".join(map(self._name, acting))
        return {"words": self.tr(say("To act: {who}", who=who)), "yours": False} if who else None

    def _name(self, standing: Standing) -> str:
        """What the table calls that seat, for where there is little room."""
        return standing.seat.player or self.tr(standing.short or standing.seat.name)

    def _open_form(self, actions: list[SeatAction], draft: Draft | None) -> Json | None:
        asked = [action for action in actions if draft and action.id == draft.action]
        action = next(iter(asked or [action for action in actions if action.opens]), None)
        if action is None:
            return None
        # A draft that names no action carries the phone's habits.
        answers = draft.answers if draft and (asked or draft.action is None) else {}
        form = action.form(answers, self.tray.company(self._referee.revision))
        return {
            "action": action.id,
            "sides": [self._side(side) for side in form.sides],
            "bar": [[self.tr(share.label), share.fraction] for share in form.bar],
            "questions": [self._question(question) for question in form.questions],
            "notes": self._all(form.notes),
            "deeds": [self._deed(deed) for deed in form.deeds],
        }

    def _side(self, side: Side) -> Json:
        return {
            "seat": self._seat(side.seat),
            "name": self.tr(side.name),
            "figure": side.figure,
            "caption": self.tr(side.caption),
            "dice": side.dice,
            "ready": side.ready,
        }

    def _question(self, question: Question) -> Json:
        return {
            "id": question.id,
            "kind": question.kind,
            "label": self.tr(question.label),
            "hint": question.hint and self.tr(question.hint),
            "value": question.value,
            "options": [[key, self.tr(text)] for key, text in question.options],
            "seats": {key: self._seat(seat) for key, seat in question.seats.items()},
            "spent": question.spent,
            "habit": question.habit,
            "least": question.least,
            "most": question.most,
        }

    def _deed(self, deed: Deed) -> Json:
        preview = self._referee.preview(*deed.moves)
        against = [preview.impossible] if preview.impossible else []
        # Waiting for one's turn is no news, so whatever else is wrong comes first.
        objections = sorted(preview.objections, key=lambda each: each.code == OUT_OF_TURN)
        return {
            "id": deed.id,
            "label": self.tr(deed.label),
            "main": deed.main,
            "objections": self._all([*against, *(each.text for each in objections)]),
            "early": not against and {each.code for each in objections} == {OUT_OF_TURN},
            "consequences": self._all(f.words for f in seen_by(self.guest, preview.consequences)),
            "advice": self._all(preview.advice),
        }

    def _entry(self, entry: Entry[Any], seats: dict[str, Seat]) -> Json:
        headline = self._game.describe(entry.before, entry.move)
        if entry.move.overruled:
            headline = say("{move} (overruled)", move=headline)
        return {
            "seat": self._seat(seats.get(self._game.actor(entry.move) or "")),
            "headline": self.tr(headline),
            "details": self._all(fact.words for fact in seen_by(self.guest, entry.consequences)),
        }

    def _result(self) -> Json | None:
        result = self._game.result(self._referee.state)
        if result is None:
            return None
        ranking = [
            {"place": each.place, "seat": self._seat(each.seat), "score": self.tr(each.shown)}
            for each in result.ranking
        ]
        return {"reason": self.tr(result.reason), "ranking": ranking}

    def _seat(self, seat: Seat | None) -> Json | None:
        if seat is None:
            return None
        return {
            "title": self.tr(seat.title),
            "colour": seat.colour,
            "shape": seat.shape,
        }

    def _track(self, track: Track) -> Json:
        return {"steps": self._all(track.steps), "current": track.current}

    def _figures(self, figures: Iterable[Figure]) -> list[Json]:
        return [
            {"label": self.tr(f.label), "value": self.tr(f.value), "sum": self._all(f.arithmetic)}
            for f in figures
        ]

    def _all(self, texts: Iterable[Text]) -> list[str]:
        return [self.tr(text) for text in texts]
