from hashlib import sha256

import pytest

from hashigane import GenerationError, OutOfTimeError, UsageError, generate, grade, solve
from hashigane._core.budget import Budget
from hashigane._make.generate import make_puzzle
from hashigane._make.request import PuzzleRequest
from tests import oracle
from tests.boards import images, record_of
from tests.engine.deduction.judging import GRADES

GENRES = ["hashi", "sashikazune"]


@pytest.mark.parametrize("level", GRADES)
@pytest.mark.parametrize(
    ("genre", "size"),
    [
        ("hashi", (7, 7)),
        ("hashi", (13, 6)),
        ("sashikazune", (4, 4)),
        ("sashikazune", (6, 6)),
        ("sashikazune", (5, 8)),
    ],
)
def test_the_oracle_agrees_that_they_are_unique(genre, size, level):
    for puzzle in generate(genre, size, grade=level, count=4, seed=1, jobs=1):
        assert (puzzle.width, puzzle.height) == size
        assert puzzle.grade == grade(puzzle) == level
        assert oracle.verdict(record_of(puzzle)) == "unique"


@pytest.mark.parametrize("level", GRADES)
@pytest.mark.parametrize(
    ("genre", "size"),
    [
        ("hashi", (60, 60)),
        ("hashi", (5, 60)),
        ("hashi", (60, 5)),
        ("sashikazune", (30, 30)),
        ("sashikazune", (4, 30)),
        ("sashikazune", (30, 4)),
    ],
)
def test_the_limits_of_size(genre, size, level):
    (puzzle,) = generate(genre, size, grade=level, seed=1)
    assert (puzzle.width, puzzle.height) == size
    assert puzzle.grade == grade(puzzle) == level


@pytest.mark.parametrize(("genre", "size"), [("hashi", "5x5"), ("sashikazune", "4x4")])
def test_without_a_grade_the_smallest_board_gives_a_true_mixture(genre, size):
    puzzles = generate(genre, size, count=60, seed=1, jobs=1)
    assert all(puzzle.grade == grade(puzzle) for puzzle in puzzles)
    assert len({puzzle.grade for puzzle in puzzles}) > 1
    assert len({str(min(images(puzzle.grid))) for puzzle in puzzles}) == 60


@pytest.mark.parametrize(("genre", "size"), [("hashi", "9x7"), ("sashikazune", "4x4")])
def test_any_number_of_jobs_gives_the_same_puzzles(genre, size):
    """At 4x4 some of so many are repeats, and have to be replaced."""
    one, *several = (
        generate(genre, size, grade="medium", count=150, seed=7, jobs=jobs) for jobs in (1, 2, 5)
    )
    assert several == [one, one]
    assert generate(genre, size, grade="medium", count=3, seed="7") == one[:3]


@pytest.mark.parametrize(
    ("genre", "digest"), [("hashi", "086782e5ecdec1fe"), ("sashikazune", "e084f9ec233332d7")]
)
def test_a_seed_gives_the_same_puzzles_on_every_machine(genre, digest):
    """A change to these puzzles needs a new version."""
    made = [generate(genre, size, grade=g, seed=1)[0] for size in ("7x8", "13x12") for g in GRADES]
    assert sha256(str([puzzle.grid for puzzle in made]).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("seeds", [(1, 2), (None, None)])
def test_other_seeds_give_other_puzzles(seeds):
    first, second = (generate("hashi", "15x15", grade="easy", seed=seed) for seed in seeds)
    assert first != second


@pytest.mark.parametrize("size", ["5x5", "10x8"])
def test_sashikazune_mixes_arms_blank_blocks_and_numbers_inside_arms(size):
    for puzzle in generate("sashikazune", size, count=20, seed=1, jobs=1):
        blocks = {}
        for r, row in enumerate(solve(puzzle).solution):
            for c, name in enumerate(row):
                blocks.setdefault(name, {})[r, c] = puzzle.grid[r][c]
        arms = {len({cell[axis] for cell in block}) for block in blocks.values() for axis in (0, 1)}
        assert min(arms) == 2
        assert max(arms) >= 4
        assert not all(any(block.values()) for block in blocks.values())
        assert any(
            number and ({(r - 1, c), (r + 1, c)} <= set(b) or {(r, c - 1), (r, c + 1)} <= set(b))
            for b in blocks.values()
            for (r, c), number in b.items()
        )


def test_a_grade_that_the_size_cannot_hold_is_refused():
    with pytest.raises(GenerationError, match="found no expert 5x5 Hashi puzzle; try a larger"):
        generate("hashi", "5x5", grade="expert", seed=1)


def test_so_are_more_puzzles_than_there_are(monkeypatch):
    monkeypatch.setattr("hashigane._make.generate._MOST_REPEATS", 1)
    with pytest.raises(GenerationError, match=r"found only \d+ different \w+ 4x4 Sashikazune"):
        generate("sashikazune", "4x4", grade="medium", count=10**9, seed=1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"size": "4x9"}, "from 5x5 to 60x60, not at 4x9"),
        ({"size": (9, 61)}, "from 5x5 to 60x60, not at 9x61"),
        ({"genre": "sashikazune", "size": "3x9"}, "from 4x4 to 30x30"),
        ({"genre": "sashikazune", "size": "9x31"}, "from 4x4 to 30x30"),
        ({"size": "9"}, "a width and a height"),
        ({"size": (9.5, 9)}, "a width and a height"),
        ({"size": None}, "a width and a height"),
        ({"grade": "extreme"}, "one of easy, medium, hard, expert"),
        ({"count": 0}, "count"),
        ({"jobs": -1}, "jobs"),
    ],
)
def test_wrong_arguments(changes, message):
    with pytest.raises(UsageError, match=message):
        generate(**{"genre": "hashi", "size": "9x9"} | changes)


@pytest.mark.parametrize("genre", GENRES)
def test_one_puzzle_under_a_budget(genre):
    made = make_puzzle(PuzzleRequest.of(genre, (9, 9), "hard", 3), Budget())
    assert [made] == generate(genre, "9x9", grade="hard", seed=3)
    with pytest.raises(OutOfTimeError):
        make_puzzle(PuzzleRequest.of(genre, (30, 30), "expert", 3), Budget(0.001))
