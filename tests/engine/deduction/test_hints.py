import pickle
from random import Random

import pytest

from hashigane import InvalidPuzzleError, OutOfTimeError, Puzzle, charts, generate, hint, solve
from hashigane._core.budget import Budget
from hashigane._puzzle.puzzle import genre_of, replace
from hashigane._solve import moves
from hashigane._solve.hints import explain_within
from tests import oracle
from tests.boards import puzzle_of, record_of
from tests.engine.deduction.judging import (
    GRADES,
    assert_complete,
    assert_true_of,
    bounds_after,
    explained,
    marks_in,
    position_of,
)
from tests.samples import MULTIPLE, SOLUTION, UNIQUE, slow

CORNER = puzzle_of(UNIQUE)


def marks_of_solution(puzzle):
    return marks_in(record_of(puzzle), solve(puzzle).solution)


def newly_drawn(steps, drawn):
    return {edge: low for edge, (low, _) in bounds_after(steps).items() if low > drawn.get(edge, 0)}


@pytest.mark.parametrize("chart", charts()[3::8], ids=lambda chart: chart.id)
def test_hints_alone_finish_a_chart_within_its_grade(chart):
    marks, drawn = marks_of_solution(chart), {}
    within = GRADES[: GRADES.index(chart.grade) + 1]
    allowed = {each.name for each in genre_of(chart).techniques.listed if each.grade in within}
    while steps := hint(chart, position_of(chart.genre, drawn)):
        assert_true_of(steps, marks)
        assert {step.technique for step in steps} <= allowed
        assert not newly_drawn(steps[:-1], drawn)
        assert newly_drawn(steps[-1:], drawn)
        drawn |= newly_drawn(steps, drawn)
    assert drawn == {edge: n for edge, n in marks.items() if n}


def test_a_hint_leaves_out_what_its_move_does_not_rest_on():
    # There are three 1s, and the move rests on one of them.
    grid = [[2, 0, 1, 0, 2], [0] * 5, [2, 0, 5, 0, 4], [0] * 5, [1, 0, 4, 0, 1]]
    steps = hint(Puzzle("hashi", grid))
    assert [(step.technique, step.cells[0]) for step in steps] == [
        ("room-for-one", (0, 2)),
        ("overflow", (0, 0)),
    ]


def test_the_position_defaults_to_the_puzzles_own():
    solved = replace(CORNER, position={"bridges": SOLUTION})
    assert hint(solved) == ()
    assert hint(solved, {"bridges": []}) == hint(CORNER) != ()


def test_one_bridge_means_at_least_one():
    steps = hint(CORNER, {"bridges": [[0, 0, 0, 3, 1], [0, 0, 2, 0, 1]]})
    assert steps[-1].sets == ((0, 0, 0, 3, 2, 2),)


def test_too_many_bridges_are_a_mistake():
    (step,) = hint(CORNER, {"bridges": [[0, 0, 2, 0, 2]]})
    assert (step.technique, step.cells) == ("mistake", ((0, 0), (2, 0)))
    assert step.text == (
        "The solution has fewer than two bridges between the 3 at (0, 0) and the 1 at (2, 0)."
    )


def test_wrong_walls_are_counted():
    (step,) = hint(charts()[0], {"walls": [[0, 0, 0, 1], [0, 1, 0, 2], [0, 0, 1, 0]]})
    assert step.sets == ((0, 0, 0, 1, 0),)
    assert step.text == (
        "The wall between (0, 0) and (0, 1) is not part of the solution, "
        "and it is one of 2 mistakes on the board."
    )


def test_uniqueness_is_never_assumed():
    ring = puzzle_of(MULTIPLE)
    assert set(bounds_after(explained(ring).steps).values()) == {(1, 2)}
    once_round = [[0, 0, 0, 2, 1], [0, 0, 2, 0, 1], [0, 2, 2, 2, 1], [2, 0, 2, 2, 1]]
    assert hint(ring, {"bridges": once_round}) == ()


def test_a_broken_rule_is_named_where_there_is_no_one_solution_to_go_by():
    steps = hint(puzzle_of(MULTIPLE), {"bridges": [[0, 0, 0, 2, 2], [0, 0, 2, 0, 2]]})
    assert [(step.technique, step.text) for step in steps] == [
        ("contradiction", "The 3 at (0, 0) has four bridges, which is too many.")
    ]


@pytest.mark.parametrize(
    "position",
    [{"walls": []}, {"bridges": [[0, 3, 2, 0, 1]]}, {"bridges": [[0, 0, 0, 3]]}, [], "bridges"],
)
def test_a_position_that_cannot_be_drawn_is_refused(position):
    with pytest.raises(InvalidPuzzleError):
        hint(CORNER, position)


def test_a_hint_on_a_puzzle_without_a_solution_gives_the_cause():
    (step,) = hint(Puzzle("hashi", [[1, 0, 2]]))
    assert (step.technique, step.cells, step.sets) == ("contradiction", ((0, 2), (0, 0)), ())
    assert step.text.startswith("The puzzle has no solution: the numbers have an odd sum")


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_hints_end_in_a_contradiction_just_where_there_is_no_solution(genre):
    random = Random(1)
    for _ in range(300):
        grid = [[random.choice([0, 0, 0, 0, 1, 2, 3, -1]) for _ in range(4)] for _ in range(3)]
        grid[0][0] = 2
        puzzle = Puzzle(genre, grid)
        last = [step.technique for step in hint(puzzle)[-1:]]
        assert (last == ["contradiction"]) == (not oracle.solutions(record_of(puzzle), 1)), grid


@pytest.mark.parametrize("grid", [[[1, 0, 2]], [[4, 0, 1], [0, 0, 0], [1, 0, 0]]])
def test_a_lane_to_an_island_that_cannot_take_the_bridges_is_not_said_to_have_room(grid):
    first, *_, last = explained(Puzzle("hashi", grid)).steps
    assert "could get them only from the 1 at" in first.text
    assert last.text.endswith("has two bridges, which is too many.")


def test_steps_can_be_pickled_and_not_changed():
    steps = explained(charts()[-1]).steps
    assert pickle.loads(pickle.dumps(steps)) == steps
    with pytest.raises(AttributeError):
        steps[0].text = ""


def test_running_out_of_time():
    with pytest.raises(OutOfTimeError):
        hint(puzzle_of(slow()), {"bridges": [[5, 5, 5, 6, 1]]}, timeout=0.05)
    found = explain_within(puzzle_of(slow()), Budget(0.05))
    assert (found.verdict, found.finished, found.message) == ("timeout", False, "time ran out")


@pytest.mark.parametrize("stretch", [1, 7, 10_000])
@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_a_solve_is_whole_however_it_is_cut_into_stretches(genre, stretch, monkeypatch):
    monkeypatch.setattr(moves, "_STRETCH", stretch)
    (puzzle,) = generate(genre, "16x16", grade="expert", seed=1)
    assert_complete(explained(puzzle).steps, marks_of_solution(puzzle))


def test_a_solve_leaves_out_narrowing_that_leads_nowhere(monkeypatch):
    (puzzle,) = generate("sashikazune", "12x12", grade="expert", seed=1)
    told = explained(puzzle).steps
    monkeypatch.setattr(moves, "_STRETCH", 1)
    assert len(told) < 0.9 * len(explained(puzzle).steps)
