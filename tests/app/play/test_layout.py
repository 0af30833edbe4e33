import pytest

from hashigane import Puzzle
from hashigane_app.play.geometry import Rect
from hashigane_app.play.intents import (
    Command,
    MouseButton,
    PointerDown,
    PointerMove,
    PointerUp,
    Resize,
    Wheel,
)
from hashigane_app.play.layout import LARGEST_CELL, READABLE_CELL, Layout
from tests.app.play.player import DOWN, RIGHT, Player, SlowRunner

SIDE = 100


@pytest.fixture
def player():
    player = Player(Puzzle("sashikazune", [[0] * SIDE] * SIDE), runner=SlowRunner())
    player.do(Resize(50, 40, 700, 500))
    return player


def in_sight(layout, cell):
    return layout.cell_at(*layout.centre_of(cell)) == cell


@pytest.mark.parametrize("size", [(1, 1), (4, 4), (20, 3), (7, 18), (21, 21)])
@pytest.mark.parametrize("viewport", [Rect(0, 60, 800, 480), Rect(300, 0, 2260, 1440)])
def test_a_small_board_is_centred_and_wholly_in_sight(size, viewport):
    columns, rows = size
    layout = Layout(columns, rows)
    layout.resize(viewport)
    middle = (viewport.x + viewport.width / 2, viewport.y + viewport.height / 2)
    assert layout.to_pixels(columns / 2, rows / 2) == pytest.approx(middle)
    assert all(in_sight(layout, (r, c)) for r in range(rows) for c in range(columns))
    assert layout.cell_at(*layout.centre_of((rows, 0))) is None
    assert layout.scroll_bars() == []


def test_a_window_with_no_room_is_survived(player):
    player.do(Resize(0, 0, 0, -20), Command.ZOOM_OUT, Wheel(0, 0, -1e9), RIGHT, Resize(0, 0, 9, 9))
    assert player.session.layout.cell_size > 0


def test_a_large_board_starts_readable_and_the_view_follows_the_cursor(player):
    layout = player.session.layout
    assert layout.cell_size == READABLE_CELL
    assert in_sight(layout, (0, 0))
    for _ in range(SIDE):
        player.do(RIGHT, DOWN)
        assert in_sight(layout, player.view.focus.cursor)


def test_the_wheel_zooms_around_the_pointer(player):
    layout = player.session.layout
    point = layout.to_point(400, 300)
    player.do(Wheel(400, 300, 3))
    assert layout.cell_size > READABLE_CELL
    assert layout.to_point(400, 300) == pytest.approx(point)


def test_zoom_has_bounds_and_fits_the_whole_board(player):
    layout = player.session.layout
    player.do(*[Command.ZOOM_IN] * 40)
    assert layout.cell_size == pytest.approx(LARGEST_CELL)
    player.do(*[Command.ZOOM_OUT] * 40)
    assert in_sight(layout, (0, 0))
    assert in_sight(layout, (SIDE - 1, SIDE - 1))
    smallest = layout.cell_size
    player.do(*[Command.ZOOM_IN] * 9, Command.ZOOM_FIT)
    assert layout.cell_size == smallest


def test_a_middle_drag_pans_and_draws_nothing(player):
    x, y = player.session.layout.origin
    player.do(PointerDown(400, 300, MouseButton.MIDDLE), PointerMove(300, 250))
    player.do(PointerUp(300, 250, MouseButton.MIDDLE), PointerMove(0, 0))
    assert player.session.layout.origin == pytest.approx((x - 100, y - 50))
    assert player.values == {}


def test_the_scroll_bars_pan_with_the_left_button(player):
    layout = player.session.layout
    across, _ = layout.scroll_bars()
    x, y = across.thumb.x + 5, across.thumb.y + 5
    player.do(PointerDown(x, y), PointerMove(x + 100, y - 200), PointerUp(x + 100, y - 200))
    across, down = layout.scroll_bars()
    assert across.thumb.x == pytest.approx(x + 95)
    end = (down.track.x + 5, down.track.y + down.track.height - 1)
    player.do(PointerDown(*end), PointerUp(*end))
    assert in_sight(layout, (SIDE - 1, 25))
    assert (player.values, player.view.focus.selection) == ({}, None)


def test_the_small_map_pans_with_the_left_button_and_draws_nothing(player):
    layout = player.session.layout
    box = layout.map_box
    player.do(PointerDown(*box.centre))
    assert in_sight(layout, (SIDE // 2, SIDE // 2))
    player.do(PointerMove(box.right + 50, box.y - 50), PointerUp(box.right + 50, box.y - 50))
    assert in_sight(layout, (0, SIDE - 1))
    assert (player.values, player.view.focus.selection) == ({}, None)
    player.do(Command.ZOOM_FIT)
    assert layout.map_box is None


@pytest.mark.parametrize("size", [(100, 100), (100, 21), (30, 100), (256, 1), (35, 22)])
def test_the_small_map_hides_no_cell_for_good(size):
    layout = Layout(*size)
    layout.resize(Rect(50, 40, 700, 500))
    assert layout.map_box
    columns, rows = size
    for row in range(max(rows - 7, 0), rows):
        for column in range(columns - 7, columns):
            layout.reveal((0, 0))
            layout.reveal((row, column))
            assert in_sight(layout, (row, column))
