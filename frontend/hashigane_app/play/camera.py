"""The intents that zoom and pan a layout."""

from collections.abc import Callable

from hashigane._core import Cell

from .geometry import Rect
from .intents import (
    Command,
    Intent,
    MouseButton,
    Pan,
    PointerDown,
    PointerMove,
    PointerUp,
    Resize,
    Wheel,
)
from .layout import Layout, Point

# The cycle of zooms goes in by so many steps at a time, until cells have this many pixels.
_CYCLE_STEPS = 2
_CLOSE_CELL = 56.0


class Camera:
    def __init__(self, layout: Layout, cursor: Callable[[], Cell | None]) -> None:
        """`cursor` gives the cell that zooming by key or button keeps in view, if there is one."""
        self._layout, self._cursor = layout, cursor
        # The last pixel of a middle drag.
        self._grip: Point | None = None
        # Whether the bar being dragged is the vertical one, and where its thumb was taken hold of.
        self._thumb: tuple[bool, float] | None = None
        self._holds_the_map = False

    def handle(self, intent: Intent) -> bool:
        """Acts on an intent if it is about the view, and says whether it was."""
        layout = self._layout
        match intent:
            case Resize(x, y, width, height):
                layout.resize(Rect(x, y, width, height))
            case Wheel(x, y, steps):
                layout.zoom(steps, (x, y))
            case Pan(right, down):
                layout.pan(right, down)
            case Command.ZOOM_IN:
                self._zoom(1)
            case Command.ZOOM_OUT:
                self._zoom(-1)
            case Command.ZOOM_CYCLE if layout.cell_size < _CLOSE_CELL or not layout.scroll_bars():
                self._zoom(_CYCLE_STEPS)
            case Command.ZOOM_FIT | Command.ZOOM_CYCLE:
                layout.fit()
            case PointerDown(x, y, MouseButton.MIDDLE):
                self._grip = (x, y)
            case PointerDown(x, y, MouseButton.LEFT) if layout.is_on_the_map(x, y):
                self._holds_the_map = True
                layout.look_from_the_map(x, y)
            case PointerMove(x, y) if self._holds_the_map:
                layout.look_from_the_map(x, y)
            case PointerUp(button=MouseButton.LEFT) if self._holds_the_map:
                self._holds_the_map = False
            case PointerDown(x, y, MouseButton.LEFT):
                return self._take_thumb((x, y))
            case PointerMove(x, y) if self._grip:
                layout.pan(x - self._grip[0], y - self._grip[1])
                self._grip = (x, y)
            case PointerMove(x, y) if self._thumb:
                vertical, held_at = self._thumb
                layout.slide_thumb(vertical, (x, y)[vertical] - held_at)
            case PointerUp(button=MouseButton.MIDDLE):
                self._grip = None
            case PointerUp(button=MouseButton.LEFT) if self._thumb:
                self._thumb = None
            case _:
                return False
        return True

    def let_go(self) -> None:
        self._grip = self._thumb = None
        self._holds_the_map = False

    def _zoom(self, steps: float) -> None:
        layout, cursor = self._layout, self._cursor()
        layout.zoom(steps, layout.centre_of(cursor) if cursor else None)
        if cursor:
            layout.follow(cursor)

    def _take_thumb(self, pixel: Point) -> bool:
        self._thumb = None
        for vertical, track, thumb in self._layout.scroll_bars():
            if track.contains(*pixel):
                # A press beside the thumb brings its middle under the pointer.
                middle = (thumb.height if vertical else thumb.width) / 2
                held_at = pixel[vertical] - thumb[vertical] if thumb.contains(*pixel) else middle
                self._thumb = (vertical, held_at)
                self._layout.slide_thumb(vertical, pixel[vertical] - held_at)
        return self._thumb is not None
