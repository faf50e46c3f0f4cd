import pytest

from tests.games.one_more_barrel.table import Table


@pytest.fixture
def table():
    return Table()
