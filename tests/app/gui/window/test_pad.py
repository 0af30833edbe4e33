"""The real command in a real window, worked by evdev events."""

import os
import select
import sys
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from hashigane import dump
from hashigane._puzzle import PACKS
from hashigane_app.play.intents import Answer, Command
from hashigane_app.play.presses import TAP_SECONDS
from hashigane_app.play.view import NOTE
from hashigane_app.store import Store
from tests.app.gui import desktop as desktop_module
from tests.app.gui.desktop import wait_for
from tests.app.gui.input.evdev import XBOX, VirtualPad
from tests.app.play.player import BLOCKS, CROSS, EAST, TOP_LEFT, UPRIGHT, WEST, Player, chain, link

WITH_A_PAD = """
import pathlib, runpy, sys, types
from tests.app.gui.input.evdev import XBOX, Port
Port(pathlib.Path(sys.argv.pop(1)), types.SimpleNamespace(setattr=setattr)).plug(XBOX)
runpy.run_module("hashigane_app", run_name="__main__")
"""


class RemotePad(VirtualPad):
    def tap(self, *controls):
        """In one write, so that a busy machine cannot make a tap a hold."""
        with self.at_once():
            super().tap(*controls)

    def wait_until_read(self):
        wait_for(lambda: not select.select([self.descriptor], [], [], 0)[0], pause=0.002)


def note_by_the_menu(pad):
    """Start, Down, A turns note mode on and off, in both genres, before a move and after."""
    pad.tap("start", "dpad-down", "a", "rightstick-right", "start", "dpad-down", "a")


def expect(desktop, puzzle, values):
    with suppress(AssertionError):
        wait_for(lambda: desktop.attempt(puzzle).position.values == values)
    assert desktop.attempt(puzzle).position.values == values


@pytest.fixture
def play(desktop, tmp_path, monkeypatch):
    """Opens a puzzle, and gives the pad. Its events wait in the device until the game reads it."""
    desktop.environment["PYTHONPATH"] = str(Path(__file__).parents[4])

    def start(puzzle, **settings):
        with closing(Store(desktop.folder)) as store:
            store.save_settings(replace(store.settings(), **settings))
        with monkeypatch.context() as patch:
            patch.setattr(desktop_module, "HASHIGANE", [sys.executable, "-c", WITH_A_PAD, tmp_path])
            desktop.start("play", dump(puzzle, "url").strip())
        wait_for(lambda: desktop.attempt(puzzle))
        path = tmp_path / "input" / "event0"
        descriptor = os.open(path, os.O_RDWR)
        opened.callback(os.close, descriptor)
        return RemotePad(XBOX, path, descriptor, clock=time.time)

    with ExitStack() as opened:
        yield start


def test_a_pad_wakes_the_screen_and_solves_a_puzzle(desktop, neighbour, play):
    def is_dark():
        return desktop.screenshot().getcolors(8) is not None

    pad = play(chain(2))
    neighbour.start_screen_saver()
    wait_for(is_dark)
    pad.tap("y")
    wait_for(lambda: not is_dark())
    pad.tap("a", "dpad-right")
    wait_for(lambda: any(row["solved"] for row in desktop.records()))


def test_the_menu_and_holding_a_traces_an_l(desktop, play):
    pad = play(BLOCKS)
    note_by_the_menu(pad)
    expect(desktop, BLOCKS, {(0, 0, 0, 1): NOTE})
    pad.tap("y")
    pad.tap("dpad-down")
    pad.hold("a")
    pad.tap("dpad-up", "dpad-right", "dpad-right")
    pad.release("a")
    walls = (0, 1, 1, 1), (0, 2, 1, 2), (0, 2, 0, 3), (1, 0, 1, 1), (1, 0, 2, 0)
    expect(desktop, BLOCKS, dict.fromkeys(walls, 1))


def test_the_menu_a_diagonal_and_back_the_next_island_and_a_note(desktop, play):
    def push_diagonally(level):
        with pad.at_once():
            pad.set({"leftstick-x": level, "leftstick-y": level})
            pad.release("leftstick-right")

    pad = play(CROSS)
    desktop.wait_for_the_verdict(CROSS)  # it adds lines to the menu
    note_by_the_menu(pad)
    expect(desktop, CROSS, {TOP_LEFT: NOTE})
    # Another island is nearer on the way back.
    push_diagonally(0.7)
    push_diagonally(-0.7)
    pad.tap("rightstick-down")
    push_diagonally(0.7)
    pad.tap("rightstick-up", "x", "rightstick", "rightstick-up")
    expect(desktop, CROSS, {TOP_LEFT: NOTE, WEST: 1, EAST: 1, UPRIGHT: NOTE})


