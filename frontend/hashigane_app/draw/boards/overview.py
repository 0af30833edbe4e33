"""The small map of a board that is too large for the window."""

from collections.abc import Iterable
from itertools import groupby, product
from math import ceil

from hashigane_app.play.layout import Layout

from ..shapes import Canvas, Color, Rect, Shapes
from .animation import Element
from .renderer import Inks
from .scene import Scene

# A board with more rows or columns is mapped in squares of several cells.
_MOST_SQUARES = 40


class Overview:
    """Strong where a clue is unfinished, and faint where all is done."""

    def __init__(self) -> None:
        self._key: object = None
        # By the first row of the board that each stands for.
        self._rows: dict[int, Shapes] = {}

    def draw(
        self, canvas: Canvas, layout: Layout, scene: Scene, inks: Inks, changed: Iterable[Element]
    ) -> None:
        if not (box := layout.map_box):
            self._key = None
            return
        step = ceil(max(layout.rows, layout.columns) / _MOST_SQUARES)
        stale = {cell[0] - cell[0] % step for cell in changed if len(cell) == 2}
        grid = None if scene.is_draft else scene.grid
        if (key := (canvas.epoch, box, inks, grid, layout.rows, layout.columns)) != self._key:
            self._key, self._rows, stale = key, {}, set(range(0, layout.rows, step))
        for row in sorted(stale):
            self._rows[row] = canvas.record(_draw_row, canvas, box, scene, inks, row, step)
        canvas.rect(box.inset(-4), inks.sheet, radius=5, stroke=inks.pencil)
        canvas.replay(self._rows.values())
        seen = _part_in_sight(layout, box)
        canvas.rect(seen, inks.focus.fade(0.12), radius=2, stroke=inks.focus, width=2)


def _draw_row(canvas: Canvas, box: Rect, scene: Scene, inks: Inks, first: int, step: int) -> None:
    rows, columns = len(scene.grid), len(scene.grid[0])
    width, height = box.width / columns, box.height / rows
    band, satisfied = range(first, min(first + step, rows)), scene.board.satisfied
    left_to_do, done = (inks.sheet.mix(inks.ink, share) for share in (0.62, 0.14))

    def color_at(left: int) -> Color | None:
        cells = list(product(band, range(left, min(left + step, columns))))
        if any(scene.grid[row][column] and (row, column) not in satisfied for row, column in cells):
            return left_to_do
        return None if satisfied.isdisjoint(cells) else done

    for color, run in groupby(range(0, columns, step), color_at):
        if color:
            lefts = list(run)
            cells = min(lefts[-1] + step, columns) - lefts[0]
            x, y = box.x + lefts[0] * width, box.y + first * height
            canvas.rect(Rect(x, y, cells * width, len(band) * height), color)


def _part_in_sight(layout: Layout, box: Rect) -> Rect:
    viewport = layout.viewport

    def on_the_map(x: float, y: float) -> tuple[float, float]:
        column, row = layout.to_point(x, y)
        across, down = min(max(column / layout.columns, 0), 1), min(max(row / layout.rows, 0), 1)
        return box.x + across * box.width, box.y + down * box.height

    left, top = on_the_map(viewport.x, viewport.y)
    right, bottom = on_the_map(viewport.right, viewport.bottom)
    return Rect(left, top, right - left, bottom - top).inset(-1)
