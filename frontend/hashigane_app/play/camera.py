"""The intents that zoom and pan a layout."""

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


class Camera:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        # The last pixel of a middle drag.
        self._grip: Point | None = None
        # Whether the bar being dragged is the vertical one, and where its thumb was taken hold of.
        self._thumb: tuple[bool, float] | None = None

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
                layout.zoom(1)
            case Command.ZOOM_OUT:
                layout.zoom(-1)
            case Command.ZOOM_FIT:
                layout.fit()
            case PointerDown(x, y, MouseButton.MIDDLE):
                self._grip = (x, y)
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
