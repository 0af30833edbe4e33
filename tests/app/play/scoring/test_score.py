import pytest

from hashigane_app.play.intents import Command
from hashigane_app.play.view import NOTE, Cue
from tests.app.play.player import (
    ACROSS,
    BLOCKS,
    CROSS,
    EAST,
    TOP_LEFT,
    TOP_RIGHT,
    UPRIGHT,
    WEST,
    Player,
    board,
    chain,
    link,
)

ISLANDS = 30


@pytest.fixture
def player():
    return Player(chain(ISLANDS))


def island(n):
    return 0, 2 * n


def lock_rightly(player, *islands):
    for n in islands:
        for lane in map(link, range(max(n - 1, 0), n + 1)):
            player.build(*[lane] * ((1 - player.values.get(lane, 0)) % 3))
        player.click(island(n))


def lock_wrongly(player, n):
    player.build(link(n), link(n))
    player.click(island(n))


def test_the_start(player):
    assert player.score == (0, 3)


def test_a_lock_with_the_wrong_count_only_explains(player):
    player.build(link(3))
    player.click(island(3))
    assert (player.score, player.view.board.locked) == ((0, 3), set())
    assert "needs 2 bridges; it has 1" in player.view.notice


def test_a_question_mark_locks_with_any_count_from_one():
    player = Player(board("hashi", "?.3.1"))
    player.click((0, 0))
    assert (player.score, player.cues()) == ((0, 3), [Cue.REFUSAL])
    player.build(link(0), link(0))
    player.click((0, 0))
    assert player.score == (300, 3)


def test_a_right_lock_pays_and_freezes_even_the_empty_lanes():
    player = Player(CROSS)
    player.build(WEST, WEST)
    player.click((2, 0))
    assert (player.score, player.view.aided) == ((300, 3), False)
    assert player.view.board.frozen == {WEST, ACROSS}
    player.build(WEST, ACROSS)
    player.click((2, 1), ctrl=True)
    assert player.values == {WEST: 2}


def test_a_frozen_empty_lane_blocks_nothing_and_keeps_its_cross():
    player = Player(CROSS)
    player.build(WEST, WEST)
    player.click((2, 1), ctrl=True)
    player.click((2, 0))
    player.build(UPRIGHT)
    assert player.values == {WEST: 2, ACROSS: NOTE, UPRIGHT: 1}


def test_every_third_paying_lock_raises_the_multiplier_up_to_nine(player):
    lock_rightly(player, 0, 1)
    assert player.score == (600, 3)
    lock_rightly(player, 2)
    assert player.score == (900, 4)
    lock_rightly(player, *range(3, 24))
    assert player.score == (300 * (3 + 4 + 5 + 6 + 7 + 8 + 9 + 9), 9)


def test_a_wrong_lock_costs_a_step_and_ends_the_run(player):
    lock_rightly(player, 0, 1)
    lock_wrongly(player, 10)
    assert (player.score, player.view.aided) == ((600, 2), False)
    assert "wrong" in player.view.notice
    lock_rightly(player, 2, 3)
    assert player.score == (1000, 2)


def test_at_times_one_a_wrong_lock_costs_up_to_a_hundred_points(player):
    lock_wrongly(player, 10)
    lock_wrongly(player, 13)
    lock_wrongly(player, 16)
    assert player.score == (0, 1)
    lock_rightly(player, 0, 1)
    lock_wrongly(player, 19)
    assert player.score == (100, 1)


def test_the_same_wrong_bridges_are_charged_once(player):
    lock_wrongly(player, 10)
    player.do(Command.UNDO, Command.REDO)
    player.click(island(10))
    assert player.score == (0, 2)
    player.build(link(10), link(9), link(9))
    player.click(island(10))
    assert player.score == (0, 1)


def test_an_island_once_wrong_pays_nothing_and_adds_nothing_to_a_run(player):
    lock_wrongly(player, 10)
    lock_rightly(player, 0, 1, 10)
    assert island(10) in player.view.board.locked
    assert player.score == (400, 2)
    lock_rightly(player, 2)
    assert player.score == (600, 3)


