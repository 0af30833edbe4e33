"""Drawing: a canvas lists shapes, and the renderer repaints those that changed."""

from hashigane_app.play.geometry import Rect

from .canvas import Align, Canvas, Kept, Shapes
from .color import Color
from .typeface import Font, Weight

__all__ = ["Align", "Canvas", "Color", "Font", "Kept", "Rect", "Shapes", "Weight"]
