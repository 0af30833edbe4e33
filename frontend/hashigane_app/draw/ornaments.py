"""The strip under a page's title, where no genre draws its own."""

from .shapes import Canvas, Rect
from .theme import Theme

HEIGHT = 8


def draw_hairline(canvas: Canvas, strip: Rect, theme: Theme) -> None:
    canvas.rect(Rect(strip.x, strip.bottom - 1, strip.width, 1), theme.line)
