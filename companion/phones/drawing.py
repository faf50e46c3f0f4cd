"""Forms and boards as plain data, in one reader's language."""

from collections.abc import Iterable
from typing import Any

from companion.engine.form_parts import (
    MOST_CHIPS,
    Bar,
    Note,
    Option,
    Part,
    Question,
    Side,
    Sides,
    Stretch,
)
from companion.engine.overview import Figure, Seat
from companion.engine.panels import Cell, Panel
from companion.engine.text import Text, folded
from companion.engine.translation import Translator, spellings

Json = dict[str, Any]


class Drawing:
    def __init__(self, tr: Translator) -> None:
        self.tr = tr

    def words(self, text: Text | None) -> str | None:
        return None if text is None else self.tr(text)

    def lines(self, texts: Iterable[Text]) -> list[str]:
        return [self.tr(text) for text in texts]

    def seat(self, seat: Seat | None) -> Json | None:
        if seat is None:
            return None
        return {"title": self.tr(seat.title), "colour": seat.colour, "shape": seat.shape}

    def figures(self, figures: Iterable[Figure]) -> list[Json]:
        return [
            {"label": self.tr(f.label), "value": self.tr(f.value), "sum": self.lines(f.arithmetic)}
            for f in figures
        ]

    # Forms

    def part(self, part: Part) -> Json:
        if isinstance(part, Question):
            return self._question(part)
        if isinstance(part, Note):
            return {"kind": "note", "text": self.tr(part.text), "tone": part.tone}
        if isinstance(part, Bar):
            return {"kind": "bar", "stretches": self._bar(part.stretches)}
        if isinstance(part, Sides):
            return {"kind": "sides", "sides": self._sides(part.sides)}
        return {
            "kind": "line" if part.headers is None else "sheet",
            "label": self.words(part.label),
            "seat": self.seat(part.seat),
            "headers": self.lines(part.headers or ()),
            "parts": [self.part(each) for each in part.parts],
        }

    def _question(self, question: Question) -> Json:
        searched = len(question.options) > MOST_CHIPS and question.look != "chips"
        plain = ("id", "kind", "answer", "least", "most", "allowed", "typed", "decimal", "look")
        options = question.options_for(self.tr)
        return {
            **{name: getattr(question, name) for name in (*plain, "optional", "habit", "waiting")},
            "label": self.tr(question.label),
            "hint": self.words(question.hint),
            "guess": self.words(question.guess),
            "trouble": self.words(question.trouble),
            "searched": searched,
            "options": [self._option(option, searched) for option in options],
            "chosen": [self._option(option, False) for option in question.chosen],
        }

    def _option(self, option: Option[object], searched: bool) -> Json:
        hint = self.words(option.hint)
        drawn = {
            "id": option.id,
            "label": self.tr(option.label),
            # Its marker already says whose it is.
            "hint": None if option.seat and hint == self.tr(option.seat.name) else hint,
            "tag": self.words(option.tag),
            "seat": self.seat(option.seat),
            # Cards keep the name that is printed on them, whatever the phone's language.
            "found": searched
            and " ".join((*sorted(spellings(option.label)), *map(folded, option.also))),
        }
        return {name: value for name, value in drawn.items() if value or name in ("id", "label")}

    def _bar(self, stretches: Iterable[Stretch]) -> list[Json]:
        return [{"label": self.tr(s.label), "part": s.fraction, "tone": s.tone} for s in stretches]

    def _sides(self, sides: Iterable[Side]) -> list[Json]:
        return [
            {
                "seat": self.seat(side.seat),
                "name": self.tr(side.name),
                "figure": side.figure,
                "caption": self.tr(side.caption),
                "dice": side.dice,
                "ready": side.ready,
            }
            for side in sides
        ]

    # Boards

    def panel(self, panel: Panel) -> Json:
        grid = panel.grid
        return {
            "title": self.tr(panel.title),
            "figures": self.figures(panel.figures),
            "sides": self._sides(panel.sides),
            "bar": self._bar(panel.bar),
            "tracks": [
                {"label": self.words(t.label), "cells": self._cells(t.cells), "current": t.current}
                for t in panel.tracks
            ],
            "grid": grid and [self._cells(row) for row in (grid.headers, *grid.rows)],
            "notes": self.lines(panel.notes),
            "summary": panel.summary and self._cells([panel.summary])[0],
        }

    def _cells(self, cells: Iterable[Cell]) -> list[Json]:
        return [
            {
                "text": self.tr(cell.text),
                "seats": [self.seat(seat) for seat in cell.seats],
                "tone": cell.tone,
                "sum": self.lines(cell.arithmetic),
            }
            for cell in cells
        ]
