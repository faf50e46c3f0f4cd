from tests.packaging import phone
from tests.tiny_game.game import Setup


def test_a_phone_still_connects_after_others_have_reset_their_connections(race, app, loop):
    app.start(race, Setup())
    app.menu("Invite phones")
    sharing = app.window.playing.sharing
    loop.until(lambda: sharing.address)
    link = sharing.link("hare")
    errors = []
    loop.loop.set_exception_handler(lambda _, error: errors.append(error))
    phone.walk_out_of_range(link)
    assert "Hare" in loop.beside(lambda _: phone.visit(link))
    assert errors == []
