from companion.games.defcon.moves import LandBattle, Target
from companion.games.defcon.state import Outcome
from tests.ui.defcon.positions import AMERICA, CONFLICT, EURASIA, last_move, open_at


def battle(attackers, defenders, **more):
    target = Target(holder=EURASIA)
    declared = LandBattle(
        power=AMERICA, target=target, attackers=attackers, defenders=defenders, **more
    )
    return [*CONFLICT, declared]


def hits(app, attacker, defender):
    app.key(str(attacker), "Tab", str(defender), "Return")


def test_the_rulebooks_chained_attack_is_fought_exchange_by_exchange(app):
    open_at(app, CONFLICT)
    app.key("2", "B")
    app.fill("Attackers", 6)
    app.fill("Defenders", 2)
    app.click("Fortified")
    app.key("Return")
    assert app.sees("5 dice · Fortification")
    hits(app, 2, 2)
    app.key("X", "2")
    app.fill("Defenders", 2)
    app.key("Return")
    assert last_move(app).attackers == 3
    hits(app, 1, 2)
    hits(app, 1, 1)
    assert app.sees("America and Eurasia destroyed each other.")
    assert (app.state.held(AMERICA), app.state.turn) == (9, EURASIA)


def test_odds_follow_the_form_and_admit_a_guessed_die(app):
    open_at(app, CONFLICT)
    app.key("2", "B")
    app.fill("Attackers", 1)
    assert app.sees("Taken: 33%")
    assert app.sees("This guesses that 3 faces of 6 hit.")
    app.click("Fortified")
    assert app.sees("Taken: 3%")


def test_the_die_is_asked_for_at_the_first_app_roll_and_never_again(app):
    open_at(app, battle(30, 30))
    app.key("R")
    assert app.state.battle.last_exchange is None
    app.type(2)
    app.key("Return")
    roll = last_move(app)
    assert (app.state.hit_faces, len(roll.attacker_faces), len(roll.defender_faces)) == (2, 30, 30)
    assert app.sees(f"of {len(roll.attacker_faces)}")
    open_at(app, battle(30, 30))
    app.key("R")
    assert (app.state.hit_faces, last_move(app).move) == (2, "exchange")


def test_real_dice_and_app_dice_mix_in_one_exchange(app):
    open_at(app, battle(9, 4), hit_faces=3)
    app.click("App dice for the defender")
    app.fill("Attacker’s hits", 1)
    app.click("Roll")
    roll = last_move(app)
    assert (roll.attacker_hits, roll.attacker_faces, len(roll.defender_faces)) == (1, (), 4)


def test_cards_add_dice_in_the_middle_of_a_battle(app):
    open_at(app, battle(4, 3))
    hits(app, 1, 0)
    app.click("Air Raid")
    app.key("C")
    app.pick("discours")
    app.key("Return")
    assert app.sees("6 dice · Air Raid")
    assert app.sees("4 dice · Speech to Parliament")


def test_an_empty_forts_holder_may_decline_to_roll(app):
    open_at(app, battle(2, 0, fort=True))
    app.click("The defender does not roll")
    assert app.state.attack.outcome is Outcome.TAKEN


def test_fleets_fight_and_retreat(app):
    open_at(app, CONFLICT)
    app.key("N", "2", "B")
    app.fill("Attackers", 3)
    app.fill("Defenders", 2)
    app.key("Return")
    hits(app, 1, 1)
    app.click("Retreat")
    assert (app.state.attack.outcome, app.state.turn) == (Outcome.RETREATED, EURASIA)


def test_the_dice_page_counts_hits_and_undone_rolls(app):
    open_at(app, battle(8, 6), hit_faces=3)
    hits(app, 1, 0)
    app.key("R", "Ctrl+Z", "Ctrl+D")
    assert all(map(app.sees, ("Dice: 8", "Hits: 1", "Expected: 4.0", "1 app roll was undone")))


def test_the_odds_tool_answers_and_refuses_nonsense(app):
    open_at(app)
    app.menu("Battle odds")
    app.fill("Attackers", 1)
    app.fill("Defenders", 1)
    assert app.sees("Both destroyed: 33%")
    app.fill("Attackers", 101)
    assert not app.sees("Both destroyed")
    assert app.sees("100")
