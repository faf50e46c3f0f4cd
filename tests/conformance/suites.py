"""Finds each game's conformance tests, for whoever needs its random games."""

from importlib import import_module

from tests.conformance.suite import Conformance


def suite_of(game_id):
    module = import_module(f"tests.games.{game_id.replace('-', '_')}.test_conformance")
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return next(each for each in classes if Conformance in each.__bases__)
