"""What saves inputs: runs, network locks, filling, diagonals and the way back."""

import pytest

from hashigane_app.genres.hashi.lanes import lane_graph
from hashigane_app.genres.hashi.navigation import Navigator
from hashigane_app.play.intents import Arrow, Command, Direction, EditSide, MouseButton, Resize
from hashigane_app.play.view import NOTE, Cue
from tests.app.gui.hand import chart
from tests.app.play.player import (
    ACROSS,
    CROSS,
    DOWN,
    EAST,
    LEFT,
    RIGHT,
    TOP_LEFT,
    TOP_RIGHT,
    UP,
    UPRIGHT,
    WEST,
    Player,
    SlowRunner,
    board,
    chain,
    link,
)

ARROWS = [Arrow(way) for way in Direction] + [
    Arrow(one, slant=other) for one in (UP, DOWN) for other in (LEFT, RIGHT)
]


@pytest.fixture
def player():
    return Player(CROSS)


def test_one_drag_runs_through_islands_and_round_corners_in_one_step(player):
    player.drag((2, 0), (0.3, 0.2), (-0.2, 4.1), (2, 4))
    assert player.values == {WEST: 1, TOP_LEFT: 1, TOP_RIGHT: 1, EAST: 1}
    player.do(Command.UNDO)
    assert player.values == {}


def test_overshooting_an_island_builds_no_further_and_going_back_shortens_the_run(player):
    player.drag((0, 0), (0, 3.2))
    assert player.values == {TOP_LEFT: 1}
    player.drag((2, 0), (0, 0), (0, 4), (0, 0))
    assert player.values == {TOP_LEFT: 1, WEST: 1}


@pytest.mark.parametrize("limit", [1, 2, 3, 4])
def test_a_run_stops_at_the_limit_and_a_right_drag_takes_away(limit):
    player = Player(board("hashi", "?.?.?.?", max_bridges=limit))
    for _ in range(5):
        player.drag((0, 0), (0, 4))
    assert player.values == {link(0): limit, link(1): limit}
    player.drag((0, 0), (0, 6), button=MouseButton.RIGHT)
    assert [player.values.get(link(n), 0) for n in range(3)] == [limit - 1, limit - 1, 0]


def test_a_run_never_crosses_itself(player):
    player.press((2, 0))
    player.point((2, 4), (0, 4), (0, 2), (4, 2))
    assert [preview.refused for preview in player.view.focus.previews] == [False] * 3 + [True]
    player.release((4, 2))
    assert player.values == {ACROSS: 1, EAST: 1, TOP_RIGHT: 1}


def test_a_run_passes_over_locked_bridges():
    player = Player(chain(5))
    player.build(link(0))
    player.click((0, 0))
    player.drag((0, 0), (0, 6))
    assert player.values == {link(0): 1, link(1): 1, link(2): 1}


def test_a_left_drag_on_water_pans_and_builds_nothing(player):
    player.do(Resize(0, 0, 300, 300), *[Command.ZOOM_IN] * 3)
    layout = player.session.layout
    x, y = layout.origin
    player.drag((2, 1.4), (1.9, 1.1))
    assert layout.origin[0] < x
    assert layout.origin[1] < y
    assert player.values == {}


def test_locking_a_network_scores_as_the_same_locks_one_by_one():
    together, singly = Player(chain(12)), Player(chain(12))
    for player in together, singly:
        player.build(*map(link, [*range(8), 10]))
    together.click((0, 6), button=MouseButton.RIGHT)
    singly.click(*((0, 2 * n) for n in range(8)))
    assert together.view.board.locked == {(0, 2 * n) for n in range(8)}
    assert together.view.score == singly.view.score
    assert together.score == (3100, 5)
    assert not together.view.aided


def test_locking_a_network_stops_at_a_wrong_island_which_is_charged_once():
    player = Player(chain(8))
    player.build(link(0), link(1), link(3), link(3))
    player.do(RIGHT, RIGHT, RIGHT, Command.LOCK_GROUP)
    assert (player.view.board.locked, player.score) == (set(), (0, 2))
    player.do(Command.LOCK_GROUP)
    assert player.score == (0, 2)


def test_the_right_islands_before_a_wrong_one_are_locked_and_none_after_it():
    # The solution is 1-2-3=3-2-2-1. Here the second 3 has its double on the wrong side.
    player = Player(board("hashi", "1.2.3.3.2.2.1"))
    player.build(link(0), link(1), link(2), link(3), link(3), link(5))
    player.do(Command.LOCK_GROUP)
    assert (player.view.board.locked, player.score) == ({(0, 0), (0, 2)}, (600, 2))
    assert player.view.focus.cursor == (0, 6)
    assert "wrong" in player.view.notice


def test_a_network_with_nothing_ready_says_so(player):
    player.do(Command.LOCK_GROUP)
    assert "ready" in player.view.notice
    assert player.score == (0, 3)


