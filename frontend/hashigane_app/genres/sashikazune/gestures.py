"""Walls by a pair of cells, by a click on a line, by dragging and by keys."""

from collections.abc import Callable

from hashigane._core import Cell, Edge
from hashigane_app.play.events import Values
from hashigane_app.play.gestures import Edit, Gestures, Remark
from hashigane_app.play.grid import edge_between, ends, neighbours
from hashigane_app.play.intents import Arrow, Direction, MouseButton
from hashigane_app.play.layout import Layout, Point
from hashigane_app.play.position import Position
from hashigane_app.play.presses import Press
from hashigane_app.play.view import NOTE, Focus, Preview

from .notes import next_note
from .strokes import (
    NEAR_A_LINE,
    WALL,
    BlockStroke,
    CellStroke,
    LineStroke,
    LinkStroke,
    Stroke,
    line_at,
)

_NO_L = Remark("That trace is no L, so nothing was drawn. Trace from tip to tip, with one turn.")


class SashikazuneGestures(Gestures):
    def __init__(self, position: Position, layout: Layout, now: Callable[[], float]) -> None:
        super().__init__(position, layout, now, cursor=(0, 0))
        self._stroke: Stroke | None = None
        # The cells that the cursor has passed since Select went down.
        self._steered: CellStroke | None = None
        self._hovered_line: Edge | None = None
        # The line clicked last, while the pointer has stayed on it.
        self._fresh_line: Edge | None = None

    def focus(self) -> Focus:
        values: Values = ()
        trace: tuple[Cell, ...] = ()
        target = self.cursor if self.cursor_shown else self.hover
        if self._stroke and self._press and self._press.is_drag:
            values, trace = self._stroke.values(), tuple(self._stroke.cells)
        elif steered := self._steered_trace:
            values, trace = steered.values(), tuple(steered.cells)
        elif line := self._line_to_click:
            values = self._toggle(*ends(line)).values
        elif self.selection and target and target in neighbours(self.selection):
            values = self._toggle(self.selection, target).values
        fresh = (
            None if self.cursor_shown or (self._press and self._press.is_drag) else self._fresh_line
        )
        previews = tuple(Preview(edge, value, is_fresh=edge == fresh) for edge, value in values)
        hover = None if self._line_to_click else self.hover
        return Focus(self.cursor, self.cursor_shown, self.selection, hover, previews, trace=trace)

    def let_go(self) -> None:
        super().let_go()
        if trace := self._steered_trace:
            # Or its first cell, left selected far from the cursor, would pair by surprise.
            self.cursor = trace.cells[0]
            self._layout.follow(self.cursor)
        self._stroke = self._steered = None

    # The pointer

    @property
    def _line_to_click(self) -> Edge | None:
        """A click that can complete a pair does so, however near to a line it is."""
        is_pairing = self.selection is not None and self.hover in neighbours(self.selection)
        return None if is_pairing or self.cursor_shown else self._hovered_line

    def _hover_at(self, pixel: Point | None) -> None:
        self.hover = self._layout.cell_at(*pixel) if pixel else None
        self._hovered_line = line_at(self._layout, pixel) if pixel else None
        if self._hovered_line != self._fresh_line:
            self._fresh_line = None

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
            return self._draw(self._stroke, cell) if self._stroke else None
        self._hover_at(press.start)
        if line := self._line_to_click:
            self.selection, self._fresh_line = None, line
            ink = NOTE if press.button is MouseButton.RIGHT else self._ink
            return Edit(((line, 0 if self._position[line] == ink else ink),), cell)
        if cell is None:
            return None
        if press.button is MouseButton.RIGHT:
            return self._renote(cell)
        self.cursor = cell
        return self._pick()

    def _draw(self, stroke: Stroke, origin: Cell | None) -> Edit | Remark | None:
        if not (values := stroke.values()):
            return _NO_L if stroke.is_misshapen else None
        self.selection = None
        return Edit(values, origin)

    # Keys and buttons

    @property
    def _steered_trace(self) -> CellStroke | None:
        """One step is no trace: a quick player presses an arrow before Select has come up."""
        return self._steered if self._steered and len(self._steered.cells) > 2 else None

    def _arrow(self, arrow: Arrow) -> None:
        if self._layout.has(cell := arrow.direction.step(self.cursor)):
            self.cursor = cell
            if self._steered:
                self._steered.enter(cell)

    def _edit_side(self, direction: Direction) -> Edit | None:
        beyond = direction.step(self.cursor)
        return self._toggle(self.cursor, beyond) if self._layout.has(beyond) else None

    def _select_down(self) -> Edit | None:
        if edit := self._pick():
            return edit
        kind = LinkStroke if self.note_mode else BlockStroke
        row, column = self.cursor
        self._steered = kind(self._layout, self._position, (column + 0.5, row + 0.5))
        return None

    def _pick(self) -> Edit | None:
        first, self.selection = self.selection, None
        if first and self.cursor in neighbours(first):
            return self._toggle(first, self.cursor)
        if first != self.cursor:
            self.selection = self.cursor
        elif self.note_mode:
            return self._renote(self.cursor)
        return None

    def _renote(self, cell: Cell) -> Edit:
        return Edit((), cell, ((cell, next_note(self._position.notes.get(cell, 0))),))

    def _select_up(self) -> Edit | Remark | None:
        trace, self._steered = self._steered_trace, None
        if trace is None:
            return None
        self.selection = None
        return self._draw(trace, trace.cells[0])

    @property
    def _ink(self) -> int:
        return NOTE if self.note_mode else WALL

    def _toggle(self, one: Cell, other: Cell) -> Edit:
        edge = edge_between(one, other)
        return Edit(((edge, 0 if self._position[edge] == self._ink else self._ink),), one)
