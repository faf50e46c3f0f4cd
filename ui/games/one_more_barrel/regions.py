"""The border territory and every region entered so far, as painted tiles."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from companion.engine.text import Text, joined, listed, say
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import BORDER, Colour
from companion.games.one_more_barrel.state import Region, State
from ui.games.one_more_barrel.painting import CENTRE, RIGHT, Brush, brush, scale
from ui.widgets import theme
from ui.widgets.figures import pop_up
from ui.widgets.labels import Paragraph
from ui.widgets.language import tooltip, tr
from ui.widgets.layout import STRETCH, column, scrolling
from ui.widgets.theme import px

_ACROSS, _TILE, _STRIP = 3, 66, 32
_LEGEND = {
    "local": say("Local army"),
    "crate": components.LOGISTICS,
    "barrel": say("Barrels / storage"),
    "rebel": say("Rebels"),
    **{building.value: name for building, name in components.BUILDINGS.items()},
}


def _rebels_in(state: State, name: str) -> list[Colour]:
    return [c for c, p in state.players.items() if p.rebel_strength and p.rebel_region == name]


def _line(label: Text, value: Text | int) -> Text:
    return say("{label}: {value}", label=label, value=value)


def _details(state: State, name: str) -> list[Text]:
    if name == BORDER:
        return [
            _line(
                state.name(colour), components.units(player.border_troops, player.border_logistics)
            )
            for colour, player in state.players.items()
        ]
    region = state.regions[name]
    production, needed = state.output(region)
    lines = [say("Held by {player}", player=state.name(region.holder))] if region.holder else []
    lines += [
        _line(state.name(colour), components.troops(count)) for colour, count in region.troops
    ]
    lines += [_line(say("Local army"), region.local_army)] if region.local_army else []
    lines += [
        say("Logistics: {n}, of {needed} needed", n=region.logistics, needed=needed),
        say("Barrels: {n}, with room for {room}", n=region.oil, room=region.storage),
        _line(say("Production"), components.barrels(production)),
    ]
    lines += [listed(components.BUILDINGS[b] for b in region.buildings)] if region.buildings else []
    return lines + [
        say("Rebels of {player}: {n}", player=state.name(c), n=state.players[c].rebel_strength)
        for c in _rebels_in(state, name)
    ]


class Tile(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self._state: State | None = None
        self._name = ""
        self._lines: list[Text] = []
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: pop_up(self, components.place(self._name), self._lines))

    def set(self, state: State, name: str) -> None:
        reordered = name == BORDER and self._state and self._state.order != state.order
        self._state, lines = state, _details(state, name)
        if reordered or (name, lines) != (self._name, self._lines):
            self._name, self._lines = name, lines
            summary = (components.place(name), *lines)
            self.setAccessibleName(tr(joined(summary)))
            self.setToolTip(tooltip(joined(summary, "\n")))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (state := self._state) is None:
            return
        with brush(self, self.zoom) as paint:
            if self._name == BORDER:
                self._border(paint, state)
            else:
                self._region(paint, state, state.regions[self._name])

    def _border(self, paint: Brush, state: State) -> None:
        colours, y = paint.colours, _STRIP / 2
        paint.box(paint.area, colours.panel, colours.ink if self.hasFocus() else colours.line)
        name = tr(say("Border"))
        x = 22 + paint.words(QRectF(10, 0, 80, _STRIP), name, 12, colours.muted, bold=True)
        pitch = (paint.area.width() - x) / len(state.order)
        for colour in state.order:
            player = state.players[colour]
            paint.marker(state.seat(colour), x, y)
            ink = colours.ink if player.border_troops else colours.muted
            after = paint.count(x, y, str(player.border_troops), ink)
            if player.border_logistics:
                paint.piece("crate", after, y, state.seat(colour).colour)
                paint.count(after, y, str(player.border_logistics), colours.ink)
            x += pitch

    def _region(self, paint: Brush, state: State, region: Region) -> None:
        colours, width = paint.colours, paint.area.width()
        holder = state.seat(region.holder) if region.holder else None
        edge = colours.danger if region.in_conflict else holder.colour if holder else colours.line
        paint.box(paint.area, colours.panel)
        wash = theme.tinted(edge, 0.12 if holder else 0)
        paint.box(paint.area, wash, colours.ink if self.hasFocus() else edge)
        x: float = 25 if holder else 9
        if holder:
            paint.marker(holder, 9, 14)
        production, needed = state.output(region)
        title = QRectF(x, 5, width - x - 8, 18)
        used = paint.words(title, f"{production} | {needed}", 11, colours.muted, RIGHT)
        paint.words(title.adjusted(0, 0, -used - 4, 0), region.name, 13, colours.ink, bold=True)
        self._forces(paint, state, region)
        paint.piece("crate", 9, 53, colours.good if state.can_produce(region) else colours.muted)
        x = paint.count(9, 53, str(region.logistics), colours.ink)
        paint.piece("barrel", x, 53, colours.warning if region.oil else colours.muted)
        spills = region.oil > region.storage
        paint.count(
            x, 53, f"{region.oil}/{region.storage}", colours.warning if spills else colours.ink
        )
        for place, building in enumerate(region.buildings, 1):
            paint.piece(building.value, width - 6 - place * 17, 53, colours.accent, 14)

    def _forces(self, paint: Brush, state: State, region: Region) -> None:
        colours, x, y = paint.colours, 9.0, 34
        for colour, count in region.troops:
            paint.marker(state.seat(colour), x, y)
            x = paint.count(x, y, str(count), colours.ink) - 2
        if region.local_army:
            paint.piece("local", x, y, colours.ink, fill=1)
            paint.count(
                x, y, str(region.local_army), colours.danger if region.troops else colours.ink
            )
        elif not region.troops:
            empty = say("Unguarded") if region.holder else say("Unexplored")
            paint.words(QRectF(x, y - 8, 90, 16), tr(empty), 11, colours.muted)
        for place, colour in enumerate(_rebels_in(state, region.name), 1):
            left = paint.area.width() - 6 - place * 17
            paint.piece("rebel", left, y, state.seat(colour).colour, 14, 0.35)
            strength = str(state.players[colour].rebel_strength)
            paint.words(QRectF(left, y - 4, 14, 12), strength, 9, colours.ink, CENTRE, bold=True)


class Legend(QWidget):
    """Names the pieces on the tiles."""

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self.setAccessibleName(tr(joined(_LEGEND.values())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with brush(self, self.zoom) as paint:
            colours, pitch = paint.colours, paint.area.width() / 4
            for place, (piece, name) in enumerate(_LEGEND.items()):
                x, y = 4 + place % 4 * pitch, 8 + place // 4 * 14
                paint.piece(piece, x, y, colours.accent if place > 3 else colours.muted, 10)
                paint.words(QRectF(x + 15, y - 7, pitch - 20, 14), tr(name), 10, colours.muted)


class Regions(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._zoom = 1.0
        self._border, self._legend = Tile(), Legend()
        self._tiles: list[Tile] = []
        self._shown: object = None
        self._grid = QGridLayout()
        self._grid.setSpacing(px(4))
        for place in range(_ACROSS):
            self._grid.setColumnStretch(place, 1)
        self._none = Paragraph(say("Regions appear here as they are invaded."), "muted")
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tiles = scrolling(column(self._grid, (self._none, 9), STRETCH, self._legend, gap=0))
        self.setLayout(column(self._border, (tiles, 1), gap=4))
        self.enlarge(1.0)

    def enlarge(self, zoom: float) -> None:
        self._zoom = self._legend.zoom = zoom
        self._legend.setFixedHeight(round(_STRIP * scale(zoom)))
        for tile in (self._border, *self._tiles):
            tile.zoom = zoom
            tile.setFixedHeight(round((_STRIP if tile is self._border else _TILE) * scale(zoom)))

    def set(self, state: State) -> None:
        self._border.set(state, BORDER)
        rebels = [(p.name, p.rebel_strength, p.rebel_region) for p in state.players.values()]
        if (shown := (state.regions, state.box, rebels)) == self._shown:
            return
        self._shown = shown
        self._none.setHidden(bool(state.regions))
        self._legend.setHidden(not state.regions)
        while len(self._tiles) < len(state.regions):
            self._tiles.append(Tile())
            self._grid.addWidget(self._tiles[-1], *divmod(len(self._tiles) - 1, _ACROSS))
            self.enlarge(self._zoom)
        for place, tile in enumerate(self._tiles):
            tile.setVisible(place < len(state.regions))
        for tile, name in zip(self._tiles, state.regions, strict=False):
            tile.set(state, name)
