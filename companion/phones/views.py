"""The game as one guest may see it, in that guest's language."""

from collections.abc import Iterable
from typing import Any

from companion import games
from companion.engine.consequences import seen_by
from companion.engine.decisions import When
from companion.engine.history import Entry
from companion.engine.memo import remembering_the_last
from companion.engine.overview import Overview, Seat, Standing
from companion.engine.text import Text, listed, say, verbatim
from companion.engine.translation import Translator
from companion.phones import marks, undoing
from companion.phones.drawing import Drawing, Json
from companion.phones.guests import Guest
from companion.phones.lesson_view import lesson_view
from companion.phones.messages import Showing
from companion.phones.play_view import NO_SEAT, PlayView
from companion.phones.room import Room
from companion.phones.rules_view import rules_view

LOG_LENGTH = 30
LATEST = 3  # moves shown under a form


class Viewer:
    def __init__(self, room: Room, guest: Guest, tr: Translator) -> None:
        self.room, self._referee, self._game = room, room.referee, room.game
        self.guest, self.tr, self._draw = guest, tr, Drawing(tr)

    def view(self, showing: Showing) -> Json:
        tr, draw, state = self.tr, self._draw, self._referee.state
        overview = self._game.overview(state, self.guest)
        standings = {standing.seat.id: standing for standing in overview.standings}
        seats = {id: standing.seat for id, standing in standings.items()}
        length = LOG_LENGTH if showing.tab == "log" else LATEST
        return {
            "type": "view",
            "mark": marks.mark_of(self._referee),
            "showing": showing.number,
            "title": tr(games.title(self._game.id)),
            "you": draw.seat(seats.get(self.guest or "")),
            "moment": tr(overview.moment),
            "phases": {"steps": draw.lines(overview.phases.steps), "now": overview.phases.current},
            "turn": self._turn(overview),
            "may_reply": self._may_reply(standings),
            "figures": draw.figures(overview.figures),
            "standings": [
                drawn | {"yours": id == self.guest}
                for id, drawn in zip(standings, _standings(overview, tr), strict=True)
            ],
            "log": self._log(length, seats),
            "result": self._result(),
            "news": [
                {"id": news.id, "lines": draw.lines((news.words, *news.details))}
                for news in self.room.news
            ],
            "take_back": self._take_back(),
            "request": self._request(standings),
            "lesson": lesson_view(self.room, self.guest, tr),
            **(PlayView(self.room, self.guest, draw).view(showing) if self.guest else NO_SEAT),
            **self._tab(showing),
        }

    def _tab(self, showing: Showing) -> Json:
        """What is costly is sent only while it is looked at."""
        state, draw = self._referee.state, self._draw
        if showing.tab == "board":
            known = self._game.with_facts(state, self.room.remembered)
            return {"board": [draw.panel(p) for p in self._game.phone_board(known, self.guest)]}
        if showing.tab == "rules":
            return {"rules": rules_view(self._game, state, showing, draw)}
        return {}

    def _turn(self, overview: Overview) -> Json | None:
        decisions = self.room.offerings.at(len(self._referee.entries)).decisions.values()
        due = {decision.seat for decision in decisions if decision.when is When.DUE}
        awaited = [
            each
            for each in overview.standings
            if (each.acting or each.seat.id in due) and each.seat.id not in self.room.shares
        ]
        if own := next((each for each in awaited if each.seat.id == self.guest), None):
            words = say("Your turn") if own.acting else say("Waiting for you")
            return {"words": self.tr(words), "yours": True}
        if not awaited:
            anybody = {"words": self.tr(say("Waiting for the table")), "yours": False}
            return anybody if None in due else None
        return {"words": self.tr(say("To act: {who}", who=_names(awaited))), "yours": False}

    def _may_reply(self, standings: dict[str, Standing]) -> str | None:
        seats = {reply.decision.seat for reply in self.room.offerings.replies()} - {self.guest}
        others = [standing for id, standing in standings.items() if id in seats]
        words = say("An answer may still come from {who}.", who=_names(others))
        return self.tr(words) if others else None

    def _take_back(self) -> Json | None:
        seat = self.guest
        request = undoing.last_move_of(self._referee, seat, self.room.sharers) if seat else None
        if request is None or self.room.request is not None:
            return None
        label = say("Ask to take my move back") if request.asks else say("Take my move back")
        return {"label": self.tr(label), "move": self.tr(request.move), "asks": request.asks}

    def _request(self, standings: dict[str, Standing]) -> Json | None:
        request = self.room.request
        if request is None:
            return None
        lines = [request.words(_name(standings[request.seat]))]
        if awaited := [each for id, each in standings.items() if id in request.awaited]:
            lines.append(say("Waiting for {who}.", who=_names(awaited)))
        yours = self.guest == request.seat
        asked = self.guest in request.awaited if awaited else self.guest is not None and not yours
        return {"id": request.id, "lines": self._draw.lines(lines), "yours": yours, "asked": asked}

    def _log(self, length: int, seats: dict[str, Seat]) -> list[Json]:
        """Latest first. By its number the page keeps an entry that has only moved down."""
        log = self._referee.log
        numbers = range(len(log), 0, -1)[:length]
        return [{"number": n, **self._entry(log[n - 1], seats)} for n in numbers]

    def _entry(self, entry: Entry[Any], seats: dict[str, Seat]) -> Json:
        headline = self._game.describe(entry.before, entry.move)
        if entry.move.overruled:
            headline = say("{move} (overruled)", move=headline)
        return {
            "seat": self._draw.seat(seats.get(self._game.actor(entry.move) or "")),
            "headline": self.tr(headline),
            "details": self._draw.lines(f.words for f in seen_by(self.guest, entry.consequences)),
        }

    def _result(self) -> Json | None:
        result = self._game.result(self._referee.state)
        if result is None:
            return None
        ranking = [
            {"place": each.place, "seat": self._draw.seat(each.seat), "score": self.tr(each.shown)}
            for each in result.ranking
        ]
        return {"reason": self.tr(result.reason), "ranking": ranking}


@remembering_the_last  # the largest part of a view, and the same for all where nothing is secret
def _standings(overview: Overview, tr: Translator) -> list[Json]:
    draw = Drawing(tr)
    return [
        {
            "seat": draw.seat(standing.seat),
            "name": tr(_name(standing)),
            "acting": standing.acting,
            "figures": draw.figures((*standing.figures, *standing.stock)),
            "badges": draw.lines(standing.badges),
        }
        for standing in overview.standings
    ]


def _name(standing: Standing) -> Text:
    """What the table calls that seat, for where there is little room."""
    player = standing.seat.player
    return verbatim(player) if player else standing.short or standing.seat.name


def _names(standings: Iterable[Standing]) -> Text:
    return listed(map(_name, standings))
