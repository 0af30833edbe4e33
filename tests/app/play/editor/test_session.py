import pytest

from hashigane import Puzzle, Verdict
from hashigane._core.budget import Budget
from hashigane_app.play.editor.analysis import examine, glance
from hashigane_app.play.editor.draft import ClueGrid, Draft
from hashigane_app.play.editor.session import Editor
from hashigane_app.play.intents import (
    Arrow,
    Command,
    Direction,
    EditSide,
    MouseButton,
    PointerDown,
    PointerMove,
    PointerUp,
)

# A ring of four that has two solutions, and a tail that is forced.
AMBIGUOUS = Puzzle("hashi", [[3, 0, 4, 0, 1], [0] * 5, [3, 0, 3, 0, 0]])


class Job:
    def __init__(self, queue, work, done):
        self.work, self.done = work, done
        self.cancel = lambda: self in queue and queue.remove(self)


class Bench:
    """An editor whose background work waits until it is asked for."""

    def __init__(self, clue_grid):
        self.time, self.queue, self.notices, self.saves = 0.0, [], [], 0
        self.editor = Editor(Draft(clue_grid, "Title"), lambda: self.time, self, self)

    def start(self, work, done, failed, timeout):
        self.queue.append(Job(self.queue, work, done))
        return self.queue[-1]

    def think(self):
        while self.queue:
            job = self.queue.pop(0)
            job.done(job.work(Budget(60)))
        return self.editor.status

    def on_edit(self, before):
        self.saves += 1

    def on_notice(self, text):
        self.notices.append(text)

    def send(self, *intents):
        for intent in intents:
            self.editor.handle(intent)

    def drag(self, start, end, button=MouseButton.LEFT):
        start, end = map(self.editor.layout.centre_of, (start, end))
        self.send(PointerDown(*start, button), PointerMove(*end), PointerUp(*end, button))

    @property
    def clues(self):
        return self.editor.clue_grid.clues


@pytest.fixture
def sea():
    return Bench(ClueGrid.blank("hashi", 5, 3))


def test_buttons_go_round_every_clue(sea):
    seen = []
    for _ in range(10):
        sea.send(Command.SELECT_DOWN)
        seen.append(sea.clues.get((0, 0)))
    assert seen == [1, 2, 3, 4, 5, 6, 7, 8, -1, None]
    sea.send(EditSide(Direction.DOWN), EditSide(Direction.DOWN))
    assert (sea.clues, sea.saves) == ({(0, 0): 8}, 12)


def test_the_cursor_stops_at_the_frame_and_follows_an_undo(sea):
    sea.send(Arrow(Direction.UP), Command.SELECT_DOWN, *[Arrow(Direction.DOWN)] * 9)
    assert sea.editor.cursor == (2, 0)
    sea.send(Command.UNDO)
    assert (sea.editor.cursor, sea.clues) == ((0, 0), {})


def test_the_mouse_selects_raises_moves_and_erases(sea):
    sea.drag((1, 1), (1, 1))
    assert sea.clues == {}
    sea.drag((1, 1), (1, 1))
    sea.drag((1, 1), (2, 4))
    assert sea.clues == {(2, 4): 1}
    sea.drag((2, 4), (2, 4), MouseButton.RIGHT)
    assert sea.clues == {}


def test_quick_digits_make_one_number_and_one_undo_step():
    bench = Bench(ClueGrid.blank("sashikazune", 12, 3))
    bench.editor.type_text("12")
    assert bench.clues == {(0, 0): 12}
    bench.send(Command.UNDO)
    assert bench.clues == {}
    bench.editor.type_text("1")
    bench.time += 2
    bench.editor.type_text("2")
    assert bench.clues == {(0, 0): 2}
    bench.editor.type_text("13")
    assert bench.clues == {(0, 0): 3}
    bench.editor.type_text("?1")
    assert bench.clues == {(0, 0): 1}


def test_an_island_of_nine_is_refused(sea):
    sea.editor.type_text("9")
    assert (sea.clues, sea.notices) == ({}, ["Numbers here go up to 8."])


def test_shrinking_drops_clues_until_it_is_undone():
    bench = Bench(ClueGrid.of(AMBIGUOUS))
    bench.editor.cursor = (2, 4)
    bench.editor.edit(bench.editor.clue_grid.resized(3, 2))
    assert (len(bench.clues), bench.editor.cursor, bench.editor.layout.columns) == (2, (1, 2), 3)
    bench.send(Command.UNDO)
    assert bench.editor.puzzle == AMBIGUOUS


def test_the_verdict_follows_the_edits_and_stale_work_is_cancelled(sea):
    assert sea.think().title == "Blank"
    sea.editor.type_text("2")
    assert sea.think().verdict is Verdict.UNSOLVABLE
    sea.send(Arrow(Direction.RIGHT), Command.SELECT_DOWN, Command.SELECT_DOWN)
    assert (sea.editor.status.title, len(sea.queue)) == ("Checking…", 1)
    assert sea.think() == ("One solution", "Its grade is easy, and its rating 1.", Verdict.UNIQUE)
    assert (sea.editor.puzzle.id, sea.editor.puzzle.grade) == ("Title", "easy")


