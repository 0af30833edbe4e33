import pytest

from hashigane_app.play.intents import Command, EditSide, MouseButton, PointerLeave, PointerMove
from hashigane_app.play.view import NOTE, Cue, Preview
from tests.app.play.player import BLOCKS, DOWN, LEFT, RIGHT, UP, Player

WALL = (0, 0, 0, 1)
OUTLINE_OF_A = {(0, 2, 0, 3): 1, (0, 2, 1, 2): 1, (0, 1, 1, 1): 1, (1, 0, 1, 1): 1, (1, 0, 2, 0): 1}


@pytest.fixture
def player():
    return Player(BLOCKS)


def test_a_pair_of_clicks_toggles_the_wall_between_them(player):
    player.click((0, 0))
    assert player.view.focus.selection == (0, 0)
    player.point((0, 1))
    assert player.view.focus.previews == (Preview(WALL, 1),)
    player.click((0, 1))
    assert (player.values, player.view.focus.selection) == ({WALL: 1}, None)
    player.click((0, 1), (0, 0))
    assert player.values == {}


def test_a_clicked_wall_stays_in_sight_until_the_pointer_has_been_away(player):
    player.click((0, 0.5))
    assert player.view.focus.previews == (Preview(WALL, 0, is_fresh=True),)
    player.point((1, 1), (0, 0.5))
    assert player.view.focus.previews == (Preview(WALL, 0),)


def test_the_same_cell_deselects_and_a_far_one_becomes_the_selection(player):
    player.click((0, 0), (0, 0))
    assert player.view.focus.selection is None
    player.click((0, 0), (1, 1))
    assert (player.values, player.view.focus.selection) == ({}, (1, 1))


def test_a_slow_click_is_still_a_click(player):
    player.click((0, 0), (0, 1), seconds=3)
    assert player.values == {WALL: 1}


@pytest.mark.parametrize(("pixels", "selection"), [(6, (1, 1)), (7, None)])
def test_a_press_that_moves_more_than_six_pixels_is_a_drag(player, pixels, selection):
    x, y = player.pixel((1, 1))
    player.press((1, 1))
    player.do(PointerMove(x + pixels, y))
    player.release((1, 1))
    assert player.view.focus.selection == selection


def test_a_press_begun_on_another_screen_is_ignored(player):
    player.point((0, 0), (0, 1))
    player.release((0, 1))
    player.do(Command.SELECT_UP)
    assert (player.values, player.view.focus.selection) == ({}, None)


def test_a_drag_along_grid_lines_draws_in_one_step(player):
    player.drag((-0.45, 0.55), (1.5, 0.4), (1.6, 2.5))
    assert player.values == {WALL: 1, (1, 0, 1, 1): 1, (1, 1, 2, 1): 1, (1, 2, 2, 2): 1}
    player.do(Command.UNDO)
    assert player.values == {}


def test_a_drag_that_starts_on_a_wall_erases(player):
    player.click((0, 0), (0, 1), (2, 0), (2, 1), (3, 0), (3, 1))
    player.drag((0, 0.5), (2.5, 0.5))
    assert player.values == {(3, 0, 3, 1): 1}


def test_a_drag_draws_neither_the_frame_nor_lines_that_it_crosses(player):
    player.drag((-0.5, -0.5), (-0.5, 3.5))
    assert player.values == {}
    player.drag((0, 0.5), (0, 3))
    assert player.values == {WALL: 1}


def test_tracing_an_l_outlines_it_and_clears_its_inside_in_one_step(player):
    player.click((0, 0), (0, 1))
    player.drag((1, 0), (0, 0), (0, 2))
    assert player.values == OUTLINE_OF_A
    player.do(Command.UNDO)
    assert player.values == {WALL: 1}


def test_going_back_shortens_the_trace(player):
    player.press((1, 0))
    player.point((0, 0), (0, 3), (1, 3), (0, 3), (0, 2))
    assert player.view.focus.trace == ((1, 0), (0, 0), (0, 1), (0, 2))
    player.release((0, 2))
    assert player.values == OUTLINE_OF_A


@pytest.mark.parametrize(
    "path",
    [[(0, 0), (0, 1), (1, 1), (1, 2)], [(0, 0), (0, 1), (1, 1), (1, 0)]],
    ids=["zigzag", "square"],
)
def test_tracing_any_other_shape_changes_nothing(player, path):
    player.drag(*path)
    assert player.values == {}
    assert Command.UNDO not in player.view.available


def test_a_trace_goes_on_outside_the_window(player):
    player.press((1, 0))
    player.point((0, 0), (-2, 0))
    player.do(PointerLeave())
    player.release((-2, 2))
    assert player.values == OUTLINE_OF_A


def test_a_second_button_abandons_a_drag(player):
    player.press((1, 0))
    player.point((0, 0), (0, 2))
    player.click((0, 2), button=MouseButton.RIGHT)
    player.release((0, 2))
    assert player.values == {}


def test_a_right_drag_toggles_links(player):
    player.drag((0, 0), (0, 2), button=MouseButton.RIGHT)
    assert player.values == {WALL: NOTE, (0, 1, 0, 2): NOTE}
    player.drag((0, 1), (0, 0), button=MouseButton.RIGHT)
    assert player.values == {(0, 1, 0, 2): NOTE}


@pytest.mark.parametrize(
    "gesture",
    [
        lambda player: player.click((0, 0), (0, 1)),
        lambda player: player.drag((0, 0), (0, 1)),
        lambda player: player.drag((-0.5, 0.5), (0.5, 0.5)),
        lambda player: player.do(EditSide(RIGHT)),
    ],
)
def test_in_note_mode_the_usual_gestures_toggle_notes(player, gesture):
    player.do(Command.NOTE_MODE)
    gesture(player)
    assert player.values == {WALL: NOTE}
    gesture(player)
    assert player.values == {}


