from PySide6.QtWidgets import QApplication

from companion.games.defcon_1.game import GAME


def test_the_winner_scores_100_unasked_and_players_keep_their_names(app):
    app.click("Scorekeeper · DEFCON 1")
    app.type("Ada")
    app.fill("Pact · Player", "Ben")
    app.click("Pact · Winner")
    assert not app.find("Pact · Named areas held").isEnabled()
    assert app.sees("Left out until an objective is entered: Atlantic Alliance.")
    app.fill("Alliance · Named areas asked for", 3)
    app.fill("Alliance · Named areas held", 3)
    assert app.sees("Objective fulfilled: Warsaw Pact.")
    assert app.faults() == []
    app.key("Ctrl+S")
    (saved,) = app.window.storage.library.results()
    ranking = saved.summary.result.ranking
    assert [(p.seat.player, p.place, p.score) for p in ranking] == [
        ("Ben", 1, 100),
        ("Ada", 2, 100),
    ]


def test_a_sheet_gives_the_winner_and_the_players(app):
    app.click("Scorekeeper · DEFCON 1")
    header = "bloc,named_held,named_total,other_held,other_total,winner\n"
    QApplication.clipboard().setText(header + "NATO (Ada),5,6,2,4,no\nChina (Cy),,,,,yes")
    app.click("Paste a sheet")
    assert app.sees("Objective fulfilled: People's Republic of China.")
    assert app.sees("Atlantic Alliance (Ada)")


def test_the_scorekeeper_ranks_with_no_game(app):
    app.window.pages.scorekeeper(GAME.id)
    app.settle()
    app.fill("China · Named areas held", 3)
    assert app.sees("cannot hold more areas than its objective asks for")
    app.fill("China · Named areas asked for", 4)
    assert app.sees("75%")
