"""The real command in a real window, worked by evdev events."""

import os
import sys
from pathlib import Path

import pytest

from hashigane import dump
from hashigane_app.play.view import NOTE
from tests.app.gui import desktop as desktop_module
from tests.app.gui.desktop import wait_for
from tests.app.gui.input.evdev import XBOX, VirtualPad
from tests.app.play.player import BLOCKS, CROSS, EAST, UPRIGHT

WITH_A_PAD = """
import pathlib, runpy, sys, types
from tests.app.gui.input.evdev import XBOX, Port
Port(pathlib.Path(sys.argv.pop(1)), types.SimpleNamespace(setattr=setattr)).plug(XBOX)
runpy.run_module("hashigane_app", run_name="__main__")
"""


@pytest.fixture
def pad(desktop, tmp_path, monkeypatch, request):
    desktop.environment["PYTHONPATH"] = str(Path(__file__).parents[4])
    with monkeypatch.context() as patch:
        patch.setattr(desktop_module, "HASHIGANE", [sys.executable, "-c", WITH_A_PAD, tmp_path])
        desktop.start("play", getattr(request, "param", "3x1m2:1a1"))
    path = tmp_path / "input" / "event0"
    descriptor = os.open(path, os.O_RDWR)
    yield VirtualPad(XBOX, path, descriptor)
    os.close(descriptor)


def test_a_pad_wakes_the_screen_and_solves_a_puzzle(desktop, neighbour, pad):
    def is_dark():
        return desktop.screenshot().getcolors(8) is not None

    neighbour.start_screen_saver()
    wait_for(is_dark)
    pad.tap("y")
    wait_for(lambda: not is_dark())
    pad.tap("a", "dpad-right")
    wait_for(lambda: any(row["solved"] for row in desktop.records()))


def wait_for_the_pad(desktop, pad):
    """Pads are looked for only after the first frame."""
    before = desktop.screenshot()
    wait_for(lambda: pad.tap("dpad-up") or desktop.screenshot() != before)


@pytest.mark.parametrize("pad", [dump(BLOCKS, "url").strip()], indirect=True)
def test_holding_a_traces_an_l(desktop, pad):
    wait_for_the_pad(desktop, pad)
    pad.tap("dpad-down")
    pad.hold("a")
    pad.tap("dpad-up", "dpad-right", "dpad-right")
    pad.release("a")
    wait_for(lambda: len(desktop.attempt(BLOCKS).position.values) == 5)


@pytest.mark.parametrize("pad", [dump(CROSS, "url").strip()], indirect=True)
def test_a_diagonal_the_next_island_and_a_note(desktop, pad):
    wait_for_the_pad(desktop, pad)
    with desktop.at_once():
        pad.set({"leftstick-x": 0.7, "leftstick-y": 0.7})
        pad.release("leftstick-right")
        pad.tap("rightstick-up", "x", "rightstick", "rightstick-up")
    wait_for(lambda: desktop.attempt(CROSS).position.values == {EAST: 1, UPRIGHT: NOTE})
