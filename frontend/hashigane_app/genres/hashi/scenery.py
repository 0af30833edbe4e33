"""The chart under the puzzle: depth contours, a compass rose and a graduated border."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, floor, hypot, pi, tau

from hashigane._core import Cell
from hashigane_app.draw.boards.pen import Pen, Point, Span, scatter, toward
from hashigane_app.draw.boards.renderer import Region
from hashigane_app.draw.shapes import Canvas, Font, Rect
from hashigane_app.draw.theme import Theme

from .palette import Palette

# The scenery gives way as cells shrink. In points: where each part begins to fade, and is gone.
_OUTER_SHOALS = (64, 44)
_INNER_SHOALS = (48, 32)
_RHUMB_LINES = (72, 52)
_SMALLEST_CELL_WITH_A_ROSE = 44
# Cells with fewer pixels get no lattice, which would only be a grey wash.
_DOTTED = 8
_WIDEST_ROSE = 2.2  # cells
_SMALLEST_ROSE = 20  # points


def draw_shoals(pen: Pen, palette: Palette, islands: Sequence[Cell], radius: float) -> None:
    """Two depths of water round each island. Discs that overlap merge into one contour."""
    size, sheet = pen.cell_size, palette.inks.sheet
    depths = (palette.shoal, 1.62, _OUTER_SHOALS), (palette.shallows, 1.2, _INNER_SHOALS)
    for depth, (water, reach, fading) in enumerate(depths):
        if not (strength := _strength(size, fading)):
            continue
        centres = []
        for island in islands:
            for lobe in range(3):
                angle = tau * (scatter(*island) + (lobe + 0.6 * scatter(*island, lobe)) / 3)
                stray = radius * (0.12 + (0.42 - 0.24 * depth) * scatter(lobe, *island))
                centres.append(toward(pen.centre(island), angle, stray))
        line = palette.contour.mix(water, 0.45 - 0.3 * depth)
        for color, more in (line, max(size * 0.012, 1)), (water, 0):
            faded = sheet.mix(color, strength)
            for centre in centres:
                pen.canvas.circle(*centre, radius * reach + more, faded)


def has_shoals(cell_size: float) -> bool:
    return _strength(cell_size, _INNER_SHOALS) > 0


def _strength(cell_size: float, fading: tuple[int, int]) -> float:
    whole, gone = fading
    return min(max((cell_size - gone) / (whole - gone), 0), 1)


def draw_bearings(pen: Pen, palette: Palette, islands: set[Cell], viewport: Rect) -> None:
    """A compass rose in the most open water in sight, with its rhumb lines."""
    size = pen.cell_size
    if size < _SMALLEST_CELL_WITH_A_ROSE:
        return
    # It keeps clear of the lanes too, if that leaves it enough room.
    for reefs, least in (dict.fromkeys(_under_lanes(islands), 0.3), 0.65 * size), ({}, 0):
        waters = _open_waters(reefs | dict.fromkeys(islands, 0.55), viewport, size)
        clearance, row, column = max(waters, default=(0.0, 0, 0))
        if (radius := min(clearance * size * 0.82, 110)) >= max(least, _SMALLEST_ROSE):
            break
    else:
        return
    centre = pen.corner(row, column)
    far = hypot(viewport.width, viewport.height)
    # The cardinal lines are left out: they would pass for lanes.
    for point in range(16):
        if point % 4 and (strength := _strength(size, _RHUMB_LINES)):
            start, end = (toward(centre, point * tau / 16, reach) for reach in (radius, far))
            pen.canvas.line(
                *start, *end, palette.contour.fade(0.3 * strength), pen.pixel, cap="butt"
            )
    _draw_rose(pen, palette, centre, radius)


def draw_lattice(pen: Pen, palette: Palette, region: Region) -> None:
    """A sounding in the middle of each cell."""
    if pen.cell_pixels >= _DOTTED:
        radius, color = pen.weight(0.035) + pen.pixel / 2, palette.inks.pencil.fade(0.55)
        for cell in region.cells():
            pen.canvas.circle(*pen.centre(cell), radius, color)


def _under_lanes(islands: set[Cell]) -> Iterator[Cell]:
    for (row, left), (same_row, right) in pairwise(sorted(islands)):
        if row == same_row:
            yield from ((row, column) for column in range(left, right))
    for (column, top), (same_column, bottom) in pairwise(sorted(cell[::-1] for cell in islands)):
        if column == same_column:
            yield from ((row, column) for row in range(top, bottom))


def _open_waters(
    obstacles: Mapping[Cell, float], viewport: Rect, size: float
) -> list[tuple[float, int, int]]:
    """For each corner between cells, how many cells lie between it and the obstacles' radii."""
    left, top, right, bottom = (
        length / size for length in (viewport.x, viewport.y, viewport.right, viewport.bottom)
    )
    water = {
        (row, column): min(column - left, right - column, row - top, bottom - row, _WIDEST_ROSE)
        for row in range(ceil(top), floor(bottom) + 1)
        for column in range(ceil(left), floor(right) + 1)
    }
    around = [(r, c, hypot(r - 0.5, c - 0.5)) for r in range(-2, 4) for c in range(-2, 4)]
    for (row, column), radius in obstacles.items():
        for down, across, distance in around:
            corner = row + down, column + across
            if water.get(corner, 0) > distance - radius:
                water[corner] = distance - radius
    return [(clearance, *corner) for corner, clearance in water.items()]


