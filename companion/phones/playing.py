"""A seat's button press, on its way to the Referee."""

from typing import Any

from companion.engine.errors import Impossible, Overtaken
from companion.engine.referee import Referee
from companion.engine.text import say
from companion.phones.guests import Guest
from companion.phones.messages import Play
from companion.phones.tray import Tray


def play(referee: Referee[Any], guest: Guest, press: Play, tray: Tray) -> None:
    """A phone sends answers and never a move, so it can only do what its own forms offer."""
    if guest is None:
        raise Impossible(say("Spectators can only watch."))
    submission = f"{guest}:{press.submission}"
    if referee.has_answered(submission):
        referee.play(submission=submission)
        return
    if tray.has_taken(submission):
        return
    game, company = referee.game, tray.company(press.seen)
    actions = game.seat_actions(referee.state_seen(press.seen), guest)
    forms = (action.form(press.answers, company) for action in actions if action.id == press.action)
    deed = next((deed for form in forms for deed in form.deeds if deed.id == press.deed), None)
    if deed is None:
        raise Overtaken(say("That decision is no longer open."))
    if deed.part is not None:
        tray.take(guest, deed.part, submission, press.seen)
        return
    moves = deed.roll() if deed.roll else deed.moves
    # Another seat's move needs that seat's part, and the table's needs everybody's.
    agreed: set[str | None] = {guest, *company.parts}
    if all(seat.id in agreed for seat in referee.summary.seats):
        agreed.add(None)
    if any(game.actor(move) not in agreed or move.overruled for move in moves):
        raise Impossible(say("A seat acts only for itself. The rest is done on the laptop."))
    referee.play(*moves, submission=submission, seen=press.seen)
