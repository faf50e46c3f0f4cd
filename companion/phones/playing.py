"""A seat's press, on its way to the Referee."""

from typing import Any

from companion.engine.errors import Impossible, Overtaken, Refusal
from companion.engine.referee import MEMORY
from companion.engine.text import joined, say
from companion.phones import marks, undoing
from companion.phones.guests import Guest
from companion.phones.marks import MovedOn
from companion.phones.messages import Play, Showing, TakeBack, Vote
from companion.phones.offers import Offers
from companion.phones.room import Room


def submit(room: Room, guest: Guest, message: Play | TakeBack | Vote) -> dict[str, Any]:
    """Acts once, however often the message comes. Returns what the page needs to carry on."""
    if guest is None:
        raise Impossible(say("Spectators can only watch."))
    submission = marks.submission_of(guest, message.submission)
    if submission not in room.answered and not room.referee.has_answered(submission):
        try:
            if isinstance(message, Play):
                outcome = _play(room, guest, message, submission)
            else:
                outcome = _undo(room, guest, message)
        except Refusal as refusal:
            outcome = {"refusal": refusal.text}
        room.answered[submission] = outcome
        if len(room.answered) > MEMORY:
            del room.answered[next(iter(room.answered))]
    outcome = room.answered.get(submission, {})
    if "refusal" in outcome:
        raise Refusal(outcome["refusal"])
    return outcome


def showing_after(showing: Showing, press: Play, outcome: dict[str, Any]) -> Showing:
    """What the page shows once its press is played or handed in, so that it need not ask."""
    forms, chosen = dict(showing.forms), showing.chosen
    if "handed_in" not in outcome:
        forms.pop(press.offer, None)
    if "handed_in" not in outcome or chosen != press.offer:
        chosen = None
    changes = {"number": showing.number + 1, "forms": forms, "chosen": chosen, "more": False}
    return showing.model_copy(update=changes | {"handed_on": outcome.get("next", {})})


def _play(room: Room, seat: str, press: Play, submission: str) -> dict[str, Any]:
    """A phone sends answers and never a move, so it can only do what its own forms offer."""
    offers, referee = Offers(room, seat), room.referee
    offer = offers.find(press.offer)
    filled = offer and offers.fill(offer, press.answers, alone=press.alone)
    button = filled and filled.button(press.button)
    if not (offer and filled and button and button.ready):
        raise Overtaken(say("That decision is no longer open."))
    if press.seen != marks.mark_of(referee):
        if not (button.moves and offers.same_turn(offer, press.seen, button.moves)):
            raise MovedOn
        if not press.meaning or press.meaning != offers.meaning(filled, button):
            raise Overtaken(say("The table has changed, and that would now do something else."))
    if button.share is not None:
        room.shares[seat] = button.share
        room.changed()
        return {"handed_in": True}
    if button.throws:
        filled, button = filled.throw()
        if button is None or offers.against(offer, filled, button.moves):
            return {"thrown": {q.id: q.answer for q in filled.form.questions if q.kind == "dice"}}
    moves = button.roll() if button.roll else button.moves
    if against := offers.against(offer, filled, moves):
        raise Refusal(joined(against, " "))
    if offer.position == offers.now:
        if room.shares and offers.is_shared(offer, press.answers):
            room.sharers[submission] = frozenset(room.shares)
        referee.play(*moves, submission=submission)
    else:
        referee.accept(referee.propose(offer.position, 0, moves), submission)
    return {"next": dict(button.next_answers)}


def _undo(room: Room, seat: str, message: TakeBack | Vote) -> dict[str, Any]:
    if message.seen != marks.mark_of(room.referee):
        raise MovedOn
    if isinstance(message, TakeBack):
        request = undoing.last_move_of(room.referee, seat, room.sharers)
        if request is None:
            raise Impossible(say("There is nothing to undo."))
        if request.asks:
            room.request = request
        else:
            request.carry_out(room.referee)
    elif (request := room.request) is None or request.id != message.request:
        raise MovedOn
    elif not message.agreed:
        room.turn_down(request)
    elif seat != request.seat:
        request.awaited.discard(seat)
        if not request.awaited:
            request.carry_out(room.referee)
    room.changed()
    return {}
