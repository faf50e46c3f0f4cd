"""What a screen is given in place of the window."""

from dataclasses import dataclass

from ui.shell.common.notice import Notice
from ui.shell.navigator import Navigator
from ui.shell.preferences import Preferences
from ui.shell.storage import Storage


@dataclass(frozen=True)
class Context:
    go: Navigator
    storage: Storage
    preferences: Preferences
    notice: Notice