def test_a_rebound_draws_nothing_and_a_held_trigger_locks_the_network(desktop, play):
    puzzle = chain(6)
    pad = play(puzzle)
    pad.tap("rightstick-right", "dpad-right")
    with pad.at_once():
        for level in 1, 0, -0.7, 0:
            pad.set({"rightstick-x": level})
    pad.tap("dpad-right", "rightstick-right")
    desktop.wait_for_the_verdict(puzzle)
    pad.hold("righttrigger")
    wait_for(lambda: len(desktop.attempt(puzzle).score.locked) == 3)
    assert desktop.attempt(puzzle).position.values == dict.fromkeys(map(link, range(3)), 1)


def test_a_tap_whose_end_waits_behind_a_stall_is_no_hold(desktop, play):
    def tap(control):
        """Tells whether it was one, which it is unless this process has stalled too."""
        pressed = time.time()
        pad.hold(control)
        pad.wait_until_read()
        with desktop.at_once():
            pad.release(control)
            was_brief = time.time() - pressed < TAP_SECONDS
            time.sleep(TAP_SECONDS)
        return was_brief

    puzzle = chain(6)
    pad = play(puzzle)
    desktop.wait_for_the_verdict(puzzle)
    pad.tap("rightstick-right", "dpad-right", "rightstick-right")
    locked = tap("righttrigger")
    pad.tap("dpad-right")
    if not (locked and tap("a")):
        pytest.skip("the machine is too busy to tap")
    pad.tap("dpad-right")
    expect(desktop, puzzle, dict.fromkeys(map(link, range(3)), 1))
    assert desktop.attempt(puzzle).score.locked == {(0, 2)}


def test_the_right_stick_scrolls_a_long_hint_and_draws_nothing(desktop, play):
    def corner():
        return desktop.screenshot().getpixel((2, 2))

    pad = play(BLOCKS, text_scale=2, window_size=(800, 600))
    # The question that a first hint asks dims the board.
    bright = corner()
    wait_for(lambda: pad.tap("lefttrigger") or corner() != bright)
    pad.tap("a")
    wait_for(lambda: desktop.attempt(BLOCKS).aided)
    # The trigger plays a hint only once its last words have been in sight.
    pad.tap("lefttrigger", *["rightstick-down"] * 7, "rightstick-right", "lefttrigger")
    player = Player(BLOCKS)
    player.do(Command.HINT, Answer(0), Command.HINT, Command.HINT)
    assert player.values
    wait_for(lambda: desktop.attempt(BLOCKS).position.values == player.values)


def test_a_lock_leaves_the_cursor_free_and_reopening_finds_it_there(desktop, play):
    puzzle = chain(6)
    pad = play(puzzle)
    desktop.wait_for_the_verdict(puzzle)
    pad.tap("a", "dpad-right", "righttrigger")
    wait_for(lambda: desktop.attempt(puzzle).score.locked)
    pad.tap("dpad-right", "dpad-right", "b", "a", "rightstick-right")
    wait_for(lambda: desktop.attempt(puzzle).position.values == {link(0): 1, link(2): 1})


def test_home_stays_put_for_each_device_and_the_right_stick_pages_the_charts(desktop, play):
    def look():
        """The end of the bar of prompts, and Hashi's column, where nothing has the focus."""
        desktop.settle()
        picture = desktop.screenshot()
        width, height = picture.size
        column = picture.crop((width * 0.55, 0, width, height * 0.7))
        assert column.getcolors(8) is None
        return picture.crop((0, height - 80, 8, height)).tobytes(), column.tobytes()

    pad = play(chain(2))
    pad.tap("b")
    pad.wait_until_read()
    prompts, column = look()
    desktop.move(5, 5)
    no_prompts, by_mouse = look()
    desktop.keys("F9")
    assert (look(), by_mouse) == ((prompts, column), column)
    assert no_prompts != prompts

    pad.tap("a", *["rightstick-down"] * 12, "a")
    wait_for(lambda: any(map(desktop.attempt, PACKS[0].charts[-6:])))
