"""The real command in a real window, worked by evdev events."""

import os
import sys
from pathlib import Path

import pytest

from tests.app.gui import desktop as desktop_module
from tests.app.gui.desktop import wait_for
from tests.app.gui.input.evdev import XBOX, VirtualPad

WITH_A_PAD = """
import pathlib, runpy, sys, types
from tests.app.gui.input.evdev import XBOX, Port
Port(pathlib.Path(sys.argv.pop(1)), types.SimpleNamespace(setattr=setattr)).plug(XBOX)
runpy.run_module("hashigane_app", run_name="__main__")
"""


@pytest.fixture
def pad(desktop, tmp_path, monkeypatch):
    desktop.environment["PYTHONPATH"] = str(Path(__file__).parents[4])
    with monkeypatch.context() as patch:
        patch.setattr(desktop_module, "HASHIGANE", [sys.executable, "-c", WITH_A_PAD, tmp_path])
        desktop.start("play", "3x1m2:1a1")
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
