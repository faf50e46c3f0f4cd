"""A first round between America and Eurasia, which needs no board.

A learner who strays is never stuck: each lesson also ends once it can no longer be followed.
"""

from collections.abc import Callable

from companion.engine.teaching import Lesson, Tutorial
from companion.engine.text import Text, say, say_in
from companion.games.defcon.components import Card, Phase, Power
from companion.games.defcon.setup import Setup
from companion.games.defcon.state import State

AMERICA, EURASIA = Power.AMERICA, Power.EURASIA

_PHASES = list(Phase)


def _lesson(
    phase: Phase,
    power: Power | None,
    title: Text,
    *paragraphs: Text,
    done: Callable[[State], object] = lambda state: False,
) -> Lesson:
    """Lasts until it is `done`, or `power` has finished that phase of round 1, or all have."""

    def learnt(state: State) -> bool:
        now, then = (state.round, _PHASES.index(state.phase)), (1, _PHASES.index(phase))
        return now > then or (now == then and (power in state.finished or bool(done(state))))

    return Lesson(title, paragraphs, learnt)


def _press(button: Text) -> Text:
    return say("Press “{button}”.", button=button)


def tutorial() -> Tutorial:
    farewell = say(
        "That is a whole round, and you know the game. The order has been sorted by GDP for round "
        "2; after round 5, GDP plus 3 for each capital is the score. Play on with the guide, or "
        "start a real game. F1 opens the rules at any time."
    )
    return Tutorial(
        Setup(powers=(AMERICA, EURASIA)), (*_build_up(), *_conflict(), _reckoning()), farewell
    )


def _build_up() -> tuple[Lesson, ...]:
    return (
        _lesson(
            Phase.INITIATIVE,
            None,
            say("One round, in ten minutes"),
            say(
                "You play both America and Eurasia, and need no board. Nothing here counts in "
                "your statistics, and Undo takes back anything."
            ),
            say(
                "Look at the consensus table. Each power has a marker for its reputation and one "
                "for its territories. Each is worth 12 now: 24 GDP, which is your money, and in "
                "the end your score."
            ),
            _press(say("On to Preparation")),
        ),
        _lesson(
            Phase.PREPARATION,
            None,
            say("Draw cards"),
            say(
                "Each power draws up to 2 action cards. The better its reputation, the more it "
                "may hold. Hands stay on the table: the app hears of a card only when it is "
                "played."
            ),
            _press(say("On to Investment")),
        ),
        _lesson(
            Phase.INVESTMENT,
            AMERICA,
            say("America goes shopping"),
            say(
                "GDP that is not spent is lost. Troops in the barracks can attack; aid buys "
                "reputation."
            ),
            say(
                "Put 8 troops and 2 humanitarian aid in the basket, then press “{button}”. "
                "America’s reputation climbs two boxes.",
                button=say("{power} is done", power=AMERICA.label),
            ),
        ),
        _lesson(
            Phase.INVESTMENT,
            None,
            say("Eurasia arms"),
            say("Buying second, Eurasia has seen what is coming."),
            say(
                "Buy 8 troops, 1 conventional missile and 1 sabotage token, then press “{button}”.",
                button=say("{power} is done", power=EURASIA.label),
            ),
        ),
    )


def _conflict() -> tuple[Lesson, ...]:
    return (
        _lesson(
            Phase.CONFLICT,
            AMERICA,
            say("America invades"),
            say(
                "In Conflict, powers take turns to make one attack, or pass. The form shows what "
                "an attack will cost before you make it."
            ),
            say(
                "Click a territory of Eurasia’s, press “{fight}” to see the odds of 3 attackers "
                "against 1 defender, then “{begin}”.",
                fight=say("Fight it here"),
                begin=say("Begin the battle"),
            ),
            done=lambda state: (
                state.attack or state.powers[AMERICA].aggression or state.foreign(AMERICA)
            ),
        ),
        _lesson(
            Phase.CONFLICT,
            None,
            say("Roll the dice"),
            say(
                "Each troop rolls a die, and each hit removes an enemy. The app can roll, or you "
                "type the hits from real dice."
            ),
            say("Give each side 1 hit: the defender falls, and two attackers take the territory."),
            done=lambda state: not state.battle,
        ),
        _lesson(
            Phase.CONFLICT,
            EURASIA,
            say("Eurasia plays dirty"),
            say(
                "An attack costs aggression. The dotted marker shows where America’s reputation "
                "will fall at the end of the round."
            ),
            say(
                "Push it further, without using up Eurasia’s turn: press “{tab}”, then “{button}”.",
                tab=say("Sabotage"),
                button=say("Spend the token"),
            ),
            done=lambda state: (
                state.powers[EURASIA].sabotaged or not state.powers[EURASIA].sabotage_tokens
            ),
        ),
        _lesson(
            Phase.CONFLICT,
            EURASIA,
            say("Fire a missile"),
            say(
                "Missiles reach anywhere and need no dice, but the world minds them more: "
                "aggression 2."
            ),
            say(
                "Press “{tab}”, click a territory, read the price, then “{button}”.",
                tab=say("Missile"),
                button=say("Launch"),
            ),
            done=lambda state: not state.powers[EURASIA].conventional_missiles,
        ),
        _lesson(
            Phase.CONFLICT,
            AMERICA,
            say("Play a card"),
            say(
                "Cards do not use up your turn either. Say that America drew Eco-city, which "
                "counts as a territory."
            ),
            _press(Card.ECO_CITY.label),
            done=lambda state: any(own.eco_cities for own in state.powers.values()),
        ),
        _lesson(
            Phase.CONFLICT,
            AMERICA,
            say("Know when to stop"),
            say("A pass is final for the phase, while the others may keep attacking."),
            _press(say("Pass")),
        ),
        _lesson(
            Phase.CONFLICT,
            EURASIA,
            say("Win the homeland back"),
            say(
                "Retaking land of your own colour costs no aggression. When you roll real dice, "
                "it is quickest to record only the result."
            ),
            say(
                "Turn “{mode}” off, click the lost territory, then press “{button}”.",
                mode=say("Fight it here"),
                button=say_in("territory", "Taken"),
            ),
            done=lambda state: not state.held(AMERICA, EURASIA),
        ),
        _lesson(
            Phase.CONFLICT,
            None,
            say("End the Conflict"),
            say(
                "The line under the board always says which markers to move, and any figure opens "
                "into its arithmetic when you click it."
            ),
            say("The phase ends when everybody has passed."),
            _press(say("Pass")),
        ),
    )


def _reckoning() -> Lesson:
    return _lesson(
        Phase.REORGANIZATION,
        None,
        say("Pay for it"),
        say(
            "Each power may move 4 troops. Then it loses as many boxes of reputation as its "
            "aggression, which may leave it with less GDP next round."
        ),
        _press(say("End the round")),
    )
