"""Hashi on paper: islands as circles on open water."""

from collections.abc import Iterator, Sequence

from hashigane import Puzzle
from hashigane._core import clues_touch
from hashigane_app.draw.paper.canvas import FAINT, MM, WHITE, Canvas, Segment
from hashigane_app.draw.paper.figure import Figure, has_unknown_clue
from hashigane_app.play.limit import limit_of, usual_limit

from ..parts import GenrePrint
from . import rules

# Where the strokes of so many bridges lie, in island radii from the lane's centre line.
_STROKES = {1: (0.0,), 2: (-0.3, 0.3), 3: (-0.45, 0.0, 0.45), 4: (-0.6, -0.2, 0.2, 0.6)}
_SHORE = 0.3  # cells of water between the outermost islands' cells and the frame


def _draw(canvas: Canvas, framed: Figure) -> None:
    figure = _inside_shore(framed)
    radius = figure.cell * (0.34 if clues_touch(figure.puzzle.grid) else 0.44)
    weight = min(1.0, figure.cell * 0.045)
    canvas.frame(framed.box, min(0.5, weight), FAINT)
    canvas.lines(list(_bridges(figure, radius)), weight * 1.25)
    canvas.circles([(x, y) for x, y, _ in figure.clues], radius, weight, WHITE)
    figure.draw_clues(canvas, radius * 1.4, digits=1.6)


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
    straight = f"{rules.STRAIGHT} {rules.LIMIT}{rules.UNLESS * any(map(_remark, puzzles))}."
    return [straight, f"{rules.NO_CROSSING}.", rules.COUNT + unknown, rules.CONNECTED]


def _remark(puzzle: Puzzle) -> str:
    limit = limit_of(puzzle)
    return "" if limit == usual_limit(puzzle.genre) else rules.limit_note(limit).capitalize()


PAPER = GenrePrint(
    draw=_draw,
    pencil_cell=6 * MM,
    aim=rules.AIM,
    rules=_rules,
    remark=_remark,
    example=Puzzle(
        "hashi",
        [[2, 0, 4, 0, 3], [0, 0, 0, 0, 0], [3, 0, 2, 0, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 1]],
    ),
)
