"""What leads the eye on a large board: a row and a column, a network, and what Undo changed."""

from collections.abc import Collection, Iterable

from hashigane._core import Edge

from ..shapes import Kept, Rect
from .animation import Element
from .renderer import BoardRenderer, Region
from .scene import Scene

# A network waits until the pointer has rested this long, so that a sweep lights nothing on its way.
REST_SECONDS = 0.15
# In points.
_WIDEST_BAND = 30


class Lighting:
    def __init__(self) -> None:
        self._lit: Collection[Element] = ()
        self._kept = Kept()
        # What was pointed at in which position, and when that is to be lit.
        self._wanted: tuple[Element | None, object] = None, None
        self._due: float | None = None

    def draw(
        self, renderer: BoardRenderer, scene: Scene, viewport: Rect, region: Region, now: float
    ) -> bool:
        """Goes under the position. Tells whether it is waiting for the pointer to rest."""
        pointed = renderer.pointed_at(scene.focus, scene) if scene.focus else None
        # A hint's page has lights of its own.
        self._follow(renderer, scene, None if scene.hint and scene.hint.total else pointed, now)
        lit = self._lit
        renderer.canvas.keep(
            self._kept,
            (lit, region, renderer, len(scene.board.locked)),
            lambda: renderer.light(filter(region.meets, lit), scene),
        )
        if pointed and scene.focus:
            _draw_bands(renderer, pointed, viewport, strong=scene.focus.cursor_shown)
        return self._due is not None

    def _follow(
        self, renderer: BoardRenderer, scene: Scene, pointed: Element | None, now: float
    ) -> None:
        if (pointed, scene.board) != self._wanted:
            is_lit = self._due is None and scene.board is self._wanted[1] and pointed in self._lit
            self._wanted = pointed, scene.board
            self._due = None if is_lit or not (pointed or self._lit) else now + REST_SECONDS
        if self._due is not None and (now >= self._due or scene.focus is None):
            self._lit, self._due = renderer.joined_to(pointed, scene) if pointed else (), None


def _draw_bands(renderer: BoardRenderer, element: Element, viewport: Rect, *, strong: bool) -> None:
    """Out to the rulers: a cell's row and column, or the one in which an edge lies."""
    x, y = renderer.pen.centre(element[:2])
    breadth = max(min(renderer.size * 0.86, _WIDEST_BAND), 8)
    color = renderer.inks.focus.fade(
        (0.13 if strong else 0.07) * (1.4 if renderer.theme.dark else 1)
    )
    if element[0] == element[-2]:
        renderer.canvas.rect(viewport._replace(y=y - breadth / 2, height=breadth), color)
    if element[1] == element[-1]:
        renderer.canvas.rect(viewport._replace(x=x - breadth / 2, width=breadth), color)


def draw_retraced(renderer: BoardRenderer, edges: Iterable[Edge]) -> None:
    width = renderer.pen.weight(renderer.highlight_breadth, 8)
    for edge in edges:
        (left, top), (right, bottom) = renderer.span(edge)
        box = Rect(left, top, right - left, bottom - top)
        box = box.inset(0, -width / 2) if top == bottom else box.inset(-width / 2, 0)
        color, line = renderer.inks.focus, renderer.pen.weight(0.025, 2)
        renderer.canvas.rect(box, color.fade(0.14), radius=width / 3, stroke=color, width=line)
