import random

import pytest

from hashigane import Puzzle, charts
from hashigane_app.genres.hashi.lanes import LaneGraph
from hashigane_app.genres.hashi.navigation import Navigator
from hashigane_app.play.intents import Arrow, Command, Direction, EditSide, MouseButton, PointerMove
from hashigane_app.play.view import NOTE, Cue, Preview, Reach
from tests.app.play.player import (
    ACROSS,
    CROSS,
    DOWN,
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
)


@pytest.fixture
def player():
    return Player(CROSS)


def previewed(player):
    (preview,) = player.view.focus.previews
    return preview.edge


def test_the_next_preview_leaves_a_new_bridge_in_sight_until_the_pointer_has_been_away(player):
    player.click((0, 1))
    player.point((0, 1.2))
    assert player.view.focus.previews == (Preview(TOP_LEFT, 2, is_fresh=True),)
    player.point((1, 1), (0, 1))
    assert player.view.focus.previews == (Preview(TOP_LEFT, 2),)


def test_a_click_cycles_a_lane_as_its_preview_shows(player):
    for bridges in (1, 2, 0):
        player.point((0, 1))
        assert [(p.edge, p.value) for p in player.view.focus.previews] == [(TOP_LEFT, bridges)]
        player.click((0, 1))
        assert player.values.get(TOP_LEFT, 0) == bridges


def test_a_right_click_cycles_backwards(player):
    for bridges in (2, 1, 0):
        player.click((0, 1), button=MouseButton.RIGHT)
        assert player.values.get(TOP_LEFT, 0) == bridges


def test_ctrl_click_toggles_the_cross_which_a_bridge_replaces(player):
    player.do(PointerMove(*player.pixel((0, 1)), ctrl=True))
    assert player.view.focus.previews == (Preview(TOP_LEFT, NOTE),)
    for value, ctrl in ((NOTE, True), (0, True), (NOTE, True), (1, False)):
        player.click((0, 1), ctrl=ctrl)
        assert player.values.get(TOP_LEFT, 0) == value
    player.do(Command.UNDO)
    assert player.values == {TOP_LEFT: NOTE}


def test_in_note_mode_the_usual_gestures_toggle_crosses(player):
    player.do(Command.NOTE_MODE, EditSide(DOWN))
    player.click((0, 1))
    player.drag((0, 2), (0, 3))
    assert player.values == {WEST: NOTE, TOP_LEFT: NOTE, TOP_RIGHT: NOTE}


def test_open_water_does_nothing(player):
    player.click((1, 1), (4, 0), (-0.6, 2))
    assert (player.values, player.view.focus.previews) == ({}, ())


def test_an_island_shows_its_lanes_with_the_blocked_ones_marked(player):
    player.build(ACROSS)
    expected = {Reach(TOP_LEFT, False), Reach(TOP_RIGHT, False), Reach(UPRIGHT, True)}
    player.point((0, 2))
    assert set(player.view.focus.reach) == expected
    player.point((1, 1))
    assert player.view.focus.reach == ()
    player.do(RIGHT)
    assert set(player.view.focus.reach) == expected


@pytest.mark.parametrize(
    ("path", "lane"),
    [
        ([(0, 2), (1, 2), (2, 2.4)], UPRIGHT),
        ([(4, 2), (3, 2), (2, 2.4)], UPRIGHT),
        ([(2, 0), (2, 1), (2.4, 2)], ACROSS),
        ([(2, 4), (2, 3), (2.4, 2)], ACROSS),
        # The pointer leaves the island's lanes on the way, so the nearer centre line decides.
        ([(0, 2), (1, 1), (2, 2.4)], ACROSS),
        ([(2, 0), (1, 1), (2.4, 2)], UPRIGHT),
        ([(0, 2), (1, 2), (2, 2), (2, 1), (2, 2.4)], ACROSS),
    ],
)
def test_where_lanes_cross_the_island_hovered_last_wins(player, path, lane):
    player.point(*path)
    assert previewed(player) == lane
    player.click(path[-1])
    assert player.values == {lane: 1}


def test_otherwise_the_lane_with_a_bridge_wins(player):
    player.build(UPRIGHT)
    player.point((1, 1), (2, 2.4))
    assert previewed(player) == UPRIGHT


def test_a_crossing_bridge_is_refused_and_the_one_in_its_way_shown(player):
    player.build(UPRIGHT)
    player.point((2, 0), (2, 1), (2, 2))
    assert player.view.focus.previews == (Preview(ACROSS, 1, refused=True),)
    player.click((2, 2))
    assert player.values == {UPRIGHT: 1}
    assert player.view.notice_edges == (UPRIGHT,)
    assert player.cues()[-1] is Cue.REFUSAL
    player.wait(10)
    assert (player.view.notice, player.view.notice_edges) == (None, ())


def test_a_drag_from_an_island_cycles_the_lane_that_way(player):
    player.press((0, 2))
    player.point((0.7, 2.2))
    assert previewed(player) == UPRIGHT
    player.wait(3)
    player.release((0.7, 2.2))
    assert player.values == {UPRIGHT: 1}
    assert player.session.take_changes().effects[0].origin == (0, 2)


def test_a_drag_toward_no_lane_or_back_to_its_start_does_nothing(player):
    player.drag((0, 2), (-0.6, 2))
    player.drag((0, 2), (1, 2), (0, 2))
    assert (player.values, player.cues()) == ({}, [])


def test_touching_islands_leave_a_gap_to_click():
    player = Player(board("hashi", "23 .1"))
    player.click((0, 0.36), (0, 0.64), (0.5, 1))
    assert player.values == {(0, 0, 0, 1): 2, (0, 1, 1, 1): 1}
    assert player.view.outcome


