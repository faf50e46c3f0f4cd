"""Cards and the guide as markup, which redraws much faster than a widget for each line."""

from collections.abc import Iterable
from html import escape

from companion.engine.lesson_cards import LessonCard
from ui.widgets import theme


def paragraph(markup: str, gap: float, colour: str = "") -> str:
    style = f"margin: {round(gap)}px 0 0 0; color: {colour or theme.colours().ink}"
    return f'<p style="{style}">{markup}</p>'


def heading(words: str, size: float, colour: str = "") -> str:
    style = f"font-size: {round(size)}px; font-weight: 600"
    return paragraph(f'<span style="{style}">{escape(words)}</span>', 0, colour)


def marked(lines: Iterable[tuple[str, str]], size: float, colour: str = "") -> str:
    """A list, each line after its number or sign."""
    colours = theme.colours()
    rows = "".join(
        f'<tr><td width="{round(size * 1.1)}" style="color: {colour or colours.accent}"><b>{mark}'
        f'</b></td><td style="color: {colour or colours.ink}">{escape(words)}</td></tr>'
        for mark, words in lines
    )
    return rows and f'<table cellspacing="0" cellpadding="{round(size / 7)}">{rows}</table>'


def card_markup(card: LessonCard, size: float) -> str:
    """For text of `size` pixels."""
    colours, gap = theme.colours(), size * 0.4
    parts = [heading(card.title, size * 1.25, colours.accent)]
    for block in card.blocks:
        items = enumerate((" · ".join(row) for row in block.rows), 1)
        lines = ((str(n) if block.kind == "steps" else "•", words) for n, words in items)
        parts.append(marked(lines, size) or paragraph(escape(block.text), gap))
    parts += [paragraph(escape(words), gap, colours.muted) for words in card.rulings]
    return "".join(parts)