def test_auto_complete_sets_the_lanes_removes_what_crosses_and_is_final():
    player = Player(CROSS)
    player.build(ACROSS, TOP_LEFT, TOP_LEFT)
    player.hold((0, 2))
    completed = {TOP_LEFT: 1, TOP_RIGHT: 1, UPRIGHT: 1}
    assert (player.values, player.score) == (completed, (0, 2))
    assert player.view.board.locked == {(0, 2)}
    player.do(Command.UNDO, Command.REDO)
    assert player.values == completed


def test_auto_complete_ends_the_run(player):
    lock_rightly(player, 0, 1)
    player.hold(island(10))
    lock_rightly(player, 2)
    assert player.score == (800, 2)


def test_auto_complete_at_times_one_is_refused_when_the_ring_would_appear(player):
    player.hold(island(0))
    player.hold(island(3))
    values = player.values
    player.press(island(6))
    player.wait(0.31)
    assert player.view.ring is None
    assert "×1" in player.view.notice
    player.wait(2)
    player.release(island(6))
    assert (player.values, player.score) == (values, (0, 1))


def test_auto_complete_by_a_single_press_asks_first(player):
    player.do(Command.AUTO_COMPLETE)
    assert player.values == {}
    player.answer("Auto-complete")
    assert (player.values, player.score) == ({link(0): 1}, (0, 2))


def test_a_locked_island_takes_no_lock_or_auto_complete(player):
    lock_rightly(player, 0)
    player.cues()
    player.click(island(0))
    player.hold(island(0))
    assert (player.score, player.cues(), player.view.aided) == ((300, 3), [], False)


def test_each_aid_costs_a_step_and_they_stay_available_at_times_one(player):
    lock_rightly(player, 0, 1, 2, 3, 4)
    player.build(link(9), link(9))
    for command, multiplier in ((Command.SHOW_MISTAKES, 3), (Command.REWIND, 2), (Command.HINT, 1)):
        player.ask(command)
        assert player.score == (1700, multiplier)
        assert player.view.score.run == 0
    player.do(Command.HINT, Command.HINT, Command.HINT)
    assert player.view.hint
    assert player.score == (1700, 1)


def test_the_finish_pays_a_flat_hundred_for_each_island_that_still_can():
    player = Player(CROSS)
    player.build(ACROSS)
    player.click((2, 4))
    player.do(Command.UNDO)
    player.build(WEST, WEST)
    player.click((2, 0))
    player.solve_cross()
    assert player.score == (200 + 4 * 100, 2)


def test_locking_is_never_required():
    player = Player(CROSS)
    player.solve_cross()
    assert (player.view.outcome.title, player.score) == ("Solved", (600, 3))


def test_undo_and_redo_skip_steps_that_only_touch_frozen_lanes():
    player = Player(CROSS)
    player.build(EAST, WEST, WEST)
    player.click((2, 0))
    player.do(Command.UNDO)
    assert (player.values, player.score) == ({WEST: 2}, (300, 3))
    assert Command.UNDO not in player.view.available
    player.do(Command.REDO)
    assert player.values == {WEST: 2, EAST: 1}
    assert Command.REDO not in player.view.available


def test_undo_skips_a_step_that_would_cross_a_frozen_bridge():
    player = Player(CROSS)
    player.build(EAST, ACROSS, ACROSS, ACROSS)
    player.hold((4, 2))
    player.do(Command.UNDO)
    assert player.values == {UPRIGHT: 1}


def test_restart_leaves_frozen_lanes_and_the_score_and_says_so():
    player = Player(CROSS)
    player.build(EAST, WEST, WEST)
    player.click((2, 0))
    player.do(Command.RESTART)
    assert "Locked islands keep their lanes" in player.view.question.text
    player.answer("Restart")
    assert (player.values, player.score) == ({WEST: 2}, (300, 3))


def test_the_finish_says_what_it_paid_and_only_where_there_is_a_score():
    player = Player(CROSS)
    player.build(WEST, WEST)
    player.click((2, 0))
    player.solve_cross()
    assert player.view.outcome.text.endswith("5 unlocked islands gave 500 points.")
    player = Player(BLOCKS)
    player.solve_blocks()
    assert "points" not in player.view.outcome.text
