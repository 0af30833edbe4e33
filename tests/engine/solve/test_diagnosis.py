from random import Random

import hashigane as hg
from hashigane._core import Budget
from hashigane._solve import decide, diagnose, places_in

TWO_FAULTS = hg.parse("9x9m2:4b3b1a4i4b3a5a2g1a5b1b4a2a4b4b4a6l4a2c4a3a1a4a5")


def diagnosed(puzzle):
    return diagnose(puzzle, decide(puzzle, Budget()), Budget())


def test_the_conflict_is_the_one_that_the_message_blames():
    found = diagnosed(TWO_FAULTS)
    assert "the island at (0, 8) cannot be filled" in found.message
    assert found.conflict == ((0, 6), (0, 8))


def test_words_and_pictures_name_the_same_cells():
    random, named = Random(1), 0
    for index in range(400):
        grid = [[random.choice([0, 0, 0, 1, 2, 3, 4, 5, -1]) for _ in range(4)] for _ in range(4)]
        grid[0][0] = 2
        puzzle = hg.Puzzle(("hashi", "sashikazune")[index % 2], grid)
        found, explained = diagnosed(puzzle), hg.explain(puzzle)
        if found.conflict:
            named += bool(places_in(found.message or ""))
            assert {*places_in(found.message or "")} <= {*found.conflict}, grid
        for step in explained.steps[-1:]:
            assert {*places_in(explained.message or "")} <= {*step.cells}, grid
    assert named > 100
