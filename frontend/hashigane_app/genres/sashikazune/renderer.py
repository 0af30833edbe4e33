"""Walls in ink on a ruled plan. A finished block becomes a mitred piece of timber."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count, pairwise
from math import dist, pi

from hashigane._core import Cell, Edge, Rows, clue_text
from hashigane_app.draw.boards.animation import Element, Moving
from hashigane_app.draw.boards.pen import Pen, Point, Span, toward
from hashigane_app.draw.boards.renderer import BoardRenderer, Region, Sign
from hashigane_app.draw.boards.scene import Scene
from hashigane_app.draw.motion import ease_out
from hashigane_app.draw.shapes import Color, Font, Rect
from hashigane_app.draw.theme import Theme
from hashigane_app.play.notes import Place
from hashigane_app.play.view import NOTE, Cue, Focus, Inspection, Preview

from .palette import PALETTES
from .scenery import draw_square, draw_timber
from .signs import signs_of

_SHEEN = Color(255, 246, 214)
# In points. Among smaller cells the cursor has its row and column marked, or it would be lost.
_SMALL_CELL = 36
_SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))


class SashikazuneRenderer(BoardRenderer):
    highlight_breadth = 0.3

    def __init__(self, pen: Pen, grid: Rows, theme: Theme) -> None:
        super().__init__(pen, grid, theme)
        self._palette = PALETTES[theme.name]
        self.inks = self._palette.inks
        self.clue_reach = self.size * 0.33
        self._wall = self.pen.weight(min(0.11, 0.045 + 1.8 / self.size), 2 if self.size > 9 else 1)
        (left, top), (right, bottom) = pen.corner(0, 0), pen.corner(self.rows, self.columns)
        self._plan = Rect(left, top, right - left, bottom - top)

    def backdrop(self, region: Region) -> None:
        pen, plan = self.pen, self._plan
        self.canvas.rect(plan, self._palette.plan)
        rule = self._palette.rule.fade(min(self.size / 14, 1))
        # Ruled lines overshoot the plan, as a draughtsman's do.
        for span in self._grid_lines(region):
            pen.bar(span.trimmed(-self.size * 0.16), pen.weight(0.012), rule)
        self.canvas.rect(plan.inset(-self._wall), stroke=self.inks.ink, width=self._wall)

    def ornament(self, viewport: Rect, region: Region) -> None:
        """Dimension lines under the plan and beside it, where the sheet has room for them."""
        plan, pen, color = self._plan, self.pen, self.inks.pencil
        offset = min(self.size * 0.27, 26)
        if offset < 14:
            return
        font = Font(14, "italic")
        right, bottom = plan.right + offset, plan.bottom + offset
        for span, length in (
            (Span((0, bottom), (plan.right, bottom)), self.columns),
            (Span((right, 0), (right, plan.bottom)), self.rows),
        ):
            for half in span, span.reversed():
                pen.bar(half.part(0, 0.5 - font.size / span.length), pen.pixel, color.fade(0.6))
                ends = toward(half.start, pi / 4, 5), toward(half.start, pi / 4, -5)
                self.canvas.line(*ends[0], *ends[1], color, 1.4)
            pen.write(str(length), span.middle, font, color)

    def guides(self, viewport: Rect, region: Region) -> None:
        self.ornament(viewport, region)

    def frame(self, sheet: Rect, viewport: Rect, region: Region) -> None:
        self.canvas.rect(sheet, stroke=self._palette.rule)
        breadth = self.canvas.snap((viewport.x - sheet.x) * 0.8)
        draw_square(self.pen, self._palette, self._plan, viewport, breadth, region)

    def ground(self, cell: Cell, scene: Scene, moving: Moving) -> None:
        palette, tints = self._palette, scene.board.tints
        if cell in tints:
            wood, grain = palette.woods[tints[cell]], palette.grain
            if beat := moving.get(Cue.SATISFY):
                shown = ease_out(beat.progress)
                wood, grain = palette.plan.mix(wood, shown), grain.fade(shown)
            if beat := moving.get(Cue.FINISH):
                wood = wood.mix(_SHEEN, beat.swell * (0.25 if self.theme.dark else 0.65))
            peg = not self.grid[cell[0]][cell[1]]
            draw_timber(self.pen, cell, tints, wood, grain, peg=peg)
        elif scene.fault_at(cell):
            box, danger = self.pen.box(cell), self.inks.danger
            self.canvas.rect(box, danger.fade(0.07))
            self.canvas.hatch(box, danger.fade(0.4), spacing=max(self.size / 7, 5), width=1.2)

    def edge(self, edge: Edge, scene: Scene, moving: Moving) -> None:
        value, inks = scene.board.values.get(edge, 0), self.inks
        trial = edge in scene.board.trial
        if edge in scene.draft_view.undecided:
            span = self.span(edge).trimmed(self.size * 0.27 - self._wall / 2)
            self.pen.dots(span, self._wall * 0.85, inks.hint)
        elif scene.draft_view.forced.get(edge):
            self.sketch(edge, 1, inks.pencil)
        if not (value or trial or moving):
            return
        color = inks.trial if trial else inks.ink
        span = self.span(edge).trimmed(-self._wall / 2)
        if value > 0:
            if beat := moving.get(Cue.DRAW):
                start = self.pen.centre(beat.origin or edge[:2])
                if dist(span.end, start) < dist(span.start, start) - 1:
                    span = span.reversed()
                span = span.part(0, ease_out(beat.progress))
            self.pen.bar(span, self._wall, color, dash=self.size * 0.2 if trial else 0)
        elif value == NOTE:
            beat = moving.get(Cue.NOTE)
            color = (inks.trial if trial else inks.pencil).fade(beat.progress if beat else 1)
            self.sketch(edge, NOTE, color, dashed=trial)
        elif trial:
            self.pen.dots(span.trimmed(self.size * 0.12), max(self._wall * 0.5, 2.5), color)
        if beat := moving.get(Cue.ERASE):
            self.pen.bar(span, self._wall, inks.ink.fade(1 - ease_out(beat.progress)))

    def clue(self, cell: Cell, scene: Scene, moving: Moving) -> None:
        text, centre = clue_text(self.grid[cell[0]][cell[1]]), self.pen.centre(cell)
        color = self.inks.ink
        if scene.fault_at(cell):
            color = self.inks.danger
            self.canvas.circle(*centre, self.clue_reach, self._palette.plan)
            self.canvas.arc(*centre, self.clue_reach, color, self.pen.weight(0.028))
        size = self.size * min(0.54 if self.size > 30 else 0.64, 1.0 / len(text))
        self.pen.write(text, centre, Font(size, "semibold"), color)

    def signs(self, place: Place, note: int, marks: Mapping[Edge, int]) -> Iterable[Sign]:
        return signs_of(self.pen, self.grid, place, note, marks) if len(place) == 2 else ()

    def span(self, edge: Edge) -> Span:
        row, column = edge[2:]
        far = (row + 1, column) if edge[0] == row else (row, column + 1)
        return Span(self.pen.corner(row, column), self.pen.corner(*far))

    def sketch(self, edge: Edge, value: int, color: Color, *, dashed: bool = False) -> None:
        if value == NOTE:
            # A joiner's dog: a staple that holds the two cells together.
            link = Span(self.pen.centre(edge[:2]), self.pen.centre(edge[2:])).part(0.3, 0.7)
            width = self.pen.weight(0.035)
            self.pen.bar(link, width, color, dash=self.size * 0.07 if dashed else 0)
            for end in link:
                self.canvas.circle(*end, width * 1.5, color)
        elif value:
            span = self.span(edge).trimmed(-self._wall / 2)
            self.pen.bar(span, self._wall, color, dash=self.size * 0.12 if dashed else 0)

    def preview(self, preview: Preview, scene: Scene) -> None:
        edge, value = preview.edge, preview.value
        held = scene.board.values.get(edge, 0)
        if value == held or preview.is_fresh:
            return
        if held > 0:
            span = self.span(edge).trimmed(self._wall / 2)
            self.pen.bar(span, self._wall, self._palette.plan.fade(0.72))
        elif held == NOTE:
            self.sketch(edge, NOTE, self._palette.plan.fade(0.72))
        self.sketch(edge, value, self.inks.focus.fade(0.7))

    def spotlight(self, cells: Collection[Cell], color: Color, *, dashed: bool = False) -> None:
        inside, pen = set(cells), self.pen
        width, inset = pen.weight(0.028, 2), self._wall / 2 + pen.weight(0.05, 2)
        wash = self.wash(color, 0.07 if dashed else 0.17)
        for row, first in cells:
            if (row, first - 1) not in inside:
                end = next(column for column in count(first) if (row, column) not in inside)
                (left, top), (right, bottom) = pen.corner(row, first), pen.corner(row + 1, end)
                self.canvas.rect(Rect(left, top, right - left, bottom - top), wash)
        for row, column in cells:
            for turn, (down, across) in enumerate(_SIDES):
                if (row + down, column + across) in inside:
                    continue
                box = pen.box((row, column))
                ends = []
                for lean, shift in _SIDES[turn - 1], _SIDES[(turn + 1) % 4]:
                    # The outline stops short at an outer corner and runs on at an inner one.
                    beside = (row + lean, column + shift) in inside
                    beyond = (row + lean + down, column + shift + across) in inside
                    more = inset * (beyond if beside else -1)
                    x, y = box.centre
                    x += across * (box.width / 2 - inset) + shift * (box.width / 2 + more)
                    y += down * (box.height / 2 - inset) + lean * (box.height / 2 + more)
                    ends.append((x, y))
                side = Span(*ends).trimmed(-width / 2)
                pen.bar(side, width, color, dash=self.size * 0.09 if dashed else 0)

    def focus(self, focus: Focus, scene: Scene) -> None:
        pen, color = self.pen, self.inks.focus
        if focus.cursor_shown and self.size < _SMALL_CELL and not scene.is_draft:
            box, plan = pen.box(focus.cursor), self._plan
            self.canvas.rect(box._replace(x=plan.x, width=plan.width), color.fade(0.14))
            self.canvas.rect(box._replace(y=plan.y, height=plan.height), color.fade(0.14))
        if focus.hover and not focus.trace:
            self.canvas.rect(pen.box(focus.hover), color.fade(0.1))
        if focus.trace:
            for cell in focus.trace:
                self.canvas.rect(pen.box(cell), color.fade(0.2 if focus.previews else 0.1))
            width = pen.weight(0.09, 3)
            for start, end in pairwise(map(pen.centre, focus.trace)):
                dash = None if focus.previews else (width, width)
                self.canvas.line(*start, *end, self._palette.plan.mix(color, 0.5), width, dash=dash)
        if focus.selection:
            box = pen.box(focus.selection)
            self.canvas.rect(box, color.fade(0.24))
            for turn, (down, across) in enumerate(_SIDES):
                row, column = focus.selection[0] + down, focus.selection[1] + across
                if 0 <= row < self.rows and 0 <= column < self.columns:
                    tip = toward(box.centre, turn * pi / 2, self.size * 0.42)
                    pen.arrowhead(tip, turn * pi / 2, self.size * 0.14, color)

    def cursor(self, point: Point, *, on_selection: bool) -> None:
        self.pen.cursor(point, max(self.size * 0.38, 7), self.inks.focus, self._palette.plan)

    def inspect(self, inspection: Inspection) -> None:
        pen, inks, size = self.pen, self.inks, self.size
        is_broken = any(finding.holds is False for finding in inspection.findings)
        for edge in inspection.edges:
            self.sketch(edge, 1, inks.danger if is_broken else inks.focus)
            if is_broken:
                pen.badge(self.span(edge).middle, pen.legible(0.12), inks.danger, inks.sheet, "!")
        if inspection.centre:
            x, y = pen.centre(inspection.centre)
            reach = size * 0.36
            corners = [toward((x, y), turn * pi / 2, reach) for turn in range(5)]
            for start, end in pairwise(corners):
                self.canvas.line(*start, *end, inks.focus, pen.weight(0.025))
        # Each number's count goes in a corner of its own, so that two can share a cell.
        for measure, (down, across) in zip(
            inspection.measures, ((1, 1), (-1, -1), (1, -1), (-1, 1)), strict=False
        ):
            color = inks.good if measure.holds else inks.danger
            for number, cell in enumerate(measure.cells, 1):
                x, y = pen.centre(cell)
                point = x + across * size * 0.28, y + down * size * 0.28
                fill, rim = (color, inks.sheet) if measure.holds else (inks.sheet, color)
                pen.badge(point, pen.legible(0.115), fill, rim, str(number))

    def sweep(self, origin: Cell, scene: Scene) -> dict[Element, float]:
        """Each block lights as one, when the sweep reaches its nearest cell."""
        tints = scene.board.tints
        distances: dict[Element, float] = {}
        for nearest in sorted(tints, key=lambda cell: dist(cell, origin)):
            waiting = [nearest]
            while waiting:
                row, column = cell = waiting.pop()
                if cell not in distances and tints.get(cell) == tints[nearest]:
                    distances[cell] = dist(nearest, origin)
                    waiting += [(row + down, column + across) for down, across in _SIDES]
        return distances

    def _grid_lines(self, region: Region) -> list[Span]:
        corner = self.pen.corner
        top, bottom = region.rows.start, region.rows.stop
        left, right = region.columns.start, region.columns.stop
        return [Span(corner(row, left), corner(row, right)) for row in range(top, bottom + 1)] + [
            Span(corner(top, column), corner(bottom, column)) for column in range(left, right + 1)
        ]
