import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hashigane import Puzzle
from hashigane_app.play.editor.draft import Draft, Sheet

SIDES = st.integers(1, 6)
CLUES = st.dictionaries(st.tuples(st.integers(0, 5), st.integers(0, 5)), st.integers(-1, 8))


def stored(draft):
    return json.loads(json.dumps(draft.to_data()))


@given(st.lists(st.tuples(SIDES, SIDES, CLUES), max_size=8))
@settings(derandomize=True, deadline=None, max_examples=60)
def test_history_leads_back_and_forth_through_the_store(edits):
    draft = Draft(Sheet.blank("hashi", 4, 4), "Harbour")
    sheets = [draft.sheet]
    for width, height, clues in edits:
        draft.edit(draft.sheet.resized(width, height).with_clues(clues))
        if draft.sheet != sheets[-1]:
            sheets.append(draft.sheet)
    for step, expected in ((Draft.undo, sheets[-2::-1]), (Draft.redo, sheets[1:])):
        for sheet in expected:
            draft = Draft.from_data(stored(draft))
            step(draft)
            assert draft.sheet == sheet
    assert (draft.title, draft.can_redo) == ("Harbour", False)


def test_a_sheet_is_its_puzzle():
    puzzle = Puzzle("sashikazune", [[0, -1, 12], [3, 0, 0]], max_numbers=3)
    assert Sheet.of(puzzle).puzzle == puzzle


def test_an_empty_sea_is_no_puzzle_but_an_empty_grid_is():
    assert Sheet.blank("hashi", 3, 3).puzzle is None
    assert Sheet.blank("sashikazune", 3, 2).puzzle.grid == ((0, 0, 0), (0, 0, 0))


def test_the_size_stays_within_the_limits():
    sheet = Sheet.blank("hashi", 3, 3).resized(0, 999)
    assert (sheet.width, sheet.height) == (1, 256)


GOOD = stored(Draft(Sheet.of(Puzzle("hashi", [[1, 1]]))))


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
    assert (draft.sheet.puzzle.grid, draft.can_undo) == (((1, 1),), False)
