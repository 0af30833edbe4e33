"""Hashi on paper: islands as circles on open water."""

from collections.abc import Iterator, Sequence

from hashigane import Puzzle
from hashigane._terms import clues_touch

from ..canvas import FAINT, MM, WHITE, Canvas, Segment
from ..figure import Figure, GenreArt, has_unknown_clue

# Where the strokes of one bridge and of two lie, in island radii from the lane's centre line.
_STROKES = {1: (0.0,), 2: (-0.3, 0.3)}
_SHORE = 0.3  # cells of water between the outermost islands' cells and the frame


def _draw(canvas: Canvas, framed: Figure) -> None:
    figure = _inside_shore(framed)
    radius = figure.cell * (0.34 if clues_touch(figure.puzzle.grid) else 0.44)
    weight = min(1.0, figure.cell * 0.045)
    canvas.frame(framed.box, min(0.5, weight), FAINT)
    canvas.lines(list(_bridges(figure, radius)), weight * 1.25)
    for x, y, _ in figure.clues():
        canvas.circle(x, y, radius, weight, WHITE)
    figure.draw_clues(canvas, radius * 1.4)


def _inside_shore(figure: Figure) -> Figure:
    puzzle, box = figure.puzzle, figure.box
    cell = min(box.width / (puzzle.width + 2 * _SHORE), box.height / (puzzle.height + 2 * _SHORE))
    left = box.left + (box.width - cell * puzzle.width) / 2
    top = box.top + (box.height - cell * puzzle.height) / 2
    return Figure(puzzle, figure.solution, left, top, cell)


def _bridges(figure: Figure, radius: float) -> Iterator[Segment]:
    for r1, c1, r2, c2, count in figure.solution or ():
        (x1, y1), (x2, y2) = figure.centre(r1, c1), figure.centre(r2, c2)
        for offset in _STROKES[count]:
            dx, dy = (0, offset * radius) if r1 == r2 else (offset * radius, 0)
            yield x1 + dx, y1 + dy, x2 + dx, y2 + dy


def _rules(puzzles: Sequence[Puzzle]) -> list[str]:
    unknown = " An island marked ? may have any number." if has_unknown_clue(puzzles) else ""
    return [
        "A bridge runs straight across or down, from one island to the next. "
        "Two islands may share one bridge or two.",
        "No bridge crosses another bridge or an island.",
        f"An island’s number says how many bridges end there.{unknown}",
        "In the end, every island can be reached from every other.",
    ]


ART = GenreArt(
    draw=_draw,
    pencil_cell=6 * MM,
    aim="Join the islands with bridges.",
    rules=_rules,
    remark=lambda puzzle: "",
    example=Puzzle(
        "hashi",
        [[2, 0, 4, 0, 3], [0, 0, 0, 0, 0], [3, 0, 2, 0, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 1]],
    ),
)
