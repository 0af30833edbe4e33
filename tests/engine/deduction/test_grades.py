import pytest

from hashigane import Grade, OutOfTimeError, Puzzle, UsageError, charts, generate, grade
from hashigane._puzzle.puzzle import genre_of, with_grid
from tests.boards import images, puzzle_of
from tests.engine.deduction.judging import GRADES, explained
from tests.samples import MULTIPLE, UNSOLVABLE, slow


def grades_of_steps(puzzle):
    grades = {technique.name: technique.grade for technique in genre_of(puzzle).techniques.listed}
    return {grades[step.technique] for step in explained(puzzle).steps}


def test_a_grade_is_that_of_the_hardest_step():
    for chart in charts()[::3]:
        assert max(grades_of_steps(chart), key=GRADES.index) == chart.grade, chart


def test_a_chart_keeps_its_grade_when_turned_or_mirrored():
    for chart in charts()[::2]:
        assert {grade(with_grid(chart, grid)) for grid in images(chart.grid)} == {chart.grade}


@pytest.mark.parametrize(("genre", "size"), [("hashi", "11x7"), ("sashikazune", "7x5")])
def test_so_does_an_oblong_board(genre, size):
    puzzles = generate(genre, size, count=100, seed=1, jobs=1)
    assert {puzzle.grade for puzzle in puzzles} == set(GRADES)
    for puzzle in puzzles:
        assert {grade(Puzzle(genre, grid)) for grid in images(puzzle.grid)} == {puzzle.grade}


def test_a_stated_grade_is_not_believed():
    assert grade(Puzzle("hashi", [[1, 0, 1]], grade="expert")) is Grade.EASY


def test_a_proper_puzzle_beyond_the_techniques_is_extreme():
    grid = [
        [1, 0, -1, 0, 2, 0, 1],
        [0, 0, 0, 0, 0, 0, 0],
        [3, 0, 4, 0, 0, 0, 0],
        [0, 4, 0, 0, 5, 0, -1],
        [2, 0, 1, 0, 0, 0, 0],
        [0, -1, 0, 0, 0, 0, 0],
        [3, 0, 3, 0, 3, 0, 1],
    ]
    puzzle = Puzzle("hashi", grid)
    found = explained(puzzle)
    assert grade(puzzle) is found.grade is Grade.EXTREME
    assert (found.verdict, found.finished) == ("unique", False)
    assert found.message == "no technique applies from here"


@pytest.mark.parametrize("record", [MULTIPLE, UNSOLVABLE])
def test_only_a_proper_puzzle_has_a_grade(record):
    assert grade(puzzle_of(record)) is None


def test_running_out_of_time_gives_no_grade():
    with pytest.raises(OutOfTimeError):
        grade(puzzle_of(slow()), timeout=0.05)


def test_only_a_puzzle_can_be_graded():
    with pytest.raises(UsageError, match="expected a Puzzle"):
        grade("4x3m2:3b2d1c")
