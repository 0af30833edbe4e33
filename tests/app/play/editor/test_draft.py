import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hashigane import Puzzle
from hashigane_app.play.editor.draft import ClueGrid, Draft

SIDES = st.integers(1, 6)
CLUES = st.dictionaries(st.tuples(st.integers(0, 5), st.integers(0, 5)), st.integers(-1, 8))


def stored(draft):
    return json.loads(json.dumps(draft.to_data()))


@given(st.lists(st.tuples(SIDES, SIDES, CLUES), max_size=8))
@settings(derandomize=True, deadline=None, max_examples=60)
def test_history_leads_back_and_forth_through_the_store(edits):
    draft = Draft(ClueGrid.blank("hashi", 4, 4), "Harbour")
    grids = [draft.clue_grid]
    for width, height, clues in edits:
        draft.edit(draft.clue_grid.resized(width, height).with_clues(clues))
        if draft.clue_grid != grids[-1]:
            grids.append(draft.clue_grid)
    for step, expected in ((Draft.undo, grids[-2::-1]), (Draft.redo, grids[1:])):
        for clue_grid in expected:
            draft = Draft.from_data(stored(draft))
            step(draft)
            assert draft.clue_grid == clue_grid
    assert (draft.title, draft.can_redo) == ("Harbour", False)


def test_a_sheet_is_its_puzzle():
    puzzle = Puzzle("sashikazune", [[0, -1, 12], [3, 0, 0]], max_numbers=3)
    assert ClueGrid.of(puzzle).puzzle == puzzle


def test_an_empty_sea_is_no_puzzle_but_an_empty_grid_is():
    assert ClueGrid.blank("hashi", 3, 3).puzzle is None
    assert ClueGrid.blank("sashikazune", 3, 2).puzzle.grid == ((0, 0, 0), (0, 0, 0))


def test_the_size_stays_within_the_limits():
    clue_grid = ClueGrid.blank("hashi", 3, 3).resized(0, 999)
    assert (clue_grid.width, clue_grid.height) == (1, 256)


GOOD = stored(Draft(ClueGrid.of(Puzzle("hashi", [[1, 1]]))))


@pytest.mark.parametrize(
    "data",
    [
        None,
        [],
        GOOD | {"genre": "sudoku"},
        GOOD | {"sheet": [0, 1, None, []]},
        GOOD | {"sheet": [2, 1, None, [[0, 0, 9]]]},
        GOOD | {"sheet": [2, 1, None, [[0, "0", 1]]]},
        GOOD | {"genre": "sashikazune", "sheet": [2, 1, 0, []]},
    ],
)
def test_damaged_data_is_no_draft(data):
    assert Draft.from_data(data) is None


def test_a_damaged_history_does_not_cost_the_clues():
    draft = Draft.from_data(GOOD | {"undo": [["what"]]})
    assert (draft.clue_grid.puzzle.grid, draft.can_undo) == (((1, 1),), False)
