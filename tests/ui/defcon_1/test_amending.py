from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Stock
from companion.games.defcon_1.game import GAME
from tests.games.defcon_1.table import AA, FR, WP, Table
from ui.games.defcon_1.form import Form
from ui.widgets.tabbing import in_reading_order

OIL = m.Area(holder=AA, yields=("oil",))
PROGRESS = {AA: m.Progress(named_held=5, named_total=6, other_held=2, other_total=4)}
MOVES = (
    m.Develop(bloc=WP, technology="politburo", both_steps=True),
    m.Mission(
        bloc=WP, oil_sea=True, gain=Stock(oil=2), cards=1, units=("ssn",), actions=("control",)
    ),
    m.TakeControl(bloc=WP, area=m.Area(holder=AA, yields=("research",), missiles=1)),
    m.NextPhase(),
    m.Done(bloc=AA),
    m.Coup(bloc=WP, area=m.Area(yields=("oil",)), opponent=FR, opponent_bid=1, bid=2),
    m.Coup(bloc=WP, area=OIL.model_copy(update={"unstable": True}), opponent_bid=1),
    m.Destabilize(bloc=WP, area=OIL),
    m.Use(bloc=WP, ability="kgb_half", victim=FR),
    m.Satellite(bloc=WP, use="spy", victim=FR),
    m.CorrectTable(step="production", active=WP),
    m.Produce(bloc=WP, unit="cruiser", oil_sea=True),
    m.Upgrade(bloc=WP, to="mechanized"),
    m.Discard(bloc=WP, bonus="frigate", oil_sea=True),
    m.NextPhase(),
    m.Strike(
        bloc=WP,
        bomb="h_bomb",
        launch="ssbn",
        hits=(m.Hit(holder=FR, yields=("factory",), unit="bunker"), m.Hit(yields=("oil",))),
    ),
    m.NextPhase(),
    m.BuildMissile(bloc=WP, place="ssbn"),
    m.CorrectTable(step="naval", active=WP),
    m.OilSea(bloc=WP, leaves=True),
    m.Bombard(bloc=WP, ship="carrier", area=m.Area(holder=FR), destroys=("mechanized",)),
    m.NavalAttack(
        bloc=WP,
        ship="carrier",
        victim=FR,
        target="cruiser",
        support=("ssn", "ssbn"),
        defence=("ssn",),
        hunted_support="ssn",
        oil_sea=True,
        moves_in=True,
    ),
    m.LandAttack(bloc=WP, unit="armored", area=m.Area(holder=FR), target="armored", support=1),
    m.LandAttack(bloc=WP, unit="mechanized", area=m.Area(unstable=True)),
    m.Victory(bloc=FR, progress=PROGRESS),
)


def play_every_move(app):
    """Returns the place in the log of the first."""
    table = Table(bloc=WP, defcon=1)
    known = "kgb", "a_bomb", "h_bomb", "icbm"
    table.give(WP, *known, influence=10, oil=8, silo=1, aboard=1, ssbn=1, launcher=1, satellite=1)
    table.give(AA, "anti_submarine", silo=1, unstable=(m.Unrest(yields=("oil",), level=2),))
    table.give(WP, research=9)
    table.give(FR, ssn=1)
    table.play(m.CorrectTable(tecsat=3))
    first = len(table.referee.entries)
    for move in MOVES:
        table.play(move, overrule=move.move == "produce")
    app.start(GAME, table.referee.setup, [entry.move for entry in table.referee.entries])
    return first


def amend_each(app):
    for position, move in enumerate(MOVES, play_every_move(app)):
        if isinstance(move, m.Act) and move.move != "done":
            app.table.amend(position)
            app.settle()
            yield move


def test_amend_opens_the_moves_own_form_filled_in(app):
    for move in amend_each(app):
        app.key("Return", *["Ctrl+Return"] * (move.move == "produce"))
        [entry] = app.table.rewrite.entries
        assert entry.move == move


def on_show(form):
    return [
        (widget.accessibleName(), *map(widget.property, ("text", "checked", "currentText")))
        for widget in in_reading_order(form.layout(), hidden=True)
        if widget.isVisibleTo(form)
    ]


def test_a_form_passed_to_another_bloc_is_as_good_as_new(app):
    for move in amend_each(app):
        [form] = app.shown(Form)
        if form.kept:
            form.renew(FR)
            new = type(form)(app.table, FR)
            assert on_show(form) == on_show(new), move
            assert form.built() == new.built()
            new.deleteLater()
