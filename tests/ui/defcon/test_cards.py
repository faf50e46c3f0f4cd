"""Every card, played through the picker at a moment when it is legal."""

from PySide6.QtWidgets import QListWidget

from companion.games.defcon.components import Card
from companion.games.defcon.moves import LandAttack, LandBattle, Missile, PlayCard, Sabotage, Target
from tests.ui.defcon.positions import (
    AFRICASIA,
    AMERICA,
    CONFLICT,
    EASTASIA,
    EURASIA,
    INVESTMENT,
    PREPARATION,
    last_move,
    open_at,
)
from tests.ui.defcon.tour import play_card

HOMELAND = Target(holder=EURASIA, colour=EURASIA)
CONQUEST = LandAttack(power=AMERICA, target=HOMELAND, result="taken")
COUP = PlayCard(power=AMERICA, card=Card.COUP, victim=EURASIA)

# Each position, and the cards played there: the keys that answer the form, and what they mean.
POSITIONS = [
    (PREPARATION, {Card.COUP: ("2", {"victim": EURASIA})}),
    ([*PREPARATION, COUP], {Card.CENSORSHIP: ("", {"power": EURASIA})}),
    (
        INVESTMENT,
        {
            Card.TRADE_AGREEMENT: ("O", {"power": EURASIA}),
            Card.SPECULATIVE_BUBBLE: ("2", {"victim": EURASIA}),
            Card.EMBARGO: ("3", {"victim": AFRICASIA}),
            Card.REVOLUTION: ("4", {"victim": EASTASIA}),
        },
    ),
    (
        CONFLICT,
        {
            **dict.fromkeys(
                (
                    Card.BLESSING,
                    Card.CASUS_BELLI,
                    Card.CONSCRIPTION,
                    Card.ECO_CITY,
                    Card.SUBMARINE_FLEET,
                    Card.ACCIDENTAL_STRIKE,
                    Card.NOBEL_PRIZE,
                    Card.PROPAGANDA,
                    Card.AIR_RAID,
                    Card.AIRBORNE_TROOPS,
                    Card.SECURITY_COUNCIL,
                ),
                ("", {"power": AMERICA}),
            ),
            **dict.fromkeys(
                (
                    Card.INTERNATIONAL_COURT,
                    Card.EXCOMMUNICATION,
                    Card.CHEMICAL_SCANDAL,
                    Card.ASSASSINATION_ATTEMPT,
                    Card.ESPIONAGE,
                ),
                ("3", {"victim": AFRICASIA}),
            ),
            Card.INFILTRATION: ("2", {"victim": EURASIA, "choice": "nuclear_missile"}),
            Card.TREASON: ("", {"power": AMERICA}),
            Card.GOVERNMENT_TRANSFER: ("", {"capital": AMERICA}),
            Card.ULTIMATUM: ("2A", {"target": HOMELAND, "result": "accepted"}),
        },
    ),
    (
        [*CONFLICT, CONQUEST],
        {
            Card.MAGINOT_LINE: ("", {"power": EURASIA, "victim": AMERICA}),
            Card.PEACEKEEPING: ("", {"target": Target(holder=AMERICA, colour=EURASIA)}),
        },
    ),
    (
        [*CONFLICT, LandAttack(power=AMERICA, target=HOMELAND, result="held")],
        {Card.DUNKIRK: ("", {"power": AMERICA})},
    ),
    (
        [*CONFLICT, LandBattle(power=AMERICA, target=HOMELAND, attackers=3, defenders=2)],
        {Card.PARLIAMENT_SPEECH: ("", {"power": EURASIA})},
    ),
    (
        [*CONFLICT, Missile(power=AMERICA, kind="nuclear", target=HOMELAND)],
        {Card.MISSILE_DEFENCE: ("", {"power": EURASIA})},
    ),
    (
        [*CONFLICT, Sabotage(power=AMERICA, victim=EASTASIA)],
        {Card.SOLIDARITY: ("", {"power": EASTASIA})},
    ),
    (
        [*CONFLICT, PlayCard(power=AMERICA, card=Card.SUBMARINE_FLEET)],
        {Card.COUNTER_ESPIONAGE: ("", {"power": EURASIA})},
    ),
]


def test_every_card_is_played_from_the_window(app):
    played = set()
    for moves, cards in POSITIONS:
        open_at(app, moves)
        for card, (keys, meant) in cards.items():
            play_card(app, card, *keys)
            assert len(app.table.entries) == len(moves) + 1, card
            move = last_move(app)
            assert {field: getattr(move, field) for field in meant} == meant, card
            played.add(move.card)
            app.key("Ctrl+Z")
    assert played == set(Card)


def test_the_picker_lists_what_is_playable_first_and_knows_french_names(app):
    open_at(app, PREPARATION)
    app.key("C")
    cards = app.find("Find a card by its name", QListWidget)
    assert (cards.count(), cards.item(0).text().split("\n")[0]) == (33, "Coup")
    app.type("ecovie")
    assert [cards.item(n).text().split("\n")[0] for n in range(cards.count())] == ["Eco-city"]
    app.key("Escape")
    assert app.sees("On to Investment")


def test_the_security_council_reorders_in_three_clicks(app):
    open_at(app)
    app.click("Security Council Presidency")
    for name in ("Eastasia", "Africasia", "Eurasia"):
        app.click(name, within="Order of initiative")
    app.key("Return")
    assert app.state.order == (EASTASIA, AFRICASIA, EURASIA, AMERICA)


def test_answers_shouted_after_a_move_take_one_click(app):
    open_at(app, [*CONFLICT, Missile(power=AMERICA, kind="nuclear", target=HOMELAND)])
    app.click("Countered by Strategic Defence Initiative?")
    assert app.state.held(EURASIA) == 8
    app.key("1", "T")
    app.click("Maginot Line?")
    assert app.sees("Maginot Line: cannot invade America")


def test_treason_can_strike_two_powers_in_two_places(app):
    open_at(app, CONFLICT, track_forces=True)
    app.key("C")
    app.pick("treason")
    app.choose("Troop 2", "Eastasia")
    app.choose("Where troop 2 is", "In barracks")
    app.click("Play the card")
    assert app.state.powers[EURASIA].forces.board == 7
    assert app.state.powers[EASTASIA].forces.barracks == 4


def test_an_instant_aimed_at_the_shopper_is_played_by_somebody_else(app):
    open_at(app, INVESTMENT)
    play_card(app, Card.EMBARGO, "1")
    assert (last_move(app).power, last_move(app).victim) == (EURASIA, AMERICA)
    play_card(app, Card.SPECULATIVE_BUBBLE, "1", "O")
    assert (last_move(app).power, last_move(app).victim) == (AFRICASIA, AMERICA)


def test_a_power_named_as_the_player_may_aim_a_card_at_itself(app):
    open_at(app, INVESTMENT)
    app.key("C")
    app.pick("embargo")
    app.click("America", within="Played by")
    app.key("1")
    assert app.sees("America is playing this card against itself.")
