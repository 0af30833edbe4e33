import pytest

from hashigane import Puzzle, generate, grade
from hashigane._core.budget import Budget
from hashigane._make import Aims, missing_images, rework, trim
from hashigane._make.repair import changed, changes_between, clues_of
from tests import oracle
from tests.boards import record_of
from tests.engine.make.looks import places
from tests.engine.make.test_to_order import HEART

GENRES = [("hashi", "11x11"), ("sashikazune", "8x8")]


def reworked(draft, aims, seen=()):
    puzzle = rework(draft, aims, Budget(), seen)
    assert oracle.verdict(record_of(puzzle)) == "unique"
    return puzzle


def test_a_heart_of_unknowns_gets_no_number_outside_it():
    assert places(reworked(HEART, Aims())) == places(HEART)


@pytest.mark.parametrize(("genre", "size"), GENRES)
def test_keeping_places_changes_numbers_near_a_slip(genre, size):
    (source,) = generate(genre, size, grade="medium", seed=1)
    draft = changed(source, dict.fromkeys(sorted(places(source))[:2], 8))
    puzzle = reworked(draft, Aims(keeps_places=True))
    assert places(puzzle) == places(source)
    assert len(changes_between(draft, puzzle)) <= 12 < len(places(source))


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("genre", "size"), GENRES)
def test_a_proper_puzzle_is_brought_to_a_grade(genre, size, level):
    (source,) = generate(genre, size, grade="medium", seed=1)
    puzzle = reworked(source, Aims(keeps_places=True, grade=level))
    assert (places(puzzle), grade(puzzle)) == (places(source), level)


@pytest.mark.parametrize(
    "draft",
    [
        Puzzle("hashi", [[2, 0, 3, 0, 0], [0] * 5, [0, 0, 1, 0, 0]]),
        Puzzle("sashikazune", [[1, 0, 0, 0, 0], [0, 0, 0, 2, 0], *[[0] * 5] * 3]),
        Puzzle("sashikazune", [[0] * 6] * 6, max_numbers=3),
    ],
)
def test_symmetry_is_completed(draft):
    puzzle = reworked(draft, Aims(symmetry="rotational"))
    assert not missing_images(puzzle, "rotational")
    assert puzzle.max_numbers == draft.max_numbers


@pytest.mark.parametrize("draft", [HEART, Puzzle("hashi", [[3, 0, 0, 0, 3], [0] * 5] * 2)])
def test_each_further_proposal_is_another(draft):
    seen = []
    for _ in range(4):
        seen.append(reworked(draft, Aims(), seen))
    assert len(set(seen)) == 4


def test_places_that_hold_no_puzzle_get_no_proposal():
    assert rework(Puzzle("hashi", [[1, 0], [0, 1]]), Aims(keeps_places=True), Budget()) is None


def test_running_out_of_time_gives_no_proposal():
    assert rework(HEART, Aims(grade="expert"), Budget(0)) is None


def test_trimming_keeps_to_the_symmetry_and_the_grade():
    (full,) = generate("sashikazune", "8x8", grade="easy", symmetry="mirror", clues="28-32", seed=1)
    trimmed, _ = trim(full, Budget(), "mirror", "easy")
    assert clues_of(trimmed).items() < clues_of(full).items()
    assert (missing_images(trimmed, "mirror"), grade(trimmed)) == ([], "easy")
