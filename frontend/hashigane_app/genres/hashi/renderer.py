"""Islands in their shoals, and the bridges between them."""

from collections import defaultdict, deque
from collections.abc import Collection
from math import dist, pi, sqrt

from hashigane._core import Cell, Edge, Rows, clue_text
from hashigane_app.draw.boards.animation import Beat, Element, Moving
from hashigane_app.draw.boards.pen import Pen, Point, Span, toward
from hashigane_app.draw.boards.renderer import BoardRenderer, Region
from hashigane_app.draw.boards.scene import Scene
from hashigane_app.draw.motion import ease_in_out, ease_out
from hashigane_app.draw.shapes import Color, Font, Rect
from hashigane_app.draw.theme import Theme
from hashigane_app.play.view import NOTE, Cue, Focus, Inspection, Preview

from .lanes import island_radius
from .palette import PALETTES
from .scenery import draw_bearings, draw_border, draw_lattice, draw_shoals

# Islands with a smaller radius, in pixels, have room for no more than a dot on the shoulder.
_SIGNED = 10


class HashiRenderer(BoardRenderer):
    highlight_breadth = 0.46

    def __init__(self, pen: Pen, grid: Rows, theme: Theme) -> None:
        super().__init__(pen, grid, theme)
        self._palette = PALETTES[theme.name]
        self.inks = self._palette.inks
        self.clue_reach = self._radius = island_radius(grid) * self.size
        self._bridge = self.pen.weight(0.068, 2 if self.size >= 16 else 1)
        # How far each of two bridges lies from the middle of the lane.
        self._spread = max(self.pen.weight(0.085), self._bridge)
        # Three or four are thinner, and closer together, so that they end on an island's coast.
        self._thin = self.pen.weight(0.052, 2 if self.size >= 32 else 1)
        self._pitch = self._thin + self.pen.weight(0.062)

    @property
    def scenery(self) -> object:
        return [bytes(map(bool, row)) for row in self.grid]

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
        board, inks, span = scene.board, self.inks, self.span(edge)
        value, trial = board.values.get(edge, 0), edge in board.trial
        color = inks.trial if trial else inks.ink
        if edge in scene.survey.undecided:
            self._dots(edge, inks.hint, 1.3)
        elif forced := scene.survey.forced.get(edge):
            self.sketch(edge, forced, inks.pencil)
        if beat := moving.get(Cue.FINISH):
            breadth = self._spread * 3 + 2 * self._outermost(value)
            self.pen.bar(span, breadth, self._palette.brass.fade(beat.swell * 0.8))
        if beat := moving.get(Cue.REFUSAL):
            span = span.beside(beat.shake * self.size * 0.06)
        if beat := moving.get(Cue.DRAW) or moving.get(Cue.ERASE):
            self._rebuild(span.reversed() if beat.origin == edge[2:] else span, beat, value, color)
        elif edge in board.frozen:
            self._frozen(span, value)
        elif value > 0:
            self._bridges(span, value, color, dashed=trial)
        elif trial and not value:
            # A bridge that the trial has taken away is struck through.
            self._dots(edge, color, 0.7)
            reach = max(self.size * 0.22, 7)
            start, end = toward(span.middle, pi / 4, reach), toward(span.middle, pi / 4, -reach)
            self.canvas.line(*start, *end, color, self._bridge)
        if value == NOTE:
            beat = moving.get(Cue.NOTE)
            color = (inks.trial if trial else inks.pencil).fade(beat.progress if beat else 1)
            self.sketch(edge, NOTE, color, dashed=trial)

    def clue(self, cell: Cell, scene: Scene, moving: Moving) -> None:
        palette, inks, pen = self._palette, self.inks, self.pen
        (x, y), radius = pen.centre(cell), self._radius
        if beat := moving.get(Cue.REFUSAL) or moving.get(Cue.WRONG_LOCK):
            x += beat.shake * self.size * 0.09
        if beat := moving.get(Cue.FINISH) or moving.get(Cue.LOCK):
            radius *= 1 + 0.1 * beat.swell
        fault, locked = scene.fault_at(cell), cell in scene.board.locked
        satisfied = cell in scene.board.satisfied
        fill, coast, number = palette.land, palette.coast, palette.coast
        if locked:
            shut = ease_out(moving[Cue.LOCK].progress) if Cue.LOCK in moving else 1
            fill = palette.settled.mix(palette.fort, shut)
            coast, number = palette.brass, palette.brass if shut > 0.4 else number
        elif fault:
            fill = palette.troubled
        elif satisfied:
            shown = ease_out(moving[Cue.SATISFY].progress) if Cue.SATISFY in moving else 1
            fill = fill.mix(palette.settled, shown)

        line = max(radius * 0.085, pen.pixel)
        if fault:
            self._alarm((x, y), radius, line, cut_off=fault == "disconnected")
        if locked:
            self.canvas.circle(x, y, radius, fill)
            self.canvas.arc(x, y, radius - line * (0.5 if self.theme.dark else 1.6), coast, line)
        else:
            outline = fill.mix(coast, 0.45) if self.theme.dark else coast
            self.canvas.circle(x, y, radius, outline)
            self.canvas.circle(x, y, radius - line, fill)
        text = clue_text(self.grid[cell[0]][cell[1]])
        size = self._radius * (1.25 if self._radius > 14 else 1.45) * (0.82 if text[1:] else 1)
        pen.write(text, (x, y), Font(size, "semibold"), number)

        shoulder = toward((x, y), pi / 4, radius * 1.04)
        if self._radius < _SIGNED * pen.pixel:
            if satisfied and not (fault or locked):
                pen.badge(shoulder, radius * 0.3, inks.good, inks.sheet)
            return
        reach = max(self._radius * 0.29, 5 * pen.pixel)
        if fault:
            sign = "÷" if fault == "disconnected" else "!"
            pen.badge(shoulder, reach, inks.danger, inks.sheet, sign)
        elif locked:
            self._padlock(shoulder, reach, moving.get(Cue.LOCK))
        elif satisfied:
            pen.badge(shoulder, reach * 0.88, inks.good, inks.sheet)
            pen.tick(shoulder, reach * 0.44, reach * 0.24, inks.sheet)

    def span(self, edge: Edge) -> Span:
        # Two bridges meet the coast a little further in than one does.
        shore = sqrt(max(self._radius**2 - (self._spread + self._bridge) ** 2, 0))
        return Span(self.pen.centre(edge[:2]), self.pen.centre(edge[2:])).trimmed(shore - 1)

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
        if focus.hover:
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
        if on_selection:
            return
        reach = max(self._radius * 1.16, self.size * 0.42)
        self.pen.brackets(point, reach, self.pen.weight(0.05, 2), self.inks.focus)

    def inspect(self, inspection: Inspection) -> None:
        """A pointer along each lane that the panel speaks of."""
        if island := inspection.centre:
            for edge in inspection.edges:
                angle = _bearing(edge, island)
                tip = toward(self.pen.centre(island), angle, self._radius * 1.55)
                self.pen.arrowhead(tip, angle, self._radius * 0.4, self.inks.focus)

    def sweep(self, origin: Cell, scene: Scene) -> dict[Element, float]:
        bridges: defaultdict[Cell, list[tuple[Edge, Cell]]] = defaultdict(list)
        for edge, value in scene.board.values.items():
            if value > 0:
                bridges[edge[:2]].append((edge, edge[2:]))
                bridges[edge[2:]].append((edge, edge[:2]))
        start = min(bridges, key=lambda island: dist(island, origin), default=origin)
        distances: dict[Element, float] = {start: 0}
        waiting = deque([start])
        while waiting:
            island = waiting.popleft()
            for edge, other in bridges[island]:
                distances.setdefault(edge, distances[island] + 0.5)
                if other not in distances:
                    distances[other] = distances[island] + 1
                    waiting.append(other)
        return distances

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

    def _frozen(self, span: Span, count: int) -> None:
        """Bridges cased in brass, or a closed lane. Either has a bar across each end."""
        pen, span_between_bars = self.pen, span.trimmed(self.size * 0.11)
        if count > 0:
            casing = self._bridge * 1.5 + self._offsets(count)[-1] + pen.pixel
            brass, dark = self._palette.brass, self.theme.dark
            pen.bar(span, self.canvas.snap(casing * 2), brass.fade(0.3 if dark else 0.6))
            color, reach = brass if dark else self.inks.ink, self.canvas.snap(casing)
            self._bridges(span, count, color)
        else:
            color, reach = self.inks.pencil, self._bridge * 1.8
            pen.bar(span_between_bars, pen.pixel, color.fade(0.45), dash=3)
        across, down = (0, reach) if span.start[1] == span.end[1] else (reach, 0)
        for x, y in span_between_bars:
            pen.bar(Span((x - across, y - down), (x + across, y + down)), pen.weight(0.055), color)

    def _dots(self, edge: Edge, color: Color, weight: float = 0.85) -> None:
        width = max(self._bridge * weight, 1.5)
        self.pen.dots(self.span(edge).trimmed(self.size * 0.12), width, color)

    def _no_entry(self, point: Point) -> None:
        radius = max(self.size * 0.11, 4.5)
        self.pen.badge(point, radius, self.inks.danger, self.inks.sheet)
        self.canvas.rect(Rect.around(*point, radius * 1.25, radius * 0.4), self.inks.sheet)

    def _alarm(self, centre: Point, radius: float, line: float, *, cut_off: bool) -> None:
        """A broken ring round an island that is cut off, and spikes round one that is overfull."""
        if cut_off:
            self.canvas.arc(*centre, radius + line * 2, self.inks.danger, line * 2, dashes=8)
            return
        for spike in range(12):
            angle = (spike + 0.5) * pi / 6
            tip = toward(centre, angle, radius * 1.32)
            self.pen.arrowhead(tip, angle, radius * 0.5, self.inks.danger)

    def _padlock(self, point: Point, reach: float, beat: Beat | None) -> None:
        palette, (x, y) = self._palette, point
        self.pen.badge(point, reach, palette.brass, palette.fort)
        lift = reach * 0.45 * (1 - ease_in_out(min(beat.progress * 1.5, 1))) if beat else 0
        top = y - reach * 0.16 - lift
        self.canvas.arc(
            x, top, reach * 0.3, palette.fort, reach * 0.17, start=-pi * 0.7, sweep=pi * 1.4
        )
        body = Rect.around(x, y + reach * 0.22, reach * 1.0, reach * 0.7)
        self.canvas.rect(body, palette.fort, radius=reach * 0.12)


def _bearing(lane: Edge, island: Cell) -> float:
    """The direction in which a lane leaves one of its islands."""
    return (pi / 2 if lane[0] == lane[2] else pi) + (pi if island == lane[2:] else 0)
