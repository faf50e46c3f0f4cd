"""Cards and the guide as markup, which redraws much faster than a widget for each line."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from companion.engine.lesson_cards import LessonCard
from companion.engine.text import say
from ui.widgets import theme
from ui.widgets.language import tr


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
    for is_list, lines in groupby(card.lines, lambda line: bool(line[0])):
        if is_list:
            parts.append(marked(lines, size))
        else:
            parts += [paragraph(escape(words), gap) for _, words in lines]
    for words in card.rulings:
        ours = tr(say("Our ruling: {ruling}", ruling=words))
        parts.append(paragraph(escape(ours), gap, colours.muted))
    return "".join(parts)
