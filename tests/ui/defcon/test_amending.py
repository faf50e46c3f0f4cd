"""Amend opens the move's own form, filled in as it was played."""

import pytest

from companion.games.defcon.components import Card, Power
from companion.games.defcon.moves import (
    Exchange,
    LandAttack,
    LandBattle,
    Losses,
    Missile,
    NavalAttack,
    NavalBattle,
    Pass,
    PlayCard,
    Redeploy,
    Sabotage,
    Target,
)
from tests.ui.defcon.positions import (
    AMERICA,
    CONFLICT,
    EASTASIA,
    EURASIA,
    last_move,
    open_at,
    overruled,
)

CAPITAL = Target(holder=EURASIA, colour=EURASIA, capitals=(EURASIA,))


def test_one_count_of_a_basket_is_amended_and_its_turn_ends_only_once(app):
    open_at(app, CONFLICT)
    app.amend("Eastasia buys")
    app.key("Shift+N", "Return")
    bought = app.table.entries[-2].move.items
    assert bought == {"troop": 5, "conventional_missile": 1, "sabotage": 1}
    assert len(app.table.entries) == len(CONFLICT)
    assert not overruled(app)


def test_an_amended_attack_keeps_its_target_and_cards(app):
    attack = LandAttack(power=AMERICA, target=CAPITAL, cards=(Card.CASUS_BELLI,), result="taken")
    open_at(app, [*CONFLICT, attack])
    app.amend("America attacks")
    app.key("H")
    app.click("Accept")
    held = {"result": "held", "target": CAPITAL.model_copy(update={"tile": 1})}
    assert last_move(app) == attack.model_copy(update=held)


def test_an_amended_strike_and_card_open_their_own_forms(app):
    strike = Missile(power=AMERICA, kind="nuclear", target=CAPITAL)
    card = PlayCard(power=AMERICA, card=Card.INTERNATIONAL_COURT, victim=EURASIA)
    open_at(app, [*CONFLICT, card, strike])
    app.amend("America launches")
    app.key("T", "Return")
    assert (last_move(app).kind, last_move(app).target.holder) == ("conventional", EURASIA)
    app.amend("America plays")
    app.key("3", "Return")
    assert [app.state.reputation(power) for power in app.state.order] == [6, 6, 5, 6]


BATTLE = LandBattle(power=AMERICA, target=CAPITAL, attackers=5, defenders=3)
HOMELAND = Target(holder=EASTASIA, colour=EASTASIA)
ROLL = Exchange(
    power=AMERICA, victim=EURASIA, attacker_hits=1, attacker_faces=(6, 1, 1, 2, 3), defender_hits=2
)
ULTIMATUM = {"card": Card.ULTIMATUM, "result": "accepted", "troops": 2}


@pytest.mark.parametrize(
    "moves",
    [
        [Sabotage(power=AMERICA, victim=EASTASIA, countered=True)],
        [NavalAttack(power=AMERICA, victim=EASTASIA)],
        [NavalBattle(power=AMERICA, victim=EASTASIA, attackers=1, defenders=1)],
        [BATTLE, ROLL],
        [Missile(power=AMERICA, kind="nuclear", target=CAPITAL, countered=True, troops=3)],
        [PlayCard(power=AMERICA, target=HOMELAND, **ULTIMATUM)],
        [PlayCard(power=EURASIA, card=Card.SECURITY_COUNCIL, order=tuple(reversed(Power)))],
        [
            LandAttack(power=AMERICA, target=CAPITAL, result="taken"),
            Losses(power=AMERICA, attackers=2),
        ],
        [*(Pass(power=power) for power in Power), Redeploy(power=AMERICA, to_board=3)],
    ],
    ids=lambda moves: moves[-1].move,
)
def test_an_amended_move_opens_filled_in(app, moves):
    open_at(app, [*CONFLICT, *moves], hit_faces=3, track_forces=True)
    state = app.state
    app.table.amend(len(app.table.entries) - 1)
    [again] = app.table.rewrite.moves
    assert app.table.preview(again).after == state
    assert getattr(again, "attacker_faces", ()) == getattr(moves[-1], "attacker_faces", ())