def test_an_ambiguous_puzzle_shows_what_is_forced_and_what_is_not():
    bench = Bench(ClueGrid.of(AMBIGUOUS))
    assert bench.think().text == "They differ on 4 dotted lanes."
    analysis = bench.editor.advice.analysis
    assert analysis.forced == {(0, 2, 0, 4): 1}
    assert set(analysis.undecided) == {(0, 0, 0, 2), (0, 0, 2, 0), (0, 2, 2, 2), (2, 0, 2, 2)}


def test_an_impossible_puzzle_shows_the_clues_in_conflict():
    bench = Bench(ClueGrid.of(Puzzle("sashikazune", [[1, 0, 0], [0, 9, 0]])))
    bench.think()
    assert bench.editor.advice.analysis.conflict == ((1, 1),)


@pytest.mark.parametrize(
    ("grid", "cut_off"),
    [
        ([[1, 0, 1, 0], [0, 0, 0, 0], [0, 0, 0, 2]], {(2, 3)}),
        ([[1, 0, 0], [0, 0, 1]], {(0, 0)}),  # the one that the message names
        ([[0, 2]], {(0, 1)}),
    ],
)
def test_where_no_numbers_would_help_the_islands_that_are_cut_off_are_shown(grid, cut_off):
    bench = Bench(ClueGrid.of(Puzzle("hashi", grid)))
    bench.think()
    assert set(bench.editor.advice.analysis.conflict) == cut_off


def test_the_fixes_of_an_impossible_puzzle_are_offered_one_by_one():
    puzzle = Puzzle("hashi", [[1, 0, 2]])
    bench = Bench(ClueGrid.of(puzzle))
    assert bench.think().text.endswith("One changed clue can fix it, in 2 ways.")
    for title, row in (("Fix 1 of 2", (2, 0, 2)), ("Fix 2 of 2", (1, 0, 1))):
        bench.send(Command.HINT)
        assert (bench.think().title, bench.editor.shown.puzzle.grid) == (title, (row,))
    bench.editor.accept()
    assert bench.think().title == "One solution"


def test_nothing_is_called_forced_without_proof():
    puzzle = Puzzle("sashikazune", [[0] * 40] * 40)
    analysis = examine(puzzle, glance(puzzle, Budget(60)).result, Budget(0))
    assert (analysis.is_complete, analysis.forced) == (False, {})


def test_a_proposal_waits_to_be_accepted_and_is_one_undo_step():
    bench = Bench(ClueGrid.of(AMBIGUOUS))
    editor = bench.editor
    bench.think()
    bench.send(Command.HINT)
    assert bench.think().title == "Make unique"
    assert editor.shown != editor.clue_grid == ClueGrid.of(AMBIGUOUS)
    bench.send(Command.SELECT_DOWN)
    assert bench.think().title == "One solution"
    bench.send(Command.UNDO)
    assert editor.puzzle == AMBIGUOUS


@pytest.mark.parametrize("intent", [Command.BACK, Command.CLEAR_SELECTION])
def test_back_or_an_edit_stops_the_search(intent):
    bench = Bench(ClueGrid.of(AMBIGUOUS))
    bench.think()
    bench.send(Command.HINT, intent)
    bench.think()
    assert not bench.editor.is_advising


def test_a_proposal_comes_with_its_solution_and_its_grade():
    bench = Bench(ClueGrid.of(Puzzle("hashi", [[1, 0, 2]])))
    bench.think()
    bench.send(Command.HINT)
    assert bench.think().text == "Change 1 island: one solution, graded easy and rated 1."
    proposal = bench.editor.advice.proposal
    assert proposal.analysis.forced == {(0, 0, 0, 2): proposal.clue_grid.clues[0, 0]}


def test_question_marks_get_their_numbers_only_from_the_one_solution():
    bench = Bench(ClueGrid.of(Puzzle("hashi", [[-1, 0, -1]])))
    bench.think()
    bench.editor.number_unknowns()
    assert bench.clues == {(0, 0): -1, (0, 2): -1}
    bench.editor.set_clue(2)
    bench.think()
    bench.editor.number_unknowns()
    assert bench.clues == {(0, 0): 2, (0, 2): 2}


def test_a_search_that_finds_nothing_says_so():
    bench = Bench(ClueGrid.blank("sashikazune", 4, 1))
    bench.think()
    bench.send(Command.HINT)
    bench.think()
    assert bench.notices == ["No change of clues was found that leaves one solution."]


def test_trim_until_every_clue_is_needed():
    bench = Bench(ClueGrid.of(Puzzle("sashikazune", [[1, 2, 0], [0, 0, 1]])))
    bench.think()
    bench.send(Command.HINT)
    assert bench.think().text.startswith("Remove ")
    bench.send(Command.SELECT_DOWN)
    bench.think()
    bench.send(Command.HINT)
    assert bench.think().verdict is Verdict.UNIQUE
    assert bench.notices == ["Every clue is needed."]
