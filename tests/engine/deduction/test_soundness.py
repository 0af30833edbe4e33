"""Steps on random boards hold in every solution that the oracle finds."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from hashigane import generate, hint
from hashigane._puzzle.puzzle import replace
from tests import oracle
from tests.boards import puzzle_of, random_record
from tests.engine.deduction.judging import (
    assert_complete,
    assert_true_of,
    assert_well_formed,
    bounds_after,
    explained,
    marks_in,
    position_of,
)

BOARDS = 500
MOST_SOLUTIONS = 40

pytestmark = pytest.mark.parametrize("genre", ["hashi", "sashikazune"])


def blurred(rng, puzzle):
    """A board that needs what-ifs, made harder or ambiguous by turning clues into ?."""
    grid = [[-1 if n and rng.random() < 0.1 else n for n in row] for row in puzzle.grid]
    return {"genre": puzzle.genre, "grid": grid}


@cache
def cases(genre):
    """Records, each with its solutions as marks."""
    rng = Random(genre)
    records = [random_record(rng, genre, 1 + (index % 5 > 0) * 2, 6) for index in range(BOARDS)]
    size = "7x7" if genre == "hashi" else "5x5"
    tough = generate(genre, size, grade="hard", count=60, seed=1, jobs=1)
    records += [blurred(rng, puzzle) for puzzle in tough]
    return [
        (record, [marks_in(record, each) for each in oracle.solutions(record, MOST_SOLUTIONS)])
        for record in records
    ]


def part_of(rng, marks):
    share = rng.random()
    return {edge: rng.randint(1, n) for edge, n in marks.items() if n and rng.random() < share}


def test_the_boards_are_varied(genre):
    kinds = Counter(min(len(solutions), 2) for _, solutions in cases(genre))
    assert min(kinds[0], kinds[1], kinds[2]) >= 25
    steps = (step for record, _ in cases(genre) for step in explained(puzzle_of(record)).steps)
    assert sum(bool(step.chain) for step in steps) >= 100


def test_from_an_empty_board(genre):
    for record, solutions in cases(genre):
        found = explained(puzzle_of(record))
        for step in found.steps:
            assert_well_formed(step, record["grid"])
        for marks in solutions:
            assert_true_of(found.steps, marks)
        if found.finished:
            assert len(solutions) == 1, record
            assert_complete(found.steps, solutions[0])
        assert (found.grade is None) == (len(solutions) != 1), record
        assert found.finished == (found.grade not in (None, "extreme")), record
        assert found.finished == (found.message is None), record


def test_from_part_of_a_solution(genre):
    rng = Random(1)
    for record, solutions in filter(lambda case: case[1], cases(genre)):
        drawn = part_of(rng, rng.choice(solutions))
        puzzle = replace(puzzle_of(record), position=position_of(genre, drawn))
        found, hinted = explained(puzzle), hint(puzzle)
        for step in (*found.steps, *hinted):
            assert_well_formed(step, record["grid"])
        for marks in solutions:
            if all(marks[edge] >= n for edge, n in drawn.items()):
                assert_true_of((*found.steps, *hinted), marks)
        draws = any(low > drawn.get(e, 0) for e, (low, _) in bounds_after(found.steps).items())
        assert bool(hinted) == draws, record


def test_from_any_scribble(genre):
    """The only solution shows up a mistake; otherwise steps hold in whatever solutions are left."""
    rng, mistakes = Random(2), 0
    for record, solutions in cases(genre):
        blank = marks_in(record, [] if genre == "hashi" else record["grid"])
        most = 2 if genre == "hashi" else 1
        drawn = {edge: rng.randint(1, most) for edge in blank if rng.random() < 0.15}
        puzzle = replace(puzzle_of(record), position=position_of(genre, drawn))
        found, hinted = explained(puzzle), hint(puzzle)
        for step in (*found.steps, *hinted):
            assert_well_formed(step, record["grid"])
        left = [marks for marks in solutions if all(marks[e] >= n for e, n in drawn.items())]
        for marks in left:
            assert_true_of((*found.steps, *hinted), marks)
        if len(solutions) == 1 and not left:
            mistakes += 1
            assert found.steps == hinted
            (step,) = hinted
            assert step.technique == "mistake"
            assert drawn[step.sets[0][:4]] > solutions[0][step.sets[0][:4]]
            assert_true_of(hinted, solutions[0])
        if len(solutions) < MOST_SOLUTIONS:
            assert not found.finished or len(left) == 1, record
    assert mistakes >= 20
