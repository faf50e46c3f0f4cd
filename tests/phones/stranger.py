"""A player who knows no rule and no game, only what the laptop sends to a page."""

from uuid import uuid4

from companion.phones.offers import Offers

PATIENCE = 14  # answers to one form


class Stranger:
    """Give `act` each view. It changes `showing`, or returns a message to submit."""

    def __init__(self, rng):
        self.rng = rng
        self.showing = {"chosen": None, "forms": {}, "more": False}
        self._tries = 0

    def forget(self):
        self.showing, self._tries = {"chosen": None, "forms": {}, "more": False}, 0

    def act(self, view):
        rng, form = self.rng, view["form"]
        if view["lapsed"]:
            self.forget()
            return None
        self._tries += 1
        wanders = self._tries == 1 and rng.random() < 0.5
        if form is None or wanders or self._tries > PATIENCE:
            offers = [o for o in view["offers"] if o["when"] != "out_of_turn"]
            self.forget()
            self._tries = 1
            self.showing["chosen"] = rng.choice(offers)["id"] if offers else None
            return None
        begun = self.showing["forms"].get(form["offer"], {"since": view["mark"], "answers": {}})
        asked = list(questions(form["parts"]))
        waiting = [q for q in asked if q["waiting"]]
        answered = set(begun["answers"])
        ready = [button for button in form["buttons"] if button["ready"]]
        if ready and not (asked and rng.random() < (0.7 if waiting else 0.3)):
            button = rng.choice(ready)
            said = {"offer": form["offer"], "button": button["id"], "meaning": button["meaning"]}
            return self._message("play", view, answers=begun["answers"], **said)
        unfinished = [q for q in asked if q["kind"] in ("sequence", "several") and not ready]
        if question := (waiting or unfinished or [rng.choice(asked) if asked else None])[0]:
            begun["answers"][question["id"]] = self._answer(question)
            self.showing.update(chosen=form["offer"], forms={form["offer"]: begun})
        else:
            self._tries = PATIENCE
        # A long sheet of figures is no reason to give up.
        self._tries -= bool(waiting) and question["id"] not in answered
        if question and question["kind"] == "sequence" and question["options"]:
            self._tries -= len(question["chosen"]) < question["most"]
        return None

    def played(self, sent, outcome):
        if "thrown" in outcome:
            answers = {**sent["answers"], **outcome["thrown"]}
            self.showing["forms"] = {sent["offer"]: {"since": sent["seen"], "answers": answers}}
        else:
            self.forget()

    def _message(self, kind, view, **said):
        return {"type": kind, "submission": uuid4().hex, "seen": view["mark"], **said}

    def _answer(self, question):
        rng, kind = self.rng, question["kind"]
        ids = [option["id"] for option in question["options"]]
        if kind == "pick":
            return rng.choice(ids) if ids else ""
        if kind in ("several", "sequence"):
            chosen = question["answer"] or []
            ids = [id for id in ids if kind == "sequence" or id not in chosen]
            return [*chosen, rng.choice(ids)] if ids else []
        if kind == "switch":
            return not question["answer"]
        if kind == "words":
            return f"Zoé <b>{rng.randint(1, 5)}"
        least = question["least"]
        most = question["most"] if question["allowed"] is None else question["allowed"]
        return rng.randint(least, max(least, min(most, max(least, 0) + 6)))


def take_a_turn(handset, player, on_the_laptop=False):
    """One press, if any can be found."""
    player.forget()
    for _ in range(8 * PATIENCE):
        view = handset.look(**player.showing)
        if all(offer["when"] == "out_of_turn" for offer in view["offers"]):
            return
        if not (press := player.act(view)):
            continue
        if on_the_laptop:
            offers = Offers(handset.room, handset.guest)
            offer = offers.find(press["offer"])
            moves = offers.fill(offer, press["answers"]).button(press["button"]).moves
            handset.room.referee.play(*moves)
            return
        outcome = handset.send(press)
        player.played(press, outcome)
        if "thrown" not in outcome:
            return


def questions(parts):
    for part in parts:
        if "waiting" in part:
            yield part
        yield from questions(part.get("parts", ()))
