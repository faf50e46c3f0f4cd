"""A place on the schematic, with what stands in it."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.form_parts import Option
from companion.engine.text import Text, folded, joined, listed, say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import BORDER, Colour
from companion.games.one_more_barrel.decisions.gesture import NEW_REGION
from companion.games.one_more_barrel.rules import geography, rebels
from companion.games.one_more_barrel.state import Region, State
from ui.games.one_more_barrel.painting import CENTRE, RIGHT, Brush, brush_kept
from ui.widgets import theme
from ui.widgets.figures import pop_up
from ui.widgets.language import tr
from ui.widgets.pictures import Kept, stamp
from ui.widgets.pressing import PaintedButton

WIDE, TALL, STRIP = 96, 52, 28  # at the plain size
_DIM = 0.6


def _rebels_in(state: State, name: str) -> list[Colour]:
    return [c for c, p in state.players.items() if p.rebel_strength and p.rebel_region == name]


def _line(label: Text, value: Text | int) -> Text:
    return say("{label}: {value}", label=label, value=value)


def _region(state: State, name: str) -> Region | None:
    """None until its numbers are known."""
    known = all(box.known(state.box, key) for key in box.region_keys(name))
    return state.region(name) if known else None


def _facts(state: State, name: str) -> object:
    """All that a place's details come from: quicker to compare than to put into words."""
    players = [
        (colour, own.name, own.rebel_region == name and own.rebel_strength)
        + ((own.border_troops, own.border_logistics) if name == BORDER else ())
        for colour, own in state.players.items()
    ]
    known = state.box, state.neighbours, state.rebel_starts
    return state.regions.get(name), players, known, state.order, state.light


def _details(state: State, name: str) -> list[Text]:
    lines = [say("In the east")] if name in rebels.eastern(state) else []
    if around := sorted(geography.touching(state, name), key=folded):
        lines.append(_line(say("Next door"), listed(map(components.place, around))))
    if name == BORDER and not state.light:
        lines += [
            _line(state.name(colour), components.units(own.border_troops, own.border_logistics))
            for colour, own in state.players.items()
        ]
    elif region := _region(state, name):
        lines = [*_contents(state, region), *lines]
    return lines + [
        say("Rebels of {player}: {n}", player=state.name(c), n=state.players[c].rebel_strength)
        for c in _rebels_in(state, name)
    ]


def _contents(state: State, region: Region) -> list[Text]:
    production, needed = state.output(region)
    lines = [_line(say("Production"), components.barrels(production))]
    if state.light:
        return [*lines, _line(say("Logistics needed"), needed)]
    lines += [say("Held by {player}", player=state.name(region.holder))] if region.holder else []
    lines += [_line(state.name(c), components.troops(count)) for c, count in region.troops]
    lines += [_line(say("Local army"), region.local_army)] if region.local_army else []
    lines += [
        say("Logistics: {n}, of {needed} needed", n=region.logistics, needed=needed),
        say("Barrels: {n}, with room for {room}", n=region.oil, room=region.storage),
    ]
    if region.buildings:
        lines.append(listed(components.BUILDINGS[b] for b in region.buildings))
    return lines


def _paint_ground(
    painter: QPainter, area: QRectF, zoom: float, own: str, edge: str, chosen: bool, dim: bool
) -> None:
    paint = Brush(painter, area, zoom)
    paint.box(paint.area, paint.colours.wash if chosen else paint.colours.panel, radius=6)
    painter.setOpacity(_DIM if dim else 1)
    paint.box(paint.area, theme.tinted(own, 0.16 * (own != paint.colours.line)), edge, 6)
    if chosen:
        paint.box(paint.area.adjusted(1, 1, -1, -1), theme.tinted(edge, 0.1), edge, 5)


