"""A battle's exact odds, with the survivors and the troops that would be enough."""

from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.errors import Refusal
from companion.engine.overview import Figure
from companion.engine.text import Text, joined, number, percent, say, say_in, say_n, verbatim
from companion.games.defcon.box import GUESSED_HIT_FACES, hit_chance
from companion.games.defcon.decisions.battles import GUESSING, WORKING
from companion.games.defcon.rules.odds import (
    LARGEST_SIDE,
    fewest_attackers,
    in_steps,
    is_quick,
    odds,
)
from companion.games.defcon.state import Fight
from ui.games.defcon.odds.bars import Bar
from ui.widgets import theme
from ui.widgets.figures import FigureView
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, column, holder, row
from ui.widgets.slices import Slices


class Chances(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        blank = Figure(say_in("territory", "Taken"), verbatim(""))
        self._shares = [FigureView(blank, 34) for _ in range(3)]
        self._bar = Bar(17)
        self._notes, self._refusal = Paragraph(role="small"), Paragraph(role="danger")
        taken, both, held = self._shares
        shares = row(taken, STRETCH, both, STRETCH, held)
        self._answer: QWidget = holder(column(shares, self._bar, self._notes, gap=6))
        self._working = Paragraph(WORKING, "muted")
        self.setLayout(column(self._answer, self._working, self._refusal, margin=17))
        self._slices = Slices(self)
        self._slices.done.connect(self._follow)

    def set(self, fight: Fight, hit_faces: int | None) -> None:
        """With the die's faces unknown, the odds say that they rest on a guess."""
        self._asked = fight, hit_faces
        self._follow()

    def _follow(self) -> None:
        fight, hit_faces = self._asked
        chance = hit_chance(hit_faces)
        self._slices.stop()
        try:
            if done := is_quick(fight, chance):
                self._show(fight, hit_faces)
            else:
                self._slices.work(in_steps(fight, chance))
            self._refusal.set(None)
        except Refusal as refusal:
            done = True
            self._refusal.set(refusal.text)
        self._answer.setVisible(done and not self._refusal.text())
        self._refusal.setVisible(bool(self._refusal.text()))
        self._working.setVisible(not done)

    def _show(self, fight: Fight, hit_faces: int | None) -> None:
        faces = hit_faces or GUESSED_HIT_FACES
        chances = odds(fight, hit_chance(faces))
        fewest = fewest_attackers(fight, hit_chance(faces))
        basis = say_n(
            "Exact, for a battle fought to its end. Dice: {attack} against {defence}, each hitting "
            "on {n} face of 6.",
            "Exact, for a battle fought to its end. Dice: {attack} against {defence}, each hitting "
            "on {n} faces of 6.",
            faces,
            attack=fight.attack_dice,
            defence=fight.defence_dice,
        )
        outcomes = {
            say_in("territory", "Taken"): chances.taken_to_show,
            say("Both destroyed"): chances.both_destroyed,
            say_in("territory", "Held"): chances.held,
        }
        for view, (name, share) in zip(self._shares, outcomes.items(), strict=True):
            view.set(Figure(name, percent(share), (percent(share, 3), basis)))
        colours = theme.colours()
        inks = colours.accent, colours.faint, colours.warning
        self._bar.set(say("Odds"), list(zip(outcomes.values(), inks, strict=True)))
        notes = [
            say(
                "Expected survivors: {attackers} attacking, {defenders} defending.",
                attackers=number(chances.attackers_left, 1),
                defenders=number(chances.defenders_left, 1),
            ),
            say("Fewest attackers: {counts}.", counts=joined(map(_enough, fewest.items()), ", ")),
        ]
        if hit_faces is None:
            notes.append(GUESSING)
        self._notes.set(joined(notes, " "))


def _enough(aim: tuple[int, int | None]) -> Text:
    chance, troops = aim
    count = f">{LARGEST_SIDE}" if troops is None else troops
    return say("{count} for {chance}", count=count, chance=percent(chance / 100))
