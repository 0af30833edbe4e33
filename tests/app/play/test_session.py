"""The clock, the finish, practice, Restart, Back, trials, and puzzles that are not unique."""

import pytest

from hashigane_app.play.clock import clock_text
from hashigane_app.play.intents import Command, EditSide, Hide, HideReason, MouseButton, Show
from hashigane_app.play.view import NOTE, Cue
from tests.app.play.player import (
    BLOCKS,
    CROSS,
    CROSS_SOLUTION,
    DOWN,
    EAST,
    RIGHT,
    TOP_LEFT,
    TOP_RIGHT,
    WEST,
    Player,
    SlowRunner,
    board,
)


@pytest.fixture
def player():
    return Player(CROSS)


@pytest.mark.parametrize(
    ("hide", "show"),
    [
        (Command.PAUSE, Command.PAUSE),
        (Command.PAUSE, Command.BACK),
        (Hide(HideReason.PAUSE), Command.SELECT_DOWN),
        (Hide(HideReason.NO_FOCUS), Show(HideReason.NO_FOCUS)),
        (Hide(HideReason.OTHER_SCREEN), Show(HideReason.OTHER_SCREEN)),
    ],
)
def test_the_clock_runs_exactly_while_the_board_can_be_seen(player, hide, show):
    player.do(Command.RULES)
    player.wait(5)
    player.do(hide, EditSide(RIGHT), Command.HINT)
    player.wait(100)
    assert player.view.hidden
    assert (player.values, player.view.inspection, player.view.question) == ({}, None, None)
    assert player.session.next_tick() is None
    player.do(show)
    player.wait(2)
    assert not player.view.hidden
    assert player.session.seconds == pytest.approx(7)


def test_regaining_the_focus_does_not_lift_a_pause(player):
    player.do(Command.PAUSE, Hide(HideReason.NO_FOCUS), Show(HideReason.NO_FOCUS))
    assert player.view.hidden == {HideReason.PAUSE}


def test_hiding_the_board_abandons_a_hold(player):
    player.press((0, 0))
    player.wait(1)
    player.do(Hide(HideReason.NO_FOCUS), Show(HideReason.NO_FOCUS))
    player.wait(2)
    assert player.values == {}


def test_times_read_as_minutes_and_hours():
    assert [clock_text(s) for s in (0, 187.9, 3765)] == ["0:00", "3:07", "1:02:45"]


def test_a_finished_board_is_read_only_and_its_clock_stands(player):
    player.wait(60)
    player.solve_cross()
    seconds = player.view.outcome.seconds
    player.build(WEST)
    player.hold((0, 0))
    player.do(Command.UNDO, Command.RESTART, Command.LOCK, Command.PAUSE, Hide(HideReason.NO_FOCUS))
    assert (player.values, player.score) == (CROSS_SOLUTION, (600, 3))
    assert (player.view.question, player.view.hidden) == (None, set())
    assert player.session.seconds == seconds == pytest.approx(60.3)


def test_replay_begins_a_practice_attempt_with_everything_its_own(player):
    player.do(Command.REPLAY)
    assert not player.view.practice
    player.hold((0, 0))
    player.solve_cross()
    player.session.take_changes()
    player.do(Command.REPLAY)
    assert player.session.take_changes().edges == CROSS_SOLUTION.keys()
    view = player.view
    assert (view.practice, view.aided, view.board.locked) == (True, False, set())
    assert (player.values, player.score, player.session.seconds) == ({}, (0, 3), 0)
    assert Command.UNDO not in view.available
    player.do(Command.HINT)
    assert player.view.hint, "practice has no time to lose, so nothing is asked"
    player.solve_cross()
    assert player.view.outcome.title == "Practice solved"


def test_restart_asks_clears_notes_too_keeps_the_clock_and_can_be_undone():
    player = Player(BLOCKS)
    player.do(EditSide(DOWN))
    player.drag((2, 2), (2, 3), button=MouseButton.RIGHT)
    player.ask(Command.SHOW_MISTAKES)
    drawn = {(0, 0, 1, 0): 1, (2, 2, 2, 3): NOTE}
    player.wait(9)
    player.do(Command.RESTART, Command.UNDO, Command.BACK)
    assert (player.values, player.view.question) == (drawn, None)
    player.do(Command.RESTART)
    player.select()
    assert (player.values, player.view.focus.selection, player.view.aided) == ({}, None, True)
    assert player.session.seconds == pytest.approx(9)
    player.do(Command.UNDO)
    assert player.values == drawn


def test_a_new_move_drops_what_was_undone(player):
    player.build(WEST)
    player.do(Command.UNDO)
    player.build(EAST)
    player.do(Command.REDO)
    assert player.values == {EAST: 1}


def test_back_does_the_first_thing_that_applies(player):
    player.select()
    player.ask(Command.HINT)
    player.do(Command.RULES, Command.RESTART)
    player.cues()
    for closed in range(5):
        view = player.view
        still_open = [view.question, view.hint, view.focus.selection, view.rules_open]
        assert list(map(bool, still_open)) == [False] * closed + [True] * (4 - closed)
        assert player.cues() == []
        player.do(Command.BACK)
    assert player.cues() == [Cue.LEAVE]


