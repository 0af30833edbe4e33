"""Where a board lies in the window: its scale, its scrolling, and what is under a pixel.

A *point* is (x, y) in cells, so that the cell (row, column) spans x from column to column + 1.
"""

from collections.abc import Collection
from math import floor
from typing import NamedTuple, TypeAlias

from hashigane._core import Cell

from .geometry import Rect

Point: TypeAlias = tuple[float, float]

MARGIN = 0.45  # cells around the grid
READABLE_CELL = 22.0  # pixels; a board that would be drawn smaller starts scrolled instead
_SQUEEZED_CELL = 21.0  # pixels; unless this spares it scrolling by a row or so
GENEROUS_CELL = 120.0  # pixels; a small board in a large window starts no larger
LARGEST_CELL = 240.0  # pixels
# In pixels: below the first, a hint's letter hides its clue, and the view zooms to the second.
_CRAMPED_CELL, _LETTERED_CELL = 27.0, 38.0
ZOOM_STEP = 1.25
BAR_THICKNESS = 14.0
SHORTEST_THUMB = 32.0
_MAP_SIDES = (72.0, 140.0)  # pixels, of its longer side
_MAP_CLEARANCE = BAR_THICKNESS + 8
_SMALLEST_VIEW_WITH_A_MAP = 240.0  # pixels
_OVERFLOW_WITH_A_MAP = 1.1
_LOOK_AHEAD = 80.0  # pixels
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
        # The small map in the bottom right corner, while much of the board is out of sight.
        self.map_box: Rect | None = None
        # Pixels that the board can be scrolled past its right and its bottom, clear of the map.
        self._spare: Point = (0.0, 0.0)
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

    def is_on_the_map(self, x: float, y: float) -> bool:
        return self.map_box is not None and self.map_box.inset(-4).contains(x, y)

    def is_in_sight(self, x: float, y: float) -> bool:
        return self.viewport.contains(x, y) and not self.is_on_the_map(x, y)

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell that can be seen at a pixel."""
        column, row = map(floor, self.to_point(x, y))
        return (row, column) if self.is_in_sight(x, y) and self.has((row, column)) else None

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

    def follow(self, cursor: Cell) -> None:
        """Keeps enough in sight round the cursor to see where it can go next."""
        self.reveal(cursor, max(_CURSOR_ROOM, _LOOK_AHEAD / self.cell_size))

    def reveal(self, cell: Cell, room: float = _CURSOR_ROOM) -> None:
        """Scrolls no further than it takes to bring a cell and its surroundings into sight."""
        reach_x, reach_y = (max(0.0, half - 0.5 - room) for half in self._half_view())
        x, y = cell[1] + 0.5, cell[0] + 0.5
        self._centre = (
            _clamp(self._centre[0], x - reach_x, x + reach_x),
            _clamp(self._centre[1], y - reach_y, y + reach_y),
        )
        self._settle()
        if box := self.map_box:
            right, bottom = self.to_pixels(x + 0.5 + _CURSOR_ROOM, y + 0.5 + _CURSOR_ROOM)
            if right > box.x and bottom > box.y:
                self.pan(*((0, box.y - bottom) if self._spare[1] else (box.x - right, 0)))

    def look_from_the_map(self, x: float, y: float) -> None:
        """Brings the spot that lies at this pixel of the small map to the middle."""
        if box := self.map_box:
            self._centre = (
                (x - box.x) / box.width * self.columns,
                (y - box.y) / box.height * self.rows,
            )
            self._settle()

    def frame(self, cells: Collection[Cell]) -> None:
        """Brings all these cells well into sight, with room for letters if they fit so."""
        rows, columns = zip(*cells, strict=True)
        top, left, bottom, right = min(rows), min(columns), max(rows) + 1, max(columns) + 1
        fitting = min(
            self.viewport.width / (right - left + 2 * MARGIN),
            self.viewport.height / (bottom - top + 2 * MARGIN),
        )
        wanted = min(fitting, self.cell_size if self.cell_size >= _CRAMPED_CELL else _LETTERED_CELL)
        before = self.placement
        self._zoom *= wanted / self.cell_size
        self._settle()
        self.reveal((bottom - 1, right - 1))
        self.reveal((top, left))
        if self.placement != before:
            self._centre = (left + right) / 2, (top + bottom) / 2
            self._settle()
            self.reveal((bottom - 1, right - 1))
            self.reveal((top, left))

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
        return (
            shown - BAR_THICKNESS,
            shown,
            (cells + 2 * MARGIN) * self.cell_size + self._spare[vertical],
        )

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
        natural = min(fitting, GENEROUS_CELL) if fitting >= _SQUEEZED_CELL else READABLE_CELL
        self.cell_size = _clamp(natural * self._zoom, min(fitting, natural), LARGEST_CELL)
        self._zoom = self.cell_size / natural
        self._place_the_map()
        half_width, half_height = self._half_view()
        spare_columns, spare_rows = (pixels / self.cell_size for pixels in self._spare)
        self._centre = (
            _keep_on_board(self._centre[0], half_width, self.columns + spare_columns),
            _keep_on_board(self._centre[1], half_height, self.rows + spare_rows),
        )
        self.origin = (
            x + width / 2 - self._centre[0] * self.cell_size,
            y + height / 2 - self._centre[1] * self.cell_size,
        )

    def _place_the_map(self) -> None:
        view, longer = self.viewport, max(self.columns, self.rows)
        across = (self.columns + 2 * MARGIN) * self.cell_size / view.width
        down = (self.rows + 2 * MARGIN) * self.cell_size / view.height
        self.map_box, self._spare = None, (0.0, 0.0)
        room = min(view.width, view.height)
        if max(across, down) > _OVERFLOW_WITH_A_MAP and room >= _SMALLEST_VIEW_WITH_A_MAP:
            side = _clamp(room * 0.18, *_MAP_SIDES)
            width, height = (max(side * n / longer, side / 5) for n in (self.columns, self.rows))
            right, bottom = width + _MAP_CLEARANCE, height + _MAP_CLEARANCE
            self.map_box = Rect(view.right - right, view.bottom - bottom, width, height)
            self._spare = (0.0, bottom) if down > 1 else (right, 0.0)


def _keep_on_board(centre: float, half_view: float, cells: float) -> float:
    if 2 * half_view >= cells + 2 * MARGIN:
        return cells / 2
    return _clamp(centre, half_view - MARGIN, cells + MARGIN - half_view)


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))
