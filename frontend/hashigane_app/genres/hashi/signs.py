"""The sign for a lane's note: exactly, or at most, so many bridges."""

from functools import partial

from hashigane_app.draw.boards.pen import Pen, Point
from hashigane_app.draw.boards.renderer import Sign
from hashigane_app.draw.shapes import Color, Font, Rect
from hashigane_app.play.wording import counted


def limit_sign(point: Point, most: int, drawn: int, sheet: Color) -> Sign:
    if not most:
        return Sign("no bridge", point, _cross)
    relation, word = ("=", "exactly") if drawn == most else ("≤", "at most")
    return Sign(
        f"{word} {counted(most, 'bridge')}", point, partial(_tag, f"{relation}{most}", sheet)
    )


def _cross(pen: Pen, point: Point, color: Color, dashed: bool) -> None:
    pen.cross(point, pen.cell_size * 0.13, pen.weight(0.06), color)


def _tag(text: str, sheet: Color, pen: Pen, point: Point, color: Color, dashed: bool) -> None:
    text += "?" * dashed
    font = Font(max(pen.cell_size * 0.27, min(pen.cell_size * 0.45, 11)), "bold")
    box = Rect.around(*point, font.width(text) + font.size * 0.5, font.size * 1.2)
    pen.canvas.rect(box, sheet, radius=font.size * 0.4, stroke=color)
    pen.write(text, point, font, color)