def test_the_view_is_replaced_only_when_it_changes(player):
    player.point((1, 1))
    view = player.view
    player.point((1.1, 1.1))
    player.wait(30)
    assert player.view is view
    player.point((0, 1))
    assert player.view is not view
    assert player.view.board is view.board
    player.click((0, 1))
    assert player.view.board is not view.board


def test_a_trial_is_drawn_apart_and_undo_stops_at_its_mark(player):
    player.build(WEST)
    player.do(Command.TRIAL)
    player.build(EAST, WEST)
    assert set(player.view.board.trial) == {EAST, WEST}
    player.do(*[Command.UNDO] * 5)
    assert (player.values, set(player.view.board.trial)) == ({WEST: 1}, set())


def test_a_trial_can_be_kept(player):
    player.do(Command.TRIAL)
    player.build(EAST)
    player.session.take_changes()
    player.do(Command.TRIAL)
    player.answer("Keep it")
    assert (player.values, player.view.in_trial) == ({EAST: 1}, False)
    assert not player.view.board.trial
    assert player.session.take_changes().edges == {EAST}


def test_returning_to_the_mark_is_one_undoable_step(player):
    player.build(WEST)
    player.do(Command.TRIAL)
    player.build(EAST, WEST, TOP_RIGHT)
    player.do(Command.TRIAL)
    player.answer("Return to the mark")
    assert (player.values, player.view.in_trial) == ({WEST: 1}, False)
    player.do(Command.UNDO)
    assert player.values == {WEST: 2, EAST: 1, TOP_RIGHT: 1}


@pytest.mark.parametrize(
    ("act", "result"),
    [
        (lambda player: player.click((2, 0)), {WEST: 2, TOP_LEFT: 2}),
        (lambda player: player.hold((0, 0)), {WEST: 2, TOP_LEFT: 1}),
        (lambda player: player.do(Command.RESTART), {}),
        (lambda player: player.do(Command.REWIND), {WEST: 2, TOP_LEFT: 1}),
    ],
    ids=["lock", "auto-complete", "restart", "rewind"],
)
def test_what_cannot_be_part_of_a_trial_first_asks_whether_to_keep_it(player, act, result):
    player.do(Command.TRIAL)
    player.build(WEST, WEST, TOP_LEFT, TOP_LEFT)
    player.ask(Command.SHOW_MISTAKES)
    act(player)
    player.answer("Cancel")
    assert (player.view.in_trial, player.score) == (True, (0, 2))
    assert player.values == {WEST: 2, TOP_LEFT: 2}
    act(player)
    player.answer("Keep it")
    if player.view.question:
        player.answer("Restart")
    assert (player.values, player.view.in_trial) == (result, False)


def test_a_lock_is_judged_on_what_the_trial_leaves(player):
    player.do(Command.TRIAL)
    player.build(WEST, WEST)
    player.click((2, 0))
    player.answer("Return to the mark")
    assert (player.values, player.score, player.view.board.locked) == ({}, (0, 3), set())


def test_finishing_keeps_the_trial(player):
    player.do(Command.TRIAL)
    player.solve_cross()
    assert (player.values, player.view.in_trial) == (CROSS_SOLUTION, False)
    assert not player.view.board.trial


def test_a_puzzle_is_playable_before_its_verdict_and_scored_after():
    runner = SlowRunner()
    player = Player(CROSS, runner=runner)
    player.build(WEST, WEST)
    player.click((2, 0))
    assert (player.values, player.view.score, player.view.board.locked) == ({WEST: 2}, None, set())
    assert "still being checked" in player.view.notice
    runner.finish()
    player.click((2, 0))
    assert (player.score, player.view.banner) == ((300, 3), None)


@pytest.mark.parametrize("doubled", [(TOP_LEFT, (2, 0, 2, 2)), (WEST, (0, 2, 2, 2))])
def test_any_solution_finishes_an_ambiguous_puzzle(doubled):
    player = Player(board("hashi", "3.3 ... 3.3"))
    assert "more than one solution" in player.view.banner
    player.hold((0, 0))
    assert (player.values, player.view.aided, player.view.score) == ({}, False, None)
    player.build(TOP_LEFT, WEST, (2, 0, 2, 2), (0, 2, 2, 2), *doubled)
    assert player.view.outcome.title == "Solved"


def test_the_banner_says_why_there_is_no_solution():
    assert "odd" in Player(board("hashi", "1.2")).view.banner


def test_a_failed_check_leaves_the_puzzle_playable():
    runner = SlowRunner()
    player = Player(CROSS, runner=runner)
    runner.finish(fail="there is not enough memory")
    assert "not enough memory" in player.view.banner
    player.solve_cross()
    assert player.view.outcome


def test_closing_cancels_the_solver_and_ignores_later_intents():
    runner = SlowRunner()
    player = Player(CROSS, runner=runner)
    player.session.close()
    player.build(WEST)
    assert (runner.jobs[0].cancelled, player.values) == (True, {})


@pytest.mark.parametrize(("limit", "finishes"), [(2, False), (3, True)])
def test_the_number_limit_and_question_marks_are_the_puzzles_own(limit, finishes):
    player = Player(board("sashikazune", "1?. 2..", max_numbers=limit))
    player.drag((1, 0), (0, 0), (0, 1))
    assert bool(player.view.outcome) is finishes
