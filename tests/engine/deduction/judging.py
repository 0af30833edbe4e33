"""Holds steps against solutions, with no help from the engine."""

import re

from hashigane._core.budget import Budget
from hashigane._solve.hints import explain_within
from tests.oracle import hashi

POSITION_KEYS = {"hashi": "bridges", "sashikazune": "walls"}
GRADES = ("easy", "medium", "hard", "expert")


def explained(puzzle):
    return explain_within(puzzle, Budget())


def marks_in(record, solution):
    """For every lane its bridges, or for every pair of neighbouring cells its wall."""
    if record["genre"] == "hashi":
        lanes = hashi.lanes_of(hashi.islands_of(record))
        return {(*a, *b): 0 for a, b in lanes} | {tuple(row[:4]): row[4] for row in solution}
    height, width = len(solution), len(solution[0])
    return {
        (r, c, y, x): int(solution[r][c] != solution[y][x])
        for r in range(height)
        for c in range(width)
        for y, x in ((r, c + 1), (r + 1, c))
        if y < height and x < width
    }


def position_of(genre, marks):
    rows = ([*edge, n] if genre == "hashi" else list(edge) for edge, n in marks.items() if n)
    return {POSITION_KEYS[genre]: sorted(rows)}


def bounds_after(steps):
    return {row[:4]: (row[4], row[-1]) for step in steps for row in step.sets}


def assert_true_of(steps, marks):
    for step in steps:
        assert step.technique != "contradiction", step
        for edge, (low, high) in bounds_after([step]).items():
            assert low <= marks[edge] <= high, step


def assert_complete(steps, marks):
    assert bounds_after(steps) == {edge: (n, n) for edge, n in marks.items()}


def assert_well_formed(step, grid):
    """One sentence, which names cells of the board by their true numbers."""
    assert re.fullmatch(r"[A-Z][^.]+\.", step.text), step
    assert 0 < len(step.cells) == len(set(step.cells)), step
    named = re.findall(r"(?:he (\d+|\?|cell) at )?\((\d+), (\d+)\)", step.text)
    assert named, step
    for clue, row, column in named:
        assert (int(row), int(column)) in step.cells, step
        if clue:
            number = grid[int(row)][int(column)]
            assert clue == {0: "cell", -1: "?"}.get(number, str(number)), step
    assert all(0 <= r < len(grid) and 0 <= c < len(grid[0]) for r, c in step.cells), step
    assert bool(step.chain) == step.technique.endswith("what-if"), step
    if step.chain:
        first, *middle, last = step.chain
        assert (first.technique, last.technique) == ("assumption", "contradiction"), step
        assert not any(link.chain or link.technique == "contradiction" for link in middle), step
        for link in step.chain:
            assert_well_formed(link, grid)
