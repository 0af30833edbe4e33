"""Strokes and small signs, sized to a board's cells and laid on whole pixels."""

from __future__ import annotations

from math import cos, dist, floor, sin
from typing import NamedTuple, TypeAlias

from hashigane._core import Cell

from ..shapes import Canvas, Color, Font, Rect

Point: TypeAlias = tuple[float, float]

# Pixels to the em below which a digit is a smudge.
_SMALLEST_TEXT = 5
_LEGIBLE_BADGE = 8.75  # pixels
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Span(NamedTuple):
    """A straight stretch between two points."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return dist(*self)

    @property
    def middle(self) -> Point:
        return self.at(0.5)

    def at(self, share: float) -> Point:
        (x1, y1), (x2, y2) = self
        return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share

    def part(self, begin: float, end: float) -> Span:
        (x1, y1), (x2, y2) = self
        across, down = x2 - x1, y2 - y1
        return Span((x1 + across * begin, y1 + down * begin), (x1 + across * end, y1 + down * end))

    def trimmed(self, length: float) -> Span:
        """Shorter by this much at each end, or longer if it is negative."""
        share = min(length / (self.length or 1), 0.5)
        return self.part(share, 1 - share)

    def beside(self, distance: float) -> Span:
        """A level span moved down, or an upright one moved right."""
        (x1, y1), (x2, y2) = self
        across, down = (0.0, distance) if y1 == y2 else (distance, 0.0)
        return Span((x1 + across, y1 + down), (x2 + across, y2 + down))

    def reversed(self) -> Span:
        return Span(self.end, self.start)


def toward(point: Point, angle: float, distance: float) -> Point:
    """The point at a bearing, clockwise from straight up."""
    return point[0] + distance * sin(angle), point[1] - distance * cos(angle)


def scatter(*seeds: int) -> float:
    """A number from 0 to 1 that looks random, and is always the same for the same seeds."""
    return (sin(hash(seeds) % 100_003) * 43758.5453) % 1


class Pen:
    def __init__(self, canvas: Canvas, cell_size: float, origin: Point = (0, 0)) -> None:
        """`origin` is the grid's top left corner."""
        self.canvas = canvas
        self.origin = origin
        self.cell_size = cell_size
        self.pixel = 1 / canvas.scale
        self.cell_pixels = cell_size * canvas.scale

    def weight(self, cells: float, least: int = 1) -> float:
        """A length in cells as whole pixels, at least `least` of them."""
        return max(self.canvas.snap(cells * self.cell_size), least * self.pixel)

    def legible(self, cells: float) -> float:
        """A badge's radius, enlarged until its text can be read, as far as a cell has room."""
        room = max(self.cell_size * 0.3, 6 * self.pixel)
        return max(cells * self.cell_size, min(_LEGIBLE_BADGE * self.pixel, room))

    def corner(self, row: float, column: float) -> Point:
        scale, size, (x, y) = self.canvas.scale, self.cell_size, self.origin
        return round((x + column * size) * scale) / scale, round((y + row * size) * scale) / scale

    def centre(self, cell: Cell) -> Point:
        return self.corner(cell[0] + 0.5, cell[1] + 0.5)

    def box(self, cell: Cell) -> Rect:
        (left, top), (right, bottom) = self.corner(*cell), self.corner(cell[0] + 1, cell[1] + 1)
        return Rect(left, top, right - left, bottom - top)

    def bar(self, span: Span, width: float, color: Color, *, dash: float = 0) -> None:
        """A level or upright line with sharp sides. Dashes are fitted to end with the line."""
        (x1, y1), (x2, y2) = span
        if y1 == y2:
            x1, x2 = self._between_pixels(x1), self._between_pixels(x2)
            y1 = y2 = self._between_pixels(y1 - width / 2) + width / 2
        else:
            y1, y2 = self._between_pixels(y1), self._between_pixels(y2)
            x1 = x2 = self._between_pixels(x1 - width / 2) + width / 2
        pattern = None
        if dash and (length := span.length):
            count = max(round(length / dash / 1.6), 2)
            unit = length / (count * 1.6 - 0.6)
            pattern = unit, unit * 0.6
        self.canvas.line(x1, y1, x2, y2, color, width, cap="butt", dash=pattern)

    def dots(self, span: Span, width: float, color: Color) -> None:
        count = max(round((span.length + width) / width / 2.6), 2)
        gap = max(span.length / (count - 1) - width, self.pixel)
        self.canvas.line(*span.start, *span.end, color, width, dash=(width, gap))

    def cross(self, point: Point, reach: float, width: float, color: Color) -> None:
        x, y = point
        self.canvas.line(x - reach, y - reach, x + reach, y + reach, color, width)
        self.canvas.line(x - reach, y + reach, x + reach, y - reach, color, width)

    def tick(self, point: Point, reach: float, width: float, color: Color) -> None:
        x, y = point
        foot = x - reach * 0.3, y + reach * 0.7
        self.canvas.line(x - reach, y + reach * 0.05, *foot, color, width)
        self.canvas.line(*foot, x + reach, y - reach * 0.65, color, width)

    def arrowhead(self, tip: Point, angle: float, length: float, color: Color) -> None:
        left, right = toward(tip, angle + 0.6, -length), toward(tip, angle - 0.6, -length)
        self.canvas.triangle(tip, left, right, color)

    def cursor(self, point: Point, reach: float, color: Color, casing: Color) -> None:
        """The four corners of a square, cased so that they stand out from whatever they lie on."""
        width = max(self.weight(0.055), self.canvas.snap(min(reach * 0.3, 3.5)))
        for ink, breadth in (casing, width + 3 * self.pixel), (color, width):
            for across, down in _CORNERS:
                x, y = point[0] + across * reach, point[1] + down * reach
                self.canvas.line(x, y, x - across * reach * 0.5, y, ink, breadth)
                self.canvas.line(x, y, x, y - down * reach * 0.5, ink, breadth)

    def write(self, text: str, point: Point, font: Font, color: Color) -> None:
        """Centred text, or a dot in its place where it would be too small to read."""
        if font.size >= _SMALLEST_TEXT * self.pixel:
            self.canvas.text(text, *point, font, color, align="center")
        else:
            self.canvas.circle(*point, font.size * 0.35, color)

    def badge(self, point: Point, radius: float, fill: Color, rim: Color, text: str = "") -> None:
        self.canvas.circle(*point, radius * 1.18, rim)
        self.canvas.circle(*point, radius, fill)
        if text:
            self.write(text, point, Font(radius * (1.6 if len(text) < 2 else 1.25), "bold"), rim)

    def _between_pixels(self, position: float) -> float:
        """Rounds halves the same way every time, so that lines meet in clean corners."""
        return floor(position / self.pixel + 0.51) * self.pixel
