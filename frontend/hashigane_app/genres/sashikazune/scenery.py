"""The props of the drawing: timber for finished blocks, and the steel square along the plan."""

from collections.abc import Mapping
from math import ceil

from hashigane._core import Cell
from hashigane_app.draw.boards.pen import Pen, Point, Span, scatter
from hashigane_app.draw.boards.renderer import Region
from hashigane_app.draw.ornaments import HEIGHT
from hashigane_app.draw.shapes import Canvas, Color, Font, Rect
from hashigane_app.draw.theme import Theme

from .palette import Palette

_GRAIN_LINES = 5
# Cells smaller than this many pixels show no grain.
_GRAINY = 20


def draw_timber(
    pen: Pen, cell: Cell, tints: Mapping[Cell, int], wood: Color, grain: Color, *, peg: bool
) -> None:
    """One cell of a block. The grain runs along each arm, and meets in a mitre at the bend."""
    box = pen.box(cell)
    pen.canvas.rect(box, wood)
    row, column = cell
    tint = tints[cell]
    # Neighbouring blocks never share a tint, so the same tint next door is the same block.
    across = [side for side in (-1, 1) if tints.get((row, column + side)) == tint]
    down = [side for side in (-1, 1) if tints.get((row + side, column)) == tint]

    def point(x: float, y: float) -> Point:
        return box.x + x * box.width, box.y + y * box.height

    def streak(start: Point, end: Point, line: int) -> None:
        color = grain.fade(0.45 + 0.55 * scatter(line, tint))
        width = max(pen.cell_size * (0.006 + 0.012 * scatter(tint, line, 7)), pen.pixel * 0.8)
        pen.canvas.line(*point(*start), *point(*end), color, width, cap="butt")

    for line in range(_GRAIN_LINES if pen.cell_pixels >= _GRAINY else 0):
        level = [_grain_at(line, row, column + end) for end in (0, 1)]
        upright = [_grain_at(line, -1 - column, row + end) for end in (0, 1)]
        if across and down:
            right, below = across[0] > 0, down[0] > 0
            y, x = level[right], upright[below]
            streak((right, y), (y if right == below else 1 - y, y), line)
            streak((x, below), (x, x if right == below else 1 - x), line)
        elif across:
            streak((0, level[0]), (1, level[1]), line)
        else:
            streak((upright[0], 0), (upright[1], 1), line)
    if across and down:
        falling = across[0] == down[0]
        joint = grain._replace(alpha=min(grain.alpha * 3, 255))
        pen.canvas.line(*point(0, not falling), *point(1, falling), joint, pen.weight(0.02) * 1.3)
        if peg:
            pen.canvas.circle(
                *box.centre, pen.cell_size * 0.075, wood, stroke=joint, width=pen.weight(0.02) * 1.3
            )
        else:
            pen.canvas.circle(*box.centre, pen.cell_size * 0.27, wood)


def _grain_at(line: int, plank: int, along: int) -> float:
    """Where a line of the grain crosses a side of a cell, from 0 to 1."""
    drift = 0.5 * scatter(line, plank) + 0.2 * scatter(plank, along) + 0.1 * scatter(line, along)
    return 0.06 + 0.88 * (line + 0.1 + drift) / _GRAIN_LINES


def draw_square(
    pen: Pen, palette: Palette, plan: Rect, viewport: Rect, breadth: float, region: Region
) -> None:
    """A carpenter's square that numbers the rows and columns, and stays in sight when scrolled."""
    canvas, size = pen.canvas, pen.cell_size
    gap = min(size * 0.22, breadth * 0.6)
    x, y = canvas.snap(max(-gap, viewport.x)), canvas.snap(max(-gap, viewport.y))
    right, bottom = min(plan.right + gap, viewport.right), min(plan.bottom + gap, viewport.bottom)
    arms = (
        Rect(x - breadth, y - breadth, right - x + breadth, breadth),
        Rect(x - breadth, y - breadth, breadth, bottom - y + breadth),
    )
    for arm in arms:
        canvas.rect(arm.inset(-pen.pixel), palette.steel.mix(palette.etching, 0.45), radius=3)
    for arm in arms:
        canvas.rect(arm, palette.steel, radius=2)
    canvas.circle(x - breadth / 2, y - breadth / 2, breadth * 0.16, palette.inks.sheet)
    canvas.arc(x - breadth / 2, y - breadth / 2, breadth * 0.16, palette.etching.fade(0.5))

    font = Font(min(breadth * 0.58, 15), "semibold")
    every = ceil(font.width("000") * 0.95 / size)
    parts = 10 if size > 56 else 4 if size > 24 else 1
    for upright, lines, first, last in (
        (False, region.columns, x, right),
        (True, region.rows, y, bottom),
    ):
        edge = x if upright else y

        def place(along: float, back: float, upright: bool = upright, edge: float = edge) -> Point:
            return (edge - back, along) if upright else (along, edge - back)

        for step in range(lines.start * parts, lines.stop * parts + 1, every if size < 8 else 1):
            along, whole = step * size / parts, step % parts == 0
            if first <= along <= last:
                tick = Span(place(along, 0), place(along, breadth * (0.7 if whole else 0.2)))
                pen.bar(tick, pen.pixel, palette.etching.fade(0.8 if whole else 0.55))
        for line in lines if font.size >= 7 * pen.pixel else ():
            along = (line + 0.5) * size
            if (line + 1) % every == 0 and first + 6 <= along <= last - 6:
                pen.write(str(line + 1), place(along, breadth * 0.6), font, palette.etching)


def draw_steel_rule(canvas: Canvas, strip: Rect, theme: Theme) -> None:
    ink, pitch = theme.muted.mix(theme.paper, 0.35), canvas.snap(8)
    for mark in range(int(strip.width / pitch) + 1):
        length = HEIGHT if mark % 10 == 0 else 6 if mark % 5 == 0 else 3.5
        canvas.rect(Rect(strip.x + mark * pitch, strip.bottom - length, 1, length), ink)
    canvas.rect(Rect(strip.x, strip.bottom - 1, strip.width, 1), ink)
