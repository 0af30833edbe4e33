"""One numbered board with its labels, as a puzzle or as a solution."""

from dataclasses import replace

from hashigane import Grade, Verdict
from hashigane._puzzle import genre_of
from hashigane_app.draw.paper.canvas import (
    BLACK,
    DIGIT_HEIGHT,
    GREY,
    MM,
    SMALLEST_TYPE,
    WHITE,
    Box,
    Canvas,
    Type,
)
from hashigane_app.draw.paper.figure import Figure
from hashigane_app.genres import GENRE_PARTS

from .entry import Entry
from .layout import Need, Place
from .text import fit_line, line_width, settable

_NUMBER = Type(12, bold=True)
_SOLUTION_NUMBER = Type(9, bold=True)
_DETAIL = Type(8, ink=GREY)
_PIP_RADIUS = 1.7
_PIP_PITCH = 5.2
_PIPS = list(Grade).index(Grade.EXPERT) + 1
_NARROWEST_LABELS = 42 * MM
_SMALLEST_SOLUTION_CELL = 3.4 * MM
_CAVEATS = {
    Verdict.UNIQUE: "",
    Verdict.MULTIPLE: "One of several",
    Verdict.UNSOLVABLE: "No solution",
    Verdict.TIMEOUT: "Not decided",
}


def puzzle_need(canvas: Canvas, entry: Entry, page_width: float) -> Need:
    puzzle = entry.puzzle
    label = line_width(canvas, _footnote(entry), replace(_DETAIL, size=SMALLEST_TYPE + 0.1))
    return Need(
        puzzle.width,
        puzzle.height,
        GENRE_PARTS[puzzle.genre].paper.pencil_cell,
        min(label, page_width - 1),
    )


def solution_need(entry: Entry) -> Need:
    return Need(entry.puzzle.width, entry.puzzle.height, _SMALLEST_SOLUTION_CELL, 0)


def draw_puzzle(canvas: Canvas, entry: Entry, place: Place, number: str, name_genre: bool) -> None:
    figure = Figure(entry.puzzle, None, place.left, place.top, place.cell)
    GENRE_PARTS[entry.puzzle.genre].paper.draw(canvas, figure)
    span = _span(figure, place, _NARROWEST_LABELS)
    baseline = span.top - 2 * MM
    left = span.left
    if number:
        canvas.text(left, baseline, number, _NUMBER)
        left += canvas.measure(number, _NUMBER) + 2 * MM
    right = (
        _draw_grade(canvas, left, span.right, baseline, entry.grade) if entry.grade else span.right
    )
    if name_genre and left + canvas.measure(title := genre_of(entry.puzzle).title, _DETAIL) < right:
        canvas.text(left, baseline, title, _DETAIL)
    if footnote := _footnote(entry):
        span = _span(figure, place, max(span.width, line_width(canvas, footnote, _DETAIL) + 0.1))
        fit_line(canvas, span.left, span.bottom + 4 * MM, footnote, _DETAIL, span.width)


def draw_solution(canvas: Canvas, entry: Entry, place: Place, number: str) -> None:
    figure = Figure(entry.puzzle, entry.solution, place.left, place.top, place.cell)
    GENRE_PARTS[entry.puzzle.genre].paper.draw(canvas, figure)
    span = _span(figure, place, 28 * MM)
    baseline = span.top - 1.6 * MM
    canvas.text(span.left, baseline, number, _SOLUTION_NUMBER)
    if caveat := _CAVEATS[entry.verdict]:
        canvas.text(span.right, baseline, caveat, _DETAIL, "end")


def _footnote(entry: Entry) -> str:
    parts = (
        GENRE_PARTS[entry.puzzle.genre].paper.remark(entry.puzzle),
        settable(entry.puzzle.id or ""),
    )
    return " · ".join(filter(None, parts))


def _span(figure: Figure, place: Place, least: float) -> Box:
    """The board's box, widened within its slot to `least`."""
    box = figure.box
    width = min(max(box.width, least), place.slot.width)
    centred = box.left - (width - box.width) / 2
    left = min(max(centred, place.slot.left), place.slot.right - width)
    return box._replace(left=left, width=width)


def _draw_grade(canvas: Canvas, left: float, right: float, baseline: float, grade: Grade) -> float:
    """Its pips, and its name if there is room. Returns where they begin."""
    filled = list(Grade).index(grade) + 1
    count = max(filled, _PIPS)
    first = right - _PIP_RADIUS - (count - 1) * _PIP_PITCH
    y = baseline - _DETAIL.size * DIGIT_HEIGHT * 0.45
    pips = [(first + index * _PIP_PITCH, y) for index in range(count)]
    canvas.circles(pips[:filled], _PIP_RADIUS, 0.4, BLACK)
    canvas.circles(pips[filled:], _PIP_RADIUS, 0.4, WHITE)
    end = first - _PIP_PITCH
    start = end - canvas.measure(grade.capitalize(), _DETAIL)
    if start < left:
        return end
    canvas.text(end, baseline, grade.capitalize(), _DETAIL, "end")
    return start
