"""The screen at the end of a game, and the ways to take it away."""

from ui.shell.results.view import ResultsView

__all__ = ["ResultsView"]
