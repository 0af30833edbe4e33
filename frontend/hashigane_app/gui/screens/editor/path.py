"""The solving path of a draft: where its insights come, and each step on the board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane._core import DEFAULT_TIMEOUT
from hashigane_app.draw.boards import BoardPainter, DraftView, Scene, viewport_in
from hashigane_app.draw.shapes import Rect
from hashigane_app.draw.theme import HEADING, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.editor.path import SolvingPath
from hashigane_app.play.geometry import Rect as Viewport
from hashigane_app.play.layout import Layout
from hashigane_app.play.view import HintStage, HintView

from ...input.actions import Action
from ...parts.arrangement import arrange
from ...parts.waiting import JobDialog
from ...shell.screen import Screen
from ...widgets import Button, Card, Column, Label, Panel, Picture, Row, Slider, Space

if TYPE_CHECKING:
    from hashigane import Puzzle
    from hashigane_app.draw.shapes import Canvas
    from hashigane_app.draw.theme import Theme

    from ...input.actions import ActionEvent
    from ...input.pointer import Pointer
    from ...shell.stack import Shell
    from ...widgets import Widget

_SHADOW = 3
# Of the strip's height: a routine step, and each grade above it.
_BAR_HEIGHTS = (0.14, 0.5, 0.78, 1.0)


def show_path(app: Shell, puzzle: Puzzle) -> None:
    start = partial(app.jobs.start, partial(SolvingPath, puzzle), timeout=DEFAULT_TIMEOUT)

    def show(path: SolvingPath) -> None:
        app.push(PathScreen(app, path))

    app.push(JobDialog(app, "Solving the puzzle", start, show, failure="No path was found"))


class PathScreen(Screen):
    title = "Solving path"

    def __init__(self, app: Shell, path: SolvingPath) -> None:
        super().__init__(app)
        self.genre, self.path = path.puzzle.genre, path
        self._layout = Layout(path.puzzle.width, path.puzzle.height)
        self._painter = BoardPainter(GENRE_PARTS[path.puzzle.genre].view.renderer)
        self._panel = Panel(app, self._build, padding=(_SHADOW, _SHADOW))
        self._panel.focus("Step")
        self._scene = self._scene_now()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        board, header, side, _, _ = arrange(rect)
        if tuple(self._layout.viewport) != viewport_in(board):
            self._layout.resize(Viewport(*viewport_in(board)))
        self._painter.draw(canvas, board, self._layout, self._scene, self.theme)
        top = header.y if header.x > board.x else side.y
        column = Rect(side.x, top, side.width, side.bottom - top)
        self._panel.draw(canvas, column.inset(-_SHADOW), self.theme)

    def on_action(self, event: ActionEvent) -> bool:
        return event.action is not Action.BACK and self._panel.on_action(event)

    def on_pointer(self, pointer: Pointer) -> None:
        self._panel.on_pointer(pointer)

    def _build(self) -> Widget:
        path, roomy = self.path, arrange(self.app.rect).roomy
        leave = Button("", self.app.back, icon="back", key="Leave")
        title = Label(self.title, HEADING if roomy else STRONG, one_line=True)
        heading, text = path.step[:2] if path.step else ("The whole solve", path.summary)
        return Column(
            Row(leave, title if roomy else Space(), gap=10),
            Picture((path.puzzle, path.position), self._draw_strip, 54 if roomy else 30),
            Slider("Step", range(len(path.steps) + 1), path.position, self._go_to),
            Button("Next insight", self._next_insight if path.insights else None),
            Card(
                Label(heading, STRONG),
                Label(text, SMALL, "muted"),
                gap=4,
                padding=14 if roomy else 7,
            ),
            gap=10 if roomy else 4,
        )

    def _go_to(self, position: int) -> None:
        self.path.go_to(position)
        self._scene = self._scene_now()
        if step := self.path.step:
            self._layout.reveal(step.cells[0])

    def _next_insight(self) -> None:
        self.path.next_insight()
        self._go_to(self.path.position)

    def _scene_now(self) -> Scene:
        path, step = self.path, self.path.step
        draft_view = DraftView(path.drawn(), proposed=path.numbered_cells())
        hint = step and HintView(HintStage.WHERE, step.title, step.text, cells=step.cells)
        return Scene(path.puzzle.genre, path.puzzle.grid, draft_view=draft_view, hint=hint)

    def _draw_strip(self, canvas: Canvas, rect: Rect, theme: Theme) -> None:
        """A bar for each step from left to right, as tall as its technique is hard."""
        path, inner = self.path, rect.inset(8, 7)
        pitch = inner.width / max(len(path.steps), 1)
        canvas.rect(rect, theme.well, radius=8)
        routine = inner.height * _BAR_HEIGHTS[0]
        canvas.rect(inner._replace(y=inner.bottom - routine, height=routine), theme.muted)
        for number in path.insights:
            height = inner.height * _BAR_HEIGHTS[path.steps[number - 1].level]
            x, width = inner.x + (number - 1) * pitch, max(pitch - 1, 2)
            canvas.rect(Rect(x, inner.bottom - height, width, height), theme.accent)
        if path.position:
            x = inner.x + (path.position - 0.5) * pitch
            canvas.rect(Rect(x - 0.5, rect.y + 4, 1, rect.height - 8), theme.ink)
            canvas.triangle((x - 5, rect.y), (x + 5, rect.y), (x, rect.y + 7), theme.ink)
