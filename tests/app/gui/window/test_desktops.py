"""The window among other programs, and on machines that lack something."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from hashigane import dump
from tests.app.gui.desktop import Desktop, wait_for
from tests.app.play.player import BLOCKS, CROSS, TOP_LEFT, WEST, board
from tests.command import hashigane

WITHOUT_A_LIBRARY = """
import ctypes, runpy, sys
load, absent = ctypes.CDLL.__init__, sys.argv.pop(1)
ctypes.CDLL.__init__ = lambda self, name, *rest, **options: load(
    self, name and name.replace(absent, "Absent"), *rest, **options
)
runpy.run_module("hashigane_app", run_name="__main__")
"""


def assert_refused(finished, cause):
    assert (finished.returncode, finished.stdout) == (2, "")
    assert cause in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.fixture
def no_display(tmp_path):
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "data")}
    environment.pop("DISPLAY", None)
    return environment


@pytest.mark.linux("other systems always have a display")
def test_with_no_display_it_names_the_commands_that_need_none(no_display, tmp_path):
    finished = hashigane(env=no_display)
    assert_refused(finished, "no display")
    assert "validate, solve" in finished.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("library", ["GL", "X11", "Xrender"])
def test_without_a_library_it_says_what_to_install(desktop, no_display, library):
    def run(environment, *arguments):
        command = [sys.executable, "-c", WITHOUT_A_LIBRARY, library, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    assert_refused(run(desktop.environment), "install libgl1, libgl1-mesa-dri and libxrender1")
    assert_refused(run(no_display), "no display")
    report = run(desktop.environment, "doctor")
    assert (report.returncode, report.stderr) == (0, "")


@pytest.mark.parametrize(
    ("server_options", "variables"),
    [(["-extension", "GLX"], {}), ([], {"MESA_GL_VERSION_OVERRIDE": "2.1"})],
    ids=["none", "too old"],
)
def test_without_opengl_it_says_what_it_needs(tmp_path, server_options, variables):
    with Desktop(tmp_path, server_options=server_options) as desktop:
        finished = hashigane(
            "--data-dir", tmp_path, env=desktop.environment | variables, timeout=60
        )
    assert_refused(finished, "needs OpenGL 3.3")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Dear Sir,\nthank you.\n", "letter.txt:1"),
        (bytes(range(256)), "letter.txt"),
        (b"", "letter.txt"),
        (None, "letter.txt"),
    ],
    ids=["prose", "binary", "empty", "missing"],
)
def test_a_file_that_is_no_puzzle_is_named(no_display, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "letter.txt").write_bytes(content)
    assert_refused(hashigane("play", tmp_path / "letter.txt", env=no_display), cause)


def test_with_a_fractional_density_no_fonts_and_a_cyrillic_layout(
    seat, desktop, neighbour, tmp_path
):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    desktop.environment["FONTCONFIG_FILE"] = str(tmp_path / "fonts.conf")
    neighbour.set_resources("Xft.dpi:\t105.6\n")
    desktop.run("setxkbmap", "ru,us", check=True)
    seat.open(CROSS)
    assert desktop.geometry()[2] == pytest.approx(1100 * 1.1, abs=6)
    seat.keys("shift+Right", "shift+Down")
    seat.expect({TOP_LEFT: 1, WEST: 1})
    seat.keys("Cyrillic_ya")  # the key that has Z in the other layout
    seat.expect({TOP_LEFT: 1})


def test_dropped_files_and_pasted_text_open(desktop, neighbour, tmp_path):
    named = board("hashi", "1.1", id="橋をかけろ")
    record = '{"genre": "hashi", "grid": [[1, 0, 1]], "id": "橋をかけろ"}'
    path = tmp_path / "é #1.jsonl"
    path.write_text(dump(BLOCKS, "jsonl"))
    desktop.start()
    neighbour.paste(None)
    neighbour.paste(record.encode())
    wait_for(lambda: desktop.attempt(named))
    assert desktop.records()[0]["id"] == named.id
    assert not neighbour.drop("text/plain", "words")
    assert neighbour.drop("text/uri-list", f"{path.as_uri()}\r\n")
    wait_for(lambda: desktop.attempt(BLOCKS))


def test_losing_the_focus_hides_the_board_and_closing_saves_the_clock(seat, desktop, neighbour):
    seat.open(CROSS)
    island = tuple(seat.pixel((0.2, 0)))
    shown = desktop.screenshot().getpixel(island)
    neighbour.take_focus()
    wait_for(lambda: desktop.screenshot().getpixel(island) != shown)
    away = time.monotonic()
    time.sleep(0.3)
    desktop.settle()  # the clock is saved by another thread
    seconds = seat.attempt.seconds
    back = time.monotonic()
    seat.click((0, 1))  # it brings the focus back, and draws nothing
    wait_for(lambda: desktop.screenshot().getpixel(island) == shown)
    seat.keys("shift+Down")
    seat.expect({WEST: 1})
    neighbour.ask_to_close()
    assert desktop.wait_for_exit() == (0, "")
    assert 0 < seat.attempt.seconds - seconds < time.monotonic() - (away + back) / 2


@pytest.mark.parametrize("managed", [True, False], ids=["openbox", "bare"])
def test_leaving_full_screen_restores_the_size(tmp_path, managed):
    def size():
        # Without a window manager, full screen is another window.
        desktop.window = wait_for(desktop.find_window)
        with suppress(subprocess.CalledProcessError):
            return desktop.geometry()[2:]

    with Desktop(tmp_path, managed=managed) as desktop:
        desktop.start(size=(701, 533))
        for expected in (1280, 900), (701, 533):
            desktop.xdotool("windowfocus", "--sync", desktop.window, "key", "F11")
            wait_for(lambda: size() == expected)  # noqa: B023
            desktop.settle()


def test_the_window_opens_at_its_last_size_but_within_the_screen(desktop, neighbour):
    neighbour.set_resources("Xft.dpi:\t120\n")
    desktop.start()
    for size, expected in ((700, 535), (700, 535)), ((2000, 600), (1280, 600)):
        desktop.xdotool("windowsize", "--sync", desktop.window, *size)
        desktop.settle()
        neighbour.ask_to_close()
        assert desktop.wait_for_exit() == (0, "")
        desktop.start()
        assert desktop.geometry()[2:] == pytest.approx(expected, abs=2)
