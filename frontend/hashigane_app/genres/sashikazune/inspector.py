"""The Rules panel's account of one walled region, rule by rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane._core import UNKNOWN
from hashigane_app.play.grid import edge_between, neighbours, straight_run
from hashigane_app.play.view import Finding, Inspection, Measure
from hashigane_app.play.wording import counted, place

if TYPE_CHECKING:
    from collections.abc import Sequence

    from hashigane import Fault, Puzzle
    from hashigane._core import Cell


def inspect_region(
    puzzle: Puzzle, cells: tuple[Cell, ...], faults: Sequence[Fault], *, is_unfinished: bool
) -> Inspection:
    """In a region that more walls may yet divide, a rule is open and not broken."""
    grid, failing = puzzle.grid, None if is_unfinished else False
    numbers = {cell: clue for cell in cells if (clue := grid[cell[0]][cell[1]])}
    dangling = tuple(edge_between(*f.cells) for f in faults if f.rule == "dangling-wall")
    bend = None
    measures = []
    if any(fault.rule == "not-an-l" for fault in faults):
        findings = [Finding(f"Not an L{' yet' * is_unfinished}: {_why_no_l(cells)}.", failing)]
        if numbers:
            findings.append(Finding("Distances can be counted once there is a single bend."))
    else:
        (bend,) = _bends(cells)
        findings = [Finding(f"An L, with its bend at {place(bend)}.", True)]
        for cell, number in numbers.items():
            run = tuple(straight_run(cell, bend))
            measures.append(Measure(run, number in (len(run), UNKNOWN)))
            findings.append(Finding(_distance_text(number, len(run)), measures[-1].holds))
    limit = puzzle.max_numbers or 0
    holds = f"It holds {counted(len(numbers), 'number')}; a block may hold up to {limit}."
    findings.append(Finding(holds, len(numbers) <= limit or failing))
    if dangling:
        walls = counted(len(dangling), "dangling wall")
        findings.append(Finding(f"It has {walls}, with this region on both sides.", failing))
    title = f"{'Region' if faults else 'Block'} of {counted(len(cells), 'cell')}"
    return Inspection(title, tuple(findings), cells, bend, tuple(measures), dangling)


def _distance_text(number: int, distance: int) -> str:
    count = f"{counted(distance, 'cell')} from the bend, counting both ends"
    if distance == 1:
        count = "on the bend, which counts as 1"
    if number == UNKNOWN:
        return f"The ? is {count}; any distance will do."
    return f"The {number} is {count}{'.' if number == distance else f', not {number}.'}"


def _why_no_l(cells: tuple[Cell, ...]) -> str:
    region = set(cells)
    if len(cells) == 1:
        return "a single cell has no arms"
    if any({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= region for r, c in cells):
        return "it contains a 2×2 square, and a block is one cell thick"
    if any(len(region.intersection(neighbours(cell))) > 2 for cell in cells):
        return "it branches, and a block has just two arms"
    bends = len(_bends(cells))
    return f"it bends {bends} times" if bends else "a straight bar has no bend"


def _bends(cells: tuple[Cell, ...]) -> list[Cell]:
    region = set(cells)
    return [
        (r, c)
        for r, c in cells
        if region & {(r, c - 1), (r, c + 1)} and region & {(r - 1, c), (r + 1, c)}
    ]
