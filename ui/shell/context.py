"""What a screen is given in place of the window."""

from typing import NamedTuple

from ui.shell.common.notice import Notice
from ui.shell.navigator import Navigator
from ui.shell.preferences import Preferences
from ui.shell.storage import Storage


class Context(NamedTuple):
    go: Navigator
    storage: Storage
    preferences: Preferences
    notice: Notice
