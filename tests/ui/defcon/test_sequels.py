"""What the table is offered, and told, just after a move."""

from companion.games.defcon.components import Card
from companion.games.defcon.moves import LandAttack, LandBattle, PlayCard, Target
from tests.ui.defcon.positions import AFRICASIA, AMERICA, CONFLICT, EASTASIA, EURASIA, open_at

HOMELAND = Target(holder=EURASIA)
CONQUEST = LandAttack(power=AMERICA, target=HOMELAND, result="taken")


def test_maginot_line_is_offered_once_and_a_second_copy_is_wasted(app):
    open_at(app, [*CONFLICT, CONQUEST])
    app.click("Maginot Line?")
    assert not app.sees("Maginot Line?")
    app.key("C")
    app.pick("Maginot")
    assert app.sees("Maginot Line is wasted")


def test_no_chain_starts_from_a_conquest_that_peacekeeping_has_freed(app):
    open_at(app, [*CONFLICT, CONQUEST])
    assert app.sees("America attacks again")
    app.table.play(PlayCard(power=EURASIA, card=Card.PEACEKEEPING, victim=AMERICA))
    assert not app.sees("America attacks again")
    chained = CONQUEST.model_copy(update={"chained": True})
    assert [objection.code for objection in app.table.preview(chained).objections] == ["no_chain"]


def test_the_security_councils_order_is_given_by_digits(app):
    open_at(app)
    app.click("Security Council Presidency")
    app.key("3", "1", "4", "Return")
    assert app.state.order == (AFRICASIA, AMERICA, EASTASIA, EURASIA)


def test_undoing_the_first_app_roll_names_the_roll_and_keeps_the_die(app):
    open_at(app, [*CONFLICT, LandBattle(power=AMERICA, target=HOMELAND, attackers=5, defenders=1)])
    app.key("R", "R")
    roll = app.table.entries[-1]
    assert app.table.referee.undo_label == app.table.game.describe(roll.before, roll.move)
    app.key("Ctrl+Z")
    assert (app.state.hit_faces, app.state.battle.fight.exchanges) == (3, 0)


def test_the_guide_says_to_copy_the_board_while_it_is_being_matched(app):
    open_at(app)
    app.key("Ctrl+M")
    assert app.sees("Copy the board into the app")
    assert not app.sees("set up the board")
    app.key("Escape")
    assert app.sees("set up the board")


def test_a_stray_enter_stays_on_the_results(app):
    open_at(app)
    app.key("Ctrl+M", "Escape")
    app.menu("End the game now")
    app.key("Escape", "Return", "Return")
    assert app.sees("Rematch")
