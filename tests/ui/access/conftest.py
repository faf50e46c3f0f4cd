import pytest
from PySide6.QtGui import QAccessible


@pytest.fixture
def heard(qapp, monkeypatch):
    """Switches a screen reader on, and collects the announcements that Qt is given for it."""
    announcements = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: announcements.append(event.message())
    )
    QAccessible.setActive(True)
    yield announcements
    QAccessible.setActive(False)
