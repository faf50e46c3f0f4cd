"""The board keeps its widgets and repaints only what moved, which must leave nothing stale."""

from ui.games.defcon.battle import BattlePanel
from ui.games.defcon.form import Form
from ui.games.defcon.reorganization import ReorganizationPanel

from companion.games.defcon.components import Phase
from companion.games.defcon.moves import Missile, Sabotage, Target
from tests.ui.defcon.positions import AMERICA, CONFLICT, EASTASIA, EURASIA, last_move, open_at


def on_screen(app):
    return app.window.screen().grabWindow(app.window.winId()).toImage()


def test_partial_repaints_leave_the_same_picture_as_a_whole_one(app):
    open_at(app, CONFLICT)
    for keys in ("2", "T", "J", "3K", "H", "M1U", "L", "PPPP"):
        app.key(*keys)
        patched = on_screen(app)
        assert not patched.isNull()
        app.window.repaint()
        assert patched == on_screen(app), keys


def test_panels_are_built_during_a_lull_and_stay_out_of_the_way(app, qtbot):
    open_at(app, CONFLICT)
    qtbot.waitUntil(lambda: app.board.findChild(ReorganizationPanel) is not None)
    battle, forms = app.board.findChild(BattlePanel), app.shown(Form)
    assert battle not in forms
    app.key("R", "D", "E")
    assert (len(app.table.entries), app.state.phase) == (len(CONFLICT), Phase.CONFLICT)
    app.key("2", "B", "Return")
    assert battle.isVisible()


def test_a_kept_form_forgets_the_last_powers_answers(app):
    open_at(app, CONFLICT)
    app.key(*"MU3KI", "Return", *"M4", "Return")
    assert last_move(app) == Missile(
        power=EURASIA, kind="conventional", target=Target(holder=EASTASIA, colour=EASTASIA)
    )
    app.key(*"S1I", "Return", *"PS1", "Return")
    assert last_move(app) == Sabotage(power=EASTASIA, victim=AMERICA)
