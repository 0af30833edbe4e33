"""The game's seal: a carpenter's square, and an island with its bridges in the angle."""

from hashigane_app.draw.shapes import Canvas, Color, Rect

SEAL_RED = Color.hex("b93a22")
_SEAL_WHITE = Color.hex("fff8ec")


def draw_emblem(canvas: Canvas, rect: Rect) -> None:
    unit = rect.width / 32

    def line(x1: float, y1: float, x2: float, y2: float, width: float, color: Color) -> None:
        ends = rect.x + x1 * unit, rect.y + y1 * unit, rect.x + x2 * unit, rect.y + y2 * unit
        canvas.line(*ends, color, width * unit, cap="butt")

    canvas.rect(rect, SEAL_RED, radius=6.5 * unit)
    line(8.5, 6, 8.5, 26, 5, _SEAL_WHITE)
    line(6, 23.5, 26, 23.5, 5, _SEAL_WHITE)
    for mark in 13, 16, 19, 22:
        line(mark + 1, 24, mark + 1, 26.5, 0.8, SEAL_RED)
        line(5.5, 31 - mark, 8, 31 - mark, 0.8, SEAL_RED)
    for side in -1.5, 1.5:
        line(10.5, 11 + side, 17, 11 + side, 1.3, _SEAL_WHITE)
    line(21, 15, 21, 21.5, 1.3, _SEAL_WHITE)
    centre = rect.x + 21 * unit, rect.y + 11 * unit
    canvas.circle(*centre, 5 * unit, stroke=_SEAL_WHITE, width=2 * unit)
