"""Amend opens the move's own form, filled in as it was played."""

from companion.games.defcon.cards.catalogue import Card
from companion.games.defcon.moves import LandAttack, Missile, PlayCard, Target
from tests.ui.defcon.positions import AMERICA, CONFLICT, EURASIA, last_move, open_at, overruled

CAPITAL = Target(holder=EURASIA, colour=EURASIA, capitals=(EURASIA,))


def amend(app, line):
    app.click_line("Log", line)
    app.click("Amend", nth=-1)


def test_one_count_of_a_basket_is_amended_and_its_turn_ends_only_once(app):
    open_at(app, CONFLICT)
    amend(app, "Eastasia buys")
    app.key("Shift+N", "Return")
    app.click("Accept")
    bought = app.table.entries[-2].move.items
    assert bought == {"troop": 5, "conventional_missile": 1, "sabotage": 1}
    assert len(app.table.entries) == len(CONFLICT)
    assert not overruled(app)


def test_an_amended_attack_keeps_its_target_and_cards(app):
    attack = LandAttack(power=AMERICA, target=CAPITAL, cards=(Card.CASUS_BELLI,), result="taken")
    open_at(app, [*CONFLICT, attack])
    amend(app, "America attacks")
    app.key("H")
    app.click("Accept")
    assert last_move(app) == attack.model_copy(update={"result": "held"})


def test_an_amended_strike_and_card_open_their_own_forms(app):
    strike = Missile(power=AMERICA, kind="nuclear", target=CAPITAL)
    card = PlayCard(power=AMERICA, card=Card.INTERNATIONAL_COURT, victim=EURASIA)
    open_at(app, [*CONFLICT, card, strike])
    amend(app, "America launches")
    app.key("T", "Return")
    app.click("Accept")
    assert (last_move(app).kind, last_move(app).target.holder) == ("conventional", EURASIA)
    amend(app, "America plays")
    app.key("3", "Return")
    app.click("Accept")
    assert [app.state.reputation(power) for power in app.state.order] == [6, 6, 5, 6]
