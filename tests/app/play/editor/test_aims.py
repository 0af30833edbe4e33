import json

import pytest

from hashigane import Grade, Puzzle, charts, grade, solve
from hashigane._core.budget import Budget
from hashigane._make import Aims, missing_images
from hashigane_app.play.editor.draft import ClueGrid, Draft
from hashigane_app.play.editor.path import SolvingPath
from hashigane_app.play.intents import Command
from tests.app.play.editor.test_session import Bench
from tests.engine.make.test_to_order import HEART


def bench_with(clue_grid, **aims):
    bench = Bench(clue_grid)
    bench.editor.set_aims(Aims(**aims))
    bench.think()
    return bench


def test_clues_come_move_and_go_with_their_images():
    sea = bench_with(ClueGrid.blank("hashi", 7, 5), symmetry="both")
    sea.editor.type_text("3")
    assert sea.clues == {(0, 0): 3, (0, 6): -1, (4, 0): -1, (4, 6): -1}
    sea.editor.cursor = (4, 6)
    sea.editor.set_clue(2)
    sea.drag((0, 0), (1, 1))
    assert sea.clues == {(1, 1): 3, (1, 5): -1, (3, 1): -1, (3, 5): 2}
    sea.drag((1, 1), (2, 1))
    assert sea.clues == {(2, 1): 3, (2, 5): -1}
    sea.send(Command.CLEAR_SELECTION)
    assert sea.clues == {}
    sea.send(Command.UNDO)
    assert len(sea.clues) == 2


def test_a_blank_grid_gets_a_whole_puzzle_to_its_aims():
    sea = bench_with(ClueGrid.blank("hashi", 9, 9).with_limit(3), symmetry="mirror", grade="hard")
    sea.send(Command.HINT)
    assert sea.think().title == "Make a puzzle"
    sea.send(Command.SELECT_DOWN)
    sea.think()
    puzzle = sea.editor.puzzle
    assert (grade(puzzle), puzzle.max_bridges, missing_images(puzzle, "mirror")) == ("hard", 3, [])
    assert sea.editor.rework_title is None


def test_another_proposal_keeps_the_places_and_the_grade():
    bench = bench_with(ClueGrid.of(HEART), keeps_places=True, grade=Grade.MEDIUM)
    proposed = set()
    for _ in range(3):
        bench.send(Command.HINT)
        assert "graded medium" in bench.think().text
        assert bench.editor.shown.clues.keys() == bench.clues.keys()
        proposed.add(bench.editor.shown.grid)
    assert len(proposed) == 3
    bench.send(Command.SELECT_DOWN)
    bench.think()
    assert not bench.editor.can_trim
    bench.editor.set_aims(Aims(grade=Grade.EASY))
    assert bench.editor.rework_title == "Make it easy"


def test_the_last_proposal_stays_when_there_is_no_other(monkeypatch):
    bench = bench_with(ClueGrid.of(HEART))
    bench.send(Command.HINT)
    before = bench.think()
    monkeypatch.setattr("hashigane_app.play.editor.advice.rework", lambda *_: None)
    bench.send(Command.HINT)
    assert (bench.think(), bench.notices) == (before, ["No other proposal was found."])


@pytest.mark.parametrize(
    ("stored", "aims"),
    [
        (Aims("mirror", True, Grade.HARD), Aims("mirror", True, Grade.HARD)),
        (["spiral", False, None], Aims()),
        (None, Aims()),
    ],
)
def test_aims_are_stored_with_the_draft(stored, aims):
    draft = Draft(ClueGrid.of(HEART))
    draft.aims = stored
    assert Draft.from_data(json.loads(json.dumps(draft.to_data()))).aims == aims


def test_the_path_steps_from_insight_to_insight_and_ends_in_the_solution():
    chart = next(each for each in charts() if (each.genre, each.grade) == ("hashi", "hard"))
    path = SolvingPath(chart, Budget())
    whole = {row[:4]: row[4] for row in solve(chart).solution}
    assert path.drawn() == whole
    assert f"The first comes at step {path.insights[0]}." in path.summary
    levels = []
    for order, _ in enumerate(path.insights, 1):
        path.next_insight()
        levels.append(path.step.level)
        assert path.numbered_cells() == {path.step.cells[0]: str(order)}
        assert path.drawn() != whole
    assert (min(levels) > 0, max(levels)) == (True, 2)
    path.next_insight()
    assert path.position == 0


def test_the_path_of_an_ambiguous_draft_says_why_it_stops():
    path = SolvingPath(Puzzle("hashi", [[3, 0, 3], [0, 0, 0], [3, 0, 3]]), Budget())
    assert "more than one solution" in path.summary
