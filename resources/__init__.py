"""Fonts, icons, translations and game data."""

from pathlib import Path

__all__: list[str] = []

ROOT = Path(__file__).parent
