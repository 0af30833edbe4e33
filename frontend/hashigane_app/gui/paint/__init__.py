"""Drawing: a canvas lists shapes, and the renderer repaints those that changed."""

from .canvas import Align, Canvas, Kept, Shapes
from .color import Color
from .geometry import Rect
from .typeface import Font, Weight

__all__ = ["Align", "Canvas", "Color", "Font", "Kept", "Rect", "Shapes", "Weight"]
