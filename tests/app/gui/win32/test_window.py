"""The real window on Windows. There is one pointer, so these are one file and run in turn."""

import subprocess
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from hashigane import charts
from tests.app.gui.desktop import wait_for
from tests.app.gui.win32 import desktop as windows
from tests.app.gui.window.seat import solution_of
from tests.app.play.player import ACROSS, CROSS, UPRIGHT
from tests.command import hashigane

CENTRED = 0xFFFFFFFF
WITH_MICROSOFTS_OWN_DRIVER = """
import runpy, hashigane_app.gui
from pyglet.gl.gl_info import GLInfo
ask = GLInfo.set_active_context
def answer(info):
    ask(info)
    info.major_version = info.minor_version = 0  # OpenGL 1.1 cannot be asked for them
GLInfo.set_active_context = answer
runpy.run_module("hashigane_app", run_name="__main__")
"""


class Watched:
    def __init__(self, desktop, plugged, *arguments):
        desktop.environment["PYTHONPATH"] = str(Path(__file__).parents[4])
        command = [sys.executable, "-m", "tests.app.gui.win32.watched", plugged]
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        desktop.start("play", *arguments, command=command, **pipes)
        self._orders, self._lines = desktop.process.stdin, SimpleQueue()
        output, desktop.process.stdout = desktop.process.stdout, None
        threading.Thread(target=self._read, args=(output,), daemon=True).start()
        self.until("ready")

    def until(self, wanted):
        """The lines that come before this one."""
        return list(iter(lambda: self._lines.get(timeout=30), wanted))

    def do(self, order, *outcomes):
        print(order, file=self._orders, flush=True)
        for outcome in outcomes:
            before = self.until(outcome)
            assert not [line for line in before if line.startswith("+")], (order, before)

    def tap(self, control, pushed, at_rest, name):
        self.do(f"{control} {pushed}", f"+{name}")
        self.do(f"{control} {at_rest}", f"-{name}")

    def _read(self, output):
        with output:
            for line in output:
                self._lines.put(line.strip())


@pytest.mark.parametrize("genre", ["sashikazune", "hashi"])
def test_a_chart_is_solved_by_clicks(seat, desktop, genre):
    chart = next(chart for chart in charts() if chart.genre == genre)
    desktop.start("play", chart.id)
    seat.watch(chart)
    drawn = {}
    for edge, count in solution_of(chart).items():
        r1, c1, r2, c2 = edge
        for drawn[edge] in range(1, count + 1):
            if genre == "hashi":
                seat.point((r1, c1))
                seat.click((r1 + 0.7 * (r2 > r1), c1 + 0.7 * (c2 > c1)))
            else:
                seat.click((r1, c1), (r2, c2))
            seat.expect(drawn)
    wait_for(lambda: seat.attempt.finished)
    desktop.send(windows.WM_CLOSE)
    assert desktop.wait_for_exit() == (0, "")
    assert [(row["id"], row["solved"]) for row in desktop.records()] == [(chart.id, True)]


def test_a_crossing_follows_the_island_and_logging_out_saves_the_clock(seat, desktop):
    seat.open(CROSS)
    for island, place, lane in ((0, 2), (2, 2.15), UPRIGHT), ((2, 0), (2.15, 2), ACROSS):
        seat.point(island)
        seat.click(place)
        seat.expect({lane: 1})
        seat.click((2, 2), button=3)
        seat.expect({})
    seconds = seat.attempt.seconds
    desktop.send(windows.WM_ENDSESSION, True)
    assert desktop.wait_for_exit() == (0, "")
    assert seat.attempt.seconds > seconds


def test_the_size_comes_back_after_full_screen_and_at_the_next_start(desktop):
    desktop.start("play")
    desktop.place(60, 50, 701, 533)
    before = desktop.geometry()
    desktop.keys(windows.F11)
    wait_for(lambda: desktop.geometry()[2:] == desktop.screen_size())
    desktop.send(windows.WM_NULL)
    desktop.keys(windows.F11)
    wait_for(lambda: desktop.geometry() == before)
    desktop.send(windows.WM_CLOSE)
    assert desktop.wait_for_exit() == (0, "")
    desktop.start("play")
    assert desktop.geometry()[2:] == before[2:]


def test_a_drag_of_the_window_swaps_only_what_was_drawn(desktop):
    game = Watched(desktop, "", "hashi-001")
    desktop.send(windows.WM_ENTERSIZEMOVE)
    lines = game.until("timer")
    desktop.place(60, 50, 701, 533)
    lines += game.until("timer") + game.until("timer")
    desktop.send(windows.WM_EXITSIZEMOVE)
    assert 0 < lines.count("swapped") <= lines.count("drawn")


def test_without_opengl_3_it_says_what_it_needs(desktop):
    command = [sys.executable, "-c", WITH_MICROSOFTS_OWN_DRIVER, "--data-dir", desktop.folder]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1), finished.stderr
    assert "needs OpenGL 3.3" in finished.stderr
    assert "graphics card" in finished.stderr


def test_doctor_finds_graphics_and_looks_for_pads(desktop):
    finished = hashigane("doctor", "--data-dir", desktop.folder.parent)
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "not available" not in finished.stdout
    assert "xaudio2" not in finished.stdout.lower()


def test_an_xbox_pad_acts_at_once_and_comes_and_goes(desktop):
    game = Watched(desktop, "xbox")
    game.until("found XInput0")
    game.tap("xbox wButtons", 0x4000, 0, "x")
    game.tap("xbox wButtons", 0x0002, 0, "dpad-down")
    game.tap("xbox sThumbLY", 32767, 0, "leftstick-up")
    game.tap("xbox sThumbRX", -32768, 0, "rightstick-left")
    game.tap("xbox bRightTrigger", 255, 0, "righttrigger")
    game.do("xbox plugged 0", "lost XInput0")
    game.do("xbox plugged 1", "found XInput0")
    game.tap("xbox wButtons", 0x1000, 0, "a")


def test_a_playstation_pad_that_is_plugged_in_at_launch_solves_a_puzzle(desktop):
    game = Watched(desktop, "sony", "3x1m2:1a1")
    game.until("found PS4 Controller")
    game.tap("sony button1", 128, 0, "a")
    game.tap("sony hat0", 9000, CENTRED, "dpad-right")
    wait_for(lambda: any(row["solved"] for row in desktop.records()))
    game.tap("sony axis1", 0, 32768, "leftstick-up")


def test_a_plain_joystick_is_noticed_and_its_hat_points_every_way(desktop):
    game = Watched(desktop, "")
    game.do("plain plugged 1", "found Arcade stick")
    for angle, way in (0, "up"), (9000, "right"), (18000, "down"), (27000, "left"):
        game.tap("plain hat0", angle, CENTRED, f"dpad-{way}")
    # Some drivers set only the low half when it is centred.
    game.tap("plain hat0", 18000, 0xFFFF, "dpad-down")
    game.do("plain plugged 0", "lost Arcade stick")