class Tile(PaintedButton):
    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.name, self.zoom = name, 1.0
        self.option: Option[object] | None = None
        self._title = say("New region…") if name == NEW_REGION else components.place(name)
        self._state: State | None = None
        self._lines: list[Text] = []
        self._facts: object = None
        self._shown: object = None
        self._kept = Kept()
        self._lit = False, False, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set(self, state: State) -> None:
        self._state, facts = state, _facts(state, self.name)
        if facts == self._facts:
            return
        self._facts, lines = facts, _details(state, self.name)
        if (shown := (lines, state.order)) != self._shown:
            self._shown, self._lines = shown, lines
            self.setAccessibleName(tr(joined((self._title, *lines))))
            self.set_tip(self._title, *lines)
            self.update()

    def light(self, option: Option[object] | None, chosen: bool, *, asking: bool) -> None:
        self.option, legal = option, option is not None and option.legal
        if (lit := (legal, chosen, asking and not legal and not chosen)) != self._lit:
            self._lit = lit
            self.update()

    def explain(self) -> None:
        pop_up(self, self._title, self._lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (state := self._state) is None:
            return
        region = state.regions.get(self.name) or Region(self.name)
        colours, (legal, chosen, dim) = theme.colours(), self._lit
        held = state.seat(region.holder).colour if region.holder else None
        own = colours.danger if region.in_conflict else held or colours.line
        edge = colours.ink if self.hasFocus() else colours.accent if legal or chosen else own
        # Every region is lit or dimmed at each pick, and what stands in it stays.
        with QPainter(self) as painter:
            stamp(painter, self.rect(), _paint_ground, self.zoom, own, edge, chosen, dim)
            painter.setOpacity(_DIM if dim else 1)
            contents = partial(self._draw, state, region)
            brush_kept(painter, self.size(), self._kept, self.zoom, self._shown, contents)

    def _draw(self, state: State, region: Region, paint: Brush) -> None:
        if self.name == NEW_REGION:
            paint.words(paint.area, tr(self._title), 12, paint.colours.accent, CENTRE, bold=True)
        elif self.name == BORDER:
            self._border(paint, state)
        else:
            self._inland(paint, state, region)

    def _border(self, paint: Brush, state: State) -> None:
        colours, y, name = paint.colours, STRIP / 2, tr(say("Border"))
        x = 16 + paint.words(QRectF(8, 0, 80, STRIP), name, 11, colours.muted, bold=True)
        pitch = (paint.area.width() - x) / len(state.order)
        for colour in () if state.light else state.order:
            player = state.players[colour]
            paint.marker(state.seat(colour), x, y)
            ink = colours.ink if player.border_troops else colours.muted
            after = paint.count(x, y, str(player.border_troops), ink)
            if player.border_logistics:
                paint.piece("crate", after, y, state.seat(colour).colour)
                paint.count(after, y, str(player.border_logistics), colours.ink)
            x += pitch

    def _inland(self, paint: Brush, state: State, region: Region) -> None:
        colours, width, known = paint.colours, paint.area.width(), _region(state, self.name)
        if self.name in rebels.eastern(state):
            paint.box(QRectF(width - 4, 5, 3, paint.area.height() - 10), colours.warning, radius=1)
        title = QRectF(6, 5 if state.light else 1, width - 12, 16)
        numbers = "{}|{}".format(*state.output(region)) if known else ""
        used = paint.words(title, numbers, 10, colours.muted, RIGHT)
        paint.words(title.adjusted(0, 0, -used - 2, 0), region.name, 11, colours.ink, bold=True)
        self._forces(paint, state, region)
        if region.holder or region.logistics or region.oil:
            paint.piece(
                "crate", 6, 42, colours.good if state.can_produce(region) else colours.muted, 12
            )
            x = paint.count(5, 42, str(region.logistics), colours.ink) - 2
            if region.oil:
                paint.piece("barrel", x, 42, colours.warning, 12)
                spills = region.oil > region.storage
                paint.count(x - 2, 42, str(region.oil), colours.warning if spills else colours.ink)
        for place, building in enumerate(region.buildings, 1):
            paint.piece(building.value, width - 4 - place * 12, 42, colours.accent, 11)

    def _forces(self, paint: Brush, state: State, region: Region) -> None:
        colours, x, y = paint.colours, 6.0, 25
        armies = dict.fromkeys(filter(None, [region.holder]), 0) | dict(region.troops)
        for colour, count in armies.items():
            paint.marker(state.seat(colour), x, y, 5.5)
            x = paint.count(x - 1, y, str(count), colours.ink if count else colours.danger) - 3
        if region.local_army:
            paint.piece("local", x, y, colours.ink, 12, fill=1)
            ink = colours.danger if region.troops else colours.ink
            x = paint.count(x - 2, y, str(region.local_army), ink) - 4
        dice, right = _rebels_in(state, region.name), paint.area.width() - 19
        for place, colour in enumerate(dice):
            left = right - place * max(4, min(15, (right - x) / max(1, len(dice) - 1)))
            paint.piece("rebel", left, y, state.seat(colour).colour, 13, 0.35)
            strength = str(state.players[colour].rebel_strength)
            paint.words(QRectF(left, y - 4, 13, 12), strength, 9, colours.ink, CENTRE, bold=True)
