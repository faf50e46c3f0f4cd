"""Events that roll dice: wars, the Olympics, the Summit and the two traps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.map import COUNTRIES, REGIONS
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    Side,
    leader,
    other,
)
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.rules.attacks import bonus_words
from companion.games.twilight_struggle.rules.modifiers import neighbours_held
from companion.games.twilight_struggle.rules.odds import Faces, Modifier, Odds, count, total
from companion.games.twilight_struggle.rules.picks import Spread
from companion.games.twilight_struggle.rules.questions import Choice, DiceQuestion, Option
from companion.games.twilight_struggle.rules.scoring import score_region
from companion.games.twilight_struggle.rules.steps import Gain, ShiftDefcon
from companion.games.twilight_struggle.state import State

TRAPS: dict[Side, str] = {"us": "quagmire", "ussr": "bear_trap"}
TRAP_OPS = 2
TRAP_ESCAPE = 4


@dataclass(frozen=True)
class War(DiceQuestion):
    country: str = ""
    needs: int = 4
    vp: int = 2
    military: int = 2
    target_counts: bool = False  # enemy control of the target itself is a penalty

    rule = "wars"

    def title(self, state: State) -> Text:
        return say("War in {country}", country=COUNTRIES[self.country].name)

    def penalties(self, state: State) -> list[Modifier]:
        enemy = other(self.side)
        found = [Modifier(-1, m.cause) for m in neighbours_held(state, enemy, self.country)]
        if self.target_counts and state.controller(self.country) == enemy:
            found.append(Modifier(-1, COUNTRIES[self.country].name))
        return found

    def odds(self, state: State) -> Odds:
        penalties = self.penalties(state)
        least = self.needs - total(penalties)
        won = say("War won, {n} VP", n=self.vp)
        return count(
            1,
            [*(penalty.words for penalty in penalties), say("Needs {n} or more", n=self.needs)],
            lambda faces: (1, won) if faces[0] >= least else (0, say("War lost")),
        )

    def rolled(self, ledger: Ledger, faces: Faces) -> None:
        state, enemy = ledger.state, other(self.side)
        ledger.add_military(self.side, self.military)
        if self.odds(state).of(*faces).success:
            taken = state.influence[self.country].of(enemy)
            ledger.add(enemy, self.country, -taken)
            ledger.add(self.side, self.country, taken)
            ledger.push(Gain(self.side, self.vp))


@dataclass(frozen=True, kw_only=True)
class Invade(Spread):
    """Chooses where a war is fought."""

    war: War

    rule = "wars"

    def title(self, state: State) -> Text:
        return self.located(say("Choose the country to invade"))

    def picked(self, ledger: Ledger, picks: Sequence[str]) -> None:
        ledger.push(*(replace(self.war, country=country) for country in picks[:1]))


@dataclass(frozen=True)
class Contest(DiceQuestion):
    """Both sides roll, and the higher total takes 2 VP."""

    @property
    def rollers(self) -> tuple[Side, ...]:
        return SIDES

    def bonus(self, state: State, side: Side) -> list[Modifier]:
        raise NotImplementedError

    def tie(self) -> Text:
        return say("A tie: nothing happens")

    def odds(self, state: State) -> Odds:
        bonuses = [self.bonus(state, side) for side in SIDES]

        def result(faces: Faces) -> tuple[int, Text]:
            winner = leader(faces[0] + total(bonuses[0]) - faces[1] - total(bonuses[1]))
            if winner is None:
                return 0, self.tie()
            return 1 if winner == self.side else -1, say("2 VP: {side}", side=SIDE_NAMES[winner])

        return count(2, map(bonus_words, SIDES, bonuses), result)

    def winner(self, state: State, faces: Faces) -> Side | None:
        us, ussr = (total(self.bonus(state, side)) for side in SIDES)
        return leader(faces[0] + us - faces[1] - ussr)


@dataclass(frozen=True)
class Olympics(Contest):
    def title(self, state: State) -> Text:
        return state.card("olympic_games").name

    def bonus(self, state: State, side: Side) -> list[Modifier]:
        # Translators: Of the Olympic Games; it explains a +2.
        return [Modifier(2, say("host"))] if side == self.side else []

    def tie(self) -> Text:
        return say("A tie: roll again")

    def odds(self, state: State) -> Odds:
        return super().odds(state).rolling_again(self.tie())

    def rolled(self, ledger: Ledger, faces: Faces) -> None:
        winner = self.winner(ledger.state, faces)
        ledger.push(Gain(winner, 2) if winner else self)


@dataclass(frozen=True)
class Summit(Contest):
    def title(self, state: State) -> Text:
        return state.card("summit").name

    def bonus(self, state: State, side: Side) -> list[Modifier]:
        levels = {region: score_region(state.influence, region).of(side) for region in REGIONS}
        led = (r for r, score in levels.items() if score.level in ("domination", "control"))
        return [Modifier(1, REGIONS[region]) for region in led]

    def rolled(self, ledger: Ledger, faces: Faces) -> None:
        if winner := self.winner(ledger.state, faces):
            options = (
                Option("improve", say("Improve DEFCON"), (ShiftDefcon(1),)),
                Option("leave", say("Leave DEFCON as it is")),
                Option("degrade", say("Degrade DEFCON"), (ShiftDefcon(-1),)),
            )
            ledger.push(Gain(winner, 2), Choice(winner, say("Move DEFCON by one level?"), options))


@dataclass(frozen=True)
class Escape(DiceQuestion):
    """The roll that ends Quagmire or Bear Trap."""

    def title(self, state: State) -> Text:
        return state.card(TRAPS[self.side]).name

    def odds(self, state: State) -> Odds:
        return count(
            1,
            [say("Needs 1 to {face}", face=TRAP_ESCAPE)],
            lambda faces: (
                # Translators: The two outcomes of a roll to leave Quagmire or Bear Trap.
                (1, say("Escapes")) if faces[0] <= TRAP_ESCAPE else (0, say("Still stuck"))
            ),
        )

    def rolled(self, ledger: Ledger, faces: Faces) -> None:
        if faces[0] <= TRAP_ESCAPE:
            ledger.cancel(TRAPS[self.side])
