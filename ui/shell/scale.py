"""How large everything is drawn: a screen uses the room that it is given."""

from PySide6.QtCore import QSize

DESIGNED_FOR = QSize(1280, 650)
LEAST = QSize(890, 430)
# Few steps, since each change builds the screens again. A large one leaves some room to spare.
_STEPS = {2.9: 2.7, 1.95: 1.8, 1.45: 1.35, 1.22: 1.15}
# A small one begins where a game, 1260 wide, fits.
_STEPS |= {scale * 1260 / DESIGNED_FOR.width(): scale for scale in (1.0, 0.9, 0.8, 0.75)} | {0: 0.7}


def scale_for(window: QSize, text_size: int) -> float:
    """A larger text size takes what room there is, and only then makes the window scroll."""
    room = min(window.width() / DESIGNED_FOR.width(), window.height() / DESIGNED_FOR.height())
    fitting = next(scale for least, scale in _STEPS.items() if room >= least)
    wanted = text_size / 100
    roomiest = max(fitting, int(room * 10) / 10)
    return round(min(wanted * fitting, max(roomiest, wanted * min(1, fitting))), 2)
