"""The small signs that overlays put on a cell or an edge."""

from math import tau

from hashigane._core import Cell, Edge
from hashigane_app.play.notes import Place

from ..shapes import Color, Rect
from .pen import Point, toward
from .renderer import BoardRenderer


def badge_radius(renderer: BoardRenderer) -> float:
    return max(renderer.size * 0.135, 7 * renderer.pen.pixel)


def shoulder(renderer: BoardRenderer, cell: Cell) -> Point:
    """A cell's top left corner."""
    return toward(renderer.pen.centre(cell), -tau / 8, renderer.size * 0.44)


def middle_of(renderer: BoardRenderer, place: Place) -> Point:
    return renderer.pen.centre(place) if len(place) == 2 else renderer.span(place).middle


def highlight(renderer: BoardRenderer, edge: Edge, color: Color) -> None:
    start, end = renderer.span(edge)
    width = renderer.pen.weight(renderer.highlight_breadth, 8)
    box = Rect(*start, end[0] - start[0], end[1] - start[1]).inset(-width / 2)
    renderer.canvas.rect(box, renderer.wash(color, 0.28), radius=width / 2)


def strike(renderer: BoardRenderer, place: Place) -> None:
    point, radius = middle_of(renderer, place), badge_radius(renderer)
    if len(place) == 2:
        point = toward(point, tau / 8, renderer.size * 0.4)
    renderer.pen.badge(point, radius, renderer.inks.danger, renderer.inks.sheet)
    renderer.pen.cross(point, radius * 0.38, radius * 0.26, renderer.inks.sheet)
