"""One-page PDF documents: dark ink on white, whatever the window's theme."""

import html
from collections.abc import Mapping

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QUrl
from PySide6.QtGui import QFont, QImage, QPageSize, QPainter, QPdfWriter, QTextDocument

from companion.engine.text import Text
from ui.widgets.language import tr
from ui.widgets.theme import FAMILY, LIGHT

WIDTH = 700  # the page in the document's own pixels, unless it must shrink to fit

_STYLE = f"""
    body {{ color: {LIGHT.ink}; }}
    .title {{ font-size: 26px; font-weight: 700; margin: 0 0 8px; }}
    .heading {{ font-size: 14px; font-weight: 700; color: {LIGHT.accent}; margin: 12px 0 3px; }}
    .figure {{ font-size: 20px; font-weight: 700; }}
    .muted {{ color: {LIGHT.muted}; }}
    p {{ margin: 3px 0; }}
"""


def escaped(text: Text) -> str:
    return html.escape(tr(text))


def stripe(row: int) -> str:
    """The attribute that shades every other row of a table."""
    return "" if row % 2 else f'bgcolor="{LIGHT.ground}"'


def one_page(title: Text, body: str, images: Mapping[str, QImage] | None = None) -> bytes:
    document, font = QTextDocument(), QFont(FAMILY)
    font.setPixelSize(12)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Inter's raised signs beside figures would be copied, searched and read aloud as no character.
    font.setFeature(QFont.Tag("calt"), 0)
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setDefaultStyleSheet(_STYLE)
    for name, image in (images or {}).items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    document.setHtml(f"<body>{body}</body>")

    output = QBuffer()
    output.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(output)
    writer.setTitle(tr(title))
    writer.setCreator("DEFCON Companion")
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(12, 12, 12, 12))

    # A wider layout is a smaller print: widen it until everything is on the page.
    document.setTextWidth(WIDTH if images else WIDTH * 0.85)
    while document.size().height() * writer.width() > document.textWidth() * writer.height():
        document.setTextWidth(document.textWidth() * 1.04)
    with QPainter(writer) as painter:
        scale = writer.width() / document.textWidth()
        painter.scale(scale, scale)
        document.drawContents(painter)
    return bytes(output.data().data())
