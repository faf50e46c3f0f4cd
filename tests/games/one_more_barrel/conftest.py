import pytest

from tests.games.one_more_barrel.playing import Table


@pytest.fixture
def table():
    return Table()
