"""Walls by a pair of cells, by dragging and by keys."""

from collections.abc import Callable

from hashigane._core import Cell
from hashigane_app.play.events import Values
from hashigane_app.play.gestures import Edit, Gestures, Remark
from hashigane_app.play.grid import edge_between, neighbours
from hashigane_app.play.intents import Direction, MouseButton
from hashigane_app.play.layout import Layout, Point
from hashigane_app.play.position import Position
from hashigane_app.play.presses import Press
from hashigane_app.play.view import NOTE, Focus, Preview

from .strokes import NEAR_A_LINE, WALL, BlockStroke, LineStroke, LinkStroke, Stroke

_NO_L = Remark("That trace is no L, so nothing was drawn. Trace from tip to tip, with one turn.")


class SashikazuneGestures(Gestures):
    def __init__(self, position: Position, layout: Layout, now: Callable[[], float]) -> None:
        super().__init__(position, layout, now, cursor=(0, 0))
        self._stroke: Stroke | None = None

    def focus(self) -> Focus:
        values: Values = ()
        trace: tuple[Cell, ...] = ()
        target = self.cursor if self.cursor_shown else self.hover
        if self._stroke and self._press and self._press.is_drag:
            values, trace = self._stroke.values(), tuple(self._stroke.cells)
        elif self.selection and target and target in neighbours(self.selection):
            values = self._toggle(self.selection, target).values
        previews = tuple(Preview(edge, value) for edge, value in values)
        return Focus(
            self.cursor, self.cursor_shown, self.selection, self.hover, previews, trace=trace
        )

    def let_go(self) -> None:
        super().let_go()
        self._stroke = None

    # The pointer

    def _hover_at(self, pixel: Point | None) -> None:
        self.hover = self._layout.cell_at(*pixel) if pixel else None

    def _pressed(self, press: Press) -> None:
        x, y = start = self._layout.to_point(*press.start)
        near_a_line = min(abs(x - round(x)), abs(y - round(y))) <= NEAR_A_LINE
        if press.button is MouseButton.LEFT and (near_a_line or not self.hover):
            self._stroke = LineStroke(self._layout, self._position, start, self._ink)
        elif self.hover:
            links = press.button is MouseButton.RIGHT or self.note_mode
            kind = LinkStroke if links else BlockStroke
            self._stroke = kind(self._layout, self._position, start)

    def _dragged(self, press: Press, pixel: Point) -> None:
        if self._stroke:
            self._stroke.extend(self._layout.to_point(*pixel))

    def _released(self, press: Press, pixel: Point) -> Edit | Remark | None:
        cell = self._layout.cell_at(*press.start)
        if press.is_drag:
            if not (self._stroke and (values := self._stroke.values())):
                return _NO_L if self._stroke and len(self._stroke.cells) > 1 else None
            self.selection = None
            return Edit(values, cell)
        if cell is None or press.button is not MouseButton.LEFT:
            return None
        self.cursor = cell
        return self._select_down()

    # Keys and buttons

    def _arrow(self, direction: Direction, repeat: bool) -> None:
        if self._layout.has(cell := direction.step(self.cursor)):
            self.cursor = cell

    def _edit_side(self, direction: Direction) -> Edit | None:
        beyond = direction.step(self.cursor)
        return self._toggle(self.cursor, beyond) if self._layout.has(beyond) else None

    def _select_down(self) -> Edit | None:
        first, self.selection = self.selection, None
        if first and self.cursor in neighbours(first):
            return self._toggle(first, self.cursor)
        if first != self.cursor:
            self.selection = self.cursor
        return None

    def _select_up(self) -> None:
        """Nothing is held here, so selecting has already happened on the way down."""

    @property
    def _ink(self) -> int:
        return NOTE if self.note_mode else WALL

    def _toggle(self, one: Cell, other: Cell) -> Edit:
        edge = edge_between(one, other)
        return Edit(((edge, 0 if self._position[edge] == self._ink else self._ink),), one)
