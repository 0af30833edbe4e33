"""What only a real pointer, real keys and a real clock can show."""

import signal
import time

import pytest

from hashigane_app.gui.input.actions import Action
from hashigane_app.gui.parts.arrangement import arrange
from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.play.presses import HOLD_SECONDS
from hashigane_app.play.view import NOTE
from hashigane_app.store import AttemptInUseError
from tests.app.gui.desktop import wait_for
from tests.app.gui.window.seat import Twin
from tests.app.play.player import (
    BLOCKS,
    CROSS,
    EAST,
    FOURS,
    TOP_LEFT,
    UPRIGHT,
    WEST,
    board,
    chain,
    link,
)
from tests.app.store.sitting import Sitting

CROSSING = 2, 2


def lock_the_first_island(seat):
    seat.desktop.wait_for_the_verdict(seat.puzzle)
    seat.drag((0, 0), (0, 2))
    seat.click((0, 0))
    wait_for(lambda: seat.attempt.score.locked)


def test_where_lanes_cross_the_island_hovered_last_wins_or_else_the_legal_lane(seat):
    across, blocker = (2, 0, 2, 6), (0, 4, 4, 4)
    seat.open(board("hashi", "..?.?.. ....... ?.....? ....... ..?.?.."))
    for island, nearer_the_other, lane in [
        ((0, 2), (2, 2.15), UPRIGHT),
        ((2, 0), (2.15, 2), across),
        ((4, 2), (2, 1.85), UPRIGHT),
        ((2, 6), (1.85, 2), across),
    ]:
        seat.point(island)
        seat.click(nearer_the_other)
        seat.expect({lane: 1})
        seat.click(CROSSING, button=3)
        seat.expect({})

    seat.click((1, 4))
    seat.point((1, 1))
    seat.click((2, 2.4))  # on the very line of the lane that is blocked now
    seat.expect({blocker: 1, UPRIGHT: 1})


def test_a_hold_of_two_seconds_completes_an_island_and_a_cancelled_one_does_not(seat, desktop):
    seat.open(chain(6))
    lock_the_first_island(seat)

    seat.point((0, 4))
    desktop.xdotool("mousedown", 1, "sleep", 0.5, "mouseup", 1)
    seat.point((0, 6))
    desktop.xdotool("mousedown", 1, "sleep", 0.5, "mousemove_relative", 0, 150)
    time.sleep(HOLD_SECONDS)
    desktop.xdotool("mouseup", 1)

    seat.point((0, 10))
    began = time.monotonic()
    desktop.xdotool("mousedown", 1)
    wait_for(lambda: seat.attempt.aided)
    assert time.monotonic() - began >= HOLD_SECONDS
    desktop.xdotool("mouseup", 1)
    assert (seat.attempt.score.locked, seat.attempt.score.multiplier) == ({(0, 0), (0, 10)}, 2)

    # The server repeats a held key, which must not start the hold anew.
    desktop.xdotool("key", "Left", "keydown", "space")
    seat.expect({link(0): 1, link(3): 1, link(4): 1})
    desktop.xdotool("keyup", "space")


def test_the_keys_of_the_board(seat, desktop):
    wall, other = (0, 0, 0, 1), (0, 0, 1, 0)
    seat.open(BLOCKS)
    for keys, values in [
        ("shift+Right shift+Down", {wall: 1, other: 1}),
        ("z ctrl+z", {}),
        ("y", {wall: 1}),
        ("ctrl+y", {wall: 1, other: 1}),
        ("z z ctrl+shift+z", {wall: 1}),
        ("r Escape shift+Down", {wall: 1, other: 1}),
        ("r Return", {}),
        ("p shift+Right p shift+Down", {other: 1}),
        ("Caps_Lock n Caps_Lock shift+Right n", {other: 1, wall: NOTE}),
        ("t shift+Right t Right Return shift+Down", {wall: NOTE}),
        ("m Return Return", {}),
    ]:
        seat.keys(*keys.split())
        seat.expect(values)


def test_only_movement_undo_and_redo_repeat_while_held(seat, desktop):
    seat.open(chain(6))
    desktop.xdotool("keydown", "shift+Right", "sleep", 0.9, "keyup", "shift+Right")
    seat.keys("Right", "shift+Right", "Right", "shift+Right")
    seat.expect({link(0): 1, link(1): 1, link(2): 1})
    desktop.xdotool("keydown", "z")
    seat.expect({})
    desktop.xdotool("keyup", "z")


