"""Lays a form's parts out. Widgets are kept from fill to fill, so nothing jumps or loses focus."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.form_parts import MOST_CHIPS, Bar, Group, Note, Part, Question, Sides
from companion.engine.overview import Seat
from companion.engine.text import Text, joined
from ui.widgets.forms.controls import Chips, Control, PartView, Steps, Surroundings, Switch, Typed
from ui.widgets.forms.displays import BarView, NoteView, SidesView, WideNoteView
from ui.widgets.forms.searches import Found, Listed, Repeated
from ui.widgets.labels import Elided, Label, Paragraph, Prose
from ui.widgets.language import tooltip
from ui.widgets.layout import Flow, column, holder, rearranging, row, show_together
from ui.widgets.markers import Mark
from ui.widgets.theme import px

Maker = Callable[[Surroundings], PartView]
Editors = Mapping[str, Maker]
# Where a question's caption goes. In a sheet, its column's header says it.
Place = Literal["form", "line", "sheet"]

CAPTION = 96
NAME = 120  # the most that a sheet keeps for the names of its lines
_DISPLAYS: dict[type, Maker] = {Note: NoteView, Bar: BarView, Sides: SidesView}


class Captioned(PartView):
    def __init__(self, around: Surroundings, control: PartView, place: Place, long: bool) -> None:
        super().__init__(around)
        self.control, self._bare = control, False
        self._explained: Text | None = None
        kind = Label if place == "line" else Paragraph
        self._caption = None if place == "sheet" else kind(role="caption")
        self._hint = Prose(role="small") if place == "form" else None
        if self._caption and place == "form" and not (around.narrow or long):
            self._caption.setFixedWidth(px(CAPTION))
            self._caption.setMinimumHeight(px(32))
            self.setLayout(line := row(self._caption, (column((control, 1), self._hint, gap=2), 1)))
            line.setAlignment(self._caption, Qt.AlignmentFlag.AlignTop)
        else:
            self.setLayout(column(self._caption, (control, 1), self._hint, gap=3))

    def set(self, part: Question) -> None:
        self.control.set(part)
        self.stretches = self.control.stretches
        named = not isinstance(self.control, Control) or self.control.captioned
        if self._caption:
            self._caption.set(part.label if named else None)
            self._caption.setHidden(self._bare or (self.around.narrow and not named))
        if self._hint:
            self._hint.set(part.hint)
            self._hint.setHidden(not (part.hint and named))
        if part.hint != self._explained:
            self._explained = part.hint
            self.setToolTip(tooltip(part.hint) if part.hint else "")

    def drop_caption(self, dropped: bool) -> None:
        if self._caption and dropped != self._bare:
            self._bare = dropped
            self._caption.setHidden(dropped or (self.around.narrow and not self._caption.text()))


class Views:
    """The widgets of some parts. A part keeps its widget, and a spare one serves another part."""

    def __init__(
        self, owner: QWidget, around: Surroundings, editors: Editors, place: Place
    ) -> None:
        self._owner, self._around, self._editors, self._place = owner, around, editors, place
        self._shown: dict[tuple[object, str], PartView] = {}
        self._spare: dict[object, dict[str, PartView]] = defaultdict(dict)  # by their last part

    def of(self, parts: Sequence[Part]) -> list[PartView]:
        """Filled in, for the caller to lay out and show."""
        keys = [(self._kind(part), part.id) for part in parts]
        before = list(self._shown.values())
        for kind, id in self._shown.keys() - keys:
            self._spare[kind][id] = self._shown.pop((kind, id))
        for kind, id in keys:  # a part that comes back finds its widget already filled in
            if id in self._spare[kind]:
                self._shown[kind, id] = self._spare[kind].pop(id)
        for key, part in zip(keys, parts, strict=True):
            if key not in self._shown:
                spare = self._spare[key[0]]
                self._shown[key] = spare.popitem()[1] if spare else self._build(part)
            self._shown[key].set(part)
        views = [self._shown[key] for key in keys]
        for view in before:
            if view not in views:  # one that serves another part at once stays in sight
                view.hide()
        return views

    def _maker(self, part: Part) -> Maker | type["Line | Sheet"]:
        if isinstance(part, Question | Group) and part.editor in self._editors:
            return self._editors[part.editor or ""]
        if isinstance(part, Group):
            return Line if part.headers is None else Sheet
        if isinstance(part, Question):
            return _control_for(part, self._around)
        if isinstance(part, Note) and self._place == "form":
            return WideNoteView
        return _DISPLAYS[type(part)]

    def _kind(self, part: Part) -> object:
        # A note keeps its tone, since restyling is slow.
        return self._maker(part), _long(part), isinstance(part, Note) and part.tone

    def _build(self, part: Part) -> PartView:
        view = self._maker(part)(self._around)
        if isinstance(view, Line | Sheet):
            view.use(self._editors)
        if isinstance(part, Question):
            view = Captioned(self._around, view, self._place, _long(part))
        view.setParent(self._owner)  # before it is filled in, or it would be styled twice
        return view


def _control_for(question: Question, around: Surroundings) -> type[Control]:
    if question.kind == "switch":
        return Switch
    if question.kind == "dice" or (question.kind == "amount" and question.look == "chips"):
        return Chips
    if question.kind in ("amount", "words", "fact"):
        return Steps if question.kind == "amount" and not question.typed else Typed
    if question.on in around.devices:
        return Found
    if question.look == "list" or (question.look is None and len(question.options) > MOST_CHIPS):
        return Listed
    return Repeated if question.kind == "sequence" else Chips


def _long(part: Part) -> bool:
    """A caption that would take three lines beside its control goes above it."""
    return isinstance(part, Question) and (part.kind == "fact" or len(part.label.message) > 28)


class Name(QWidget):
    """What a line is about."""

    def __init__(self) -> None:
        super().__init__()
        self._marker, self._words = Mark(16), Elided(role="strong")
        self.setLayout(row(self._marker, (self._words, 1), gap=5))

    def set(self, label: Text | None, seat: Seat | None) -> None:
        self._words.set(label)
        self._marker.set(seat)


class Line(PartView):
    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._name, self._flow = Name(), Flow(gap=10)
        self._beside = holder(self._flow)
        self._members: list[PartView] = []
        if not around.narrow:
            self._name.setFixedWidth(px(CAPTION))
        lay = column if around.narrow else row
        self.setLayout(lay(self._name, (self._beside, 1)))

    def use(self, editors: Editors) -> None:
        self._views = Views(self._beside, self.around, editors, "line")

    def set(self, part: Group) -> None:
        self._name.set(part.label, part.seat)
        self._name.setHidden(part.label is None)
        with rearranging(self._flow):
            self._lay_out(part)

    def _lay_out(self, part: Group) -> None:
        views = self._views.of(part.parts)
        # A switch's blank caption only lines it up with neighbours that have one.
        bare = all(isinstance(each, Question) and each.kind == "switch" for each in part.parts)
        for view in views:
            if isinstance(view, Captioned):
                view.drop_caption(bare)
            if view not in self._members:
                self._members.append(view)
                self._flow.addWidget(view)
            view.show()
        if views != self._members[: len(views)]:
            order = list(dict.fromkeys([*views, *self._members]))
            self._flow.reorder([self._members.index(view) for view in order])
            self._members = order


class Sheet(PartView):
    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(px(12))
        self._grid.setVerticalSpacing(px(6))
        self._headers: list[Paragraph] = []
        self._names: list[Name] = []
        self._cells: dict[QWidget, tuple[int, int]] = {}
        self.setLayout(self._grid)

    def use(self, editors: Editors) -> None:
        self._views = Views(self, self.around, editors, "sheet")

    def set(self, part: Group) -> None:
        lines = [line for line in part.parts if isinstance(line, Group)]
        headers = part.headers or ()
        self._headers += [Paragraph(role="caption") for _ in headers[len(self._headers) :]]
        self._names += [Name() for _ in lines[len(self._names) :]]
        cells: dict[QWidget, tuple[int, int]] = {}
        for place, (header, text) in enumerate(zip(self._headers, headers, strict=False), 1):
            header.set(text)
            cells[header] = 0, place
        views = iter(self._views.of([cell for line in lines for cell in line.parts]))
        for number, (name, line) in enumerate(zip(self._names, lines, strict=False), 1):
            name.set(line.label or joined(()), line.seat)
            cells[name] = number, 0
            cells |= {next(views): (number, place) for place in range(1, len(line.parts) + 1)}
        if cells != self._cells:
            with rearranging(self._grid):
                self._lay_out(cells, len(headers))
        # Typed fields and their headers are wider than the figures, so they give way before names.
        asked = (cell for line in lines for cell in line.parts if isinstance(cell, Question))
        typed = any(each.kind == "fact" or each.typed for each in asked)
        named = self._names[: len(lines)] if typed and not self.around.narrow else []
        widest = max((name.sizeHint().width() for name in named), default=0)
        self._grid.setColumnMinimumWidth(0, min(widest, px(NAME)))

    def _lay_out(self, cells: dict[QWidget, tuple[int, int]], last: int) -> None:
        for widget in self._cells:
            self._grid.removeWidget(widget)
            if widget not in cells:
                widget.hide()
        for widget, (line, place) in cells.items():
            self._grid.addWidget(widget, line, place)
        show_together(self, [widget for widget in cells if not widget.isVisibleTo(self)])
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, int(place == last))
        self._cells = cells


class PartsView(QWidget):
    """Parts from top to bottom: a whole form's, or some that an editor leaves plain."""

    def __init__(self, around: Surroundings, editors: Editors, place: Place = "form") -> None:
        super().__init__()
        self._views = Views(self, around, editors, place)
        self._shown: list[tuple[PartView, bool]] = []
        self._column = column(gap=6 if around.narrow else 8)
        self.setLayout(self._column)

    @property
    def stretches(self) -> bool:
        return any(stretches for _, stretches in self._shown)

    def set(self, parts: Sequence[Part]) -> None:
        with rearranging(self._column):
            self._lay_out(parts)

    def _lay_out(self, parts: Sequence[Part]) -> None:
        shown = [(view, view.stretches) for view in self._views.of(parts)]
        if shown != self._shown:
            for view, _ in self._shown:
                self._column.removeWidget(view)
            for view, stretches in shown:
                self._column.addWidget(view, int(stretches))
                view.show()
            self._shown = shown
