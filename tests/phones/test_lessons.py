from companion.engine.learning import Learning, Place
from companion.engine.referee import Referee
from companion.games.defcon.game import GAME
from tests.phones.house import asynchronous, serving


@asynchronous
async def test_a_player_turns_the_card_for_every_phone_and_a_spectator_only_reads():
    referee = Referee(GAME, GAME.read_setup({"powers": ["america", "eurasia"]}))
    learning = Learning(referee, GAME.course().lessons, Place(on=True))
    async with serving(referee) as house:
        house.server.room.teach(learning)
        player, spectator = await house.join("america"), await house.join(None, "fr")
        assert player.view["lesson"]["title"] == "How to win"
        assert spectator.view["lesson"]["button"] is None
        await spectator.send(type="card_read", lesson="goal")
        await spectator.hear("pong")
        assert learning.lesson.id == "goal"
        await player.send(type="card_read", lesson="goal")
        card = (await spectator.hear("view"))["lesson"]
        assert (card["title"], card["picture"]) == ("Cinq manches de cinq phases", "lesson-rounds")
        assert card["back"] is None

        # A slower reader turns it back; a second tap on the same card does no more.
        for _ in range(2):
            await player.send(type="card_read", lesson=card["id"], back=True)
        assert (await spectator.hear("view"))["lesson"]["id"] == "goal"
