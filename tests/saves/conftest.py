import pytest

from companion.saves.library import Library


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves.sqlite"


@pytest.fixture
def library(race, path):
    opened = Library(path)
    yield opened
    opened.close()
