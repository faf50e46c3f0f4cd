from itertools import count

import pytest

from companion.engine import cache


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    times = count(1)
    return lambda *sources: cache.kept("thing", sources, lambda: b"made %d" % next(times))


def test_a_thing_is_made_again_only_when_a_source_has_changed(kept):
    assert [kept(b"a", b"b"), kept(b"a", b"b")] == [b"made 1", b"made 1"]
    assert [kept(b"a", b"c"), kept(b"a", b"c")] == [b"made 2", b"made 2"]


@pytest.mark.parametrize("left", [0, 4, -1])
def test_a_thing_that_was_cut_short_is_made_again(kept, left):
    kept(b"a")
    (file,) = cache.folder().iterdir()
    file.write_bytes(file.read_bytes()[:left])
    assert kept(b"a") == b"made 2"


def test_with_nowhere_to_keep_it_a_thing_is_made_each_time(kept):
    cache.folder().touch()
    assert [kept(b"a"), kept(b"a")] == [b"made 1", b"made 2"]
