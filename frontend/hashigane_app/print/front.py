"""The front of a booklet: its title, the rules of its genres, and its contents."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hashigane import Puzzle, solve
from hashigane._puzzle import genre_of
from hashigane_app.draw.paper.canvas import FAINT, GREY, MM, Box, Canvas, Type
from hashigane_app.draw.paper.figure import Figure
from hashigane_app.genres import GENRE_PARTS

from .text import fit_line, wrap

_TITLE = Type(34, bold=True)
_SUBTITLE = Type(13, ink=GREY)
_HEADING = Type(14, bold=True)
_BODY = Type(10.5)
_NOTE = Type(8, ink=GREY)
_LEADING = 14.5
_EXAMPLE_SIDE = 31 * MM
_EXAMPLE_GAP = 5 * MM
_SECTION_GAP = 11 * MM


class Chapter(NamedTuple):
    name: str
    detail: str
    page: int


def draw_title(canvas: Canvas, area: Box, title: str, subtitle: str) -> Box:
    """Each function here draws at the top of `area`, and returns what is left of it."""
    style = _TITLE if len(wrap(canvas, title, _TITLE, area.width, 3)) < 3 else Type(20, bold=True)
    y = area.top - style.size * 0.35
    for line in wrap(canvas, title, style, area.width, 3):
        y += style.size * 1.15
        fit_line(canvas, area.left, y, line, style, area.width)
    y += _SUBTITLE.size * 1.9
    fit_line(canvas, area.left, y, subtitle, _SUBTITLE, area.width)
    return area.below(y + _SECTION_GAP)


def draw_rules(canvas: Canvas, area: Box, puzzles: Sequence[Puzzle]) -> Box:
    """The rules for these puzzles of one genre, beside a solved example."""
    paper = GENRE_PARTS[puzzles[0].genre].paper
    area = _draw_heading(canvas, area, f"How to solve {genre_of(puzzles[0]).title}")
    examples_left = area.right - 2 * _EXAMPLE_SIDE - _EXAMPLE_GAP
    column = area._replace(width=examples_left - 9 * MM - area.left)
    column = _draw_paragraph(canvas, column, paper.aim)
    for number, rule in enumerate(paper.rules(puzzles), 1):
        column = _draw_paragraph(canvas, column, rule, str(number))
    bottom = _draw_example(canvas, examples_left, area.top + 3, paper.example)
    return area.below(max(column.top, bottom) + _SECTION_GAP)


def contents_fit(area: Box, chapters: Sequence[Chapter]) -> bool:
    return 14 * MM + len(chapters) * (_LEADING + 4) <= area.height


def draw_contents(canvas: Canvas, area: Box, chapters: Sequence[Chapter]) -> None:
    y = _draw_heading(canvas, area, "Contents").top + _BODY.size
    for name, detail, page in chapters:
        canvas.text(area.left, y, name, _BODY)
        canvas.text(area.left + 52 * MM, y, detail, replace(_BODY, ink=GREY))
        canvas.text(area.right, y, str(page), _BODY, "end")
        canvas.lines([(area.left, y + 5.5, area.right, y + 5.5)], 0.25, FAINT)
        y += _LEADING + 4


def _draw_heading(canvas: Canvas, area: Box, heading: str) -> Box:
    canvas.lines([(area.left, area.top, area.right, area.top)], 0.75)
    y = area.top + _HEADING.size * 1.45
    canvas.text(area.left, y, heading, _HEADING)
    return area.below(y + 8)


def _draw_paragraph(canvas: Canvas, area: Box, text: str, number: str = "") -> Box:
    indent = 5 * MM if number else 0
    if number:
        canvas.text(area.left, area.top + _BODY.size, number, replace(_BODY, bold=True))
    lines = wrap(canvas, text, _BODY, area.width - indent)
    for index, line in enumerate(lines):
        canvas.text(area.left + indent, area.top + _BODY.size + index * _LEADING, line, _BODY)
    return area.below(area.top + len(lines) * _LEADING + 4)


def _draw_example(canvas: Canvas, left: float, top: float, puzzle: Puzzle) -> float:
    baseline = top + _EXAMPLE_SIDE + 4.2 * MM
    for label, solution in (("Example", None), ("Solved", solve(puzzle).solution)):
        figure = Figure(puzzle, solution, left, top, _EXAMPLE_SIDE / puzzle.width)
        GENRE_PARTS[puzzle.genre].paper.draw(canvas, figure)
        canvas.text(left, baseline, label, _NOTE)
        left += _EXAMPLE_SIDE + _EXAMPLE_GAP
    return baseline
