"""A puzzle with another limit than two bridges: in play, in the editor and as text."""

import json

import pytest

from hashigane import Puzzle, solve
from hashigane._puzzle import marks_of_solution
from hashigane_app.draw.terminal import TextCanvas
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.editor.draft import ClueGrid, Draft
from hashigane_app.play.intents import MouseButton
from tests.app.play.player import FOURS, TOP_LEFT, Player, board

HASHI = GENRE_PARTS["hashi"]


@pytest.mark.parametrize("limit", [1, 2, 3, 4])
def test_clicks_cycle_up_to_the_limit(limit):
    player, seen = Player(board("hashi", "?.?.1", max_bridges=limit)), []
    for _ in range(limit + 1):
        player.click((0, 1))
        seen.append(player.values.get(TOP_LEFT, 0))
    assert seen == [*range(1, limit + 1), 0]
    player.click((0, 1), button=MouseButton.RIGHT)
    assert player.values == {TOP_LEFT: limit}


def test_a_board_of_four_bridges_is_locked_auto_completed_and_finished():
    player, solution = Player(FOURS), solve(FOURS).solution
    player.hold((0, 0))
    assert player.values == {row[:4]: row[4] for row in solution if row[:2] == (0, 0)}
    for *lane, bridges in solution:
        player.build(*[lane] * (bridges - player.values.get(tuple(lane), 0)))
    assert player.view.outcome


@pytest.mark.parametrize(
    ("unicode", "text"),
    [
        (True, "(7)≣≣(11)≡(3)\n│││  │║│\n"),
        (False, "(7)##(11)E(3)\n|||  |H|\n"),
    ],
)
def test_the_terminal_shows_each_bridge(unicode, text):
    puzzle = Puzzle("hashi", [[7, 11, 3], [3, 4, 0]], max_bridges=4)
    canvas = TextCanvas(lambda text, _: text, unicode=unicode)
    HASHI.terminal(canvas, puzzle, marks_of_solution(puzzle, solve(puzzle).solution), set(), set())
    assert canvas.text().startswith(text)


def test_paper_states_the_limit():
    assert HASHI.paper.remark(FOURS) == "Up to 4 bridges in a lane"
    assert "unless the puzzle says otherwise" in HASHI.paper.rules([FOURS])[0]
    assert "unless" not in HASHI.paper.rules([HASHI.paper.example])[0]


def test_a_lower_limit_turns_high_numbers_into_unknowns_until_it_is_undone():
    draft = Draft(ClueGrid.of(FOURS))
    draft.edit(draft.clue_grid.with_limit(2))
    lowered = tuple(tuple(-1 if clue > 8 else clue for clue in row) for row in FOURS.grid)
    assert draft.clue_grid.puzzle == Puzzle("hashi", lowered)
    draft = Draft.from_data(json.loads(json.dumps(draft.to_data())))
    draft.undo()
    assert (draft.clue_grid.puzzle, draft.clue_grid.highest_clue) == (FOURS, 16)


def test_a_stored_draft_that_states_no_limit_has_two():
    data = {"genre": "hashi", "title": "", "sheet": [2, 1, None, [[0, 0, 8]]]}
    assert Draft.from_data(data).clue_grid.puzzle == Puzzle("hashi", [[8, 0]])
