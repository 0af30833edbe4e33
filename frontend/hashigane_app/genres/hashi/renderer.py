"""Islands in their shoals, and the bridges between them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from math import dist, pi, sqrt

from hashigane._core import Cell, Edge, Rows, clue_text
from hashigane_app.draw.boards.animation import Beat, Element, Moving
from hashigane_app.draw.boards.pen import Pen, Point, Span, toward
from hashigane_app.draw.boards.renderer import BoardRenderer, Region, Sign
from hashigane_app.draw.boards.scene import Scene
from hashigane_app.draw.motion import ease_out
from hashigane_app.draw.shapes import Color, Rect
from hashigane_app.draw.theme import Theme
from hashigane_app.play.grid import edge_between, ends
from hashigane_app.play.intents import Direction
from hashigane_app.play.notes import Place, most_in
from hashigane_app.play.view import NOTE, Cue, Focus, Inspection, Preview

from .islands import IslandPen
from .lanes import island_radius
from .networks import network_of
from .palette import PALETTES
from .scenery import draw_bearings, draw_border, draw_lattice, draw_shoals, has_shoals
from .signs import limit_sign


class HashiRenderer(BoardRenderer):
    highlight_breadth = 0.46

    def __init__(self, pen: Pen, grid: Rows, theme: Theme) -> None:
        super().__init__(pen, grid, theme)
        self._palette = PALETTES[theme.name]
        self.inks = self._palette.inks
        self.clue_reach = self._radius = island_radius(grid) * self.size
        self._island_pen = IslandPen(pen, self._palette, theme, self._radius)
        self._bridge = self.pen.weight(0.068, 2 if self.size >= 16 else 1)
        # How far each of two bridges lies from the middle of the lane.
        self._spread = max(self.pen.weight(0.085), self._bridge)
        # Two bridges meet the coast a little further in than one does.
        self._shore = sqrt(max(self._radius**2 - (self._spread + self._bridge) ** 2, 0))
        # Three or four are thinner, and closer together, so that they end on an island's coast.
        self._thin = self.pen.weight(0.052, 2 if self.size >= 32 else 1)
        self._pitch = self._thin + self.pen.weight(0.062)

    @property
    def scenery(self) -> object:
        return has_shoals(self.size) and [bytes(map(bool, row)) for row in self.grid]

    def backdrop(self, region: Region) -> None:
        draw_shoals(self.pen, self._palette, self._islands(region), self._radius)

    def ornament(self, viewport: Rect, region: Region) -> None:
        # On a board that scrolls, the rose would leap from one open water to the next.
        whole = (
            viewport.width > self.columns * self.size and viewport.height > self.rows * self.size
        )
        if whole and not self.theme.high_contrast:
            draw_bearings(self.pen, self._palette, set(self._islands(region)), viewport)

    def guides(self, viewport: Rect, region: Region) -> None:
        draw_lattice(self.pen, self._palette, region)

    def frame(self, sheet: Rect, viewport: Rect, region: Region) -> None:
        draw_border(self.pen, self._palette, sheet, viewport, region)

    def ground(self, cell: Cell, scene: Scene, moving: Moving) -> None:
        """The ripple that spreads from an island when something happens to it."""
        for cue in Cue.SATISFY, Cue.LOCK, Cue.FINISH:
            if beat := moving.get(cue):
                reach = self._radius * (1 + 0.75 * ease_out(beat.progress))
                color = self.inks.good if cue is Cue.SATISFY else self._palette.brass
                width = self.pen.weight(0.06, 2)
                self.canvas.arc(*self.pen.centre(cell), reach, color.fade(1 - beat.progress), width)

    def edge(self, edge: Edge, scene: Scene, moving: Moving) -> None:
        board, inks = scene.board, self.inks
        value, trial = board.values.get(edge, 0), edge in board.trial
        if edge in scene.draft_view.undecided:
            self._dots(edge, inks.hint, 1.3)
        elif forced := scene.draft_view.forced.get(edge):
            self.sketch(edge, forced, inks.pencil)
        if not (value or trial or moving or edge in board.frozen):
            return
        is_done = scene.recedes and edge[:2] in board.satisfied and edge[2:] in board.satisfied
        color = inks.trial if trial else self._palette.faded if is_done else inks.ink
        span = self.span(edge)
        if beat := moving.get(Cue.FINISH):
            breadth = self._spread * 3 + 2 * self._outermost(value)
            self.pen.bar(span, breadth, self._palette.brass.fade(beat.swell * 0.8))
        if beat := moving.get(Cue.REFUSAL):
            span = span.beside(beat.shake * self.size * 0.06)
        if beat := moving.get(Cue.DRAW) or moving.get(Cue.ERASE):
            self._rebuild(span.reversed() if beat.origin == edge[2:] else span, beat, value, color)
        elif edge in board.frozen:
            self._bridges(span, value, color)
            self._stops(edge, value, scene)
        elif value > 0:
            self._bridges(span, value, color, dashed=trial)
        elif trial and not value:
            # A bridge that the trial has taken away is struck through.
            self._dots(edge, color, 0.7)
            reach = max(self.size * 0.22, 7)
            start, end = toward(span.middle, pi / 4, reach), toward(span.middle, pi / 4, -reach)
            self.canvas.line(*start, *end, color, self._bridge)
        if value == NOTE and edge not in board.frozen:
            beat = moving.get(Cue.NOTE)
            color = (inks.trial if trial else inks.pencil).fade(beat.progress if beat else 1)
            self.sketch(edge, NOTE, color, dashed=trial)

    def clue(self, cell: Cell, scene: Scene, moving: Moving) -> None:
        (x, y), board, pen = self.pen.centre(cell), scene.board, self._island_pen
        if beat := moving.get(Cue.REFUSAL) or moving.get(Cue.WRONG_LOCK):
            x += beat.shake * self.size * 0.09
        number = self.grid[cell[0]][cell[1]]
        text = clue_text(number)
        if fault := scene.fault_at(cell):
            self.canvas.repeat(pen.cut_off if fault == "disconnected" else pen.faulty, (x, y), text)
        elif cell in board.satisfied:
            pen.finished((x, y), text, moving, locked=cell in board.locked, recedes=scene.recedes)
        elif scene.show_remaining and 0 < (built := self._bridges_at(cell, scene)) < number:
            pen.counting_down((x, y), number - built, text)
        else:
            self.canvas.repeat(pen.unfinished, (x, y), text)

    def edges_styled_by(self, cell: Cell) -> Iterator[Edge]:
        for direction in Direction if self.grid[cell[0]][cell[1]] else ():
            row, column = direction.step(cell)
            while 0 <= row < self.rows and 0 <= column < self.columns:
                if self.grid[row][column]:
                    yield edge_between(cell, (row, column))
                    break
                row, column = direction.step((row, column))

    def pointed_at(self, focus: Focus, scene: Scene) -> Element | None:
        if focus.cursor_shown:
            return focus.cursor
        lane = focus.hovered_edge
        return lane if lane and scene.board.values.get(lane, 0) > 0 else focus.hover

    def joined_to(self, element: Element, scene: Scene) -> Collection[Element]:
        network = network_of(scene.board.values, element[:2])
        return network if len(network) > 1 else ()

    def light(self, elements: Iterable[Element], scene: Scene) -> None:
        color = self.inks.sheet.mix(self.inks.focus, 0.45 if self.theme.high_contrast else 0.3)
        rim = self.pen.weight(0.09, 2)
        for element in elements:
            if len(element) == 2:
                reach = self._radius + rim * 1.2
                box = Rect.around(*self.pen.centre(element), 2 * reach, 2 * reach)
                self.canvas.rect(
                    box, color, radius=reach * (0.45 if element in scene.board.locked else 1)
                )
                continue
            # The water between two bridges stays clear, or they could not be counted.
            outermost = max(self._offsets(scene.board.values.get(element, 0)), default=0)
            span, breadth = self.span(element), self.canvas.snap(2 * outermost + self._bridge)
            self.pen.bar(span, breadth + 2 * rim, color)
            if outermost:
                self.pen.bar(span, breadth, self.inks.sheet)

    def signs(self, place: Place, note: int, marks: Mapping[Edge, int]) -> Iterable[Sign]:
        if len(place) == 4:
            point = self._beside_the_crossing(place)
            yield limit_sign(point, most_in(note), marks.get(place, 0), self.inks.sheet)

    def span(self, edge: Edge) -> Span:
        return Span(self.pen.centre(edge[:2]), self.pen.centre(edge[2:])).trimmed(self._shore - 1)

    def sketch(self, edge: Edge, value: int, color: Color, *, dashed: bool = False) -> None:
        span = self.span(edge)
        if value == NOTE:
            # The hairline tells which of two crossing lanes the note is on.
            self.pen.bar(span, self.pen.pixel, color.fade(0.5), dash=4 if dashed else 0)
            self.pen.cross(
                self._beside_the_crossing(edge), max(self.size * 0.1, 3), self._bridge * 0.8, color
            )
        else:
            self._bridges(span, value, color, dashed=dashed)

    def sketch_more(self, edge: Edge, held: int, value: int, color: Color, *, dashed: bool) -> None:
        self.sketch(edge, value, color, dashed=dashed)
        if 0 < held < value:
            span, width = self._stroke(self.span(edge), value)
            for offset in self._offsets(value)[:held]:
                self.pen.bar(span.beside(offset), width, self.inks.ink)

    def preview(self, preview: Preview, scene: Scene) -> None:
        edge, inks, span = preview.edge, self.inks, self.span(preview.edge)
        color = inks.danger if preview.refused else inks.focus
        held = scene.board.values.get(edge, 0)
        breadth = self._wash_breadth(max(held, preview.value))
        # What a click would take away fades. A bridge that would be doubled stays as it is, but
        # two or three give way, or the lines of both counts would run together.
        if held and not (preview.refused or preview.is_fresh or preview.value > held == 1):
            self.pen.bar(span, breadth, inks.sheet.fade(0.85 if preview.value > 2 else 0.55))
        self.pen.bar(span, breadth, color.fade(0.16))
        if preview.refused:
            self._dots(edge, color)
            self._no_entry(span.middle)
        elif not preview.is_fresh:
            self.sketch(edge, preview.value, color.fade(0.5))

    def spotlight(self, cells: Collection[Cell], color: Color, *, dashed: bool = False) -> None:
        width = self.pen.weight(0.04, 2)
        reach = self._radius * 1.2 + width
        for cell in cells:
            centre = self.pen.centre(cell)
            self.canvas.circle(*centre, reach, self.wash(color, 0.1 if dashed else 0.3))
            self.canvas.arc(*centre, reach, color, width, dashes=20 if dashed else 0)

    def focus(self, focus: Focus, scene: Scene) -> None:
        pen, color = self.pen, self.inks.focus
        island = focus.selection or (focus.cursor if focus.cursor_shown else focus.hover)
        for reach in focus.reach:
            edge = reach.edge
            if reach.blocked:
                self._dots(edge, self.inks.pencil.fade(0.7), 0.6)
                span = self.span(edge).reversed() if island == edge[2:] else self.span(edge)
                self._no_entry(span.at(min(self.size * 0.3 / (span.length or 1), 0.5)))
            else:
                held = scene.board.values.get(edge, 0)
                pen.bar(self.span(edge), self._wash_breadth(held), color.fade(0.11))
                if not held:
                    self._dots(edge, color)
        if focus.hover and not focus.cursor_shown:
            self.canvas.circle(*pen.centre(focus.hover), self._radius * 1.2, color.fade(0.3))
        if focus.selection:
            centre = pen.centre(focus.selection)
            self.canvas.circle(*centre, self._radius * 1.2 + 1, color)
            for reach in focus.reach:
                if not reach.blocked and focus.selection in (reach.edge[:2], reach.edge[2:]):
                    angle = _bearing(reach.edge, focus.selection)
                    tip = toward(centre, angle, self._radius * 1.85)
                    pen.arrowhead(tip, angle, self._radius * 0.9, color)

    def cursor(self, point: Point, *, on_selection: bool) -> None:
        if not on_selection:
            reach = max(self._radius * 1.2, self.size * 0.42, 9)
            self.pen.cursor(point, reach, self.inks.focus, self.inks.sheet)

    def inspect(self, inspection: Inspection) -> None:
        """A pointer along each lane that the panel speaks of."""
        if island := inspection.centre:
            for edge in inspection.edges:
                angle = _bearing(edge, island)
                tip = toward(self.pen.centre(island), angle, self._radius * 1.55)
                self.pen.arrowhead(tip, angle, self._radius * 0.4, self.inks.focus)

    def sweep(self, origin: Cell, scene: Scene) -> dict[Element, float]:
        start = min(scene.board.satisfied, key=lambda island: dist(island, origin), default=origin)
        return network_of(scene.board.values, start)

    def _bridges_at(self, island: Cell, scene: Scene) -> int:
        values = scene.board.values
        return sum(max(values.get(lane, 0), 0) for lane in self.edges_styled_by(island))

    def _islands(self, region: Region) -> list[Cell]:
        return [(row, column) for row, column in region.cells() if self.grid[row][column]]

    def _beside_the_crossing(self, lane: Edge) -> Point:
        """The middle of a lane, or a little short of it if another lane passes there."""
        span = self.span(lane)
        (row, odd_rows), (column, odd_columns) = (
            divmod(lane[0] + lane[2], 2),
            divmod(lane[1] + lane[3], 2),
        )
        if lane[0] == lane[2]:
            across, middle = [cells[column] for cells in self.grid], row
        else:
            across, middle = list(self.grid[row]), column
        if odd_rows or odd_columns or not (any(across[:middle]) and any(across[middle:])):
            return span.middle
        return span.at(0.5 - 0.3 * self.size / span.length)

    def _offsets(self, count: int) -> tuple[float, ...]:
        pitch = self._pitch if count > 2 else 2 * self._spread
        return tuple((index - (count - 1) / 2) * pitch for index in range(count))

    def _outermost(self, count: int) -> float:
        return self._offsets(max(count, 2))[-1]

    def _wash_breadth(self, count: int) -> float:
        return (self._outermost(count) + self._bridge) * 2.4

    def _stroke(self, span: Span, count: int) -> tuple[Span, float]:
        """The span and the width of each of so many bridges. Outer ones meet the coast later."""
        return (
            (span.trimmed(-self._radius * 0.3), self._thin) if count > 2 else (span, self._bridge)
        )

    def _bridges(self, span: Span, count: int, color: Color, *, dashed: bool = False) -> None:
        dash = max(self.size * 0.16, 4) if dashed else 0
        span, width = self._stroke(span, count)
        for offset in self._offsets(count):
            self.pen.bar(span.beside(offset), width, color, dash=dash)

    def _rebuild(self, span: Span, beat: Beat, value: int, color: Color) -> None:
        """A bridge that stays slides to its new place; others extend from the start, or retract."""
        progress = ease_out(beat.progress)
        old, new = self._offsets(beat.before), self._offsets(value)
        span, width = self._stroke(span, max(beat.before, value))
        for was, will_be in zip(old, new, strict=False):
            self.pen.bar(span.beside(was + (will_be - was) * progress), width, color)
        for offset in new[len(old) :]:
            self.pen.bar(span.beside(offset).part(0, progress), width, color)
        for offset in old[len(new) :]:
            self.pen.bar(span.beside(offset).part(0, 1 - progress), width, color)

    def _stops(self, lane: Edge, count: int, scene: Scene) -> None:
        """A bar across a locked lane, at each end that is unfinished. The water stays clear."""
        reach = self._bridge * 1.6 + (self._offsets(count)[-1] if count > 0 else self._bridge * 0.6)
        across, down = (0, reach) if lane[0] == lane[2] else (reach, 0)
        color = self.inks.ink if count > 0 else self.inks.pencil
        span = self.span(lane).trimmed(self.size * 0.19)
        for island, (x, y) in zip(ends(lane), span, strict=True):
            if island not in scene.board.satisfied:
                bar = Span((x - across, y - down), (x + across, y + down))
                self.pen.bar(bar, self.pen.weight(0.06), color)

    def _dots(self, edge: Edge, color: Color, weight: float = 0.85) -> None:
        width = max(self._bridge * weight, 1.5)
        self.pen.dots(self.span(edge).trimmed(self.size * 0.12), width, color)

    def _no_entry(self, point: Point) -> None:
        radius = max(self.size * 0.11, 4.5)
        self.pen.badge(point, radius, self.inks.danger, self.inks.sheet)
        self.canvas.rect(Rect.around(*point, radius * 1.25, radius * 0.4), self.inks.sheet)


def _bearing(lane: Edge, island: Cell) -> float:
    """The direction in which a lane leaves one of its islands."""
    return (pi / 2 if lane[0] == lane[2] else pi) + (pi if island == lane[2:] else 0)
