import json

import pytest

from companion.engine.referee import Referee
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.setup import Setup
from companion.phones.room import Room
from tests.games.one_more_barrel.table import ADA, BEN, CY
from tests.phones.house import Handset


@pytest.mark.parametrize(("guest", "sees"), [("orange", True), ("blue", False), (None, False)])
def test_a_total_reaches_only_its_owners_phone(guest, sees):
    referee = Referee(GAME, Setup(order=(ADA, BEN, CY)))
    referee.play(m.CorrectPlayer(player=ADA, money=4321), m.Muster(player=ADA, troops=2))
    sent = json.dumps(Handset(Room(referee), guest).look())
    assert ("4321" in sent, "4319" in sent) == (sees, sees)
