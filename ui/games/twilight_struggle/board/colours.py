"""The two sides' colours, readable on either theme."""

from PySide6.QtGui import QColor

from ui.widgets import theme

_INKS = {
    "dark": {"us": "#7db8ff", "ussr": "#ff8f87"},
    "light": {"us": "#1457b8", "ussr": "#b8231c"},
}
_FILLS = {"us": "#2468cc", "ussr": "#c9322b"}

ON_FILL = QColor("#ffffff")


def ink(side: str | None) -> QColor:
    """For a side's figures on the theme's grounds; plain ink for nobody's."""
    colours = theme.colours()
    return QColor(_INKS[colours.name][side] if side else colours.ink)


def fill(side: str) -> QColor:
    """Under white figures."""
    return QColor(_FILLS[side])


def mixed(ground: QColor | str, colour: QColor | str, share: float) -> QColor:
    under, over = QColor(ground), QColor(colour)
    return QColor.fromRgbF(
        under.redF() + (over.redF() - under.redF()) * share,
        under.greenF() + (over.greenF() - under.greenF()) * share,
        under.blueF() + (over.blueF() - under.blueF()) * share,
    )
