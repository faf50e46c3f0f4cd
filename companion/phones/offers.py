"""What one seat may decide from its phone, and whether a decision is still the one that it saw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from companion.engine import changes
from companion.engine.consequences import seen_by
from companion.engine.deciding import Filled
from companion.engine.decisions import Decision, When
from companion.engine.errors import Impossible
from companion.engine.form_parts import Answers, Button
from companion.engine.history import Preview, preview
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move, write_move
from companion.engine.text import Text, say
from companion.phones import marks
from companion.phones.room import Room

FIRST_PICKS = 4


@dataclass(frozen=True, slots=True)
class Offer:
    id: str
    decision: Decision
    position: int  # where its moves go in the log


class Offers:
    """Good for as long as nothing is played."""

    def __init__(self, room: Room, seat: str) -> None:
        self._room, self._referee, self.seat = room, room.referee, seat
        self.now = len(room.referee.entries)
        self._preview = remembering_the_last(preview)  # a view asks several things of each button

    @cached_property
    def all(self) -> list[Offer]:
        """The most pressing first, and the seat's own before the table's."""
        offerings = self._room.offerings
        present = offerings.at(self.now).decisions.values()
        found = [Offer(d.address, d, self.now) for d in present if not d.lingering]
        for reply in offerings.replies():
            id = f"{reply.decision.address}@{reply.opened}"
            late = reply.position < self.now
            decision = replace(reply.decision, when=When.REPLY) if late else reply.decision
            found.append(Offer(id, decision, reply.position))
        ours = (o for o in found if o.decision.seat in (self.seat, None))
        allowed = (o for o in ours if o.decision.only != "laptop")
        return sorted(allowed, key=lambda o: (o.decision.when, o.decision.seat is None))

    def find(self, id: str | None) -> Offer | None:
        return next((offer for offer in self.all if offer.id == id), None)

    def leads_somewhere(self, offer: Offer) -> bool:
        """What is out of turn is mostly there to be overruled, which a phone cannot do."""
        filled = self.fill(offer, {})
        for _ in range(FIRST_PICKS):
            pick = next((q for q in filled.form.questions if q.kind == "pick" and q.waiting), None)
            if pick is None:
                break
            if not pick.options:
                return False
            filled = filled.answering({pick.id: pick.options[0].id})
        moves = [button.moves for button in filled.form.buttons if button.moves]
        return not (moves and all(self.against(offer, filled, each) for each in moves))

    def fill(self, offer: Offer, answers: Answers, *, alone: bool = False) -> Filled:
        context = self._room.context(self.seat, alone=alone)
        if offer.position < self.now:
            context = replace(context, shares={})
        state = self._referee.state_at(offer.position)
        return Filled(self._room.game, state, offer.decision, answers, context)

    def is_shared(self, offer: Offer, answers: Answers) -> bool:
        """Whether it begins by handing in a share of a move that takes several phones."""
        filled = self.fill(offer, answers)
        first = replace(filled, context=replace(filled.context, shares={}))
        return any(button.share is not None for button in first.form.buttons)

    # What a button would do

    def against(self, offer: Offer, filled: Filled, moves: Sequence[Move]) -> list[Text]:
        """A phone overrules nothing, so any of these stops it."""
        game, agreed = self._room.game, {self.seat, None, *filled.context.shares}
        if any(game.actor(move) not in agreed or move.overruled for move in moves):
            return [say("A seat acts only for itself. The rest is done on the laptop.")]
        if (objections := self._tried(filled, moves).against) or offer.position == self.now:
            return objections
        try:
            amendment = self._referee.propose(offer.position, 0, moves)
        except Impossible:
            amendment = None
        if amendment is not None and not amendment.objected:
            return []
        # The rules' own words could tell of another seat's secrets.
        return [say("Later moves depend on this not being played. Put it in on the laptop.")]

    def effects(self, filled: Filled, moves: Sequence[Move]) -> list[Text]:
        return [fact.words for fact in seen_by(self.seat, self._tried(filled, moves).consequences)]

    def meaning(self, filled: Filled, button: Button) -> str:
        """Changes if the button comes to do something else. A share could be guessed from it."""
        if filled.context.shares:
            return ""
        moves = [write_move(move) for move in button.moves]
        return marks.digest((moves, self.effects(filled, button.moves)))

    def later_effects(self, offer: Offer, moves: Sequence[Move]) -> list[Text]:
        """What the moves since would now do, once a late reply is put in ahead of them."""
        amendment = self._referee.propose(offer.position, 0, moves)
        return list(changes.later_moves(self._room.game, amendment))

    def _tried(self, filled: Filled, moves: Sequence[Move]) -> Preview[Any]:
        return self._preview(self._room.game, filled.state, moves, advice=False)

    # What has happened since the phone looked

    def keeps_answers(self, offer: Offer, mark: str, answers: Answers) -> bool:
        """A basket outlasts other moves; but answers go once played, from wherever that was."""
        passed = marks.since(self._referee, mark)
        if passed is None or not self._stayed_open(offer, passed.position):
            return False
        between = range(passed.position, offer.position)
        if any(self._made(position, offer.decision) for position in between):
            return False
        return not (passed.splices and self.is_shared(offer, answers))

    def same_turn(self, offer: Offer, mark: str, moves: Sequence[Move]) -> bool:
        """A press belongs to its turn: nobody for whom it speaks has moved since."""
        passed, actor = marks.since(self._referee, mark), self._room.game.actor
        if passed is None or not self._stayed_open(offer, passed.position):
            return False
        ours = {self.seat, offer.decision.seat, *map(actor, moves)}
        return not any(
            marks.sent_by(splice) == self.seat or any(actor(p.move) in ours for p in splice.added)
            for splice in passed.splices
        )

    def _made(self, position: int, decision: Decision) -> bool:
        actor = self._room.game.actor(self._referee.entries[position].move)
        own = decision.seat is None or actor in (decision.seat, None)
        return own and self._room.offerings.made_by(position, decision.address)

    def _stayed_open(self, offer: Offer, first: int) -> bool:
        offerings, decision = self._room.offerings, offer.decision
        for position in range(offer.position - 1, first - 1, -1):
            then = offerings.at(position)
            was = then.decisions.get(decision.address)
            if was is None or then.moment != offerings.at(self.now).moment:
                return False
            if was.when is When.OUT_OF_TURN and decision.when is not When.OUT_OF_TURN:
                return False
        return True
