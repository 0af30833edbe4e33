"""The real command in a real window, under Xvfb and openbox, worked by xdotool."""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

from hashigane_app.store import read_progress
from tests.command import HASHIGANE

_THICKEST_FRAME = 40


def wait_for(condition, timeout=30, pause=0.05):
    """The first true value of a condition that is polled."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return value


class Desktop:
    """Places are in pixels from the window's top left corner."""

    def __init__(self, folder: Path, screen=(1280, 900), server_options=(), managed=True):
        if sys.platform != "linux":
            pytest.skip("it works the window through X11; tests/app/gui/win32 is for Windows")
        self.folder = folder
        self.process = None
        self.window = None
        reader, writer = os.pipe()
        # Without -noreset the server forgets its resources whenever its last client leaves.
        options = ["-nolisten", "tcp", "-noreset", "-screen", "0", "{}x{}x24".format(*screen)]
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), *options, *server_options],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as announcement:
            self.display = f":{announcement.readline().strip()}"
        self.environment = {**os.environ, "DISPLAY": self.display}
        self._manager = self._start_manager() if managed else None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            if self.process:
                errors = self.stop()
                assert "Traceback" not in errors, errors
        finally:
            self._close_display()

    def start(self, *arguments, size=None):
        """Runs `hashigane ARGUMENTS` on the data folder, and waits for its first frame."""
        command = [*HASHIGANE, *(arguments or ["play"]), "--data-dir", str(self.folder)]
        self.process = subprocess.Popen(
            command, env=self.environment, stderr=subprocess.PIPE, text=True
        )
        self.window = wait_for(self.find_window)
        wait_for(self._has_drawn)
        # In the corner it has room to grow, and its frame is on the screen.
        self.xdotool("windowmove", self.window, 0, 0)
        wait_for(lambda: max(self.geometry()[:2]) < _THICKEST_FRAME)
        if size:
            self.xdotool("windowsize", "--sync", self.window, *size)
        self.xdotool("windowfocus", "--sync", self.window)
        self.settle()

    def stop(self) -> str:
        """Kills the game, and returns what it wrote to standard error."""
        process, self.process = self.process, None
        process.kill()
        return process.communicate()[1]

    def wait_for_exit(self) -> tuple[int, str]:
        """The game's exit code, and what it wrote to standard error."""
        errors = self.process.communicate(timeout=30)[1]
        process, self.process = self.process, None
        return process.returncode, errors

    @contextmanager
    def at_once(self):
        """The game gets this input in one go, so a busy machine cannot make a click a hold."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def run(self, *command, **options) -> str:
        done = subprocess.run(
            list(map(str, command)),
            env=self.environment,
            stdout=subprocess.PIPE,
            timeout=30,
            text=True,
            **options,
        )
        return done.stdout

    def xdotool(self, *arguments) -> str:
        return self.run("xdotool", *arguments, check=True)

    def keys(self, *names):
        """Presses keys by their X names: "Return", "shift+Left", "ctrl+z"."""
        self.xdotool("key", *names)

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, x, y, button=1):
        # "click" would sleep for a tenth of a second.
        click = "mousedown", button, "mouseup", button
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), *click)
        self._wait_for_manager()

    def drag(self, start, *path, button=1):
        """In one go, since a press that lingers is a hold. Relative moves are not warps."""
        pixels = [(round(x), round(y)) for x, y in (start, *path)]
        words = ["mousemove", "--window", self.window, *pixels[0], "mousedown", button]
        for (x, y), (next_x, next_y) in pairwise(pixels):
            words += "mousemove_relative", "--", next_x - x, next_y - y
        self.xdotool(*words, "mouseup", button)
        self._wait_for_manager()

    def geometry(self) -> tuple[int, int, int, int]:
        # xdotool would count the window manager's frame twice.
        report = self.run("xwininfo", "-id", self.window, check=True)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(re.search(rf"{name}: +(-?\d+)", report)[1]) for name in names)

    def screenshot(self) -> Image.Image:
        x, y, width, height = self.geometry()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).convert("RGB")

    def settle(self):
        """Waits until the picture has stopped changing, and not because the game has stalled."""

        def is_still():
            before = self.screenshot().tobytes()
            time.sleep(0.15)
            return self.is_idle() and before == self.screenshot().tobytes()

        wait_for(is_still)

    def is_idle(self) -> bool:
        """Whether all the game's threads sleep: none works, or waits for a processor or a disk."""
        assert self.process.poll() is None, self.stop()
        with suppress(FileNotFoundError, ProcessLookupError):  # a thread has just ended
            threads = Path(f"/proc/{self.process.pid}/task").iterdir()
            return all(b"State:\tS" in (thread / "status").read_bytes() for thread in threads)
        return False

    def wait_for_the_verdict(self, puzzle):
        """Locks work only once the puzzle has proved unique."""
        wait_for(lambda: (attempt := self.attempt(puzzle)) and attempt.scored)

    def records(self) -> list[dict]:
        """The rows of `hashigane records`, which works while the game runs."""
        rows = self.run(*HASHIGANE, "records", "--json", "--data-dir", self.folder, check=True)
        return [json.loads(row) for row in rows.splitlines()]

    def attempt(self, puzzle):
        """The latest attempt at a puzzle as it is saved now, or None."""
        assert self.process is None or self.process.poll() is None, self.stop()
        return next(
            (a for record, a in read_progress(self.folder) if record.puzzle == puzzle), None
        )

    def _wait_for_manager(self):
        """It holds the pointer from a press until it has seen it, and X garbles warps meanwhile.

        It takes events in order, so its answer to a later request shows that it has.
        """
        if self._manager:
            count = 5 if int(self.xdotool("get_num_desktops")) == 4 else 4
            self.xdotool("set_num_desktops", count)
            wait_for(lambda: int(self.xdotool("get_num_desktops")) == count, pause=0.002)

    def _close_display(self):
        if self._manager:
            self._manager.kill()
            self._manager.wait()
        self._server.terminate()
        self._server.wait()

    def _start_manager(self):
        """With its stock settings, by which a click gives the focus."""
        with tempfile.TemporaryDirectory() as home:
            manager = subprocess.Popen(
                ["openbox", "--sm-disable", "--startup", f"touch '{home}/ready'"],
                env=self.environment | {"XDG_CONFIG_HOME": home, "XDG_CACHE_HOME": home},
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            wait_for(Path(home, "ready").exists)
        return manager

    def find_window(self):
        assert self.process.poll() is None, self.stop()
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Hashigane"]
        return next(iter(self.run(*search, stderr=subprocess.DEVNULL).split()), None)

    def _has_drawn(self):
        assert self.process.poll() is None, self.stop()
        return self.screenshot().getcolors(8) is None
