"""Colours, type and icons: the one place that says how the app looks."""

import re
from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

import resources

STYLE = "fusion"  # chosen as Qt starts: `setStyle` would have PySide build all of QStyle's enums
FAMILY = "Inter"
ICONS = resources.ROOT / "icons"


class Theme(NamedTuple):
    name: str
    ground: str
    panel: str
    raised: str
    line: str
    ink: str
    muted: str
    faint: str  # disabled only: too pale for words that must be read
    accent: str
    on_accent: str
    wash: str  # a tint of the accent, behind what is selected
    good: str
    warning: str
    danger: str


DARK = Theme(
    "dark",
    ground="#0d141c",
    panel="#151f2a",
    raised="#202d3b",
    line="#2c3b4c",
    ink="#e9eff5",
    muted="#9aabbc",
    faint="#5a6b7d",
    accent="#45c7d4",
    on_accent="#06242a",
    wash="#153742",
    good="#6fd39a",
    warning="#f0b84d",
    danger="#ff8a80",
)
LIGHT = Theme(
    "light",
    ground="#edf1f5",
    panel="#ffffff",
    raised="#f5f7fa",
    line="#c9d3dd",
    ink="#14202c",
    muted="#516274",
    faint="#98a5b3",
    accent="#076e7a",
    on_accent="#ffffff",
    wash="#d9f0f2",
    good="#17753f",
    warning="#8f5600",
    danger="#b8291f",
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}

_theme = DARK
_scale = 1.0
_motion = True


def colours() -> Theme:
    return _theme


def scale() -> float:
    return _scale


def has_motion() -> bool:
    return _motion


def use_motion(wanted: bool) -> None:
    global _motion
    _motion = wanted


def px(size: float) -> int:
    """A length at the chosen text size."""
    return round(size * _scale)


def font(size: float = 14, *, bold: bool = False) -> QFont:
    return QFont(_face(max(1, px(size)), bold))


@cache
def _face(pixels: int, bold: bool) -> QFont:
    face = QFont(FAMILY)
    face.setPixelSize(pixels)
    face.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return face


def tinted(colour: str, opacity: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(opacity)
    return tint


def icon(name: str) -> QIcon:
    drawn = QIcon(_drawn(name, _theme.ink))
    drawn.addPixmap(_drawn(name, _theme.faint), QIcon.Mode.Disabled)
    return drawn


@cache
def _drawn(name: str, colour: str) -> QPixmap:
    drawing = (ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    return pixmap


def use(name: str, scale: float = 1.0) -> None:
    """Screens that exist must be built again afterwards."""
    global _theme, _scale
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if app.styleSheet() and (_theme.name, _scale) == (name, scale):
        return
    _theme, _scale = THEMES[name], scale
    _load_fonts()
    app.setFont(font())
    app.setPalette(_palette())
    sheet = Template((resources.ROOT / "style.qss").read_text("utf-8"))
    filled = sheet.substitute(_theme._asdict(), icons=ICONS.as_posix())
    app.setStyleSheet(re.sub(r"\b(\d+)px", lambda size: f"{px(int(size[1]))}px", filled))


@cache
def _load_fonts() -> None:
    for file in (resources.ROOT / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(file))


def _palette() -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(_theme.raised), QColor(_theme.ground))
    for colour, roles in {
        _theme.ink: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        _theme.panel: (role.Base, role.AlternateBase, role.ToolTipBase),
        _theme.accent: (role.Highlight, role.Link),
        _theme.muted: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(role.HighlightedText, QColor(_theme.on_accent))
    for each in (role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(_theme.faint))
    return palette