def test_a_click_fills_an_island_with_just_enough_room_only_if_that_is_switched_on(player):
    player.click((0, 0), (4, 2))
    assert player.values == {}
    player.session.fills = True
    player.click((0, 0))
    assert player.values == {}
    player.click((4, 2))
    assert player.values == {UPRIGHT: 1}
    player.do(Command.UNDO)
    player.click((2, 1), ctrl=True)
    player.click((2, 0))
    assert player.values == {ACROSS: NOTE, WEST: 2}
    assert (player.view.board.locked, player.view.aided) == (set(), False)


def test_filling_heeds_the_limit_and_the_neighbours():
    player = Player(board("hashi", "3.4.1", max_bridges=3))
    player.session.fills = True
    player.do(RIGHT, Command.LOCK)
    assert player.values == {link(0): 3, link(1): 1}


def test_a_preview_leaves_out_lanes_to_full_islands(player):
    player.build(TOP_RIGHT, TOP_RIGHT)
    player.point((2, 4))
    assert [reach.edge for reach in player.view.focus.reach] == [ACROSS]


def test_a_blocked_lane_never_takes_the_click_from_a_legal_one():
    player = Player(board("hashi", "..?.?.. ....... ?.....? ....... ..?.?.."), runner=SlowRunner())
    player.build((0, 4, 4, 4))
    player.point((1, 1))
    player.click((2, 2.4))
    assert player.values == {(0, 4, 4, 4): 1, (0, 2, 4, 2): 1}


def test_the_opposite_arrow_retraces_every_move():
    graph = lane_graph(chart("hashi-114"))

    def back(arrow):
        ways = (
            way and Direction((-way.value[0], -way.value[1]))
            for way in (arrow.direction, arrow.slant)
        )
        return Arrow(next(ways), slant=next(ways))

    for island in graph.numbers:
        for arrow in ARROWS:
            navigator = Navigator(graph)
            first = navigator.move(island, arrow)
            second = navigator.move(first, arrow)
            assert second == first or navigator.move(second, back(arrow)) == first
            assert first == island or navigator.move(first, back(arrow)) == island


def test_a_diagonal_step_is_one_push():
    navigator = Navigator(lane_graph(chart("hashi-114")))
    assert navigator.move((12, 5), Arrow(RIGHT, slant=DOWN)) == (13, 6)


def test_a_diagonal_that_leads_nowhere_goes_by_its_stronger_direction(player):
    player.do(Arrow(RIGHT, slant=UP))
    assert player.view.focus.cursor == (0, 2)


def test_next_unfinished_skips_finished_islands_and_goes_round(player):
    player.build(WEST, WEST, UPRIGHT)
    visited = []
    for command in [Command.NEXT_UNFINISHED] * 4 + [Command.PREVIOUS_UNFINISHED]:
        player.do(command)
        visited.append(player.view.focus.cursor)
    assert visited == [(0, 2), (0, 4), (2, 4), (0, 0), (2, 4)]


@pytest.mark.parametrize("seconds", [0.4, 0.7])
def test_a_slow_tap_selects(player, seconds):
    player.do(Command.SELECT_DOWN)
    player.wait(seconds)
    assert player.view.ring is None
    player.do(Command.SELECT_UP)
    assert player.view.focus.selection == (0, 0)


def test_steering_while_select_is_held_builds(player):
    player.do(Command.SELECT_DOWN)
    player.wait(1.2)
    player.do(DOWN)
    player.wait(2)
    assert (player.values, player.view.aided) == ({WEST: 1}, False)


def test_a_lock_lets_go_of_its_island_which_cannot_trap_the_cursor_again(player):
    player.select()
    player.do(DOWN, DOWN, RIGHT, Command.LOCK)
    assert (player.view.board.locked, player.view.focus.selection) == ({(0, 0)}, None)
    player.select()
    player.do(RIGHT)
    assert player.view.focus.cursor == (0, 2)
    assert Cue.REFUSAL not in player.cues()


def test_undo_and_redo_mark_what_they_changed_and_bring_it_into_view():
    player = Player(chain(60), runner=SlowRunner())
    player.do(EditSide(RIGHT), *[RIGHT] * 50)
    assert not player.session.layout.shows((0, 0))
    for command in Command.UNDO, Command.REDO:
        player.do(command)
        assert player.view.focus.retraced == (link(0),)
        assert player.session.layout.shows((0, 0))
    player.do(RIGHT)
    assert player.view.focus.retraced == ()


@pytest.mark.parametrize("command", [Command.ZOOM_IN, Command.ZOOM_CYCLE])
def test_zoom_keeps_the_cursor_in_view(command):
    player = Player(chart("hashi-114"), runner=SlowRunner())
    player.do(Command.PREVIOUS_UNFINISHED)
    layout, sizes = player.session.layout, []
    for _ in range(8):
        player.do(command)
        assert layout.shows(player.view.focus.cursor)
        sizes.append(layout.cell_size)
    assert (sizes == sorted(sizes)) == (command is Command.ZOOM_IN)
