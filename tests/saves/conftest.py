import pytest

from companion.saves import files
from companion.saves.library import Library


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves.sqlite"


@pytest.fixture
def library(race, path):
    opened = Library(path)
    yield opened
    opened.close()


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(files, "PATIENCE", 0.05)
