"""A seat's own part of the view: its decisions, and the form of the open one."""

from companion.engine.deciding import Filled
from companion.engine.decisions import When
from companion.engine.form_parts import Button
from companion.engine.history import preview
from companion.engine.text import Text, say
from companion.phones.drawing import Drawing, Json
from companion.phones.messages import Begun, Showing
from companion.phones.offers import Offer, Offers
from companion.phones.room import Room

NO_SEAT: Json = {"offers": [], "more": False, "lapsed": [], "form": None}


class PlayView:
    def __init__(self, room: Room, seat: str, draw: Drawing) -> None:
        self._room, self._draw, self._offers = room, draw, Offers(room, seat)

    def view(self, showing: Showing) -> Json:
        offers = self._offers
        kept = {
            id: begun
            for id, begun in showing.forms.items()
            if (offer := offers.find(id))
            and offers.keeps_answers(offer, begun.since, begun.answers)
        }
        usual = [offer for offer in offers.all if not _seldom(offer)]
        opened = offers.find(showing.chosen) or _opens_by_itself(usual)
        seldom = [offer for offer in offers.all if _seldom(offer)]
        listed = [o for o in seldom if o == opened or (showing.more and offers.leads_somewhere(o))]
        return {
            "offers": [self._offer(offer) for offer in (*usual, *listed)],
            "more": bool(seldom),
            "lapsed": [id for id in showing.forms if id not in kept],
            "form": opened and self._form(opened, showing, kept.get(opened.id, Begun(since=""))),
        }

    def _offer(self, offer: Offer) -> Json:
        decision, placed = offer.decision, offer.decision.in_row
        in_row = placed and self._draw.lines((placed.row, placed.label, placed.tag))
        return {
            "id": offer.id,
            "label": self._draw.tr(decision.title),
            "when": decision.when.name.lower(),
            "in_row": None if _seldom(offer) else in_row,
            "seldom": _seldom(offer),
            "after": self._draw.words(self._follows(offer)),
        }

    def _follows(self, offer: Offer) -> Text | None:
        """What a reply answers, unless that is the seat's own move of a moment ago."""
        if offer.position == 0 or offer.decision.when is not When.REPLY:
            return None
        entry = self._room.referee.entries[offer.position - 1]
        own = self._room.game.actor(entry.move) == self._offers.seat
        if own and offer.position == self._offers.now:
            return None
        return say("after “{move}”", move=self._room.game.describe(entry.before, entry.move))

    def _form(self, offer: Offer, showing: Showing, begun: Begun) -> Json:
        offers, draw = self._offers, self._draw
        answers = {**showing.habits, **showing.handed_on, **begun.answers}
        filled = offers.fill(offer, answers, alone=begun.alone)
        form, seen, automatic = filled.form, filled.preview, filled.automatic
        buttons = [self._button(offer, filled, button) for button in form.buttons]
        leading = form.leading
        moves = form.previewed if form.previewed is not None else leading.moves if leading else ()
        against = offers.against(offer, filled, moves) if moves else []
        effects = offers.effects(filled, moves) if moves and not against else []
        if moves and not against and offer.position < offers.now:
            effects += offers.later_effects(offer, moves)
        advice = seen.advice if seen and not against else ()
        return {
            "offer": offer.id,
            "title": draw.tr(offer.decision.heading or offer.decision.title),
            "hint": draw.words(offer.decision.hint),
            "parts": [draw.part(part) for part in form.parts],
            "buttons": buttons,
            "leading": leading and leading.id,
            "effects": draw.lines(effect for effect in effects if effect not in advice),
            "advice": draw.lines(advice),
            "objections": draw.lines(against),
            "automatic": automatic.id if automatic and self._cheap(filled, automatic) else None,
            "alone": begun.alone if begun.alone or self._waits_for_others(offer, filled) else None,
        }

    def _button(self, offer: Offer, filled: Filled, button: Button) -> Json:
        # Trying each answer for an objection would give another seat's secret share away.
        sealed = filled.form.previewed == () and filled.context.shares
        tried = button.moves and not sealed
        against = self._offers.against(offer, filled, button.moves) if tried else []
        given = self._room.shares.get(self._offers.seat)
        return {
            "id": button.id,
            "handed_in": given is not None and button.share == given,
            "label": self._draw.tr(button.label),
            "ready": button.ready and not against,
            "why": self._draw.lines(against),
            "meaning": self._offers.meaning(filled, button),
        }

    def _waits_for_others(self, offer: Offer, filled: Filled) -> bool:
        """Whether the game has another way on, were the other seats without phones."""
        handing_in = any(button.share is not None for button in filled.form.buttons)
        if not handing_in and self._offers.seat not in self._room.shares:
            return False
        alone = self._offers.fill(offer, filled.answers, alone=True)
        ours, other = ([(b.id, b.ready, b.share) for b in f.form.buttons] for f in (filled, alone))
        return ours != other

    def _cheap(self, filled: Filled, button: Button) -> bool:
        """A slip of the thumb may play it: it ends nothing, and the rules have no warning."""
        game = self._room.game
        seen = preview(game, filled.state, button.moves)
        same_phase = game.overview(seen.after).moment == game.overview(filled.state).moment
        return same_phase and not seen.advice and game.result(seen.after) is None


def _seldom(offer: Offer) -> bool:
    """A seat's own decisions are few, so they need not make room as on the laptop."""
    decision = offer.decision
    aside = decision.on is not None and decision.seat is None and decision.when is When.OPTIONAL
    return aside or decision.when is When.OUT_OF_TURN


def _opens_by_itself(usual: list[Offer]) -> Offer | None:
    """What is due, or was until another seat moved. Of a board's spaces, none is likeliest."""
    due = (o for o in usual if o.decision.when is When.DUE or o.decision.lingers)
    return next((o for o in due if o.decision.in_row is None), None)
