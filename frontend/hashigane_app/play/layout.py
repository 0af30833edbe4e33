"""Where a board lies in the window: its scale, its scrolling, and what is under a pixel.

A *point* is (x, y) in cells, so that the cell (row, column) spans x from column to column + 1.
"""

from math import floor
from typing import NamedTuple, TypeAlias

from hashigane._core import Cell

from .geometry import Rect

Point: TypeAlias = tuple[float, float]

MARGIN = 0.45  # cells around the grid
READABLE_CELL = 22.0  # pixels; a board that would be drawn smaller starts scrolled instead
GENEROUS_CELL = 120.0  # pixels; a small board in a large window starts no larger
LARGEST_CELL = 240.0  # pixels
ZOOM_STEP = 1.25
BAR_THICKNESS = 14.0
SHORTEST_THUMB = 32.0
_CURSOR_ROOM = 1.0  # cells kept in sight around the cursor


class ScrollBar(NamedTuple):
    vertical: bool
    track: Rect
    thumb: Rect


class Layout:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.viewport = Rect(0, 0, 800, 600)
        self.cell_size = 1.0
        # The pixel of the grid's top left corner.
        self.origin: Point = (0.0, 0.0)
        self._zoom = 1.0
        # The point in the middle of the viewport.
        self._centre: Point = (0.0, 0.0)
        self._settle()

    @property
    def placement(self) -> tuple[Rect, float, Point]:
        """Differs whenever the board has moved on the screen."""
        return self.viewport, self.cell_size, self.origin

    def to_pixels(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.cell_size, self.origin[1] + y * self.cell_size

    def to_point(self, x: float, y: float) -> Point:
        return (x - self.origin[0]) / self.cell_size, (y - self.origin[1]) / self.cell_size

    def centre_of(self, cell: Cell) -> Point:
        """The pixel in the middle of a cell."""
        return self.to_pixels(cell[1] + 0.5, cell[0] + 0.5)

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell that can be seen at a pixel."""
        column, row = map(floor, self.to_point(x, y))
        return (row, column) if self.viewport.contains(x, y) and self.has((row, column)) else None

    def shows(self, cell: Cell) -> bool:
        return self.cell_at(*self.centre_of(cell)) == cell

    def resize(self, viewport: Rect) -> None:
        """What was in the viewport's top left corner stays there, as on a page."""
        corner = self.to_point(self.viewport.x, self.viewport.y)
        x, y, width, height = viewport
        self.viewport = Rect(x, y, max(width, 1), max(height, 1))
        self._settle()
        moved_x, moved_y = self.to_pixels(*corner)
        self.pan(x - moved_x, y - moved_y)

    def zoom(self, steps: float, around: Point | None = None) -> None:
        """Zooms in or out. The pixel `around` stays over the same spot of the board."""
        pixel = around or self.to_pixels(*self._centre)
        point = self.to_point(*pixel)
        self._zoom *= ZOOM_STEP ** _clamp(steps, -50, 50)
        self._settle()
        x, y = self.to_pixels(*point)
        self.pan(pixel[0] - x, pixel[1] - y)

    def fit(self) -> None:
        """Brings the whole board into sight."""
        self._zoom = 0.0
        self._settle()

    def pan(self, dx: float, dy: float) -> None:
        """Moves the board by some pixels, as far as it goes."""
        self._centre = (
            self._centre[0] - dx / self.cell_size,
            self._centre[1] - dy / self.cell_size,
        )
        self._settle()

    def reveal(self, cell: Cell) -> None:
        """Scrolls no further than it takes to bring a cell and its surroundings into sight."""
        reach_x, reach_y = (max(0.0, half - 0.5 - _CURSOR_ROOM) for half in self._half_view())
        x, y = cell[1] + 0.5, cell[0] + 0.5
        self._centre = (
            _clamp(self._centre[0], x - reach_x, x + reach_x),
            _clamp(self._centre[1], y - reach_y, y + reach_y),
        )
        self._settle()

    def scroll_bars(self) -> list[ScrollBar]:
        """A bar for each way in which the board overflows, along the inside of the viewport."""
        x, y, width, height = self.viewport
        bars = []
        if span := self._thumb_span(vertical=False):
            track = Rect(x, y + height - BAR_THICKNESS, width - BAR_THICKNESS, BAR_THICKNESS)
            bars.append(ScrollBar(False, track, track._replace(x=x + span[0], width=span[1])))
        if span := self._thumb_span(vertical=True):
            track = Rect(x + width - BAR_THICKNESS, y, BAR_THICKNESS, height - BAR_THICKNESS)
            bars.append(ScrollBar(True, track, track._replace(y=y + span[0], height=span[1])))
        return bars

    def slide_thumb(self, vertical: bool, start: float) -> None:
        """Scrolls so that a bar's thumb starts at this pixel."""
        if span := self._thumb_span(vertical):
            offset, length = span
            track, shown, whole = self._extents(vertical)
            distance = start - self.viewport[vertical] - offset
            shift = -distance * (whole - shown) / max(track - length, 1)
            self.pan(*((0, shift) if vertical else (shift, 0)))

    def _extents(self, vertical: bool) -> tuple[float, float, float]:
        """The lengths in pixels of a bar's track, the viewport and the whole board."""
        shown = self.viewport.height if vertical else self.viewport.width
        cells = self.rows if vertical else self.columns
        return shown - BAR_THICKNESS, shown, (cells + 2 * MARGIN) * self.cell_size

    def _thumb_span(self, vertical: bool) -> tuple[float, float] | None:
        track, shown, whole = self._extents(vertical)
        if whole <= shown + 1:
            return None
        length = min(track, max(SHORTEST_THUMB, track * shown / whole))
        scrolled = self.viewport[vertical] - self.origin[vertical] + MARGIN * self.cell_size
        return (track - length) * scrolled / (whole - shown), length

    def _half_view(self) -> Point:
        return self.viewport.width / self.cell_size / 2, self.viewport.height / self.cell_size / 2

    def _settle(self) -> None:
        """Brings zoom and scrolling within their bounds, and works out what follows from them."""
        x, y, width, height = self.viewport
        fitting = min(width / (self.columns + 2 * MARGIN), height / (self.rows + 2 * MARGIN))
        natural = _clamp(fitting, READABLE_CELL, GENEROUS_CELL)
        self.cell_size = _clamp(natural * self._zoom, min(fitting, natural), LARGEST_CELL)
        self._zoom = self.cell_size / natural
        half_width, half_height = self._half_view()
        self._centre = (
            _keep_on_board(self._centre[0], half_width, self.columns),
            _keep_on_board(self._centre[1], half_height, self.rows),
        )
        self.origin = (
            x + width / 2 - self._centre[0] * self.cell_size,
            y + height / 2 - self._centre[1] * self.cell_size,
        )


def _keep_on_board(centre: float, half_view: float, cells: int) -> float:
    if 2 * half_view >= cells + 2 * MARGIN:
        return cells / 2
    return _clamp(centre, half_view - MARGIN, cells + MARGIN - half_view)


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))
