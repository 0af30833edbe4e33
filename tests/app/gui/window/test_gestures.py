"""The gestures that save inputs, each with a real pointer or real keys."""

from contextlib import closing
from dataclasses import replace

from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.store import Store
from tests.app.gui.desktop import wait_for
from tests.app.play.player import BLOCKS, board, chain, link


def test_runs_network_locks_filling_and_the_next_island(seat, desktop):
    with closing(Store(desktop.folder)) as store:
        store.save_settings(replace(store.settings(), fill_on_click=True))
    seat.open(chain(9))
    seat.drag((0, 0), (0.3, 3), (-0.2, 6.4))
    values = dict.fromkeys(map(link, range(3)), 1)
    seat.expect(values)
    desktop.wait_for_the_verdict(seat.puzzle)
    seat.click((0, 2), button=3)
    wait_for(lambda: seat.attempt.score.locked)
    assert seat.attempt.score.locked == {(0, 0), (0, 2), (0, 4)}
    assert (seat.attempt.score.points, seat.attempt.score.multiplier) == (900, 4)

    seat.click((0, 6))
    values[link(3)] = 1
    seat.expect(values)
    seat.keys("Tab")
    with desktop.at_once():
        desktop.xdotool("keydown", "space", "sleep", 0.4, "keyup", "space")
    seat.keys("Right", "shift+l", "Right", "shift+Right")
    seat.expect(values | {link(4): 1, link(5): 1})
    assert len(seat.attempt.score.locked) == 5


def test_water_and_the_small_map_pan_and_undo_pans_back(seat, desktop):
    puzzle = board("hashi", " ".join(["?" + ".?" * 30, "." * 61] * 30))
    seat.open(puzzle)
    seat.drag((5, 9), (3, 5))
    seat.click((0, 1))
    seat.expect({(2, 4, 2, 6): 1})

    with seat.rehearsal() as game:
        layout, scale = game.open(BoardScreen, puzzle).session.layout, game.app.scale
    corner = layout.map_box.right - 1, layout.map_box.y + 1
    layout.look_from_the_map(*corner)
    for x, y in corner, layout.centre_of((0, 59)):
        desktop.click(x * scale, y * scale)
    seat.expect({(2, 4, 2, 6): 1, (0, 58, 0, 60): 1})

    seat.keys("z", "z")
    for island in (2, 4), (2, 6):
        layout.reveal(island)
    desktop.click(*(point * scale for point in layout.centre_of((3, 6))))
    seat.expect({(2, 6, 4, 6): 1})


def test_a_click_on_a_line_an_arm_and_a_steered_trace(seat, desktop):
    seat.open(BLOCKS)
    seat.click((2.5, 1))
    seat.drag((0, 3), (2, 3))
    walls = [(2, 1, 3, 1), (0, 2, 0, 3), (1, 2, 1, 3)]
    seat.expect(dict.fromkeys(walls, 1))
    desktop.xdotool("key", "Down", "keydown", "space", "key", "Up", "Right", "Right")
    desktop.xdotool("keyup", "space")
    walls += (0, 2, 1, 2), (0, 1, 1, 1), (1, 0, 1, 1), (1, 0, 2, 0)
    seat.expect(dict.fromkeys(walls, 1))
