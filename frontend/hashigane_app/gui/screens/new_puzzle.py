"""Asks the generator for a puzzle of any size, grade and style."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hashigane import Grade
from hashigane._genres import GENRES
from hashigane._make import PuzzleRequest
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import SMALL, Theme
from hashigane_app.genres import GENRE_PARTS

from ..parts.titles import GRADE_NAMES, SYMMETRY_NAMES
from ..parts.waiting import generate_and_play
from ..shell.page import Page
from ..widgets import Button, Card, Choice, Column, Flow, Label, Picture, Row, Slider, Widget

if TYPE_CHECKING:
    from ..shell.stack import Shell

_SIZES = {7: "Small", 10: "Medium", 15: "Large", 25: "Huge"}
_STYLES = {"sparse": "Sparse", None: "Usual", "dense": "Dense"}


class NewPuzzleScreen(Page):
    title = "New puzzle"
    widest = 640.0

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.request = PuzzleRequest(next(iter(GENRE_PARTS)), 7, 7, Grade.EASY)
        self._change()

    def build(self) -> Widget:
        request, change, sides = self.request, self._change, self._sides(self.request.genre)
        genres = {name: GENRES[name].title for name in GENRE_PARTS}
        square = request.width if request.width == request.height else 0
        form = Card(
            Choice(
                "Puzzle",
                genres,
                request.genre,
                lambda name: change(genre=name),
                detail=GENRE_PARTS[request.genre].guide.motto,
            ),
            Choice("Grade", GRADE_NAMES, request.grade, lambda grade: change(grade=grade)),
            Choice("Size", _SIZES, square, lambda side: change(width=side, height=side)),
            Slider("Width", sides, request.width, lambda side: change(width=side)),
            Slider("Height", sides, request.height, lambda side: change(height=side)),
            Choice("Symmetry", SYMMETRY_NAMES, request.symmetry, lambda it: change(symmetry=it)),
            Choice("Style", _STYLES, request.style, lambda style: change(style=style)),
            self._limit_choice(),
            gap=0,
            padding=8,
        )
        make = Button(
            "Make it", lambda: generate_and_play(self.app, request), icon="play", style="primary"
        )
        promise = "It will have exactly one solution, which deduction alone can reach."
        outline = Picture((request.width, request.height), self._draw_outline, 56, 72)
        offer = Row(outline, Label(promise, SMALL, "muted"), make, gap=14)
        return Column(form, offer if self.roomy else Column(Flow(make), outline), gap=10)

    def _limit_choice(self) -> Widget | None:
        usual, limit = (
            GENRES[self.request.genre].default_max_bridges,
            GENRE_PARTS[self.request.genre].view.limit,
        )
        if usual is None:
            return None
        options = {choice: str(choice) for choice in limit.choices}
        chosen = self.request.max_bridges or usual
        return Choice(limit.label, options, chosen, lambda it: self._change(max_bridges=it))

    def _change(self, **changes: Any) -> None:
        request = self.request._replace(**changes)
        sides = self._sides(request.genre)
        width, height = (
            min(max(side, sides[0]), sides[-1]) for side in (request.width, request.height)
        )
        self.request = request._replace(width=width, height=height)
        self.genre = request.genre

    @staticmethod
    def _sides(genre: str) -> range:
        generation = GENRES[genre].generation
        return range(generation.min_side, generation.max_side + 1)

    def _draw_outline(self, canvas: Canvas, rect: Rect, theme: Theme) -> None:
        """The empty grid, to give a feeling for the size."""
        columns, rows = self.request.width, self.request.height
        pitch = min((rect.width - 8) / columns, (rect.height - 8) / rows, 18)
        grid = Rect.around(*rect.centre, columns * pitch, rows * pitch)
        canvas.rect(grid, theme.card)
        step = max(round(3 / pitch), 1)
        for column in range(step, columns, step):
            canvas.rect(Rect(grid.x + column * pitch, grid.y, 1, grid.height), theme.line)
        for row in range(step, rows, step):
            canvas.rect(Rect(grid.x, grid.y + row * pitch, grid.width, 1), theme.line)
        canvas.rect(grid.inset(-1), stroke=theme.muted, width=2)
