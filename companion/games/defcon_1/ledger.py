"""One move being worked out: the table as it changes, what happened, and what the rules object to.

Each rule states its conditions and its effects together, so `check` and `apply` cannot disagree.
"""

from dataclasses import replace
from typing import Any

from companion.engine.consequences import Changed
from companion.engine.errors import Impossible
from companion.engine.text import Text, say, say_n, signed
from companion.engine.worksheet import CheckedWorksheet
from companion.games.defcon_1.box import Missing, abilities, fact_title, name_of
from companion.games.defcon_1.components.abilities import Trigger
from companion.games.defcon_1.components.pieces import BLOCS, RESOURCES, SHORT, Bloc
from companion.games.defcon_1.components.steps import ALLOWS, FOLLOWS, STEPS, Step
from companion.games.defcon_1.components.tracks import TRACKS, Track
from companion.games.defcon_1.state import Chance, State

MOST = 100  # what a correction can hold


class Ledger(CheckedWorksheet[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.before = state

    # Conditions

    def played(self, *blocs: Bloc | None) -> None:
        for bloc in blocs:
            if bloc is not None and bloc not in self.state.blocs:
                raise Impossible(say("{bloc}: not played in this game.", bloc=BLOCS[bloc]))

    def fact(self, key: str) -> Any:
        if (value := self.state.box.fact(key)) is None:
            raise Missing(key, fact_title(self.state.box, key))
        return value

    def on_turn(self, bloc: Bloc) -> None:
        """It is the bloc's own phase, and nobody else has yet to fire back."""
        active = self.state.active
        if active is None:
            self.object("phase_0", "turn", say("Nobody acts during Initialization."))
        elif bloc != active:
            self.object("out_of_turn", "turn", say("{bloc} to play first.", bloc=BLOCS[active]))
        elif bloc not in self.state.queue[:1]:
            text = say("Firing back allows nothing else: this is another bloc's phase.")
            self.object("out_of_turn", "strikes", text)

    def during(self, bloc: Bloc, step: Step) -> None:
        """Acting in a phase's second sub-phase is what closes its first."""
        self.on_turn(bloc)
        now = self.state.step
        if now not in (step, FOLLOWS.get(step)):
            text = say("That belongs to {step}; this is {now}.", step=STEPS[step], now=STEPS[now])
            self.object("wrong_phase", "turn", text)
        elif bloc == self.state.active:
            self.set(step=step, begun=True)
            if now != step:
                self.advice.append(say("This closes: {step}.", step=STEPS[now]))

    def at_defcon(self, bloc: Bloc, level: int) -> None:
        if not self.state.allows(bloc, level):
            text = say(
                "{action}: from DEFCON {level} only, and this is DEFCON {now}.",
                action=ALLOWS[level],
                level=level,
                now=self.state.defcon,
            )
            self.object("defcon", "defcon", text)

    def needs(self, bloc: Bloc, technology: str) -> None:
        if not self.state.has(bloc, technology):
            name = name_of(self.state.box, technology)
            text = say("{bloc}: {technology} is not developed.", bloc=SHORT[bloc], technology=name)
            self.object("technology", "research", text)

    def hostile(self, bloc: Bloc, *others: Bloc | None) -> None:
        if set(others) & set(self.state.allies(bloc)):
            text = say("Allies leave each other alone, and each other's main areas too.")
            self.object("ally", "alliances", text)

    def counter(self, bloc: Bloc, technology: str, against: Bloc) -> None:
        """A technology used in answer to another bloc's move."""
        self.played(bloc)
        self.needs(bloc, technology)
        self.hostile(bloc, against)
        if against == bloc:
            self.object("own", "using", say("Choose another bloc as the target."))
        if bloc in self.state.conceded:
            self.object("conceded", "victory", say("That bloc has conceded."))
        if self.state.has(bloc, technology) and not self.state.applies(bloc, technology):
            self.object("redefined", "using", say("Your box facts give it another effect."))

    def once(self, bloc: Bloc, use: str) -> None:
        used = self.state.blocs[bloc].used
        if use in used:
            self.object("used", "using", say("That technology has already been used."))
        self.change(bloc, used=used | {use})

    # Effects

    def note(self, text: Text, *, on_board: bool = True, opposite: Text | None = None) -> None:
        """Most of this game's notes are about pieces on the board."""
        super().note(text, on_board=on_board, opposite=opposite)

    def tell(self, bloc: Bloc, text: Text, *, on_board: bool = True) -> None:
        self.note(say("{label}: {value}", label=SHORT[bloc], value=text), on_board=on_board)

    def change(self, bloc: Bloc, **changes: Any) -> None:
        self.set(blocs={**self.state.blocs, bloc: replace(self.state.blocs[bloc], **changes)})

    def put(self, bloc: Bloc, track: Track, value: int, *, quietly: bool = False) -> None:
        before, after = self.state.count(bloc, track), min(MOST, max(0, value))
        if before != after and self.state.tracks(track):
            self.change(bloc, counts={**self.state.blocs[bloc].counts, track: after})
            if not quietly:
                moved = Changed(SHORT[bloc], TRACKS[track], before, after, on_board=True)
                self.consequences.append(moved)

    def add(self, bloc: Bloc, track: Track, amount: int, *, quietly: bool = False) -> None:
        self.put(bloc, track, self.state.count(bloc, track) + amount, quietly=quietly)
        if amount and not quietly and not self.state.tracks(track):
            self.tell(bloc, say("{what} {change}", what=TRACKS[track], change=signed(amount)))

    def pay(self, bloc: Bloc, track: Track, amount: int, rule: str) -> None:
        """An overruled payment takes what there is."""
        self.holds(bloc, track, amount, rule)
        self.add(bloc, track, -amount)

    def holds(self, bloc: Bloc, track: Track, amount: int, rule: str) -> None:
        if not self.state.affords(bloc, track, amount):
            text = say_n(
                "{bloc}, {what}: {n} needed, {has} available.",
                "{bloc}, {what}: {n} needed, {has} available.",
                amount,
                bloc=SHORT[bloc],
                what=TRACKS[track],
                has=self.state.count(bloc, track),
            )
            self.object("short", rule, text)

    def gain(self, bloc: Bloc, track: Track, amount: int, *, quietly: bool = False) -> None:
        """Whatever exceeds a pool or the hand is lost."""
        if not amount or self.state.light:
            self.add(bloc, track, amount, quietly=quietly)
            return
        has, limit = self.state.count(bloc, track), MOST
        if track in RESOURCES:
            limit = self.fact(f"limits.{bloc}").amounts[track]
        elif track == "missions":
            limit = self.state.hand_limit(bloc)
        kept = max(0, min(amount, limit - has))
        self.add(bloc, track, kept, quietly=quietly)
        if kept < amount:
            lost = say(
                "{what} over the limit of {limit}, {lost} discarded",
                what=TRACKS[track],
                limit=limit,
                lost=amount - kept,
            )
            self.tell(bloc, lost, on_board=False)

    def trigger(self, event: Trigger, *blocs: Bloc) -> None:
        """Offers these blocs the abilities that follow the event."""
        for key, ability in abilities(self.state.box).items():
            for bloc in blocs:
                if ability.trigger == event and self.state.has(bloc, ability.technology):
                    if not self.state.light:
                        self.set(chances=(*self.state.chances, Chance(bloc, key)))
                    name = name_of(self.state.box, ability.technology)
                    offer = say("{bloc}: may use {name} now", bloc=SHORT[bloc], name=name)
                    self.note(offer, on_board=False)

    def raise_tension(self, bloc: Bloc) -> None:
        """A DEFCON adjustment."""
        level, space = self.state.defcon, self.state.defcon_space
        if level > 1 and space >= self.fact(f"levels.{level}").spaces:
            self.set(defcon=level - 1, defcon_space=1)
            self.note(
                say(
                    "DEFCON marker 1 space on, into DEFCON {level}. Now allowed: {action}",
                    level=level - 1,
                    action=ALLOWS[level - 1],
                )
            )
            if level - 1 == 2:
                self.trigger("defcon_2", *self.state.playing)
        elif level > 1:
            self.set(defcon_space=space + 1)
            self.note(say("DEFCON marker 1 space on"))
        self.add(bloc, "defcon_score", 1)
