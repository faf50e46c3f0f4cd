from tests.saves.conftest import library, path

__all__ = ["library", "path"]
