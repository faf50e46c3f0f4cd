"""The keys that differ from one system to another."""

import sys

# macOS keeps F11 to show the desktop. There, Qt reads Ctrl as Command.
SCOREBOARD_KEY = "Ctrl+Shift+F" if sys.platform == "darwin" else "F11"
