"""Sashikazune on paper: a faint grid, on which the walls are drawn boldly."""

from collections.abc import Iterator, Sequence

from hashigane import Puzzle
from hashigane._puzzle import genre_of
from hashigane_app.draw.paper.canvas import FAINT, MM, Canvas, Segment
from hashigane_app.draw.paper.figure import Figure, has_unknown_clue

from ..parts import GenrePrint
from . import rules


def _draw(canvas: Canvas, figure: Figure) -> None:
    wall = min(1.7, figure.cell * 0.095)
    canvas.lines(list(_grid_lines(figure)), wall * 0.25, FAINT)
    canvas.lines(list(_walls(figure)), wall)
    canvas.frame(figure.box, wall)
    figure.draw_clues(canvas, figure.cell * 0.58)


def _grid_lines(figure: Figure) -> Iterator[Segment]:
    width, height = figure.puzzle.width, figure.puzzle.height
    for row in range(1, height):
        yield *figure.corner(row, 0), *figure.corner(row, width)
    for column in range(1, width):
        yield *figure.corner(0, column), *figure.corner(height, column)


def _walls(figure: Figure) -> Iterator[Segment]:
    if blocks := figure.solution:
        for r1, c1, r2, c2 in genre_of(figure.puzzle).edges(figure.puzzle):
            if blocks[r1][c1] != blocks[r2][c2]:
                yield *figure.corner(r2, c2), *figure.corner(r1 + 1, c1 + 1)


def _rules(puzzles: Sequence[Puzzle]) -> list[str]:
    unknown = " A ? stands for any number." if has_unknown_clue(puzzles) else ""
    unless = ", unless the puzzle says otherwise" if any(map(_remark, puzzles)) else ""
    shape = f"{rules.EVERY_BLOCK}, one cell thick. {rules.SHAPE}, each of any length."
    count = f"{rules.A_NUMBER}. {rules.COUNT}{unknown}".replace("'", "’")
    return [shape, count, f"{rules.LIMIT}{unless}."]


def _remark(puzzle: Puzzle) -> str:
    limit = puzzle.max_numbers
    if limit == genre_of(puzzle).default_max_numbers:
        return ""
    return f"At most {limit} number{'s' * (limit != 1)} in a block"


PAPER = GenrePrint(
    draw=_draw,
    pencil_cell=7.4 * MM,
    aim=rules.FILL,
    rules=_rules,
    remark=_remark,
    example=Puzzle(
        "sashikazune",
        [[0, 0, 1, 3, 0], [0, 0, 0, 0, 0], [2, 0, 0, 0, 0], [0, 1, 0, 0, 0], [0, 0, 0, 4, 0]],
    ),
)
