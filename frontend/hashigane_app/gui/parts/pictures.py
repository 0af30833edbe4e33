"""Boards as widgets: thumbnails, the figures of the help, and the tiles of a list of puzzles."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from hashigane import Puzzle
from hashigane_app.draw.boards import Scene
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import SMALL, STRONG, Theme
from hashigane_app.genres.pictures import draw_picture, picture_scene
from hashigane_app.play.clock import clock_text

from ..widgets import Icon, Label, Picture, Row, Space, Tile, Widget
from .titles import chart_theme, puzzle_facts

if TYPE_CHECKING:
    from collections.abc import Callable, Hashable

    from hashigane_app.genres.guide import Figure
    from hashigane_app.store import Record, Store

    from ..widgets.base import Tone

_RADIUS = 7
# Of a larger grid a thumbnail shows the corner: all of it would be slow, and only a blur.
_LONGEST_SIDE = 40


def thumbnail(
    puzzle: Puzzle, height: float, width: float | None, store: Store, record: Record | None
) -> Widget:
    """The board as the first attempt has it."""

    def paint(canvas: Canvas, rect: Rect, theme: Theme) -> None:
        if record and record.begun and max(puzzle.width, puzzle.height) <= _LONGEST_SIDE:
            scene = picture_scene(puzzle, store.first_marks(puzzle))
        else:
            scene = Scene(
                puzzle.genre, tuple(r[:_LONGEST_SIDE] for r in puzzle.grid[:_LONGEST_SIDE])
            )
        draw_picture(canvas, rect, replace(scene, show_faults=False), theme, _RADIUS)

    return Picture((puzzle, record and record.first_played_at), paint, height, width)


def figure_picture(genre: str, figure: Figure, height: float, width: float | None = None) -> Widget:
    def paint(canvas: Canvas, rect: Rect, theme: Theme) -> None:
        scene = picture_scene(Puzzle(genre, figure.grid), figure.marks)
        draw_picture(canvas, rect, scene, theme, _RADIUS)

    return Picture((figure.grid, figure.caption), paint, height, width)


def standing(record: Record | None) -> Widget:
    """How far the first attempt has come: in an icon and in words, not by colour alone."""
    tone: Tone
    if record is None or not (record.begun or record.solved):
        return Label("Not begun", SMALL, "muted", one_line=True)
    if not record.solved:
        icon, tone, text = "pencil", "accent", f"Begun · {clock_text(record.seconds)}"
    elif record.first_time_s is None:
        icon, tone, text = "hint", "success", "Solved with help"
    else:
        icon, tone, text = "check", "success", f"Solved in {clock_text(record.first_time_s)}"
    return Row(Icon(icon, tone, 15), Label(text, SMALL, tone, one_line=True), gap=4)


def puzzle_tile(
    store: Store,
    puzzle: Puzzle,
    name: str,
    record: Record | None,
    on_press: Callable[[], object],
    key: Hashable,
    theme: Theme,
    picture_height: float,
) -> Widget:
    facts = Label(puzzle_facts(puzzle), SMALL, "muted", one_line=True, grows=False)
    caption = [Label(name, STRONG, one_line=True), facts]
    return Tile(
        thumbnail(puzzle, picture_height, None, store, record),
        Space(2),
        *([Row(*caption, gap=4)] if name.isdigit() else caption),
        Label(motif, SMALL, one_line=True) if (motif := chart_theme(puzzle)) else None,
        None
        if puzzle.rating is None
        else Label(f"Rating {puzzle.rating}", SMALL, "muted", one_line=True),
        standing(record),
        on_press=on_press,
        key=key,
        gap=2,
        padding=10,
        theme=theme,
    )
