"""Measures of a generated puzzle, taken without the generator's help."""

from itertools import pairwise
from statistics import mean

from hashigane import solve
from hashigane._puzzle.puzzle import genre_of
from tests.engine.deduction.judging import explained


def places(puzzle):
    return {(r, c) for r, row in enumerate(puzzle.grid) for c, clue in enumerate(row) if clue}


def unknowns(puzzle):
    return [[-1 if clue else 0 for clue in row] for row in puzzle.grid]


def crossings_per_island(puzzle):
    islands = places(puzzle)
    across = {
        (r, between)
        for (r, c), (next_r, next_c) in pairwise(sorted(islands))
        if r == next_r
        for between in range(c + 1, next_c)
    }
    down = {
        (between, c)
        for (c, r), (next_c, next_r) in pairwise(sorted(cell[::-1] for cell in islands))
        if c == next_c
        for between in range(r + 1, next_r)
    }
    return len(across & down) / len(islands)


def share_with_a_diagonal_neighbour(puzzle):
    islands = places(puzzle)
    steps = ((1, 1), (1, -1), (-1, 1), (-1, -1))
    return mean(any((r + y, c + x) in islands for y, x in steps) for r, c in islands)


def has_an_empty_line(puzzle):
    return not all(map(any, (*puzzle.grid, *zip(*puzzle.grid, strict=True))))


def share_of_doubles(puzzle):
    return mean(bridges > 1 for *_, bridges in solve(puzzle).solution)


def flow(puzzle):
    """The share of the steps that are insights, and how far in the first and the last come."""
    grades = {each.name: each.grade for each in genre_of(puzzle).techniques.listed}
    steps = explained(puzzle).steps
    at = [i / len(steps) for i, step in enumerate(steps) if grades[step.technique] != "easy"]
    return len(at) / len(steps), min(at, default=1), max(at, default=0)