def _draw_rose(pen: Pen, palette: Palette, centre: Point, radius: float) -> None:
    canvas, sheet = pen.canvas, palette.inks.sheet
    dark, light = palette.contour, palette.contour.mix(sheet, 0.62)
    canvas.arc(*centre, radius * 0.74, dark, pen.pixel)
    canvas.arc(*centre, radius * 0.69, light, radius * 0.07, dashes=32)
    canvas.arc(*centre, radius * 0.64, dark, pen.pixel)
    for first, length, waist in (pi / 4, 0.6, 0.13), (0, 0.92, 0.17):
        for quarter in range(4):
            angle = first + quarter * pi / 2
            tip = toward(centre, angle, radius * length)
            for side, color in (1, dark), (-1, light):
                flank = toward(centre, angle + side * pi / 4, radius * waist)
                canvas.triangle(centre, tip, flank, color)


def draw_border(pen: Pen, palette: Palette, sheet: Rect, viewport: Rect, region: Region) -> None:
    """A neat line with a scale of alternating bars, one to a cell, and the cells' numbers."""
    canvas, ink, size = pen.canvas, palette.inks.ink, pen.cell_size
    if palette.inks.sheet.luminance < 0.5:
        ink = palette.inks.pencil
    rim = viewport.x - sheet.x
    band = max(canvas.snap(rim * 0.19), 3 * pen.pixel)
    canvas.rect(sheet, stroke=palette.margin, width=rim)
    canvas.rect(sheet, stroke=palette.contour)
    canvas.rect(viewport.inset(-pen.pixel), stroke=ink, width=pen.pixel)
    canvas.rect(viewport.inset(-band - pen.pixel), stroke=ink, width=pen.pixel)

    font = Font(min(rim * 0.58, 14), "italic")
    longest = str(max(region.rows.stop, region.columns.stop, 10))
    font = font._replace(size=font.size * min((rim - band - 3) / font.width(longest), 1))
    every = ceil(font.width(longest) * 1.6 / size)
    stride = size * ceil(12 / size)
    for upright, lines in (False, region.columns), (True, region.rows):
        first, near = viewport[upright], viewport[not upright]
        last, far = first + viewport[2 + upright], near + viewport[3 - upright]

        def place(along: float, off: float, upright: bool = upright) -> Point:
            return (off, along) if upright else (along, off)

        for step in range(floor(first / stride / 2) * 2, ceil(last / stride), 2):
            begin, end = max(step * stride, first), min((step + 1) * stride, last)
            for off in (near - band / 2, far + band / 2) if begin < end else ():
                pen.bar(Span(place(begin, off), place(end, off)), band, ink)
        for line in lines if font.size >= 7 * pen.pixel else ():
            along = (line + 0.5) * size
            if (line + 1) % every == 0 and first + 6 < along < last - 6:
                point = place(along, near - (rim + band) / 2)
                pen.write(str(line + 1), point, font, palette.inks.pencil)


def draw_chart_border(canvas: Canvas, strip: Rect, theme: Theme) -> None:
    ink, band = theme.muted.mix(theme.paper, 0.25), Rect(strip.x, strip.bottom - 5, strip.width, 5)
    canvas.rect(band.inset(-1, 0), theme.card, stroke=ink)
    for x in range(0, int(strip.width), 96):
        canvas.rect(band._replace(x=band.x + x, width=48), ink)
