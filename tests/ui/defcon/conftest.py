import pytest

# The main window, and what opens over it on purpose.
MEANT = ("Window", "QMenu", "QFrame", "QFileDialog", "DiceTray", "Scoreboard")


@pytest.fixture(autouse=True)
def no_stray_windows(qapp):
    """A widget shown before it has a parent flashes up as a window, and takes the keyboard."""
    strays = []

    def note(window):
        if window is not None and not window.objectName().startswith(MEANT):
            strays.append(window.objectName())

    qapp.focusWindowChanged.connect(note)
    yield
    qapp.focusWindowChanged.disconnect(note)
    assert not strays
