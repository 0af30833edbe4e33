"""The library takes the forms of an argument that a script has at hand, and names any other."""

import json
from pathlib import Path

import numpy as np
import pytest

import hashigane as hg
from tests.engine.formats.samples import BLOCKS, GAME_ID, GRID, PACKED

PUZZLE = hg.parse(GAME_ID)


def test_parse_takes_a_record_that_is_already_decoded():
    chart = hg.charts()[0]
    parsed = hg.parse(json.loads(hg.dump(chart)))
    assert (parsed, parsed.id, parsed.grade) == (chart, chart.id, chart.grade)


def test_a_record_may_hold_arrays_and_leave_its_genre_to_the_caller():
    record = {"Grid": np.array(GRID), "position": {"bridges": np.array([[0, 0, 0, 3, 1]])}, 7: 0}
    parsed = hg.parse(record, genre="hashi")
    assert (parsed, parsed.position) == (PUZZLE, {"bridges": ((0, 0, 0, 3, 1),)})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_parse_takes_the_bytes_of_a_file(encoding):
    parsed = hg.parse(f"Hashi für Zoë\r\n{PACKED}".encode(encoding))
    assert (parsed, parsed.id) == (PUZZLE, "Hashi für Zoë")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (None, "not NoneType"),
        (Path("a.txt"), "`read` takes a path"),
        (GRID, "give genre="),
        ({"genre": "hashi"}, 'no "grid"'),
        (b"", "no puzzle"),
    ],
)
def test_parse_names_what_is_wrong_with_its_argument(value, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        hg.parse(value)


@pytest.mark.parametrize("form", [tuple, list, np.array])
@pytest.mark.parametrize("puzzle", [PUZZLE, hg.Puzzle("sashikazune", BLOCKS)], ids=repr)
def test_check_takes_a_solution_in_the_place_of_a_position(puzzle, form):
    assert hg.check(puzzle, form(hg.solve(puzzle).solution)).solved


def test_a_check_is_true_only_when_solved():
    assert hg.check(PUZZLE, solution=hg.solve(PUZZLE).solution)
    assert not hg.check(PUZZLE)


def test_solve_many_refuses_a_single_puzzle():
    with pytest.raises(hg.UsageError, match="list of puzzles, not Puzzle"):
        hg.solve_many(PUZZLE)


def test_a_size_may_be_an_array():
    assert hg.generate("hashi", np.array([7, 5]), seed=1) == hg.generate("hashi", "7x5", seed=1)


@pytest.mark.parametrize("size", [7, np.array(7), {5, 7}, (5, 5, 5)], ids=repr)
def test_a_size_is_a_pair(size):
    with pytest.raises(hg.UsageError, match="a width and a height"):
        hg.generate("hashi", size)