def test_a_note_and_a_wall_replace_each_other_in_one_step(player):
    player.do(EditSide(RIGHT), Command.NOTE_MODE, EditSide(RIGHT))
    assert player.values == {WALL: NOTE}
    player.do(Command.NOTE_MODE, EditSide(RIGHT))
    assert player.values == {WALL: 1}
    player.do(Command.UNDO)
    assert player.values == {WALL: NOTE}
    player.do(Command.UNDO)
    assert player.values == {WALL: 1}


def test_the_first_arrow_moves_and_the_cursor_stops_at_the_frame(player):
    assert player.view.focus.cursor == (0, 0)
    player.do(RIGHT)
    assert player.view.focus.cursor == (0, 1)
    player.do(UP, *[RIGHT] * 5, *[DOWN] * 5)
    assert player.view.focus.cursor == (3, 3)


def test_space_selects_and_completes_a_pair(player):
    player.select()
    player.do(DOWN)
    player.select()
    assert (player.values, player.view.focus.selection) == ({(0, 0, 1, 0): 1}, None)


def test_shift_arrow_toggles_the_wall_on_that_side(player):
    player.do(EditSide(LEFT), EditSide(UP), EditSide(RIGHT))
    assert (player.values, player.view.focus.cursor) == ({WALL: 1}, (0, 0))
    player.do(RIGHT, EditSide(LEFT))
    assert player.values == {}


def test_delete_clears_the_selection(player):
    player.select()
    player.do(Command.CLEAR_SELECTION)
    assert player.view.focus.selection is None


def test_locks_and_the_score_belong_to_hashi(player):
    player.do(Command.LOCK, Command.AUTO_COMPLETE)
    assert (player.view.score, player.view.question, player.cues()) == (None, None, [])
    assert Command.LOCK not in player.view.available


def test_the_finish_ignores_notes(player):
    player.drag((3, 0), (3, 1), button=MouseButton.RIGHT)
    player.solve_blocks()
    assert player.view.outcome
    assert player.cues()[-1] is Cue.FINISH


def test_a_trace_that_is_no_l_says_why_nothing_was_drawn(player):
    player.drag((0, 0), (0, 0.2))
    assert player.view.notice is None
    player.drag((0, 0), (0, 1), (1, 1), (1, 2))
    assert "no L" in player.view.notice
    assert player.values == {}


@pytest.mark.parametrize(("place", "wall"), [((0, 0.45), WALL), ((1.6, 2.2), (1, 2, 2, 2))])
def test_a_click_on_a_grid_line_toggles_the_wall_that_it_previews(player, place, wall):
    player.point(place)
    assert player.view.focus.previews == (Preview(wall, 1),)
    player.click(place)
    assert (player.values, player.view.focus.selection) == ({wall: 1}, None)
    player.click(place)
    assert player.values == {}
    player.click(place, button=MouseButton.RIGHT)
    assert player.values == {wall: NOTE}


@pytest.mark.parametrize("place", [(-0.45, 0), (0.45, 0.45), (0, 0.3)])
def test_a_click_by_the_frame_at_a_corner_or_beside_a_line_selects(player, place):
    player.click(place)
    assert (player.values, player.view.focus.selection) == ({}, (0, 0))


def test_a_click_anywhere_in_a_neighbour_completes_the_pair(player):
    player.click((0, 0), (0.45, 1))
    assert player.values == {WALL: 1}


@pytest.mark.parametrize(
    ("path", "walls"),
    [
        ([(0, 3), (2, 3)], {(0, 2, 0, 3), (1, 2, 1, 3)}),
        ([(2, 3), (0, 3)], {(0, 2, 0, 3), (1, 2, 1, 3)}),
        ([(1, 2), (1, 1)], {(0, 2, 1, 2), (1, 2, 2, 2)}),
    ],
    ids=["to the bend", "from a 1", "two cells"],
)
def test_a_straight_drag_draws_an_arm_and_leaves_its_bend_open(player, path, walls):
    player.drag(*path)
    assert player.values == dict.fromkeys(walls, 1)


def test_holding_select_and_steering_traces_an_l_in_one_step(player):
    player.do(DOWN, Command.SELECT_DOWN, UP, RIGHT, RIGHT, RIGHT, LEFT)
    assert player.view.focus.trace == ((1, 0), (0, 0), (0, 1), (0, 2))
    assert player.values == {}
    player.do(Command.SELECT_UP)
    assert (player.values, player.view.focus.selection) == (OUTLINE_OF_A, None)
    player.do(Command.UNDO)
    assert player.values == {}


def test_an_arrow_pressed_just_before_select_comes_up_is_no_trace(player):
    player.do(Command.SELECT_DOWN, RIGHT, Command.SELECT_UP)
    player.select()
    assert player.values == {WALL: 1}


@pytest.mark.parametrize("way_out", [Command.BACK, Command.CLEAR_SELECTION, Command.LET_GO])
def test_a_steered_trace_can_be_given_up(player, way_out):
    player.do(DOWN, Command.SELECT_DOWN, UP, RIGHT, way_out, Command.SELECT_UP)
    assert player.values == {}


def test_a_steered_trace_links_cells_in_note_mode(player):
    player.do(Command.NOTE_MODE, Command.SELECT_DOWN, RIGHT, RIGHT, Command.SELECT_UP)
    assert player.values == {WALL: NOTE, (0, 1, 0, 2): NOTE}
