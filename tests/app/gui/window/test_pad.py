"""The real command in a real window, worked by evdev events."""

import os
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from hashigane import dump
from hashigane._puzzle import PACKS
from hashigane_app.play.intents import Answer, Command
from hashigane_app.play.view import NOTE
from hashigane_app.store import Store
from tests.app.gui import desktop as desktop_module
from tests.app.gui.desktop import wait_for
from tests.app.gui.input.evdev import XBOX, VirtualPad
from tests.app.play.player import BLOCKS, CROSS, EAST, UPRIGHT, Player, chain, link

# A busy machine must turn neither a tap into a hold nor a rebound into a flick.
WITH_A_PAD = """
import pathlib, runpy, sys, types
from hashigane_app.gui.input import gates, hub
from tests.app.gui.input.evdev import XBOX, Port
gates._REBOUND_SECONDS = hub.REPEAT_DELAY = 1000
Port(pathlib.Path(sys.argv.pop(1)), types.SimpleNamespace(setattr=setattr)).plug(XBOX)
runpy.run_module("hashigane_app", run_name="__main__")
"""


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
        path = tmp_path / "input" / "event0"
        descriptor = os.open(path, os.O_RDWR)
        opened.callback(os.close, descriptor)
        return VirtualPad(XBOX, path, descriptor)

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


def test_holding_a_traces_an_l(desktop, play):
    pad = play(BLOCKS)
    pad.tap("dpad-down")
    pad.hold("a")
    pad.tap("dpad-up", "dpad-right", "dpad-right")
    pad.release("a")
    wait_for(lambda: len(desktop.attempt(BLOCKS).position.values) == 5)


def test_a_diagonal_the_next_island_and_a_note(desktop, play):
    pad = play(CROSS)
    with desktop.at_once():
        pad.set({"leftstick-x": 0.7, "leftstick-y": 0.7})
        pad.release("leftstick-right")
        pad.tap("rightstick-up", "x", "rightstick", "rightstick-up")
    wait_for(lambda: desktop.attempt(CROSS).position.values == {EAST: 1, UPRIGHT: NOTE})


def test_a_rebound_draws_nothing_and_a_held_trigger_locks_the_network(desktop, play):
    puzzle = chain(6)
    pad = play(puzzle)
    pad.tap("rightstick-right", "dpad-right")
    for level in 1, 0, -0.7, 0:
        pad.set({"rightstick-x": level})
    pad.tap("dpad-right", "rightstick-right")
    # Locks work only once the puzzle has proved unique.
    wait_for(lambda: desktop.attempt(puzzle).scored)
    pad.hold("righttrigger")
    wait_for(lambda: len(desktop.attempt(puzzle).score.locked) == 3)
    assert desktop.attempt(puzzle).position.values == dict.fromkeys(map(link, range(3)), 1)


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
    pad.tap("a", "dpad-right")
    # Locks work only once the puzzle has proved unique.
    wait_for(lambda: pad.tap("righttrigger") or desktop.attempt(puzzle).score.locked)
    pad.tap("dpad-right", "dpad-right", "b", "a", "rightstick-right")
    wait_for(lambda: desktop.attempt(puzzle).position.values == {link(0): 1, link(2): 1})


def test_the_right_stick_pages_to_the_end_of_the_chart_list(desktop, play):
    pad = play(chain(2))
    pad.tap("b", "a", *["rightstick-down"] * 12, "a")
    wait_for(lambda: any(map(desktop.attempt, PACKS[0].charts[-6:])))