def test_a_hold_fills_a_ring_that_names_its_cost_and_then_completes(player):
    player.press((0, 0))
    player.wait(0.29)
    assert player.view.ring is None
    player.wait(0.86)
    assert player.view.ring.progress(player.now) == pytest.approx(0.5)
    assert "×3 → ×2" in player.view.ring.cost
    assert "no time" in player.view.ring.cost
    player.wait(0.84)
    assert player.values == {}
    player.wait(0.02)
    assert player.values == {TOP_LEFT: 1, WEST: 2}
    assert (player.view.ring, player.view.question, player.view.aided) == (None, None, True)


def test_letting_go_of_a_hold_does_nothing(player):
    player.build(TOP_LEFT, WEST, WEST)
    player.click((0, 0), seconds=1.9)
    player.wait(1)
    assert (player.view.board.locked, player.score) == (set(), (0, 3))


def test_moving_away_from_a_hold_does_nothing(player):
    player.press((0, 0))
    player.wait(0.5)
    player.point((0, 1))
    assert player.view.ring is None
    player.wait(3)
    player.release((0, 1))
    assert (player.values, player.score) == ({}, (0, 3))


@pytest.mark.parametrize(("pixels", "locked"), [(10, {(0, 0)}), (14, set())])
def test_a_hold_bears_a_tremble_but_not_a_move_within_a_large_island(player, pixels, locked):
    x, y = player.pixel((0, 0))
    player.press((0, 0))
    player.wait(0.5)
    player.do(PointerMove(x + pixels, y))
    assert player.view.focus.hover == (0, 0)
    player.wait(2)
    assert player.view.board.locked == locked


def test_arrows_go_in_line_first_and_else_to_the_nearest_within_45_degrees(player):
    assert player.view.focus.cursor == (0, 0)
    steps = [(DOWN, (2, 0)), (RIGHT, (2, 4)), (DOWN, (4, 2)), (DOWN, (4, 2)), (LEFT, (2, 0))]
    for direction, island in [*steps, (LEFT, (2, 0)), (UP, (0, 0)), (UP, (0, 0))]:
        player.do(direction)
        assert player.view.focus.cursor == island


def test_arrows_reach_every_island_of_every_chart():
    graphs = {chart.id: LaneGraph(chart) for chart in charts() if chart.genre == "hashi"}
    assert graphs
    for name, graph in graphs.items():
        navigator = Navigator(graph)
        reached = [min(graph.numbers)]
        for island in reached:
            reached += {navigator.next_island(island, way) for way in Direction} - set(reached)
        assert set(reached) == set(graph.numbers), name


@pytest.mark.parametrize("seed", range(20))
def test_arrows_reach_every_island_even_where_no_lane_does(seed):
    rng = random.Random(seed)
    grid = [[int(rng.random() < 0.08) for _ in range(9)] for _ in range(9)]
    for row, column in ((0, 0), (0, 8), (8, 0), (8, 8), (4, 4)):
        grid[row][column] = 1
    unseen = {(row, column) for row in range(9) for column in range(9) if grid[row][column]}
    player = Player(Puzzle("hashi", grid), runner=SlowRunner())
    for _ in range(20_000):
        player.do(rng.choice(list(Direction)))
        unseen.discard(player.view.focus.cursor)
        if not unseen:
            break
    assert not unseen


def test_space_selects_on_release_and_arrows_then_cycle(player):
    player.do(Command.SELECT_DOWN)
    assert player.view.focus.selection is None
    player.do(Command.SELECT_UP, DOWN, DOWN, RIGHT, UP)
    assert player.values == {WEST: 2, TOP_LEFT: 1}
    assert player.view.focus.selection == player.view.focus.cursor == (0, 0)


def test_an_arrow_pressed_just_before_space_comes_up_cycles(player):
    player.do(Command.SELECT_DOWN, RIGHT, Command.SELECT_UP)
    assert (player.values, player.view.focus.selection) == ({TOP_LEFT: 1}, (0, 0))


def test_a_held_arrow_moves_but_never_edits(player):
    player.do(Arrow(RIGHT, repeat=True))
    player.select()
    player.do(RIGHT, Arrow(RIGHT, repeat=True))
    assert player.values == {TOP_RIGHT: 1}


@pytest.mark.parametrize(
    "clear",
    [(Command.SELECT_DOWN, Command.SELECT_UP), (Command.CLEAR_SELECTION,), (Command.BACK,)],
)
def test_the_selection_stays_until_it_is_cleared(player, clear):
    player.select()
    player.do(*clear, RIGHT)
    assert (player.values, player.view.focus.cursor) == ({}, (0, 2))


def test_shift_arrow_cycles_without_selecting(player):
    player.do(EditSide(RIGHT), EditSide(UP))
    assert (player.values, player.view.focus.selection) == ({TOP_LEFT: 1}, None)


def test_l_locks_the_cursors_island(player):
    player.do(EditSide(RIGHT), EditSide(DOWN), EditSide(DOWN), Command.LOCK)
    assert player.view.board.locked == {(0, 0)}


@pytest.mark.parametrize(("seconds", "locked"), [(1.5, set()), (2.1, {(0, 0)})])
def test_holding_space_auto_completes_and_never_selects(player, seconds, locked):
    player.do(Command.SELECT_DOWN)
    player.wait(seconds)
    player.do(Command.SELECT_UP)
    assert (player.view.board.locked, player.view.focus.selection) == (locked, None)