def test_quit_crash_and_resume(seat, desktop):
    seat.open(CROSS)
    seat.click((1, 0), (1, 0), (0, 1))
    desktop.wait_for_the_verdict(CROSS)
    seat.click((2, 0))
    desktop.xdotool("keydown", "ctrl")
    seat.click((1, 4))
    desktop.xdotool("keyup", "ctrl")
    seat.expect({WEST: 2, TOP_LEFT: 1, EAST: NOTE})
    # Escape leads to Home and no further, where Quit is the last button.
    seat.keys("z", "Escape", "Escape", "Escape", "shift+Tab", "Return")
    assert desktop.wait_for_exit() == (0, "")
    seconds = seat.attempt.seconds

    desktop.start()
    seat.keys("Return", "y")
    seat.expect({WEST: 2, TOP_LEFT: 1, EAST: NOTE})
    with Sitting(desktop.folder) as second_window:
        with pytest.raises(AttemptInUseError):
            second_window.play(CROSS)
        desktop.stop()
        assert second_window.play(CROSS).score == (300, 3)

    seat.open(CROSS)
    seat.keys("z", "z")
    seat.expect({WEST: 2})
    wait_for(desktop.is_idle)
    desktop.process.send_signal(signal.SIGINT)
    assert desktop.wait_for_exit() == (130, "")
    (row,) = desktop.records()
    assert (row["resumed"], row["score"], row["locked"]) == (True, 300, [[2, 0]])
    assert seat.attempt.seconds > seconds > 0


def test_presses_keep_their_lengths_while_the_game_stalls(seat, desktop):
    seat.open(chain(6))
    lock_the_first_island(seat)
    seat.drag((0, 2), (0, 4))
    seat.expect({link(0): 1, link(1): 1})
    seat.point((0, 2))
    with desktop.at_once():
        # A hold that was given up, and then a click: both reach the game in the same instant.
        desktop.xdotool("mousedown", 1, "sleep", 0.6, "mouseup", 1)
        desktop.click(*seat.pixel((0, 5)))
        desktop.click(*seat.pixel((0, 4)))
        time.sleep(0.6)
    wait_for(lambda: (0, 4) in seat.attempt.score.locked)
    assert seat.attempt.score.locked == {(0, 0), (0, 4)}


def test_ctrl_changes_the_preview_a_move_is_retraced_and_undo_marks_its_lane(seat, desktop):
    def lane():
        x, y = seat.pixel((1, 0))
        return desktop.screenshot().crop((x - 20, y - 20, x + 20, y + 20)).tobytes()

    seat.open(CROSS)
    water = lane()
    seat.point((1, 0))
    wait_for(lambda: lane() != water)
    desktop.settle()
    bridge = lane()
    desktop.xdotool("keydown", "ctrl")
    wait_for(lambda: lane() != bridge)
    desktop.xdotool("keyup", "ctrl")
    wait_for(lambda: lane() == bridge)

    desktop.move(1270, 890)
    with seat.rehearsal() as game:
        session, twin = game.open(BoardScreen, CROSS).session, Twin(desktop, game)
        # The lane up from the lowest island leads elsewhere than the way that it was reached by.
        for name in "Down", "Down", "Up":
            twin.press(name, Action[name.upper()])
        twin.press("shift+Up", Action.EDGE_UP)
        seat.expect({WEST: 1})
        twin.press("z", Action.UNDO)
        assert session.view.focus.retraced == (WEST,)
        twin.expect_the_same_picture(arrange(game.app.rect).board)


def test_the_keypads_arrows_move_and_draw(seat):
    right, down, enter = "85", "88", "104"  # key codes, to which xdotool adds no modifiers
    seat.open(BLOCKS)
    seat.keys(right, enter, down, enter, f"shift+{right}")
    seat.expect({(0, 1, 1, 1): 1, (1, 1, 1, 2): 1})


def test_a_lane_takes_four_bridges_where_the_puzzle_allows_them(seat):
    seat.open(FOURS)
    seat.click(*[(0, 1)] * 4)
    seat.click((1, 0), button=3)
    seat.expect({TOP_LEFT: 4, WEST: 4})
    seat.click((0, 1))
    seat.expect({WEST: 4})
